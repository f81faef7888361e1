//! Heuristics of the user's own. A formula is only ever read and worked out here, so a link that holds
//! one can run no code.

mod evaluator;
mod inexact;
mod parser;
pub mod survey;
mod text;
mod tokens;
mod tree;

use std::cell::Cell;

pub use evaluator::{Evaluator, GREATEST, Workings, is_above};
use jiugong_solver::{Board, MoveCost, Options, Puzzle, Quality, Search, Size};
use survey::Survey;
pub use text::{FormulaText, LONGEST};
pub use tree::Formula;

use crate::refusal::{Refusal, excerpt};

impl Formula {
    pub fn parse(text: &FormulaText) -> Result<Self, Refusal> {
        let text = text.as_str();
        parser::parse(text).map_err(|(at, error)| Refusal::Formula {
            at,
            near: excerpt(&text.chars().skip(at).collect::<String>()),
            error,
        })
    }

    /// All that can be known to be wrong without trying a board.
    pub fn check(text: &FormulaText, size: Size) -> Result<(), Refusal> {
        let formula = Self::parse(text)?;
        let lacking = formula.heuristics.iter().find(|it| !it.supports(size));
        lacking.map_or(Ok(()), |&it| Err(Refusal::HeuristicUnavailable(it, size)))
    }
}

/// If the formula names `pattern`, this builds its tables.
/// The heuristics that it names are weighted to match `move_cost`.
pub fn evaluator(
    text: &FormulaText,
    goal: &Board,
    move_cost: MoveCost,
) -> Result<Evaluator, Refusal> {
    Evaluator::new(Formula::parse(text)?, goal, move_cost)
}

/// A formula that cannot be read fails on the start.
pub fn search(text: &FormulaText, puzzle: &Puzzle, options: &Options) -> Search {
    let evaluator = evaluator(text, puzzle.goal(), options.move_cost).ok();
    let mut options = *options;
    let mut at_best = options;
    at_best.own_heuristic = Some(Quality::Consistent);
    // The proof is worth its time only where it could make the answer a shortest one.
    if let Some(evaluator) = &evaluator
        && at_best.is_optimal()
        && puzzle.is_solvable()
    {
        options.own_heuristic = Some(proven(text, evaluator, puzzle.goal(), options.move_cost));
    }
    let h = move |board: &Board| {
        evaluator.as_ref().and_then(|it| it.of(board).ok()).unwrap_or(f64::NAN)
    };
    Search::with_heuristic(puzzle, &options, h)
}

/// What every board shows of a formula. Beyond 3×3, nothing is proven.
fn proven(text: &FormulaText, evaluator: &Evaluator, goal: &Board, move_cost: MoveCost) -> Quality {
    type Subject = (FormulaText, Board, MoveCost);
    thread_local! {
        /// The last result, since a batch or the steps of one search ask about the same formula many times.
        static LAST: Cell<Option<(Subject, Quality)>> = const { Cell::new(None) };
    }
    let survey = || {
        let mut survey = Survey::new(goal, move_cost)?;
        while !survey.step(&|board| evaluator.checked(board))? && survey.inadmissible.boards == 0 {}
        Ok::<_, Refusal>(survey.quality())
    };
    let asked = (*text, *goal, move_cost);
    let known = LAST.get().filter(|last| last.0 == asked).map(|last| last.1);
    let quality = known.unwrap_or_else(|| survey().unwrap_or(Quality::Inadmissible));
    LAST.set(Some((asked, quality)));
    quality
}
