//! Which conventions give a student's number of nodes?

use serde::{Deserialize, Serialize};

use super::conventions::variants;
use crate::method::Method;
use crate::outcome::{Counts, Ending};
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::{Clock, Solving};
use crate::study::Study;
use crate::trace::is_deepening;

/// What a program may mean by "nodes".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tally {
    Expanded,
    ExpandedAndGoal,
    Generated,
    GeneratedAndStart,
    Stored,
    StoredButStart,
}

impl Tally {
    fn all(counts: Counts) -> [(Self, u64); 6] {
        [
            (Self::Expanded, counts.expanded),
            (Self::ExpandedAndGoal, counts.expanded + 1),
            (Self::Generated, counts.generated),
            (Self::GeneratedAndStart, counts.generated + 1),
            (Self::Stored, counts.stored),
            (Self::StoredButStart, counts.stored - 1),
        ]
    }
}

/// Searches that give the number, and differ only in their order of moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub tally: Tally,
    pub requests: Vec<Request>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explained {
    pub count: u64,
    pub matches: Vec<Match>,
    /// The counts of each search that ended.
    pub tried: Vec<Counts>,
    /// Whether one reached a limit, and the rest were not tried.
    pub is_partial: bool,
}

pub struct Counting {
    variants: Vec<Request>,
    solving: Option<Solving>,
    explained: Explained,
}

impl Counting {
    pub fn new(request: Request, count: u64) -> Self {
        let explained = Explained { count, ..Explained::default() };
        Self { variants: variants(&request), solving: None, explained }
    }
}

impl Study for Counting {
    type Findings = Explained;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        let Some(&request) = self.variants.get(self.explained.tried.len()) else { return Ok(true) };
        let solving = self.solving.get_or_insert_with(|| Solving::new(request));
        let Some(outcome) = solving.step(clock) else { return Ok(false) };
        self.solving = None;
        match outcome.ending {
            Ending::Solved => self.explained.add(request, outcome.counts),
            Ending::Unsolvable => return Err(Refusal::Unsolvable),
            _ => self.explained.is_partial = true,
        }
        Ok(self.explained.is_partial)
    }

    fn part_done(&self) -> f64 {
        self.explained.tried.len() as f64 / self.variants.len() as f64
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        is_done.then(|| self.explained.clone())
    }
}

impl Explained {
    fn add(&mut self, request: Request, counts: Counts) {
        self.tried.push(counts);
        // IDA* and IDS store no boards.
        let kinds = if is_deepening(&request.method().options()) { 4 } else { 6 };
        for (tally, count) in Tally::all(counts).into_iter().take(kinds) {
            let rest = |request: &Request| Method { order: None, ..*request.method() };
            let is_alike =
                |it: &&mut Match| it.tally == tally && rest(&it.requests[0]) == rest(&request);
            if count != self.count {
                continue;
            }
            match self.matches.iter_mut().find(is_alike) {
                Some(found) => found.requests.push(request),
                None => self.matches.push(Match { tally, requests: vec![request] }),
            }
        }
    }
}
