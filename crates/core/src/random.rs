//! Seeded random boards. The generator is fixed here, so that a seed keeps its meaning.

use jiugong_solver::{Board, DistanceTable, Puzzle};

use crate::boards::neighbours;
use crate::names::named;

/// SplitMix64.
#[derive(Clone, Debug)]
pub struct Random(u64);

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Difficulty {
        Easy = "easy",
        Medium = "medium",
        Hardest = "hardest",
    }
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// From 0 to `bound - 1`. The bias is below `bound` in 2⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ bits >> 31) % bound as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Uniform over the boards that can reach `goal`, less the goal itself.
    pub fn solvable(&mut self, goal: &Board) -> Board {
        let mut cells = goal.cells().to_vec();
        loop {
            self.shuffle(&mut cells);
            if let Ok(board) = Board::new(goal.size(), &cells)
                && board != *goal
                && Puzzle::new(board, *goal).is_ok_and(|puzzle| puzzle.is_solvable())
            {
                return board;
            }
        }
    }

    /// Uniform over the boards at this true distance, if there are any.
    pub fn at_distance(&mut self, table: &DistanceTable, distance: u32) -> Option<Board> {
        let count = table.boards_at(distance).count();
        table.boards_at(distance).nth(self.below(count.max(1)))
    }

    /// By true distance on 3×3. Other sizes have no table, so they get a short walk from the goal.
    pub fn of_difficulty(&mut self, goal: &Board, difficulty: Difficulty) -> Board {
        let Some(table) = DistanceTable::new(goal) else { return self.walk(goal, 14) };
        let distance = match difficulty {
            Difficulty::Easy => 5 + self.below(4) as u32,
            Difficulty::Medium => 14 + self.below(5) as u32,
            Difficulty::Hardest => greatest_distance(&table),
        };
        self.at_distance(&table, distance).unwrap_or(*goal)
    }

    fn walk(&mut self, from: &Board, moves: usize) -> Board {
        let (mut previous, mut board) = (*from, *from);
        for _ in 0..moves {
            let onward: Vec<Board> = neighbours(&board).filter(|next| *next != previous).collect();
            previous = board;
            board = onward[self.below(onward.len())];
        }
        board
    }
}

/// 31, or 30 when the goal's blank is in the centre.
pub fn greatest_distance(table: &DistanceTable) -> u32 {
    (0..=31).rfind(|&distance| table.boards_at(distance).next().is_some()).unwrap_or_default()
}
