//! All the states that a 2×2 board can reach. Each has two neighbours, so they form a ring.

use jiugong_core::solver::{Board, Direction};

use super::{CELL, Drawing, board_shapes};

const RADIUS: usize = 88;
const SIDE: usize = 216;
/// A ring has twelve states. This is how far across each hour of a clock stands, on that circle.
const ACROSS: [usize; 12] = [108, 152, 184, 196, 184, 152, 108, 64, 32, 20, 32, 64];

/// In order, from `first`.
pub fn states(first: &Board) -> Vec<Board> {
    let mut ring = vec![*first];
    loop {
        let mut neighbours =
            Direction::ALL.into_iter().filter_map(|it| ring[ring.len() - 1].after(it));
        match neighbours.find(|it| !ring.contains(it)) {
            Some(next) => ring.push(next),
            None => return ring,
        }
    }
}

/// Marks `current` and `goal`, where they are on it.
pub fn ring(states: &[Board], current: &Board, goal: &Board) -> Drawing {
    let middle = SIDE / 2;
    let mut shapes = format!(r#"<circle class="edge" cx="{middle}" cy="{middle}" r="{RADIUS}"/>"#);
    for (at, board) in states.iter().enumerate() {
        // An hour is as far down as the one three hours before it is across.
        let [x, y] = [at, at + 9].map(|hour| ACROSS[hour % ACROSS.len()] - CELL);
        let class = match board {
            _ if board == current => "current",
            _ if board == goal => "on-path",
            _ => "",
        };
        let board = board_shapes(board, None);
        shapes += &format!(r#"<g class="{class}" transform="translate({x} {y})">{board}</g>"#);
    }
    Drawing { width: SIDE, height: SIDE, shapes }
}
