//! Diagnosing programs: random ones, with and without a mistake, and logs as programs print them.

mod common;
mod student;

use jiugong_core::check::output::{Judged, Kind};
use jiugong_core::question::{Findings, Question};
use jiugong_core::random::Random;
use jiugong_core::request::Request;
use jiugong_core::solver::{Board, Direction, Event};
use jiugong_words::Lang;
use jiugong_words::check::{counts, log};
use jiugong_words::refusal::message;
use serde_json::{Value, json};

use common::*;
use student::random::{GOAL, any_program, any_start, intended, pick};
use student::{Cells, Program, text};

const NILSSON: &str = "start=283164705&goal=123804765";

fn request(link: &str) -> Request {
    Request::try_from(link.to_owned()).unwrap()
}

fn reply(question: Question) -> Value {
    match question.answer(&ticking(), &|_| {}) {
        Ok(Findings::Log(it)) => json!(log::reply(&it, Lang::En)),
        Ok(Findings::Counts(it)) => json!(counts::reply(&it, Lang::En)),
        Ok(Findings::Program(it)) => match (it.in_order().first(), it.log, it.counts, it.refusal) {
            (Some(Kind::Log), Some(it), ..) => json!(log::reply(&it, Lang::En)),
            (Some(Kind::Counts), _, Some(it), _) => json!(counts::reply(&it, Lang::En)),
            (None, .., Some(refusal)) => json!({ "status": message(&refusal, Lang::En) }),
            _ => json!({ "status": "an answer" }),
        },
        Ok(other) => panic!("{other:?}"),
        Err(refusal) => json!({ "status": message(&refusal, Lang::En) }),
    }
}

fn printed(program: &Program, start: Cells) -> String {
    let line = |(step, (cells, g, h)): (usize, &(Cells, u32, i64))| {
        format!("Step {step}: g={g} h={h} {cells:?}\n")
    };
    program.run(start, 150).log.iter().enumerate().map(line).collect()
}

fn expansions(link: &str, most: u64) -> Vec<String> {
    let mut boards = Vec::new();
    request(link).search().observe(most, &mut |event| {
        if let Event::Expanded { board, .. } = event {
            boards.push(board.to_string());
        }
    });
    boards
}

const ALGORITHMS: [&str; 8] = ["astar", "astar", "astar", "greedy", "bfs", "dfs", "ids", "idastar"];

#[test]
fn the_options_search_as_a_plain_program_does() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let (it, start) = (any_program(&mut random, &ALGORITHMS), any_start(&mut random, 6, 20));
        let (order, limit) = (
            String::from_iter(&it.order),
            it.depth_limit.map(|it| it.to_string()).unwrap_or_default(),
        );
        let link = format!(
            "{}&order={order}&prefer={}&ties={}&duplicates={}&depth-limit={limit}",
            intended(&it, &start),
            it.prefer,
            it.ties,
            it.duplicates
        );
        let run = it.run(start, 300);
        assert_eq!(
            expansions(&link, 300),
            run.log.iter().map(|it| text(&it.0)).collect::<Vec<_>>(),
            "{link}"
        );
        if run.is_solved {
            let mut search = request(&link).search();
            search.advance(301);
            assert_eq!(search.stats().generated, run.generated, "{link}");
        }
    }
}

#[test]
fn no_sound_program_is_called_faulty() {
    let (mut random, mut reproduced) = (Random::new(2), 0);
    for _ in 0..300 {
        let (program, start) =
            (any_program(&mut random, &ALGORITHMS), any_start(&mut random, 8, 20));
        let link = intended(&program, &start);
        let found = reply(Question::Log(request(&link), printed(&program, start).into()));
        assert_eq!(found["status"], "sound", "{program:?} from {link}: {found}");

        let Some(options) = found["conventions"].as_object() else { continue };
        let options: String =
            options.iter().map(|(key, it)| format!("&{key}={}", it.as_str().unwrap())).collect();
        let own: Vec<String> = program.run(start, 150).log.iter().map(|it| text(&it.0)).collect();
        assert_eq!(
            expansions(&format!("start={}{options}", text(&start)), own.len() as u64),
            own,
            "{options}"
        );
        reproduced += 1;
    }
    assert!(reproduced >= 290, "{reproduced}");
}

