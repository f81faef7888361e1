mod common;

use jiugong_core::check::class::Class;
use jiugong_core::check::count::Tally;
use jiugong_core::check::departure::{Cause, Followed};
use jiugong_core::check::verdict::shortest_paths;
use jiugong_core::method::write_order;
use jiugong_core::moves;
use jiugong_core::question::{Findings, Question};
use jiugong_core::request::Request;
use jiugong_core::solver::{Board, Direction, DistanceTable, GoalTest, Heuristic, Puzzle, Size};
use jiugong_core::trace::Trace;
use jiugong_words::Lang;
use jiugong_words::check::verdict;
use jiugong_words::refusal::message;
use proptest::prelude::*;
use serde_json::{Value, json};

use common::*;

const NILSSON: &str = "start=283164705&goal=123804765";

fn request(link: &str) -> Request {
    Request::try_from(link.to_owned()).unwrap()
}

fn answer(question: Question) -> Result<Findings, String> {
    question.answer(&ticking(), &|_| {}).map_err(|refusal| message(&refusal, Lang::En))
}

fn reply(link: &str, moves: &str) -> Value {
    let Ok(Findings::Moves(verdict)) = answer(Question::Moves(request(link), moves.into())) else {
        panic!()
    };
    serde_json::to_value(verdict::reply(&verdict, Lang::En)).unwrap()
}

#[test]
fn move_lists() {
    let fields = [
        "status",
        "legal",
        "reaches_goal",
        "first_illegal_move",
        "first_wasted_move",
        "works_exchanged",
    ];
    for (moves, expected, words) in [
        ("UULDR", json!(["correct", true, true, null, null, false]), "Correct: 5 moves"),
        ("6 8 2 1 8", json!(["correct", true, true, null, null, false]), "Correct"),
        ("UUDULDR", json!(["wrong", true, true, null, 3, false]), "Move 3 (Tile 8 up)"),
        ("UULDRLR", json!(["wrong", true, true, null, 6, false]), "the shortest has 5 moves"),
        ("UUL", json!(["wrong", true, false, null, null, false]), "stops 2 moves short"),
        ("", json!(["wrong", true, false, null, null, false]), "No moves were given."),
        ("UULDRU", json!(["wrong", true, false, null, 6, false]), "not the goal"),
        ("UUU", json!(["wrong", false, false, 3, null, false]), "cannot go up"),
        ("6 3", json!(["wrong", false, false, 2, null, false]), "Tile 3 is not beside"),
        ("DDRUL", json!(["wrong", false, false, 1, null, true]), "directions are the tile’s"),
    ] {
        let reply = reply(NILSSON, moves);
        assert_eq!(
            fields.map(|field| reply[field].clone()).into_iter().collect::<Value>(),
            expected,
            "{moves}"
        );
        assert!(
            reply["message"].as_str().unwrap().contains(words),
            "{moves}: {}",
            reply["message"]
        );
    }
}

#[test]
fn no_solution_is_correct_only_when_true() {
    for (link, status) in [("start=213456780", "correct"), (NILSSON, "wrong")] {
        for claim in ["unsolvable", "No solution", "-1", "无解"] {
            assert_eq!(reply(link, claim)["status"], status, "{claim}");
        }
    }
    assert_eq!(reply("start=213456780", "")["status"], "wrong");
    assert_eq!(reply("start=123456780", "0")["status"], "correct");
}

#[test]
fn the_reply_tells_how_the_text_was_read() {
    let reply = reply(NILSSON, "Length: 6\n6 8 2 1 8\nTime: 0.02");
    let fields = ["status", "read_as", "moves", "stated_length", "passed_over"];
    let expected = json!(["correct", "tiles", "UULDR", 6, ["Length: 6", "Time: 0.02"]]);
    assert_eq!(json!(fields.map(|field| &reply[field])), expected);
    assert!(reply["message"].as_str().unwrap().ends_with("a length of 6, but gives 5 moves."));
}

#[test]
fn a_wrong_answer_does_not_wait_for_an_endless_search() {
    let start =
        jiugong_core::random::Random::new(1).solvable(&Board::ordered(Size::new(6, 6).unwrap()));
    let link = format!("start={start}");
    assert_eq!(reply(&link, "UUUUUU")["legal"], false);

    let mut long = jiugong_core::solver::quick_solution(request(&link).puzzle()).unwrap();
    long.extend([Direction::Up, Direction::Down]);
    let reply = reply(&link, &moves::letters(&long, Default::default()));
    assert_eq!([&reply["status"], &reply["shortest_length"]], [&json!("wrong"), &json!(null)]);
}

