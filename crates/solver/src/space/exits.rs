//! The moves that a node on IDA*'s stack has yet to try, in one word.

use crate::{Direction, Size};

/// Up to four moves, first move lowest. Iterating takes out each direction and the blank's new cell.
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
    type Item = (Direction, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let first = self.0;
        self.0 >>= Self::BITS;
        (first != 0).then_some((Direction::from_bits(first as u32), (first >> 8) as u8 as usize))
    }
}
