//! Work that may outlast a frame. A [`Task`] says what to do; a [`Job`] does it in slices, on
//! whichever thread it was given to; a [`Report`] says how far it has got.

use jiugong_solver::{Search, Status, quick_solution};
use serde::{Deserialize, Serialize};

use crate::app::lessons;
use crate::outcome::{Ending, Outcome, Path};
use crate::request::Request;
use crate::study::{Progress, Question};

/// Milliseconds since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> f64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Solve(Request),
    #[cfg_attr(not(feature = "lessons"), serde(skip))]
    Study(Question),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Solve(Outcome),
    #[cfg_attr(not(feature = "lessons"), serde(skip))]
    Study(Box<Progress>),
}

impl Report {
    /// Whether what comes next is too heavy for the page's own thread.
    pub fn wants_worker(&self) -> bool {
        matches!(self, Self::Solve(Outcome { tables: Some(_), .. }))
    }

    pub fn is_final(&self) -> bool {
        match self {
            Self::Solve(outcome) => outcome.ending != Ending::Running,
            Self::Study(progress) => progress.is_done,
        }
    }
}

pub trait Job {
    /// Works for about `millis`, or to the end if that comes first.
    fn work(&mut self, clock: Clock, millis: f64) -> Report;
}

impl Task {
    pub fn begin(&self) -> Box<dyn Job> {
        match self {
            Self::Solve(request) => Box::new(Solving::new(*request)),
            Self::Study(question) if lessons::INCLUDED => Box::new(question.begin()),
            Self::Study(_) => unreachable!("an engine without the lessons cannot be sent one"),
        }
    }
}

pub struct Solving {
    request: Request,
    /// Made in the first slice, so that its set-up is timed with the rest.
    search: Option<Search>,
    began: Option<f64>,
    worked: f64,
    has_announced_tables: bool,
    /// Valid moves to offer in the meantime.
    stopgap: Option<Path>,
}

impl Solving {
    const STEPS_BETWEEN_CLOCK_READINGS: u64 = 512;

    pub fn new(request: Request) -> Self {
        Self {
            request,
            search: None,
            began: None,
            worked: 0.0,
            has_announced_tables: false,
            stopgap: None,
        }
    }

    fn millis_before_stopgap(&self) -> f64 {
        if self.request.may_end_soon() { 150.0 } else { 20.0 }
    }

    /// Works for a moment, and returns the outcome if there is one yet.
    pub fn step(&mut self, clock: Clock) -> Option<Outcome> {
        Some(self.run(clock, 2.0)).filter(|outcome| outcome.ending != Ending::Running)
    }

    pub fn run(&mut self, clock: Clock, millis: f64) -> Outcome {
        let entered = clock();
        let began = *self.began.get_or_insert(entered);
        let deadline =
            self.request.method().time_limit.map_or(f64::MAX, |ms| began + f64::from(ms));
        let search = self.search.get_or_insert_with(|| self.request.search());
        let left = loop {
            if search.tables_progress().is_none() {
                search.advance(Self::STEPS_BETWEEN_CLOCK_READINGS);
            } else if std::mem::replace(&mut self.has_announced_tables, true) {
                search.build_tables();
            } else {
                // One report comes first, so that the page can hand the job to the worker.
                break clock();
            }
            let is_running = *search.status() == Status::Running;
            let now = clock();
            if !is_running || now >= deadline.min(entered + millis) {
                break now;
            }
        };
        self.worked += left - entered;
        let mut outcome = Outcome::of(search, &self.request, self.worked);
        if outcome.ending == Ending::Running && left >= deadline {
            outcome.ending = Ending::OutOfTime;
        }
        let is_slow =
            outcome.ending != Ending::Running || self.worked > self.millis_before_stopgap();
        if is_slow && outcome.path.is_none() {
            self.stopgap =
                self.stopgap.take().or_else(|| quick_solution(self.request.puzzle()).map(Path));
            outcome.path = self.stopgap.clone();
        }
        outcome
    }
}

impl Job for Solving {
    fn work(&mut self, clock: Clock, millis: f64) -> Report {
        Report::Solve(self.run(clock, millis))
    }
}