#[test]
fn a_mistake_that_shows_gets_its_cause() {
    let mut random = Random::new(3);
    for (mistake, algorithms) in [
        ("no-g", &["astar"][..]),
        ("blank-counted", &["astar", "greedy", "idastar"]),
        ("other-goal", &["astar", "greedy"]),
        ("other-heuristic", &["astar", "greedy"]),
        ("largest-first", &["astar"]),
        ("wraps", &["astar", "bfs", "dfs", "ids"]),
        ("visited-set", &["ids"]),
        ("h-accumulates", &["astar"]),
    ] {
        let mut shown = 0;
        for _ in 0..30 {
            let program = Program { mistake, ..any_program(&mut random, algorithms) };
            let start = any_start(&mut random, 14, 22);
            let log = if mistake == "visited-set" {
                program.run(start, 3000).log.iter().map(|it| text(&it.0) + "\n").collect()
            } else {
                printed(&program, start)
            };
            let found = reply(Question::Log(request(&intended(&program, &start)), log.into()));
            // A program that goes round in a small circle shows too little to tell one cause from another.
            let variety = found["entries"].as_u64().unwrap() - found["repeats"].as_u64().unwrap();
            if found["status"] == "faulty" && variety > 20 {
                assert_eq!(found["cause"], mistake, "{program:?} from {}: {found}", text(&start));
                shown += 1;
            }
        }
        assert!(shown >= 15, "{mistake} showed {shown} times");
    }
}

#[test]
fn true_counts_are_explained_and_made_up_ones_are_not() {
    let (mut random, mut explained) = (Random::new(4), 0);
    for round in 0..60 {
        let program = any_program(&mut random, &["astar"]);
        let program = Program {
            heuristic: "manhattan",
            duplicates: pick(&mut random, &["first", "closed", "parent"]),
            ..program
        };
        let row = |_| {
            let start = any_start(&mut random, 5, 13);
            let count = program.run(start, 5000).log.len();
            // Made-up counts are as large as true ones.
            let count =
                if round < 10 { count } else { count * 3 / 4 + random.below(count / 2 + 3) };
            format!("{},{count}\n", text(&start))
        };
        let table = format!("start,count\n{}", (0..4).map(row).collect::<String>());
        let found = reply(Question::Counts(request("start=123456780"), table.as_str().into()));
        assert!(round >= 10 || found["status"] == "explained", "{program:?}\n{table}");
        explained += usize::from(round >= 10 && found["status"] == "explained");
    }
    assert!(explained <= 1, "{explained} of 50");
}

#[test]
fn one_count_comes_with_its_chance_and_boards_to_try() {
    let found = reply(Question::Counts(request("start=618402735&preset=columbia"), "696".into()));
    assert_eq!(found["status"], "explained");
    assert!(
        found["chance"].as_f64().unwrap() > 0.1
            && found["message"].as_str().unwrap().contains("proves little")
    );
    assert_eq!(found["boards_to_try"].as_array().unwrap().len(), 4);

    let table = "618402735 696\n864213570: 1,585 nodes";
    let found = reply(Question::Program(
        request("start=618402735&preset=columbia"),
        table.into(),
        Kind::Answer,
        Vec::new(),
    ));
    assert_eq!([&found["counted"], &found["conventions"]["duplicates"]], ["expanded", "first"]);
    assert_eq!(reply(Question::Counts(request(NILSSON), "3".into()))["status"], "unexplained");
}

#[test]
fn a_search_that_finds_nothing_has_no_goal_to_count() {
    fn calls(board: Board, path: &mut Vec<Board>, count: &mut u64) -> bool {
        *count += 1;
        path.push(board);
        let found = board.cells() == GOAL
            || path.len() <= 8
                && Direction::ALL
                    .into_iter()
                    .filter_map(|way| board.after(way))
                    .any(|child| !path.contains(&child) && calls(child, path, count));
        path.pop();
        found
    }
    let row = |start| {
        let mut count = 0;
        calls(board(start), &mut Vec::new(), &mut count);
        format!("{start} {count}\n")
    };
    let table = ["120853476", "401632758", "402713856", "867254301"].map(row).concat();
    let link = "start=120853476&algorithm=dfs&depth-limit=8";
    assert_eq!(reply(Question::Counts(request(link), table.into()))["counted"], "removed");
}

