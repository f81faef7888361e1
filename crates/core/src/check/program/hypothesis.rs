//! The sound program or one with a mistake, under each convention: what has been tried, and what is next.

use std::collections::HashSet;

use jiugong_solver::Options;

use super::candidates;
use super::mistakes::Cause;
use super::test_boards::Way;

/// A hypothesis gets so many steps, of 64 expansions each, in the order of simplicity.
const PATIENCE: u32 = 60_000;

/// The miss of a candidate that has no tally near the count.
pub(super) const FAR: u64 = u64::MAX;

#[derive(Default)]
pub(super) struct Hypothesis {
    pub mistake: Option<Cause>,
    /// Each with its family. Those that have been tried come first.
    candidates: Vec<(Options, usize)>,
    families: Vec<Family>,
    tried: usize,
    steps: u32,
    pub fits: Vec<Way>,
    pub tried_weight: f64,
    pub fitting_weight: f64,
    /// The numbers near the first count that some candidate gives.
    pub reached: HashSet<u64>,
}

/// Conventions that differ only in the order of moves. Their counts lie close together.
#[derive(Clone, Copy, Default)]
struct Family {
    tried: u64,
    /// By how little any of them has missed the first count.
    least_miss: u64,
}

impl Hypothesis {
    pub fn new(mistake: Option<Cause>, own: &Options) -> Self {
        let mut kinds = Vec::new();
        let with_family = |it: Options| {
            let kind = (it.algorithm, it.bound, it.prefer, it.ties, it.duplicates);
            let family = kinds.iter().position(|&other| other == kind).unwrap_or(kinds.len());
            kinds.extend((family == kinds.len()).then_some(kind));
            (it, family)
        };
        let candidates = candidates::all(own).into_iter().map(with_family).collect();
        Self {
            mistake,
            candidates,
            families: vec![Family::default(); kinds.len()],
            ..Self::default()
        }
    }

    pub fn candidate(&self) -> &Options {
        &self.candidates[self.tried].0
    }

    pub fn count_step(&mut self) {
        self.steps = self.steps.saturating_add(1);
    }

    pub fn is_out_of_patience(&self) -> bool {
        self.steps > PATIENCE
    }

    /// Every family has had a try, and the likeliest ones have had as much again several times over.
    pub fn has_tried_the_likeliest(&self) -> bool {
        self.steps > 4 * PATIENCE && self.families.iter().all(|it| it.tried > 0)
    }

    /// Each family that has candidates left has had a try, and came nowhere near.
    pub fn is_rest_remote(&self) -> bool {
        let is_remote = |family: Family| family.tried > 0 && family.least_miss == FAR;
        self.candidates[self.tried..].iter().all(|&(_, family)| is_remote(self.families[family]))
    }

    pub fn is_all_tried(&self) -> bool {
        self.tried == self.candidates.len()
    }

    pub fn part_tried(&self) -> f64 {
        self.tried as f64 / self.candidates.len() as f64
    }

    /// Ends the present candidate's turn. Its nearest tally was `miss` away from the first count.
    pub fn pass_on(&mut self, miss: u64) {
        let family = &mut self.families[self.candidates[self.tried].1];
        family.least_miss = if family.tried == 0 { miss } else { miss.min(family.least_miss) };
        family.tried += 1;
        self.tried += 1;
    }

    /// Makes the next candidate one of a family that is yet untried, or else one that has come near in few tries.
    pub fn turn_to_likeliest(&mut self) {
        let untried = &mut self.candidates[self.tried..];
        let remoteness = |at: &usize| {
            let Family { tried, least_miss } = self.families[untried[*at].1];
            least_miss.saturating_add(1).saturating_mul(tried)
        };
        if let Some(likeliest) = (0..untried.len()).min_by_key(remoteness) {
            untried[..=likeliest].rotate_right(1);
        }
    }

    pub fn likelihood(&self) -> f64 {
        if self.fits.is_empty() { 0.0 } else { self.fitting_weight / self.tried_weight }
    }
}
