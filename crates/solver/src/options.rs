use crate::algorithm::{Descriptor, Evaluation, Guarantee};
use crate::conventions::Drops;
use crate::{
    Algorithm, Bound, Duplicates, GoalTest, Heuristic, MoveCost, MoveOrder, OpenKind, Prefer,
    Quality, Size, Stop, Ties,
};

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
    /// For every search that uses an `h`: see [`Algorithm::uses_heuristic`].
    pub heuristic: Heuristic,
    /// Set when the `h` given to [`crate::Search::with_heuristic`] stands in for `heuristic`: what
    /// is known of that `h`.
    pub own_heuristic: Option<Quality>,
    /// What a move of a puzzle costs. [`Options::heuristic`] is weighted to match.
    pub move_cost: MoveCost,
    /// For A*.
    pub weight: Weight,
    /// The order of a node's successors.
    pub order: MoveOrder,
    /// For BFS and DFS.
    pub goal_test: GoalTest,
    /// For the best-first searches.
    pub ties: Ties,
    /// For the best-first searches.
    pub prefer: Prefer,
    /// For BFS, DFS, the best-first searches, IDA* and IDS.
    pub duplicates: Duplicates,
    /// For BFS, DFS and the best-first searches.
    pub stop: Stop,
    /// For DFS: a node at this depth is not expanded.
    pub depth_limit: Option<u32>,
    /// For IDA*.
    pub bound: Bound,
    /// For beam search: 10 unless changed.
    pub width: u32,
    /// The bytes that the search may hold: 128 MB unless changed.
    pub memory_limit: usize,
}

