//! Estimates of the cost that remains, where moves may differ in cost.
//!
//! Under tile costs, a move costs 1 and `tile − 1` more. A heuristic counts the 1s. To that is added
//! `tile − 1` for each move that a tile is sure to make. One move changes the first part by at most 1 and
//! the second by at most `tile − 1`, so a consistent heuristic stays consistent.

use super::table::{Addition, Definition};
use super::{Estimator, Heuristic, HeuristicFunction, Quality, Term, TermKind};
use crate::ranking::Ranking;
use crate::{Board, CostTable, MoveCost};

/// A heuristic, made ready for one goal and weighted to match what moves cost. Under
/// [`MoveCost::Unit`] it gives what an [`Estimator`] does.
///
/// ```
/// use jiugong_solver::{CostEstimator, Heuristic, MoveCost};
///
/// let manhattan = CostEstimator::new(Heuristic::Manhattan, &"123456780".parse()?, MoveCost::Tile)?;
/// assert_eq!(manhattan.exactly(&"123456078".parse()?), 7.0 + 8.0);
/// # Ok::<(), jiugong_solver::Error>(())
/// ```
#[derive(Clone)]
pub struct CostEstimator {
    moves: Estimator,
    weighting: Weighting,
}

#[derive(Clone)]
enum Weighting {
    Nothing,
    /// At `tile × cells + cell`: what that tile adds there.
    Tiles(Vec<u16>),
    StraightLines,
    Table(CostTable),
}

impl CostEstimator {
    /// For a heuristic that is known to support the goal's size. [`CostEstimator::new`] checks that.
    pub(crate) fn for_goal(heuristic: Heuristic, goal: &Board, move_cost: MoveCost) -> Self {
        let definition = heuristic.definition();
        let weighting = match definition.extra {
            _ if move_cost == MoveCost::Unit => Weighting::Nothing,
            Addition::StraightLines => Weighting::StraightLines,
            Addition::Distance => {
                CostTable::new(goal, move_cost).map_or(Weighting::Nothing, Weighting::Table)
            }
            Addition::Patterns => {
                Weighting::Tiles(additions(Heuristic::Manhattan.definition(), goal))
            }
            _ => Weighting::Tiles(additions(definition, goal)),
        };
        let moves = match weighting {
            Weighting::Table(_) => Estimator::zero(goal),
            _ => Estimator::for_goal(heuristic, goal),
        };
        Self { moves, weighting }
    }

    /// As [`Estimator::exactly`].
    pub fn exactly(&self, board: &Board) -> f64 {
        let cells = board.cells().iter().copied().enumerate();
        match &self.weighting {
            _ if board.size() != self.moves.goal.size() => 0.0,
            Weighting::Nothing => self.moves.exactly(board),
            Weighting::Tiles(_) => {
                let added: u32 = cells.map(|(cell, tile)| self.addition(tile, cell)).sum();
                (self.moves.of(board) + added).into()
            }
            Weighting::StraightLines => cells
                .map(|(cell, tile)| f64::from(tile) * self.moves.straight_line(tile, cell))
                .sum(),
            Weighting::Table(table) => table.cost(board).unwrap_or_default().into(),
        }
    }

    /// As [`Estimator::terms`]. Each tile's own term has its weight in it.
    pub fn terms(&self, board: &Board) -> Option<Vec<Term>> {
        let mut terms = self.moves.terms(board)?;
        let h = self.exactly(board) as u32;
        match self.weighting {
            Weighting::Nothing => {}
            Weighting::Tiles(_) => {
                let of_tile = |(cell, &tile): (usize, &u8)| {
                    let cost = self.moves.cost(tile, cell) + self.addition(tile, cell);
                    Term { kind: TermKind::Tile, tiles: vec![tile], cost }
                };
                terms.retain(|it| it.kind != TermKind::Tile);
                terms.splice(..0, board.cells().iter().enumerate().map(of_tile));
            }
            Weighting::StraightLines => terms.iter_mut().for_each(|it| it.cost = h),
            Weighting::Table(_) => {
                terms.push(Term { kind: TermKind::Table, tiles: (1..=8).collect(), cost: h });
            }
        }
        terms.retain(|it| it.cost > 0);
        Some(terms)
    }

    fn addition(&self, tile: u8, cell: usize) -> u32 {
        let Weighting::Tiles(additions) = &self.weighting else { return 0 };
        additions[usize::from(tile) * self.moves.goal.size().cells() + cell].into()
    }
}

fn additions(definition: &Definition, goal: &Board) -> Vec<u16> {
    let (size, homes) = (goal.size(), goal.homes());
    let addition = |at: usize| {
        let (tile, cell) = (at / size.cells(), at % size.cells());
        let [(row, col), home] = [cell, homes[tile].into()].map(|it| size.place(it));
        let moves = (definition.tile_cost)(row.abs_diff(home.0), col.abs_diff(home.1));
        (tile.saturating_sub(1) * moves) as u16
    };
    (0..size.cells().pow(2)).map(addition).collect()
}

impl HeuristicFunction for CostEstimator {
    type Value = f64;

    fn quality(&self) -> Quality {
        self.moves.quality()
    }

    fn of(&self, board: &Board) -> f64 {
        self.exactly(board)
    }

    fn bytes(&self) -> usize {
        match self.weighting {
            Weighting::Table(_) => Ranking::STATES,
            _ => self.moves.bytes(),
        }
    }
}
