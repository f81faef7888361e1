//! An `h` on all 181,440 boards that can reach a 3×3 goal, nearest first. This is what proves a
//! formula admissible.

use jiugong_solver::{Board, CostTable, MoveCost, Quality};
use serde::{Deserialize, Serialize};

use super::evaluator::is_above;
use crate::boards::neighbours;
use crate::refusal::Refusal;
use crate::wire;

pub const BOARDS: usize = 181_440;
const BOARDS_PER_STEP: usize = 512;

pub type Estimating<'a> = &'a dyn Fn(&Board) -> Result<f64, Refusal>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Faults {
    pub boards: u32,
    /// The nearest to the goal and, of those, the first in the order of their digits.
    pub smallest: Option<Counterexample>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counterexample {
    #[serde(with = "wire")]
    pub board: Board,
    pub distance: u32,
    pub h: f64,
    /// Where one move makes h fall too far, and h there.
    #[serde(with = "wire")]
    pub next: Option<Board>,
    pub next_h: f64,
}

impl Faults {
    /// Keeps the example if it is the smallest so far.
    fn offer(&mut self, example: Counterexample) {
        let is_smaller = |it: Counterexample| {
            (example.distance, example.board.cells()) < (it.distance, it.board.cells())
        };
        if self.smallest.is_none_or(is_smaller) {
            self.smallest = Some(example);
        }
    }
}

pub struct Survey {
    table: CostTable,
    move_cost: MoveCost,
    /// By a board's place in the table. NaN until it is seen.
    h: Vec<f64>,
    is_inconsistent: Vec<bool>,
    /// The boards of the last layer that have not been seen yet.
    waiting: Vec<Board>,
    /// By true distance, which is a cost where moves differ in cost: each board's h. Some may then be empty.
    pub layers: Vec<Vec<f64>>,
    /// h is above the true distance.
    pub inadmissible: Faults,
    /// One move lowers h by more than it costs, or h is not 0 on the goal.
    pub inconsistent: Faults,
}

impl Survey {
    pub fn new(goal: &Board, move_cost: MoveCost) -> Result<Self, Refusal> {
        Ok(Self {
            table: CostTable::new(goal, move_cost).ok_or(Refusal::NeedsThree)?,
            move_cost,
            h: vec![f64::NAN; BOARDS],
            is_inconsistent: vec![false; BOARDS],
            waiting: Vec::new(),
            layers: Vec::new(),
            inadmissible: Faults::default(),
            inconsistent: Faults::default(),
        })
    }

    pub fn seen(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }

    /// Returns whether every board has been seen.
    pub fn step(&mut self, h: Estimating) -> Result<bool, Refusal> {
        if self.waiting.is_empty() {
            self.waiting = self.table.boards_at(self.layers.len() as u32).collect();
            self.layers.push(Vec::new());
        }
        for board in self.waiting.split_off(self.waiting.len().saturating_sub(BOARDS_PER_STEP)) {
            self.examine(board, h(&board)?);
        }
        Ok(self.seen() == BOARDS)
    }

    /// Each move is looked at once, from its farther board, and in both directions.
    fn examine(&mut self, board: Board, h: f64) {
        let distance = self.layers.len() as u32 - 1;
        let place = self.place(&board);
        let own = Counterexample { board, distance, h, next: None, next_h: 0.0 };
        self.h[place] = h;
        self.layers[distance as usize].push(h);
        if h > f64::from(distance) {
            self.inadmissible.boards += 1;
            self.inadmissible.offer(own);
            if distance == 0 {
                self.note_inconsistent(own);
            }
        }
        for next in neighbours(&board) {
            let next_h = self.h[self.place(&next)];
            let cost = f64::from(self.move_cost.between(&board, &next));
            if is_above(h, next_h + cost) {
                self.note_inconsistent(Counterexample { next: Some(next), next_h, ..own });
            } else if is_above(next_h, h + cost) {
                self.note_inconsistent(Counterexample {
                    board: next,
                    distance: self.table.cost(&next).unwrap_or_default(),
                    h: next_h,
                    next: Some(board),
                    next_h: h,
                });
            }
        }
    }

    fn note_inconsistent(&mut self, example: Counterexample) {
        let place = self.place(&example.board);
        if !self.is_inconsistent[place] {
            self.is_inconsistent[place] = true;
            self.inconsistent.boards += 1;
        }
        self.inconsistent.offer(example);
    }

    fn place(&self, board: &Board) -> usize {
        self.table.place(board).expect("it can reach the goal")
    }

    /// The board must have been seen.
    pub fn h(&self, board: &Board) -> f64 {
        self.h[self.place(board)]
    }

    /// As far as it has been seen.
    pub fn quality(&self) -> Quality {
        match (self.inadmissible.boards, self.inconsistent.boards) {
            (0, 0) => Quality::Consistent,
            (0, _) => Quality::Admissible,
            _ => Quality::Inadmissible,
        }
    }
}
