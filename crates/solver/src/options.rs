use crate::algorithm::{Evaluation, Guarantee};
use crate::table::table;
use crate::{Algorithm, Heuristic, MoveOrder, Size};

table! {
    /// When BFS and DFS ask whether a board is the goal.
    pub enum GoalTest {
        /// As it leaves OPEN.
        #[default]
        Expansion = "expansion",
        /// As soon as it is produced.
        Generation = "generation",
    }
}

table! {
    /// Which node a best-first search takes among those of equal `f`.
    pub enum Ties {
        /// The lowest `h`, then the newest.
        #[default]
        LowH = "low-h",
        /// The one that has been on OPEN longest.
        Oldest = "oldest",
        /// The one put on OPEN last.
        Newest = "newest",
    }
}

impl Ties {
    /// What is compared once `f` is equal, least first. `pushes` counts the nodes put on OPEN
    /// before this one.
    pub(crate) fn key<H: Default>(self, h: H, pushes: u32) -> (H, u32) {
        match self {
            Self::LowH => (h, !pushes),
            Self::Newest => (H::default(), !pushes),
            Self::Oldest => (H::default(), pushes),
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

    /// The same search, with [`Algorithm::Auto`] replaced by the method that it begins with.
    pub fn spelled_out(&self, size: Size) -> Self {
        let (algorithm, heuristic) = match self.algorithm {
            Algorithm::Auto if size == Size::THREE => (Algorithm::AStar, Heuristic::Exact),
            Algorithm::Auto => (Algorithm::IdaStar, Heuristic::LinearConflict),
            _ => return *self,
        };
        Self { algorithm, heuristic, weight: Weight::ONE, ties: Ties::LowH, ..*self }
    }

    /// Whether every solution found this way is a shortest one.
    pub fn is_optimal(&self) -> bool {
        self.is_optimal_if(self.heuristic.is_admissible())
    }

    pub(crate) fn is_optimal_if(&self, h_is_admissible: bool) -> bool {
        match self.algorithm.descriptor().guarantee {
            Guarantee::Shortest => true,
            Guarantee::ShortestIfAdmissible => h_is_admissible && self.has_plain_f(),
            Guarantee::SomePath => false,
        }
    }

    /// Whether `f` is `g + h`. A search without a heuristic has `h` = 0.
    pub(crate) fn has_plain_f(&self) -> bool {
        self.factors() == Factors { g: 100, h: 100 }
    }

    pub(crate) fn factors(&self) -> Factors {
        match self.algorithm.descriptor().evaluation {
            Evaluation::G | Evaluation::GPlusH => Factors { g: 100, h: 100 },
            Evaluation::GPlusWeightedH => Factors { g: 100, h: self.weight.hundredths() },
            Evaluation::H => Factors { g: 0, h: 100 },
        }
    }

    /// A node's `f` in hundredths: what a best-first search takes the least of.
    pub fn f_hundredths(&self, g: u32, h: u32) -> u64 {
        let factors = self.factors();
        u64::from(factors.g) * u64::from(g) + u64::from(factors.h) * u64::from(h)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Algorithm::default())
    }
}

/// The hundredths of `g` and of `h` that make up `f`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Factors {
    g: u32,
    h: u32,
}

impl Factors {
    /// For a whole `h`, this orders nodes exactly as [`Options::f_hundredths`] does.
    #[inline]
    pub fn f(self, g: u32, h: f64) -> f64 {
        match self {
            // These round as they would in any other program, so the same nodes tie.
            Self { g: 100, h: 100 } => f64::from(g) + h,
            Self { g: 0, h: 100 } => h,
            _ => (f64::from(self.g) * f64::from(g) + f64::from(self.h) * h) / 100.0,
        }
    }
}
