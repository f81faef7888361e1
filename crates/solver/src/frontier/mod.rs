//! The frontier, or OPEN: the nodes that wait to be expanded. It is where the rule for ties lives.
//!
//! | Type | Gives back | Assumes |
//! | --- | --- | --- |
//! | [`Deque`] | the oldest node, or the newest | nothing |
//! | [`TwoQueues`] | the oldest node of the side whose turn it is | nothing |
//! | [`AnyTies`] | the least `f` | that every node is kept in a tree |
//! | [`Heap`] | the least `f` | a whole `f`, and ties by `h` and age |
//! | [`Buckets`] | the least `f` | the same, and see [`buckets::can_serve`] |

mod any_ties;
pub(crate) mod buckets;
mod deque;
mod heap;
mod library;
mod path_order;
mod two_queues;

pub(crate) use any_ties::AnyTies;
pub(crate) use buckets::Buckets;
pub(crate) use deque::Deque;
pub(crate) use heap::Heap;
pub(crate) use two_queues::TwoQueues;

use crate::Problem;
use crate::node::NodeOf;
use crate::reached::Reached;

/// It holds only an entry for each node. The rest is in the reached set.
pub(crate) trait Frontier<P: Problem, R: Reached<P>> {
    fn push(&mut self, node: &NodeOf<P>, f: P::Cost, reached: &R);

    #[inline(always)]
    fn push_if(&mut self, is_kept: bool, node: &NodeOf<P>, f: P::Cost, reached: &R) {
        if is_kept {
            self.push(node, f, reached);
        }
    }

    /// Takes out the node whose turn it is.
    fn pop(&mut self, reached: &R) -> Option<R::Entry>;

    /// The bytes held after `more` pushes.
    fn bytes(&self, more: usize) -> usize;
}
