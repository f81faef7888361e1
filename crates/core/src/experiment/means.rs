//! Mean costs by the length of a shortest solution.

use serde::{Deserialize, Serialize};

use super::boards::Sample;
use super::metric::Metric;
use crate::names::Named;
use crate::outcome::{Ending, Outcome};
use crate::refusal::Refusal;
use crate::request::Request;

/// Further bad rows are only counted.
const MOST_REFUSALS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Means {
    /// Only their methods and their goal matter.
    pub entrants: Vec<Request>,
    /// By rising depth.
    pub levels: Vec<Level>,
    /// `None` for the user's own boards.
    pub sample: Option<Sample>,
    pub left_out: usize,
    pub refusals: Vec<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub depth: u32,
    pub boards: u32,
    /// For each entrant.
    pub sums: Vec<Sums>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sums {
    /// For each metric, unless some search had no value for it.
    totals: Vec<Option<f64>>,
    /// Some search was stopped for want of time or memory, so the totals are only lower bounds.
    pub is_cut_short: bool,
    /// Some search was ended by a limit of any kind: time, memory or depth.
    pub is_limited: bool,
    /// The searches that ran out of nodes. Their costs are exact, but bought no solution.
    pub failures: u32,
}

impl Sums {
    pub fn is_all_solved(&self) -> bool {
        !self.is_cut_short && self.failures == 0
    }
}

impl Means {
    pub fn boards(&self) -> u32 {
        self.levels.iter().map(|level| level.boards).sum()
    }

    /// Whether any search was stopped for want of time or memory.
    pub fn is_cut_short(&self) -> bool {
        self.levels.iter().flat_map(|level| &level.sums).any(|sums| sums.is_cut_short)
    }

    pub fn is_all_solved(&self) -> bool {
        self.levels.iter().flat_map(|level| &level.sums).all(Sums::is_all_solved)
    }

    /// On how many boards an entrant ran out of nodes.
    pub fn failures(&self, entrant: usize) -> u32 {
        self.levels.iter().map(|level| level.sums[entrant].failures).sum()
    }

    pub(super) fn leave_out(&mut self, refusal: Refusal) {
        self.left_out += 1;
        if self.refusals.len() < MOST_REFUSALS {
            self.refusals.push(refusal);
        }
    }

    pub(super) fn add(&mut self, depth: u32, outcomes: &[Outcome]) {
        let at = self.levels.partition_point(|level| level.depth < depth);
        if self.levels.get(at).is_none_or(|level| level.depth != depth) {
            let zero = Sums { totals: vec![Some(0.0); Metric::VALUES.len()], ..Sums::default() };
            self.levels.insert(at, Level { depth, boards: 0, sums: vec![zero; outcomes.len()] });
        }
        self.levels[at].boards += 1;
        for (sums, outcome) in self.levels[at].sums.iter_mut().zip(outcomes) {
            sums.is_cut_short |= outcome.is_cut_short();
            sums.is_limited |= outcome.is_cut_short() || outcome.ending == Ending::TooDeep;
            sums.failures += u32::from(outcome.has_failed());
            for (total, metric) in sums.totals.iter_mut().zip(Metric::all()) {
                *total = total.zip(metric.of(outcome)).map(|(total, value)| total + value);
            }
        }
    }
}

impl Level {
    pub fn mean(&self, entrant: usize, metric: Metric) -> Option<f64> {
        Some(self.sums[entrant].totals[metric as usize]? / f64::from(self.boards))
    }
}

/// One brief search is below the resolution of a browser's clock, so means have no time.
pub fn metrics() -> impl Iterator<Item = Metric> {
    Metric::all().filter(|metric| ![Metric::Time, Metric::Cost].contains(metric))
}
