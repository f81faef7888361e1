//! Nilsson's sequence score, for 3×3 boards.
//!
//! Going clockwise round the edge, a tile scores 2 unless it is followed by what follows it in the
//! goal. A tile in the centre scores 1, unless the goal has it there.

use crate::Board;

const CLOCKWISE: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];
const CENTRE: usize = 4;

fn follower(board: &Board, tile: u8) -> Option<u8> {
    let place = CLOCKWISE.iter().position(|&cell| board.tile(cell) == tile)?;
    Some(board.tile(CLOCKWISE[(place + 1) % 8]))
}

pub(super) fn tile_score(board: &Board, goal: &Board, tile: u8) -> u32 {
    if board.tile(CENTRE) == tile {
        u32::from(goal.tile(CENTRE) != tile)
    } else {
        2 * u32::from(follower(board, tile) != follower(goal, tile))
    }
}

pub(super) fn score(board: &Board, goal: &Board) -> u32 {
    (1..=8).map(|tile| tile_score(board, goal, tile)).sum()
}
