//! A formula's value on a board.

use jiugong_solver::{Board, CostEstimator, Heuristic, MoveCost};
use serde::{Deserialize, Serialize};

use super::inexact::Inexact;
use super::tree::{Expression, Formula, Function, Operator, TileFact};
use crate::refusal::{BadValue, Refusal};

pub const GREATEST: u32 = 1_000_000;

type Value = Result<Inexact, BadValue>;

/// Whether one value of h is truly above another. A whole one is exact. Two fractions that are equal
/// may have been rounded differently.
pub fn is_above(h: f64, other: f64) -> bool {
    const ROUNDING: f64 = 1e-9;
    h > other && (h - other > ROUNDING || h.fract() == 0.0 || other.fract() == 0.0)
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Place {
    row: usize,
    col: usize,
}

/// A formula, made ready for one goal.
pub struct Evaluator {
    formula: Formula,
    estimators: Vec<CostEstimator>,
    /// By tile: where it is in the goal.
    homes: Vec<Place>,
    /// By cell.
    places: Vec<Place>,
    /// For each local sum, its term at `tile × cells + cell`. Empty for the others.
    tables: Vec<Vec<Value>>,
}

/// How a value comes about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Workings {
    /// Each sum and each built-in heuristic as it is written, with its value.
    pub parts: Vec<(String, f64)>,
    /// By cell: what its tile adds to the first part. Empty unless that is a sum.
    pub cells: Vec<f64>,
}

/// What the names stand for.
struct Scope<'a> {
    board: &'a Board,
    /// The values of the built-in heuristics that are named.
    estimates: &'a [f64],
    /// Within a sum: a tile and its cell.
    tile: (u8, usize),
}

impl Evaluator {
    pub(super) fn new(
        formula: Formula,
        goal: &Board,
        move_cost: MoveCost,
    ) -> Result<Self, Refusal> {
        let size = goal.size();
        let estimator = |&it: &Heuristic| {
            CostEstimator::new(it, goal, move_cost).or(Err(Refusal::HeuristicUnavailable(it, size)))
        };
        let estimators = formula.heuristics.iter().map(estimator).collect::<Result<_, _>>()?;
        let places = (0..size.cells()).map(|cell| size.place(cell));
        let places: Vec<Place> = places.map(|(row, col)| Place { row, col }).collect();
        let mut homes = places.clone();
        for (&tile, &place) in goal.cells().iter().zip(&places) {
            homes[usize::from(tile)] = place;
        }
        let mut it = Self { formula, estimators, homes, places, tables: Vec::new() };
        for sum in &it.formula.sums {
            let term = |at: usize| {
                let tile = ((at / size.cells()) as u8, at % size.cells());
                it.value(&sum.term, &Scope { board: goal, estimates: &[], tile })
            };
            let entries = if sum.is_local { size.cells().pow(2) } else { 0 };
            it.tables.push((0..entries).map(term).collect());
        }
        Ok(it)
    }

    /// From 0 to [`GREATEST`]. Where the true value is a whole number, this is exactly that.
    pub fn of(&self, board: &Board) -> Result<f64, BadValue> {
        match self.in_scope(board, |scope| self.value(&self.formula.whole, scope))?.value {
            h if h < 0.0 => Err(BadValue::Negative),
            h if h > f64::from(GREATEST) => Err(BadValue::TooLarge),
            // Zero may have a sign, and searches order values by their bits.
            h => Ok(h.abs()),
        }
    }

    /// As [`Self::of`], with the board named in the refusal.
    pub fn checked(&self, board: &Board) -> Result<f64, Refusal> {
        self.of(board).map_err(|cause| Refusal::BadValue(cause, board.to_string()))
    }

    pub fn workings(&self, board: &Board) -> Workings {
        self.in_scope(board, |scope| {
            let sums = self.formula.sums.iter().enumerate();
            let sums = sums
                .filter_map(|(at, it)| Some((it.text.clone(), self.sum(at, scope).ok()?.value)));
            let names = self.formula.heuristics.iter().map(|it| it.name().to_owned());
            let parts = sums.chain(names.zip(scope.estimates.iter().copied())).collect();
            let has_sum = !self.formula.sums.is_empty() && self.sum(0, scope).is_ok();
            let cells = if has_sum { 0..board.cells().len() } else { 0..0 };
            let term = |cell| self.term(0, cell, scope).unwrap_or_default().value;
            Workings { parts, cells: cells.map(term).collect() }
        })
    }

    fn in_scope<T>(&self, board: &Board, work: impl FnOnce(&Scope) -> T) -> T {
        let mut estimates = [0.0; Heuristic::ALL.len()];
        for (estimate, estimator) in estimates.iter_mut().zip(&self.estimators) {
            *estimate = estimator.exactly(board);
        }
        work(&Scope { board, estimates: &estimates, tile: (0, 0) })
    }

