//! Mean costs by the length of a shortest solution.

use serde::{Deserialize, Serialize};

use super::boards::Sample;
use super::metric::Metric;
use crate::names::Named;
use crate::number::sort_by_key;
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
    fn of(outcome: &Outcome) -> Self {
        // Whole multiples of one small power of two add up to the same in any order.
        const STEPS_IN_ONE: f64 = (1 << 28) as f64;
        let total = |metric: Metric| match metric {
            Metric::Time => None,
            _ => metric.of(outcome).map(|it| (it * STEPS_IN_ONE).round() / STEPS_IN_ONE),
        };
        Self {
            totals: Metric::all().map(total).collect(),
            is_cut_short: outcome.is_cut_short(),
            is_limited: outcome.is_cut_short() || outcome.ending == Ending::TooDeep,
            failures: outcome.has_failed().into(),
        }
    }

    fn add(&mut self, other: Self) {
        self.is_cut_short |= other.is_cut_short;
        self.is_limited |= other.is_limited;
        self.failures += other.failures;
        for (total, more) in self.totals.iter_mut().zip(other.totals) {
            *total = total.zip(more).map(|(total, more)| total + more);
        }
    }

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
        self.add_level(Level { depth, boards: 1, sums: outcomes.iter().map(Sums::of).collect() });
    }

    fn add_level(&mut self, other: Level) {
        let at = self.levels.partition_point(|level| level.depth < other.depth);
        let Some(level) = self.levels.get_mut(at).filter(|it| it.depth == other.depth) else {
            return self.levels.insert(at, other);
        };
        level.boards += other.boards;
        level.sums.iter_mut().zip(other.sums).for_each(|(sums, other)| sums.add(other));
    }

    /// With those of another share of the same boards.
    pub(crate) fn joined(mut self, other: Self) -> Self {
        other.levels.into_iter().for_each(|level| self.add_level(level));
        self.left_out += other.left_out;
        self.refusals.extend(other.refusals);
        sort_by_key(
            &mut self.refusals,
            |it| if let Refusal::AtLine(line, _) = it { *line } else { 0 },
        );
        self.refusals.truncate(MOST_REFUSALS);
        self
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
