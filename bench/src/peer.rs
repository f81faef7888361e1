//! The `pathfinding` crate at its best: boards packed into a `u64`, successors without allocation,
//! and Manhattan distance from a table.

use jiugong_core::solver::{Algorithm, Board, Direction};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional, idastar};

pub struct Peer<const CELLS: usize> {
    goal: u64,
    neighbours: [Vec<u32>; CELLS],
    /// By cell and tile.
    distances: [[u8; 16]; CELLS],
}

/// Four bits a cell.
fn pack(board: &Board) -> u64 {
    board.cells().iter().rev().fold(0, |packed, &tile| packed << 4 | u64::from(tile))
}

impl<const CELLS: usize> Peer<CELLS> {
    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        let neighbours = |cell| {
            Direction::ALL
                .into_iter()
                .filter_map(|way| Some(size.neighbour(cell, way)? as u32))
                .collect()
        };
        let distance = |cell, tile| {
            let home = goal.cells().iter().position(|&it| it != 0 && usize::from(it) == tile);
            let (here, home) = (size.place(cell), size.place(home.unwrap_or(cell)));
            (here.0.abs_diff(home.0) + here.1.abs_diff(home.1)) as u8
        };
        Self {
            goal: pack(goal),
            neighbours: std::array::from_fn(neighbours),
            distances: std::array::from_fn(|cell| std::array::from_fn(|tile| distance(cell, tile))),
        }
    }

    fn successors(&self, board: u64) -> impl Iterator<Item = u64> {
        const ONES: u64 = 0x1111_1111_1111_1111;
        let blank = (board.wrapping_sub(ONES) & !board & ONES << 3).trailing_zeros() / 4;
        self.neighbours[blank as usize].iter().map(move |&cell| {
            let tile = board >> (4 * cell) & 15;
            board ^ tile << (4 * cell) ^ tile << (4 * blank)
        })
    }

    fn manhattan(&self, board: u64) -> u32 {
        (0..CELLS)
            .map(|cell| u32::from(self.distances[cell][(board >> (4 * cell) & 15) as usize]))
            .sum()
    }

    /// The length of the path that it finds.
    pub fn solve(&self, start: &Board, algorithm: Algorithm) -> usize {
        let start = pack(start);
        let (plain, is_goal) =
            (|&board: &u64| self.successors(board), |&board: &u64| board == self.goal);
        let costed = |&board: &u64| self.successors(board).map(|next| (next, 1));
        let h = |&board: &u64| self.manhattan(board);
        let path = match algorithm {
            Algorithm::Bfs => bfs(&start, plain, is_goal),
            Algorithm::Bidirectional => bfs_bidirectional(&start, &self.goal, plain, plain),
            Algorithm::IdaStar => idastar(&start, costed, h, is_goal).map(|(path, _)| path),
            _ => astar(&start, costed, h, is_goal).map(|(path, _)| path),
        };
        path.expect("every board here is solvable").len() - 1
    }
}
