//! One guess at what a program is: sound, or with one mistake. Its candidates are that search under each of the
//! conventions. This file keeps what they have given so far, and chooses which to try next.

use std::collections::HashSet;

use jiugong_solver::{Options, Stop};

use super::candidates;
use super::mistakes::Cause;
use super::tally::Tally;
use super::test_boards::Way;

/// For so many steps, of 64 expansions each, candidates are tried in order of simplicity. After that the
/// likeliest go first, and the rest may be left out.
const PATIENCE: u32 = 60_000;

/// What a candidate misses the program's count by, if none of its tallies is near that.
pub(super) const FAR: u64 = u64::MAX;

#[derive(Default)]
pub(super) struct Hypothesis {
    pub mistake: Option<Cause>,
    /// Each with its place in `families`. The first `tried` of them have had their turn.
    candidates: Vec<(Options, usize)>,
    families: Vec<Family>,
    tried: usize,
    pub steps: u32,
    /// Some candidate ran out of memory before it had passed the count, and so is not ruled out.
    pub has_unfinished: bool,
    /// The ways of searching and counting that give all the program's counts.
    pub fits: Vec<Way>,
    /// The summed [`weight`] of those, and of all the ways that have been tried.
    fitting_weight: f64,
    tried_weight: f64,
    /// The numbers near the program's first count that some candidate gives.
    pub nearby_counts: HashSet<u64>,
}

/// Conventions that differ only in the order of moves. Their counts lie close together.
#[derive(Clone, Copy)]
struct Family {
    tried: u64,
    /// The least by which any of them has missed the program's first count.
    least_miss: u64,
}

impl Hypothesis {
    pub fn new(mistake: Option<Cause>, own: &Options) -> Self {
        let mut kinds = Vec::new();
        let with_family = |it: Options| {
            let kind = (it.algorithm, it.bound, it.prefer, it.ties, it.duplicates);
            let family = kinds.iter().position(|&other| other == kind).unwrap_or(kinds.len());
            if family == kinds.len() {
                kinds.push(kind);
            }
            (it, family)
        };
        let candidates = candidates::all(own).into_iter().map(with_family).collect();
        let families = vec![Family { tried: 0, least_miss: FAR }; kinds.len()];
        Self { mistake, candidates, families, ..Self::default() }
    }

    pub fn candidate(&self) -> &Options {
        &self.candidates[self.tried].0
    }

    pub fn is_out_of_patience(&self) -> bool {
        self.steps > PATIENCE
    }

    /// Every family has had a try, and the likeliest have had three times [`PATIENCE`] more.
    pub fn has_tried_the_likeliest(&self) -> bool {
        self.steps > 4 * PATIENCE && self.families.iter().all(|it| it.tried > 0)
    }

    /// Each family that has candidates left has had a try, and came nowhere near.
    pub fn are_the_rest_far(&self) -> bool {
        let is_far = |family: Family| family.tried > 0 && family.least_miss == FAR;
        self.candidates[self.tried..].iter().all(|&(_, family)| is_far(self.families[family]))
    }

    pub fn is_all_tried(&self) -> bool {
        self.tried == self.candidates.len()
    }

    pub fn part_tried(&self) -> f64 {
        self.tried as f64 / self.candidates.len() as f64
    }

    /// Notes which of the present candidate's ways fit, and the weight of all its ways.
    pub fn add_fits(&mut self, fits: Vec<Way>, tried_weight: f64) {
        self.tried_weight += tried_weight;
        self.fitting_weight += fits.iter().map(weight).sum::<f64>();
        self.fits.extend(fits);
    }

    /// Ends the present candidate's turn. Its nearest tally was `miss` away from the first count.
    pub fn end_turn(&mut self, miss: u64) {
        let family = &mut self.families[self.candidates[self.tried].1];
        family.least_miss = miss.min(family.least_miss);
        family.tried += 1;
        self.tried += 1;
    }

    /// Makes the next candidate one of a family that is yet untried, or else one that has come near in few tries.
    pub fn move_likeliest_to_front(&mut self) {
        let untried = &mut self.candidates[self.tried..];
        let remoteness = |at: &usize| {
            let Family { tried, least_miss } = self.families[untried[*at].1];
            least_miss.saturating_add(1).saturating_mul(tried)
        };
        if let Some(likeliest) = (0..untried.len()).min_by_key(remoteness) {
            untried[..=likeliest].rotate_right(1);
        }
    }

    /// The share of the ways tried that give the program's counts, each weighed by how common it is.
    pub fn likelihood(&self) -> f64 {
        if self.fits.is_empty() { 0.0 } else { self.fitting_weight / self.tried_weight }
    }
}

/// How common a way of stopping and counting is.
fn weight((options, tally): &Way) -> f64 {
    use Tally::{Calls, Expanded, ExpandedAndGoal, Generated, Pushed, Stored};
    let is_plain =
        matches!(tally, Expanded | ExpandedAndGoal | Generated | Pushed | Stored | Calls);
    let of_tally = if is_plain { 1.0 } else { 0.1 };
    let of_stop = if options.stop == Stop::Usual { 1.0 } else { 0.1 };
    of_tally * of_stop
}
