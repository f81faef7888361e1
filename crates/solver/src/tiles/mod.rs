//! The sliding puzzle as a [`Problem`], in two forms. Only boards can have moves that differ in cost.

mod actions;
mod boards;
mod ranks;

pub(crate) use actions::{Action, Actions};
pub(crate) use boards::{Boards, UnitCost};
pub(crate) use ranks::Ranks;

use crate::numbering::Numbering;
use crate::{Board, Direction, Problem};

/// What holds of a sliding puzzle and not of every problem: it has one goal, and each move can be
/// taken back. So a search from the goal makes the same moves as one from the start.
pub(crate) trait Tiles:
    Problem<State: Send, Action = Direction> + Clone + Send + 'static
{
    type Numbering: Numbering<Self::State> + Clone + Send;

    fn numbering(&self) -> Self::Numbering;

    /// The state after a legal move.
    fn after(&self, state: &Self::State, direction: Direction) -> Self::State;
}

/// The board that a state of a sliding puzzle stands for.
pub(crate) trait ToBoard<S>: Clone + Send + 'static {
    fn board(&self, state: &S) -> Board;
}

impl ToBoard<u32> for crate::ranking::Ranking {
    fn board(&self, rank: &u32) -> Board {
        Self::board(self, *rank)
    }
}

/// For states that are boards.
#[derive(Clone)]
pub(crate) struct SameBoard;

impl ToBoard<Board> for SameBoard {
    #[inline]
    fn board(&self, board: &Board) -> Board {
        *board
    }
}
