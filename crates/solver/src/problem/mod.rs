//! A puzzle as a search problem: a start, a goal, the actions in each state and their results.
//! Every action costs 1.

mod actions;
mod hashed;
mod ranked;

pub(crate) use actions::{Action, Actions};
pub(crate) use hashed::HashedPuzzle;
pub(crate) use ranked::RankedPuzzle;

use crate::board::Slide;
use crate::{Board, Direction};

/// A board's number within one [`Problem`]. With numbers for boards, what a search knows about them
/// fits in flat arrays.
pub(crate) type State = u32;

pub(crate) trait Problem: Clone + Send + 'static {
    /// Whether every board has its number from the outset, rather than from when it is first met.
    const IS_RANKED: bool;

    fn start(&self) -> State;

    fn goal(&self) -> State;

    #[inline]
    fn is_goal(&self, state: State) -> bool {
        state == self.goal()
    }

    /// The legal moves, in order. If `not_undoing` is a move, the one straight back is left out.
    fn actions(&self, state: State, not_undoing: Option<Direction>) -> Actions;

    /// The state after a legal move.
    fn result(&mut self, state: State, direction: Direction) -> State;

    /// What an action does to the tiles.
    fn slide(&self, state: State, action: Action) -> Slide;

    fn board(&self, state: State) -> Board;

    /// For a number that came from outside the crate.
    fn checked_board(&self, state: State) -> Option<Board>;

    /// How many boards have numbers.
    fn slots(&self) -> usize;

    /// A state's place in an array of [`Problem::slots`] items.
    fn slot(state: State) -> usize;

    /// The bytes held once `more` further boards are numbered. Shared tables are not counted.
    fn bytes(&self, more: usize) -> usize;
}
