//! What is known about an answer.

use jiugong_solver::{Board, Direction, DistanceTable, Puzzle};
use serde::{Deserialize, Serialize};

use super::answer::{Answer, Form, Walk};
use super::other_puzzle;
use crate::moves::{self, Slide};
use crate::refusal::Refusal;
use crate::request::Request;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub request: Request,
    pub answer: Answer,
    /// It fails, but would reach the goal if U, D, L and R named the other one's direction.
    pub works_exchanged: bool,
    /// It fails, but solves this puzzle, which it prints.
    pub solves_other: Option<Request>,
    /// Unknown if there is no solution, or if the search was stopped.
    pub shortest_length: Option<usize>,
    /// Of a solution that beats the answer, found by a search that did not end.
    pub shorter_length: Option<usize>,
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
    pub read_as: Form,
    pub moves: String,
    pub stated_length: Option<usize>,
    pub passed_over: Vec<String>,
}

impl Verdict {
    /// All that takes no search.
    pub(super) fn by_playing(request: Request, text: &str) -> Result<Self, Refusal> {
        let (puzzle, letters) = (request.puzzle(), request.method().letters());
        let answer = Answer::read(text, puzzle, letters)?;
        let solves = |answer: &Answer| answer.walk.reaches(puzzle.goal());
        let may_be_exchanged = answer.form == Form::Directions && !solves(&answer);
        let solves_other = (!solves(&answer)).then(|| other_puzzle::solved_by(text, &request));
        Ok(Self {
            request,
            solves_other: solves_other.flatten(),
            answer,
            works_exchanged: may_be_exchanged
                && Answer::read(text, puzzle, letters.other()).is_ok_and(|it| solves(&it)),
            shortest_length: None,
            shorter_length: None,
            first_wasted: None,
            wastes_none: false,
            shortest_paths: shortest_paths(puzzle),
        })
    }

    pub fn walk(&self) -> &Walk {
        &self.answer.walk
    }

    pub fn reaches_goal(&self) -> bool {
        self.answer.form != Form::Unsolvable && self.walk().reaches(self.request.puzzle().goal())
    }

    pub fn mark(&self) -> Mark {
        let is_true_claim =
            self.answer.form == Form::Unsolvable && !self.request.puzzle().is_solvable();
        match self.shortest_length {
            _ if is_true_claim => Mark::Correct,
            _ if !self.reaches_goal() || self.shorter_length.is_some() => Mark::Wrong,
            Some(shortest) if shortest == self.walk().length => Mark::Correct,
            Some(_) => Mark::Wrong,
            None => Mark::Limit,
        }
    }

    pub fn first_illegal(&self) -> Option<usize> {
        self.walk().illegal.map(|(number, _)| number)
    }

    /// The board before the first wasted move, and that move with its number.
    pub fn wasted(&self) -> Option<(Board, usize, Slide)> {
        let (number, moves) = (self.first_wasted?, &self.walk().opening.0);
        let board = moves::board_after(self.request.puzzle().start(), moves.get(..number - 1)?);
        Some((board, number, Slide::new(&board, *moves.get(number - 1)?)?))
    }
}
