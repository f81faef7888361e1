//! What a beam sorts its boards by. It is no lower bound: it is only meant to be low on boards that
//! are near the target.
//!
//! It adds up three things: how far each tile is from home, how badly it fits the tiles beside it, and
//! the pairs that must pass each other in a line. Their weights were found by trial.
//!
//! Here a tile is named by its cell in the target, and the blank is [`BLANK`].

use crate::board::{MAX_CELLS, Slide};
use crate::{Board, Direction, Size};

pub(super) const BLANK: u8 = 127;
/// What the square of a tile's distance from home is multiplied by.
const UNIT: f32 = 10.0;
/// Of two tiles in their own row or column that must pass each other.
const CONFLICT: i32 = 50;

/// What one tile in one cell adds to its board.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub score: i16,
    pub distance: i16,
    /// A board's key is the exclusive or of these (Zobrist 1970).
    pub key: u64,
}

pub(super) struct Scorer {
    size: Size,
    /// By tile and cell.
    shares: Vec<Share>,
    /// By a tile, another, and the direction in which the other lies next to it.
    misfits: Vec<[[u8; 4]; BLANK as usize + 1]>,
    /// By cell and direction. Where the board ends, it is the cell itself.
    neighbours: [[u8; 4]; MAX_CELLS],
    /// Each cell's row and column. The blank is in none.
    places: [[u8; 2]; 256],
    blank_home: usize,
}

/// For two tiles side by side, of which the second's home is `ahead` of the first's by so many cells,
/// and `aside` by so many. Tiles that lie as they will in the target can travel together.
#[inline(never)]
fn misfit(ahead: i32, aside: i32) -> u8 {
    let must_pass = if ahead < 0 { 10 } else { 0 };
    ((4 * (ahead - 1).abs() + 2 * aside.abs()).min(24) + must_pass) as u8
}

impl Scorer {
    pub fn new(target: &Board) -> Self {
        let size = target.size();
        let mut scorer = Self {
            size,
            shares: Vec::new(),
            misfits: vec![[[0; 4]; _]; size.cells()],
            neighbours: [[0; 4]; _],
            places: [[BLANK; 2]; 256],
            blank_home: target.blank(),
        };
        let offset = |from, to| {
            let (from, to) = (size.place(from), size.place(to));
            (to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32)
        };
        let square = |(down, right): (i32, i32)| (down * down + right * right) as f32;
        let mut key = 1u64;
        for home in 0..size.cells() {
            let (row, col) = size.place(home);
            scorer.places[home] = [row as u8, col as u8];
            for way in Direction::ALL {
                scorer.neighbours[home][way as usize] =
                    size.neighbour(home, way).unwrap_or(home) as u8;
            }
            // The blank ends its work near its own home, so the far tiles should be done first.
            let remoteness =
                (square(offset(home, target.blank())) / square(offset(0, size.cells() - 1))).sqrt();
            for cell in 0..size.cells() {
                let (down, right) = offset(home, cell);
                // Squared, so that no tile is left far behind. One that is next to home costs little.
                let steep = (square((down, right)) - 0.7).max(0.0);
                let score = (UNIT * (1.0 + 0.6 * remoteness) * steep) as i16;
                key = (key ^ key >> 29).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                scorer.shares.push(Share {
                    score,
                    distance: (down.abs() + right.abs()) as i16,
                    key,
                });
                if cell != home {
                    scorer.misfits[home][cell] = [
                        misfit(-down, right),
                        misfit(down, right),
                        misfit(-right, down),
                        misfit(right, down),
                    ];
                }
            }
        }
        scorer
    }

    #[inline]
    pub fn share(&self, tile: u8, cell: usize) -> Share {
        self.shares[usize::from(tile) * self.size.cells() + cell]
    }

    /// The change in misfits. A tile has none with the blank or with itself.
    #[inline]
    pub fn misfits(&self, cells: &[u8], Slide { tile, from, to }: Slide) -> i32 {
        let misfits = &self.misfits[usize::from(tile)];
        let around = |cell: usize| {
            let other = |way: usize| cells[usize::from(self.neighbours[cell][way])] & BLANK;
            (0..4).map(|way| i32::from(misfits[usize::from(other(way))][way])).sum::<i32>()
        };
        around(to) - around(from)
    }

    /// The change in conflicts when a tile leaves its own line or enters it.
    #[inline]
    pub fn conflicts(&self, cells: &[u8], Slide { tile, from, to }: Slide) -> i32 {
        let place = |cell: usize| self.places[cell % 256];
        // 0 if the tile changes its row, and 1 if its column.
        let axis = usize::from(place(from)[0] == place(to)[0]);
        let line = place(tile.into())[axis];
        let (cell, sign) = if line == place(to)[axis] {
            (to, CONFLICT)
        } else if line == place(from)[axis] {
            (from, -CONFLICT)
        } else {
            return 0;
        };
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let (first, step, count) =
            [(usize::from(line) * cols, 1, cols), (line.into(), cols, rows)][axis];
        let is_conflict = |at: usize| {
            (place(cells[at].into())[axis] == line) & ((cells[at] < tile) != (at < cell))
        };
        sign * (0..count).map(|nth| i32::from(is_conflict(first + nth * step))).sum::<i32>()
    }

    /// The cell with a wrong tile that is farthest from the blank's home.
    pub fn farthest_wrong(&self, cells: &[u8]) -> usize {
        let wrong = (0..cells.len()).filter(|&cell| ![BLANK, cell as u8].contains(&cells[cell]));
        let remoteness = |&cell: &usize| self.share(self.blank_home as u8, cell).score;
        wrong.max_by_key(remoteness).unwrap_or(self.blank_home)
    }
}
