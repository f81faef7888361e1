//! `Jiugong.solve`: from named options to a task, and from its report to the reply.

use crate::job::{Report, Task};
use crate::link::Pairs;
use crate::reply::{ErrorReply, Reply, json};
use crate::request::Request;
use crate::text::Lang;

pub enum Call {
    Solve(Request),
}

impl Call {
    /// The call, or the JSON of the error reply.
    pub fn new(options: &Pairs) -> Result<Self, String> {
        let lang = options.get("lang").and_then(Lang::from_tag).unwrap_or_default();
        let call = Request::from_pairs(options, &["lang"]).map(Self::Solve);
        call.map_err(|problem| json(&ErrorReply::of(&problem, lang)))
    }

    pub fn task(&self) -> Task {
        match self {
            Self::Solve(request) => Task::Solve(*request),
        }
    }

    pub fn reply(&self, report: &Report) -> String {
        match (self, report) {
            (Self::Solve(request), Report::Solve(outcome)) => json(&Reply::new(request, outcome)),
        }
    }
}
