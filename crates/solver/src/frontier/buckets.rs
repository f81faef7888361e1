//! A priority queue that never compares: a linked list for each value of `f` and `h`.

use super::Frontier;
use crate::memory::vec_bytes;
use crate::node::NodeOf;
use crate::reached::Reached;
use crate::{Options, Problem, Quality, Size, Ties};

const VALUES_OF_H: usize = 32;
const VALUES_OF_F: usize = 34;

/// Whether every node will have a list. No 3×3 board is more than 31 moves from its goal, so an
/// admissible `h` is at most 31, and so is `g + h` of a node that A* expands. If `h` is
/// consistent too, a child's `f` is at most 2 above its parent's.
pub(crate) fn can_serve(size: Size, options: &Options, quality: Quality) -> bool {
    size == Size::THREE && options.has_plain_f() && quality == Quality::Consistent
}

#[derive(Clone)]
pub(crate) struct Buckets<E> {
    ties: Ties,
    /// The first and last link of each list.
    lists: Vec<(u32, u32)>,
    /// No list before this one has an entry.
    lowest: usize,
    /// Link 0 stands for "none".
    links: Vec<Link<E>>,
    /// A list of the links that can be used again.
    spare: u32,
}

#[derive(Clone, Copy, Default)]
struct Link<E> {
    next: u32,
    entry: E,
}

impl<E: Default> Buckets<E> {
    pub fn new(ties: Ties) -> Self {
        let lists = vec![(0, 0); VALUES_OF_F * VALUES_OF_H];
        let mut links = Vec::with_capacity(256);
        links.push(Link::default());
        Self { ties, lowest: lists.len(), lists, links, spare: 0 }
    }
}

impl<P: Problem<Cost = u32>, R: Reached<P>> Frontier<P, R> for Buckets<R::Entry> {
    #[inline(always)]
    fn push(&mut self, node: &NodeOf<P>, f: u32, _reached: &R) {
        let (f, h) = (f as usize, node.h as usize);
        let list = if self.ties == Ties::LowH { f * VALUES_OF_H + h } else { f };
        self.lowest = self.lowest.min(list);

        let (first, last) = &mut self.lists[list];
        let link = Link { next: *first, entry: R::entry(node) };
        let place = if self.spare == 0 {
            self.links.push(link);
            self.links.len() as u32 - 1
        } else {
            let next_spare = std::mem::replace(&mut self.links[self.spare as usize], link).next;
            std::mem::replace(&mut self.spare, next_spare)
        };
        if self.ties == Ties::Oldest && *first != 0 {
            self.links[place as usize].next = 0;
            self.links[*last as usize].next = place;
        } else {
            *first = place;
        }
        *last = place;
    }

    #[inline]
    fn pop(&mut self, _reached: &R) -> Option<R::Entry> {
        while self.lists.get(self.lowest)?.0 == 0 {
            self.lowest += 1;
        }
        let first = &mut self.lists[self.lowest].0;
        let link = &mut self.links[*first as usize];
        let next = std::mem::replace(&mut link.next, self.spare);
        self.spare = std::mem::replace(first, next);
        Some(link.entry)
    }

    fn bytes(&self, more: usize) -> usize {
        vec_bytes(&self.lists, 0) + vec_bytes(&self.links, more)
    }
}
