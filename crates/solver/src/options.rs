use crate::{Heuristic, MoveOrder};

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The fastest way to a shortest path for the board's size. It picks its own heuristic.
    #[default]
    Auto,
    /// Breadth-first search.
    Bfs,
    /// Breadth-first search from both ends, a whole layer at a time.
    Bidirectional,
    /// Best-first search by `g + weight × h`.
    AStar,
    /// Depth-first searches within a rising bound on `g + h`.
    IdaStar,
    /// Depth-first search that never returns to a stored board.
    Dfs,
    /// Depth-first searches within a rising bound on depth.
    Ids,
    /// Uniform-cost search: best-first by `g`.
    Ucs,
    /// Best-first search by `h`.
    Greedy,
}

impl Algorithm {
    /// Every value, in the order in which they are offered.
    pub const ALL: &'static [Self] = &[
        Self::Auto,
        Self::Bfs,
        Self::Bidirectional,
        Self::AStar,
        Self::IdaStar,
        Self::Dfs,
        Self::Ids,
        Self::Ucs,
        Self::Greedy,
    ];

    /// Its fixed name in links, requests and flags.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::AStar => "astar",
            Self::IdaStar => "idastar",
            Self::Dfs => "dfs",
            Self::Ids => "ids",
            Self::Ucs => "ucs",
            Self::Greedy => "greedy",
        }
    }

    /// Whether [`Options::heuristic`] has any effect.
    pub fn uses_heuristic(self) -> bool {
        matches!(self, Self::AStar | Self::IdaStar | Self::Greedy)
    }

    /// Whether [`Options::ties`] has any effect.
    pub fn uses_ties(self) -> bool {
        matches!(self, Self::AStar | Self::Ucs | Self::Greedy)
    }

    /// Whether [`Options::goal_test`] has any effect.
    pub fn uses_goal_test(self) -> bool {
        matches!(self, Self::Bfs | Self::Dfs)
    }
}

/// When BFS and DFS ask whether a board is the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GoalTest {
    /// As it leaves OPEN.
    #[default]
    Expansion,
    /// As soon as it is produced.
    Generation,
}

impl GoalTest {
    /// Every value, in the order in which they are offered.
    pub const ALL: &'static [Self] = &[Self::Expansion, Self::Generation];

    /// Its fixed name in links, requests and flags.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Expansion => "expansion",
            Self::Generation => "generation",
        }
    }
}

/// Which node a best-first search takes among those of equal `f`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// The lowest `h`, then the newest.
    #[default]
    LowH,
    /// The one that has been on OPEN longest.
    Oldest,
    /// The one put on OPEN last.
    Newest,
}

impl Ties {
    /// Every value, in the order in which they are offered.
    pub const ALL: &'static [Self] = &[Self::LowH, Self::Oldest, Self::Newest];

    /// Its fixed name in links, requests and flags.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LowH => "low-h",
            Self::Oldest => "oldest",
            Self::Newest => "newest",
        }
    }
}

/// A*'s factor on `h`, from 1 to 100. It is kept in hundredths, so that ties are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weight(u16);

impl Weight {
    /// Plain A*.
    pub const ONE: Self = Self(100);

    /// `None` outside 100 to 10,000.
    pub fn from_hundredths(hundredths: u32) -> Option<Self> {
        (100..=10_000).contains(&hundredths).then_some(Self(hundredths as u16))
    }

    /// 150 for a weight of 1.5.
    pub fn hundredths(self) -> u32 {
        self.0.into()
    }
}

/// How to search. An algorithm ignores the fields that mean nothing to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// The search to run.
    pub algorithm: Algorithm,
    /// For A*, IDA* and greedy search.
    pub heuristic: Heuristic,
    /// For A*.
    pub weight: Weight,
    /// The order of a node's successors.
    pub order: MoveOrder,
    /// For BFS and DFS.
    pub goal_test: GoalTest,
    /// For the best-first searches.
    pub ties: Ties,
    /// The bytes that the search may hold: 128 MB unless changed.
    pub memory_limit: usize,
}

impl Options {
    /// An algorithm, with the default for everything else.
    pub fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            heuristic: Heuristic::default(),
            weight: Weight::ONE,
            order: MoveOrder::default(),
            goal_test: GoalTest::default(),
            ties: Ties::default(),
            memory_limit: 128_000_000,
        }
    }

    /// Whether every solution found this way is a shortest one.
    pub fn is_optimal(&self) -> bool {
        match self.algorithm {
            Algorithm::Dfs | Algorithm::Greedy => false,
            Algorithm::AStar => self.heuristic.is_admissible() && self.weight == Weight::ONE,
            Algorithm::IdaStar => self.heuristic.is_admissible(),
            _ => true,
        }
    }

    /// A node's `f` in hundredths: what a best-first search takes the least of.
    pub fn f_hundredths(&self, g: u32, h: u32) -> u64 {
        let (g, h) = (u64::from(g), u64::from(h));
        match self.algorithm {
            Algorithm::Greedy => 100 * h,
            Algorithm::AStar => 100 * g + u64::from(self.weight.0) * h,
            _ => 100 * (g + h),
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Algorithm::default())
    }
}
