//! What a move of a sliding puzzle costs.

use crate::table::table;
use crate::{Board, Direction};

table! {
    /// What a move costs.
    pub enum MoveCost {
        /// 1, so that a path's cost is its length.
        #[default]
        Unit = "unit",
        /// The number of the tile that moves. A cheapest path may then be longer than a shortest one.
        Tile = "tile",
    }
}

impl MoveCost {
    /// What it costs to move this tile.
    #[inline]
    pub fn of_tile(self, tile: u8) -> u32 {
        match self {
            Self::Unit => 1,
            Self::Tile => tile.into(),
        }
    }

    /// What the move between two neighbouring boards costs.
    pub fn between(self, before: &Board, after: &Board) -> u32 {
        self.of_tile(before.tile(after.blank()))
    }

    /// What the blank's moves cost together, as far as they are legal.
    ///
    /// ```
    /// use jiugong_solver::{Direction::Right, MoveCost};
    ///
    /// assert_eq!(MoveCost::Tile.of_path(&"123456078".parse()?, &[Right, Right]), 7 + 8);
    /// # Ok::<(), jiugong_solver::Error>(())
    /// ```
    pub fn of_path(self, start: &Board, moves: &[Direction]) -> u32 {
        let (mut board, mut cost) = (*start, 0);
        for &direction in moves {
            let Some(next) = board.after(direction) else { break };
            cost += self.between(&board, &next);
            board = next;
        }
        cost
    }
}
