//! How many nodes a sound A* can expand.

use std::collections::HashSet;

use jiugong_solver::{Board, Direction, Estimator, Heuristic};

use super::test::Test;
use crate::reading::log::key;

/// A* with a consistent h expands every board whose f is below the shortest length, and none whose f is above.
pub struct Bounds {
    pub below: u64,
    pub at_most: u64,
}

impl Bounds {
    /// `h` is a heuristic and the goal that it measures from, or `None` for 0.
    pub fn new(test: &Test, h: Option<(Heuristic, Board)>) -> Self {
        let estimator = h.and_then(|(heuristic, goal)| Estimator::new(heuristic, &goal).ok());
        let h = |board: &Board| estimator.as_ref().map_or(0.0, |it| it.exactly(board));
        let goal_f = test.shortest.unwrap_or(0) as f64 + h(&test.goal);
        let (mut layer, mut seen) = (vec![test.start], HashSet::from([key(&test.start)]));
        let (mut bounds, mut g) = (Self { below: 0, at_most: 0 }, 0.0);
        while !layer.is_empty() {
            layer.retain(|it| g + h(it) <= goal_f);
            bounds.at_most += layer.len() as u64;
            bounds.below += layer.iter().filter(|it| g + h(it) < goal_f).count() as u64;
            let next =
                layer.iter().flat_map(|it| Direction::ALL.map(|way| it.after(way))).flatten();
            layer = next.filter(|it| seen.insert(key(it))).collect();
            g += 1.0;
        }
        bounds
    }

    pub fn has_expanded(&self, count: u64) -> bool {
        (self.below..=self.at_most).contains(&count)
    }
}
