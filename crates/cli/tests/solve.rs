mod common;

use common::*;
use serde_json::json;

#[test]
fn the_reply_is_the_documented_one() {
    let manual = include_str!("../../../docs/reference/options.md");
    let example = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let ran = run("solve 123456078 --json", "");
    assert_eq!((ran.code, ran.replies()), (0, vec![serde_json::from_str(example).unwrap()]));
}

#[test]
fn each_status_has_its_exit_code() {
    let endless = "0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1";
    for (arguments, status, code) in [
        ("-12345678 --goal 102345678".to_owned(), "solved", 0),
        ("213456780".to_owned(), "unsolvable", 1),
        ("123456788".to_owned(), "error", 2),
        ("123456078 --algorithm quick".to_owned(), "error", 2),
        ("123456078 --algoritm bfs".to_owned(), "error", 2),
        ("123456078 --quick".to_owned(), "error", 2),
        ("1,2/0,3 --algorithm astar --heuristic exact".to_owned(), "error", 2),
        (format!("{endless} --algorithm idastar --time-limit 0.05"), "limit", 3),
    ] {
        let ran = run(&format!("solve --json {arguments}"), "");
        assert_eq!((ran.field("status"), ran.code), (json!([status]), code), "{arguments}");
    }
}

#[test]
fn the_memory_limit_gives_counts_a_bound_and_a_way_on() {
    let rows = (0..10).map(|row| {
        (0..10).map(|col| ((row * 10 + col) * 21 % 100).to_string()).collect::<Vec<_>>().join(",")
    });
    let reply = &run(
        &format!(
            "solve --json --algorithm bfs --preset korf {}",
            rows.collect::<Vec<_>>().join("/")
        ),
        "",
    )
    .replies()[0];
    assert_eq!((&reply["limit"], &reply["suggestion"]), (&json!("memory"), &json!("auto")));
    assert!((100_000_000..=128_000_000).contains(&reply["stats"]["peak_bytes"].as_u64().unwrap()));
    assert!(reply["length"].as_u64() > reply["lower_bound"].as_u64() && reply["optimal"] == false);
    assert!(reply["lower_bound"].as_u64().unwrap() > 100);
}

#[test]
fn flags_reach_the_solver_and_win_over_the_preset() {
    let counts = |flags: &str| {
        run(&format!("solve 283164705 --json --preset nilsson {flags}"), "").replies()[0]["stats"]["expanded"].clone()
    };
    assert_eq!(counts("--algorithm bfs"), 26);
    assert_eq!(counts("--algorithm bfs --order udlr --goal-test expansion"), 34);
    assert_eq!(counts("--algorithm astar --heuristic misplaced"), 6);
    assert_eq!(counts("--algorithm astar --heuristic misplaced --ties newest"), 5);
    assert_eq!(
        run("solve 123456078 --json --algorithm astar --weight 1.5", "").field("optimal"),
        json!([false])
    );
}

#[test]
fn a_person_gets_boards_and_moves_in_their_language() {
    let ran = run("solve 123456708 --letters tile --notation words", "");
    assert!(ran.out.contains("1. Tile 8 left (blank right)\n1 2 3\n4 5 6\n7 8 0\n\nThe tiles move: ['Left']\n1 move, shortest"));
    assert!(run("solve 213456780 --lang zh", "").out.starts_with("此题无解"));
    assert_eq!(run("--lang zh solve 123456788", "").err, "8 出现了两次，而空格缺失。\n");
}

#[test]
fn any_encoding_gives_the_same_answer() {
    let text = "目标状态：１２３８０４７６５\r\n初始状态：283104765\r\n";
    let wide = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let files: [Vec<u8>; 4] = [
        format!("\u{feff}{text}").into(),
        encoding_rs::GBK.encode(text).0.into(),
        wide("\u{feff}", u16::to_le_bytes),
        wide("\u{feff}", u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(run("solve --json", &file).field("moves"), json!(["ULDR"]));
    }
    let unmarked = wide("", u16::to_le_bytes);
    assert!(run("solve", &unmarked).err.contains("“encoding”"));
    assert_eq!(run("solve --json --encoding utf-16le", &unmarked).field("moves"), json!(["ULDR"]));
    assert!(run("solve 123456078 --encoding klingon", "").err.contains("the name of an encoding"));
}

#[test]
fn too_much_text_is_refused() {
    assert!(run("solve", " ".repeat(1 << 20)).err.contains("64 KiB"));
    assert!(run("batch", vec![b' '; 17 << 20]).err.contains("16 MiB"));
}

#[test]
fn trace_prints_each_step() {
    let ran = run("trace 123456078 --algorithm bfs --goal-test generation --json", "");
    assert_eq!(ran.field("node"), json!([null, "123456078", "123056478", "123456708"]));
    assert_eq!(ran.replies()[1]["open"], json!(["123056478", "123456708"]));
    assert_eq!(
        run("trace 123456078 --algorithm idastar --csv", "").out.lines().nth(2),
        Some("1,123456078,123456708(2) 123456078(2),2")
    );
    assert_eq!(
        run("trace 123456078 --algorithm idastar --csv --names", "").out.lines().nth(2),
        Some("1,123456078,123456708(2) 123456078(2),2,S0,S2(2) S0(2)")
    );
    assert_eq!(run("trace 213456780", "").code, 1);
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_best_answer_so_far() {
    use std::io::{BufRead, BufReader};

    let board = "17,1,20,9,16/2,22,19,14,5/15,21,0,3,24/23,18,13,12,7/10,8,6,4,11";
    let mut child = start(&format!("solve {board} --preset korf"));
    let mut advice = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut advice).unwrap();
    assert!(advice.contains("Ctrl-C"), "{advice}");
    let kill = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(3));

    // All that it printed is an answer that `check` can read.
    let verdict =
        run(&format!("check {board} --preset korf --time-limit 0.1 --json"), output.stdout);
    assert_eq!(verdict.field("reaches_goal"), json!([true]));
}

