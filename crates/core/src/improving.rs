//! What `auto` does beside its proof. The search raises a lower bound, a [`Shortener`] lowers the
//! length of a solution, and where the two meet, that solution is a shortest one.
//!
//! They take turns by counts and not by the clock, so a finished answer is the same on any machine.

use jiugong_solver::{Puzzle, Search, Shortener};

use crate::outcome::{Ending, Outcome, Path};

/// The shortener's nodes before the first answer: a few milliseconds' worth.
const FIRST_CREDIT: i64 = 20_000;
/// A proof is worth most of the time once the bounds are this close.
const NEAR_GAP: usize = 6;
/// The same for up to 16 cells, where pattern tables raise the bound much faster.
const NEAR_GAP_WITH_TABLES: usize = 12;
/// After this many nodes the shortener seldom gains.
pub const MOST_USEFUL_NODES: u64 = 100_000_000;

pub struct Improving {
    puzzle: Puzzle,
    shortener: Option<Shortener>,
    /// The nodes that the shortener may expand before the search goes on.
    credit: i64,
    /// The search's expansions at its last turn, or 0 during its head start.
    searched: u64,
    /// The shortener's nodes for so many of the search's. `None` until the bounds are first compared.
    ratio: Option<(i64, i64)>,
    /// The solution is as short as the lower bound.
    bounds_have_met: bool,
}

impl Improving {
    /// The puzzle must be solvable.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            shortener: None,
            credit: FIRST_CREDIT,
            searched: 0,
            ratio: None,
            bounds_have_met: false,
        }
    }

    /// The search's expansions before any turns are taken.
    /// Most 15-puzzles need no more. Beyond 6×6 even a first solution outlasts a frame, so
    /// that waits until the page has given the job to its worker.
    fn head_start(&self) -> u64 {
        match self.puzzle.size().cells() {
            ..=16 => 2_000_000,
            17..=36 => 30_000,
            _ => 1_000_000,
        }
    }

    pub fn bounds_have_met(&self) -> bool {
        self.bounds_have_met
    }

    /// Call before each step of the search. Returns whether it took that turn for itself.
    pub fn take_turn(&mut self, search: &Search) -> bool {
        let searched = search.stats().expanded;
        if searched < self.head_start() {
            return false;
        }
        let (own, theirs) = self.ratio.unwrap_or((0, 1));
        self.credit += (searched - self.searched) as i64 * own / theirs;
        self.searched = searched;
        if self.credit <= 0 && self.ratio.is_some() {
            return false;
        }
        self.shorten();
        if let Some(shortener) = &self.shortener
            && self.credit <= 0
        {
            let gap = shortener.moves().len() - search.lower_bound() as usize;
            self.bounds_have_met = gap == 0;
            let may_gain = shortener.stats().expanded < MOST_USEFUL_NODES;
            self.ratio = Some(match self.puzzle.size().cells() {
                ..=16 if may_gain && gap > NEAR_GAP_WITH_TABLES => (1, 1),
                ..=16 => (1, 8),
                _ if may_gain && gap > NEAR_GAP => (16, 1),
                _ => (1, 4),
            });
        }
        true
    }

    fn shorten(&mut self) {
        let Some(shortener) = &mut self.shortener else {
            self.shortener = Shortener::new(&self.puzzle);
            return;
        };
        if self.credit > 0 {
            let before = shortener.stats().expanded;
            shortener.advance();
            self.credit -= (shortener.stats().expanded - before).max(16) as i64;
        }
    }

    /// Adds its work to the search's outcome, and its moves if they are proven or `are_wanted`.
    pub fn amend(&mut self, outcome: &mut Outcome, are_wanted: bool) {
        let are_wanted = outcome.path.is_none() && (are_wanted || self.bounds_have_met);
        while are_wanted && self.ratio.is_none() && self.credit > 0 {
            self.shorten();
        }
        let Some(shortener) = &self.shortener else { return };
        if are_wanted {
            outcome.path = Some(Path(shortener.moves().to_vec()));
        }
        if self.bounds_have_met {
            outcome.ending = Ending::Solved;
            outcome.optimal = true;
        }
        // During the head start, whether there was a first answer depends on the clock.
        if self.searched > 0 {
            let own = shortener.stats();
            outcome.counts.expanded += own.expanded;
            outcome.counts.generated += own.generated;
            outcome.counts.peak_bytes += own.peak_bytes as u64;
        }
    }
}
