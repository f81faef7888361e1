//! OPEN for the blind searches: a ring that grows.
//!
//! Deep in a BFS, whether a successor is new is close to a coin toss, and a processor that guesses wrong loses more
//! time than the rest of the step takes. So this queue has a push that needs no guess.

use crate::memory::array_bytes;

#[derive(Clone)]
pub(super) struct Deque<T> {
    /// A power of two in length.
    ring: Vec<T>,
    front: usize,
    len: usize,
}

impl<T: Copy + Default> Deque<T> {
    pub fn new(items: &[T]) -> Self {
        let mut deque = Self { ring: vec![T::default(); 64], front: 0, len: 0 };
        items.iter().for_each(|&item| deque.push(item));
        deque
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    fn slot(&self, place: usize) -> usize {
        (self.front + place) & (self.ring.len() - 1)
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        self.push_if(true, item);
    }

    /// Always writes the item, but counts it only if `wanted`.
    #[inline]
    pub fn push_if(&mut self, wanted: bool, item: T) {
        let slot = self.slot(self.len);
        self.ring[slot] = item;
        self.len += usize::from(wanted);
    }

    /// Makes sure that one node's successors will fit.
    #[inline]
    pub fn make_room(&mut self) {
        if self.len + 4 > self.ring.len() {
            self.grow();
        }
    }

    /// A second copy of the ring, after the first, holds the items that had wrapped round.
    #[cold]
    fn grow(&mut self) {
        self.ring.extend_from_within(..);
    }

    #[inline]
    pub fn front(&self) -> Option<T> {
        (self.len > 0).then(|| self.ring[self.front])
    }

    #[inline]
    pub fn pop_front(&mut self) -> Option<T> {
        let item = self.front()?;
        (self.front, self.len) = (self.slot(1), self.len - 1);
        Some(item)
    }

    #[inline]
    pub fn pop_back(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(self.ring[self.slot(self.len)])
    }

    /// The bytes held after `more` pushes.
    pub fn bytes(&self, more: usize) -> usize {
        array_bytes::<T>(self.ring.len(), self.len + more)
    }
}
