//! All that a lab report says of one search.

use serde::{Deserialize, Serialize};

use super::sheet::{DEFAULT_STEPS, Sheet};
use super::{Branch, Detail, Standing, Step, Trace, build_tables};
use crate::outcome::Outcome;
use crate::problem::AnyRequest;
use crate::refusal::Refusal;
use crate::solving::Clock;
use crate::study::Study;

/// A larger search is summarised in a picture of its own, by its first steps and the path that it ends on.
const MOST_NODES: usize = 600;
const FIRST_STEPS: usize = 30;
/// A report is a few pages long. Of a larger search than this, it has the opening steps.
const MOST_NODES_IN_REPORT: usize = 64;
const MOST_STEPS_IN_REPORT: usize = 30;
const OPENING_STEPS: usize = 10;
const ON_PAPER: Detail = Detail { nodes: MOST_NODES, levels: 40 };
/// IDA* and IDS could be recorded for minutes.
const MILLIS_TO_RECORD: f64 = 10_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WriteUp {
    /// It may have more steps than either excerpt. Its request has `auto` spelled out.
    pub sheet: Sheet,
    pub in_report: Excerpt,
    /// For a picture that need not fit a page.
    pub in_picture: Excerpt,
    /// Only if the picture is a summary: the last path, with its neighbours.
    pub last_path: Option<Vec<Branch>>,
    /// It is still running, if the search is too long to record.
    pub outcome: Outcome,
}

/// A search's first steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub steps: usize,
    /// IDA* and IDS have one for each bound.
    pub trees: Vec<Tree>,
    /// The search has no more.
    pub is_whole: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    pub bound: Option<f64>,
    pub branches: Vec<Branch>,
}

pub struct Writing {
    request: AnyRequest,
    /// With the time at which its recording ends.
    trace: Option<(Trace, f64)>,
}

impl Writing {
    pub fn new(request: AnyRequest) -> Self {
        Self { request, trace: None }
    }
}

impl Study for Writing {
    type Findings = Box<WriteUp>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        let Some((trace, deadline)) = &mut self.trace else {
            if build_tables(&self.request, clock, clock() + 4.0).is_none() {
                let trace = Trace::in_detail(&self.request, ON_PAPER);
                self.trace = Some((trace, clock() + MILLIS_TO_RECORD));
            }
            return Ok(false);
        };
        trace.record_a_while();
        Ok(!trace.is_recording() || clock() >= *deadline)
    }

    /// Nobody knows how long a search will be.
    fn part_done(&self) -> f64 {
        self.trace.as_ref().map_or(0.0, |_| 0.5)
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        let (Some((trace, _)), true) = (&self.trace, is_done) else { return None };
        let (last, outcome) = (trace.step(trace.last_step()), trace.outcome());
        let last_tree = on_paper(trace, &last);
        let nodes = if trace.options().keeps_only_a_path() {
            outcome.counts.generated as usize + 1
        } else {
            let named = last_tree.iter().map(|it| it.node.name.number as usize + 1).max();
            let is_folded = last_tree.iter().any(Branch::hides_nodes);
            if named == Some(last_tree.len()) && !is_folded { last_tree.len() } else { usize::MAX }
        };
        let excerpt = |fits: bool, first_steps: usize| {
            let is_whole = last.is_last && fits;
            let steps = if is_whole { last.number } else { first_steps.min(last.number) };
            Excerpt { steps, trees: trees(trace, steps), is_whole }
        };
        let is_small = nodes <= MOST_NODES_IN_REPORT && last.number <= MOST_STEPS_IN_REPORT;
        let in_picture = excerpt(nodes <= MOST_NODES, FIRST_STEPS);
        Some(Box::new(WriteUp {
            sheet: Sheet::new(trace, in_picture.steps.max(DEFAULT_STEPS)),
            in_report: excerpt(is_small, OPENING_STEPS),
            last_path: (!in_picture.is_whole).then_some(last_tree),
            in_picture,
            outcome,
        }))
    }
}

/// As it stands at the end of each iteration, and after the last of the steps.
fn trees(trace: &Trace, steps: usize) -> Vec<Tree> {
    let tree = |number| {
        let step = trace.step(number);
        let iteration = step.iteration.as_ref();
        if number < steps && iteration.is_none_or(|it| it.next_bound.is_none()) {
            return None;
        }
        Some(Tree { bound: iteration.map(|it| it.bound), branches: on_paper(trace, &step) })
    };
    let first = if trace.options().keeps_only_a_path() { 0 } else { steps };
    (first..=steps).filter_map(tree).collect()
}

/// No step is the present one.
fn on_paper(trace: &Trace, step: &Step) -> Vec<Branch> {
    let mut branches = trace.tree(step, None);
    for Branch { node, .. } in &mut branches {
        if node.standing == Standing::Current {
            node.standing = Standing::Closed;
        }
    }
    branches
}
