//! The constructors that check what a caller gives them. They sit above [`Error`], which itself
//! holds sizes and heuristics, so the modules of those types need not know it.

use crate::{Board, CostEstimator, Error, Estimator, Heuristic, MoveCost, Puzzle, Size};

impl Size {
    /// Fails unless both sides are 2 to 10 cells long.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        let sides = 2..=Self::MAX_SIDE;
        if sides.contains(&rows) && sides.contains(&cols) {
            Ok(Self::of(rows as u8, cols as u8))
        } else {
            Err(Error::SizeOutOfRange)
        }
    }
}

impl Board {
    /// Takes the cells row by row, with 0 for the blank.
    pub fn new(size: Size, cells: &[u8]) -> Result<Self, Error> {
        let present = cells.iter().fold(0u128, |set, &tile| set | 1 << tile.min(127));
        if cells.len() != size.cells() || present != (1 << size.cells()) - 1 {
            return Err(Error::WrongTiles);
        }
        Ok(Self::from_fn(size, |cell| cells[cell]))
    }
}

impl Puzzle {
    /// Fails if the sizes differ.
    pub fn new(start: Board, goal: Board) -> Result<Self, Error> {
        if start.size() == goal.size() {
            Ok(Self { start, goal })
        } else {
            Err(Error::SizesDiffer(start.size(), goal.size()))
        }
    }
}

impl Estimator {
    /// Fails if the heuristic is not defined on the goal's size.
    pub fn new(heuristic: Heuristic, goal: &Board) -> Result<Self, Error> {
        if heuristic.supports(goal.size()) {
            Ok(Self::for_goal(heuristic, goal))
        } else {
            Err(Error::HeuristicUnavailable(heuristic, goal.size()))
        }
    }
}

impl CostEstimator {
    /// Fails if the heuristic is not defined on the goal's size.
    pub fn new(heuristic: Heuristic, goal: &Board, move_cost: MoveCost) -> Result<Self, Error> {
        if heuristic.supports(goal.size()) {
            Ok(Self::for_goal(heuristic, goal, move_cost))
        } else {
            Err(Error::HeuristicUnavailable(heuristic, goal.size()))
        }
    }
}
