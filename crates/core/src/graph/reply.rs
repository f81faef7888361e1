//! The JSON replies to a graph's search and to its audit. Their fields are a promise to users.

use serde::{Serialize, Serializer};

use super::GraphRequest;
use super::audit::GraphAudit;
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

/// A cost or an estimate. A whole one is written with no fraction.
struct Number(f64);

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

/// Of `jiugong audit --graph --json` and `Jiugong.audit`.
#[derive(Serialize)]
pub struct AuditReply<'a> {
    status: &'static str,
    goal: &'a str,
    admissible: bool,
    consistent: bool,
    overestimated: usize,
    counterexample: Option<Overestimate<'a>>,
    inconsistency: Option<Fall<'a>>,
    message: String,
}

#[derive(Serialize)]
struct Overestimate<'a> {
    start: &'a str,
    h: Number,
    distance: Number,
}

#[derive(Serialize)]
struct Fall<'a> {
    start: &'a str,
    h: Number,
    next: &'a str,
    next_h: Number,
    cost: Number,
}

impl<'a> AuditReply<'a> {
    pub fn new(audit: &'a GraphAudit, message: String) -> Self {
        let (request, graph) = (&audit.request, audit.request.graph());
        Self {
            status: "audited",
            goal: graph.name(request.goal()),
            admissible: audit.is_admissible(),
            consistent: audit.is_consistent(),
            overestimated: audit.overestimates.len(),
            counterexample: audit.overestimates.first().map(|&it| Overestimate {
                start: graph.name(it),
                h: Number(request.h(it)),
                distance: Number(request.least_cost(it).unwrap_or_default()),
            }),
            inconsistency: audit.drops.first().map(|&[from, to]| Fall {
                start: graph.name(from),
                h: Number(request.h(from)),
                next: graph.name(to),
                next_h: Number(request.h(to)),
                cost: Number(graph.cost(from, to).unwrap_or_default()),
            }),
            message,
        }
    }
}
