//! What happened in one step and what a board's h is made of, apart from the record that knew it.

use jiugong_solver::{Board, DistanceTable, Estimator, Heuristic, TermKind};
use serde::{Deserialize, Serialize};

use super::{Aside, Node, Step, Tie, Trace};
use crate::outcome::Counts;
use crate::request::Request;
use crate::wire;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// With `auto` spelled out.
    pub request: Request,
    pub number: usize,
    pub counts: Counts,
    /// At step 0, what OPEN begins with.
    pub roots: Vec<Node>,
    pub expanded: Option<Node>,
    /// In the order produced. Each has its fate in `fresh`.
    pub children: Vec<Node>,
    pub tie: Option<Tie>,
    pub iteration: Option<Iteration>,
    pub aside: Aside,
    /// The heuristic that `auto` changes to in this very step.
    #[serde(with = "wire")]
    pub restart: Option<Heuristic>,
    /// Nothing more will be recorded.
    pub is_last: bool,
    pub is_solved: bool,
}

/// What only IDA* and IDS have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Iteration {
    pub bound: f64,
    pub next_bound: Option<f64>,
    pub backtracks: usize,
    /// Produced for an ancestor, after backtracking.
    pub siblings: Vec<Node>,
}

impl Account {
    pub fn new(trace: &Trace, step: &Step) -> Self {
        let roots = step.open.iter().take_while(|_| step.number == 0);
        let restart = trace.restart().filter(|&(first, _)| first == step.number);
        Self {
            request: *trace.request(),
            number: step.number,
            counts: step.counts,
            roots: roots.map(|&at| trace.node(step, at)).collect(),
            expanded: step.expanded,
            children: step.children.clone(),
            tie: step.tie,
            aside: step.aside,
            iteration: step.iteration.as_ref().map(|iteration| Iteration {
                bound: iteration.bound,
                next_bound: iteration.next_bound,
                backtracks: iteration.backtracks,
                siblings: iteration.siblings.clone(),
            }),
            restart: restart.map(|(_, heuristic)| heuristic),
            is_last: step.is_last,
            is_solved: step.is_last && trace.outcome().path.is_some(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    #[serde(with = "wire")]
    pub board: Board,
    #[serde(with = "wire")]
    pub heuristic: Heuristic,
    pub h: f64,
    /// They add up to h, less any fraction. `None` if the board cannot reach the goal.
    pub terms: Option<Vec<Term>>,
    /// Only on 3×3.
    pub distance: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term {
    #[serde(with = "wire")]
    pub kind: TermKind,
    pub tiles: Vec<u8>,
    pub cost: u32,
}

impl Estimate {
    pub fn new(board: Board, goal: &Board, heuristic: Heuristic) -> Self {
        let estimator = Estimator::new(heuristic, goal).ok();
        let terms = estimator.as_ref().and_then(|it| it.terms(&board));
        let term =
            |it: jiugong_solver::Term| Term { kind: it.kind, tiles: it.tiles, cost: it.cost };
        Self {
            board,
            heuristic,
            h: estimator.map_or(0.0, |it| it.exactly(&board)),
            terms: terms.map(|terms| terms.into_iter().map(term).collect()),
            distance: DistanceTable::new(goal).and_then(|table| table.distance(&board)),
        }
    }
}
