//! The search to draw for a program's run.
//!
//! The checker finds the simplest conventions that give a count. Many give it, and they end on different
//! paths. A tree that marked another path than the program printed would contradict it, so this looks on
//! for conventions that give both.

use jiugong_solver::{Direction, GoalTest, Options, Search, Status, Stop};
use serde::{Deserialize, Serialize};

use super::output::ProgramRun;
use crate::check::program::candidates;
use crate::check::program::tally::{Run, Tally};
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;

const MILLIS_TO_LOOK: f64 = 3000.0;
const STEPS_AT_ONCE: u64 = 1024;
/// A candidate is given up when it has expanded this many times what the first one did.
const MOST_GROWTH: u64 = 8;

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

enum Attempt {
    /// Does it end on the path?
    Walking(Box<Search>),
    /// It does. Does it give the counts?
    Counting(Box<Run>),
}

pub struct Matching {
    /// What is tried first.
    first: Reproduction,
    path: Vec<Direction>,
    generated: Option<u64>,
    /// `first`, and then the others.
    candidates: Vec<Options>,
    tried: usize,
    attempt: Option<Attempt>,
    most_expanded: u64,
    deadline: Option<f64>,
    found: Option<Reproduction>,
}

impl Matching {
    /// `None` if there is nothing to reproduce.
    pub fn new(run: &ProgramRun) -> Option<Self> {
        let found = checkers_find(run);
        let by_path = Reproduction { request: run.request, evidence: Evidence::Path };
        let first = found.or(run.moves().map(|_| by_path))?;
        let mut candidates = Vec::new();
        // A log leaves no choice.
        if first.evidence != Evidence::Log
            && run.moves().is_some()
            && first.request.check_built_in().is_ok()
        {
            let own = first.request.method().options();
            candidates = [vec![own], candidates::all(&own)].concat();
            candidates[1..].iter_mut().for_each(|it| it.stop = own.stop_in_effect());
        }
        Some(Self {
            first,
            path: run.moves().unwrap_or_default().to_vec(),
            generated: run.generated,
            candidates,
            tried: 0,
            attempt: None,
            most_expanded: u64::MAX,
            deadline: None,
            found,
        })
    }

    /// Works on a candidate for a moment. Gives whether it fits, once that is known.
    fn try_candidate(&mut self, options: &Options) -> Option<bool> {
        let puzzle = *self.first.request.puzzle();
        match &mut self.attempt {
            None => {
                let Ok(search) = Search::new(&puzzle, options) else { return Some(false) };
                self.attempt = Some(Attempt::Walking(Box::new(search)));
                None
            }
            Some(Attempt::Walking(search)) => {
                let status = search.advance(STEPS_AT_ONCE).clone();
                let expanded = search.stats().expanded;
                if status == Status::Running && expanded < self.most_expanded {
                    return None;
                }
                if self.tried == 0 {
                    self.most_expanded = MOST_GROWTH * expanded;
                }
                let has_path = matches!(status, Status::Solved(moves) if moves == self.path);
                let (true, 1.., Evidence::Count(count, _)) =
                    (has_path, self.tried, self.first.evidence)
                else {
                    return Some(has_path);
                };
                // One run counts for every way of stopping.
                let mut to_the_end = *options;
                (to_the_end.stop, to_the_end.goal_test) = (Stop::Usual, GoalTest::Expansion);
                let Some(run) = Run::new(&puzzle, &to_the_end, count) else { return Some(false) };
                self.attempt = Some(Attempt::Counting(Box::new(run)));
                None
            }
            Some(Attempt::Counting(run)) => {
                let (true, Evidence::Count(count, tally)) = (run.advance(), self.first.evidence)
                else {
                    return None;
                };
                let end = run.ends.iter().find(|(stop, _)| *stop == options.stop);
                Some(end.is_some_and(|(_, totals)| {
                    let gives =
                        |number| GENERATED.iter().any(|&it| totals.of(it, options) == number);
                    totals.of(tally, options) == Some(count)
                        && (self.generated.is_none() || gives(self.generated))
                }))
            }
        }
    }

    fn with_conventions(&self, options: &Options) -> Option<Reproduction> {
        let request = self.first.request;
        let method = candidates::method(options, request.method());
        Some(Reproduction { request: request.with_method(method).ok()?, ..self.first })
    }
}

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

/// A count proves nothing beside a log that no conventions give, or against its own label.
fn checkers_find(run: &ProgramRun) -> Option<Reproduction> {
    if let Some(log) = &run.log {
        return Some(Reproduction { request: log.conventions?, evidence: Evidence::Log });
    }
    let found = run.counts.as_ref().filter(|it| !it.belies_labels)?.found?;
    // In a table of counts, the first board may be another.
    let request = run.request.with_method(*found.request.method()).ok()?;
    Some(Reproduction { request, evidence: Evidence::Count(run.count()?, found.tally) })
}

impl Study for Matching {
    type Findings = Reproduction;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        let Some(&options) = self.candidates.get(self.tried) else { return Ok(true) };
        match self.try_candidate(&options) {
            Some(true) if self.tried == 0 => self.found = Some(self.first),
            Some(true) => self.found = self.with_conventions(&options),
            fits => {
                if fits == Some(false) {
                    (self.tried, self.attempt) = (self.tried + 1, None);
                }
                let now = clock();
                return Ok(now > *self.deadline.get_or_insert(now + MILLIS_TO_LOOK));
            }
        }
        Ok(true)
    }

    fn part_done(&self) -> f64 {
        self.tried as f64 / self.candidates.len().max(1) as f64
    }

    fn findings(&self, _is_done: bool) -> Option<Self::Findings> {
        self.found
    }
}
