//! Moves that leave one edge of the board and come back at another, as careless indexing makes them.

use jiugong_solver::Board;

use crate::boards::swapped;
use crate::read::printed::Printed;
use crate::read::printed::boards::{Boards, move_between};

/// From the end of a row to the start of the next, and back: `blank ± 1` with no test of the column.
pub const ALONG_THE_LIST: [(usize, usize); 2] = [(5, 6), (3, 2)];
/// From the top row to the bottom: an index of -1 in Python.
pub const OVER_THE_TOP: (usize, usize) = (2, 8);
/// How far apart in the list the two cells of any such move are.
const STRIDES: [usize; 4] = [1, 2, 6, 8];

/// Whether the output draws a path between the two boards, with such a move in it.
pub fn is_drawn(output: &str, start: &Board, goal: &Board) -> bool {
    let found = Boards::all_in(Printed::new(output).text(), start);
    let mut boards: Vec<Board> = found.iter().collect();
    boards.dedup();
    let is_wrap = |from: &Board, to: &Board| {
        move_between(from, to).is_none()
            && swapped(from, from.blank(), to.blank()) == *to
            && STRIDES.contains(&from.blank().abs_diff(to.blank()))
    };
    let mut chains = boards.chunk_by(|a, b| move_between(a, b).is_some() || is_wrap(a, b));
    chains.any(|chain| {
        chain.contains(start)
            && chain.contains(goal)
            && chain.windows(2).any(|it| is_wrap(&it[0], &it[1]))
    })
}