    fn value(&self, expression: &Expression, scope: &Scope) -> Value {
        match expression {
            Expression::Number(number) => finite(Inexact::rounded(*number, 1)),
            Expression::Blank => {
                let (here, home) = (self.places[scope.board.blank()], self.homes[0]);
                Ok(Inexact::exact(
                    (here.row.abs_diff(home.row) + here.col.abs_diff(home.col)) as f64,
                ))
            }
            Expression::OfTile(fact) => Ok(Inexact::exact(self.fact(*fact, scope) as f64)),
            // The Euclidean distance is rounded once for each cell.
            Expression::Heuristic(at) => {
                Ok(Inexact::rounded(scope.estimates[*at], self.places.len()))
            }
            Expression::Sum(at) => self.sum(*at, scope),
            Expression::Operation(operator, sides) => {
                operate(*operator, self.value(&sides[0], scope)?, || self.value(&sides[1], scope))
            }
            Expression::Call(function, arguments) => {
                call(*function, arguments.len(), |at| self.value(&arguments[at], scope))
            }
        }
    }

    /// Cell by cell, as the built-in Euclidean distance is, so that both round alike.
    fn sum(&self, at: usize, scope: &Scope) -> Value {
        finite((0..self.places.len()).map(|cell| self.term(at, cell, scope)).sum::<Value>()?)
    }

    fn term(&self, sum: usize, cell: usize, scope: &Scope) -> Value {
        let tile = scope.board.cells()[cell];
        if tile == 0 {
            return Ok(Inexact::exact(0.0));
        }
        match self.tables[sum].get(usize::from(tile) * self.places.len() + cell) {
            Some(value) => *value,
            None => {
                self.value(&self.formula.sums[sum].term, &Scope { tile: (tile, cell), ..*scope })
            }
        }
    }

    fn fact(&self, fact: TileFact, &Scope { board, tile: (tile, cell), .. }: &Scope) -> usize {
        let (here, home) = (self.places[cell], self.homes[usize::from(tile)]);
        let is_in_conflict = |&(&other, &there): &(&u8, &Place)| {
            let its_home = self.homes[usize::from(other)];
            let share_row =
                here.row == home.row && there.row == home.row && its_home.row == home.row;
            let share_col =
                here.col == home.col && there.col == home.col && its_home.col == home.col;
            other != 0 && (share_row || share_col) && (here < there) != (home < its_home)
        };
        match fact {
            TileFact::Dx => here.col.abs_diff(home.col),
            TileFact::Dy => here.row.abs_diff(home.row),
            TileFact::Tile => tile.into(),
            TileFact::Row => here.row + 1,
            TileFact::Col => here.col + 1,
            TileFact::Conflicts if here.row != home.row && here.col != home.col => 0,
            TileFact::Conflicts => {
                board.cells().iter().zip(&self.places).filter(is_in_conflict).count()
            }
        }
    }
}

fn finite(number: Inexact) -> Value {
    match number.value {
        value if value.is_finite() => Ok(number),
        value if value.is_nan() => Err(BadValue::Undefined),
        _ => Err(BadValue::TooLarge),
    }
}

fn truth(is_true: bool) -> Inexact {
    Inexact::exact(is_true.into())
}

/// True is 1 and false is 0. `and` and `or` work out their right side only if they need it.
fn operate(operator: Operator, a: Inexact, right: impl FnOnce() -> Value) -> Value {
    let b = match operator {
        Operator::And if a.value == 0.0 => return Ok(truth(false)),
        Operator::Or if a.value != 0.0 => return Ok(truth(true)),
        _ => right()?,
    };
    // It is exactly 0 if only rounding sets the two apart.
    let difference = || (a - b).value;
    finite(match operator {
        Operator::And | Operator::Or => truth(b.value != 0.0),
        Operator::Less => truth(difference() < 0.0),
        Operator::AtMost => truth(difference() <= 0.0),
        Operator::Equal => truth(difference() == 0.0),
        Operator::Unequal => truth(difference() != 0.0),
        Operator::AtLeast => truth(difference() >= 0.0),
        Operator::Greater => truth(difference() > 0.0),
        Operator::Plus => a + b,
        Operator::Minus => a - b,
        Operator::Times => a * b,
        Operator::Over if b.value == 0.0 => return Err(BadValue::DivisionByZero),
        Operator::Over => a / b,
        Operator::Power if a.value == 0.0 && b.value < 0.0 => return Err(BadValue::DivisionByZero),
        Operator::Power => a.pow(b),
    })
}

/// `if` works out only the branch that it takes.
fn call(function: Function, count: usize, argument: impl Fn(usize) -> Value) -> Value {
    let first = argument(0)?;
    match function {
        Function::Min => (1..count).try_fold(first, |least, at| Ok(least.min(argument(at)?))),
        Function::Max => (1..count).try_fold(first, |most, at| Ok(most.max(argument(at)?))),
        Function::Abs => Ok(first.abs()),
        Function::Sqrt => finite(first.sqrt()),
        Function::Floor => Ok(Inexact::exact(first.value.floor())),
        Function::Ceil => Ok(Inexact::exact(first.value.ceil())),
        Function::If => argument(if first.value != 0.0 { 1 } else { 2 }),
        Function::Sum => unreachable!("the parser sets sums apart"),
    }
}
