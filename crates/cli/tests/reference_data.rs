//! Checks of the command against reference files that are not part of the project.
//! `cargo xtask verify FOLDER` runs them.

mod common;

use std::fs;
use std::path::PathBuf;

use common::*;
use serde_json::{Value, json};

fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("JIUGONG_DATA").expect("run `cargo xtask verify FOLDER`"))
        .join(name)
}

fn lines(name: &str) -> Vec<String> {
    let lines: Vec<String> =
        fs::read_to_string(path(name)).unwrap().lines().map(String::from).collect();
    assert!(lines.len() > 1);
    lines
}

#[test]
#[ignore = "needs the reference folder"]
fn pasted_answers() {
    for line in lines("pasted-answers.jsonl") {
        let row: Value = serde_json::from_str(&line).unwrap();
        let [start, goal, letters, text] =
            ["start", "goal", "letters", "text"].map(|it| row[it].as_str().unwrap_or("blank"));
        let ran = run(&format!("check {start} --goal {goal} --letters {letters} --json"), text);
        assert_eq!(ran.field("status"), json!([row["status"]]), "{line}");
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn classes() {
    for line in &lines("classes/expected.tsv")[1..] {
        let (file, ids) = line.split_once('\t').unwrap();
        let file = path("classes").join(file);
        let ran = run_with("check 283164705 --goal 123804765 --json", &[file.as_ref()], "");
        assert_eq!(ran.field("status"), json!(["correct", "wrong"]), "{line}");
        for (reply, id) in ran.replies().iter().zip(ids.split('\t')) {
            assert!(reply["id"].as_str().unwrap().contains(id), "{line}: {reply}");
        }
    }
}
