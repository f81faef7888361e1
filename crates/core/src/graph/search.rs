//! A graph as the solver's [`Problem`]. The searches are the very ones that solve puzzles.

use jiugong_solver::{
    Algorithm, Error, Event, Node, Options, Problem, ProblemSearch, Solution, Stats,
};

use super::{Graph, GraphRequest, Neighbour, Vertex};
use crate::outcome::{Ending, Outcome};

/// Beside the usual limit. A search that keeps each vertex once needs less.
const BYTES_PER_EDGE: usize = 400;

/// An action is the vertex that it leads to.
#[derive(Clone)]
struct GraphProblem(GraphRequest);

fn steps(neighbours: &[Neighbour]) -> impl Iterator<Item = (Vertex, Vertex, f64)> {
    neighbours.iter().map(|&(to, cost)| (to, to, cost))
}

impl Problem for GraphProblem {
    type State = Vertex;
    type Action = Vertex;
    type Cost = f64;

    fn start(&self) -> Vertex {
        self.0.start()
    }

    fn is_goal(&self, vertex: &Vertex) -> bool {
        *vertex == self.0.goal()
    }

    fn successors(&self, vertex: &Vertex) -> impl Iterator<Item = (Vertex, Vertex, f64)> {
        steps(&self.0.graph().leaving[*vertex as usize])
    }

    fn heuristic(&self, vertex: &Vertex) -> f64 {
        self.0.h_in_units(*vertex)
    }

    fn goal(&self) -> Option<Vertex> {
        Some(self.0.goal())
    }

    fn predecessors(&self, to: &Vertex) -> Option<impl Iterator<Item = (Vertex, Vertex, f64)>> {
        Some(self.0.graph().arriving[*to as usize].iter().map(|&(from, cost)| (*to, from, cost)))
    }
}

#[derive(Clone)]
pub struct GraphSearch {
    request: GraphRequest,
    /// Like an unsolvable puzzle, a graph with no path is never searched.
    search: Option<ProblemSearch<GraphProblem>>,
    end: Option<Result<Solution<Vertex>, Error>>,
}

impl GraphSearch {
    pub(super) fn new(request: &GraphRequest) -> Self {
        let mut options = request.method().options();
        let edges: usize = request.graph().leaving.iter().map(Vec::len).sum();
        options.memory_limit = options.memory_limit.saturating_add(edges * BYTES_PER_EDGE);
        let begin = || ProblemSearch::new(GraphProblem(request.clone()), &options).ok();
        Self {
            request: request.clone(),
            search: request.is_solvable().then(begin).flatten(),
            end: None,
        }
    }

    pub fn roots(&self) -> Vec<Node> {
        let mut roots = self.search.as_ref().map_or(Vec::new(), |it| it.roots().into());
        roots.iter_mut().for_each(|root| to_true_costs(root, self.request.graph().units));
        roots
    }

    /// Makes at most `steps` expansions. Events have true costs, and not units.
    pub fn observe(&mut self, steps: u64, observer: &mut dyn FnMut(Event<Vertex, Vertex>)) {
        let units = self.request.graph().units;
        let bounds_cost = self.request.method().options().algorithm.uses_heuristic();
        let Some(search) = &mut self.search else { return };
        let end = search.observe(steps, &mut |mut event| {
            match &mut event {
                Event::Generated { node, parent, .. } => {
                    [node, parent].into_iter().for_each(|it| to_true_costs(it, units));
                }
                Event::Expanded { node, .. }
                | Event::Skipped { node, .. }
                | Event::Dropped { node, .. }
                | Event::BackedUp { node, .. } => to_true_costs(node, units),
                Event::Deepened { exact_bound, .. } if bounds_cost => *exact_bound /= units,
                _ => {}
            }
            observer(event);
        });
        self.end = end.cloned();
    }

    pub fn is_running(&self) -> bool {
        self.search.is_some() && self.end.is_none()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.end, Some(Ok(_)))
    }

    pub fn stats(&self) -> Stats {
        self.search.as_ref().map_or_else(Stats::default, ProblemSearch::stats)
    }

    pub fn outcome(&self, millis: f64) -> Outcome {
        let request = &self.request;
        let (ending, solution) = match &self.end {
            _ if self.search.is_none() => (Ending::Unsolvable, None),
            None => (Ending::Running, None),
            Some(Ok(solution)) => (Ending::Solved, Some(solution)),
            Some(Err(Error::OutOfMemory)) => (Ending::OutOfMemory, None),
            Some(Err(_)) => (Ending::exhausted(&request.method().options()), None),
        };
        Outcome {
            ending,
            route: solution.map(|it| [&[request.start()], &it.actions[..]].concat()),
            cost: solution.map(|it| it.cost / request.graph().units),
            least_cost: request.least_cost(request.start()),
            optimal: solution.is_some() && request.finds_cheapest(),
            counts: self.stats().into(),
            millis,
            ..Outcome::default()
        }
    }
}

fn to_true_costs(node: &mut Node, units: f64) {
    (node.exact_g, node.exact_h, node.f) =
        (node.exact_g / units, node.exact_h / units, node.f / units);
    (node.g, node.h) = (node.exact_g as u32, node.exact_h as u32);
}

/// The graph with its edges turned round, and no goal.
struct Backwards<'a>(&'a Graph, Vertex);

impl Problem for Backwards<'_> {
    type State = Vertex;
    type Action = Vertex;
    type Cost = f64;

    fn start(&self) -> Vertex {
        self.1
    }

    fn is_goal(&self, _: &Vertex) -> bool {
        false
    }

    fn successors(&self, vertex: &Vertex) -> impl Iterator<Item = (Vertex, Vertex, f64)> {
        steps(&self.0.arriving[*vertex as usize])
    }
}

/// The least cost from each vertex to the goal, in units: uniform-cost search backwards, to its end.
pub(super) fn costs_to(graph: &Graph, goal: Vertex) -> Vec<f64> {
    let (mut costs, mut options) =
        (vec![f64::INFINITY; graph.names.len()], Options::new(Algorithm::Ucs));
    options.memory_limit = usize::MAX;
    let mut search = ProblemSearch::new(Backwards(graph, goal), &options).expect("it is one-sided");
    search.observe(u64::MAX, &mut |event| {
        if let Event::Expanded { node, board: vertex, .. } = event {
            costs[vertex as usize] = node.exact_g;
        }
    });
    costs
}
