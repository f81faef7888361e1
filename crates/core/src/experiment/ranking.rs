//! Several methods on one puzzle.

use serde::{Deserialize, Serialize};

use crate::outcome::{Ending, Outcome};
use crate::problem::{AnyRequest, AnySearch};
use crate::refusal::Refusal;
use crate::solving::{AnySolving, Clock};
use crate::study::Study;
use crate::trace::map::{Map, Shading};

/// A browser's clock may tick once a millisecond, so a search is repeated for this long.
const MILLIS_TO_TIME: f64 = 100.0;
/// A search that takes longer is timed by its first run, set-up and all.
const MILLIS_NOT_TO_REPEAT: f64 = 2000.0;
const STEPS_BETWEEN_CLOCK_READINGS: u64 = 4096;

/// One method's result. The outcome's time is the mean of the repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub request: AnyRequest,
    pub outcome: Outcome,
    pub repeats: u32,
    pub map: Option<Shading>,
}

pub struct Ranking {
    entrants: Vec<AnyRequest>,
    with_maps: bool,
    runs: Vec<Run>,
    /// How far the next entrant has got.
    stage: Option<Stage>,
}

enum Stage {
    /// The first run gives the counts, and builds any tables.
    Solving(AnySolving),
    Timing(Box<Timing>),
    Mapping(Box<(Run, Map)>),
}

struct Timing {
    run: Run,
    unfinished: Option<AnySearch>,
    millis: f64,
}

impl Timing {
    /// Returns whether the time is now known.
    fn step(&mut self, clock: Clock) -> bool {
        let began = clock();
        let run = &mut self.run;
        for _ in 0..(STEPS_BETWEEN_CLOCK_READINGS / (run.outcome.counts.expanded + 1)).max(1) {
            let search = self.unfinished.get_or_insert_with(|| run.request.search());
            search.advance(STEPS_BETWEEN_CLOCK_READINGS);
            if !search.is_running() {
                self.unfinished = None;
                run.repeats += 1;
            }
        }
        self.millis += clock() - began;
        run.outcome.millis = self.millis / f64::from(run.repeats);
        self.unfinished.is_none() && self.millis >= MILLIS_TO_TIME
    }
}

impl Ranking {
    pub fn new(entrants: Vec<AnyRequest>, with_maps: bool) -> Self {
        Self { entrants, with_maps, runs: Vec::new(), stage: None }
    }

    fn after_first_run(&mut self, request: AnyRequest, outcome: Outcome) -> Option<Stage> {
        let is_brief = outcome.ending == Ending::Solved && outcome.millis < MILLIS_NOT_TO_REPEAT;
        let run = Run { request, outcome, repeats: 0, map: None };
        if is_brief {
            return Some(Stage::Timing(Box::new(Timing { run, unfinished: None, millis: 0.0 })));
        }
        self.after_timing(Run { repeats: 1, ..run })
    }

    fn after_timing(&mut self, run: Run) -> Option<Stage> {
        if self.with_maps
            && run.outcome.ending == Ending::Solved
            && let Some(map) = run.request.as_puzzle().and_then(Map::new)
        {
            return Some(Stage::Mapping(Box::new((run, map))));
        }
        self.runs.push(run);
        None
    }
}

impl Study for Ranking {
    type Findings = Vec<Run>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        let Some(request) = self.entrants.get(self.runs.len()).cloned() else { return Ok(true) };
        self.stage = match self.stage.take() {
            None => Some(Stage::Solving(AnySolving::new(&request))),
            Some(Stage::Solving(mut solving)) => match solving.step(clock) {
                Some(outcome) => {
                    request.checked(&outcome)?;
                    self.after_first_run(request, outcome)
                }
                None => Some(Stage::Solving(solving)),
            },
            Some(Stage::Timing(mut timing)) => {
                if timing.step(clock) {
                    self.after_timing(timing.run)
                } else {
                    Some(Stage::Timing(timing))
                }
            }
            Some(Stage::Mapping(mut mapping)) if mapping.1.is_recording() => {
                mapping.1.record();
                Some(Stage::Mapping(mapping))
            }
            Some(Stage::Mapping(mapping)) => {
                let (run, map) = *mapping;
                self.runs.push(Run { map: Some(map.shading(usize::MAX)), ..run });
                None
            }
        };
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        self.runs.len() as f64 / self.entrants.len() as f64
    }

    fn findings(&self, _is_done: bool) -> Option<Self::Findings> {
        Some(self.runs.clone())
    }
}

impl Run {
    pub fn is_cut_short(&self) -> bool {
        self.outcome.is_cut_short()
    }

    /// Whether its solution is a shortest one, or a cheapest where it has a cost, as far as any of the runs tells.
    pub fn is_shortest(&self, runs: &[Run]) -> Option<bool> {
        let length = self.outcome.solved_length()?;
        if let Some(cost) = self.outcome.cost {
            let proven =
                runs.iter().find(|run| run.outcome.optimal).and_then(|run| run.outcome.cost);
            let cheaper = runs.iter().filter_map(|run| run.outcome.cost).find(|&it| it < cost);
            return self.outcome.least_cost.or(proven).or(cheaper).map(|least| least == cost);
        }
        let known = self.request.fewest_moves();
        let mut bounds = runs.iter().map(|run| run.outcome.lower_bound).chain(known);
        if bounds.any(|bound| bound as usize == length) {
            return Some(true);
        }
        let mut solutions = runs.iter().filter_map(|run| run.outcome.solution());
        (known.is_some() || solutions.any(|other| other.len() < length)).then_some(false)
    }
}
