//! A cost, for people or for a spreadsheet.

use jiugong_core::experiment::metric::Metric;
use jiugong_core::number::{decimal, figure, grouped};

use crate::labels::Labelled;
use crate::language::Lang;
use crate::units;

/// For people: `1,204`, `182 kB`.
pub fn show(metric: Metric, value: f64) -> String {
    match metric {
        Metric::Cost => figure(value),
        Metric::Memory => units::bytes(value as u64),
        Metric::Time if (0.095..0.9995).contains(&value) => decimal(value * 1e3, 0) + " µs",
        Metric::Time => units::duration(value),
        Metric::Branching => decimal(value, 2),
        _ if value < 9.95 => decimal(value, 1),
        _ => grouped((value + 0.5) as u64),
    }
}

/// Whether a table is to be read, or calculated with.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    People,
    Spreadsheet,
}

impl Audience {
    pub fn title(self, metric: Metric, lang: Lang) -> String {
        let label = metric.label(lang);
        match (self, metric) {
            (Self::Spreadsheet, Metric::Memory) => format!("{label} (B)"),
            (Self::Spreadsheet, Metric::Time) => format!("{label} (ms)"),
            _ => label.into(),
        }
    }

    /// `is_cut_short` marks the cost of a search that was stopped at a limit.
    pub fn cell(self, metric: Metric, value: Option<f64>, is_cut_short: bool) -> String {
        let mark = if is_cut_short { "≥ " } else { "" };
        match (self, value) {
            (Self::People, Some(value)) => mark.to_owned() + &show(metric, value),
            (Self::Spreadsheet, Some(value)) if metric == Metric::Cost => decimal(value, 6),
            (Self::People, None) => "–".into(),
            (Self::Spreadsheet, Some(value)) => {
                // A bare number, in the unit that the title names.
                mark.to_owned() + &decimal(value, if metric == Metric::Time { 4 } else { 2 })
            }
            (Self::Spreadsheet, None) => String::new(),
        }
    }
}
