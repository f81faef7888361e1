//! An array with a record for each board. A record holds only the last move of a path, so the array
//! is the search tree too.

use std::num::NonZeroU32;

use crate::memory::array_bytes;
use crate::node::NodeOf;
use crate::numbering::Numbering;
use crate::tiles::Tiles;
use crate::{Direction, Side};

/// What is known of a reached board. From the lowest bit: the last move (2 bits), a mark, and
/// `g / 2 + 1`. All paths to one board have the same parity, so half of `g` is enough to compare
/// them. The mark is for being closed or for the goal's side, as no search needs both.
#[derive(Clone, Copy)]
pub(super) struct Record(NonZeroU32);

impl Record {
    const MARK: u32 = 4;

    /// A root has no last move, and any that its record gives is never read.
    #[inline]
    pub fn new(last_move: Option<Direction>, g: u32) -> Self {
        let bits = (g / 2 + 1) << 3 | last_move.map_or(0, |direction| direction as u32);
        Self(NonZeroU32::new(bits).unwrap_or(NonZeroU32::MAX))
    }

    /// For a search that keeps the first path to each board, and so never compares lengths.
    #[inline]
    pub fn first(last_move: Option<Direction>, side: Side) -> Self {
        Self(Self::new(last_move, 0).0 | (Self::MARK * side as u32))
    }

    pub fn closed(self) -> Self {
        Self(self.0 | Self::MARK)
    }

    pub fn is_closed(self) -> bool {
        self.0.get() & Self::MARK != 0
    }

    pub fn side(self) -> Side {
        if self.0.get() & Self::MARK == 0 { Side::Start } else { Side::Goal }
    }

    pub fn is_longer_than(self, g: u32) -> bool {
        self.0.get() >> 3 > g / 2 + 1
    }

    pub fn is_shorter_than(self, g: u32) -> bool {
        self.0.get() >> 3 < g / 2 + 1
    }
}

/// An integer that holds the low bits of a record. A `u32` has room for any `g` that fits in memory.
/// A `u8` has room for 61, and keeps a whole 3×3 search in the processor's cache.
pub(crate) trait Bits: Copy + Default + Into<u32> + Send + 'static {
    fn truncate(bits: u32) -> Self;
}

impl Bits for u8 {
    fn truncate(bits: u32) -> Self {
        debug_assert!(bits <= Self::MAX.into(), "this g needs a word per board");
        bits as Self
    }
}

impl Bits for u32 {
    fn truncate(bits: u32) -> Self {
        bits
    }
}

#[derive(Clone)]
pub(super) struct Records<P: Tiles, B> {
    pub boards: P::Numbering,
    /// 0 for a board that is not reached.
    records: Vec<B>,
}

impl<P: Tiles, B: Bits> Records<P, B> {
    pub fn new(problem: &P) -> Self {
        let boards = problem.numbering();
        Self { records: vec![B::default(); boards.slots()], boards }
    }

    #[inline]
    pub fn number(&mut self, node: &mut NodeOf<P>) {
        node.id = self.boards.number(&node.state);
        node.serial = node.id;
        if !P::Numbering::IS_FIXED {
            self.records.resize(self.boards.slots(), B::default());
        }
    }

    #[inline]
    pub fn get(&self, id: u32) -> Option<Record> {
        NonZeroU32::new(self.records[P::Numbering::slot(id)].into()).map(Record)
    }

    #[inline]
    pub fn insert(&mut self, id: u32, record: Record) {
        self.records[P::Numbering::slot(id)] = B::truncate(record.0.get());
    }

    /// Whether the board was new. It writes in either case, which leaves the processor no branch to guess.
    #[inline]
    pub fn insert_if_new(&mut self, id: u32, record: Record) -> bool {
        let place = &mut self.records[P::Numbering::slot(id)];
        let known: u32 = (*place).into();
        *place = B::truncate(std::hint::select_unpredictable(known == 0, record.0.get(), known));
        known == 0
    }

    /// The moves from this side's root to `state`, found by taking back one last move after another.
    #[inline(never)]
    pub fn path(&mut self, problem: &P, side: Side, mut state: P::State) -> Vec<Direction> {
        let root = match side {
            Side::Start => problem.start(),
            Side::Goal => problem.goal().expect("a puzzle has one goal"),
        };
        let mut moves = Vec::with_capacity(32);
        while state != root {
            let slot = P::Numbering::slot(self.boards.number(&state));
            let last_move = Direction::from_bits(self.records[slot].into());
            moves.push(last_move);
            state = problem.after(&state, last_move.opposite());
        }
        moves.reverse();
        moves
    }

    pub fn bytes(&self, more: usize) -> usize {
        let more_records = if P::Numbering::IS_FIXED { 0 } else { more };
        self.boards.bytes(more)
            + array_bytes::<B>(self.records.capacity(), self.records.len() + more_records)
    }
}
