//! OPEN for the blind searches: a queue that can also be used as a stack.
//!
//! Deep in a BFS, whether a successor is new is close to a coin toss, and a processor that guesses
//! wrong loses more time than the rest of the step takes. So this queue has a push that needs no
//! guess.

use std::ops::Range;

use crate::Direction;
use crate::memory::array_bytes;
use crate::space::{Came, State};

/// A node on OPEN.
#[derive(Clone, Copy, Default)]
pub(super) struct Waiting {
    pub state: State,
    /// The depth, above three bits for the move that led here.
    path: u32,
}

impl Waiting {
    pub fn root(state: State) -> Self {
        Self { state, path: Came::NOWHERE.0 }
    }

    #[inline]
    pub fn child(self, state: State, direction: Direction) -> Self {
        Self { state, path: (self.g() + 1) << 3 | Came::by(direction).0 }
    }

    #[inline]
    pub fn g(self) -> u32 {
        self.path >> 3
    }

    #[inline]
    pub fn came(self) -> Came {
        Came(self.path & 7)
    }
}

/// The nodes are `array[front..back]`.
#[derive(Clone)]
pub(super) struct Deque {
    array: Vec<Waiting>,
    front: usize,
    back: usize,
}

impl Deque {
    pub fn new(roots: &[State]) -> Self {
        let mut deque = Self { array: vec![Waiting::default(); 512], front: 0, back: 0 };
        roots.iter().for_each(|&root| deque.push(Waiting::root(root)));
        deque
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.back - self.front
    }

    #[inline]
    pub fn push(&mut self, node: Waiting) {
        self.push_if(true, node);
    }

    /// Always writes the node, but counts it only if `wanted`.
    #[inline]
    pub fn push_if(&mut self, wanted: bool, node: Waiting) {
        self.array[self.back] = node;
        self.back += usize::from(wanted);
    }

    /// Makes sure that one node's successors will fit.
    #[inline]
    pub fn make_room(&mut self) {
        if self.back + 4 > self.array.len() {
            self.array = Self::moved_down(std::mem::take(&mut self.array), self.front..self.back);
            (self.front, self.back) = (0, self.len());
        }
    }

    /// It takes the array and not `self`, which lets the compiler keep `self` in registers.
    #[cold]
    #[inline(never)]
    fn moved_down(mut array: Vec<Waiting>, nodes: Range<usize>) -> Vec<Waiting> {
        let length = Self::room_for(nodes.len()).next_power_of_two().max(array.len());
        array.copy_within(nodes, 0);
        array.resize(length, Waiting::default());
        array
    }

    /// A fifth is kept free, so that the nodes are seldom moved.
    fn room_for(nodes: usize) -> usize {
        nodes + nodes / 4
    }

    #[inline]
    pub fn front(&self) -> Option<Waiting> {
        (self.front < self.back).then(|| self.array[self.front])
    }

    #[inline]
    pub fn pop_front(&mut self) -> Option<Waiting> {
        let node = self.front()?;
        self.front += 1;
        Some(node)
    }

    #[inline]
    pub fn pop_back(&mut self) -> Option<Waiting> {
        self.back = (self.front < self.back).then(|| self.back - 1)?;
        Some(self.array[self.back])
    }

    /// The bytes held now, or at most after `more` pushes.
    pub fn bytes(&self, more: usize) -> usize {
        let needed = if more == 0 { 0 } else { Self::room_for(self.len() + more) };
        array_bytes::<Waiting>(self.array.len(), needed)
    }
}
