//! The usual goals.

use jiugong_solver::{Board, Direction, Size};

use crate::boards::from_cells;

/// The goals that courses use: blank last, blank first and, on 3×3, the ring round the blank.
pub fn common_goals(size: Size) -> Vec<Board> {
    let mut goals = vec![Board::ordered(size)];
    goals.extend(ring(size));
    goals.push(blank_first(size));
    goals
}

/// The goals that toys and games have: blank last, blank first, and the spiral.
pub fn toy_goals(size: Size) -> [Board; 3] {
    [Board::ordered(size), blank_first(size), spiral(size)]
}

/// Clockwise from the top left corner, to the blank in the middle.
fn spiral(size: Size) -> Board {
    use Direction::{Down, Left, Right, Up};
    let (mut cells, mut cell, mut tile) = (vec![0; size.cells()], 0, 1);
    for direction in [Right, Down, Left, Up].into_iter().cycle().take(2 * size.cells()) {
        while let Some(next) = size.neighbour(cell, direction).filter(|&next| cells[next] == 0) {
            (cells[cell], cell, tile) = (tile, next, tile + 1);
        }
    }
    from_cells(size, &cells)
}

pub(super) fn ring(size: Size) -> Option<Board> {
    Board::new(size, &[1, 2, 3, 8, 0, 4, 7, 6, 5]).ok()
}

pub(super) fn blank_first(size: Size) -> Board {
    let cells: Vec<u8> = (0..size.cells() as u8).collect();
    from_cells(size, &cells)
}
