use crate::{Board, Size};

/// A start and a goal of the same size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) start: Board,
    pub(crate) goal: Board,
}

impl Puzzle {
    /// The puzzle of putting `start` in order, with the blank last.
    pub fn ordering(start: Board) -> Self {
        Self { start, goal: Board::ordered(start.size()) }
    }

    /// The board that the moves start from.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board that they must reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The size of both boards.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// Whether any moves lead from start to goal. This takes no search.
    pub fn is_solvable(&self) -> bool {
        parity(&self.start) == parity(&self.goal)
    }
}

/// What no move can change. A sideways move keeps the tiles' order. A vertical one carries a tile
/// past `cols - 1` others, which flips the parity of the inversions only if the width is even; the
/// blank's row flips with it.
pub(crate) fn parity(board: &Board) -> usize {
    let size = board.size();
    let blank_row = if size.cols().is_multiple_of(2) { size.place(board.blank()).0 } else { 0 };
    (board.inversions() + blank_row) % 2
}
