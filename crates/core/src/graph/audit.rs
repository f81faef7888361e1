//! Whether a graph's h is admissible and consistent, and what breaks it if not.

use serde::{Deserialize, Serialize};

use super::{GraphRequest, Vertex};
use crate::number::sort_by;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GraphAudit {
    /// Only its graph and its goal matter.
    pub request: GraphRequest,
    /// The vertices whose h is above their least cost, the nearest to the goal first.
    pub overestimates: Vec<Vertex>,
    /// The edges along which h falls by more than their cost.
    pub drops: Vec<[Vertex; 2]>,
}

impl GraphAudit {
    pub fn new(request: GraphRequest) -> Self {
        let mut too_high: Vec<Vertex> = overestimates(&request).collect();
        sort_by(&mut too_high, |&a, &b| request.least_units(a).total_cmp(&request.least_units(b)));
        Self { overestimates: too_high, drops: drops(&request).collect(), request }
    }

    pub fn is_admissible(&self) -> bool {
        self.overestimates.is_empty()
    }

    pub fn is_consistent(&self) -> bool {
        self.drops.is_empty() && self.request.h(self.request.goal()) == 0.0
    }
}

pub(super) fn overestimates(request: &GraphRequest) -> impl Iterator<Item = Vertex> {
    request.graph().vertices().filter(|&it| request.h_in_units(it) > request.least_units(it))
}

pub(super) fn drops(request: &GraphRequest) -> impl Iterator<Item = [Vertex; 2]> {
    request.graph().vertices().flat_map(move |from| {
        let edges = request.graph().leaving[from as usize].iter();
        edges
            .filter(move |&&(to, cost)| request.h_in_units(from) > cost + request.h_in_units(to))
            .map(move |&(to, _)| [from, to])
    })
}
