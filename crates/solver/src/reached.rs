//! The reached set: every board that a search has stored, with the best path known to it. A record
//! holds only the last move of that path, so the set is the search tree too.

use std::marker::PhantomData;
use std::num::NonZeroU32;

use crate::Direction;
use crate::memory::array_bytes;
use crate::problem::{Problem, State};

pub(crate) trait Reached<P: Problem>: Clone + Send + 'static {
    fn new(problem: &P) -> Self;

    fn get(&self, state: State) -> Option<Record>;

    fn insert(&mut self, state: State, record: Record);

    /// Whether the state was new. If not, it keeps the record that it had.
    fn insert_if_new(&mut self, state: State, record: Record) -> bool;

    /// Makes sure that one node's successors will fit. Growing here, and not for each successor,
    /// keeps that loop tight.
    fn make_room(&mut self, problem: &P);

    /// The bytes held once `more` further boards are reached.
    fn bytes(&self, more: usize) -> usize;

    fn path_to_goal(&self, problem: &mut P) -> Vec<Direction> {
        let (start, goal) = (problem.start(), problem.goal());
        self.path(problem, start, goal)
    }

    /// The moves from `root` to `state`, found by taking back one last move after another.
    #[inline(never)]
    fn path(&self, problem: &mut P, root: State, mut state: State) -> Vec<Direction> {
        let mut moves = Vec::with_capacity(32);
        while let Some(record) = self.get(state).filter(|_| state != root) {
            moves.push(record.last_move());
            state = problem.result(state, record.last_move().opposite());
        }
        moves.reverse();
        moves
    }
}

/// The end of the puzzle that a node grew from. Only a bidirectional search grows from the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// It grew from the start.
    #[default]
    Start,
    /// It grew from the goal.
    Goal,
}

/// What is known of a reached board. From the lowest bit: the last move (2 bits), a mark, and
/// `g / 2 + 1`. All paths to one board have the same parity, so half of `g` is enough to compare
/// them. The mark is for being closed or for the goal's side, as no search needs both.
#[derive(Clone, Copy)]
pub(crate) struct Record(NonZeroU32);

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

    pub fn last_move(self) -> Direction {
        Direction::from_bits(self.0.get())
    }

    /// Halving loses nothing: two paths to one board differ by an even number of moves.
    pub fn is_longer_than(self, g: u32) -> bool {
        self.0.get() >> 3 > g / 2 + 1
    }

    pub fn is_shorter_than(self, g: u32) -> bool {
        self.0.get() >> 3 < g / 2 + 1
    }
}

/// Four bytes a board: room for any `g` that fits in memory.
pub(crate) type WordPerBoard<P> = Records<P, u32>;

/// One byte a board, so that a whole 3×3 search stays in the processor's cache. It assumes that no
/// record has a `g` above 61.
pub(crate) type BytePerBoard<P> = Records<P, u8>;

/// An array with a record for each of the problem's states, or 0 if that is not reached.
#[derive(Clone)]
pub(crate) struct Records<P, B> {
    records: Vec<B>,
    problem: PhantomData<P>,
}

/// An integer that holds the low bits of a record.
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

impl<P: Problem, B: Bits> Reached<P> for Records<P, B> {
    fn new(problem: &P) -> Self {
        Self { records: vec![B::default(); problem.slots()], problem: PhantomData }
    }

    #[inline]
    fn get(&self, state: State) -> Option<Record> {
        NonZeroU32::new(self.records[P::slot(state)].into()).map(Record)
    }

    #[inline]
    fn insert(&mut self, state: State, record: Record) {
        self.records[P::slot(state)] = B::truncate(record.0.get());
    }

    /// It writes in either case, which leaves the processor no branch to guess.
    #[inline]
    fn insert_if_new(&mut self, state: State, record: Record) -> bool {
        let known: u32 = self.records[P::slot(state)].into();
        let bits = std::hint::select_unpredictable(known == 0, record.0.get(), known);
        self.records[P::slot(state)] = B::truncate(bits);
        known == 0
    }

    #[inline]
    fn make_room(&mut self, problem: &P) {
        if !P::IS_RANKED {
            self.records.resize(problem.slots() + 4, B::default());
        }
    }

    fn bytes(&self, more: usize) -> usize {
        let more = if P::IS_RANKED { 0 } else { more };
        array_bytes::<B>(self.records.capacity(), self.records.len() + more)
    }
}
