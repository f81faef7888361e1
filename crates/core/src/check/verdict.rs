//! What is known about an answer.

use jiugong_solver::{Board, DistanceTable, Options, Puzzle};
use serde::{Deserialize, Serialize};

use crate::boards::neighbours;
use crate::moves::{self, Slide};
use crate::reading::puzzles::OtherPuzzle;
use crate::reading::{Answer, Form, Walk};
use crate::request::Request;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub request: Request,
    pub answer: Answer,
    /// The answer is no solution, but its text is about this other puzzle.
    pub other_puzzle: Option<OtherPuzzle>,
    /// Where each move costs 1, this is the shortest length. Unknown if there is no solution, or if the
    /// search was stopped.
    pub least_cost: Option<usize>,
    /// The cost of a solution that beats the answer, found by a search that did not end.
    pub lower_cost: Option<usize>,
    /// The first move that is on no cheapest path, counted from 1.
    pub first_wasted: Option<usize>,
    /// No move is wasted. `first_wasted` is also `None` if a search was stopped.
    pub wastes_none: bool,
    /// Only on 3×3, and where each move costs 1.
    pub shortest_paths: Option<u64>,
    /// If the text has several answers, a verdict on each. This one is then the one that decides.
    pub all: Vec<Verdict>,
    /// The text also has a log.
    pub has_log: bool,
}

/// How many different shortest solutions a solvable 3×3 puzzle has.
pub fn shortest_paths(puzzle: &Puzzle) -> Option<u64> {
    fn count(table: &DistanceTable, board: &Board, distance: u32) -> u64 {
        let Some(nearer) = distance.checked_sub(1) else { return 1 };
        let next = neighbours(board).filter(|next| table.distance(next) == Some(nearer));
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
    #[serde(flatten)]
    pub costs: Option<CostReply>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<AnswerReply>,
}

/// Only where moves differ in cost.
#[derive(Serialize)]
pub struct CostReply {
    pub cost: usize,
    pub least_cost: Option<usize>,
    pub stated_cost: Option<usize>,
}

#[derive(Serialize)]
pub struct AnswerReply {
    pub line: usize,
    pub name: Option<String>,
    #[serde(flatten)]
    pub verdict: CheckReply,
}

impl Verdict {
    /// With all that is known without a search.
    pub(super) fn new(request: Request, answer: Answer) -> Self {
        let has_costs = request.method().has_costs();
        Self {
            request,
            answer,
            other_puzzle: None,
            least_cost: None,
            lower_cost: None,
            first_wasted: None,
            wastes_none: false,
            shortest_paths: if has_costs { None } else { shortest_paths(request.puzzle()) },
            all: Vec::new(),
            has_log: false,
        }
    }

    /// The first that is not correct, or else the first. Beside a correct answer, it is no fault that an
    /// algorithm which promises no shortest path has found a longer one.
    pub(super) fn of_several(all: Vec<Self>) -> Self {
        let correct = all.iter().find(|it| it.mark() == Mark::Correct);
        let fails =
            |it: &&Self| it.mark() != Mark::Correct && !(correct.is_some() && it.is_excused());
        let deciding = all.iter().find(fails).or(correct).unwrap_or(&all[0]).clone();
        Self { all: if all.len() > 1 { all } else { Vec::new() }, ..deciding }
    }

    /// It is a solution, by an algorithm that promises no shortest one, or no cheapest.
    pub fn is_excused(&self) -> bool {
        let is_high_enough = self.least_cost.is_some_and(|it| it <= self.cost());
        let is_optimal = |algorithm| {
            let mut options = Options::new(algorithm);
            options.move_cost = self.request.method().move_cost();
            options.is_optimal()
        };
        self.answer.algorithm.is_some_and(|it| !is_optimal(it))
            && (self.reaches_goal() || self.answer.is_only_a_figure() && is_high_enough)
    }

    /// What the answer is judged by. Where each move costs 1, it is the length.
    pub fn cost(&self) -> usize {
        self.answer.cost(self.request.method().move_cost())
    }

    /// The fewest moves of any solution. Where moves differ in cost, it is known only on 3×3.
    pub fn shortest_length(&self) -> Option<usize> {
        if self.request.method().has_costs() {
            self.request.counting_moves().least_cost().map(|it| it as usize)
        } else {
            self.least_cost
        }
    }

    pub fn walk(&self) -> &Walk {
        &self.answer.walk
    }

    pub fn reaches_goal(&self) -> bool {
        self.answer.is_path_to(self.request.puzzle().goal())
    }

    pub fn mark(&self) -> Mark {
        if self.other_puzzle.is_some() {
            return Mark::Wrong;
        }
        let is_solvable = self.request.puzzle().is_solvable();
        if self.answer.form == Form::Unsolvable && !is_solvable {
            return Mark::Correct;
        }
        let may_be_right = self.reaches_goal() || self.answer.is_only_a_figure() && is_solvable;
        if !may_be_right || self.lower_cost.is_some() {
            return Mark::Wrong;
        }
        match self.least_cost {
            Some(least) if least == self.cost() => Mark::Correct,
            Some(_) => Mark::Wrong,
            None => Mark::Limit,
        }
    }

    pub fn first_illegal(&self) -> Option<usize> {
        self.walk().illegal.map(|(number, _)| number)
    }

    /// The board before the first wasted move, and that move with its number.
    pub fn wasted(&self) -> Option<(Board, usize, Slide)> {
        let number = self.first_wasted?;
        let moves = &self.walk().opening.0;
        let board = moves::board_after(self.request.puzzle().start(), moves.get(..number - 1)?);
        Some((board, number, Slide::new(&board, *moves.get(number - 1)?)?))
    }
}
