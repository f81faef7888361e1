//! Weighted graphs: reading them, searching them, and dealing them.

#[path = "../common/mod.rs"]
mod common;
mod dealing;
mod reading;
mod searching;

use jiugong_core::graph::GraphRequest;
use jiugong_core::link::Pairs;
use jiugong_core::outcome::Outcome;

fn request(graph: &str, link: &str) -> GraphRequest {
    let mut pairs = Pairs::of_any_length(link);
    pairs.push("graph", graph);
    GraphRequest::from_pairs(&pairs, &[]).unwrap()
}

fn solve(request: &GraphRequest) -> Outcome {
    let mut search = request.search();
    search.observe(u64::MAX, &mut |_| {});
    search.outcome(0.0)
}
