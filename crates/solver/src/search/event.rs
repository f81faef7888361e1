use crate::{Direction, Heuristic};

/// A board, as a search sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// A small number, the same whenever this search meets this board. [`crate::Search::board`]
    /// gives the board. IDA* and IDS remember no boards, so their nodes all have 0.
    pub id: u32,
    /// Moves from the root that this node grew from.
    pub g: u32,
    /// The heuristic's estimate, or 0 if the search uses none.
    pub h: u32,
}

/// What became of a successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// Put on OPEN, or on the stack.
    New,
    /// Dropped: the board is stored already, by a path that is no longer.
    Duplicate,
    /// It replaced a longer path to a board on OPEN.
    Improved,
    /// It replaced a longer path to a board on CLOSED, which is back on OPEN.
    Reopened,
    /// The other side of a bidirectional search has stored this board. The search is over.
    Met,
    /// Beyond the bound of this iteration.
    CutOff,
}

/// Something that a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A step begins: this node's successors are produced next.
    #[non_exhaustive]
    Expanded {
        /// The node taken from OPEN, or the top of the stack.
        node: Node,
    },
    /// A successor of the node expanded last or, in IDA* and IDS, of the top of the stack.
    #[non_exhaustive]
    Generated {
        /// The successor.
        node: Node,
        /// The blank's move that produced it.
        direction: Direction,
        /// What the search did with it.
        fate: Fate,
    },
    /// The top of the stack has no successors left, and is taken off.
    Backtracked,
    /// An iteration failed. The next begins, with only the start on the stack.
    #[non_exhaustive]
    Deepened {
        /// The new bound on `f`, or on depth in IDS.
        bound: u32,
    },
    /// `Auto` gives up its first try, and begins again from the start with a stronger heuristic.
    #[non_exhaustive]
    Restarted {
        /// The heuristic from here on.
        heuristic: Heuristic,
        /// The bound on `f` that it begins with.
        bound: u32,
    },
}
