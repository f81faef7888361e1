//! The nodes that A* expands on a fixed set of boards: with one heuristic, and with some to measure it
//! against.

use jiugong_solver::{Algorithm, Board, Heuristic, Options, Puzzle, Search, Status};
use serde::{Deserialize, Serialize};

use super::boards::{Depths, Sample, at_depth};
use crate::formula;
use crate::method::Method;
use crate::refusal::Refusal;
use crate::request::Request;

pub const SAMPLE: Sample =
    Sample { depths: Depths { first: 12, last: 18, step: 2 }, count: 5, seed: 1 };
pub const RIVALS: [Heuristic; 3] =
    [Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::LinearConflict];
/// An inconsistent h may reopen boards almost without end.
const MOST_EXPANDED: u64 = 2_000_000;
const EXPANSIONS_PER_STEP: u64 = 1024;

/// Each count is of all the boards together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TrialResult {
    pub boards: usize,
    pub expanded: u64,
    /// It was stopped, and would have expanded more.
    pub is_cut_short: bool,
    /// With each of [`RIVALS`].
    pub rivals: [u64; RIVALS.len()],
}

impl TrialResult {
    pub fn beats(&self, rival: Heuristic) -> bool {
        RIVALS.iter().zip(self.rivals).any(|(it, count)| *it == rival && self.expanded < count)
    }
}

pub(super) struct Trial {
    goal: Board,
    method: Method,
    depths: Vec<u32>,
    /// What is left of the present depth.
    boards: Vec<Board>,
    search: Option<Search>,
    tried: TrialResult,
}

impl Trial {
    pub fn new(request: &Request) -> Self {
        Self {
            goal: *request.puzzle().goal(),
            method: *request.method(),
            depths: SAMPLE.depths.all(),
            boards: Vec::new(),
            search: None,
            tried: TrialResult::default(),
        }
    }

    /// `None` until it is done.
    pub fn step(&mut self) -> Result<Option<TrialResult>, Refusal> {
        if let Some(search) = &mut self.search {
            let is_running = *search.advance(EXPANSIONS_PER_STEP) == Status::Running;
            let expanded = self.tried.expanded + search.stats().expanded;
            if !is_running || expanded >= MOST_EXPANDED {
                self.tried.is_cut_short |= !matches!(search.status(), Status::Solved(_));
                self.tried.expanded = expanded;
                self.search = None;
            }
        } else if let Some(start) = self.boards.pop() {
            self.begin(&Puzzle::new(start, self.goal).or(Err(Refusal::NeedsThree))?)?;
        } else if let Some(depth) = self.depths.pop() {
            self.boards = at_depth(&self.goal, depth, SAMPLE.count as usize, SAMPLE.seed)?;
        } else {
            return Ok(Some(self.tried.clone()));
        }
        Ok(None)
    }

    fn begin(&mut self, puzzle: &Puzzle) -> Result<(), Refusal> {
        let mut astar = Options::new(Algorithm::AStar);
        astar.move_cost = self.method.move_cost();
        let built_in = |heuristic| {
            let mut options = astar;
            options.heuristic = heuristic;
            Search::new(puzzle, &options).or(Err(Refusal::NeedsThree))
        };
        for (heuristic, count) in RIVALS.into_iter().zip(&mut self.tried.rivals) {
            let mut search = built_in(heuristic)?;
            search.advance(u64::MAX);
            *count += search.stats().expanded;
        }
        self.tried.boards += 1;
        self.search = Some(match &self.method.formula {
            Some(text) => {
                let evaluator = formula::evaluator(text, &self.goal, astar.move_cost)?;
                let h = move |board: &Board| evaluator.of(board).unwrap_or(f64::NAN);
                Search::with_heuristic(puzzle, &astar, h)
            }
            None => built_in(self.method.options().heuristic)?,
        });
        Ok(())
    }
}
