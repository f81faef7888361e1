//! An autograder for Gradescope: its two scripts, and the results that it gives.

use jiugong_core::grade::{Lab, PartMark};
use jiugong_core::reply::json;
use serde::Serialize;

use super::{Row, feedback, mark_label};
use crate::labels::Labelled;
use crate::language::Lang;

/// `setup.sh` takes the command from one of these two files beside it: a program for Linux, or a zip of its source.
pub const COMMAND: &str = "jiugong";
pub const SOURCE: &str = "jiugong-source.zip";

/// Each script's name and text. `arguments` are for `jiugong grade`.
pub fn scripts(arguments: &[String]) -> [(&'static str, String); 2] {
    let unix = |script: &str| script.replace("\r\n", "\n");
    let run = unix(include_str!("../../templates/run_autograder"));
    [
        ("setup.sh", unix(include_str!("../../templates/setup.sh"))),
        ("run_autograder", run.replace("%ARGUMENTS%", &for_a_shell(arguments))),
    ]
}

/// Each stays one word, whatever is in it.
pub fn for_a_shell(words: &[String]) -> String {
    let word = |word: &String| {
        let is_plain =
            !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || "-_./".contains(it));
        if is_plain { word.clone() } else { format!("'{}'", word.replace('\'', r"'\''")) }
    };
    words.iter().map(word).collect::<Vec<_>>().join(" ")
}

#[derive(Serialize)]
struct Results {
    score: f64,
    output: String,
    output_format: &'static str,
    tests: Vec<TestScore>,
}

#[derive(Serialize)]
struct TestScore {
    name: &'static str,
    score: f64,
    max_score: u32,
    output: &'static str,
    visibility: &'static str,
}

/// `results.json`. It must have a score, so a row with no points gets 0 and says that it is not a mark.
pub fn results(row: &Row, lab: &Lab, lang: Lang) -> String {
    let rounded = |points: f64| (points * 100.0).round() / 100.0;
    let score = row.points_out_of(lab.total()).unwrap_or(0.0);
    let mark_of =
        |part| row.parts.iter().find(|it| it.0 == part).map_or(PartMark::NotRun, |it| it.1);
    let worth = |mark| {
        lab.parts()
            .filter(|&it| mark_of(it) == mark)
            .map(|it| f64::from(lab.points_for(it)))
            .sum::<f64>()
    };
    // The parts that are not judged share what the score has beyond those that are passed.
    let share = (score - worth(PartMark::Passed)).max(0.0) / worth(PartMark::NotJudged).max(1.0);
    let test = |part| {
        let (mark, max_score) = (mark_of(part), lab.points_for(part));
        let share = match mark {
            PartMark::Passed => 1.0,
            PartMark::NotJudged => share,
            _ => 0.0,
        };
        let score = rounded(share * f64::from(max_score));
        TestScore {
            name: part.label(lang),
            score,
            max_score,
            output: mark_label(mark, lang),
            visibility: "visible",
        }
    };
    let mut lines = feedback::lines(row, lang);
    if row.points.is_none() {
        lines.insert(0, lang.not_a_mark().into());
    }
    let tests = lab.parts().map(test).collect();
    json(&Results { score: rounded(score), output: lines.join("\n"), output_format: "text", tests })
}