#[test]
fn counts_that_need_a_flaw_say_so() {
    for (flaw, words) in [
        (("blank-counted", "closed"), "Your counts show an h that counts the blank."),
        (("", "none"), "no CLOSED list"),
    ] {
        let mut random = Random::new(5);
        let (mistake, duplicates) = flaw;
        let program = any_program(&mut random, &["astar"]);
        let program = Program { mistake, duplicates, heuristic: "manhattan", ..program };
        let row = |_| {
            let start = any_start(&mut random, 10, 13);
            format!("{} {}\n", text(&start), program.run(start, 5000).log.len())
        };
        let table: String = (0..4).map(row).collect();
        let found = reply(Question::Counts(request("start=123456780"), table.as_str().into()));
        assert!(found["message"].to_string().contains(words), "{program:?}\n{table}{found}");
    }
}

#[test]
fn a_board_and_its_count_are_not_one_number() {
    for text in ["start,count\n162573048,221", "162573048,221", "162573048 221", "Nodes: 221"] {
        let question = Question::Counts(request("start=162573048&preset=columbia"), text.into());
        assert!(reply(question)["message"].to_string().contains("count of 221."), "{text}");
    }
}

#[test]
fn a_large_count_of_bfs_shows_an_early_goal_test() {
    let request = request("start=618402735&goal=012345678&algorithm=bfs");
    let found = reply(Question::Program(request, "38,417".into(), Kind::Answer, Vec::new()));
    let conventions = &found["conventions"];
    assert_eq!(
        [&conventions["order"], &conventions["goal-test"]],
        ["UDLR", "generation"],
        "{found}"
    );
}

#[test]
fn counts_may_be_saved_as_decimals() {
    let counts = |row: &str| {
        reply(Question::Counts(request("start=123405786"), format!("board,count\n{row}").into()))
    };
    assert_eq!(counts("123405786,2")["status"], "explained");
    for row in ["123405786.0,2.0", "1.23405786E+08,2"] {
        assert_eq!(counts(row), counts("123405786,2"));
    }
    for row in ["123405786,2.5", "123405786,1.59E+03", "1.23406E+08,2"] {
        assert!(counts(row)["status"].as_str().unwrap().starts_with("Line 2: "), "{row}");
    }
}

#[test]
fn one_large_count_that_fits_is_not_tried_under_every_convention() {
    let question = |count: &str| Question::Counts(request("start=867254301"), count.into());
    let message = |count| reply(question(count))["message"].to_string();
    assert!(message("6,728").contains("at least"));
    assert!(!message("100").contains("at least"));
}

