//! Estimates of the moves that remain. Every one of them is 0 on the goal and nowhere else.

mod conflicts;
pub(crate) mod pattern;
mod sequence;
mod terms;

pub use terms::{Term, TermKind};

use std::borrow::Borrow;

use crate::board::MAX_CELLS;
use crate::space::Ranked;
use crate::{Board, DistanceTable, Error, Size};

/// A way to estimate the distance to the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The rows and columns between each tile and its goal cell, added up.
    #[default]
    Manhattan,
    /// The number of tiles away from their goal cells.
    Misplaced,
    /// Manhattan, plus 2 for each tile that must leave its goal row or column to let others by.
    LinearConflict,
    /// Additive pattern tables. Up to 16 cells. The first use builds them, in under a second.
    Pattern,
    /// The true distance. 3×3 only.
    Exact,
    /// Manhattan plus three times Nilsson's sequence score. 3×3 only. It overestimates.
    Nilsson,
    /// Manhattan with the blank counted as a tile. It overestimates.
    ManhattanWithBlank,
    /// Misplaced with the blank counted as a tile. It overestimates.
    MisplacedWithBlank,
}

impl Heuristic {
    /// Every value, in the order in which they are offered.
    pub const ALL: &'static [Self] = &[
        Self::Manhattan,
        Self::Misplaced,
        Self::LinearConflict,
        Self::Pattern,
        Self::Exact,
        Self::Nilsson,
        Self::ManhattanWithBlank,
        Self::MisplacedWithBlank,
    ];

    /// Its fixed name in links, requests and flags.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Manhattan => "manhattan",
            Self::Misplaced => "misplaced",
            Self::LinearConflict => "linear-conflict",
            Self::Pattern => "pattern",
            Self::Exact => "exact",
            Self::Nilsson => "nilsson",
            Self::ManhattanWithBlank => "manhattan-with-blank",
            Self::MisplacedWithBlank => "misplaced-with-blank",
        }
    }

    /// Whether it never exceeds the true distance.
    pub fn is_admissible(self) -> bool {
        !matches!(self, Self::Nilsson | Self::ManhattanWithBlank | Self::MisplacedWithBlank)
    }

    /// Whether it is defined on boards of this size.
    pub fn supports(self, size: Size) -> bool {
        match self {
            Self::Exact | Self::Nilsson => size == Size::THREE,
            Self::Pattern => size.cells() <= pattern::MOST_CELLS,
            _ => true,
        }
    }
}

/// One move as a heuristic sees it: a tile goes from one cell into the blank's.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    pub tile: u8,
    pub from: usize,
    pub to: usize,
}

/// A heuristic that follows one board as moves are made on it and taken back.
pub(crate) trait Guide: Clone + Send + 'static {
    /// What a move changes within the guide.
    type Change: Copy + Default + Send;

    fn estimate(&self, board: &Board) -> u32;

    /// The estimate after a slide, given the estimate `h` and the board before it. If that is more
    /// than `enough`, the move will not be made and the change may be unfinished.
    fn look_ahead(&self, h: u32, slide: Slide, board: &Board, enough: u32) -> (u32, Self::Change);

    /// Makes a change, and leaves in its place the one that takes it back.
    fn exchange(&mut self, change: &mut Self::Change);

    /// The bytes of any large tables.
    fn bytes(&self) -> usize;
}

impl Guide for Estimator {
    type Change = ();

    fn estimate(&self, board: &Board) -> u32 {
        self.of(board)
    }

    #[inline]
    fn look_ahead(&self, h: u32, slide: Slide, board: &Board, _enough: u32) -> (u32, ()) {
        (self.after(h, slide, || board), ())
    }

    fn exchange(&mut self, _change: &mut ()) {}

    fn bytes(&self) -> usize {
        match &self.rest {
            Rest::Patterns(patterns) => patterns.bytes(),
            Rest::Exact(_) => Ranked::STATES,
            _ => 0,
        }
    }
}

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
    goal: Board,
    homes: [u8; MAX_CELLS],
    /// At `tile × cells + cell`: what the blank costs in each cell, and how much more each tile
    /// does. A slide then takes two look-ups.
    costs: Vec<i8>,
    cells: usize,
    rest: Rest,
}

