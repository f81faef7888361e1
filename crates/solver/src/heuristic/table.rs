//! The heuristics, each defined once. An estimate is a cost for each tile, plus any extra.

use super::{AddTerm, Quality, TermKind, pattern, sequence};
use crate::board::MAX_CELLS;
use crate::table::table;
use crate::{Board, Size};

table! {
    /// A way to estimate the distance to the goal.
    pub enum Heuristic: Definition {
        /// The rows and columns between each tile and its goal cell, added up.
        #[default]
        Manhattan = "manhattan" => MANHATTAN,
        /// The number of tiles away from their goal cells.
        Misplaced = "misplaced" => MISPLACED,
        /// Manhattan, plus 2 for each tile that must leave its goal row or column to let others by.
        LinearConflict = "linear-conflict" => Definition {
            quality: Quality::Consistent,
            extra: Addition::Conflicts,
            ..MANHATTAN
        },
        /// Additive pattern tables. Up to 16 cells. The first use builds them, in under a second.
        Pattern = "pattern" => Definition {
            quality: Quality::Consistent,
            supports: |size| size.cells() <= pattern::MOST_CELLS,
            extra: Addition::Patterns,
            ..ZERO
        },
        /// The true distance. 3×3 only.
        Exact = "exact" => Definition {
            quality: Quality::Consistent,
            supports: |size| size == Size::THREE,
            extra: Addition::Distance,
            ..ZERO
        },
        /// Manhattan plus three times Nilsson's sequence score. 3×3 only. It overestimates.
        Nilsson = "nilsson" => Definition {
            quality: Quality::Inadmissible,
            supports: |size| size == Size::THREE,
            extra: Addition::Terms(sequence::terms),
            ..MANHATTAN
        },
        /// Manhattan with the blank counted as a tile. It overestimates.
        ManhattanWithBlank = "manhattan-with-blank" => Definition {
            quality: Quality::Inadmissible,
            counts_blank: true,
            ..MANHATTAN
        },
        /// Misplaced with the blank counted as a tile. It overestimates.
        MisplacedWithBlank = "misplaced-with-blank" => Definition {
            quality: Quality::Inadmissible,
            counts_blank: true,
            ..MISPLACED
        },
        /// The tiles out of their goal row, plus the tiles out of their goal column.
        RowColumn = "row-column" => Definition {
            quality: Quality::Consistent,
            tile_cost: |rows, cols| rows.min(1) + cols.min(1),
            ..ZERO
        },
        /// Gaschnig's: the moves needed if any tile could jump into the blank's cell.
        Gaschnig = "gaschnig" => Definition {
            quality: Quality::Consistent,
            extra: Addition::Terms(cycles),
            ..MISPLACED
        },
        /// The straight-line distance between each tile and its goal cell, added up.
        Euclidean = "euclidean" => Definition { extra: Addition::StraightLines, ..ZERO },
    }
}

/// The estimate of a search that uses none.
pub(super) const ZERO: Definition = Definition {
    quality: Quality::Consistent,
    supports: |_| true,
    tile_cost: |_, _| 0,
    counts_blank: false,
    extra: Addition::Nothing,
};
const MANHATTAN: Definition = Definition { tile_cost: |rows, cols| rows + cols, ..ZERO };
const MISPLACED: Definition = Definition { tile_cost: |rows, cols| (rows + cols).min(1), ..ZERO };

/// Misplaced tiles form cycles, in which each one's goal cell holds the next. Every tile must jump
/// home, and a cycle without the blank takes one jump more, to let the blank in.
fn cycles(board: &Board, goal: &Board, add: AddTerm) {
    let (homes, mut is_seen, mut cycle) = (goal.homes(), [false; MAX_CELLS], [0; MAX_CELLS]);
    for first in 0..board.size().cells() as u8 {
        let (mut tile, mut length) = (first, 0);
        while !std::mem::replace(&mut is_seen[usize::from(tile)], true) {
            cycle[length] = tile;
            length += 1;
            tile = board.tile(homes[usize::from(tile)].into());
        }
        if first != 0 && length > 1 {
            add(TermKind::Cycle, &cycle[..length], 1);
        }
    }
}

pub(super) struct Definition {
    /// The searches rely on it. `tests/every_board.rs` checks it.
    pub quality: Quality,
    pub supports: fn(Size) -> bool,
    /// What a tile costs when it is this many rows and columns from its goal cell: at most 127.
    pub tile_cost: fn(usize, usize) -> usize,
    pub counts_blank: bool,
    pub extra: Addition,
}

/// The part of an estimate that is not a sum over single tiles.
pub(super) enum Addition {
    Nothing,
    /// Any function of the board and the goal. It names each term, so it is its own explanation.
    Terms(TermsOf),
    /// Each tile's distance as the crow flies, which may be a fraction.
    StraightLines,
    /// Linear conflicts, which are updated line by line.
    Conflicts,
    /// A look-up in the pattern tables.
    Patterns,
    /// A look-up in the table of true distances.
    Distance,
}

/// Takes the board, then the goal.
pub(super) type TermsOf = fn(&Board, &Board, AddTerm);

impl Heuristic {
    /// Whether it never exceeds the true distance.
    pub fn is_admissible(self) -> bool {
        self.row().quality.is_admissible()
    }

    /// Whether it is admissible, and one move changes it by at most 1. A* then never reopens a board.
    pub fn is_consistent(self) -> bool {
        self.row().quality == Quality::Consistent
    }

    pub(crate) fn quality(self) -> Quality {
        self.row().quality
    }

    /// Whether it is looked up in tables, rather than worked out from the board.
    pub fn is_looked_up(self) -> bool {
        matches!(self.row().extra, Addition::Patterns | Addition::Distance)
    }

    /// Whether its values are all whole numbers.
    pub fn is_whole(self) -> bool {
        !matches!(self.row().extra, Addition::StraightLines)
    }

    /// Whether it is defined on boards of this size.
    pub fn supports(self, size: Size) -> bool {
        (self.row().supports)(size)
    }

    pub(super) fn definition(self) -> &'static Definition {
        self.row()
    }
}
