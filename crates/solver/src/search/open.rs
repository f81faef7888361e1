//! OPEN for the best-first searches: the least `f` leaves first, and [`Ties`] settles the rest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Node;
use super::tree::Word;
use crate::memory::{array_bytes, vec_bytes};
use crate::{Options, Ties};

pub(super) trait Open: Clone + Send + 'static {
    /// Wide enough for any `g` that this list can hold.
    type Word: Word;

    fn new(options: &Options) -> Self;
    fn push(&mut self, node: Node);
    fn pop(&mut self) -> Option<Node>;
    /// The bytes held after `more` pushes.
    fn bytes(&self, more: usize) -> usize;
}

/// A binary heap, for any `f`.
#[derive(Clone)]
pub(super) struct Heap {
    options: Options,
    entries: BinaryHeap<Reverse<HeapEntry>>,
    pushes: u32,
}

/// Compared field by field.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct HeapEntry {
    /// `f`, with `h` in the low bits if it breaks ties.
    key: u64,
    age: u32,
    id: u32,
    g: u32,
    h: u32,
}

impl Open for Heap {
    type Word = u32;

    fn new(options: &Options) -> Self {
        Self { options: *options, entries: BinaryHeap::new(), pushes: 0 }
    }

    #[inline(never)]
    fn push(&mut self, Node { id, g, h }: Node) {
        self.pushes += 1;
        let (tie, age) = match self.options.ties {
            Ties::LowH => (h, !self.pushes),
            Ties::Newest => (0, !self.pushes),
            Ties::Oldest => (0, self.pushes),
        };
        let key = self.options.f_hundredths(g, h) << 16 | u64::from(tie);
        self.entries.push(Reverse(HeapEntry { key, age, id, g, h }));
    }

    #[inline(never)]
    fn pop(&mut self) -> Option<Node> {
        self.entries.pop().map(|Reverse(HeapEntry { id, g, h, .. })| Node { id, g, h })
    }

    fn bytes(&self, more: usize) -> usize {
        array_bytes::<HeapEntry>(self.entries.capacity(), self.entries.len() + more)
    }
}

/// A linked list for each value of `f` and `h`, so that nothing is ever compared. It serves plain
/// A* with an admissible heuristic on 3×3, where `h` and every expanded `f` are at most 31.
#[derive(Clone)]
pub(super) struct Buckets {
    ties: Ties,
    /// The first and last link of each list.
    lists: Vec<(u32, u32)>,
    /// No list before this one has an entry.
    lowest: usize,
    /// Link 0 stands for "none".
    links: Vec<Link>,
    /// A list of the links that can be used again.
    spare: u32,
}

#[derive(Clone, Copy, Default)]
struct Link {
    next: u32,
    id: u32,
    g: u8,
    h: u8,
}

impl Buckets {
    const VALUES_OF_H: usize = 32;
    /// A child's `f` is at most 2 above its parent's.
    const VALUES_OF_F: usize = 34;
}

impl Open for Buckets {
    type Word = u8;

    fn new(options: &Options) -> Self {
        let lists = vec![(0, 0); Self::VALUES_OF_F * Self::VALUES_OF_H];
        let mut links = Vec::with_capacity(256);
        links.push(Link::default());
        Self { ties: options.ties, lowest: lists.len(), lists, links, spare: 0 }
    }

    #[inline(always)]
    fn push(&mut self, Node { id, g, h }: Node) {
        let f = (g + h) as usize;
        let list = if self.ties == Ties::LowH { f * Self::VALUES_OF_H + h as usize } else { f };
        self.lowest = self.lowest.min(list);

        if self.spare == 0 {
            self.spare = self.links.len() as u32;
            self.links.push(Link::default());
        }
        let link = self.spare;
        self.spare = self.links[link as usize].next;

        let (first, last) = &mut self.lists[list];
        let next = if self.ties == Ties::Oldest && *first != 0 {
            self.links[*last as usize].next = link;
            0
        } else {
            std::mem::replace(first, link)
        };
        *last = link;
        self.links[link as usize] = Link { next, id, g: g as u8, h: h as u8 };
    }

    #[inline]
    fn pop(&mut self) -> Option<Node> {
        while self.lists.get(self.lowest)?.0 == 0 {
            self.lowest += 1;
        }
        let first = &mut self.lists[self.lowest].0;
        let link = &mut self.links[*first as usize];
        let next = std::mem::replace(&mut link.next, self.spare);
        self.spare = std::mem::replace(first, next);
        Some(Node { id: link.id, g: link.g.into(), h: link.h.into() })
    }

    fn bytes(&self, more: usize) -> usize {
        vec_bytes(&self.lists, 0) + vec_bytes(&self.links, more)
    }
}