/// The part of an estimate that is not a sum over single tiles.
#[derive(Clone)]
enum Rest {
    Nothing,
    Conflicts,
    Sequence,
    Patterns(pattern::Patterns),
    Exact(DistanceTable),
}

impl Estimator {
    /// Fails if the heuristic is not defined on the goal's size.
    pub fn new(heuristic: Heuristic, goal: &Board) -> Result<Self, Error> {
        let size = goal.size();
        let unavailable = Error::HeuristicUnavailable(heuristic, size);
        let rest = match heuristic {
            _ if !heuristic.supports(size) => return Err(unavailable),
            Heuristic::LinearConflict => Rest::Conflicts,
            Heuristic::Pattern => Rest::Patterns(pattern::Patterns::new(goal)),
            Heuristic::Nilsson => Rest::Sequence,
            Heuristic::Exact => Rest::Exact(DistanceTable::new(goal).ok_or(unavailable)?),
            _ => Rest::Nothing,
        };
        let (most_per_tile, first_tile) = match heuristic {
            Heuristic::Misplaced => (1, 1),
            Heuristic::MisplacedWithBlank => (1, 0),
            Heuristic::ManhattanWithBlank => (usize::MAX, 0),
            Heuristic::Exact | Heuristic::Pattern => (0, 1),
            _ => (usize::MAX, 1),
        };
        let (homes, cells) = (goal.homes(), size.cells());
        let mut costs = vec![0; cells * cells];
        for tile in first_tile..cells {
            for cell in 0..cells {
                let distance = size.distance(cell, homes[tile].into());
                costs[tile * cells + cell] = distance.min(most_per_tile) as i8 - costs[cell];
            }
        }
        Ok(Self { goal: *goal, homes, costs, cells, rest })
    }

    /// `None` if the board cannot reach the goal.
    pub fn estimate(&self, board: &Board) -> Option<u32> {
        let puzzle = crate::Puzzle::new(*board, self.goal).ok()?;
        puzzle.is_solvable().then(|| self.of(board))
    }

    /// The estimate for a board that can reach the goal.
    #[inline(never)]
    pub(crate) fn of(&self, board: &Board) -> u32 {
        let tiles = board.cells().iter().enumerate().map(|(cell, &tile)| self.cost(tile, cell));
        tiles.sum::<u32>()
            + match &self.rest {
                Rest::Nothing => 0,
                Rest::Conflicts => conflicts::total(board, &self.homes),
                Rest::Sequence => 3 * sequence::score(board, &self.goal),
                Rest::Patterns(patterns) => patterns.parts(board).map(|(_, moves)| moves).sum(),
                Rest::Exact(table) => table.distance(board).unwrap_or_default(),
            }
    }

    /// The estimate after a slide, given the estimate `h` before it. Most heuristics need only the
    /// tile that moved, and never ask for the board.
    #[inline]
    pub(crate) fn after<B: Borrow<Board>>(
        &self,
        h: u32,
        slide: Slide,
        before: impl FnOnce() -> B,
    ) -> u32 {
        match self.rest {
            Rest::Nothing => self.with_tile_moved(h, slide),
            _ => self.after_on_board(h, slide, before().borrow()),
        }
    }

    #[inline(never)]
    fn after_on_board(&self, h: u32, slide: Slide, before: &Board) -> u32 {
        if let Rest::Conflicts = self.rest {
            let change = conflicts::change(before, &self.homes, slide);
            return self.with_tile_moved(h, slide).wrapping_add_signed(change);
        }
        let mut board = *before;
        board.move_blank(slide.from);
        self.of(&board)
    }

    #[inline]
    fn with_tile_moved(&self, h: u32, Slide { tile, from, to }: Slide) -> u32 {
        let row = usize::from(tile) * self.cells;
        h.wrapping_add_signed(i32::from(self.costs[row + to]) - i32::from(self.costs[row + from]))
    }

    #[inline]
    fn cost(&self, tile: u8, cell: usize) -> u32 {
        let more = if tile == 0 { 0 } else { self.costs[usize::from(tile) * self.cells + cell] };
        (self.costs[cell] + more) as u32
    }
}
