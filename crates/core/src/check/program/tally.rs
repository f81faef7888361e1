//! All that a program may mean by "nodes".

use jiugong_solver::census::{Census, Totals};
use jiugong_solver::{Options, Puzzle, Stop};
use serde::{Deserialize, Serialize};

use crate::names::named;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Tally {
        Expanded = "expanded",
        ExpandedAndGoal = "expanded-and-goal",
        Removed = "removed",
        Generated = "generated",
        GeneratedAndStart = "generated-and-start",
        Pushed = "pushed",
        PushedButStart = "pushed-but-start",
        Stored = "stored",
        StoredButStart = "stored-but-start",
        Fertile = "fertile",
        Children = "children",
        ExpandedLast = "expanded-last",
        GeneratedLast = "generated-last",
        PushedLast = "pushed-last",
        PushedStartOnce = "pushed-start-once",
        Calls = "calls",
        CallsButGoal = "calls-but-goal",
    }
}

impl Tally {
    /// `None` if the tally means nothing for the algorithm.
    pub fn of(self, totals: &Totals, options: &Options) -> Option<u64> {
        let Totals { all, before, restarts, is_exhausted } = *totals;
        let deepens = options.algorithm.descriptor().deepens;
        let keeps_open = !options.keeps_only_a_path();
        let goal = u64::from(!is_exhausted);
        // The textbook's IDS begins with a round to depth 0, in which nothing is expanded.
        let rounds = restarts + 1 + u64::from(!options.algorithm.uses_heuristic());
        match self {
            Tally::Expanded => Some(all.expanded),
            Tally::ExpandedAndGoal => Some(all.expanded + goal),
            Tally::Removed if options.stop == Stop::Usual => {
                Some(all.expanded + all.skipped + goal)
            }
            Tally::Removed => Some(all.expanded + all.skipped),
            Tally::Generated => Some(all.generated),
            Tally::GeneratedAndStart => Some(all.generated + 1),
            Tally::Pushed => keeps_open.then_some(all.pushed + 1 + restarts),
            Tally::PushedButStart => keeps_open.then_some(all.pushed),
            Tally::Stored => (!deepens).then_some(all.stored + 1),
            Tally::StoredButStart => (!deepens).then_some(all.stored),
            Tally::Fertile => (!deepens).then_some(all.fertile),
            Tally::Children if deepens => None,
            Tally::Children => all.generated.checked_sub(all.expanded),
            Tally::ExpandedLast => deepens.then_some(all.expanded - before.expanded),
            Tally::GeneratedLast => deepens.then_some(all.generated - before.generated),
            Tally::PushedLast => (deepens && keeps_open).then_some(all.pushed - before.pushed + 1),
            Tally::PushedStartOnce => (deepens && keeps_open).then_some(all.pushed + 1),
            Tally::Calls => (deepens && !keeps_open).then_some(all.generated + rounds),
            Tally::CallsButGoal => (deepens && !keeps_open).then_some(all.generated + rounds - 1),
        }
    }
}

/// A search that is run only for its totals.
pub struct CountedSearch {
    census: Census,
    most: u64,
}

impl CountedSearch {
    /// It gives up when every tally has passed `most`.
    pub fn new(puzzle: &Puzzle, options: &Options, most: u64) -> Option<Self> {
        Some(Self { census: Census::new(puzzle, options)?, most })
    }

    /// The counts at each way of stopping that has been reached.
    pub fn ends(&self) -> &[(Stop, Totals)] {
        self.census.ends()
    }

    pub fn is_out_of_memory(&self) -> bool {
        self.census.is_out_of_memory()
    }

    /// The counts at this way of stopping, if it has been reached.
    pub fn totals_at(&self, stop: Stop) -> Option<&Totals> {
        self.ends().iter().find(|end| end.0 == stop).map(|end| &end.1)
    }

    /// Works for a moment, and returns whether it is over.
    pub fn advance(&mut self) -> bool {
        if self.census.advance(64) {
            return true;
        }
        // No tally ends below this iteration's fertile nodes, since each iteration is larger than the last.
        let Totals { all, before, .. } = self.census.totals();
        let is_past = all.fertile - before.fertile > self.most;
        if is_past {
            self.census.give_up();
        }
        is_past
    }
}
