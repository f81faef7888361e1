//! All that IDA* and IDS remember, in place of OPEN and CLOSED: the path from the start to the node
//! that they are at, and the successors along it that they have not tried.
//!
//! | Type | Keeps | For |
//! | --- | --- | --- |
//! | [`StatePath`] | every state of the path | any problem, and any rule for a tree search |
//! | [`BoardPath`] | one board, on which moves are made and taken back | a puzzle and a whole `h`, avoiding the parent or the whole path |

mod boards;
mod pruning;
mod states;

pub(crate) use boards::BoardPath;
pub(crate) use states::StatePath;

use crate::Cost;
use crate::node::SearchNode;

pub(crate) type NodeOn<T> = SearchNode<<T as Path>::State, <T as Path>::Action, <T as Path>::Cost>;

/// A successor of the path's last node.
pub(crate) struct Successor<C, M> {
    pub g: C,
    pub h: C,
    /// What the path needs to go there.
    step: M,
}

pub(crate) type SuccessorOn<T> = Successor<<T as Path>::Cost, <T as Path>::Step>;

pub(crate) trait Path {
    type State;
    type Action;
    type Cost: Cost;
    type Step;

    /// Of the last node.
    fn depth(&self) -> u32;

    fn last_node(&self) -> NodeOn<Self>;

    fn is_at_goal(&self) -> bool;

    /// The last node's next untried successor. If its `g + h` is above `bound`, it must not be pushed.
    fn next_successor(&mut self, bound: Self::Cost) -> Option<SuccessorOn<Self>>;

    fn node(&self, successor: &SuccessorOn<Self>) -> NodeOn<Self>;

    fn is_goal(&self, successor: &SuccessorOn<Self>) -> bool;

    /// Goes down to a successor.
    fn push(&mut self, successor: SuccessorOn<Self>);

    /// Goes back up to the parent. False at the start.
    fn pop(&mut self) -> bool;

    /// At the start: makes its successors untried again.
    fn begin_again(&mut self);

    fn actions(&self) -> Vec<Self::Action>;

    fn bytes(&self) -> usize;
}
