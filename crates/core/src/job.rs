//! Work that may outlast a frame. A [`Task`] says what to do; a [`Job`] does it in slices, on
//! whichever thread it was given to; a [`Report`] says how far it has got.

use serde::{Deserialize, Serialize};

use crate::check::program::run::Output;
use crate::helping::Helper;
use crate::limits::MAX_TEXT_BYTES;
use crate::method::Method;
use crate::outcome::{Ending, Outcome};
use crate::question::{Answering, Progress, Question};
use crate::request::Request;
use crate::solving::{Clock, Solving};
use crate::trace::scene::{SceneReply, SceneRequest};
use crate::trace::showing::Showing;

/// Moves that are found this soon are a first answer, which must not wait for a regular report.
const EARLY_MILLIS: f64 = 50.0;

/// A variant is sent as its index, and the small engine relies on 0 and 1, here and in [`Report`]. Do not reorder them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Solve(Request),
    /// A [`Helper`] and its place. Its reports are those of `Solve`.
    Help(Request, u8),
    Study(Question),
    Show(SceneRequest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Solve(Outcome),
    Study(Box<Progress>),
    Show(SceneReply),
}

impl Report {
    /// Whether what comes next is too heavy for the page's own thread.
    pub fn wants_worker(&self) -> bool {
        matches!(self, Self::Solve(Outcome { tables: Some(_), .. }) | Self::Show(_))
    }

    /// Whether the user is waiting for this very report. Others may be skipped.
    pub fn is_awaited(&self) -> bool {
        match self {
            Self::Solve(outcome) => outcome.path.is_some() && outcome.millis < EARLY_MILLIS,
            Self::Study(_) => false,
            Self::Show(reply) => !matches!(reply, SceneReply::Working | SceneReply::Tables(_)),
        }
    }

    pub fn is_final(&self) -> bool {
        match self {
            Self::Solve(outcome) => outcome.ending != Ending::Running,
            Self::Study(progress) => progress.is_done,
            Self::Show(SceneReply::Scene(scene)) => scene.is_final,
            Self::Show(_) => self.is_awaited(),
        }
    }
}

pub trait Job {
    /// Works for about `millis`, or to the end if that comes first.
    fn work(&mut self, clock: Clock, millis: f64) -> Report;
}

impl Task {
    /// Whether its very first slice may outlast a frame: a formula is proven on every board at once,
    /// an assignment's shapes are all tried, and a long text is read whole.
    pub fn wants_worker(&self) -> bool {
        let has_formula = |method: &Method| method.formula_in_effect().is_some();
        match self {
            Self::Solve(request) | Self::Study(Question::Audit(request)) => {
                has_formula(request.method())
            }
            Self::Help(..) => true,
            Self::Show(SceneRequest { request, .. }) => has_formula(request.method()),
            Self::Study(Question::Sweep(requests, _)) => {
                requests.iter().any(|it| has_formula(it.method()))
            }
            Self::Study(
                Question::Ranking { entrants: requests, .. } | Question::Dots { requests, .. },
            ) => requests.iter().any(|it| has_formula(it.method())),
            Self::Study(Question::Route(request) | Question::GraphAudit(request)) => {
                request.graph().text().len() > MAX_TEXT_BYTES
            }
            Self::Study(
                Question::Moves(_, text)
                | Question::Log(_, text)
                | Question::Counts(_, text)
                | Question::Program(_, text, ..)
                | Question::ProgramDots(_, Output { text, .. }),
            ) => text.len() > MAX_TEXT_BYTES,
            Self::Study(question) => {
                matches!(
                    question,
                    Question::Grade(..)
                        | Question::HandIns(..)
                        | Question::Lab(_)
                        | Question::Share(..)
                )
            }
        }
    }

    pub fn begin(&self) -> Box<dyn Job> {
        match self {
            Self::Solve(request) => Box::new(Solving::new(*request)),
            Self::Help(request, place) => Box::new(Helper::new(*request.puzzle(), *place)),
            Self::Study(question) => {
                Box::new(Asking { question: question.clone(), answering: None })
            }
            Self::Show(wanted) => Box::new(Showing::new(wanted.clone())),
        }
    }
}

impl Job for Solving {
    fn work(&mut self, clock: Clock, millis: f64) -> Report {
        Report::Solve(self.run(clock, millis))
    }
}

impl Job for Helper {
    fn work(&mut self, clock: Clock, millis: f64) -> Report {
        Report::Solve(self.run(clock, millis))
    }
}

/// A question that is begun only by its first slice. Beginning may read a long text, and a job is
/// made on the page even if it then goes straight to the worker.
struct Asking {
    question: Question,
    answering: Option<Answering>,
}

impl Job for Asking {
    fn work(&mut self, clock: Clock, millis: f64) -> Report {
        let answering = self.answering.get_or_insert_with(|| self.question.begin());
        Report::Study(Box::new(answering.run(clock, millis)))
    }
}

impl Job for Showing {
    fn work(&mut self, clock: Clock, millis: f64) -> Report {
        Report::Show(self.run(clock, millis))
    }
}
