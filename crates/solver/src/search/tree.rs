//! The search tree, as one small record per state. It is the seen set and the parent table at once.

use std::marker::PhantomData;

use crate::Direction;
use crate::memory::array_bytes;
use crate::space::{Space, State};

/// The integer that holds a [`Record`]. A byte has room for a `g` up to 61.
pub(super) trait Word: Copy + Default + Into<u32> + Send + 'static {
    fn truncate(bits: u32) -> Self;
}

impl Word for u8 {
    fn truncate(bits: u32) -> Self {
        bits as Self
    }
}

impl Word for u32 {
    fn truncate(bits: u32) -> Self {
        bits
    }
}

/// From the lowest bit: the move that led here (2 bits), a flag, and `g / 2 + 1`. All paths to one
/// board have the same parity, so half of `g` is enough to compare them. Zero means not stored.
#[derive(Clone, Copy)]
pub(super) struct Record(u32);

impl Record {
    const FLAG: u32 = 4;

    /// A search that never compares paths passes 0 for `g`.
    pub fn new(direction: Direction, g: u32) -> Self {
        Self((g / 2 + 1) << 3 | direction as u32)
    }

    /// A root's direction is never read.
    pub fn root() -> Self {
        Self::new(Direction::Up, 0)
    }

    /// The flag means "closed" to best-first search, and "the goal's side" to bidirectional.
    pub fn flagged(self, flag: bool) -> Self {
        Self(self.0 | (Self::FLAG * u32::from(flag)))
    }

    pub fn direction(self) -> Direction {
        Direction::from_bits(self.0)
    }

    pub fn flag(self) -> bool {
        self.0 & Self::FLAG != 0
    }

    pub fn is_stored(self) -> bool {
        self.0 != 0
    }

    pub fn is_longer_than(self, g: u32) -> bool {
        self.0 >> 3 > g / 2 + 1
    }

    pub fn is_shorter_than(self, g: u32) -> bool {
        self.0 >> 3 < g / 2 + 1
    }
}

#[derive(Clone)]
pub(super) struct Tree<S, W> {
    records: Vec<W>,
    space: PhantomData<S>,
}

impl<S: Space, W: Word> Tree<S, W> {
    pub fn new(space: &S) -> Self {
        Self { records: vec![W::default(); space.states()], space: PhantomData }
    }

    /// Call before an expansion. Growing here, and not for each successor, keeps that loop tight.
    #[inline]
    pub fn make_room(&mut self, space: &S) {
        if S::GROWS {
            self.records.resize(space.states() + 4, W::default());
        }
    }

    #[inline]
    pub fn get(&self, state: State) -> Record {
        Record(self.records[S::slot(state)].into())
    }

    #[inline]
    pub fn set(&mut self, state: State, record: Record) {
        self.records[S::slot(state)] = W::truncate(record.0);
    }

    /// Stores the record unless the state has one, and returns the one that it had. Like
    /// [`super::deque::Deque::push_if`], it leaves the processor nothing to guess.
    #[inline]
    pub fn set_if_new(&mut self, state: State, record: Record) -> Record {
        let known = self.get(state);
        self.set(state, std::hint::select_unpredictable(known.is_stored(), known, record));
        known
    }

    /// The moves from `root` down to `state`.
    #[inline(never)]
    pub fn path(&self, space: &mut S, root: State, mut state: State) -> Vec<Direction> {
        let mut moves = Vec::with_capacity(32);
        while state != root {
            let direction = self.get(state).direction();
            moves.push(direction);
            state = space.predecessor(state, direction);
        }
        moves.reverse();
        moves
    }

    pub fn bytes(&self, more: usize) -> usize {
        let more = if S::GROWS { more } else { 0 };
        array_bytes::<W>(self.records.capacity(), self.records.len() + more)
    }
}
