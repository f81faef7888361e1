//! Whether each board of a log could be the next, given the boards before it.
//!
//! A rule follows the student's own choices. It asks only what every correct program for the algorithm
//! must do, whatever it does about ties and about boards that it has met before.

mod best_first;
mod depth_first;
mod local;
mod recursive;

use jiugong_solver::{Board, CostEstimator, Direction, MoveCost, OpenKind, Options, Puzzle};
use serde::{Deserialize, Serialize};

use super::goes_by_cost;
use crate::boards::swapped;
use crate::reading::log::Log;
use crate::wire;

/// Sums of square roots that differ by less than this are equal.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scored {
    #[serde(with = "wire")]
    pub board: Board,
    /// The depth, unless the search goes by cost. Unknown for a board that it has not produced.
    pub g: Option<u32>,
    pub h: f64,
    pub f: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breach {
    /// Another board was due first.
    OutOfTurn,
    /// No board before it leads to it, or none that the search could still be at.
    NotOnOpen,
    PastTheGoal,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    /// The entry of the log, counted from 1.
    pub step: usize,
    pub breach: Breach,
    pub taken: Scored,
    /// A board that could have been taken instead.
    pub due: Option<Scored>,
}

/// A sound log, or its first fault.
type Judgement<T = ()> = Result<T, Box<Fault>>;

/// How many moves from the start each entry of a log is. A goal that ends the log may be left out.
type Depths = Vec<u32>;

/// How long IDS or IDA* refuses a board that it has expanded.
#[derive(Clone, Copy, PartialEq)]
pub enum Visited {
    UntilShorterPath,
    ForTheIteration,
    ForEver,
}

/// An algorithm as it should be or, with a field changed, as a mistake would make it.
#[derive(Clone)]
pub(super) struct Rule {
    pub start: Board,
    /// `None` if the search may go on past the goal.
    pub goal: Option<Board>,
    pub options: Options,
    pub estimator: Option<CostEstimator>,
    /// `f` is `g_factor × g + h_factor × h`.
    pub g_factor: f64,
    pub h_factor: f64,
    /// What a move adds to `g`, if anything.
    pub move_cost: Option<MoveCost>,
    /// A move adds the parent's `h` to `g` as well.
    pub adds_h_to_g: bool,
    pub wraps: bool,
    pub forgotten_move: Option<Direction>,
    pub visited: Visited,
}

/// A board that an expansion produces or, unless it `is_certain`, may produce.
struct Successor {
    board: Board,
    is_certain: bool,
}

impl Rule {
    pub fn new(puzzle: &Puzzle, options: &Options) -> Self {
        let estimator =
            CostEstimator::new(options.heuristic, puzzle.goal(), options.move_cost).ok();
        let [g_factor, h_factor] =
            [(1, 0), (0, 1)].map(|(g, h)| options.f_hundredths(g, h) as f64 / 100.0);
        Self {
            start: *puzzle.start(),
            goal: Some(*puzzle.goal()),
            options: *options,
            estimator: if options.algorithm.uses_heuristic() { estimator } else { None },
            g_factor,
            h_factor,
            move_cost: Some(if goes_by_cost(options) { options.move_cost } else { MoveCost::Unit }),
            adds_h_to_g: false,
            wraps: false,
            forgotten_move: None,
            visited: Visited::UntilShorterPath,
        }
    }

    /// The first fault or, for a sound log of DFS, the depth limit that it shows.
    pub fn judge(&self, log: &Log) -> Judgement<Option<u32>> {
        let verdict = match self.options.algorithm.descriptor().open {
            OpenKind::Stack => depth_first::judge(self, log).map(|(_, limit)| limit),
            OpenKind::Path => depth_first::judge_iterations(self, log).map(|_| None),
            OpenKind::Siblings => recursive::judge(self, log).map(|_| None),
            OpenKind::Layers => local::judge(self, log).map(|()| None),
            OpenKind::TwoQueues => return best_first::judge_both_sides(self, log).map(|()| None),
            _ => best_first::judge(self, log).map(|()| None),
        };
        let goal = log.boards(0).find(|(_, board)| Some(*board) == self.goal);
        let past =
            goal.and_then(|(at, _)| log.boards(at).find(|(_, board)| Some(*board) != self.goal));
        if let Some((at, board)) = past
            && verdict.as_ref().err().is_none_or(|fault| fault.step > at)
        {
            let fault = self.fault(at, board, None, None);
            return Err(Box::new(Fault { breach: Breach::PastTheGoal, ..*fault }));
        }
        verdict
    }

