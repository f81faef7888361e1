//! One search, run in slices against a clock and a time limit.

use jiugong_solver::{Search, Status, quick_solution};

use crate::graph::GraphSearch;
use crate::improving::Improving;
use crate::outcome::{Ending, Outcome, Path};
use crate::problem::AnyRequest;
use crate::request::Request;

/// Milliseconds since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> f64;

pub struct Solving {
    request: Request,
    /// Made in the first slice, so that its set-up is timed with the rest.
    search: Option<Search>,
    begin: fn(&Request) -> Search,
    add_costs: fn(&mut Outcome, &Search, &Request),
    began: Option<f64>,
    worked: f64,
    has_announced_tables: bool,
    improving: Option<Improving>,
    /// Valid moves to offer in the meantime, for any other method.
    stopgap: Option<Path>,
}

impl Solving {
    const STEPS_BETWEEN_CLOCK_READINGS: u64 = 512;

    pub fn new(request: Request) -> Self {
        Self { add_costs: Outcome::add_costs, ..Self::begun_by(Request::search, request) }
    }

    /// For the page's small engine, which has only the basic searches.
    pub fn basic(request: Request) -> Option<Self> {
        let begin =
            |it: &Request| Search::basic(it.puzzle(), &it.method().options()).expect("it is basic");
        request.is_basic().then(|| Self::begun_by(begin, request))
    }

    fn begun_by(begin: fn(&Request) -> Search, request: Request) -> Self {
        Self {
            request,
            begin,
            add_costs: |_, _, _| {},
            search: None,
            began: None,
            worked: 0.0,
            has_announced_tables: false,
            improving: request.is_shortened().then(|| Improving::new(*request.puzzle())),
            stopgap: None,
        }
    }

    fn millis_before_stopgap(&self) -> f64 {
        match self.request.puzzle().size().cells() {
            ..=16 => 150.0,
            17..=36 => 5.0,
            _ => 20.0,
        }
    }

    /// Works for a moment, and returns the outcome if there is one yet.
    pub fn step(&mut self, clock: Clock) -> Option<Outcome> {
        Some(self.run(clock, 2.0)).filter(|outcome| outcome.ending != Ending::Running)
    }

    pub fn run(&mut self, clock: Clock, millis: f64) -> Outcome {
        let (entered, millis_before_stopgap) = (clock(), self.millis_before_stopgap());
        let began = *self.began.get_or_insert(entered);
        let deadline =
            self.request.method().time_limit.map_or(f64::MAX, |ms| began + f64::from(ms));
        let search = self.search.get_or_insert_with(|| (self.begin)(&self.request));
        let stopped = loop {
            if search.tables_progress().is_none() {
                if !self.improving.as_mut().is_some_and(|it| it.take_turn(search)) {
                    search.advance(Self::STEPS_BETWEEN_CLOCK_READINGS);
                }
            } else if self.has_announced_tables {
                search.build_tables();
            } else {
                // One report comes first, so that the page can hand the job to the worker.
                self.has_announced_tables = true;
                break clock();
            }
            let bounds_have_met = self.improving.as_ref().is_some_and(Improving::bounds_have_met);
            let is_running = *search.status() == Status::Running && !bounds_have_met;
            let now = clock();
            if !is_running || now >= deadline.min(entered + millis) {
                break now;
            }
        };
        self.worked += stopped - entered;
        let mut outcome = Outcome::without_costs(search, &self.request, self.worked);
        if outcome.ending == Ending::Running && stopped >= deadline {
            outcome.ending = Ending::OutOfTime;
        }
        let is_slow = outcome.ending != Ending::Running || self.worked > millis_before_stopgap;
        if let Some(improving) = &mut self.improving {
            improving.amend(&mut outcome, is_slow);
            self.worked += clock() - stopped;
        } else if is_slow && outcome.path.is_none() && !outcome.has_failed() {
            // Where this method has failed, another's moves would hide it.
            if self.stopgap.is_none() {
                self.stopgap = quick_solution(self.request.puzzle()).map(Path);
            }
            outcome.path = self.stopgap.clone();
        }
        (self.add_costs)(&mut outcome, search, &self.request);
        outcome
    }
}

/// The same for either kind of problem.
pub enum AnySolving {
    Puzzle(Box<Solving>),
    Graph { search: Box<GraphSearch>, time_limit: Option<u32>, worked: f64 },
}

impl AnySolving {
    pub fn new(request: &AnyRequest) -> Self {
        match request {
            AnyRequest::Puzzle(request) => Self::Puzzle(Box::new(Solving::new(*request))),
            AnyRequest::Graph(it) => {
                let (search, time_limit) = (Box::new(it.search()), it.method().time_limit);
                Self::Graph { search, time_limit, worked: 0.0 }
            }
        }
    }

    /// Works for a moment, and returns the outcome if there is one yet.
    pub fn step(&mut self, clock: Clock) -> Option<Outcome> {
        Some(self.run(clock, 2.0)).filter(|outcome| outcome.ending != Ending::Running)
    }

    pub fn run(&mut self, clock: Clock, millis: f64) -> Outcome {
        let (search, time_limit, worked) = match self {
            Self::Puzzle(solving) => return solving.run(clock, millis),
            Self::Graph { search, time_limit, worked } => (search, *time_limit, worked),
        };
        let (entered, left) = (clock(), time_limit.map_or(f64::MAX, f64::from) - *worked);
        let spent = loop {
            search.observe(Solving::STEPS_BETWEEN_CLOCK_READINGS, &mut |_| {});
            let spent = clock() - entered;
            if !search.is_running() || spent >= millis.min(left) {
                break spent;
            }
        };
        *worked += spent;
        let outcome = search.outcome(*worked);
        let is_late = search.is_running() && spent >= left;
        if is_late { Outcome { ending: Ending::OutOfTime, ..outcome } } else { outcome }
    }
}
