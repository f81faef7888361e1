//! The search to draw for a program's run.
//!
//! The checker finds the simplest conventions that give one count. Many give it, and they end on different
//! paths. A tree that marked another path than the program printed would contradict it, so this looks on
//! for conventions that also give the path, and the counts of the program's other heuristics.

use jiugong_solver::{Direction, GoalTest, Options, Search, Status, Stop};
use serde::{Deserialize, Serialize};

use super::methods;
use super::output::ProgramRun;
use crate::check::program::candidates;
use crate::check::program::tally::{CountedSearch, Tally};
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;

const MILLIS_TO_LOOK: f64 = 3000.0;
const STEPS_AT_ONCE: u64 = 1024;
/// A candidate is given up when it has expanded this many times what the first one did.
const MOST_GROWTH: u64 = 8;

/// What programs call "generated".
const GENERATED: [Tally; 7] = [
    Tally::Generated,
    Tally::GeneratedAndStart,
    Tally::Pushed,
    Tally::PushedButStart,
    Tally::Stored,
    Tally::StoredButStart,
    Tally::Children,
];

/// The most telling part of the output that a search gives too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Evidence {
    Log,
    Count(u64, Tally),
    Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reproduction {
    pub request: Request,
    pub evidence: Evidence,
}

/// Something that the program printed.
enum Clue {
    Path(Vec<Direction>),
    /// `method` has the algorithm and the heuristic of the run that they are of.
    Counts {
        method: Options,
        count: u64,
        tally: Tally,
        generated: Option<u64>,
    },
}

/// A candidate's search, for one clue.
enum Attempt {
    Walking(Box<Search>),
    Counting(Box<CountedSearch>),
}

/// Tries each candidate's conventions against the clues, and keeps those that fit most.
pub struct Matching {
    /// What is tried first.
    first: Reproduction,
    /// Those of the run that is shown come first, and a candidate must fit them all.
    clues: Vec<Clue>,
    needed: usize,
    /// `first`, and then the others.
    candidates: Vec<Options>,
    tried: usize,
    /// How many clues the present candidate has fitted so far, and how many the best one did.
    fitted: usize,
    most_fitted: usize,
    attempt: Option<Attempt>,
    most_expanded: u64,
    deadline: Option<f64>,
    found: Option<Reproduction>,
}

impl Matching {
    /// `None` if there is nothing to reproduce.
    pub fn new(shown: &ProgramRun, program: &[ProgramRun]) -> Option<Self> {
        let found = found_by_checker(shown);
        let by_path = Reproduction { request: shown.request, evidence: Evidence::Path };
        let first = found.or(shown.moves().map(|_| by_path))?;
        let own = first.request.method().options();
        let mut clues = Vec::from_iter(shown.moves().map(|it| Clue::Path(it.to_vec())));
        let mut needed = clues.len();
        if let Evidence::Count(count, tally) = first.evidence {
            clues.push(Clue::Counts { method: own, count, tally, generated: shown.generated });
            needed += 1;
            // The lab's order has the largest search first.
            let others = program
                .iter()
                .rev()
                .filter(|it| !methods::is_same(it.request.method(), shown.request.method()));
            clues.extend(others.filter_map(|it| {
                let method = it.request.method().options();
                Some(Clue::Counts { method, count: it.count()?, tally, generated: it.generated })
            }));
        }
        let mut candidates = Vec::new();
        // A log leaves no choice.
        if first.evidence != Evidence::Log && first.request.check_built_in().is_ok() {
            candidates = [vec![own], candidates::all(&own)].concat();
            candidates[1..].iter_mut().for_each(|it| it.stop = own.stop_in_effect());
        }
        Some(Self {
            first,
            clues,
            needed,
            candidates,
            tried: 0,
            fitted: 0,
            most_fitted: 0,
            attempt: None,
            most_expanded: u64::MAX,
            deadline: None,
            found,
        })
    }

    /// Works for a moment. Gives whether the candidate fits the next clue, once that is known.
    fn try_clue(&mut self, candidate: &Options) -> Option<bool> {
        let puzzle = self.first.request.puzzle();
        match (&self.clues[self.fitted], &mut self.attempt) {
            (Clue::Path(path), Some(Attempt::Walking(search))) => {
                search.advance(STEPS_AT_ONCE);
                let expanded = search.stats().expanded;
                if *search.status() == Status::Running && expanded < self.most_expanded {
                    return None;
                }
                if self.tried == 0 {
                    self.most_expanded = MOST_GROWTH * expanded;
                }
                return Some(matches!(search.status(), Status::Solved(moves) if moves == path));
            }
            (&Clue::Counts { count, tally, generated, .. }, Some(Attempt::Counting(run))) => {
                if !run.advance() {
                    return None;
                }
                return Some(run.totals_at(candidate.stop_in_effect()).is_some_and(|totals| {
                    let is_generated = |it: &Tally| it.of(totals, candidate) == generated;
                    tally.of(totals, candidate) == Some(count)
                        && (generated.is_none() || GENERATED.iter().any(is_generated))
                }));
            }
            (Clue::Path(_), attempt) => {
                *attempt =
                    Search::new(puzzle, candidate).ok().map(|it| Attempt::Walking(it.into()));
            }
            (Clue::Counts { method, count, .. }, attempt) => {
                let mut options = *candidate;
                if self.fitted >= self.needed {
                    (options.algorithm, options.heuristic) = (method.algorithm, method.heuristic);
                }
                // One run counts for every way of stopping.
                (options.stop, options.goal_test) = (Stop::Usual, GoalTest::Expansion);
                *attempt = CountedSearch::new(puzzle, &options, *count)
                    .map(|it| Attempt::Counting(it.into()));
            }
        }
        self.attempt.is_none().then_some(false)
    }

    fn keep_if_best(&mut self, candidate: &Options) {
        let request = self.first.request;
        let method = match self.tried {
            0 => *request.method(),
            _ => candidates::method(candidate, request.method()),
        };
        if self.fitted >= self.needed
            && self.fitted > self.most_fitted
            && let Ok(request) = request.with_method(method)
        {
            self.found = Some(Reproduction { request, ..self.first });
            self.most_fitted = self.fitted;
        }
    }
}

/// A count proves nothing beside a log that no conventions give, or against its own label.
fn found_by_checker(run: &ProgramRun) -> Option<Reproduction> {
    if let Some(log) = &run.log {
        return Some(Reproduction { request: log.conventions?, evidence: Evidence::Log });
    }
    let found = run.counts.as_ref().filter(|it| !it.fits_only_against_label)?.found?;
    // In a table of counts, the first board may be another.
    let request = run.request.with_method(*found.request.method()).ok()?;
    Some(Reproduction { request, evidence: Evidence::Count(run.count()?, found.tally) })
}

impl Study for Matching {
    type Findings = Reproduction;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        let Some(&candidate) = self.candidates.get(self.tried) else { return Ok(true) };
        match self.try_clue(&candidate) {
            Some(true) => {
                (self.fitted, self.attempt) = (self.fitted + 1, None);
                self.keep_if_best(&candidate);
            }
            Some(false) => (self.tried, self.fitted, self.attempt) = (self.tried + 1, 0, None),
            None => {}
        }
        let now = clock();
        let is_late = now > *self.deadline.get_or_insert(now + MILLIS_TO_LOOK);
        Ok(is_late || self.fitted == self.clues.len())
    }

    fn part_done(&self) -> f64 {
        self.tried as f64 / self.candidates.len().max(1) as f64
    }

    fn findings(&self, _is_done: bool) -> Option<Self::Findings> {
        self.found
    }
}