#[test]
fn a_list_is_said_to_be_on_a_shortest_path_only_when_that_is_proven() {
    let (start, moves) = ("start=6,5,4,2/1,8,11,0/14,9,3,13/10,15,12,7", "DDLULDRURDLLLURUURDLLU");
    for limit in ["0.003", "0.01", "0.03", "0.1"] {
        let reply = reply(&format!("{start}&time-limit={limit}"), moves);
        assert!(!reply["message"].as_str().unwrap().contains("on a shortest path"), "{limit}");
    }
}

#[test]
fn correct_programs_of_other_kinds_are_not_called_faulty() {
    let bfs = format!("{NILSSON}&algorithm=bfs");
    let early = expansions(&format!("{bfs}&goal-test=generation")).join("\n");
    assert_eq!(follow(&bfs, &early).best.unwrap().cause, Cause::Whole);
    assert_eq!(follow(&bfs, &format!("{early}\n123804765")).own.cause, Cause::Convention);

    let mut cousins = expansions(&bfs);
    cousins.swap(6, 7);
    assert_eq!(follow(&bfs, &cousins.join("\n")).own.cause, Cause::SameDepth);

    let (mut recursive, mut stack) = (vec![board("283164705")], vec![board("283164705")]);
    while recursive.len() < 40 {
        let top = stack.pop().unwrap();
        let mut children = Direction::ALL.into_iter().filter_map(|it| top.after(it));
        if let Some(child) = children.find(|it| !recursive.contains(it)) {
            recursive.push(child);
            stack.extend([top, child]);
        }
    }
    let recursive: String = recursive.iter().map(|it| format!("{it}\n")).collect();
    let own = follow(&format!("{NILSSON}&algorithm=dfs"), &recursive).own;
    assert_eq!((own.agreed, own.cause), (29, Cause::MarkedLater));
}

#[test]
fn unsolvable_puzzles_and_larger_boards() {
    let unsolvable = reply("start=213456780", "U");
    assert_eq!(
        [&unsolvable["status"], &unsolvable["shortest_length"]],
        [&json!("wrong"), &json!(null)]
    );
    let large = reply("start=1,2,3,4/5,6,7,8/9,0,10,11/13,14,15,12", "RUDRD");
    assert_eq!([&large["shortest_length"], &large["first_wasted_move"]], [3, 2]);

    let endless = request("start=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1&time-limit=0.001");
    let moves = jiugong_core::solver::quick_solution(endless.puzzle()).unwrap();
    assert_eq!(
        reply(&String::from(endless), &moves::letters(&moves, Default::default()))["status"],
        "limit"
    );
}

#[test]
fn the_number_of_shortest_solutions() {
    let goal = board("012345678");
    let table = DistanceTable::new(&goal).unwrap();
    // The published total leaves out the goal itself.
    let counts = (1..=31).flat_map(|distance| table.boards_at(distance));
    let counts: Vec<_> =
        counts.map(|it| (shortest_paths(&Puzzle::new(it, goal).unwrap()).unwrap(), it)).collect();
    assert_eq!(counts.iter().map(|it| it.0).sum::<u64>(), 500_880);
    assert_eq!(counts.iter().map(|it| it.0).max(), Some(64));
    assert!(counts.contains(&(64, board("856723410"))));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_first_wasted_move_is_the_first_that_leads_away(turns in prop::collection::vec(0..12usize, 0..40)) {
        let (start, table) = (board("867254301"), DistanceTable::new(&board("123456780")).unwrap());
        let (mut here, mut letters, mut first_away) = (start, String::new(), None);
        for turn in turns {
            let mut next: Vec<_> = Direction::ALL.into_iter().filter_map(|it| Some((it, here.after(it)?))).collect();
            next.sort_by_key(|(_, board)| table.distance(board));
            let (direction, board) = next[if turn == 0 { next.len() - 1 } else { 0 }];
            letters.push(direction.letter());
            if table.distance(&board) > table.distance(&here) {
                first_away.get_or_insert(letters.len());
            }
            here = board;
        }
        prop_assert_eq!(&reply("start=867254301", &letters)["first_wasted_move"], &json!(first_away));
    }

    #[test]
    fn no_text_makes_a_check_panic(text in "[0-8UDLRname,moves\"\\n 上:]{0,60}") {
        let request = request(NILSSON);
        let class = |request, text| Question::Class(Class::new(text, "", &request));
        for question in [Question::Moves, class, Question::Order] {
            let _ = answer(question(request, text.as_str().into()));
        }
    }
}

