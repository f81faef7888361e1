//! What is known about a list of moves.

use jiugong_solver::{Board, Direction, DistanceTable, Puzzle};
use serde::{Deserialize, Serialize};

use super::answer::{self, play};
use crate::moves::{self, Slide};
use crate::outcome::Path;
use crate::read::moves::Written;
use crate::refusal::Refusal;
use crate::request::Request;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub request: Request,
    /// Of the list as written.
    pub length: usize,
    /// The moves before the first illegal one.
    pub legal_moves: Path,
    /// What the first illegal move names: a tile, and the index of the blank's direction.
    pub illegal: Option<(Option<u8>, Option<u8>)>,
    pub reaches_goal: bool,
    /// It fails, but would reach the goal if U, D, L and R named the other one's direction.
    pub works_exchanged: bool,
    /// Unknown if there is no solution, or if the search was stopped.
    pub shortest_length: Option<usize>,
    /// The first move that is on no shortest path, counted from 1.
    pub first_wasted: Option<usize>,
    /// Proven, which `first_wasted` being `None` is not if a search was stopped.
    pub wastes_none: bool,
    /// Only on 3×3.
    pub shortest_paths: Option<u64>,
}

/// How many different shortest solutions a solvable 3×3 puzzle has.
pub fn shortest_paths(puzzle: &Puzzle) -> Option<u64> {
    fn count(table: &DistanceTable, board: &Board, distance: u32) -> u64 {
        let Some(nearer) = distance.checked_sub(1) else { return 1 };
        let next = Direction::ALL.into_iter().filter_map(|direction| board.after(direction));
        let next = next.filter(|next| table.distance(next) == Some(nearer));
        next.map(|next| count(table, &next, nearer)).sum()
    }
    let table = DistanceTable::new(puzzle.goal())?;
    Some(count(&table, puzzle.start(), table.distance(puzzle.start())?))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Correct,
    Wrong,
    /// It solves the puzzle, but the shortest length was not found in time.
    Limit,
}

/// The JSON of `jiugong check --json` and `Jiugong.check`. Its fields are a promise to users.
#[derive(Serialize)]
pub struct CheckReply {
    pub status: Mark,
    pub legal: bool,
    pub reaches_goal: bool,
    pub length: usize,
    pub shortest_length: Option<usize>,
    pub first_illegal_move: Option<usize>,
    pub first_wasted_move: Option<usize>,
    pub works_exchanged: bool,
    pub shortest_paths: Option<u64>,
    pub message: String,
}

impl Verdict {
    /// All that takes no search.
    pub(super) fn by_playing(request: Request, text: &str) -> Result<Self, Refusal> {
        let (puzzle, letters) = (request.puzzle(), request.method().letters());
        let read = |letters| answer::read(text, puzzle.start(), letters);
        let solves = |written: &[Written]| {
            let (moves, end) = play(puzzle.start(), written);
            moves.len() == written.len() && end == *puzzle.goal()
        };
        let written = read(letters)?;
        let (legal_moves, reaches_goal) = (play(puzzle.start(), &written).0, solves(&written));
        let illegal = written.get(legal_moves.len());
        Ok(Self {
            request,
            length: written.len(),
            illegal: illegal.map(|it| (it.tile, it.direction.map(|direction| direction as u8))),
            legal_moves: Path(legal_moves),
            reaches_goal,
            works_exchanged: !reaches_goal && read(letters.other()).is_ok_and(|it| solves(&it)),
            shortest_length: None,
            first_wasted: None,
            wastes_none: false,
            shortest_paths: shortest_paths(puzzle),
        })
    }

    pub fn mark(&self) -> Mark {
        match self.shortest_length {
            _ if !self.reaches_goal => Mark::Wrong,
            Some(shortest) if shortest == self.length => Mark::Correct,
            Some(_) => Mark::Wrong,
            None => Mark::Limit,
        }
    }

    pub fn first_illegal(&self) -> Option<usize> {
        self.illegal.map(|_| self.legal_moves.0.len() + 1)
    }

    /// The board before a move that is counted from 1, and the slide if that move is legal.
    pub fn before(&self, number: usize) -> (Board, Option<Slide>) {
        let moves = &self.legal_moves.0;
        let board = moves::board_after(self.request.puzzle().start(), &moves[..number - 1]);
        (board, moves.get(number - 1).and_then(|&direction| Slide::new(&board, direction)))
    }
}
