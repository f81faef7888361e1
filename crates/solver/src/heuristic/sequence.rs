//! Nilsson's sequence score, for 3×3 boards.
//!
//! Going clockwise round the edge, a tile scores 2 unless it is followed by what follows it in the
//! goal. A tile in the centre scores 1, unless the goal has it there.

use super::{AddTerm, TermKind};
use crate::Board;

const CLOCKWISE: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];
const CENTRE: usize = 4;

fn follower(board: &Board, tile: u8) -> Option<u8> {
    let place = CLOCKWISE.iter().position(|&cell| board.tile(cell) == tile)?;
    Some(board.tile(CLOCKWISE[(place + 1) % 8]))
}

fn tile_score(board: &Board, goal: &Board, tile: u8) -> u32 {
    if board.tile(CENTRE) == tile {
        u32::from(goal.tile(CENTRE) != tile)
    } else {
        2 * u32::from(follower(board, tile) != follower(goal, tile))
    }
}

/// Three times the score, as one term.
pub(super) fn terms(board: &Board, goal: &Board, add: AddTerm) {
    let (mut tiles, mut count, mut score) = ([0; 8], 0, 0);
    for tile in 1..=8 {
        let points = tile_score(board, goal, tile);
        tiles[count] = tile;
        count += usize::from(points > 0);
        score += points;
    }
    add(TermKind::Sequence, &tiles[..count], 3 * score);
}