#[test]
fn a_log_is_read_as_programs_print_it() {
    let link = format!("{NILSSON}&algorithm=astar&heuristic=misplaced");
    for text in [
        "Step 1: 283164705 g=0 h=4\r\nStep 2: 283104765 g=1 h=3\r\nStep 3: 283014765 g=2 h=3\nStep 4: 203184765 g=2 h=3",
        "['283164705', '283104765', '283014765', '203184765']",
        "(4, 0, (2, 8, 3, 1, 6, 4, 7, 0, 5))\n(4, 1, (2, 8, 3, 1, 0, 4, 7, 6, 5))\n(5, 2, (2, 8, 3, 0, 1, 4, 7, 6, 5))\n(5, 2, (2, 0, 3, 1, 8, 4, 7, 6, 5))",
        "Start 283164705\nGoal 123804765\n283164705\n283104765 from 283164705\n283014765 from 283104765\n203184765 from 283104765\ntime: 0.001880884",
        "Iteration 1: current (h=4)\n283164705\n up: 283104765\n left: 283164075\nIteration 2: current (h=3)\n283104765\n down: already visited\n left: 283014765\nIteration 3: current (h=3)\n283014765\n up: 083214765\nIteration 4: current (h=3)\n203184765",
        "pop 283164705\n push 283104765\n push 283164075\npop 283104765\n push 283014765\npop 283014765\n push 083214765\npop 203184765",
        "扩展节点 f=4\n2 8 3\n1 6 4\n7 0 5\n生成子节点\n2 8 3\n1 0 4\n7 6 5\n\n2 8 3\n1 6 4\n0 7 5\n扩展节点 f=4\n2 8 3\n1 0 4\n7 6 5\n扩展节点 f=5\n2 8 3\n0 1 4\n7 6 5\n扩展节点 f=5\n2 0 3\n1 8 4\n7 6 5",
    ] {
        let found = reply(Question::Program(request(&link), text.into(), Kind::Answer, Vec::new()));
        assert_eq!(json!([found["status"], found["entries"]]), json!(["sound", 4]), "{text}");
    }
    for (text, status) in [
        ("UULDR", "an answer"),
        ("68218", "an answer"),
        ("6", "explained"),
        ("283164705\n28310476\n203184765", "Line 2"),
    ] {
        let found = reply(Question::Program(request(&link), text.into(), Kind::Log, Vec::new()));
        assert!(found["status"].as_str().unwrap().starts_with(status), "{text}: {found}");
    }
}

#[test]
fn the_path_after_a_log_is_no_part_of_it() {
    let goal = "123804765";
    let path = ["283164705", "283104765", "203184765", "023184765", "123084765", goal];
    let backward: Vec<&str> = path.into_iter().rev().collect();
    // With Manhattan distance, the log is itself a walk to the goal.
    for heuristic in ["misplaced", "manhattan"] {
        let link = format!("{NILSSON}&algorithm=astar&heuristic={heuristic}");
        let expanded = expansions(&format!("{link}&ties=oldest"), 9);
        for tail in [&path[..], &path[1..], &backward, &backward[..5], &path[5..]] {
            for (label, lists_goal) in [("", true), ("", false), ("pop ", true), ("pop ", false)] {
                let taken = expanded.iter().map(String::as_str).chain(lists_goal.then_some(goal));
                let log: String = taken.map(|board| format!("{label}{board}\n")).collect();
                let text = format!("{log}Solution:\n{}", tail.join("\n"));
                let found = reply(Question::Log(request(&link), text.as_str().into()));
                assert_eq!(found["status"], "sound", "{text}");
                let beyond = found["entries"].as_u64().unwrap() - expanded.len() as u64;
                assert!((lists_goal.into()..=1).contains(&beyond), "{text}");
            }
        }
    }
}

#[test]
fn a_depth_limit_is_not_blamed_for_its_repeats() {
    let link = "start=120853476&algorithm=dfs";
    let log = expansions(&format!("{link}&depth-limit=11&duplicates=path"), 900).join("\n");
    for link in [link, &format!("{link}&depth-limit=11")] {
        let found = reply(Question::Log(request(link), log.as_str().into()));
        assert!(found["status"] == "sound" && found["repeats"].as_u64() > Some(0), "{found}");
        assert!(!found["message"].to_string().contains("But"), "{found}");
    }
}

#[test]
fn a_fault_has_its_step_and_waste_and_risk_are_said() {
    let link = format!("{NILSSON}&algorithm=astar");
    let of = |link: &str, boards: String| reply(Question::Log(request(link), boards.into()));
    for (boards, step) in [
        ("283164705 283164075 283064175", 2),
        ("283164705 283104765 123084765 023184765", 3),
        ("123456780 123456708 123456078", 1),
    ] {
        assert_eq!(of(&link, boards.into())["first_fault"], step, "{boards}");
    }
    let hard = "start=618402735&goal=012345678&algorithm=astar";
    let tree = of(hard, expansions(&format!("{hard}&duplicates=none&ties=oldest"), 400).join("\n"));
    assert!(
        tree["repeats"].as_u64() > Some(100)
            && tree["message"].as_str().unwrap().ends_with("you have no CLOSED list."),
        "{tree}"
    );
    let first =
        of(hard, expansions(&format!("{hard}&duplicates=first&ties=oldest"), 999).join("\n"));
    assert_eq!([&first["status"], &first["may_miss_shortest"]], [&json!("sound"), &json!(true)]);
}

