//! The graph that the searches walk. Each board is a small number, so that what a search knows
//! about boards fits in flat arrays.

mod exits;
mod general;
mod moves;
mod ranked;

pub(crate) use exits::Exits;
pub(crate) use general::General;
pub(crate) use moves::{Came, Move, Moves};
pub(crate) use ranked::{Ranked, Window};

use crate::{Board, Direction, MoveOrder};

/// A board's number within one [`Space`].
pub(crate) type State = u32;

pub(crate) trait Space: Clone + Send + 'static {
    /// Whether boards are numbered as they are met, rather than all from the outset.
    const GROWS: bool;

    /// What can be worked out beforehand about one move from one cell.
    type Recipe: Copy + Send + Sync;

    fn moves(&self, order: MoveOrder) -> Moves<Self::Recipe>;

    /// How many boards have numbers.
    fn states(&self) -> usize;

    /// A state's place in an array of [`Space::states`] items.
    fn slot(state: State) -> usize;

    /// Numbers a board, which must be able to reach the goal that the space was made for.
    fn state(&mut self, board: &Board) -> State;

    fn board(&self, state: State) -> Board;

    /// For a number that came from outside the crate.
    fn checked_board(&self, state: State) -> Option<Board>;

    /// The blank's cell.
    fn blank(&self, state: State) -> usize;

    /// The tile that a legal move would slide.
    fn tile_moved(&self, state: State, step: &Move<Self::Recipe>) -> u8;

    /// The state after a legal move.
    fn successor(&mut self, state: State, step: &Move<Self::Recipe>) -> State;

    /// The state from which a move in `direction` led here.
    fn predecessor(&mut self, state: State, direction: Direction) -> State;

    /// The bytes held once `more` further boards are numbered. Shared tables are not counted.
    fn bytes(&self, more: usize) -> usize;
}
