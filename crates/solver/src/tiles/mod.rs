//! The sliding puzzle as a [`Problem`], in two forms. Every move costs 1.

mod actions;
mod boards;
mod ranks;

pub(crate) use actions::{Action, Actions};
pub(crate) use boards::Boards;
pub(crate) use ranks::Ranks;

use crate::numbering::Numbering;
use crate::{Board, Direction, Problem, Side};

/// What holds of a sliding puzzle and not of every problem: it has one goal, and each move can be
/// taken back.
pub(crate) trait Tiles:
    Problem<State: Send, Action = Direction> + Clone + Send + 'static
{
    type Numbering: Numbering<Self::State> + Clone + Send;

    fn numbering(&self) -> Self::Numbering;

    /// The state after a legal move.
    fn after(&self, state: &Self::State, direction: Direction) -> Self::State;
}

/// An action always leads towards the goal, so on the goal's side it is the opposite of the blank's move
/// from parent to child. This turns either into the other.
#[inline]
pub(crate) fn turned_for(side: Side, direction: Direction) -> Direction {
    Direction::from_bits(direction as u32 ^ side as u32)
}

/// [`Problem::neighbours`]. Each move can be taken back, so a board's predecessors are its successors.
#[inline]
fn neighbours<P: Tiles>(
    problem: &P,
    state: &P::State,
    side: Side,
    last: Option<Direction>,
) -> impl Iterator<Item = (Direction, P::State, P::Cost)> {
    let onward = problem.successors_not_undoing(state, last.map(|last| turned_for(side, last)));
    onward.map(move |(direction, state, cost)| (turned_for(side, direction), state, cost))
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
