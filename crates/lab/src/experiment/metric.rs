//! The costs that methods are compared by.

use crate::names::{Entry, Named};
use crate::outcome::Outcome;
use crate::text::{Lang, decimal, grouped};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Metric {
    Length,
    #[default]
    Expanded,
    Generated,
    MaxOpen,
    Memory,
    Time,
    Branching,
}

impl Named for Metric {
    const ALL: &[Entry<Self>] = &[
        (Self::Length, "length", Lang::length),
        (Self::Expanded, "expanded", Lang::expanded),
        (Self::Generated, "generated", Lang::generated),
        (Self::MaxOpen, "max-open", Lang::max_open),
        (Self::Memory, "memory", Lang::memory),
        (Self::Time, "time", Lang::time),
        (Self::Branching, "branching", Lang::branching),
    ];
}

impl Metric {
    /// A search that was stopped has no length, and so no branching factor.
    pub fn of(self, outcome: &Outcome) -> Option<f64> {
        let (counts, length) = (outcome.counts, outcome.solution().map(<[_]>::len));
        Some(match self {
            Self::Length => length? as f64,
            Self::Expanded => counts.expanded as f64,
            Self::Generated => counts.generated as f64,
            Self::MaxOpen => counts.max_open as f64,
            Self::Memory => counts.peak_bytes as f64,
            Self::Time => outcome.millis,
            Self::Branching => branching_factor(counts.generated, length?)?,
        })
    }

    /// For people: `1,204`, `182 kB`.
    pub fn show(self, value: f64, lang: Lang) -> String {
        match self {
            Self::Memory => lang.bytes(value as u64),
            Self::Time if (0.095..0.9995).contains(&value) => decimal(value * 1e3, 0) + " µs",
            Self::Time => lang.duration(value),
            Self::Branching => decimal(value, 2),
            _ if value < 9.95 => decimal(value, 1),
            _ => grouped((value + 0.5) as u64),
        }
    }

    /// For a spreadsheet: a bare number, in the unit that [`Metric::title_with_unit`] names.
    pub fn bare(self, value: f64) -> String {
        decimal(value, if self == Self::Time { 4 } else { 2 })
    }

    pub fn title_with_unit(self, lang: Lang) -> String {
        match self {
            Self::Memory => format!("{} (B)", self.label(lang)),
            Self::Time => format!("{} (ms)", self.label(lang)),
            _ => self.label(lang).into(),
        }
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

/// Whether a table is to be read, or calculated with.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    People,
    Spreadsheet,
}

impl Audience {
    pub fn title(self, metric: Metric, lang: Lang) -> String {
        match self {
            Self::People => metric.label(lang).into(),
            Self::Spreadsheet => metric.title_with_unit(lang),
        }
    }

    /// `is_cut_short` marks the cost of a search that was stopped at a limit.
    pub fn cell(
        self,
        metric: Metric,
        value: Option<f64>,
        is_cut_short: bool,
        lang: Lang,
    ) -> String {
        let mark = if is_cut_short { "≥ " } else { "" };
        match (self, value) {
            (Self::People, Some(value)) => mark.to_owned() + &metric.show(value, lang),
            (Self::People, None) => "–".into(),
            (Self::Spreadsheet, Some(value)) => mark.to_owned() + &metric.bare(value),
            (Self::Spreadsheet, None) => String::new(),
        }
    }
}