#[test]
fn every_algorithm_is_sound_by_its_own_rule() {
    use jiugong_core::names::Named;
    for algorithm in jiugong_core::solver::Algorithm::all().skip(1) {
        for start in ["413726580", "867254301", "1,2,4,8/5,0,7,3/9,6,10,12/13,14,11,15"] {
            let link = format!("start={start}&algorithm={}&width=3", algorithm.name());
            let found =
                reply(Question::Log(request(&link), expansions(&link, 200).join("\n").into()));
            assert!(
                found["status"] == "sound" && found["conventions"].is_object(),
                "{link}: {found}"
            );
        }
    }
}

fn of_output(link: &str, text: &str, wanted: Kind) -> Judged {
    match Question::Program(request(link), text.into(), wanted, Vec::new()).answer(&|| 0.0, &|_| {})
    {
        Ok(Findings::Program(it)) => *it,
        other => panic!("{other:?}"),
    }
}

const TWELVE_MOVES: &str = "start=281463075&goal=123804765";

#[test]
fn the_counts_in_a_summary_are_explained_as_they_are_labelled() {
    for text in [
        "扩展节点数：26\n生成节点数：46\n运行时间：0.003秒",
        "Generated: 46, expanded: 26, max open: 21",
        "generated=46 expanded=26 time=0.1",
        "46 nodes generated\n26 nodes expanded",
        "共扩展了26个节点，生成了46个节点",
    ] {
        let it = of_output(TWELVE_MOVES, text, Kind::Answer).counts.expect(text);
        assert_eq!((&it.counts[..], it.fits_only_against_label), (&[26][..], false), "{text}");
        assert!(
            counts::description(&it.found.unwrap(), &it.request, Lang::En)[0].contains("expanded")
        );
    }
    let counts = |text| of_output(TWELVE_MOVES, text, Kind::Answer).counts.unwrap();
    let it = counts("expanded: 26\ngenerated: 5000");
    assert!(it.fits_only_against_label && it.found.is_none());
    assert_eq!(counts("expanded: 28\ngenerated: 52").cause.unwrap().name(), "blank-counted");
}

#[test]
fn a_path_and_a_count_are_both_judged_and_a_wrong_one_has_the_last_word() {
    let order = |moves, wanted| {
        let text = format!("找到解！共12步\n移动序列：{moves}\n扩展节点数：26");
        of_output(TWELVE_MOVES, &text, wanted).in_order()
    };
    let right = "右上左上右右下左左上右下";
    assert_eq!(order(right, Kind::Answer), [Kind::Answer, Kind::Counts]);
    assert_eq!(order(right, Kind::Counts), [Kind::Counts, Kind::Answer]);
    assert_eq!(order("RULU", Kind::Counts), [Kind::Answer, Kind::Counts]);
}

#[test]
fn a_convention_says_where_jiugongs_own_is_another() {
    let (found, own) = (
        request("start=281463075&algorithm=astar&order=UDLR&ties=oldest"),
        request("start=281463075&algorithm=astar"),
    );
    let lines = jiugong_words::method::conventions(&found, &own, Lang::En);
    assert_eq!(
        Vec::from_iter(lines.iter().map(|it| it.contains("(Jiugong: "))),
        [false, false, true]
    );
}

fn of_counts(text: &str) -> Value {
    reply(Question::Counts(request(NILSSON), text.into()))
}

