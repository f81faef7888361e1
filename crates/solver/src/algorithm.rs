//! The algorithms, each described once. Options, menus and explanations ask the descriptor, and so
//! need not know the algorithms by name.

use crate::table::table;

table! {
    /// A way to search.
    pub enum Algorithm: Descriptor {
        /// The fastest way to a shortest path for the board's size. It picks its own heuristic.
        #[default]
        Auto = "auto" => Descriptor {
            open: OpenKind::Varies,
            evaluation: Evaluation::GPlusH,
            guarantee: Guarantee::Shortest,
            options: &[],
            ..PLAIN
        },
        /// Breadth-first search.
        Bfs = "bfs" => Descriptor {
            open: OpenKind::Queue,
            evaluation: Evaluation::G,
            guarantee: Guarantee::Shortest,
            options: &[Uses::GoalTest, Uses::Duplicates, Uses::Stop],
            ..PLAIN
        },
        /// Breadth-first search from both ends, a whole layer at a time.
        Bidirectional = "bidirectional" => Descriptor {
            open: OpenKind::TwoQueues,
            is_two_sided: true,
            evaluation: Evaluation::G,
            guarantee: Guarantee::Shortest,
            options: &[],
            ..PLAIN
        },
        /// Best-first search by `g + weight × h`.
        AStar = "astar" => Descriptor {
            open: OpenKind::Priority,
            evaluation: Evaluation::GPlusWeightedH,
            guarantee: Guarantee::ShortestIfAdmissible,
            options: &[Uses::Heuristic, Uses::Weight, Uses::Ties, Uses::Duplicates, Uses::Stop],
            ..PLAIN
        },
        /// Depth-first searches within a rising bound on `g + h`.
        IdaStar = "idastar" => Descriptor {
            open: OpenKind::Path,
            deepens: true,
            forgets: true,
            evaluation: Evaluation::GPlusH,
            guarantee: Guarantee::ShortestIfAdmissible,
            options: &[Uses::Heuristic, Uses::Duplicates, Uses::Bound],
            ..PLAIN
        },
        /// Depth-first search that never returns to a stored board.
        Dfs = "dfs" => Descriptor {
            open: OpenKind::Stack,
            evaluation: Evaluation::G,
            guarantee: Guarantee::SomePath,
            options: &[Uses::GoalTest, Uses::Duplicates, Uses::Stop, Uses::DepthLimit],
            ..PLAIN
        },
        /// Depth-first searches within a rising bound on depth.
        Ids = "ids" => Descriptor {
            open: OpenKind::Path,
            deepens: true,
            forgets: true,
            evaluation: Evaluation::G,
            guarantee: Guarantee::Shortest,
            options: &[Uses::Duplicates],
            ..PLAIN
        },
        /// Uniform-cost search: best-first by `g`.
        Ucs = "ucs" => Descriptor {
            open: OpenKind::Priority,
            evaluation: Evaluation::G,
            guarantee: Guarantee::Shortest,
            options: &[Uses::Ties, Uses::Duplicates, Uses::Stop],
            ..PLAIN
        },
        /// Best-first search by `h`.
        Greedy = "greedy" => Descriptor {
            open: OpenKind::Priority,
            evaluation: Evaluation::H,
            guarantee: Guarantee::SomePath,
            options: &[Uses::Heuristic, Uses::Ties, Uses::Duplicates, Uses::Stop],
            ..PLAIN
        },
        /// Recursive best-first search: A*'s order, with only one path and its siblings in memory.
        Rbfs = "rbfs" => Descriptor {
            open: OpenKind::Siblings,
            forgets: true,
            evaluation: Evaluation::GPlusH,
            guarantee: Guarantee::ShortestIfAdmissible,
            options: &[Uses::Heuristic],
            ..PLAIN
        },
        /// Always to the successor of least `h`, for as long as that lowers `h`.
        HillClimbing = "hill-climbing" => Descriptor {
            climbs: true,
            open: OpenKind::Layers,
            evaluation: Evaluation::H,
            guarantee: Guarantee::Nothing,
            options: &[Uses::Heuristic],
            ..PLAIN
        },
        /// Breadth-first search that keeps only the nodes of least `h` in each layer.
        Beam = "beam" => Descriptor {
            open: OpenKind::Layers,
            evaluation: Evaluation::H,
            guarantee: Guarantee::Nothing,
            options: &[Uses::Heuristic, Uses::Width],
            ..PLAIN
        },
    }
}

