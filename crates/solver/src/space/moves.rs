//! The legal moves from each cell, worked out once per search.

use crate::{Direction, MoveOrder, Size};

/// A legal move of the blank.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub direction: Direction,
    /// The blank's new cell.
    pub to: usize,
}

/// Up to four moves in one word, first move lowest. Iterating takes them out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Exits(u64);

impl Exits {
    const BITS: u32 = 16;
    /// Keeps the move "up to cell 0" from reading as the end of the list.
    const PRESENT: u64 = 4;

    /// The moves from `cell` in the given directions, less those that leave the board.
    pub fn new(
        size: Size,
        cell: usize,
        directions: impl DoubleEndedIterator<Item = Direction>,
    ) -> Self {
        Self(directions.rev().fold(0, |later, direction| match size.neighbour(cell, direction) {
            Some(to) => later << Self::BITS | (to as u64) << 8 | Self::PRESENT | direction as u64,
            None => later,
        }))
    }
}

impl Iterator for Exits {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let first = self.0;
        self.0 >>= Self::BITS;
        (first != 0).then_some(Move {
            direction: Direction::from_bits(first as u32),
            to: (first >> 8) as u8 as usize,
        })
    }
}

#[derive(Clone)]
pub(crate) struct Moves(Vec<Exits>);

impl Moves {
    pub fn new(size: Size, order: MoveOrder) -> Self {
        let exits = |cell| Exits::new(size, cell, order.directions().into_iter());
        Self((0..size.cells()).map(exits).collect())
    }

    pub fn from(&self, blank: usize) -> Exits {
        self.0[blank]
    }
}
