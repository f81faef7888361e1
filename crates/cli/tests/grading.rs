mod common;

use common::*;
use serde_json::json;

#[test]
fn check_exits_with_0_only_for_a_legal_shortest_solution() {
    for (moves, code, expected) in [
        ("UULDR", 0, json!([true, true, 5, 5])),
        ("UUDULDR", 1, json!([true, true, 7, 5])),
        ("UU", 1, json!([true, false, 2, 5])),
        ("UUU", 1, json!([false, false, 3, 5])),
        ("DDRUL --letters tile", 0, json!([true, true, 5, 5])),
        ("sideways", 2, json!([null, null, null, null])),
    ] {
        let ran = run(&format!("check 283164705 {moves} --goal 123804765 --json"), "");
        let fields = ["legal", "reaches_goal", "length", "shortest_length"]
            .map(|it| ran.field(it)[0].clone());
        assert_eq!((ran.code, json!(fields)), (code, expected), "{moves}");
    }
}

#[test]
fn check_reads_moves_from_standard_input_and_speaks_chinese() {
    let ran = run("check 123456078 --lang zh", "moves:\n右\n右\n");
    assert_eq!((ran.code, ran.out.lines().next()), (0, Some("正确：2 步，是最短解。")));
}

#[test]
fn check_marks_a_class() {
    let class = "name,moves\nAda,UULDR\n=Bo,\"U,U\"\nCy,what\n";
    let ran = run("check 283164705 - --goal 123804765 --json", class);
    assert_eq!((ran.code, ran.field("status")), (2, json!(["correct", "wrong", "error"])));
    let csv = run("check 283164705 - --goal 123804765 --csv", class).out;
    assert!(csv.contains("\n3,'=Bo,283164705,123804765,wrong,true,false,2,5,,,false,"), "{csv}");

    let ran = run("check - --json", "id;start;moves\n1;123456078;RR\n2;123456708;R\n");
    assert_eq!((ran.code, ran.field("id")), (0, json!(["1", "2"])));
    assert_eq!(run("check -", "name,moves\nAda,RR\n").code, 2);
    assert_eq!(run("check 123456078 -", "name,moves\n").code, 2);
}

#[test]
fn generate_prints_distinct_boards_at_the_depth() {
    let boards = run("generate --depth 12 --count 30 --seed 5", "").out;
    assert_eq!(boards.lines().collect::<std::collections::HashSet<_>>().len(), 30);
    assert_eq!(run("batch --json", &boards).field("length"), json!(vec![12; 30]));

    let ran = run("generate --depth 31 --count 3", "");
    assert_eq!((ran.code, ran.out.as_str()), (2, ""));
    assert!(ran.err.contains("only 2 boards"), "{}", ran.err);
}

#[test]
fn compare_on_one_board() {
    let ran = run(
        "compare 283164705 --preset nilsson --algorithms bfs,astar --heuristics misplaced --json",
        "",
    );
    assert_eq!(ran.field("heuristic"), json!([null, "misplaced"]));
    assert_eq!(
        ran.replies().iter().map(|it| it["stats"]["stored"].clone()).collect::<Vec<_>>(),
        [46, 14]
    );
    assert_eq!(run("compare 213456780", "").code, 1);
    assert_eq!(run("compare 213456780 --json", "").code, 1);
    assert_eq!(run("compare 123456078 --algorithms quick", "").code, 2);
}

#[test]
fn compare_takes_the_boards_that_generate_gives() {
    let seeded = run("compare --depths 9 --count 7 --seed 2 --csv", "");
    let piped =
        run("compare --boards - --csv", run("generate --depth 9 --count 7 --seed 2", "").out);
    assert!(seeded.out.lines().nth(1).unwrap().starts_with("9,7,"), "{}", seeded.out);
    assert_eq!((piped.code, piped.out), (0, seeded.out));
}
