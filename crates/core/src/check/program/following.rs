//! A log's verdict: sound, with the conventions that give it; or faulty, with the cause.

use std::rc::Rc;

use jiugong_solver::{Board, Event, Fate, Options, Puzzle, Search, Status, Stop};
use serde::{Deserialize, Serialize};

use super::log::Log;
use super::mistakes::{self, Cause};
use super::rule::{Fault, Rule};
use super::{candidates, intended};
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// What the program is meant to be.
    pub request: Request,
    pub entries: usize,
    pub repeats: usize,
    pub ends_at_goal: bool,
    pub fault: Option<Fault>,
    pub cause: Option<Cause>,
    /// A search that gives the same log.
    pub conventions: Option<Request>,
    /// To give it, that search must also list the nodes that it takes and does not expand.
    pub lists_skipped: bool,
    /// DFS never goes deeper, although no limit was named.
    pub limit_shown: Option<u32>,
}

impl Diagnosis {
    /// The log's first board, if that is not the start.
    pub fn other_start(&self) -> Option<Board> {
        self.fault.filter(|fault| fault.step == 1).map(|fault| fault.taken.board)
    }

    /// The algorithm promises a shortest path, and the program's conventions break that promise.
    pub fn may_miss_the_shortest(&self) -> bool {
        let is_optimal = |request: &Request| request.method().options().is_optimal();
        self.fault.is_none()
            && is_optimal(&self.request)
            && self.conventions.is_some_and(|it| !is_optimal(&it))
    }
}

pub struct Following {
    request: Request,
    text: Rc<str>,
    work: Option<Work>,
}

struct Work {
    log: Log,
    diagnosis: Diagnosis,
    /// Still to be tried, the next one last.
    mistakes: Vec<(Cause, Rule)>,
    candidates: Vec<Options>,
    all_candidates: usize,
    /// The conventions found so far can miss the shortest path, which the algorithm should find.
    breaks_promise: bool,
}

impl Following {
    pub fn new(request: Request, text: Rc<str>) -> Self {
        Self { request: intended(&request), text, work: None }
    }
}

impl Study for Following {
    type Findings = Box<Diagnosis>;

    fn step(&mut self, _clock: Clock) -> Result<bool, Refusal> {
        let Some(work) = &mut self.work else {
            self.work = Some(Work::new(self.request, &self.text)?);
            return Ok(false);
        };
        if let Some((cause, rule)) = work.mistakes.pop() {
            work.try_mistake(cause, &rule);
        } else if let Some(options) = work.candidates.pop() {
            work.try_conventions(options);
        }
        Ok(work.mistakes.is_empty() && work.candidates.is_empty())
    }

    fn part_done(&self) -> f64 {
        self.work
            .as_ref()
            .map_or(0.0, |it| 1.0 - it.candidates.len() as f64 / it.all_candidates.max(1) as f64)
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        self.work.as_ref().filter(|_| is_done).map(|work| Box::new(work.diagnosis.clone()))
    }
}

impl Work {
    fn new(request: Request, text: &str) -> Result<Self, Refusal> {
        let (puzzle, options) = (request.puzzle(), request.method().options());
        let (log, rule) = (Log::read(text, puzzle)?, Rule::new(puzzle, &options));
        let verdict = rule.judge(&log);
        let diagnosis = Diagnosis {
            request,
            entries: log.len(),
            repeats: log.repeats(),
            ends_at_goal: log.get(log.len().saturating_sub(1)) == Some(*puzzle.goal()),
            fault: verdict.clone().err().map(|fault| *fault),
            cause: None,
            conventions: None,
            lists_skipped: false,
            limit_shown: verdict.clone().ok().flatten(),
        };
        let mut work = Self {
            log,
            diagnosis,
            mistakes: Vec::new(),
            candidates: Vec::new(),
            all_candidates: 0,
            breaks_promise: false,
        };
        match verdict {
            Err(_) => work.mistakes = mistakes::all(&rule, puzzle).into_iter().rev().collect(),
            // The nodes at a limit may be printed or not.
            Ok(Some(deepest)) => work.look_among(&[deepest + 1, deepest].map(|limit| {
                let mut options = options;
                options.depth_limit = Some(limit);
                options
            })),
            Ok(None) => work.look_among(&[options]),
        }
        Ok(work)
    }

