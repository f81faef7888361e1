//! Computing a heuristic from its definition.

use std::borrow::Borrow;

use super::pattern::Patterns;
use super::table::{Addition, Definition, TermsOf, ZERO};
use super::{Heuristic, HeuristicFunction, Quality, conflicts};
use crate::board::{MAX_CELLS, Slide};
use crate::puzzle::parity;
use crate::ranking::Ranking;
use crate::{Board, DistanceTable};

/// A heuristic, made ready for one goal.
///
/// ```
/// use jiugong_solver::{Estimator, Heuristic};
///
/// let manhattan = Estimator::new(Heuristic::Manhattan, &"123804765".parse()?)?;
/// assert_eq!(manhattan.estimate(&"283164705".parse()?), Some(5));
/// # Ok::<(), jiugong_solver::Error>(())
/// ```
#[derive(Clone)]
pub struct Estimator {
    quality: Quality,
    pub(super) goal: Board,
    pub(super) homes: [u8; MAX_CELLS],
    /// At `tile × cells + cell`: what the blank costs in each cell, and how much more each tile
    /// does. A slide then takes two look-ups.
    costs: Vec<i8>,
    cells: usize,
    pub(super) extra: Extra,
}

/// A definition's [`Addition`], with the tables that it needs for this goal.
#[derive(Clone)]
pub(super) enum Extra {
    Nothing,
    Terms(TermsOf),
    StraightLines,
    Conflicts,
    Patterns(Patterns),
    Exact(DistanceTable),
}

impl Estimator {
    /// For a heuristic that is known to support the goal's size. [`Estimator::new`] checks that.
    pub(crate) fn for_goal(heuristic: Heuristic, goal: &Board) -> Self {
        Self::from_definition(heuristic.definition(), goal)
    }

    /// `h` = 0 on every board.
    pub(crate) fn zero(goal: &Board) -> Self {
        Self::from_definition(&ZERO, goal)
    }

    #[inline(never)]
    fn from_definition(definition: &Definition, goal: &Board) -> Self {
        let (size, homes, cells) = (goal.size(), goal.homes(), goal.size().cells());
        let places: Vec<(usize, usize)> = (0..cells).map(|cell| size.place(cell)).collect();
        let mut costs = vec![0; cells * cells];
        let first_tile = if definition.counts_blank { 0 } else { 1 };
        for tile in first_tile..cells {
            let (home_row, home_col) = places[usize::from(homes[tile])];
            for (cell, (row, col)) in places.iter().enumerate() {
                let cost = (definition.tile_cost)(row.abs_diff(home_row), col.abs_diff(home_col));
                costs[tile * cells + cell] = cost as i8 - costs[cell];
            }
        }
        let extra = match definition.extra {
            Addition::Nothing => Extra::Nothing,
            Addition::Terms(terms) => Extra::Terms(terms),
            Addition::StraightLines => Extra::StraightLines,
            Addition::Conflicts => Extra::Conflicts,
            Addition::Patterns => Extra::Patterns(Patterns::new(goal)),
            Addition::Distance => DistanceTable::new(goal).map_or(Extra::Nothing, Extra::Exact),
        };
        Self { quality: definition.quality, goal: *goal, homes, costs, cells, extra }
    }

    /// Rounded down. `None` if the board cannot reach the goal.
    pub fn estimate(&self, board: &Board) -> Option<u32> {
        let can_reach = board.size() == self.goal.size() && parity(board) == parity(&self.goal);
        can_reach.then(|| self.of(board))
    }

    /// With any fraction. A board that cannot reach the goal has one too, unless it is looked up.
    /// A board of another size has 0.
    pub fn exactly(&self, board: &Board) -> f64 {
        match self.extra {
            _ if board.size() != self.goal.size() => 0.0,
            Extra::StraightLines => self.straight_lines(board),
            _ => self.of(board).into(),
        }
    }

    /// Added up cell by cell, as most programs do. Another order would round differently, and so break
    /// some ties the other way.
    fn straight_lines(&self, board: &Board) -> f64 {
        let tiles = board.cells().iter().enumerate().filter(|(_, tile)| **tile != 0);
        tiles.map(|(cell, &tile)| self.straight_line(tile, cell)).sum()
    }

    pub(super) fn straight_line(&self, tile: u8, cell: usize) -> f64 {
        let [(row, col), home] =
            [cell, self.homes[usize::from(tile)].into()].map(|it| self.goal.size().place(it));
        ((row.abs_diff(home.0).pow(2) + col.abs_diff(home.1).pow(2)) as f64).sqrt()
    }

    #[inline(never)]
    fn after_on_board(&self, h: u32, slide: Slide, before: &Board) -> u32 {
        if let Extra::Conflicts = self.extra {
            let change = conflicts::change(before, &self.homes, slide);
            return self.with_tile_moved(h, slide).wrapping_add_signed(change);
        }
        self.of(&before.after_slide(slide))
    }

    #[inline]
    pub(crate) fn with_tile_moved(&self, h: u32, Slide { tile, from, to }: Slide) -> u32 {
        let row = usize::from(tile) * self.cells;
        h.wrapping_add_signed(i32::from(self.costs[row + to]) - i32::from(self.costs[row + from]))
    }

    #[inline]
    pub(super) fn cost(&self, tile: u8, cell: usize) -> u32 {
        let more = if tile == 0 { 0 } else { self.costs[usize::from(tile) * self.cells + cell] };
        (self.costs[cell] + more) as u32
    }
}

impl HeuristicFunction for Estimator {
    type Value = u32;

    fn quality(&self) -> Quality {
        self.quality
    }

    #[inline(never)]
    fn of(&self, board: &Board) -> u32 {
        let tiles = board.cells().iter().enumerate().map(|(cell, &tile)| self.cost(tile, cell));
        let mut h = tiles.sum();
        match &self.extra {
            Extra::Nothing => {}
            Extra::Terms(terms) => terms(board, &self.goal, &mut |_, _, cost| h += cost),
            Extra::StraightLines => h += self.straight_lines(board) as u32,
            Extra::Conflicts => h += conflicts::total(board, &self.homes),
            Extra::Patterns(patterns) => h += patterns.of(board),
            Extra::Exact(table) => h += table.distance(board).unwrap_or_default(),
        }
        h
    }

    /// A sum over tiles needs only the tile that moved, and never asks for the board.
    #[inline]
    fn after<B: Borrow<Board>>(&self, h: u32, slide: Slide, before: impl FnOnce() -> B) -> u32 {
        match self.extra {
            Extra::Nothing => self.with_tile_moved(h, slide),
            _ => self.after_on_board(h, slide, before().borrow()),
        }
    }

    #[inline]
    fn as_sum(&self) -> Option<&Self> {
        matches!(self.extra, Extra::Nothing).then_some(self)
    }

    fn bytes(&self) -> usize {
        match &self.extra {
            Extra::Patterns(patterns) => patterns.bytes(),
            Extra::Exact(_) => Ranking::STATES,
            _ => 0,
        }
    }
}
