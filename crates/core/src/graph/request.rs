//! A graph, a start, a goal and a method: all that is needed to search it.

use std::sync::{Arc, OnceLock};

use jiugong_solver::Quality;
use serde::{Deserialize, Serialize};

use super::search::costs_to;
use super::{Graph, GraphSearch, KEY, Vertex, audit};
use crate::link::Pairs;
use crate::method::Method;
use crate::refusal::Refusal;
use crate::wire::Wire;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Packed", try_from = "Packed")]
pub struct GraphRequest {
    problem: Arc<GraphAndEnds>,
    method: Method,
}

/// The part of a request that stays when its method changes.
#[derive(Debug)]
struct GraphAndEnds {
    graph: Arc<Graph>,
    ends: [Vertex; 2],
    /// From each vertex to the goal, in units. Infinite where there is no path.
    least_costs: OnceLock<Vec<f64>>,
}

/// How the graph's h stands to the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Estimates {
    Given,
    Missing,
    /// A built-in graph's h is for this other goal, so h is taken to be 0.
    SetAside(Vertex),
    /// The user's h is used, but is not 0 at this goal.
    AboveZeroAtGoal,
}

impl GraphRequest {
    pub fn new(graph: Arc<Graph>, ends: [Vertex; 2], method: Method) -> Self {
        let problem = Arc::new(GraphAndEnds { graph, ends, least_costs: OnceLock::new() });
        Self { problem, method: method.for_graph() }
    }

    /// An end that is empty is the graph's usual one.
    pub fn between(graph: Arc<Graph>, names: [&str; 2], method: Method) -> Result<Self, Refusal> {
        let mut ends = graph.usual_ends;
        for (end, name) in ends.iter_mut().zip(names).filter(|it| !it.1.trim().is_empty()) {
            *end = graph.find(name)?;
        }
        Ok(Self::new(graph, ends, method))
    }

    /// From named options. A name that is neither a graph's option nor in `others` is refused.
    pub fn from_pairs(pairs: &Pairs, others: &[&str]) -> Result<Self, Refusal> {
        let method = Method::from_pairs(pairs, &[&[KEY], others].concat())?;
        method.check_for_graph()?;
        let [text, start, goal] =
            [KEY, "start", "goal"].map(|key| pairs.get(key).unwrap_or_default());
        Self::between(Graph::read(text)?, [start, goal], method)
    }

    pub fn pairs(&self) -> Pairs {
        let (mut pairs, graph) = (Pairs::default(), self.graph());
        pairs.push(KEY, graph.text());
        pairs.push("start", graph.name(self.start()));
        pairs.push("goal", graph.name(self.goal()));
        self.method.write(&mut pairs);
        pairs
    }

    pub fn with_method(&self, method: Method) -> Self {
        Self { problem: self.problem.clone(), method: method.for_graph() }
    }

    pub fn graph(&self) -> &Arc<Graph> {
        &self.problem.graph
    }

    pub fn start(&self) -> Vertex {
        self.problem.ends[0]
    }

    pub fn goal(&self) -> Vertex {
        self.problem.ends[1]
    }

    pub fn method(&self) -> &Method {
        &self.method
    }

    pub fn is_same_problem(&self, other: &Self) -> bool {
        self.problem.ends == other.problem.ends && self.graph().text == other.graph().text
    }

    pub fn search(&self) -> GraphSearch {
        GraphSearch::new(self)
    }

    pub fn estimates(&self) -> Estimates {
        let (graph, usual_goal) = (self.graph(), self.graph().usual_ends[1]);
        match graph.h.get(self.goal() as usize) {
            None => Estimates::Missing,
            Some(_) if graph.built_in.is_some() && self.goal() != usual_goal => {
                Estimates::SetAside(usual_goal)
            }
            Some(&h) if h > 0.0 => Estimates::AboveZeroAtGoal,
            Some(_) => Estimates::Given,
        }
    }

    pub fn has_h(&self) -> bool {
        matches!(self.estimates(), Estimates::Given | Estimates::AboveZeroAtGoal)
    }

    pub fn h(&self, vertex: Vertex) -> f64 {
        self.h_in_units(vertex) / self.graph().units
    }

    pub(super) fn h_in_units(&self, vertex: Vertex) -> f64 {
        if self.has_h() { self.graph().h[vertex as usize] } else { 0.0 }
    }

    /// Of a cheapest path from here to the goal, if there is any.
    pub fn least_cost(&self, from: Vertex) -> Option<f64> {
        Some(self.least_units(from) / self.graph().units).filter(|it| it.is_finite())
    }

    pub(super) fn least_units(&self, from: Vertex) -> f64 {
        self.problem.least_costs.get_or_init(|| costs_to(self.graph(), self.goal()))[from as usize]
    }

    pub fn is_solvable(&self) -> bool {
        self.least_cost(self.start()).is_some()
    }

    /// Whether the method promises a cheapest path, with this h and these costs.
    pub fn finds_cheapest(&self) -> bool {
        let options = self.method.options();
        let quality = if audit::overestimates(self).next().is_some() {
            Quality::Inadmissible
        } else if audit::drops(self).next().is_some() {
            Quality::Admissible
        } else {
            Quality::Consistent
        };
        let mut costs = self.graph().leaving.iter().flatten().map(|&(_, cost)| cost);
        let first = costs.next();
        let counts_edges = !options.algorithm.uses_heuristic() && costs.all(|it| Some(it) == first);
        options.finds_cheapest(quality) || counts_edges && options.is_optimal()
    }
}

impl PartialEq for GraphRequest {
    fn eq(&self, other: &Self) -> bool {
        self.method == other.method && self.is_same_problem(other)
    }
}

/// Between threads: the graph's text, the ends and the method.
type Packed = (String, [Vertex; 2], String);

impl From<GraphRequest> for Packed {
    fn from(request: GraphRequest) -> Self {
        (request.graph().text().into(), request.problem.ends, request.method.pack())
    }
}

impl TryFrom<Packed> for GraphRequest {
    type Error = &'static str;

    fn try_from((text, ends, method): Packed) -> Result<Self, Self::Error> {
        let graph = Graph::read_again(&text).map_err(|it| it.code())?;
        Ok(Self::new(graph, ends, Method::unpack(method).ok_or("no method")?))
    }
}