    fn look_among(&mut self, bases: &[Options]) {
        if self.diagnosis.request.puzzle().is_solvable() {
            self.candidates = bases.iter().flat_map(candidates::all).rev().collect();
            self.all_candidates = self.candidates.len();
        }
    }

    /// Some mistakes make another search that can be run, and then watched.
    fn try_mistake(&mut self, cause: Cause, rule: &Rule) {
        if rule.judge(&self.log).is_err() {
            return;
        }
        self.diagnosis.cause = Some(cause);
        self.mistakes.clear();
        self.look_among(mistakes::as_options(cause, &rule.options).as_slice());
    }

    fn try_conventions(&mut self, options: Options) {
        let request = self.diagnosis.request;
        // One that keeps the promise of a shortest path is as good an account, and a kinder one. After
        // that, the best is one whose expansions alone are the log.
        let breaks_promise = request.method().options().is_optimal() && !options.is_optimal();
        let known = &mut self.diagnosis;
        let flaws = known.conventions.map(|_| (self.breaks_promise, known.lists_skipped));
        if flaws.is_some_and(|flaws| flaws <= (breaks_promise, false)) {
            return;
        }
        let Some((options, lists_skipped)) = reproduce(&self.log, request.puzzle(), options) else {
            return;
        };
        if flaws.is_none_or(|flaws| (breaks_promise, lists_skipped) < flaws) {
            known.conventions =
                request.with_method(candidates::method(&options, request.method())).ok();
            (self.breaks_promise, known.lists_skipped) = (breaks_promise, lists_skipped);
        }
        if !lists_skipped && !known.may_miss_the_shortest() {
            self.candidates.clear();
        }
    }
}

/// The options, if they give the log, and whether the nodes that are not expanded must be listed too.
fn reproduce(log: &Log, puzzle: &Puzzle, mut options: Options) -> Option<(Options, bool)> {
    let mut search = Search::new(puzzle, &options).ok()?;
    let ends_at_goal = log.get(log.len() - 1).as_ref() == Some(puzzle.goal());
    let len = log.len() - usize::from(ends_at_goal);
    // For each way of listing, the entries that agree. IDS may begin with a limit of 0.
    let has_start_twice = log.get(1).as_ref() == Some(puzzle.start());
    let mut agreed = [Some(0), Some(0), has_start_twice.then_some(1)];
    let mut has_produced_goal = false;
    while *search.status() == Status::Running && agreed.iter().flatten().all(|&count| count < len) {
        agreed.iter().flatten().next()?;
        search.observe(1, &mut |event| {
            let (board, ways) = match event {
                Event::Expanded { board, .. } => (board, 0..3),
                Event::Skipped { board, .. }
                | Event::Generated { board, fate: Fate::CutOff, .. } => (board, 1..3),
                Event::Generated { board, .. } => {
                    return has_produced_goal |= board == *puzzle.goal();
                }
                _ => return,
            };
            for count in &mut agreed[ways] {
                *count = count.and_then(|at| {
                    if at == len {
                        Some(at)
                    } else {
                        (log.get(at) == Some(board)).then_some(at + 1)
                    }
                });
            }
        });
    }
    let way = agreed.iter().position(|&count| count == Some(len))?;
    if ends_at_goal && !matches!(search.advance(1), Status::Solved(_)) {
        options.stop =
            (has_produced_goal && options.algorithm.uses_stop()).then_some(Stop::Generation)?;
    }
    Some((options, way > 0))
}
