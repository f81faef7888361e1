//! What a search tells those who watch it.

use crate::{Board, Direction, Heuristic, OpenKind, Options, Side};

/// A board, or another problem's state, as a search sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// A small number, the same whenever this search meets this board. [`crate::Search::board`]
    /// gives the board. IDA* and IDS remember no boards, so their nodes all have 0, and
    /// RBFS uses a number again once it has forgotten a board.
    pub id: u32,
    /// Tells apart the nodes that a search holds at once. Where a board has only one, it is `id`.
    /// In IDA* and IDS it is the depth.
    pub serial: u32,
    /// The actions on its path, from the root that it grew from.
    pub depth: u32,
    /// What that path costs, rounded down. Where each move costs 1, this is the depth.
    pub g: u32,
    /// The cost with any fraction that it has.
    pub exact_g: f64,
    /// The heuristic's estimate, rounded down, or 0 if the search uses none.
    pub h: u32,
    /// The estimate with any fraction that it has.
    pub exact_h: f64,
    /// The node's value by the algorithm's [`crate::Evaluation`].
    pub f: f64,
    /// The root that it grew from.
    pub side: Side,
}

/// No cost or estimate is NaN.
impl Eq for Node {}

impl Node {
    /// Sorting the nodes on OPEN by this key puts them in the order in which they would leave.
    /// `pushes` counts the nodes put on OPEN before this one, and `options` are the search's,
    /// [spelled out](Options::spelled_out). Unless they [are usual](Options::is_usual), the order among
    /// equals may be another.
    pub fn removal_key(&self, pushes: u32, options: &Options) -> impl Ord + Copy + use<> {
        match options.algorithm.descriptor().open {
            // Floats that are not negative are in the order of their bits.
            OpenKind::Layers => (self.depth.into(), (self.f.to_bits(), pushes)),
            OpenKind::Siblings => (self.f.to_bits(), (u64::from(!self.depth), pushes)),
            OpenKind::Priority => {
                (self.f.to_bits(), options.ties.key(self.exact_h.to_bits(), pushes))
            }
            OpenKind::Stack | OpenKind::Path => (0, (0, !pushes)),
            OpenKind::Queue | OpenKind::TwoQueues | OpenKind::Varies => (0, (0, pushes)),
        }
    }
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
    /// Beyond the bound of this iteration or, in hill climbing, no better than its parent.
    CutOff,
    /// Put on OPEN, although the board has been there before.
    Copy,
}

impl Fate {
    /// Every value.
    pub const ALL: &'static [Self] = &[
        Self::New,
        Self::Duplicate,
        Self::Improved,
        Self::Reopened,
        Self::Met,
        Self::CutOff,
        Self::Copy,
    ];

    /// Whether the successor went on OPEN, or on the stack.
    #[inline]
    pub fn is_kept(self) -> bool {
        matches!(self, Self::New | Self::Improved | Self::Reopened | Self::Copy)
    }
}

/// Something that a search did. [`crate::Search::roots`] gives the nodes that it began with.
///
/// The events of a [`crate::ProblemSearch`] have its problem's states `S` for boards, and its actions `A`
/// for directions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event<S = Board, A = Direction> {
    /// A step begins: this node's successors are produced next.
    #[non_exhaustive]
    Expanded {
        /// The node taken from OPEN, or the top of the stack.
        node: Node,
        /// Its board.
        board: S,
    },
    /// A successor of the node expanded last or, in IDA* and IDS, of the top of the stack.
    #[non_exhaustive]
    Generated {
        /// The successor.
        node: Node,
        /// Its board.
        board: S,
        /// The node that it is a successor of.
        parent: Node,
        /// The blank's move that produced it, or another problem's action. On the goal's side, such an
        /// action is the one that [`crate::Problem::predecessors`] gave, and leads from `board` to `parent`.
        direction: A,
        /// What the search did with it.
        fate: Fate,
    },
    /// A node left OPEN, and is not expanded.
    #[non_exhaustive]
    Skipped {
        /// That node.
        node: Node,
        /// Its board.
        board: S,
        /// [`Fate::Duplicate`] or [`Fate::CutOff`].
        fate: Fate,
    },
    /// A node is let go before its turn: it was replaced, fell outside the beam, or is forgotten.
    #[non_exhaustive]
    Dropped {
        /// That node.
        node: Node,
    },
    /// RBFS has forgotten a node's children. The node waits again, with the least of their `f`.
    #[non_exhaustive]
    BackedUp {
        /// That node, with its new `f`.
        node: Node,
    },
    /// The top of the stack has no successors left, and is taken off.
    Backtracked,
    /// An iteration failed. The next begins, with only the start on the stack.
    #[non_exhaustive]
    Deepened {
        /// The new bound on `f`, or on depth in IDS, rounded down.
        bound: u32,
        /// The bound with any fraction that it has.
        exact_bound: f64,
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

impl<S, A> Event<S, A> {
    /// The same event with its state and its action in other forms, so that one listener can follow the
    /// searches of several kinds of problem.
    #[inline]
    pub fn map<T, B>(self, state: impl FnOnce(S) -> T, action: impl FnOnce(A) -> B) -> Event<T, B> {
        match self {
            Self::Expanded { node, board } => Event::Expanded { node, board: state(board) },
            Self::Generated { node, board, parent, direction, fate } => {
                let (board, direction) = (state(board), action(direction));
                Event::Generated { node, board, parent, direction, fate }
            }
            Self::Skipped { node, board, fate } => {
                Event::Skipped { node, board: state(board), fate }
            }
            Self::Dropped { node } => Event::Dropped { node },
            Self::BackedUp { node } => Event::BackedUp { node },
            Self::Backtracked => Event::Backtracked,
            Self::Deepened { bound, exact_bound } => Event::Deepened { bound, exact_bound },
            Self::Restarted { heuristic, bound } => Event::Restarted { heuristic, bound },
        }
    }
}

/// No bound is NaN.
impl<S: Eq, A: Eq> Eq for Event<S, A> {}
