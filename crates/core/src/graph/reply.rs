//! The JSON reply to a search of a graph. Its fields are a promise to users.

use serde::{Serialize, Serializer};

use super::GraphRequest;
use crate::outcome::{Counts, Ending, Outcome};

#[derive(Serialize)]
pub struct Reply<'a> {
    status: &'static str,
    start: &'a str,
    goal: &'a str,
    #[serde(flatten)]
    solution: Option<Solution<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    least_cost: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Counts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

#[derive(Serialize)]
struct Solution<'a> {
    path: Vec<&'a str>,
    length: usize,
    cost: Number,
    optimal: bool,
}

/// A whole one is written with no fraction.
pub struct Number(pub f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_u64(self.0 as u64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl<'a> Reply<'a> {
    /// `note` says what the user should know of h.
    pub fn new(request: &'a GraphRequest, outcome: &Outcome, note: Option<String>) -> Self {
        let (graph, (status, limit)) = (request.graph(), outcome.ending.status());
        let solution = outcome.route.as_ref().zip(outcome.cost).map(|(route, cost)| Solution {
            path: route.iter().map(|&it| graph.name(it)).collect(),
            length: route.len() - 1,
            cost: Number(cost),
            optimal: outcome.optimal,
        });
        Self {
            status,
            start: graph.name(request.start()),
            goal: graph.name(request.goal()),
            solution,
            least_cost: outcome.least_cost.map(Number),
            limit,
            stats: (outcome.ending != Ending::Unsolvable).then_some(outcome.counts),
            note,
        }
    }
}