    /// `None` unless the search is depth first, and the log follows its rule.
    pub fn depths(&self, log: &Log) -> Option<Depths> {
        match self.options.algorithm.descriptor().open {
            OpenKind::Stack => depth_first::judge(self, log).ok().map(|(depths, _)| depths),
            OpenKind::Path => depth_first::judge_iterations(self, log).ok(),
            OpenKind::Siblings => recursive::judge(self, log).ok(),
            _ => None,
        }
    }

    pub fn h(&self, board: &Board) -> f64 {
        self.estimator.as_ref().map_or(0.0, |estimator| estimator.exactly(board))
    }

    pub fn f(&self, g: u32, h: f64) -> f64 {
        self.g_factor * f64::from(g) + self.h_factor * h
    }

    /// What the move between two boards adds to `g`.
    fn cost(&self, from: &Board, to: &Board) -> u32 {
        self.move_cost.map_or(0, |it| it.between(from, to))
    }

    /// A program may test for the goal as it produces it, and then print it at once.
    fn is_early_goal(&self, log: &Log, index: usize, board: &Board) -> bool {
        let is_child = |parent: Board| self.successors(&parent).iter().any(|it| it.board == *board);
        Some(*board) == self.goal
            && index.checked_sub(1).and_then(|it| log.get(it)).is_some_and(is_child)
    }

    fn successors(&self, board: &Board) -> Vec<Successor> {
        let ways = Direction::ALL.into_iter().filter(|&way| Some(way) != self.forgotten_move);
        let certain = |way| Some(Successor { board: board.after(way)?, is_certain: true });
        let mut successors: Vec<Successor> = ways.filter_map(certain).collect();
        if self.wraps {
            let is_new = |it: &Board| successors.iter().all(|other| other.board != *it);
            let doubtful = |board| Successor { board, is_certain: false };
            successors.extend(wrapped(board).filter(is_new).map(doubtful).collect::<Vec<_>>());
        }
        successors
    }

    fn scored(&self, board: Board, g: Option<u32>) -> Scored {
        let h = self.h(&board);
        Scored { board, g, h, f: g.map(|g| self.f(g, h)) }
    }

    /// The log's entry at `index` should not be `taken`. If the search has that board on OPEN, at `g`, it
    /// only came too early.
    fn fault(
        &self,
        index: usize,
        taken: Board,
        g: Option<u32>,
        due: Option<(Board, u32)>,
    ) -> Box<Fault> {
        let breach = if g.is_some() { Breach::OutOfTurn } else { Breach::NotOnOpen };
        let due = due.map(|(board, g)| self.scored(board, Some(g)));
        Box::new(Fault { step: index + 1, breach, taken: self.scored(taken, g), due })
    }
}

/// A log is sound if one of the `ways` to write the program fits it. Otherwise its fault is that of the
/// first way that gets farthest.
fn in_any_way<W, T>(
    ways: impl IntoIterator<Item = W>,
    judge: impl Fn(W) -> Judgement<T>,
) -> Judgement<T> {
    let mut latest: Option<Box<Fault>> = None;
    for way in ways {
        let fault = match judge(way) {
            Ok(sound) => return Ok(sound),
            Err(fault) => fault,
        };
        if latest.as_ref().is_none_or(|it| fault.step > it.step) {
            latest = Some(fault);
        }
    }
    Err(latest.expect("there is at least one way"))
}

/// The boards after the blank steps off an edge: into the next row, as an index does, or round to the
/// other side, as a negative index does in Python.
fn wrapped(board: &Board) -> impl Iterator<Item = Board> {
    let (size, blank) = (board.size(), board.blank());
    let (cells, cols, (row, col)) = (size.cells(), size.cols(), size.place(blank));
    let along_the_list = [1, cells - 1, cols, cells - cols].map(|step| (blank + step) % cells);
    let along_the_row = [1, cols - 1].map(|step| row * cols + (col + step) % cols);
    along_the_list.into_iter().chain(along_the_row).map(move |cell| swapped(board, blank, cell))
}
