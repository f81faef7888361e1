//! OPEN for bidirectional BFS: the start's side and the goal's give up a whole layer in turn.

use super::{Deque, Frontier};
use crate::node::NodeOf;
use crate::reached::Reached;
use crate::{Problem, Side};

#[derive(Clone)]
pub(crate) struct TwoQueues<E> {
    /// One queue serves both sides: the rest of this layer, then the other side's layer, then the
    /// children of this one. So the sides take turns by themselves.
    queue: Deque<E>,
    /// The layers before this one, on both sides together. It is the start's turn while this is even.
    earlier_layers: u32,
    left_in_layer: usize,
    in_other_layer: usize,
}

impl<E: Copy + Default> TwoQueues<E> {
    /// The first two pushes must be the start and the goal.
    pub fn new() -> Self {
        Self { queue: Deque::new(false), earlier_layers: 0, left_in_layer: 1, in_other_layer: 1 }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.queue.len()
    }

    /// Of the node that was taken last.
    #[inline]
    pub fn side(&self) -> Side {
        if self.earlier_layers.is_multiple_of(2) { Side::Start } else { Side::Goal }
    }

    /// The layers whose nodes have all been taken.
    pub fn finished_layers(&self) -> u32 {
        self.earlier_layers + u32::from(self.left_in_layer == 0)
    }
}

impl<P: Problem, R: Reached<P>> Frontier<P, R> for TwoQueues<R::Entry> {
    #[inline(always)]
    fn push(&mut self, node: &NodeOf<P>, f: P::Cost, reached: &R) {
        self.queue.push(node, f, reached);
    }

    /// `None` as soon as either side has no nodes left.
    #[inline]
    fn pop(&mut self, _reached: &R) -> Option<R::Entry> {
        if self.left_in_layer == 0 {
            let children = self.queue.len() - self.in_other_layer;
            if children == 0 {
                return None;
            }
            (self.left_in_layer, self.in_other_layer) = (self.in_other_layer, children);
            self.earlier_layers += 1;
        }
        self.left_in_layer -= 1;
        self.queue.make_room(R::MOST_SUCCESSORS.unwrap_or(0));
        Some(self.queue.take_oldest())
    }

    fn bytes(&self, more: usize) -> usize {
        Frontier::<P, R>::bytes(&self.queue, more)
    }
}
