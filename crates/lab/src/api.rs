//! `Jiugong.solve` and `Jiugong.check`: from named options to a task, and from its report to the
//! reply.

use crate::app::lessons;
use crate::job::{Report, Task};
use crate::link::Pairs;
use crate::problem::{Expected, Problem};
use crate::reply::{ErrorReply, Reply, json};
use crate::request::Request;
use crate::study::{Findings, Question};
use crate::text::Lang;

pub struct Call {
    pub task: Task,
    lang: Lang,
}

impl Call {
    /// The call, or the JSON of the error reply.
    pub fn new(name: &str, options: &Pairs) -> Result<Self, String> {
        let lang = options.get("lang").and_then(Lang::from_tag).unwrap_or_default();
        let task = match name {
            "check" if lessons::INCLUDED => check(options),
            _ => Request::from_pairs(options, &["lang"]).map(Task::Solve),
        };
        task.map(|task| Self { task, lang })
            .map_err(|problem| json(&ErrorReply::of(&problem, lang)))
    }

    pub fn reply(&self, report: &Report) -> Option<String> {
        match (&self.task, report) {
            (Task::Solve(request), Report::Solve(outcome)) => {
                Some(json(&Reply::new(request, outcome)))
            }
            (_, Report::Study(progress)) if lessons::INCLUDED => match &progress.findings {
                Findings::Moves(verdict) => Some(json(&verdict.reply(self.lang))),
                Findings::Refusal(refusal) => {
                    Some(json(&ErrorReply::new(&refusal.code, refusal.message(self.lang).into())))
                }
                _ => None,
            },
            _ => None,
        }
    }
}

fn check(options: &Pairs) -> Result<Task, Problem> {
    let request = Request::from_pairs(options, &["lang", "moves"])?;
    let moves = options.get("moves").ok_or(Problem::bad_option("moves", "", Expected::Moves))?;
    Ok(Task::Study(Question::Moves(request, moves.into())))
}
