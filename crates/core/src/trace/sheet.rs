//! The first steps of a search, each with its node, OPEN and CLOSED: what lab reports ask for.

use jiugong_solver::Options;
use serde::{Deserialize, Serialize};

use super::{Name, Node, NodeRef, Step, Trace};
use crate::outcome::Outcome;
use crate::problem::{AnyRequest, State};

pub const DEFAULT_STEPS: usize = 200;
const NODES_PER_LIST: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub request: AnyRequest,
    /// From step 0.
    pub rows: Vec<Row>,
    /// If the search ends at the last row.
    pub ending: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub node: Option<ListedNode>,
    pub open: Listing,
    pub closed: Listing,
    /// Of IDA* and IDS, whose `open` is the stack.
    pub bound: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// No more than [`NODES_PER_LIST`].
    pub first: Vec<ListedNode>,
    pub last: Option<ListedNode>,
    pub len: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedNode {
    pub name: Name,
    pub state: State,
    pub f: f64,
}

impl From<Node> for ListedNode {
    fn from(Node { name, state, f, .. }: Node) -> Self {
        Self { name, state, f }
    }
}

pub fn has_f(options: &Options) -> bool {
    options.algorithm.uses_ties() || options.algorithm.uses_heuristic()
}

impl Sheet {
    /// Steps 0 to `most_steps`, as far as they are recorded.
    pub fn new(trace: &Trace, most_steps: usize) -> Self {
        let last = trace.last_step().min(most_steps);
        Self {
            request: trace.request().clone(),
            rows: (0..=last).map(|number| Row::new(trace, number)).collect(),
            ending: trace.step(last).is_last.then(|| trace.outcome()),
        }
    }
}

impl Row {
    pub fn new(trace: &Trace, number: usize) -> Self {
        let step = trace.step(number);
        Self {
            node: step.expanded.map(ListedNode::from),
            open: listing(trace, &step, &step.open),
            closed: listing(trace, &step, &step.closed),
            bound: step.iteration.as_ref().map(|iteration| iteration.bound),
        }
    }
}

fn listing(trace: &Trace, step: &Step, nodes: &[NodeRef]) -> Listing {
    let entry = |&at: &NodeRef| ListedNode::from(trace.node(step, at));
    let first = nodes.iter().take(NODES_PER_LIST).map(entry).collect();
    Listing { first, last: nodes.last().map(entry), len: nodes.len() }
}