#[test]
fn a_count_is_traced_to_its_conventions() {
    let matches = |link: &str, count| match answer(Question::Count(request(link), count)) {
        Ok(Findings::Count(explained)) => explained.matches,
        other => panic!("{other:?}"),
    };
    let columbia = "start=618402735&goal=012345678&algorithm=bfs";
    let found = matches(columbia, 38_417);
    let options = found[0].requests[0].method().options();
    assert_eq!((found.len(), found[0].tally), (1, Tally::Expanded));
    assert_eq!(
        (options.goal_test, write_order(options.order)),
        (GoalTest::Generation, "UDLR".into())
    );
    assert_eq!(matches(columbia, 54_095)[0].tally, Tally::ExpandedAndGoal);
    assert_eq!(matches(columbia, 7), []);

    let with_blank = request("start=867254301&algorithm=astar&heuristic=manhattan-with-blank");
    let mut search = with_blank.search();
    search.advance(u64::MAX);
    let found = matches("start=867254301&algorithm=astar", search.stats().expanded);
    assert_eq!(found[0].requests[0].method().heuristic, Some(Heuristic::ManhattanWithBlank));
}

fn expansions(link: &str) -> Vec<String> {
    let mut trace = Trace::new(&request(link));
    trace.record(1000);
    (1..=trace.last_step())
        .map(|step| trace.step(step).expanded.unwrap().board.to_string())
        .collect()
}

fn follow(link: &str, boards: &str) -> Followed {
    match answer(Question::Order(request(link), boards.into())) {
        Ok(Findings::Order(followed)) => *followed,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_algorithm_agrees_with_its_own_trace_and_only_ties_with_another_order() {
    for algorithm in ["bfs", "bidirectional", "astar", "idastar", "ids", "ucs", "greedy"] {
        let link = format!("start=413726580&algorithm={algorithm}");
        let own = expansions(&link);
        let followed = follow(&link, &own.join("\n"));
        assert_eq!(
            (followed.own.agreed, followed.own.cause, followed.best),
            (own.len(), Cause::Whole, None)
        );

        let other = expansions(&format!("{link}&order=RLDU&ties=oldest"));
        let followed = follow(&link, &other.join("\n"));
        if other != own {
            assert_eq!(
                (followed.own.cause, followed.best.unwrap().cause),
                (Cause::Tie, Cause::Whole),
                "{algorithm}"
            );
        }
    }
}

#[test]
fn a_departure_is_named_for_what_it_is() {
    let link = "start=283164705&preset=nilsson&algorithm=astar&heuristic=misplaced";
    let whole = expansions(link).join("\n");
    for (boards, agreed, cause) in [
        ("283164705\n283104765", 2, Cause::Unfinished),
        (&format!("{whole}\n123804765"), 6, Cause::Whole),
        ("283164705\n283104765\n203184765", 2, Cause::Tie),
        ("283164705\n283164075", 1, Cause::OutOfTurn("f = 6".into(), "f = 4".into())),
        ("283164705\n283104765\n283164705", 2, Cause::Closed(1)),
        ("283164705\n123804765", 1, Cause::NotOnOpen),
        (&format!("{whole}\n283164075"), 6, Cause::PastTheEnd),
    ] {
        let own = follow(link, boards).own;
        assert_eq!((own.agreed, own.cause), (agreed, cause), "{boards}");
    }
}

#[test]
fn a_programs_output_is_read_in_its_usual_forms_or_refused() {
    let link = &format!("{NILSSON}&algorithm=astar");
    for text in [
        "Step 1: 283164705 g=0 h=5\r\nStep 2: 283104765 g=1 h=4\r\nStep 3: 203184765 g=2 h=3",
        "['283164705', '283104765', '203184765']",
        "283164705\n283104765\n203184765\nrunning_time: 0.001880884",
        "[2,8,3,1,6,4,7,0,5]\n[2,8,3,1,0,4,7,6,5]\n[2,0,3,1,8,4,7,6,5]\n",
        "step 1\n2 8 3\n1 6 4\n7 0 5\n\nstep 2\n2 8 3\n1 0 4\n7 6 5\n-----\n2 0 3\n1 8 4\n7 6 5\ndone",
    ] {
        assert_eq!(follow(link, text).own.agreed, 3, "{text}");
    }
    for (text, line) in [
        ("283164705\n28310476\n203184765", 2),
        ("283164705\n283104765 from 283164705", 2),
        ("283164705\n\n2 8 3\n1 0 4\n7 6", 3),
        ("283164705\n2 8 3\n1 0 4", 2),
        ("283164775", 1),
        ("283164705\nStep 2: 28314765 f=4\n203184765", 2),
    ] {
        let refusal = answer(Question::Order(request(link), text.into())).unwrap_err();
        assert!(refusal.starts_with(&format!("Line {line}:")), "{text}: {refusal}");
    }
}
