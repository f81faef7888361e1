//! An estimate taken apart, for showing how it comes about.

use super::conflicts::Line;
use super::estimator::{Estimator, Extra};
use crate::Board;

/// One part of an estimate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    /// What is being charged for.
    pub kind: TermKind,
    /// The tiles concerned, with 0 for the blank.
    pub tiles: Vec<u8>,
    /// The moves that it adds.
    pub cost: u32,
}

/// What a [`Term`] charges for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TermKind {
    /// One tile that is not in its goal cell.
    Tile,
    /// Tiles in their goal row or column that are in each other's way.
    Conflict,
    /// Tiles out of sequence, by Nilsson's score.
    Sequence,
    /// The moves that a table gives for these tiles.
    Table,
    /// Tiles that stand in one another's goal cells, in a ring, with the blank not among them.
    Cycle,
    /// The straight lines from these tiles to their goal cells, added up and rounded down.
    StraightLines,
}

impl TermKind {
    /// Every value.
    pub const ALL: &'static [Self] = &[
        Self::Tile,
        Self::Conflict,
        Self::Sequence,
        Self::Table,
        Self::Cycle,
        Self::StraightLines,
    ];
}

/// Takes one term: its kind, its tiles and its cost.
pub(super) type AddTerm<'a> = &'a mut dyn FnMut(TermKind, &[u8], u32);

impl Estimator {
    /// The parts, none of them 0, that add up to [`Estimator::estimate`].
    pub fn terms(&self, board: &Board) -> Option<Vec<Term>> {
        let h = self.estimate(board)?;
        let mut terms = Vec::new();
        let mut add =
            |kind, tiles, cost| terms.extend((cost > 0).then_some(Term { kind, tiles, cost }));
        for (cell, &tile) in board.cells().iter().enumerate() {
            add(TermKind::Tile, vec![tile], self.cost(tile, cell));
        }
        match &self.extra {
            Extra::Nothing => {}
            Extra::Conflicts => {
                for line in Line::all(board.size()) {
                    let cost = line.cost(&self.homes, |cell| board.tile(cell));
                    add(TermKind::Conflict, line.tiles_in_conflict(board, &self.homes), cost);
                }
            }
            Extra::Terms(terms) => {
                terms(board, &self.goal, &mut |kind, tiles, cost| add(kind, tiles.to_vec(), cost));
            }
            Extra::Patterns(patterns) => {
                patterns
                    .parts(board)
                    .for_each(|(tiles, moves)| add(TermKind::Table, tiles.collect(), moves));
            }
            Extra::StraightLines => {
                let away =
                    board.cells().iter().zip(self.goal.cells()).filter(|&(a, b)| a != b && *a != 0);
                add(TermKind::StraightLines, away.map(|(&tile, _)| tile).collect(), h);
            }
            Extra::Exact(_) => add(TermKind::Table, (1..=8).collect(), h),
        }
        Some(terms)
    }
}
