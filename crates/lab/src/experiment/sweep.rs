//! Several methods on many puzzles, with their mean costs by the length of a shortest solution.

use std::rc::Rc;

use jiugong_solver::Board;
use serde::{Deserialize, Serialize};

use super::boards::{Sample, at_depth};
use super::entrants::label;
use super::metric::{Audience, Metric};
use super::published;
use crate::figure::{Drawing, chart};
use crate::job::{Clock, Solving};
use crate::names::Named;
use crate::outcome::{Ending, Outcome};
use crate::problem::Problem;
use crate::read::feed::EntryFeed;
use crate::request::Request;
use crate::study::{Findings, Refusal, Study};
use crate::table::Table;
use crate::text::Lang;

/// Further bad rows are only counted.
const MOST_REFUSALS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Seeded(Sample),
    File(Rc<str>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Means {
    /// Only their methods and their goal matter.
    pub entrants: Vec<Request>,
    /// By rising depth.
    pub levels: Vec<Level>,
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

/// One puzzle: `auto`, which finds its depth, and then each entrant.
struct Round {
    line: usize,
    requests: Vec<Request>,
    outcomes: Vec<Outcome>,
    solving: Solving,
}

enum Supply {
    Seeded { sample: Sample, depths_begun: usize, boards: Vec<Board> },
    File(Box<EntryFeed>),
}

pub struct Sweep {
    means: Means,
    supply: Supply,
    round: Option<Round>,
}

impl Sweep {
    pub fn new(entrants: Vec<Request>, source: Source) -> Self {
        let supply = match source {
            Source::Seeded(sample) => {
                Supply::Seeded { sample, depths_begun: 0, boards: Vec::new() }
            }
            Source::File(text) => Supply::File(Box::new(EntryFeed::new(text, None))),
        };
        Self { means: Means { entrants, ..Means::default() }, supply, round: None }
    }

    /// Returns whether there was another puzzle.
    fn begin_round(&mut self) -> Result<bool, Problem> {
        let goal = *self.means.entrants[0].puzzle().goal();
        let (line, boards) = match &mut self.supply {
            Supply::File(entries) => match entries.next() {
                Some(entry) => (entry.line, entry.boards),
                None => return Ok(false),
            },
            Supply::Seeded { sample, depths_begun, boards } => {
                let Some(start) = boards.pop() else {
                    let Some(&depth) = sample.depths.all().get(*depths_begun) else {
                        return Ok(false);
                    };
                    *boards = at_depth(&goal, depth, sample.count as usize, sample.seed)?;
                    *depths_begun += 1;
                    return Ok(true);
                };
                (0, Ok((start, None)))
            }
        };
        let requests = boards.and_then(|boards| {
            self.means.entrants.iter().map(|entrant| entrant.with_boards(boards)).collect()
        });
        match requests {
            Ok::<Vec<Request>, _>(requests) => {
                let solving = Solving::new(requests[0].automatic());
                self.round = Some(Round { line, requests, outcomes: Vec::new(), solving });
            }
            Err(problem) => self.means.leave_out(problem.at_line(line)),
        }
        Ok(true)
    }
}

impl Study for Sweep {
    fn step(&mut self, clock: Clock) -> Result<bool, Problem> {
        let Some(round) = &mut self.round else {
            let is_done = !self.begin_round()?;
            let is_empty = self.means.levels.is_empty() && self.means.left_out == 0;
            return match self.supply {
                Supply::File(_) if is_done && is_empty => Err(Problem::NoBoard),
                _ => Ok(is_done),
            };
        };
        let Some(outcome) = round.solving.step(clock) else { return Ok(false) };
        round.outcomes.push(outcome);
        match (round.outcomes[0].ending, round.requests.get(round.outcomes.len() - 1)) {
            (Ending::Solved, Some(&next)) => {
                round.solving = Solving::new(next);
                return Ok(false);
            }
            (Ending::Solved, None) => {
                self.means.add(round.outcomes[0].lower_bound, &round.outcomes[1..])
            }
            (Ending::Unsolvable, _) => {
                self.means.leave_out(Problem::Unsolvable.at_line(round.line))
            }
            _ => self.means.leave_out(Problem::DepthUnknown.at_line(round.line)),
        }
        self.round = None;
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        match &self.supply {
            Supply::File(entries) => entries.lines.part_done(),
            Supply::Seeded { sample, depths_begun, boards } => {
                let left = boards.len() as f64 / f64::from(sample.count);
                (*depths_begun as f64 - left) / sample.depths.all().len() as f64
            }
        }
    }

    fn findings(&self, _is_done: bool) -> Findings {
        Findings::Sweep(self.means.clone())
    }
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

    fn leave_out(&mut self, problem: Problem) {
        self.left_out += 1;
        if self.refusals.len() < MOST_REFUSALS {
            self.refusals.push(problem.into());
        }
    }

    fn add(&mut self, depth: u32, outcomes: &[Outcome]) {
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
            if metric == Metric::Generated && values.iter().any(Option::is_some) {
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
        let mut note = lang.means_of(audience.title(metric, lang));
        if columns.iter().any(|column| column.is_published) {
            note += lang.published_source();
        }
        Table { note: Some(note), ..table }
    }

    pub fn chart(&self, metric: Metric, lang: Lang) -> Drawing {
        let line = |column: Column| {
            let points = self.levels.iter().zip(column.values);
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