#[test]
fn a_summarys_other_numbers_are_not_held_against_it() {
    let plain = of_counts("Expanded: 5");
    assert_eq!(plain["status"], "explained");
    for text in [
        "Expanded: 5\nNodes left in open: 7",
        "Expanded: 5\nNodes on the frontier: 7",
        "Unexpanded nodes: 7\nExpanded nodes: 5",
        "待扩展节点数：7\n已扩展节点数：5",
        "A* expanded: 5\nBFS expanded: 34",
        "Step 1: 283104765 f=4\nStep 2: 203184765 f=5\nExpanded: 5\nTime: 0.0012 s",
    ] {
        let found = of_counts(text);
        assert!(["conventions", "fitting"].iter().all(|it| found[it] == plain[it]), "{text}");
    }
    let belied = of_counts("Expanded: 5, generated: 900");
    assert_eq!((&belied["status"], &belied["conventions"]), (&json!("unexplained"), &Value::Null));
}

#[test]
fn counts_are_read_as_they_are_printed() {
    use jiugong_core::reading::Reading;
    use jiugong_core::reading::summary::Label::{Expanded, Generated};
    let rows = |text| {
        Reading::new(text, &request(&format!("{NILSSON}&algorithm=astar")), &[])?.counts(text, true)
    };
    for text in [
        "Expanded: 1 234, generated: 2 345",
        "扩展：1，234，生成：2，345",
        "expanded=1,234,generated=2,345",
        "1234 expanded 2345 generated",
        "Path found: 1234 expanded / 2345 generated",
        "8-puzzle solver expanded 1234 nodes\n8数码 生成节点 2345 个",
        "A*: 1234 nodes expanded in 3 ms\nNodes generated (h2): 2345",
        "深度 18 扩展 1234 个节点 生成 2345 个节点",
    ] {
        let labelled = &rows(text).unwrap()[0].labelled;
        assert_eq!(
            Vec::from_iter(labelled.iter().map(|it| (it.label, it.value))),
            [(Expanded, 1234), (Generated, 2345)],
            "{text}"
        );
    }
    let count = |text| rows(text).map(|rows| rows[0].count);
    for text in [
        "Nodes: 1 234",
        "Path length: 15 states (14 moves)\nClosed list size: 1234",
        "Depth limit 0: 0 nodes expanded\nDepth limit 1: 1 nodes expanded\nTotal nodes expanded: 1234",
        "Algorithm  Steps  Expanded\nBFS  5  34\nA* (misplaced)  5  7\nA* (Manhattan)  5  1234",
        "start,生成步数,扩展节点数\n283104765,4,1234",
        "start,扩展方式,节点数\n283104765,A*,1234",
    ] {
        assert_eq!(count(text), Ok(1234), "{text}");
    }
    for text in [
        "283104765 nodes 4\n023184765 nodes 2\nTotal nodes 6666",
        "start,count\n283104765,4.0\n023184765,2.0\nTotal,6666",
        "283104765 4\n203184765 2\n合计 6",
    ] {
        assert_eq!(
            rows(text).map(|rows| Vec::from_iter(rows.iter().map(|it| it.count))),
            Ok(vec![4, 2]),
            "{text}"
        );
    }
}

#[test]
fn a_path_with_counts_is_no_log_and_is_said_not_to_be_judged() {
    let path = "283164705\n283104765\n203184765\n023184765\n123084765\n123804765\n";
    let echo = "Start: 283164705\nGoal: 123804765\n";
    let kinds = |text: &str| of_output(NILSSON, text, Kind::Answer).in_order();
    assert_eq!(kinds(&format!("{path}Expanded: 5")), [Kind::Answer, Kind::Counts]);
    assert_eq!(kinds(&format!("{echo}Expanded: 5")), [Kind::Counts]);
    let as_log = reply(Question::Log(request(NILSSON), path.into()));
    assert!(as_log["message"].to_string().contains("cannot show which algorithm"), "{as_log}");
    for (link, label) in [("", "Path:\n"), ("&algorithm=bfs", "")] {
        let found = reply(Question::Log(
            request(&format!("{NILSSON}{link}")),
            format!("{label}{path}").into(),
        ));
        assert!(found["status"].to_string().contains("“jiugong check” judges a path"), "{found}");
    }
    let says_so = |text| of_counts(text)["message"].to_string().contains("not the path");
    assert!(says_so("Path: UULDD\nExpanded: 5"));
    assert!(!says_so("Expanded: 5\nGenerated: 15") && !says_so("5"));
    assert_eq!(of_counts("explored 5 states (999 generated) in 1.9 ms")["status"], "unexplained");
    assert_eq!(of_counts("Expanded (with the goal): 6")["status"], "explained");
}

