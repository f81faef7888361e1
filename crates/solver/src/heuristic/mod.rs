//! Estimates of the moves that remain. `table.rs` defines each heuristic, an [`Estimator`] computes
//! one for a goal, and the searches see only the traits here.

mod conflicts;
mod costs;
mod estimator;
mod fractional;
pub(crate) mod pattern;
mod sequence;
mod table;
mod terms;

pub use costs::CostEstimator;
pub use estimator::Estimator;
pub(crate) use fractional::{Fractional, OwnFunction};
pub use table::Heuristic;
use terms::AddTerm;
pub use terms::{Term, TermKind};

use std::borrow::Borrow;

use crate::board::Slide;
use crate::{Board, Cost};

/// What a search may assume of `h`. It may never assume that only the goal has `h` = 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Quality {
    /// Nothing: it may exceed the true distance.
    Inadmissible,
    /// It never exceeds the true distance.
    Admissible,
    /// It is admissible, and one move changes it by at most what that move costs.
    Consistent,
}

impl Quality {
    pub(crate) fn is_admissible(self) -> bool {
        self >= Self::Admissible
    }
}

/// The function `h`.
pub(crate) trait HeuristicFunction: Clone + Send + 'static {
    type Value: Cost;

    fn quality(&self) -> Quality;

    fn of(&self, board: &Board) -> Self::Value;

    /// The estimate after a slide, given the estimate and the board before it. It must equal what
    /// [`HeuristicFunction::of`] gives, but can often be had from the one tile that moved.
    fn after<B: Borrow<Board>>(
        &self,
        _h: Self::Value,
        slide: Slide,
        before: impl FnOnce() -> B,
    ) -> Self::Value {
        self.of(&before().borrow().after_slide(slide))
    }

    /// The estimator, if `h` is a sum over the tiles and no more.
    #[inline]
    fn as_sum(&self) -> Option<&Estimator> {
        None
    }

    /// The bytes of any large tables.
    fn bytes(&self) -> usize {
        0
    }
}

/// `h` = 0, which costs a search nothing.
#[derive(Clone)]
pub(crate) struct NoHeuristic;

impl HeuristicFunction for NoHeuristic {
    type Value = u32;

    fn quality(&self) -> Quality {
        Quality::Consistent
    }

    fn of(&self, _board: &Board) -> u32 {
        0
    }

    #[inline]
    fn after<B: Borrow<Board>>(&self, _h: u32, _slide: Slide, _before: impl FnOnce() -> B) -> u32 {
        0
    }
}

/// A whole `h` that follows one board as moves are made on it and taken back, and so may keep notes on
/// that board. A [`HeuristicFunction`] is one that keeps none.
pub(crate) trait IncrementalHeuristic: Clone + Send + 'static {
    /// What a move changes in the notes.
    type Change: Copy + Default + Send;

    fn of(&self, board: &Board) -> u32;

    /// The estimate after a slide, given the estimate `h` and the board before it. If that is more
    /// than `enough`, the move will not be made and the change may be unfinished.
    fn look_ahead(&self, h: u32, slide: Slide, board: &Board, enough: u32) -> (u32, Self::Change);

    /// Makes a change, and leaves in its place the one that takes it back.
    fn exchange(&mut self, change: &mut Self::Change);

    /// The bytes of any large tables.
    fn bytes(&self) -> usize;
}

impl<H: HeuristicFunction<Value = u32>> IncrementalHeuristic for H {
    type Change = ();

    fn of(&self, board: &Board) -> u32 {
        HeuristicFunction::of(self, board)
    }

    #[inline]
    fn look_ahead(&self, h: u32, slide: Slide, board: &Board, _enough: u32) -> (u32, ()) {
        (self.after(h, slide, || board), ())
    }

    fn exchange(&mut self, _change: &mut ()) {}

    fn bytes(&self) -> usize {
        HeuristicFunction::bytes(self)
    }
}