#[test]
fn generated_puzzles_take_the_expansions_that_were_asked_for() {
    use jiugong_core::names::Named;
    let algorithms = jiugong_core::solver::Algorithm::all();
    let named = algorithms.map(|it| format!("--algorithm {}", it.name()));
    for algorithm in named.chain([String::new()]) {
        for options in
            ["", "--heuristic misplaced --preset nilsson", "--stop generation --weight 2"]
        {
            let flags = format!("{algorithm} {options} --json");
            let ran = run(&format!("generate --expansions 7 --count 30 {flags}"), "");
            if ran.code != 0 {
                // Some counts are out of reach of a search that goes by whole layers.
                assert!(ran.out.contains("possible numbers"), "{flags}: {}", ran.out);
                assert!(!algorithm.is_empty() && !algorithm.contains("auto"), "{flags}");
                continue;
            }
            let mut solvers = vec![flags.clone()];
            if algorithm.is_empty() {
                solvers.push(format!("--algorithm astar {flags}"));
            }
            for flags in solvers {
                let replies = run(&format!("batch {flags}"), &ran.out).replies();
                let counts: Vec<_> = replies.iter().map(|it| &it["stats"]["expanded"]).collect();
                assert_eq!(counts, [7; 30], "{flags}");
            }
        }
    }
}

#[test]
fn a_stuck_search_is_never_said_to_have_met_a_limit() {
    for (lang, limit) in [("en", "limit"), ("zh", "上限")] {
        for command in
            ["solve 867254301", "trace 867254301", "compare 867254301", "compare --depths 20"]
        {
            let ran = run(&format!("{command} --algorithm hill-climbing --lang {lang}"), "");
            let said = ran.out + &ran.err;
            assert!(!said.contains(limit) && !said.contains('≥'), "{said}");
        }
    }
    for (method, is_limited) in [("hill-climbing", false), ("dfs --depth-limit 4", true)] {
        let ran = run(
            &format!(
                "compare --depths 30 --count 5 --heuristic manhattan --json --algorithm {method}"
            ),
            "",
        );
        let told = json!([ran.code, ran.field("limited"), ran.field("failures")]);
        assert_eq!(told, json!([3, [is_limited], [5]]), "{method}");
    }
}

#[test]
fn a_graph_is_solved_traced_compared_and_audited() {
    let solved = run("solve Arad Bucharest --graph romania --json", "");
    assert_eq!(solved.field("path")[0][2], "Rimnicu Vilcea");
    assert_eq!(
        (solved.field("cost"), solved.field("optimal"), solved.code),
        (json!([418]), json!([true]), 0)
    );
    let greedy = run("solve Arad Bucharest --graph romania --algorithm greedy", "").out;
    assert!(
        greedy.starts_with("Arad → Sibiu → Fagaras → Bucharest\nCost 450, not the cheapest"),
        "{greedy}"
    );
    assert!(run("solve Arad Iasi --graph romania", "").out.contains("so it is not used"));

    let text = "甲 -> 乙 0.1\n乙 -> 丙 0.2\nh(甲) = 1";
    assert_eq!(run("solve 甲 丙 --graph - --json", text).field("cost"), json!([0.3]));
    let backwards = run("solve 丙 甲 --graph - --json", text);
    assert_eq!((backwards.field("status"), backwards.code), (json!(["unsolvable"]), 1));
    assert_eq!(
        run("trace 甲 丙 --graph - --json", text).field("open"),
        json!([["甲"], ["乙"], ["丙"]])
    );
    assert_eq!(run("audit 甲 丙 --graph - --json", text).field("counterexample")[0]["start"], "甲");
    assert_eq!(
        run("compare --graph romania --json", "").field("cost"),
        json!([450, 418, 450, 418])
    );

    let refused = run("solve A B --graph -", "A B 1\nB C -1");
    assert_eq!((refused.code, &refused.err[..7]), (2, "Line 2:"));
}

#[test]
fn tile_costs_are_in_every_reply() {
    let solved = |flags: &str| {
        let reply = run(&format!("solve --json --move-cost tile {flags}"), "").replies().remove(0);
        json!([reply["status"], reply["cost"], reply["optimal"]])
    };
    assert_eq!(solved("253410786"), json!(["solved", 45, true]));
    assert_eq!(solved("253410786 --algorithm bfs"), json!(["solved", 53, false]));
    assert_eq!(solved("253410786 --formula manhattan"), json!(["solved", 45, true]));
    assert_eq!(solved("253410786 --formula manhattan+misplaced")[2], false);
    let stopped = solved("0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1 --time-limit 0.01");
    assert!(stopped[0] == "limit" && stopped[1].as_u64() > Some(400) && stopped[2] == false);

    let csv = run("batch --csv --move-cost tile", "123456078").out;
    assert!(csv.contains(",length,cost,moves,") && csv.contains(",2,15,RR,true,15,"), "{csv}");
    let audited = |formula| {
        let reply = run(&format!("audit --json --move-cost tile --formula {formula}"), "")
            .replies()
            .remove(0);
        json!([reply["admissible"], reply["consistent"], reply["counterexample"]["distance"]])
    };
    assert_eq!(audited("sum(tile*(dx+dy))"), json!([true, true, null]));
    assert_eq!(audited("manhattan+misplaced"), json!([false, false, 6]));
    assert_eq!(
        run("generate --depth 5 --move-cost tile --json", "").field("status"),
        json!(["error"])
    );
}
