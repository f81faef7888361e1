//! The JSON reply of `Jiugong.solve` and `jiugong solve --json`. Its fields are a promise to users.

use serde::Serialize;

use crate::moves;
use crate::outcome::{Counts, Ending, Outcome};
use crate::request::Request;

#[derive(Serialize)]
pub struct Reply<'a> {
    pub status: &'static str,
    rows: usize,
    cols: usize,
    start: &'a [u8],
    goal: &'a [u8],
    #[serde(flatten)]
    solution: Option<Solution>,
    #[serde(flatten)]
    limit: Option<Limit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Counts>,
    /// Only in the element's `solved` event.
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<&'static str>,
}

#[derive(Serialize)]
struct Solution {
    length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<u32>,
    moves: String,
    optimal: bool,
}

#[derive(Serialize)]
struct Limit {
    limit: &'static str,
    lower_bound: u32,
    /// An algorithm that would not have run out of memory.
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestion: Option<&'static str>,
}

impl<'a> Reply<'a> {
    pub fn new(request: &'a Request, outcome: &Outcome) -> Self {
        let puzzle = request.puzzle();
        let (status, limit) = outcome.ending.status();
        let suggestion = (outcome.ending == Ending::OutOfMemory).then_some("auto");
        let limit = limit.map(|limit| Limit { limit, lower_bound: outcome.bound(), suggestion });
        Self {
            status,
            rows: puzzle.size().rows(),
            cols: puzzle.size().cols(),
            start: puzzle.start().cells(),
            goal: puzzle.goal().cells(),
            solution: outcome.moves().map(|moves| Solution {
                length: moves.len(),
                cost: request.cost_of(moves),
                moves: moves::letters(moves, request.method().letters()),
                optimal: outcome.optimal,
            }),
            limit,
            stats: (outcome.ending != Ending::Unsolvable).then_some(outcome.counts),
            by: None,
        }
    }

    /// Says who found the moves.
    pub fn credit(&mut self, by: &'static str, keep_stats: bool) {
        self.by = Some(by);
        if !keep_stats {
            self.stats = None;
        }
    }
}

#[derive(Serialize)]
pub struct ErrorReply {
    status: &'static str,
    error: Cause,
}

#[derive(Serialize)]
struct Cause {
    code: String,
    message: String,
}

impl ErrorReply {
    pub fn new(code: &str, message: String) -> Self {
        Self { status: "error", error: Cause { code: code.into(), message } }
    }
}

pub fn json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).unwrap_or_default()
}
