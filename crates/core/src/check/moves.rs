//! Is an answer legal, does it reach the goal, and is it a shortest one?

use std::ops::Range;
use std::rc::Rc;

use super::distances::{Distances, Known};
use super::verdict::{Mark, Verdict};
use crate::moves;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;

/// A search finds the shortest length. Further ones, from boards along the list, close in on the
/// first wasted move: once a list has left the shortest paths, it never catches up.
pub struct Judging {
    pub verdict: Verdict,
    /// This many moves may be the longest start of the list that wastes none.
    candidates: Range<usize>,
}

impl Judging {
    pub fn new(request: Request, text: &str) -> Result<Self, Refusal> {
        Ok(Self { verdict: Verdict::by_playing(request, text)?, candidates: 0..0 })
    }

    /// How long a search may go on when it can only add detail to "wrong".
    fn patience_millis(&self) -> f64 {
        match self.verdict.request {
            request if request.may_end_soon() => {
                request.method().time_limit.map_or(10e3, f64::from)
            }
            _ => 1e3,
        }
    }

    /// Returns whether the verdict is complete.
    pub fn step(&mut self, distances: &mut Distances, clock: Clock) -> Result<bool, Refusal> {
        let (patience, verdict) = (self.patience_millis(), &mut self.verdict);
        let (walk, middle) =
            (&verdict.answer.walk, (self.candidates.start + self.candidates.end) / 2);
        let board = moves::board_after(verdict.request.puzzle().start(), &walk.opening.0[..middle]);
        let (length, is_wrong) = (walk.length, verdict.mark() == Mark::Wrong);
        let beats_answer = |known: &Known| known.best.filter(|&best| best < length);
        let is_enough =
            |it: &Known| (is_wrong || beats_answer(it).is_some()) && it.millis >= patience;
        let request = verdict.request.automatic().with_boards((board, None))?;
        let Some(known) = distances.find(&request, clock, &is_enough) else { return Ok(false) };
        let Some(distance) = known.shortest else {
            verdict.shorter_length = beats_answer(&known).filter(|_| !is_wrong);
            return Ok(true);
        };
        let legal = walk.opening.0.len();
        match verdict.shortest_length {
            None if verdict.reaches_goal() && length == distance => {
                self.candidates = distance..distance + 1
            }
            None => self.candidates = 0..legal.min(distance) + 1,
            Some(shortest) if middle + distance == shortest => self.candidates.start = middle,
            Some(_) => self.candidates.end = middle,
        }
        verdict.shortest_length.get_or_insert(distance);
        if self.candidates.len() == 1 {
            verdict.first_wasted = Some(self.candidates.end).filter(|&at| at <= legal);
            verdict.wastes_none = verdict.first_wasted.is_none();
        }
        Ok(self.candidates.len() == 1)
    }
}

/// One answer, as a job.
pub struct Checking {
    request: Request,
    text: Rc<str>,
    judging: Option<Judging>,
    distances: Distances,
}

impl Checking {
    pub fn new(request: Request, text: Rc<str>) -> Self {
        Self { request, text, judging: None, distances: Distances::default() }
    }
}

impl Study for Checking {
    type Findings = Box<Verdict>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        match &mut self.judging {
            Some(judging) => judging.step(&mut self.distances, clock),
            None => {
                self.judging = Some(Judging::new(self.request, &self.text)?);
                Ok(false)
            }
        }
    }

    fn part_done(&self) -> f64 {
        0.0
    }

    /// "Wrong" is said as soon as it is known.
    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        let verdict = &self.judging.as_ref()?.verdict;
        (is_done || verdict.mark() == Mark::Wrong).then(|| Box::new(verdict.clone()))
    }
}
