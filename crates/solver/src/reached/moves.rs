//! The usual rules for duplicates, on a sliding puzzle. A board has one node, and of its path only the
//! last move is kept.

use super::record::{Bits, Record, Records};
use super::{Reached, Turn, TwoTrees};
use crate::node::{NodeOf, Observer, SearchNode};
use crate::numbering::Numbering;
use crate::tiles::Tiles;
use crate::{Direction, Fate, Side};

/// A board's number, and in one more word its depth and last move. That keeps a long OPEN small.
#[derive(Clone, Copy, Default)]
pub(crate) struct Packed {
    id: u32,
    path: u32,
}

impl Packed {
    #[inline]
    fn of<S>(node: &SearchNode<S, Direction, u32>) -> Self {
        Self { id: node.id, path: node.g << 3 | node.action.map_or(4, |it| it as u32) }
    }

    #[inline]
    fn node<S>(self, boards: &impl Numbering<S>, h: u32) -> SearchNode<S, Direction, u32> {
        let (id, g) = (self.id, self.path >> 3);
        let action = (self.path & 4 == 0).then_some(Direction::from_bits(self.path));
        SearchNode { action, depth: g, g, id, serial: id, ..SearchNode::root(boards.state(id), h) }
    }
}

/// A board is marked when it is first put on OPEN, and later paths to it are dropped.
#[derive(Clone)]
pub(crate) struct FirstPaths<P: Tiles> {
    records: Records<P, u8>,
}

impl<P: Tiles<Cost = u32>> FirstPaths<P> {
    pub fn new(problem: &P) -> Self {
        Self { records: Records::new(problem) }
    }

    #[inline]
    fn insert_if_new(&mut self, node: &mut NodeOf<P>) -> bool {
        self.records.number(node);
        self.records.insert_if_new(node.id, Record::first(node.action, node.side))
    }
}

impl<P: Tiles<Cost = u32>> Reached<P> for FirstPaths<P> {
    type Entry = Packed;
    const MOST_SUCCESSORS: Option<usize> = Some(Direction::ALL.len());
    const DROPS_THE_WAY_BACK: bool = true;

    fn add_root(&mut self, root: &mut NodeOf<P>) {
        self.insert_if_new(root);
    }

    #[inline]
    fn add(
        &mut self,
        _parent: &NodeOf<P>,
        child: &mut NodeOf<P>,
        _observer: &mut impl Observer<P::State, Direction>,
    ) -> Option<Fate> {
        Some(if self.insert_if_new(child) { Fate::New } else { Fate::Duplicate })
    }

    #[inline]
    fn entry(node: &NodeOf<P>) -> Packed {
        Packed::of(node)
    }

    #[inline]
    fn close(&mut self, entry: Packed, _problem: &P) -> Turn<NodeOf<P>> {
        Turn::Taken(self.node(entry, Side::Start))
    }

    #[inline]
    fn path_to(&mut self, node: &NodeOf<P>, problem: &P) -> Vec<Direction> {
        self.records.path(problem, Side::Start, node.state.clone())
    }

    fn state(&self, id: u32) -> Option<P::State> {
        self.records.boards.checked_state(id)
    }

    fn bytes(&self, more: usize) -> usize {
        self.records.bytes(more)
    }
}

impl<P: Tiles<Cost = u32>> TwoTrees<P> for FirstPaths<P> {
    #[inline]
    fn node(&self, entry: Packed, side: Side) -> NodeOf<P> {
        SearchNode { side, ..entry.node(&self.records.boards, 0) }
    }

    #[inline]
    fn side_or_add(&mut self, _parent: &NodeOf<P>, child: &mut NodeOf<P>) -> Option<Side> {
        self.records.number(child);
        let known = self.records.get(child.id);
        if known.is_none() {
            self.records.insert(child.id, Record::first(child.action, child.side));
        }
        known.map(Record::side)
    }

    fn branch_to(&mut self, state: P::State, problem: &P) -> (Vec<Direction>, u32) {
        let id = self.records.boards.number(&state);
        let side = self.records.get(id).map_or(Side::Start, Record::side);
        let moves = self.records.path(problem, side, state);
        let cost = moves.len() as u32;
        (moves, cost)
    }
}

/// A shorter path to a board replaces the old one, and reopens the board if it was closed. CLOSED is no
/// list of its own, but a mark on each record.
#[derive(Clone)]
pub(crate) struct ShortestPaths<P: Tiles, B> {
    records: Records<P, B>,
}

impl<P: Tiles, B: Bits> ShortestPaths<P, B> {
    pub fn new(problem: &P) -> Self {
        Self { records: Records::new(problem) }
    }
}

impl<P: Tiles<Cost = u32>, B: Bits> Reached<P> for ShortestPaths<P, B> {
    /// With the node's `h`.
    type Entry = (Packed, u32);
    const DROPS_THE_WAY_BACK: bool = true;

    fn add_root(&mut self, root: &mut NodeOf<P>) {
        self.records.number(root);
        self.records.insert(root.id, Record::new(None, 0));
    }

    #[inline(always)]
    fn add(
        &mut self,
        _parent: &NodeOf<P>,
        child: &mut NodeOf<P>,
        _observer: &mut impl Observer<P::State, Direction>,
    ) -> Option<Fate> {
        self.records.number(child);
        let fate = match self.records.get(child.id) {
            None => Fate::New,
            Some(known) if !known.is_longer_than(child.g) => return Some(Fate::Duplicate),
            Some(known) if known.is_closed() => Fate::Reopened,
            Some(_) => Fate::Improved,
        };
        self.records.insert(child.id, Record::new(child.action, child.g));
        Some(fate)
    }

    #[inline]
    fn entry(node: &NodeOf<P>) -> Self::Entry {
        (Packed::of(node), node.h)
    }

    /// When a shorter path to a board is found, its old entry is left on OPEN, to be passed over here.
    #[inline]
    fn close(&mut self, (entry, h): Self::Entry, _problem: &P) -> Turn<NodeOf<P>> {
        let node = entry.node(&self.records.boards, h);
        match self.records.get(node.id) {
            Some(known) if !known.is_shorter_than(node.g) => {
                self.records.insert(node.id, known.closed());
                Turn::Taken(node)
            }
            _ => Turn::Replaced,
        }
    }

    #[inline]
    fn path_to(&mut self, node: &NodeOf<P>, problem: &P) -> Vec<Direction> {
        self.records.path(problem, Side::Start, node.state.clone())
    }

    fn state(&self, id: u32) -> Option<P::State> {
        self.records.boards.checked_state(id)
    }

    fn bytes(&self, more: usize) -> usize {
        self.records.bytes(more)
    }
}
