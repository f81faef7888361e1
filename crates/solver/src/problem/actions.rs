//! The legal moves from one cell, in one word.

use crate::{Direction, MoveOrder, Size};

/// A legal move of the blank.
#[derive(Clone, Copy)]
pub(crate) struct Action {
    pub direction: Direction,
    /// The blank's new cell.
    pub to: usize,
    /// Its place among all the legal moves from its cell, counted from 1.
    pub number: u8,
}

/// One to four actions of 16 bits each, the first lowest. From the lowest bit, each has its
/// direction (2 bits), its number (3), 3 spare bits and its cell (8). The first one's spare bits
/// hold the total.
#[derive(Clone, Copy, Default)]
pub(crate) struct Actions(u64);

impl Actions {
    const BITS: u32 = 16;

    /// If `not_undoing` is a move, the one straight back is left out, but keeps its number.
    #[inline(never)]
    pub fn new(size: Size, blank: usize, order: MoveOrder, not_undoing: Option<Direction>) -> Self {
        let (mut actions, mut shift, mut number) = (0, 0, 0);
        for direction in order.directions() {
            let Some(to) = size.neighbour(blank, direction) else { continue };
            number += 1;
            if Some(direction.opposite()) != not_undoing {
                actions |= ((to as u64) << 8 | number << 2 | direction as u64) << shift;
                shift += Self::BITS;
            }
        }
        Self(actions | number << 5)
    }

    /// How many legal moves there are, with any that was left out. Ask before taking one.
    #[inline]
    pub fn total(&self) -> u8 {
        self.0 as u8 >> 5
    }
}

impl Iterator for Actions {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        let first = self.0;
        self.0 >>= Self::BITS;
        (first != 0).then_some(Action {
            direction: Direction::from_bits(first as u32),
            to: usize::from((first >> 8) as u8),
            number: first as u8 >> 2 & 7,
        })
    }
}
