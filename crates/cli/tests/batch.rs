mod common;

use std::io::{BufRead, BufReader, Write};

use common::*;
use jiugong_core::solver::{Board, DistanceTable, Size};
use serde_json::json;

#[test]
fn each_form_of_file_gives_the_same_lengths() {
    for file in [
        "123456078\n\n# a pair\n283104765 123804765",
        "123456078\r283104765 -> 123804765\r",
        "start,goal\n123456078,\n283104765,123804765\n",
        "Lab 2 puzzles\n\nName;Goal state;Start state;Note\nA;;1,2,3,4,5,6,0,7,8;easy\n;;;\nB;123804765;283104765;\n",
        "编号\t初始布局\t目标布局\n1\t123456078\t123456780\n2\t283104765\t123804765\n",
        "id,board,target\na,\"1 2 3\n4 5 6\n0 7 8\",\nb,\"2,8,3,1,0,4,7,6,5\",123804765\n",
        "| start | goal |\n|---|---|\n| 123456078 | |\n| 283104765 | 123804765 |",
        "1 2 3\n4 5 6\n0 7 8\n\n\n0 1 3\n4 2 5\n7 8 6",
        "123\n456\n078\n\n013\n425\n786\n",
        "Puzzle A\n1 2 3\n4 5 6\n_ 7 8\n\nStart:\n2 8 3\n1 0 4\n7 6 5\nGoal:\n1 2 3\n8 0 4\n7 6 5\n",
        "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 0 14 15\n\n283104765 123804765",
        "123456078\nGoal: 123804765\n283104765",
        "Start: 123456078\nGoal: 123456780\n\nStart: 283104765\nGoal: 123804765",
        "id,start\n#1,123456078\n# a remark\n%2,013425786",
        "2\n123456X78\n12345678X\n\n2831X4765\n1238X4765\n",
        "2\n\n1 2 3 4 5 6 x 7 8\n\n283104765 123804765\n",
        "2\n1 2 3\n4 5 6\n0 7 8\n\n0 1 3\n4 2 5\n7 8 6\n",
    ] {
        let ran = run("batch --json", file);
        assert_eq!((ran.field("length"), ran.code), (json!([2, 4]), 0), "{file}");
    }
    assert_eq!(run("batch --json", "3\n1 2 3\n4 5 6\n0 7 8").field("length"), json!([2]));
    assert_eq!(run("batch --json", "1203\n1032").field("length"), json!([1, 1]));
    assert_eq!(run("batch --json --goal 123804765", "283104765").field("length"), json!([4]));
}

#[test]
fn its_own_output_is_its_input() {
    let generated = run("generate --depth 9 --count 3 --goal 123804765 --json", "").out;
    let oblong = run("solve 1,2,3/0,4,5 --json", "").out;
    for (file, lengths) in [(generated, json!([9, 9, 9])), (oblong, json!([2]))] {
        assert_eq!(run("batch --json", &file).field("length"), lengths);
        for format in ["--json", "--csv"] {
            let again = run("batch --json", run(&format!("batch {format}"), &file).out);
            assert_eq!(again.field("length"), lengths, "{format}");
        }
    }
    assert_eq!(
        run("solve --json", run("generate --depth 20 --json", "").out).field("length"),
        json!([20])
    );
    for notation in ["letters", "counts", "words", "arrows", "chinese", "tiles --lang zh"] {
        let solution = run(&format!("solve 867254301 --notation {notation}"), "").out;
        assert_eq!(run("check 867254301", solution).code, 0, "{notation}");
    }
    assert_eq!(run("check 867254301", run("solve 867254301 --json", "").out).code, 0);
    assert_eq!(run("check 213456780", run("solve 213456780", "").out).code, 0);
}

#[test]
fn a_bad_row_is_named_by_its_line_and_the_rest_are_solved() {
    let ran = run("batch --json", "oops\n123456078\n\n123456788\n213456780\n");
    assert_eq!((ran.field("line"), ran.code), (json!([1, 2, 4, 5]), 2));
    assert_eq!(ran.field("status"), json!(["error", "solved", "error", "unsolvable"]));

    let ran = run("batch", "name,start\n\"Ann,123456078\nBo,123456708\n");
    assert!(ran.err.starts_with("Line 2: ") && ran.out.contains("Bo"), "{}", ran.out);
    assert!(run("batch", "3\n123456078\n123456708\n").err.contains("announces 3 cases"));
}

#[test]
fn csv_keeps_text_as_text() {
    let ran = run("batch --csv", "name,start\n\"=HYPERLINK(\"\"x\"\")\",012345678\nB,12\n");
    let lines: Vec<&str> = ran.out.lines().collect();
    assert_eq!(
        lines[0],
        "line,id,start,goal,status,length,moves,optimal,lower_bound,expanded,generated,stored,max_open,max_depth,peak_bytes,error"
    );
    assert!(lines[1].starts_with(r#"2,"'=HYPERLINK(""x"")",012/345/678,123456780,solved,22,"#));
    assert!(lines[2].starts_with("3,B,,,error,,,,,,,,,,,"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start("batch");
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"123456078\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// Each reply is awaited before the next board is sent, so this also shows that it streams.
#[test]
fn every_board_passes_through_in_constant_memory() {
    let table = DistanceTable::new(&Board::ordered(Size::THREE)).unwrap();
    let mut child = start("batch --json");
    let (mut input, mut replies) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let peak_kilobytes = || -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
        status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()
    };
    let (mut early_peak, mut count) = (None, 0);
    for distance in 0..=31 {
        for board in table.boards_at(distance) {
            input.write_all(format!("{board}\n").as_bytes()).unwrap();
            assert!(replies.next().unwrap().unwrap().contains(&format!("\"length\":{distance},")));
            count += 1;
        }
        early_peak = if distance == 10 { peak_kilobytes() } else { early_peak };
    }
    assert_eq!(count, 181_440);
    if cfg!(target_os = "linux") {
        assert!(peak_kilobytes().unwrap() < early_peak.unwrap() + 500);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn rows_keep_their_order_though_later_ones_are_solved_first() {
    let slow = "5,1,2,4/9,6,3,8/13,15,10,11/14,0,7,12\n867254301\n";
    let input = (slow.to_owned() + &"123456708\n".repeat(40) + "12345\n").repeat(20);
    let ran = run("batch --json --algorithm idastar", &input);
    assert_eq!(ran.field("line"), serde_json::json!(Vec::from_iter(1..=input.lines().count())));
    assert_eq!(ran.field("length")[43 * 19 + 1], 31);
}
