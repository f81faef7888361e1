//! One search, run in slices against a clock and a time limit.

use jiugong_solver::{Search, Status, quick_solution};

use crate::outcome::{Ending, Outcome, Path};
use crate::request::Request;

/// Milliseconds since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> f64;

pub struct Solving {
    request: Request,
    /// Made in the first slice, so that its set-up is timed with the rest.
    search: Option<Search>,
    begin: fn(&Request) -> Search,
    began: Option<f64>,
    worked: f64,
    has_announced_tables: bool,
    /// Valid moves to offer in the meantime.
    stopgap: Option<Path>,
}

impl Solving {
    const STEPS_BETWEEN_CLOCK_READINGS: u64 = 512;

    pub fn new(request: Request) -> Self {
        Self::begun_by(Request::search, request)
    }

    /// For the page's small engine, which has only the usual searches.
    pub fn usual(request: Request) -> Option<Self> {
        let begin =
            |it: &Request| Search::usual(it.puzzle(), &it.method().options()).expect("it is usual");
        request.method().options().is_usual().then(|| Self::begun_by(begin, request))
    }

    fn begun_by(begin: fn(&Request) -> Search, request: Request) -> Self {
        Self {
            request,
            begin,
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
        let search = self.search.get_or_insert_with(|| (self.begin)(&self.request));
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
        // Another method's moves would hide that this one has failed.
        if is_slow && outcome.path.is_none() && !outcome.has_failed() {
            self.stopgap =
                self.stopgap.take().or_else(|| quick_solution(self.request.puzzle()).map(Path));
            outcome.path = self.stopgap.clone();
        }
        outcome
    }
}
