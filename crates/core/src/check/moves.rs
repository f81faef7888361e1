//! Is a list of moves legal, does it reach the goal, and is it a shortest one?

use std::ops::Range;
use std::rc::Rc;

use super::verdict::Verdict;
use crate::moves;
use crate::outcome::Ending;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::{Clock, Solving};
use crate::study::Study;

/// A search finds the shortest length. Further ones, from boards along the list, close in on the
/// first wasted move: once a list has left the shortest paths, it never catches up.
pub struct Checking {
    request: Request,
    text: Rc<str>,
    verdict: Option<Verdict>,
    solving: Solving,
    /// This many moves may be the longest start of the list that wastes none.
    candidates: Range<usize>,
}

impl Checking {
    pub fn new(request: Request, text: Rc<str>) -> Self {
        let solving = Solving::new(request.automatic());
        Self { request, text, verdict: None, solving, candidates: 0..0 }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }
}

impl Study for Checking {
    type Findings = Box<Verdict>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        let Some(verdict) = &mut self.verdict else {
            self.verdict = Some(Verdict::by_playing(self.request, &self.text)?);
            return Ok(false);
        };
        let Some(outcome) = self.solving.step(clock) else { return Ok(false) };
        if outcome.ending != Ending::Solved {
            return Ok(true);
        }
        let (moves, distance) = (&verdict.legal_moves.0, outcome.lower_bound as usize);
        let middle = |range: &Range<usize>| (range.start + range.end) / 2;
        match verdict.shortest_length {
            None if verdict.reaches_goal && moves.len() == distance => {
                self.candidates = distance..distance + 1;
            }
            None => self.candidates = 0..moves.len().min(distance) + 1,
            Some(shortest) if middle(&self.candidates) + distance == shortest => {
                self.candidates.start = middle(&self.candidates);
            }
            Some(_) => self.candidates.end = middle(&self.candidates),
        }
        verdict.shortest_length.get_or_insert(distance);
        if self.candidates.len() == 1 {
            verdict.first_wasted = Some(self.candidates.end).filter(|&at| at <= moves.len());
            verdict.wastes_none = verdict.first_wasted.is_none();
            return Ok(true);
        }
        let board =
            moves::board_after(self.request.puzzle().start(), &moves[..middle(&self.candidates)]);
        self.solving = Solving::new(self.request.automatic().with_boards((board, None))?);
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        0.0
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        self.verdict.clone().filter(|_| is_done).map(Box::new)
    }
}
