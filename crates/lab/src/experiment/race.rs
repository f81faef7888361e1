//! Several methods on one puzzle.

use jiugong_solver::{Search, Status};
use serde::{Deserialize, Serialize};

use super::entrants::label;
use super::metric::{Audience, Metric};
use crate::figure::{Drawing, chart};
use crate::job::{Clock, Solving};
use crate::names::Named;
use crate::outcome::{Ending, Outcome};
use crate::problem::Problem;
use crate::request::Request;
use crate::study::{Findings, Study};
use crate::table::Table;
use crate::text::Lang;
use crate::trace::map::{Map, Shading};

/// A browser's clock may tick once a millisecond, so a search is repeated for this long.
const MILLIS_TO_TIME: f64 = 100.0;
/// A search that takes longer is timed by its first run, set-up and all.
const MILLIS_NOT_TO_REPEAT: f64 = 2000.0;
const STEPS_BETWEEN_CLOCK_READINGS: u64 = 4096;

/// One method's result. The outcome's time is the mean of the repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lap {
    pub request: Request,
    pub outcome: Outcome,
    pub repeats: u32,
    pub map: Option<Shading>,
}

pub struct Race {
    entrants: Vec<Request>,
    with_maps: bool,
    laps: Vec<Lap>,
    /// Of the entrant after the last lap.
    stage: Option<Stage>,
}

enum Stage {
    /// The first run gives the counts, and builds any tables.
    Solving(Box<Solving>),
    Timing(Box<Timing>),
    Mapping(Box<(Lap, Map)>),
}

struct Timing {
    lap: Lap,
    unfinished: Option<Search>,
    millis: f64,
}

impl Timing {
    /// Returns whether the time is now known.
    fn step(&mut self, clock: Clock) -> bool {
        let (lap, began) = (&mut self.lap, clock());
        for _ in 0..(STEPS_BETWEEN_CLOCK_READINGS / (lap.outcome.counts.expanded + 1)).max(1) {
            let search = self.unfinished.get_or_insert_with(|| lap.request.search());
            if *search.advance(STEPS_BETWEEN_CLOCK_READINGS) != Status::Running {
                self.unfinished = None;
                lap.repeats += 1;
            }
        }
        self.millis += clock() - began;
        lap.outcome.millis = self.millis / f64::from(lap.repeats);
        self.unfinished.is_none() && self.millis >= MILLIS_TO_TIME
    }
}

impl Race {
    pub fn new(entrants: Vec<Request>, with_maps: bool) -> Self {
        Self { entrants, with_maps, laps: Vec::new(), stage: None }
    }

    fn after_first_run(&mut self, request: Request, outcome: Outcome) -> Option<Stage> {
        let is_brief = outcome.ending == Ending::Solved && outcome.millis < MILLIS_NOT_TO_REPEAT;
        let lap = Lap { request, outcome, repeats: u32::from(!is_brief), map: None };
        if is_brief {
            return Some(Stage::Timing(Box::new(Timing { lap, unfinished: None, millis: 0.0 })));
        }
        self.after_timing(lap)
    }

    fn after_timing(&mut self, lap: Lap) -> Option<Stage> {
        let is_wanted = self.with_maps && lap.outcome.ending == Ending::Solved;
        if let Some(map) = is_wanted.then(|| Map::new(&lap.request)).flatten() {
            return Some(Stage::Mapping(Box::new((lap, map))));
        }
        self.laps.push(lap);
        None
    }
}

impl Study for Race {
    fn step(&mut self, clock: Clock) -> Result<bool, Problem> {
        let Some(&request) = self.entrants.get(self.laps.len()) else { return Ok(true) };
        self.stage = match self.stage.take() {
            None => Some(Stage::Solving(Box::new(Solving::new(request)))),
            Some(Stage::Solving(mut solving)) => match solving.step(clock) {
                Some(outcome) => self.after_first_run(request, outcome),
                None => Some(Stage::Solving(solving)),
            },
            Some(Stage::Timing(mut timing)) => match timing.step(clock) {
                true => self.after_timing(timing.lap),
                false => Some(Stage::Timing(timing)),
            },
            Some(Stage::Mapping(mut mapping)) if mapping.1.is_recording() => {
                mapping.1.record();
                Some(Stage::Mapping(mapping))
            }
            Some(Stage::Mapping(mapping)) => {
                let (lap, map) = *mapping;
                self.laps.push(Lap { map: Some(map.shading(usize::MAX)), ..lap });
                None
            }
        };
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        self.laps.len() as f64 / self.entrants.len() as f64
    }

    fn findings(&self, _is_done: bool) -> Findings {
        Findings::Race(self.laps.clone())
    }
}

impl Lap {
    pub fn is_cut_short(&self) -> bool {
        matches!(self.outcome.ending, Ending::OutOfTime | Ending::OutOfMemory)
    }

    fn cell(&self, metric: Metric, audience: Audience, lang: Lang) -> String {
        audience.cell(metric, metric.of(&self.outcome), self.is_cut_short(), lang)
    }

    /// Whether its solution is a shortest one, as far as any of the laps tells.
    pub fn is_shortest(&self, laps: &[Lap]) -> Option<bool> {
        let length = self.outcome.solution()?.len();
        let distances = jiugong_solver::DistanceTable::new(self.request.puzzle().goal());
        let known = distances.and_then(|table| table.distance(self.request.puzzle().start()));
        let mut bounds = laps.iter().map(|lap| lap.outcome.lower_bound).chain(known);
        if bounds.any(|bound| bound as usize == length) {
            return Some(true);
        }
        let mut solutions = laps.iter().filter_map(|lap| lap.outcome.solution());
        (known.is_some() || solutions.any(|other| other.len() < length)).then_some(false)
    }

    fn shortest_in_words(&self, laps: &[Lap], lang: Lang) -> String {
        match self.is_shortest(laps) {
            _ if self.outcome.ending != Ending::Solved => return self.outcome.headline(lang),
            Some(true) if self.outcome.optimal => lang.yes(),
            Some(true) => lang.yes_by_luck(),
            Some(false) => lang.no(),
            None => lang.not_proven(),
        }
        .into()
    }
}

/// The metric in each of the table's columns. The others hold words.
pub fn columns() -> Vec<Option<Metric>> {
    let mut columns: Vec<_> = Metric::all().map(Some).collect();
    columns.insert(0, None);
    columns.insert(2, None);
    columns
}

pub fn table(laps: &[Lap], audience: Audience, lang: Lang) -> Table {
    let line = |words: [String; 2], cell: &dyn Fn(Metric) -> String| {
        let mut words = words.into_iter();
        columns()
            .into_iter()
            .filter_map(|metric| metric.map(cell).or_else(|| words.next()))
            .collect()
    };
    let row = |lap: &Lap| {
        let words = [label(&lap.request, lang), lap.shortest_in_words(laps, lang)];
        line(words, &|metric| lap.cell(metric, audience, lang))
    };
    let titles = [lang.method().into(), lang.is_it_shortest().into()];
    Table {
        header: line(titles, &|metric| audience.title(metric, lang)),
        rows: laps.iter().map(row).collect(),
        note: None,
    }
}

pub fn bars(laps: &[Lap], metric: Metric, lang: Lang) -> Drawing {
    let bar = |lap: &Lap| chart::Bar {
        label: label(&lap.request, lang),
        value: metric.of(&lap.outcome).unwrap_or(0.0),
        text: lap.cell(metric, Audience::People, lang),
    };
    chart::bars(&laps.iter().map(bar).collect::<Vec<_>>(), metric, lang)
}
