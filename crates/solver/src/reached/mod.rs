//! The reached set: the states that a search has stored, with a path to each. It decides what
//! becomes of a successor, and so it is where the rule for duplicates lives.
//!
//! | Type | Keeps | For |
//! | --- | --- | --- |
//! | [`AnyRule`] | a [`Tree`] of every node | any problem, and any [`crate::Duplicates`] |
//! | [`FirstPaths`] | the last move of the first path to each board | BFS, DFS and bidirectional BFS on a puzzle |
//! | [`ShortestPaths`] | the same, of the shortest path known | the best-first searches on a puzzle |

mod any_rule;
mod current_path;
mod moves;
mod record;
mod tree;

pub(crate) use any_rule::{AnyRule, Limit};
pub(crate) use moves::{FirstPaths, ShortestPaths};
pub(crate) use tree::{Serial, Tree};

use crate::node::{NodeOf, Observer};
use crate::{Fate, Problem, Side};

/// What becomes of an entry as it leaves OPEN.
pub(crate) enum Turn<N> {
    Taken(N),
    /// It is a duplicate, or cut off.
    Skipped(N, Fate),
    /// A cheaper path replaced it while it waited.
    Replaced,
}

pub(crate) trait Reached<P: Problem> {
    /// What OPEN holds of a node.
    type Entry: Copy + Default;

    /// Whether taking back a node's last action always gives a duplicate.
    const DROPS_THE_WAY_BACK: bool;

    /// Of any one node, if that is known.
    const MOST_SUCCESSORS: Option<usize> = None;

    fn add_root(&mut self, root: &mut NodeOf<P>);

    /// Numbers a successor of the node that was closed last, and stores it if it is to be kept.
    /// `None` if the rule is not to produce it at all.
    fn add(
        &mut self,
        parent: &NodeOf<P>,
        child: &mut NodeOf<P>,
        observer: &mut impl Observer<P::State, P::Action>,
    ) -> Option<Fate>;

    /// Of a node that has been numbered.
    fn entry(node: &NodeOf<P>) -> Self::Entry;

    /// Decides on a node that has left OPEN, and puts it on CLOSED if it is to be expanded. It is
    /// given the problem because a goal is not to be skipped.
    fn close(&mut self, entry: Self::Entry, problem: &P) -> Turn<NodeOf<P>>;

    fn path_to(&mut self, node: &NodeOf<P>, problem: &P) -> Vec<P::Action>;

    /// The state with this [`crate::Node::id`].
    fn state(&self, id: u32) -> Option<P::State>;

    /// The bytes held once `more` further nodes are stored.
    fn bytes(&self, more: usize) -> usize;
}

/// A reached set that can hold two trees, one from the start and one from the goal. A state is in at most
/// one of them, by the first path found to it.
pub(crate) trait TwoTrees<P: Problem>: Reached<P> {
    /// A node of this side's tree.
    fn node(&self, entry: Self::Entry, side: Side) -> NodeOf<P>;

    /// The side whose tree has this child's state already. If none has, the child is stored.
    fn side_or_add(&mut self, parent: &NodeOf<P>, child: &mut NodeOf<P>) -> Option<Side>;

    /// The actions from its root to a state that is stored, and what they cost.
    fn branch_to(&mut self, state: P::State, problem: &P) -> (Vec<P::Action>, P::Cost);
}
