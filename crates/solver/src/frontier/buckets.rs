//! A priority queue that never compares: a linked list for each value of `f` and `h`.

use super::Frontier;
use crate::memory::vec_bytes;
use crate::node::NodeOf;
use crate::reached::Reached;
use crate::{Options, Problem, Quality, Size, Ties};

const VALUES_OF_H: usize = 32;
const VALUES_OF_F: usize = 34;
const LINKS_AT_ONCE: usize = 64;

/// Whether every node will have a list. No 3×3 board is more than 31 moves from its goal, so an
/// admissible `h` is at most 31, and so is `g + h` of a node that A* expands. If `h` is
/// consistent too, a child's `f` is at most 2 above its parent's.
pub(crate) fn can_serve(size: Size, options: &Options, quality: Quality) -> bool {
    size == Size::THREE && options.has_plain_f() && quality == Quality::Consistent
}

/// It never goes back to an earlier list. As `h` is consistent, no child's `f` is below its parent's. A child
/// with the same `f` has an `h` that is 1 less, and so below any other with that `f`: its place is at the
/// front of the current list.
#[derive(Clone)]
pub(crate) struct Buckets<E> {
    ties: Ties,
    /// The first link of each list.
    lists: Vec<u32>,
    /// The last link of each list, kept only if the oldest entry is to leave first.
    ends: [u32; VALUES_OF_F],
    /// No list before this one has an entry.
    current: usize,
    /// Link 0 stands for "none".
    links: Vec<Link<E>>,
    /// A list of the links that are not in use.
    spare: u32,
}

#[derive(Clone, Copy, Default)]
struct Link<E> {
    next: u32,
    entry: E,
}

impl<E: Default> Buckets<E> {
    pub fn new(ties: Ties) -> Self {
        let lists = vec![0; VALUES_OF_F * VALUES_OF_H];
        let links = Vec::with_capacity(1024);
        Self { ties, lists, ends: [0; VALUES_OF_F], current: 0, links, spare: 0 }
    }

    /// It makes many at once, so that the processor can count on a push finding one. The very first is
    /// link 0, which only ends the list.
    #[cold]
    #[inline(never)]
    fn add_spare_links(&mut self) {
        for _ in 0..LINKS_AT_ONCE {
            let next = std::mem::replace(&mut self.spare, self.links.len() as u32);
            self.links.push(Link { next, entry: E::default() });
        }
    }
}

impl<P: Problem<Cost = u32>, R: Reached<P>> Frontier<P, R> for Buckets<R::Entry> {
    #[inline(always)]
    fn push(&mut self, node: &NodeOf<P>, f: u32, _reached: &R) {
        if self.spare == 0 {
            self.add_spare_links();
        }
        let (f, h) = (f as usize, node.h as usize);
        let list = if self.ties == Ties::LowH { f * VALUES_OF_H + h } else { f };
        // Whether `f` has risen is a coin toss, which `max` would have the processor guess.
        let list = std::hint::select_unpredictable(list < self.current, self.current, list);
        let (first, place) = (&mut self.lists[list], self.spare);
        let link = Link { next: *first, entry: R::entry(node) };
        self.spare = std::mem::replace(&mut self.links[place as usize], link).next;
        if self.ties == Ties::Oldest {
            let last = std::mem::replace(&mut self.ends[f], place);
            if *first != 0 {
                self.links[place as usize].next = 0;
                self.links[last as usize].next = place;
                return;
            }
        }
        *first = place;
    }

    #[inline]
    fn pop(&mut self, _reached: &R) -> Option<R::Entry> {
        while *self.lists.get(self.current)? == 0 {
            self.current += 1;
        }
        let first = &mut self.lists[self.current];
        let link = &mut self.links[*first as usize];
        let next = std::mem::replace(&mut link.next, self.spare);
        self.spare = std::mem::replace(first, next);
        Some(link.entry)
    }

    fn bytes(&self, more: usize) -> usize {
        vec_bytes(&self.lists, 0) + vec_bytes(&self.links, more)
    }
}
