//! Linear conflicts. Tiles that are in their goal row cannot pass each other within it, so all but
//! a rising sequence of them must step out and back: two moves each that Manhattan distance does
//! not count. The same holds for columns.
//!
//! Charging 2 for each *pair* out of order would overestimate: in 3 2 1 there are three such pairs,
//! yet only two tiles need to step out.

use crate::board::Slide;
use crate::{Board, Size};

/// A row or a column.
#[derive(Clone, Copy)]
pub(super) struct Line {
    first: usize,
    stride: usize,
    len: usize,
}

impl Line {
    fn row(size: Size, row: usize) -> Self {
        Self { first: row * size.cols(), stride: 1, len: size.cols() }
    }

    fn column(size: Size, col: usize) -> Self {
        Self { first: col, stride: size.cols(), len: size.rows() }
    }

    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let rows = (0..size.rows()).map(move |row| Self::row(size, row));
        rows.chain((0..size.cols()).map(move |col| Self::column(size, col)))
    }

    pub fn cells(self) -> impl Iterator<Item = usize> {
        (0..self.len).map(move |place| self.first + place * self.stride)
    }

    /// How far along the line `cell` is, if it is on it.
    pub fn place_of(self, cell: u8) -> Option<usize> {
        let offset = cell.checked_sub(self.first as u8)?;
        let (place, rest) = (usize::from(offset / self.stride as u8), offset % self.stride as u8);
        (rest == 0 && place < self.len).then_some(place)
    }

    /// The tiles that belong on this line and are on it, and stand in the wrong order with another.
    pub fn tiles_in_conflict(self, board: &Board, homes: &[u8]) -> Vec<u8> {
        let home = |&tile: &u8| homes[usize::from(tile)];
        let tiles = self.cells().map(|cell| board.tile(cell));
        let tiles: Vec<u8> =
            tiles.filter(|tile| *tile != 0 && self.place_of(home(tile)).is_some()).collect();
        let crosses = |&at: &usize| {
            (0..tiles.len()).any(|other| (other < at) != (home(&tiles[other]) < home(&tiles[at])))
        };
        (0..tiles.len()).filter(crosses).map(|at| tiles[at]).collect()
    }

    /// The extra moves that this line's conflicts cost.
    pub fn cost(self, homes: &[u8], tile_in: impl Fn(usize) -> u8) -> u32 {
        // Patience sorting, with a bit for the top of each pile. There are as many piles as the
        // longest rising sequence has tiles, so each tile that starts no pile must step out.
        let mut tops = 0u32;
        let mut cost = 0;
        for tile in self.cells().map(tile_in).filter(|&tile| tile != 0) {
            if let Some(place) = self.place_of(homes[usize::from(tile)]) {
                let larger = tops >> place << place;
                tops = tops ^ (larger & larger.wrapping_neg()) | 1 << place;
                cost += 2 * u32::from(larger != 0);
            }
        }
        cost
    }
}

pub(super) fn total(board: &Board, homes: &[u8]) -> u32 {
    Line::all(board.size()).map(|line| line.cost(homes, |cell| board.tile(cell))).sum()
}

/// How a slide changes the total. Only the goal line that the tile enters or leaves can change.
pub(super) fn change(before: &Board, homes: &[u8], slide: Slide) -> i32 {
    let size = before.size();
    let (row, col) = size.place(homes[usize::from(slide.tile)].into());
    let sideways = slide.from.abs_diff(slide.to) == 1;
    let line = if sideways { Line::column(size, col) } else { Line::row(size, row) };
    if line.place_of(slide.from as u8).or(line.place_of(slide.to as u8)).is_none() {
        return 0;
    }
    let after = |cell| match cell {
        _ if cell == slide.to => slide.tile,
        _ if cell == slide.from => 0,
        _ => before.tile(cell),
    };
    line.cost(homes, after) as i32 - line.cost(homes, |cell| before.tile(cell)) as i32
}
