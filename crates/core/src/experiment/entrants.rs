//! Which methods are compared.

use jiugong_solver::{Algorithm, Heuristic};

use crate::method::Method;
use crate::names::Named;
use crate::problem::AnyRequest;
use crate::refusal::Refusal;
use crate::request::Request;

#[derive(Clone, Debug, PartialEq)]
pub struct Entrants {
    pub algorithms: Vec<Algorithm>,
    pub heuristics: Vec<Heuristic>,
}

impl Default for Entrants {
    fn default() -> Self {
        Self {
            algorithms: vec![Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::AStar],
            heuristics: vec![Heuristic::Misplaced, Heuristic::Manhattan],
        }
    }
}

impl Entrants {
    /// Those that a course sets on a graph.
    pub fn for_graph() -> Self {
        let algorithms = vec![Algorithm::Bfs, Algorithm::Ucs, Algorithm::Greedy, Algorithm::AStar];
        Self { algorithms, ..Self::default() }
    }

    /// From lists of names. An empty one means the default.
    pub fn set(&mut self, key: &str, names: &str) -> Result<(), Refusal> {
        let usual = Self::default();
        if key == "algorithms" {
            self.algorithms =
                Algorithm::parse_list("algorithms", names)?.unwrap_or(usual.algorithms);
        } else {
            self.heuristics =
                Heuristic::parse_list("heuristics", names)?.unwrap_or(usual.heuristics);
        }
        Ok(())
    }

    /// Each algorithm, with each heuristic if it takes one. The formula of `base`, if it has one, comes
    /// after those, as `None`.
    pub fn pairs(&self, base: &Method) -> Vec<(Algorithm, Option<Heuristic>)> {
        let mut pairs = Vec::new();
        for &algorithm in &self.algorithms {
            // A graph brings its own h.
            let takes_heuristics = algorithm.uses_heuristic() && !base.is_for_graph;
            if takes_heuristics {
                pairs.extend(self.heuristics.iter().map(|&it| (algorithm, Some(it))));
            }
            if !takes_heuristics || base.formula.is_some() {
                pairs.push((algorithm, None));
            }
        }
        pairs
    }

    /// In all else, they are as `base` says.
    pub fn requests(&self, base: &AnyRequest) -> Result<Vec<AnyRequest>, Refusal> {
        let request = |(algorithm, heuristic)| {
            let method = Method { algorithm: Some(algorithm), heuristic: None, ..*base.method() };
            Ok(base.with_method(method.with_heuristic(heuristic))?.with_usual_time_limit())
        };
        self.pairs(base.method()).into_iter().map(request).collect()
    }

    /// The same, for work that only puzzles have.
    pub fn requests_of_puzzle(&self, base: &Request) -> Result<Vec<Request>, Refusal> {
        let requests = self.requests(&(*base).into())?;
        Ok(requests.iter().filter_map(AnyRequest::as_puzzle).copied().collect())
    }
}