#[test]
fn output_for_another_puzzle_is_said_to_be() {
    let other = |link: &str, text: &str| {
        let asked = Question::Moves(request(link), text.into());
        let Ok(Findings::Moves(it)) = asked.answer(&|| 0.0, &|_| {}) else { panic!("{text}") };
        it.other_puzzle.map(|it| *it.request.puzzle())
    };
    let nilssons = Some(*request(NILSSON).puzzle());
    let listed = "Start: 283164705\nGoal: 123804765\nmoves = ['U', 'U', 'L', 'D', 'R']";
    let drawn = "283164705\n283104765\n203184765\n023184765\n123084765\n123804765";
    assert_eq!(other("start=813402765", listed), nilssons);
    assert_eq!(other("start=813402765", drawn), nilssons);
    assert_eq!(other("start=283164705", listed), nilssons);
    assert_eq!(other(NILSSON, &drawn[..39]), None);
    assert_eq!(other(NILSSON, &drawn[10..49]), None);
    assert_eq!(other(NILSSON, "Start: 283164705\nMoves: UULD\nFinal: 123084765"), None);
    assert_eq!(other(NILSSON, &listed.replace("'R'", "'D'")), None);
}

#[test]
fn logs_and_counts_follow_tile_costs() {
    let mut random = Random::new(63);
    for algorithm in ["astar", "ucs", "idastar", "rbfs", "greedy", "bfs", "ids", "dfs"] {
        for order in ["UDLR", "RDLU", "LURD", "DRUL"] {
            let start = text(&any_start(&mut random, 12, 20));
            let plain = format!("start={start}&goal={}&algorithm={algorithm}", text(&GOAL));
            let weighted = format!("{plain}&move-cost=tile");
            let judged = |link: &str| {
                let log = expansions(&format!("{link}&order={order}"), 600).join("\n");
                reply(Question::Log(request(&weighted), log.into()))
            };
            let sound = judged(&weighted);
            assert!(
                sound["status"] == "sound" && sound["conventions"]["move-cost"] == "tile",
                "{weighted} {sound}"
            );
            if ["astar", "ucs"].contains(&algorithm) {
                assert_eq!(judged(&plain)["cause"], "ignores-costs", "{plain}");
            }
            if algorithm == "astar" {
                let unweighted = judged(&format!("{weighted}&formula=sum(dx%2Bdy)"));
                assert_eq!(unweighted["cause"], "h-unweighted", "{plain}");
            }
        }
    }
    let table = |link: &str| {
        let row = |start| {
            format!("{start},{}\n", expansions(&format!("start={start}&{link}"), 9999).len())
        };
        format!("start,count\n{}", ["236107485", "813402765", "413726580"].map(row).concat())
    };
    let asked = request("start=236107485&move-cost=tile");
    let judged = |link| reply(Question::Counts(asked, table(link).into()));
    assert_eq!(
        judged("algorithm=astar&ties=oldest&move-cost=tile")["conventions"]["move-cost"],
        "tile"
    );
    assert_eq!(judged("algorithm=astar&ties=oldest")["cause"], "ignores-costs");
}

#[test]
fn logs_of_idastar_that_could_be_misread_are_sound() {
    for (puzzle, duplicates) in [
        // The first round expands only the start.
        ("start=765243081&move-cost=tile", "parent"),
        // The start comes again within a round.
        ("start=632081745&move-cost=tile", "none"),
        // A board beyond the bound is also an earlier node's child, within it.
        ("start=641503287&move-cost=tile", "parent"),
        // A child is dropped because its board waits on the stack.
        ("start=153462708", "cheaper"),
    ] {
        let link = format!("{puzzle}&algorithm=idastar");
        let log = expansions(&format!("{link}&duplicates={duplicates}"), 1500).join("\n");
        assert_eq!(reply(Question::Log(request(&link), log.into()))["status"], "sound", "{link}");
    }
}
