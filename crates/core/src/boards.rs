//! Small things that many parts do with a board.

use jiugong_solver::{Board, Direction, Options, Puzzle, Size, Status, solve};

/// For cells that are known to hold each tile once.
pub fn from_cells(size: Size, cells: &[u8]) -> Board {
    // `expect` would put the code that prints the error in the page's first download.
    let Ok(board) = Board::new(size, cells) else { unreachable!() };
    board
}

/// The boards that are one move away, in the order of [`Direction::ALL`].
pub fn neighbours(board: &Board) -> impl Iterator<Item = Board> + use<> {
    let board = *board;
    Direction::ALL.into_iter().filter_map(move |direction| board.after(direction))
}

/// With the tiles of two cells exchanged, whether or not that is a move.
pub fn swapped(board: &Board, first: usize, second: usize) -> Board {
    let mut cells = board.cells().to_vec();
    cells.swap(first, second);
    from_cells(board.size(), &cells)
}

/// A 3×3 board's cells as the digits of a number in base 9. Boards sort by it as they do by their cells.
pub fn as_number(board: &Board) -> u32 {
    board.cells().iter().fold(0, |number, &tile| number * 9 + u32::from(tile))
}

/// The moves that a search finds when it is run to its end.
pub fn solution(puzzle: &Puzzle, options: &Options) -> Option<Vec<Direction>> {
    match solve(puzzle, options).ok()?.status() {
        Status::Solved(moves) => Some(moves.clone()),
        _ => None,
    }
}