/// What sets an algorithm apart.
///
/// ```
/// use jiugong_solver::{Algorithm, Guarantee, OpenKind};
///
/// let dfs = Algorithm::Dfs.descriptor();
/// assert_eq!((dfs.open, dfs.guarantee), (OpenKind::Stack, Guarantee::SomePath));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Descriptor {
    /// Where nodes wait to be expanded.
    pub open: OpenKind,
    /// What its `f` is. Best-first search follows this; any other loop has its `f` written into it.
    pub evaluation: Evaluation,
    /// What it promises of the path that it finds.
    pub guarantee: Guarantee,
    /// Whether a second tree grows from the goal.
    pub is_two_sided: bool,
    /// Whether it begins again from the start, each time with a higher bound.
    pub deepens: bool,
    /// Whether it forgets nodes, and so may expand a board again by design.
    pub forgets: bool,
    /// Whether it keeps only the best successor, and only if that lowers `h`.
    pub climbs: bool,
    options: &'static [Uses],
}

/// What holds of an algorithm unless its row says otherwise.
const PLAIN: Descriptor = Descriptor {
    open: OpenKind::Priority,
    evaluation: Evaluation::G,
    guarantee: Guarantee::Nothing,
    is_two_sided: false,
    deepens: false,
    forgets: false,
    climbs: false,
    options: &[],
};

/// What an algorithm's OPEN is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OpenKind {
    /// The oldest node leaves first.
    Queue,
    /// A queue from the start and one from the goal, which give up a whole layer in turn.
    TwoQueues,
    /// The newest node leaves first.
    Stack,
    /// The node of least `f` leaves first.
    Priority,
    /// Only the path from the start to the current node is kept, and there is no CLOSED.
    Path,
    /// It depends on the board's size: see [`crate::Options::spelled_out`].
    Varies,
    /// The children of the nodes on one path.
    Siblings,
    /// The best nodes of one depth, and those of the next that have been produced.
    Layers,
}

/// The evaluation function `f`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evaluation {
    /// The moves made so far.
    G,
    /// The estimate of the moves that remain.
    H,
    /// `g + h`.
    GPlusH,
    /// `g + weight × h`.
    GPlusWeightedH,
}

impl Evaluation {
    /// Whether the cost so far is a part of `f`.
    pub fn has_g(self) -> bool {
        match self {
            Self::G | Self::GPlusH | Self::GPlusWeightedH => true,
            Self::H => false,
        }
    }

    /// Whether the estimate is a part of `f`.
    pub fn has_h(self) -> bool {
        match self {
            Self::H | Self::GPlusH | Self::GPlusWeightedH => true,
            Self::G => false,
        }
    }
}

/// What an algorithm promises of the path that it finds, where every action costs the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guarantee {
    /// It is a shortest one.
    Shortest,
    /// It is a shortest one if `h` is admissible and has no weight.
    ShortestIfAdmissible,
    /// It reaches the goal.
    SomePath,
    /// It may find none.
    Nothing,
}

/// An option that only some algorithms use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Uses {
    Heuristic,
    Weight,
    Ties,
    GoalTest,
    Duplicates,
    Stop,
    DepthLimit,
    Width,
    Bound,
}

impl Algorithm {
    /// Its OPEN, its `f` and what it guarantees.
    pub const fn descriptor(self) -> &'static Descriptor {
        self.row()
    }

    /// Whether [`crate::Options::heuristic`] has any effect.
    pub fn uses_heuristic(self) -> bool {
        self.uses(Uses::Heuristic)
    }

    /// Whether [`crate::Options::weight`] has any effect.
    pub fn uses_weight(self) -> bool {
        self.uses(Uses::Weight)
    }

    /// Whether [`crate::Options::ties`] has any effect.
    pub fn uses_ties(self) -> bool {
        self.uses(Uses::Ties)
    }

    /// Whether [`crate::Options::goal_test`] has any effect.
    pub fn uses_goal_test(self) -> bool {
        self.uses(Uses::GoalTest)
    }

    /// Whether [`crate::Options::duplicates`] has any effect.
    pub fn uses_duplicates(self) -> bool {
        self.uses(Uses::Duplicates)
    }

    /// Whether [`crate::Options::stop`] has any effect.
    pub fn uses_stop(self) -> bool {
        self.uses(Uses::Stop)
    }

    /// Whether [`crate::Options::depth_limit`] has any effect.
    pub fn uses_depth_limit(self) -> bool {
        self.uses(Uses::DepthLimit)
    }

    /// Whether [`crate::Options::width`] has any effect.
    pub fn uses_width(self) -> bool {
        self.uses(Uses::Width)
    }

    /// Whether [`crate::Options::bound`] has any effect.
    pub fn uses_bound(self) -> bool {
        self.uses(Uses::Bound)
    }

    fn uses(self, option: Uses) -> bool {
        self.descriptor().options.contains(&option)
    }
}
