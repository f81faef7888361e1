//! A binary heap that moves its items just as a language's own does, so that equal items leave in
//! the same order. That order follows no rule: it depends on every push and pop before.

use crate::memory::vec_bytes;

#[derive(Clone)]
pub(crate) struct LibraryHeap<T> {
    items: Vec<T>,
    is_javas: bool,
}

impl<T: Copy> LibraryHeap<T> {
    /// Java's `PriorityQueue`, or else Python's `heapq`, which libstdc++ matches move for move.
    pub fn new(is_javas: bool) -> Self {
        Self { items: Vec::new(), is_javas }
    }

    #[inline]
    pub fn push(&mut self, item: T, is_less: impl Fn(&T, &T) -> bool) {
        self.items.push(item);
        self.rise(self.items.len() - 1, item, is_less);
    }

    /// The last item fills the hole at the top. Java sinks it only as far as it must go, and by the
    /// left child where the two are equal. Python sinks it to a leaf, by the right, and lets it rise.
    #[inline]
    pub fn pop(&mut self, is_less: impl Fn(&T, &T) -> bool) -> Option<T> {
        let last = self.items.pop()?;
        let Some(&top) = self.items.first() else { return Some(last) };
        let mut hole = 0;
        while let Some(left) = self.items.get(2 * hole + 1) {
            let takes_right = self.items.get(2 * hole + 2).is_some_and(|right| {
                if self.is_javas { is_less(right, left) } else { !is_less(left, right) }
            });
            let child = 2 * hole + 1 + usize::from(takes_right);
            if self.is_javas && !is_less(&self.items[child], &last) {
                break;
            }
            self.items[hole] = self.items[child];
            hole = child;
        }
        self.rise(hole, last, is_less);
        Some(top)
    }

    #[inline]
    fn rise(&mut self, mut hole: usize, item: T, is_less: impl Fn(&T, &T) -> bool) {
        while hole > 0 && is_less(&item, &self.items[(hole - 1) / 2]) {
            self.items[hole] = self.items[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        self.items[hole] = item;
    }

    pub fn bytes(&self, more: usize) -> usize {
        vec_bytes(&self.items, more)
    }
}
