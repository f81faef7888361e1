//! The functions of the global `Jiugong`: from named options to a task, and from its report to the
//! reply.

use std::rc::Rc;

use jiugong_core::check::class::Class;
use jiugong_core::class_table::Sheet;
use jiugong_core::grade::{Grade, Lab};
use jiugong_core::graph::{self, GraphRequest};
use jiugong_core::job::{Report, Task};
use jiugong_core::link::Pairs;
use jiugong_core::names::is_spelled;
use jiugong_core::question::{Findings, Question};
use jiugong_core::reading;
use jiugong_core::refusal::{Expected, Refusal, excerpt};
use jiugong_core::reply::{ErrorReply, Reply, json};
use jiugong_core::request::Request;
use jiugong_words::check::{class, counts, log, verdict};
use jiugong_words::compare::audit;
use jiugong_words::graph::{audit_reply, reply as graph_reply};
use jiugong_words::{Lang, grade, refusal};

type Replying = fn(&Call, &Report) -> Option<String>;

pub struct Call {
    pub task: Task,
    lang: Lang,
    reply: Replying,
}

/// Each constructor's error is the JSON of the reply that refuses the options.
impl Call {
    pub fn solve(options: &Pairs) -> Result<Self, String> {
        let task = Request::from_pairs(options, &["lang"]).map(Task::Solve);
        Self::new(task, options, refusal::of_request, |call, report| match (&call.task, report) {
            (Task::Solve(request), Report::Solve(outcome)) => {
                Some(json(&Reply::new(request, outcome)))
            }
            _ => None,
        })
    }

    /// The same, in the engine that can read a formula.
    pub fn solve_any(options: &Pairs) -> Result<Self, String> {
        if options.get(graph::KEY).is_some() {
            return Self::of_graph(options, Question::Route);
        }
        let task =
            Request::from_pairs(options, &["lang"]).and_then(Request::checked).map(Task::Solve);
        Self::new(task, options, refusal::message, |call, report| match (&call.task, report) {
            (Task::Solve(request), Report::Solve(outcome)) => {
                Some(match outcome.checked(request) {
                    Ok(outcome) => json(&Reply::new(request, outcome)),
                    Err(fault) => json(&refusal::reply(&fault, call.lang)),
                })
            }
            _ => None,
        })
    }

    pub fn audit(options: &Pairs) -> Result<Self, String> {
        if options.get(graph::KEY).is_some() {
            return Self::of_graph(options, Question::GraphAudit);
        }
        let mut options = options.clone();
        let any_start =
            options.get("goal").filter(|it| !it.trim().is_empty()).unwrap_or("123456780");
        options.set("start", any_start.into());
        Self::study(&options, &["lang"], &|request| Ok(Question::Audit(request)))
    }

    pub fn check(options: &Pairs) -> Result<Self, String> {
        Self::study(options, &["lang", "moves", "column", "encoding"], &|request| {
            let missing = Refusal::bad_option("moves", "", Expected::Moves);
            let text: Rc<str> = options.get("moves").ok_or(missing)?.into();
            let column = options.get("column").unwrap_or_default();
            if !column.is_empty() || Sheet::new(text.clone()).is_class() {
                return Ok(Question::Class(Class::new(text, column, &request)));
            }
            Ok(Question::Moves(request, text))
        })
    }

    pub fn diagnose(options: &Pairs) -> Result<Self, String> {
        let mut options = options.clone();
        if options.get("start").is_none()
            && let Some(Ok(rows)) = options.get("counts").map(reading::counts::table)
            && let Some(row) = rows.first()
        {
            options.set("start", row.boards.0.to_string());
        }
        let question = |request| match (options.get("log"), options.get("counts")) {
            (Some(log), None) => Ok(Question::Log(request, log.into())),
            (None, Some(counts)) => Ok(Question::Counts(request, counts.into())),
            _ => Err(Refusal::bad_option("log", "", Expected::Log)),
        };
        Self::study(&options, &["lang", "log", "counts"], &question)
    }

    pub fn grade(options: &Pairs) -> Result<Self, String> {
        let is_known =
            |key: &str| ["program", "lang"].iter().chain(&Lab::KEYS).any(|it| is_spelled(it, key));
        let grade = match (options.iter().find(|it| !is_known(it.0)), options.get("program")) {
            (Some((key, _)), _) => Err(Refusal::UnknownOption(excerpt(key))),
            (None, None) => Err(Refusal::bad_option("program", "", Expected::Program)),
            (None, Some(source)) => {
                Lab::from_pairs(options).and_then(|lab| Grade::new(source, lab))
            }
        };
        let task = grade.map(|it| Task::Study(Question::Grade(Box::new(it), None)));
        Self::new(task, options, refusal::message, Self::reply_to_study)
    }

    fn of_graph(options: &Pairs, question: fn(GraphRequest) -> Question) -> Result<Self, String> {
        let task = GraphRequest::from_pairs(options, &["lang"]).map(question).map(Task::Study);
        Self::new(task, options, refusal::message, Self::reply_to_study)
    }

    /// `own_keys` are the options that are no part of the request.
    fn study(
        options: &Pairs,
        own_keys: &[&'static str],
        question: &dyn Fn(Request) -> Result<Question, Refusal>,
    ) -> Result<Self, String> {
        let task = Request::from_pairs(options, own_keys).and_then(question).map(Task::Study);
        Self::new(task, options, refusal::of_request, Self::reply_to_study)
    }

    fn reply_to_study(&self, report: &Report) -> Option<String> {
        let Report::Study(progress) = report else { return None };
        match &progress.findings {
            Findings::Moves(it) => Some(json(&verdict::reply(it, self.lang))),
            Findings::Class(it) => Some(json(&class::reply(it, self.lang))),
            Findings::Log(it) => Some(json(&log::reply(it, self.lang))),
            Findings::Counts(it) => Some(json(&counts::reply(it, self.lang))),
            Findings::Audit(it) => Some(json(&audit::reply(it, self.lang))),
            Findings::GraphAudit(it) => Some(audit_reply(it, self.lang)),
            Findings::Route(outcome) => match &self.task {
                Task::Study(Question::Route(request)) => {
                    Some(graph_reply(request, outcome, self.lang))
                }
                _ => None,
            },
            Findings::Grade(it) => Some(grade::reply(it, self.lang)),
            Findings::Refusal(it) => Some(json(&refusal::reply(it, self.lang))),
            _ => None,
        }
    }

    fn new(
        task: Result<Task, Refusal>,
        options: &Pairs,
        words: fn(&Refusal, Lang) -> String,
        reply: Replying,
    ) -> Result<Self, String> {
        let lang = options.get("lang").and_then(Lang::from_tag).unwrap_or_default();
        let refuse = |it: Refusal| json(&ErrorReply::new(it.code(), words(&it, lang)));
        task.map(|task| Self { task, lang, reply }).map_err(refuse)
    }

    /// Given the task's last report.
    pub fn reply(&self, report: &Report) -> Option<String> {
        (self.reply)(self, report)
    }
}
