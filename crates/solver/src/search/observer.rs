//! How a step tells what it does, at no cost when nobody listens.

use super::{Event, Fate, Node};
use crate::frontier::Entry;
use crate::heuristic::Cost;
use crate::problem::Problem;
use crate::{Board, Direction, Options, Side};

pub(super) trait Observer<'a> {
    fn listener(&mut self) -> Option<&mut Listener<'a>>;

    /// In a graph search, undoing a node's last move always gives a duplicate. That successor is
    /// counted, but made only for a listener. This is the move that need not be undone.
    #[inline]
    fn skips_undoing<H>(&mut self, node: &Entry<H>) -> Option<Direction> {
        if self.listener().is_none() { node.last_move } else { None }
    }

    /// The event is made only if it will be heard.
    #[inline]
    fn tell(&mut self, event: impl FnOnce() -> Event) {
        if let Some(listener) = self.listener() {
            listener.tell(event());
        }
    }

    /// The nodes told of next grew from this side.
    #[inline]
    fn turned_to(&mut self, side: Side) {
        if let Some(listener) = self.listener() {
            listener.side = side;
        }
    }

    #[inline]
    fn expanded<H: Cost>(&mut self, problem: &impl Problem, node: Entry<H>) {
        if let Some(listener) = self.listener() {
            listener.expanded(node, &problem.board(node.state));
        }
    }

    /// The child is made only if it will be heard of.
    #[inline]
    fn generated<H: Cost>(
        &mut self,
        problem: &impl Problem,
        parent: Entry<H>,
        child: impl FnOnce() -> Entry<H>,
        fate: Fate,
    ) {
        if let Some(listener) = self.listener() {
            let child = child();
            listener.generated(parent, child, &problem.board(child.state), fate);
        }
    }
}

/// A step that tells this is compiled with no trace of its events.
pub(super) struct Nobody;

impl<'a> Observer<'a> for Nobody {
    #[inline]
    fn listener(&mut self) -> Option<&mut Listener<'a>> {
        None
    }
}

impl<'a> Observer<'a> for Option<&mut Listener<'a>> {
    #[inline]
    fn listener(&mut self) -> Option<&mut Listener<'a>> {
        self.as_deref_mut()
    }
}

/// Makes events for the caller of [`super::Search::observe`].
pub(super) struct Listener<'a> {
    hear: &'a mut dyn FnMut(Event),
    options: Options,
    side: Side,
}

impl<'a> Listener<'a> {
    pub fn new(hear: &'a mut dyn FnMut(Event), options: &Options) -> Self {
        Self { hear, options: *options, side: Side::Start }
    }

    #[inline]
    pub fn tell(&mut self, event: Event) {
        (self.hear)(event);
    }

    #[inline(never)]
    pub fn expanded<H: Cost>(&mut self, node: Entry<H>, board: &Board) {
        self.tell(Event::Expanded { node: self.node(node), board: *board });
    }

    #[inline(never)]
    pub fn generated<H: Cost>(
        &mut self,
        parent: Entry<H>,
        child: Entry<H>,
        board: &Board,
        fate: Fate,
    ) {
        if let Some(direction) = child.last_move {
            let (node, parent) = (self.node(child), self.node(parent));
            self.tell(Event::Generated { node, board: *board, parent, direction, fate });
        }
    }

    fn node<H: Cost>(&self, node: Entry<H>) -> Node {
        let h = node.h.rounded_down();
        Node { h, ..Node::new(node.state, node.g, node.h.into(), self.side, &self.options) }
    }
}
