mod common;

use jiugong_core::check::class::Class;
use jiugong_core::check::verdict::shortest_paths;
use jiugong_core::moves;
use jiugong_core::question::{Findings, Question};
use jiugong_core::request::Request;
use jiugong_core::solver::{Board, Direction, DistanceTable, Puzzle, Size};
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
    assert!(
        reply["message"].as_str().unwrap().ends_with("a length of 6, but its path has 5 moves.")
    );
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
fn unsolvable_puzzles_and_larger_boards() {
    let unsolvable = reply("start=213456780", "U");
    assert_eq!(
        [&unsolvable["status"], &unsolvable["shortest_length"]],
        [&json!("wrong"), &json!(null)]
    );
    let large = reply("start=1,2,3,4/5,6,7,8/9,0,10,11/13,14,15,12", "RUDRD");
    assert_eq!([&large["shortest_length"], &large["first_wasted_move"]], [3, 2]);

    let endless = request("start=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1&time-limit=0.001");
    let status = |moves: &[_]| {
        reply(&String::from(endless), &moves::letters(moves, Default::default()))["status"].clone()
    };
    let mut shortener = jiugong_core::solver::Shortener::new(endless.puzzle()).unwrap();
    assert_eq!(status(shortener.moves()), "wrong", "a shorter solution is found at once");
    while shortener.stats().expanded < 500_000 {
        shortener.advance();
    }
    assert_eq!(status(shortener.moves()), "limit");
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
        for question in [Question::Moves, class, Question::Log] {
            let _ = answer(question(request, text.as_str().into()));
        }
    }
}

/// From here the shortest solution has 11 moves and costs 53. The cheapest has 15 and costs 45.
const DETOUR: &str = "start=253410786&move-cost=tile";

#[test]
fn under_tile_costs_a_path_is_judged_by_its_cost() {
    let fields = ["status", "length", "shortest_length", "cost", "least_cost"];
    let judged = |moves| fields.map(|it| reply(DETOUR, moves)[it].clone());
    assert_eq!(json!(judged("LULDRRULDLURRDD")), json!(["correct", 15, 11, 45, 45]));
    assert_eq!(json!(judged("DLLURULDDRR")), json!(["wrong", 11, 11, 53, 45]));
    let dear = reply(DETOUR, "DLLURULDDRR");
    assert!(dear["message"].as_str().unwrap().contains("No solution has fewer moves"), "{dear}");
    assert_eq!(reply("start=253410786", "DLLURULDDRR").get("cost"), None);

    let large = reply("start=1,2,3,4/5,6,7,8/9,10,11,12/13,0,14,15&move-cost=tile", "RLRR");
    assert_eq!(
        json!([large["cost"], large["least_cost"], large["first_wasted_move"]]),
        json!([57, 29, 2])
    );
}

#[test]
fn a_printed_cost_is_not_taken_for_a_length() {
    let link = "start=236107485&move-cost=tile";
    let steps = "Move 7 Left\nMove 5 Up\nMove 8 Right\nMove 7 Down\nMove 5 Left\nMove 6 Down\n\
        Move 3 Right\nMove 2 Right\nMove 1 Up\nMove 4 Up\nMove 7 Left\nMove 8 Left";
    let summary =
        "Nodes Popped: 97\nMax Fringe Size: 77\nSolution Found at depth 12 with cost of 63.";
    for (text, expected) in [
        (&*format!("{summary}\nSteps:\n{steps}"), json!(["correct", "directions", 12, 63])),
        (summary, json!(["correct", "cost", 12, 63])),
        ("cost 63", json!(["correct", "cost", null, 63])),
        ("63", json!(["correct", "cost", null, 63])),
        ("总代价：63，共 12 步", json!(["correct", "cost", 12, 63])),
        ("Path cost: 12", json!(["wrong", "cost", null, 12])),
        ("RDLURULLDDRR\ncost = 60", json!(["correct", "directions", null, 60])),
    ] {
        let reply = reply(link, text);
        let fields = ["status", "read_as", "stated_length", "stated_cost"].map(|it| &reply[it]);
        assert_eq!(json!(fields), expected, "{text}");
    }
    let only_length = answer(Question::Moves(request(link), "12 moves".into()));
    assert!(only_length.unwrap_err().contains("does not show what they cost"));
}
