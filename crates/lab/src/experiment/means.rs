//! Mean costs by the length of a shortest solution, as a table and as a chart.

use serde::{Deserialize, Serialize};

use super::boards::Sample;
use super::entrants::label;
use super::metric::{Audience, Metric};
use super::published;
use crate::figure::{Drawing, chart};
use crate::names::Named;
use crate::outcome::{Ending, Outcome};
use crate::problem::Problem;
use crate::request::Request;
use crate::study::Refusal;
use crate::table::Table;
use crate::text::Lang;

/// Further bad rows are only counted.
const MOST_REFUSALS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Means {
    /// Only their methods and their goal matter.
    pub entrants: Vec<Request>,
    /// By rising depth.
    pub levels: Vec<Level>,
    /// `None` for the user's own boards.
    pub sample: Option<Sample>,
    pub left_out: usize,
    pub refusals: Vec<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub depth: u32,
    pub boards: u32,
    /// For each entrant.
    pub sums: Vec<Sums>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sums {
    /// For each metric, unless some search had no value for it.
    totals: Vec<Option<f64>>,
    pub is_cut_short: bool,
}

/// A column of the table, and a line of the chart.
struct Column {
    title: String,
    entrant: usize,
    is_published: bool,
    values: Vec<Option<f64>>,
}

impl Means {
    pub fn boards(&self) -> u32 {
        self.levels.iter().map(|level| level.boards).sum()
    }

    /// Whether any search was stopped at a limit.
    pub fn is_cut_short(&self) -> bool {
        self.levels.iter().flat_map(|level| &level.sums).any(|sums| sums.is_cut_short)
    }

    pub(super) fn has_published(&self, metric: Metric) -> bool {
        self.columns(metric, Lang::default()).iter().any(|column| column.is_published)
    }

    pub(super) fn leave_out(&mut self, problem: Problem) {
        self.left_out += 1;
        if self.refusals.len() < MOST_REFUSALS {
            self.refusals.push(problem.into());
        }
    }

    pub(super) fn add(&mut self, depth: u32, outcomes: &[Outcome]) {
        let at = self.levels.partition_point(|level| level.depth < depth);
        if self.levels.get(at).is_none_or(|level| level.depth != depth) {
            let zero = Sums { totals: vec![Some(0.0); Metric::ALL.len()], is_cut_short: false };
            self.levels.insert(at, Level { depth, boards: 0, sums: vec![zero; outcomes.len()] });
        }
        self.levels[at].boards += 1;
        for (sums, outcome) in self.levels[at].sums.iter_mut().zip(outcomes) {
            sums.is_cut_short |= outcome.ending != Ending::Solved;
            for (total, metric) in sums.totals.iter_mut().zip(Metric::all()) {
                *total = total.zip(metric.of(outcome)).map(|(total, value)| total + value);
            }
        }
    }

    fn columns(&self, metric: Metric, lang: Lang) -> Vec<Column> {
        let mut columns = Vec::new();
        for (entrant, request) in self.entrants.iter().enumerate() {
            let title = label(request, lang);
            let values = self.levels.iter().map(|level| level.mean(entrant, metric)).collect();
            columns.push(Column { title: title.clone(), entrant, is_published: false, values });

            let values: Vec<_> = self
                .levels
                .iter()
                .map(|level| published::generated(request, level.depth))
                .collect();
            // Other boards are not those that the published figures are about.
            if self.sample.is_some()
                && metric == Metric::Generated
                && values.iter().any(Option::is_some)
            {
                let title = lang.published(title);
                columns.push(Column { title, entrant, is_published: true, values });
            }
        }
        columns
    }

    pub fn table(&self, metric: Metric, audience: Audience, lang: Lang) -> Table {
        let (columns, mut table) =
            (self.columns(metric, lang), Table::new(&[lang.depth(), lang.boards()]));
        table.header.extend(columns.iter().map(|column| match audience {
            Audience::People if column.is_published => lang.published_column().into(),
            _ => column.title.clone(),
        }));
        for (at, level) in self.levels.iter().enumerate() {
            let cell = |column: &Column| {
                let is_cut_short = level.sums[column.entrant].is_cut_short && !column.is_published;
                audience.cell(metric, column.values[at], is_cut_short, lang)
            };
            let row = [level.depth, level.boards].map(|number| number.to_string());
            table.rows.push(row.into_iter().chain(columns.iter().map(cell)).collect());
        }
        table
    }

    pub fn chart(&self, metric: Metric, lang: Lang) -> Drawing {
        let line = |column: Column| {
            // A mean that is only a bound would bend the curve.
            let points = self.levels.iter().zip(column.values);
            let points = points.filter(|(level, _)| {
                column.is_published || !level.sums[column.entrant].is_cut_short
            });
            chart::Line {
                label: column.title,
                style: column.entrant,
                is_dashed: column.is_published,
                points: points.filter_map(|(level, value)| Some((level.depth, value?))).collect(),
            }
        };
        let lines: Vec<_> = self.columns(metric, lang).into_iter().map(line).collect();
        chart::lines(&lines, metric, lang)
    }
}

impl Level {
    pub fn mean(&self, entrant: usize, metric: Metric) -> Option<f64> {
        Some(self.sums[entrant].totals[metric as usize]? / f64::from(self.boards))
    }
}

/// One brief search is below the resolution of a browser's clock, so means have no time.
pub fn metrics() -> impl Iterator<Item = Metric> {
    Metric::all().filter(|&metric| metric != Metric::Time)
}
