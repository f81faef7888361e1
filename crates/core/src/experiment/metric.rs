//! The costs that methods are compared by.

use crate::names::named;
use crate::outcome::Outcome;

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Metric {
        /// Of the path, where moves differ in that.
        Cost = "cost",
        Length = "length",
        #[default]
        Expanded = "expanded",
        Generated = "generated",
        MaxOpen = "max-open",
        Stored = "stored",
        Memory = "memory",
        Time = "time",
        Branching = "branching",
    }
}

impl Metric {
    /// Whether it compares methods. Bytes compare this solver's tables: on 3×3, A* has larger ones
    /// than BFS, however few nodes it holds.
    pub fn compares_methods(self) -> bool {
        self != Self::Memory
    }

    /// A search that was stopped has no length, and so no branching factor.
    pub fn of(self, outcome: &Outcome) -> Option<f64> {
        let counts = outcome.counts;
        let length = outcome.solved_length();
        Some(match self {
            Self::Cost => length.and(outcome.cost)?,
            Self::Length => length? as f64,
            Self::Expanded => counts.expanded as f64,
            Self::Generated => counts.generated as f64,
            Self::MaxOpen => counts.max_open as f64,
            Self::Stored => counts.stored as f64,
            Self::Memory => counts.peak_bytes as f64,
            Self::Time => outcome.millis,
            Self::Branching => branching_factor(counts.generated, length?)?,
        })
    }
}

/// The b for which b + b² + … + b^depth is the number of nodes generated.
pub fn branching_factor(generated: u64, depth: usize) -> Option<f64> {
    let nodes = |b: f64| (0..depth).fold(0.0, |sum, _| (sum + 1.0) * b);
    let (mut low, mut high) = (0.0, generated as f64);
    for _ in 0..64 {
        let middle = (low + high) / 2.0;
        if nodes(middle) < generated as f64 { low = middle } else { high = middle }
    }
    (depth > 0).then_some(high)
}
