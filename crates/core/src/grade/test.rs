//! One puzzle that a program is given, and what it is for.

use jiugong_solver::{Board, CostTable, DistanceTable, MoveCost, Puzzle};
use serde::{Deserialize, Serialize};

use crate::experiment::boards::at_depth;
use crate::names::named;
use crate::wire;

named! {
    /// What a test is for. They are run in this order, the quick ones first.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    pub enum Part {
        StartIsGoal = "start-is-goal",
        OneMove = "one-move",
        Edges = "edges",
        Heuristic = "heuristic",
        Shortest = "shortest",
        OtherGoals = "other-goals",
        Unsolvable = "unsolvable",
        Hardest = "hardest",
    }
}

impl Part {
    /// Whether a sound program may take many seconds over it, and print many megabytes.
    pub fn is_slow(self) -> bool {
        self >= Self::Unsolvable
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PartMark {
    Passed,
    Failed,
    NotJudged,
    /// It is still to come, or an easier test has run out of time.
    NotRun,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub part: Part,
    #[serde(with = "wire")]
    pub start: Board,
    #[serde(with = "wire")]
    pub goal: Board,
    /// `None` if there is no solution.
    pub shortest: Option<usize>,
    /// The length of a solution whose first move goes round an edge.
    pub wrapped_length: Option<usize>,
}

impl Test {
    pub(super) fn new(part: Part, start: Board, goal: Board) -> Self {
        let shortest = table(&goal).distance(&start).map(|it| it as usize);
        Self { part, start, goal, shortest, wrapped_length: None }
    }

    /// An easy puzzle, for finding how a program takes its boards.
    pub(super) fn probe(goal: Board, depth: u32) -> Self {
        Self::new(Part::Shortest, boards_at(&goal, depth, 0)[0], goal)
    }

    /// Where each move costs 1, it is `shortest`.
    pub fn least_cost(&self, move_cost: MoveCost) -> Option<usize> {
        CostTable::new(&self.goal, move_cost)?.cost(&self.start).map(|it| it as usize)
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.start, self.goal).expect("both are 3×3")
    }
}

pub(super) fn table(goal: &Board) -> DistanceTable {
    DistanceTable::new(goal).expect("a lab is 3×3")
}

pub(super) fn boards_at(goal: &Board, depth: u32, seed: u32) -> Vec<Board> {
    at_depth(goal, depth, usize::MAX, seed).unwrap_or_default()
}
