//! Flags, JSON fields, CSV columns and seeds that graders' scripts rely on. They may only grow.

mod common;

use common::*;
use serde_json::Value;

const METHOD: &str =
    "goal algorithm heuristic weight order goal-test ties letters time-limit preset";
const BOARDS: &str = "status rows cols start goal";
const STATS: &str =
    "stats.expanded stats.generated stats.stored stats.max_open stats.max_depth stats.peak_bytes";
const VERDICT: &str = "status legal reaches_goal length shortest_length first_illegal_move \
                       first_wasted_move works_exchanged shortest_paths message";
const ENDLESS: &str = "0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1";

#[test]
fn flags() {
    for (command, flags) in [
        ("solve", format!("notation {METHOD}")),
        ("batch", format!("csv notation {METHOD}")),
        ("trace", format!("csv steps {METHOD}")),
        ("check", format!("csv {METHOD}")),
        (
            "compare",
            format!("csv latex algorithms heuristics depths count seed boards metric {METHOD}"),
        ),
        ("generate", "depth count seed goal".into()),
    ] {
        let help = run(&format!("{command} --help"), "").out;
        for flag in flags.split(' ').chain(["json", "lang"]) {
            assert!(
                help.split_whitespace().any(|word| word == format!("--{flag}")),
                "{command} --{flag}"
            );
        }
    }
}

#[test]
fn json_fields_and_exit_codes() {
    let solved = format!("{BOARDS} length moves optimal {STATS}");
    for (arguments, input, code, fields) in [
        ("solve 123456078", "", 0, solved.clone()),
        ("solve 213456780", "", 1, BOARDS.into()),
        ("solve 12", "", 2, "status error.code error.message".into()),
        (&format!("solve {ENDLESS} --time-limit 0.01"), "", 3, format!("{solved} limit lower_bound")),
        ("batch", "id,start\na,123456078", 0, format!("line id {solved}")),
        ("trace 123456078 --algorithm ids", "", 0, "step node open closed bound".into()),
        ("check 123456078 RR", "", 0, VERDICT.into()),
        ("check 123456078 -", "name,moves\na,R", 1, format!("line id {VERDICT}")),
        ("compare 123456078", "", 0, format!("algorithm heuristic milliseconds branching {solved}")),
        (
            "compare --depths 3",
            "",
            0,
            "algorithm heuristic depth boards length expanded generated max_open peak_bytes branching limited".into(),
        ),
        ("generate --depth 3", "", 0, "start goal length".into()),
    ] {
        let ran = run(&format!("{arguments} --json"), input);
        let reply: &Value = &ran.replies()[0];
        let is_missing = |field: &&str| reply.pointer(&format!("/{}", field.replace('.', "/"))).is_none();
        assert_eq!((ran.code, fields.split(' ').find(is_missing)), (code, None), "{arguments}");
    }
}

#[test]
fn csv_columns() {
    for (arguments, input, header) in [
        (
            "batch",
            "123456078",
            "line,id,start,goal,status,length,moves,optimal,lower_bound,expanded,generated,stored,\
             max_open,max_depth,peak_bytes,error",
        ),
        (
            "check 123456078 -",
            "name,moves\na,R",
            "line,id,start,goal,status,legal,reaches_goal,length,shortest_length,\
             first_illegal_move,first_wasted_move,works_exchanged,message,error",
        ),
    ] {
        assert!(run(&format!("{arguments} --csv"), input).out.starts_with(header), "{arguments}");
    }
}

#[test]
fn seeds() {
    assert_eq!(
        run("generate --depth 20 --count 3 --seed 1", "").out,
        "016823547\n862157043\n561408327\n"
    );
}
