//! OPEN for the uninformed searches: a queue, or a stack.

use std::ops::Range;

use super::Frontier;
use crate::Problem;
use crate::memory::array_bytes;
use crate::node::NodeOf;
use crate::reached::Reached;

/// The entries are `array[front..back]`, oldest first.
#[derive(Clone)]
pub(crate) struct Deque<E> {
    is_stack: bool,
    array: Vec<E>,
    front: usize,
    back: usize,
}

impl<E: Copy + Default> Deque<E> {
    /// The newest entry leaves a stack first, and the oldest a queue.
    pub fn new(is_stack: bool) -> Self {
        Self { is_stack, array: vec![E::default(); 512], front: 0, back: 0 }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.back - self.front
    }

    /// There must be one.
    #[inline(always)]
    pub(super) fn take_oldest(&mut self) -> E {
        self.front += 1;
        self.array[self.front - 1]
    }

    #[inline(always)]
    pub(super) fn make_room(&mut self, more: usize) {
        if self.back + more > self.array.len() {
            self.array = Self::moved_down(std::mem::take(&mut self.array), self.front..self.back);
            (self.front, self.back) = (0, self.len());
        }
    }

    /// It takes the array and not `self`, which lets the compiler keep `self` in registers.
    #[cold]
    #[inline(never)]
    fn moved_down(mut array: Vec<E>, entries: Range<usize>) -> Vec<E> {
        let length = room_for(entries.len()).next_power_of_two().max(array.len());
        array.copy_within(entries, 0);
        array.resize(length, E::default());
        array
    }
}

/// A fifth is kept free, so that the entries are seldom moved.
fn room_for(entries: usize) -> usize {
    entries + entries / 4
}

impl<P: Problem, R: Reached<P>> Frontier<P, R> for Deque<R::Entry> {
    #[inline]
    fn push(&mut self, node: &NodeOf<P>, f: P::Cost, reached: &R) {
        self.push_if(true, node, f, reached);
    }

    /// Deep in a BFS, whether a successor is new is close to a coin toss, and a processor that guesses
    /// wrong loses more time than the rest of the step takes. So this always writes, and needs no guess.
    #[inline(always)]
    fn push_if(&mut self, is_kept: bool, node: &NodeOf<P>, _f: P::Cost, _reached: &R) {
        if R::MOST_SUCCESSORS.is_none() {
            self.make_room(1);
        }
        self.array[self.back] = R::entry(node);
        self.back += usize::from(is_kept);
    }

    /// Making room here, once for all the successors, keeps their loop tight.
    #[inline]
    fn pop(&mut self, _reached: &R) -> Option<R::Entry> {
        self.make_room(R::MOST_SUCCESSORS.unwrap_or(0));
        if self.front == self.back {
            None
        } else if self.is_stack {
            self.back -= 1;
            Some(self.array[self.back])
        } else {
            Some(self.take_oldest())
        }
    }

    fn bytes(&self, more: usize) -> usize {
        let needed = if more == 0 { 0 } else { room_for(self.len() + more) };
        array_bytes::<R::Entry>(self.array.len(), needed)
    }
}
