//! How many nodes a sound A* can expand.

use std::collections::HashSet;

use jiugong_solver::{Board, CostEstimator, Heuristic, MoveCost};

use super::test::Test;
use crate::boards::neighbours;
use crate::reading::log::key;

/// A* with a consistent h expands every board whose f is below the least cost, and none whose f is above.
pub struct Bounds {
    pub below: u64,
    pub at_most: u64,
}

impl Bounds {
    /// `h` is a heuristic and the costs that it is weighted for, or `None` for 0.
    pub fn new(test: &Test, move_cost: MoveCost, h: Option<(Heuristic, MoveCost)>) -> Self {
        let estimator = h.and_then(|(it, costs)| CostEstimator::new(it, &test.goal, costs).ok());
        let h = |board: &Board| estimator.as_ref().map_or(0.0, |it| it.exactly(board));
        let least = test.least_cost(move_cost).unwrap_or(0);
        let goal_f = least as f64 + h(&test.goal);
        let (mut bounds, mut seen) = (Self { below: 0, at_most: 0 }, HashSet::new());
        let mut by_g = vec![Vec::new(); least + 1];
        by_g[0].push(test.start);
        for g in 0..=least {
            for board in std::mem::take(&mut by_g[g]) {
                let f = g as f64 + h(&board);
                if f > goal_f || !seen.insert(key(&board)) {
                    continue;
                }
                bounds.at_most += 1;
                bounds.below += u64::from(f < goal_f);
                for next in neighbours(&board) {
                    let next_g = g + move_cost.between(&board, &next) as usize;
                    if let Some(boards) = by_g.get_mut(next_g) {
                        boards.push(next);
                    }
                }
            }
        }
        bounds
    }

    /// With a heuristic that is weighted to match.
    pub fn with(heuristic: Heuristic, test: &Test, move_cost: MoveCost) -> Self {
        Self::new(test, move_cost, Some((heuristic, move_cost)))
    }

    pub fn has_expanded(&self, count: u64) -> bool {
        (self.below..=self.at_most).contains(&count)
    }
}
