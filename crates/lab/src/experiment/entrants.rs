//! Which methods are compared.

use jiugong_solver::{Algorithm, Heuristic, Weight};

use crate::method::{Method, write_order, write_weight};
use crate::names::Named;
use crate::problem::Problem;
use crate::request::Request;
use crate::text::Lang;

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
    /// From lists of names. An empty one means the default.
    pub fn set(&mut self, key: &str, names: &str) -> Result<(), Problem> {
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

    pub fn in_words(&self, lang: Lang) -> String {
        let names: Vec<&str> = self.algorithms.iter().map(|it| it.label(lang)).collect();
        let informed = self.algorithms.iter().any(|it| it.uses_heuristic());
        let names = names.join(lang.comma());
        if informed { lang.with_heuristics(names, self.heuristics.len()) } else { names }
    }

    /// Each algorithm, with each heuristic if it takes one, and otherwise as `base` says.
    pub fn requests(&self, base: &Request) -> Result<Vec<Request>, Problem> {
        let mut requests = Vec::new();
        for &algorithm in &self.algorithms {
            let heuristics = match algorithm.uses_heuristic() {
                true => self.heuristics.iter().copied().map(Some).collect(),
                false => vec![None],
            };
            for heuristic in heuristics {
                let method = Method { algorithm: Some(algorithm), heuristic, ..*base.method() };
                requests.push(base.with_method(method)?.with_usual_time_limit());
            }
        }
        Ok(requests)
    }
}

/// "A*, Manhattan distance".
pub fn label(request: &Request, lang: Lang) -> String {
    let options = request.method().options();
    let mut label = options.algorithm.label(lang).to_owned();
    if options.algorithm.uses_heuristic() {
        label = label + lang.comma() + options.heuristic.label(lang);
    }
    if options.algorithm == Algorithm::AStar && options.weight != Weight::ONE {
        label += &format!(" ×{}", write_weight(options.weight));
    }
    label
}

/// The conventions that all entrants share, for a report.
pub fn settings(method: &Method, lang: Lang) -> Vec<String> {
    let options = method.options();
    let mut lines: Vec<String> =
        method.preset.iter().map(|it| lang.labelled(lang.preset(), it.label(lang))).collect();
    lines.extend([
        lang.labelled(lang.order(), write_order(options.order)),
        lang.labelled(lang.goal_test(), options.goal_test.label(lang)),
        lang.labelled(lang.ties(), options.ties.label(lang)),
    ]);
    lines
}
