//! The answers in a text: paths, lengths, and claims that there is no solution.

mod claims;
mod paths;

use std::ops::Range;

use jiugong_solver::{Algorithm, Board, MoveCost, Puzzle};
use serde::{Deserialize, Serialize};

use super::Reading;
use super::headings::Headings;
use super::parts::{Lines, Overrule};
use super::runs::Run;
use super::walk::Walk;
use crate::letters::ARROWS;
use crate::read::printed::Printed;
use crate::read::printed::boards::Boards;
use crate::refusal::{Refusal, excerpt};
use crate::request::Request;
use crate::wire;

/// A text with more paths, or with more answers that differ, is refused.
const MOST_PATHS: usize = 100;
const MOST_ANSWERS: usize = 20;
const MOST_PASSED_OVER: usize = 8;
/// What quiz tools put in the cell of a question that was skipped.
const SKIPPED: [&str; 6] = ["n/a", "no response", "no answer", "not answered", "空", "跳过"];

/// What the answer was found in. These names are the reply's `read_as`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Nothing,
    Directions,
    Tiles,
    Boards,
    /// From the goal back to the start.
    BoardsReversed,
    /// It gives only the number of moves.
    Length,
    /// Where moves differ in cost: it gives no path, but what its path costs.
    Cost,
    /// It says that there is no solution.
    Unsolvable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub form: Form,
    pub walk: Walk,
    pub stated_length: Option<usize>,
    /// Only where moves differ in cost.
    pub stated_cost: Option<usize>,
    /// It fails, but would reach the goal if U, D, L and R named the other one's direction.
    pub works_exchanged: bool,
    /// If it does: the numbers of the tiles that it would then slide, added up.
    pub exchanged_tile_sum: usize,
    /// Where it begins.
    pub line: usize,
    /// The heading above it, and the algorithm that this names.
    pub name: Option<String>,
    #[serde(with = "wire")]
    pub algorithm: Option<Algorithm>,
    /// The first few of the other things in the text, one of each kind.
    pub passed_over: Vec<String>,
}

impl Answer {
    /// The answer of a student who is marked for their moves. A length is none, and nor are two answers
    /// that would get different marks.
    pub fn of_student(text: &str, request: &Request) -> Result<Self, Refusal> {
        let mut answers = Reading::new(text, request, &[])?.answers?;
        match &answers[..] {
            [first, second, ..] => Err(Refusal::SeveralAnswers(first.line, second.line)),
            [only] if only.is_only_a_figure() => Err(Refusal::OnlyANumber),
            _ => answers.pop().ok_or(Refusal::NoPath),
        }
    }

    /// Whether a cell is empty, or holds what a quiz tool writes for no answer.
    pub fn is_blank(cell: &str) -> bool {
        cell.is_empty() || cell.len() < 64 && is_skipped(&Printed::new(cell))
    }

    /// The number of moves written or, where there are none, the number stated.
    pub fn length(&self) -> usize {
        if self.is_only_a_figure() { self.stated_length.unwrap_or(0) } else { self.walk.length }
    }

    /// What the moves cost or, where there are none, the figure stated. Where each move costs 1, this is
    /// the length.
    pub fn cost(&self, move_cost: MoveCost) -> usize {
        match self.form {
            Form::Length => self.length(),
            Form::Cost => self.stated_cost.unwrap_or(0),
            _ => self.walk.cost(move_cost),
        }
    }

    /// Whether it gives legal moves that end on this board.
    pub fn is_path_to(&self, goal: &Board) -> bool {
        self.form != Form::Unsolvable && !self.is_only_a_figure() && self.walk.reaches(goal)
    }

    /// It gives a length or a cost, and no path.
    pub fn is_only_a_figure(&self) -> bool {
        matches!(self.form, Form::Length | Form::Cost)
    }

    fn new(form: Form, walk: Walk, line: usize) -> Self {
        Self {
            form,
            walk,
            stated_length: None,
            stated_cost: None,
            works_exchanged: false,
            exchanged_tile_sum: 0,
            line,
            name: None,
            algorithm: None,
            passed_over: Vec::new(),
        }
    }
}

fn is_skipped(printed: &Printed) -> bool {
    printed.rest().all(|piece| SKIPPED.iter().any(|it| it.eq_ignore_ascii_case(piece)))
        && !printed.text().contains(ARROWS)
}

/// What has been read of the text already.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub boards: &'a Boards,
    pub runs: &'a [Run],
    pub headings: &'a Headings,
    pub overrules: &'a [Overrule],
}

struct Reader<'a> {
    rest: Printed,
    found: Found<'a>,
    request: &'a Request,
    puzzle: &'a Puzzle,
    lines: &'a mut Lines,
    /// The parts of the text that name moves.
    moves: Vec<Range<usize>>,
    states_length: bool,
}

pub(super) fn read(
    rest: &Printed,
    found: Found,
    request: &Request,
    lines: &mut Lines,
) -> Result<Vec<Answer>, Refusal> {
    let puzzle = request.puzzle();
    let mut reader = Reader {
        rest: rest.clone(),
        found,
        request,
        puzzle,
        lines,
        moves: Vec::new(),
        states_length: false,
    };
    if found.boards.count() == 0 && is_skipped(rest) {
        return Ok(vec![reader.without_path(Form::Nothing, 1)]);
    }
    let claims = reader.claims(rest);
    reader.states_length = claims.lengths.iter().chain(&claims.costs).any(|it| it.is_labelled);
    let paths = reader.paths();
    if let Ok(paths) = &paths
        && paths.len() > MOST_PATHS
    {
        return Err(Refusal::SeveralAnswers(paths[0].line, paths[1].line));
    }
    let mut answers = reader.with_claims(paths, claims)?;
    for answer in &mut answers {
        answer.name = found.headings.name_above(answer.line);
        answer.algorithm = found.headings.above(answer.line).map(|it| it.algorithm);
    }
    // Answers are one if they would all get the same mark. The longest stands for them.
    let grading = |it: &Answer| {
        let has_length = reader.solves(&it.walk) || it.is_only_a_figure();
        (it.form == Form::Unsolvable, has_length.then(|| it.cost(request.method().move_cost())))
    };
    if answers.iter().all(|it| grading(it) == grading(&answers[0])) {
        answers = answers.into_iter().rev().max_by_key(Answer::length).into_iter().collect();
    } else if answers.len() > MOST_ANSWERS {
        return Err(Refusal::SeveralAnswers(answers[0].line, answers[1].line));
    }
    if let [only] = &mut answers[..]
        && only.form != Form::Unsolvable
    {
        only.passed_over = samples(reader.rest.rest());
    }
    Ok(answers)
}

impl Reader<'_> {
    fn solves(&self, walk: &Walk) -> bool {
        walk.reaches(self.puzzle.goal())
    }

    fn without_path(&self, form: Form, line: usize) -> Answer {
        Answer::new(form, Walk::new(self.puzzle.start(), []), line)
    }
}

/// "Step 1" stands for "Step 2" and the rest.
fn samples<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<String> {
    let words = |piece: &'a str| piece.chars().take(80).filter(|symbol| symbol.is_alphabetic());
    let mut samples: Vec<&str> = Vec::new();
    for piece in pieces {
        if samples.len() < MOST_PASSED_OVER && !samples.iter().any(|it| words(it).eq(words(piece)))
        {
            samples.push(piece);
        }
    }
    samples.into_iter().map(excerpt).collect()
}