impl Options {
    /// An algorithm, with the default for everything else.
    pub fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            heuristic: Heuristic::default(),
            own_heuristic: None,
            move_cost: MoveCost::Unit,
            weight: Weight::ONE,
            order: MoveOrder::default(),
            goal_test: GoalTest::default(),
            ties: Ties::default(),
            prefer: Prefer::default(),
            duplicates: Duplicates::default(),
            stop: Stop::default(),
            depth_limit: None,
            bound: Bound::default(),
            width: 10,
            memory_limit: 128_000_000,
        }
    }

    /// The same search, with [`Algorithm::Auto`] replaced by the method that it begins with.
    pub fn spelled_out(&self, size: Size) -> Self {
        let (algorithm, heuristic) = match self.algorithm {
            Algorithm::Auto if size == Size::THREE => (Algorithm::AStar, Heuristic::Exact),
            // Costs give IDA* many more iterations, and all the boards of so small a size fit in memory.
            Algorithm::Auto if self.has_costs() && size.cells() < 9 => {
                (Algorithm::AStar, Heuristic::LinearConflict)
            }
            Algorithm::Auto => (Algorithm::IdaStar, Heuristic::LinearConflict),
            _ => return *self,
        };
        let Self { move_cost, order, goal_test, memory_limit, .. } = *self;
        Self { heuristic, move_cost, order, goal_test, memory_limit, ..Self::new(algorithm) }
    }

    /// Whether a puzzle's moves differ in cost.
    pub fn has_costs(&self) -> bool {
        self.move_cost != MoveCost::Unit
    }

    /// [`Options::duplicates`], with the algorithm's own way in place of [`Duplicates::Usual`].
    pub fn duplicates_in_effect(&self) -> Duplicates {
        match self.duplicates {
            chosen if chosen != Duplicates::Usual && self.algorithm.uses_duplicates() => chosen,
            _ => self.usual_duplicates(),
        }
    }

    fn usual_duplicates(&self) -> Duplicates {
        match self.algorithm.descriptor().open {
            OpenKind::Priority => Duplicates::Replace,
            OpenKind::Path | OpenKind::Siblings => Duplicates::Parent,
            _ => Duplicates::First,
        }
    }

    /// [`Options::stop`], or what [`Options::goal_test`] makes of it.
    pub fn stop_in_effect(&self) -> Stop {
        let tests_early = self.algorithm.uses_goal_test() && self.goal_test == GoalTest::Generation;
        match self.stop {
            _ if !self.algorithm.uses_stop() => Stop::Usual,
            Stop::Usual if tests_early => Stop::Generation,
            stop => stop,
        }
    }

    /// [`Options::depth_limit`], if the algorithm has a use for it.
    pub fn depth_limit_in_effect(&self) -> Option<u32> {
        if self.algorithm.uses_depth_limit() { self.depth_limit } else { None }
    }

    pub(crate) fn bounds_only_depth(&self) -> bool {
        self.algorithm.uses_bound() && self.bound == Bound::Depth
    }

    /// Whether it keeps only one path, as IDA* and IDS usually do, and so has no OPEN or CLOSED.
    pub fn keeps_only_a_path(&self) -> bool {
        self.algorithm.descriptor().open == OpenKind::Path
            && self.duplicates_in_effect().is_tree_search()
            && !self.bounds_only_depth()
    }

    /// Whether all of a node's successors are pushed on a stack at once.
    pub(crate) fn pushes_on_a_stack(&self) -> bool {
        matches!(self.algorithm.descriptor().open, OpenKind::Stack | OpenKind::Path)
            && !self.keeps_only_a_path()
    }

    /// Whether it has one node for each board, a whole `h` and moves that cost 1, and so can be given
    /// the fast parts.
    pub fn is_usual(&self) -> bool {
        let Self { algorithm, heuristic, ties, prefer, stop, .. } = *self;
        use OpenKind::*;
        matches!(algorithm.descriptor().open, Queue | TwoQueues | Stack | Priority | Path | Varies)
            && (!algorithm.uses_heuristic() || heuristic.is_whole() && self.own_heuristic.is_none())
            && (!algorithm.uses_ties() || ties.is_by_age() && prefer == Prefer::Nothing)
            && (!algorithm.uses_stop() || stop == Stop::Usual)
            && self.duplicates_in_effect() == self.usual_duplicates()
            && self.depth_limit_in_effect().is_none()
            && !self.has_costs()
            && !self.bounds_only_depth()
    }

    /// Whether a board may stay with a longer path than the search has found to it, and mislead it.
    fn may_keep_a_longer_path(&self) -> bool {
        let drops = self.duplicates_in_effect().policy().drops;
        let closes_for_good = matches!(drops, Drops::Closed | Drops::ClosedOrNoCheaper)
            || self.duplicates_in_effect() == Duplicates::ClosedSkip;
        match self.algorithm.descriptor().open {
            OpenKind::Priority => {
                let may_be_inconsistent =
                    self.own_heuristic.is_some_and(|it| it != Quality::Consistent);
                self.algorithm.uses_heuristic()
                    && (drops == Drops::Reached || closes_for_good && may_be_inconsistent)
            }
            OpenKind::Path => drops == Drops::Reached || closes_for_good,
            _ => false,
        }
    }

    /// Whether every solution of a sliding puzzle that is found this way is a shortest one or, where
    /// moves differ in cost, a cheapest one.
    pub fn is_optimal(&self) -> bool {
        let own = if self.algorithm.uses_heuristic() { self.own_heuristic } else { None };
        let h = own.unwrap_or(self.heuristic.quality());
        match self.algorithm.descriptor().guarantee {
            _ if self.has_costs() => self.algorithm == Algorithm::Auto || self.finds_cheapest(h),
            _ if self.may_keep_a_longer_path() => false,
            Guarantee::Shortest => true,
            Guarantee::ShortestIfAdmissible => h.is_admissible() && self.has_plain_f(),
            Guarantee::SomePath | Guarantee::Nothing => false,
        }
    }

    /// Whether every path that is found this way is a cheapest one, where actions differ in cost. `h` is what
    /// is known of the heuristic. BFS finds the fewest actions, and that is no longer the same.
    pub fn finds_cheapest(&self, h: Quality) -> bool {
        let Descriptor { open, evaluation, guarantee, .. } = *self.algorithm.descriptor();
        let goes_by_cost = open == OpenKind::Priority || evaluation.has_h();
        let is_promised = match guarantee {
            Guarantee::Shortest => true,
            Guarantee::ShortestIfAdmissible => h.is_admissible() && self.has_plain_f(),
            Guarantee::SomePath | Guarantee::Nothing => false,
        };
        // The first path to a state, the goal included, need not be the cheapest.
        let keeps_first_paths = self.duplicates_in_effect().policy().drops == Drops::Reached
            || self.stop_in_effect() != Stop::Usual;
        let may_close_too_soon = Self { own_heuristic: Some(h), ..*self }.may_keep_a_longer_path();
        goes_by_cost
            && is_promised
            && !(keeps_first_paths || may_close_too_soon || self.bounds_only_depth())
    }

    /// Whether `f` is `g + h`. A search without a heuristic has `h` = 0.
    pub fn has_plain_f(&self) -> bool {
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

/// The hundredths of `g` and of `h` that make up `f`. Events give `f` by these, whatever the search.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Factors {
    g: u32,
    h: u32,
}

impl Factors {
    /// For a whole `h`, this orders nodes exactly as [`Options::f_hundredths`] does.
    #[inline]
    pub fn f(self, g: f64, h: f64) -> f64 {
        match self {
            // These round as they would in any other program, so the same nodes tie.
            Self { g: 100, h: 100 } => g + h,
            Self { g: 0, h: 100 } => h,
            _ => (f64::from(self.g) * g + f64::from(self.h) * h) / 100.0,
        }
    }
}
