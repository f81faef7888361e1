//! The jobs of the Compare and Practice views, which the command runs too. Each is a [`Study`]: it
//! works in small steps, and can say at any time what it has found.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::check::class::{Marking, Marks};
use crate::check::count::{Counting, Explained};
use crate::check::departure::Followed;
use crate::check::moves::Checking;
use crate::check::order::Following;
use crate::check::verdict::Verdict;
use crate::experiment::audit::{Audit, Audited};
use crate::experiment::means::Means;
use crate::experiment::race::{Lap, Race};
use crate::experiment::sweep::{Source, Sweep};
use crate::job::{Clock, Job, Report};
use crate::names::Named;
use crate::problem::Problem;
use crate::request::Request;
use crate::text::Lang;

/// What to find out. Texts are shared, because they can be large and are compared often.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Race { entrants: Vec<Request>, with_maps: bool },
    Sweep(Vec<Request>, Source),
    Audit(Request),
    Moves(Request, Rc<str>),
    Class(Request, Rc<str>),
    Count(Request, u64),
    Order(Request, Rc<str>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Findings {
    #[default]
    NoneYet,
    Refusal(Refusal),
    Race(Vec<Lap>),
    Sweep(Means),
    Audit(Box<Audited>),
    Moves(Box<Verdict>),
    Class(Marks),
    Count(Explained),
    Order(Box<Followed>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub is_done: bool,
    pub percent: u8,
    pub findings: Findings,
}

/// A [`Problem`] that can cross threads: its code, and its message in every language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub code: String,
    messages: Vec<String>,
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        let messages = Lang::all().map(|lang| problem.message(lang)).collect();
        Self { code: problem.code().into(), messages }
    }
}

impl Refusal {
    pub fn message(&self, lang: Lang) -> &str {
        &self.messages[lang as usize]
    }
}

pub trait Study {
    /// Does a few milliseconds of the work at most. Returns whether it is all done.
    fn step(&mut self, clock: Clock) -> Result<bool, Problem>;
    /// From 0 to 1.
    fn part_done(&self) -> f64;
    fn findings(&self, is_done: bool) -> Findings;
}

impl Question {
    pub fn begin(&self) -> Box<dyn Study> {
        match self.clone() {
            Self::Race { entrants, with_maps } => Box::new(Race::new(entrants, with_maps)),
            Self::Sweep(entrants, source) => Box::new(Sweep::new(entrants, source)),
            Self::Audit(request) => Box::new(Audit::new(request)),
            Self::Moves(request, text) => Box::new(Checking::new(request, text)),
            Self::Class(request, text) => Box::new(Marking::new(request, text)),
            Self::Count(request, count) => Box::new(Counting::new(request, count)),
            Self::Order(request, text) => Box::new(Following::new(request, text)),
        }
    }

    /// Works to the end, and tells `watcher` the percentage done as it goes.
    pub fn answer(&self, clock: Clock, watcher: &dyn Fn(u8)) -> Result<Findings, Problem> {
        let mut study = self.begin();
        while !study.step(clock)? {
            watcher(percent(&*study));
        }
        Ok(study.findings(true))
    }
}

fn percent(study: &dyn Study) -> u8 {
    (100.0 * study.part_done()) as u8
}

impl Job for Box<dyn Study> {
    fn work(&mut self, clock: Clock, millis: f64) -> Report {
        let deadline = clock() + millis;
        let (is_done, findings) = loop {
            match self.step(clock) {
                Ok(false) if clock() < deadline => {}
                Ok(is_done) => break (is_done, self.findings(is_done)),
                Err(problem) => break (true, Findings::Refusal(problem.into())),
            }
        };
        Report::Study(Box::new(Progress { is_done, percent: percent(&**self), findings }))
    }
}
