//! One heuristic, built in or a formula, on all 181,440 boards. The verdicts come first, then the
//! trial, and last how it stands to the built-in heuristics.

use jiugong_solver::{Board, CostEstimator, CostTable, Heuristic, MoveCost};
use serde::{Deserialize, Serialize};

use super::trial::{Trial, TrialResult};
use crate::formula::survey::{BOARDS, Faults, Survey};
use crate::formula::{self, is_above};
use crate::names::Named;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;

const BOARDS_PER_STEP: usize = 256;
/// The most values of h that the picture tells apart.
const MOST_ROWS: f64 = 100.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Audited {
    /// Only its goal, its heuristic and what moves cost matter.
    pub request: Request,
    /// By true distance or, where moves differ in cost, by least cost. Some then have no boards.
    pub layers: Vec<Layer>,
    /// How far apart the values of h are that [`Layer::by_h`] counts: 1, unless h is very large.
    pub pitch: u32,
    pub inadmissible: Faults,
    pub inconsistent: Faults,
    pub tried: Option<TrialResult>,
    /// With each built-in heuristic. Empty until all are known.
    others: Vec<Comparison>,
}

/// Whether the audited h is ever lower than another, and whether it is ever higher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Comparison {
    is_lower: bool,
    is_higher: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    pub boards: u32,
    /// The least h of its boards, their sum, and the greatest.
    pub least: f64,
    pub sum: f64,
    pub most: f64,
    /// How many boards have each h. It is rounded down, or up if it overestimates.
    pub by_h: Vec<u32>,
}

impl Layer {
    fn new(distance: usize, values: &[f64], pitch: u32) -> Self {
        let (mut least, mut sum, mut most, mut by_h) = (f64::MAX, 0.0, 0.0, Vec::new());
        for &h in values {
            (least, sum, most) = (h.min(least), sum + h, h.max(most));
            let row = h / f64::from(pitch);
            let row = if h > distance as f64 { row.ceil() } else { row.floor() } as usize;
            by_h.resize(by_h.len().max(row + 1), 0);
            by_h[row] += 1;
        }
        Self { boards: values.len() as u32, least, sum, most, by_h }
    }
}

type Estimating = Box<dyn Fn(&Board) -> Result<f64, Refusal>>;

pub struct Audit {
    request: Request,
    h: Estimating,
    survey: Survey,
    audited: Option<Audited>,
    trial: Trial,
    dominance: Dominance,
}

impl Audit {
    pub fn new(request: Request) -> Result<Self, Refusal> {
        let goal = request.puzzle().goal();
        let method = request.method();
        let survey = Survey::new(goal, method.move_cost())?;
        let h: Estimating = match &method.formula {
            Some(text) => {
                let evaluator = formula::evaluator(text, goal, method.move_cost())?;
                Box::new(move |board| evaluator.checked(board))
            }
            None => {
                let estimator = estimator(method.options().heuristic, goal, method.move_cost());
                Box::new(move |board| Ok(estimator.exactly(board)))
            }
        };
        let trial = Trial::new(&request);
        Ok(Self { request, h, survey, audited: None, trial, dominance: Dominance::default() })
    }

    fn verdicts(&self) -> Audited {
        let Survey { layers, inadmissible, inconsistent, .. } = &self.survey;
        let highest = layers.iter().flatten().fold(1.0, |most: f64, &h| most.max(h));
        let pitch = (highest / MOST_ROWS).ceil() as u32;
        Audited {
            request: self.request,
            layers: layers.iter().enumerate().map(|(at, it)| Layer::new(at, it, pitch)).collect(),
            pitch,
            inadmissible: inadmissible.clone(),
            inconsistent: inconsistent.clone(),
            tried: None,
            others: Vec::new(),
        }
    }
}

fn estimator(heuristic: Heuristic, goal: &Board, move_cost: MoveCost) -> CostEstimator {
    CostEstimator::new(heuristic, goal, move_cost).expect("3×3 has every heuristic")
}

impl Study for Audit {
    type Findings = Box<Audited>;

    fn step(&mut self, _clock: Clock) -> Result<bool, Refusal> {
        match &mut self.audited {
            None => self.audited = self.survey.step(&*self.h)?.then(|| self.verdicts()),
            Some(audited) if audited.tried.is_none() => audited.tried = self.trial.step()?,
            Some(audited) => {
                if self.dominance.step(&self.request, &self.survey) {
                    audited.others.clone_from(&self.dominance.found);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        (self.survey.seen() + self.dominance.seen) as f64 / (2 * BOARDS) as f64
    }

    fn findings(&self, _is_done: bool) -> Option<Self::Findings> {
        self.audited.clone().map(Box::new)
    }
}

/// Compares a surveyed h with each built-in heuristic, a few boards at a time.
#[derive(Default)]
struct Dominance {
    estimators: Vec<CostEstimator>,
    found: Vec<Comparison>,
    waiting: Vec<Board>,
    distance: u32,
    seen: usize,
}

impl Dominance {
    /// Returns whether it is done.
    fn step(&mut self, request: &Request, survey: &Survey) -> bool {
        let (goal, move_cost) = (request.puzzle().goal(), request.method().move_cost());
        if let Some(heuristic) = Heuristic::all().nth(self.estimators.len()) {
            self.estimators.push(estimator(heuristic, goal, move_cost));
            self.found.push(Comparison::default());
            return false;
        }
        if self.waiting.is_empty() {
            self.waiting.extend(
                CostTable::new(goal, move_cost).iter().flat_map(|it| it.boards_at(self.distance)),
            );
            self.distance += 1;
        }
        for board in self.waiting.split_off(self.waiting.len().saturating_sub(BOARDS_PER_STEP)) {
            let h = survey.h(&board);
            for (estimator, Comparison { is_lower, is_higher }) in
                self.estimators.iter().zip(&mut self.found)
            {
                if !(*is_lower && *is_higher) {
                    let other = estimator.exactly(&board);
                    *is_lower |= is_above(other, h);
                    *is_higher |= is_above(h, other);
                }
            }
            self.seen += 1;
        }
        self.seen == BOARDS
    }
}

impl Audited {
    pub fn is_admissible(&self) -> bool {
        self.inadmissible.boards == 0
    }

    pub fn is_consistent(&self) -> bool {
        self.inconsistent.boards == 0
    }

    pub fn mean_h(&self) -> f64 {
        self.layers.iter().map(|it| it.sum).sum::<f64>() / BOARDS as f64
    }

    pub fn mean_distance(&self) -> f64 {
        let sum: u32 = (0..).zip(&self.layers).map(|(distance, it)| distance * it.boards).sum();
        f64::from(sum) / BOARDS as f64
    }

    /// The heuristics that it is never below.
    pub fn dominates(&self) -> Vec<Heuristic> {
        self.others_where(Comparison { is_lower: false, is_higher: true })
    }

    pub fn dominated_by(&self) -> Vec<Heuristic> {
        self.others_where(Comparison { is_lower: true, is_higher: false })
    }

    fn others_where(&self, wanted: Comparison) -> Vec<Heuristic> {
        let found = Heuristic::all().zip(&self.others).filter(|(_, it)| **it == wanted);
        found.map(|(heuristic, _)| heuristic).collect()
    }
}
