//! Is an answer legal, does it reach the goal, and is it a shortest one or, where moves differ in cost,
//! a cheapest?

use std::ops::Range;

use super::distances::{Distances, Known};
use super::verdict::{Mark, Verdict};
use crate::moves;
use crate::reading::puzzles::{OtherPuzzle, Sections};
use crate::reading::{Answer, Form, Reading};
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;

/// Judges one answer. A search finds the least cost. Further ones, from boards along the list, close in on
/// the first wasted move: once a list has left the cheapest paths, it never catches up.
pub struct AnswerJudge {
    pub verdict: Verdict,
    /// A binary search narrows this to the number of moves that the list makes before it wastes one.
    candidates: Range<usize>,
}

impl AnswerJudge {
    /// `text` is what the answer was read from.
    pub fn new(request: Request, answer: Answer, text: &str) -> Self {
        let fails = answer.walk.length > 0 && !answer.walk.reaches(request.puzzle().goal());
        let other = if fails { Sections::of(text, &request, &[]).instead() } else { None };
        Self::of_answer(request, answer, other)
    }

    fn of_answer(request: Request, answer: Answer, other: Option<OtherPuzzle>) -> Self {
        let mut verdict = Verdict::new(request, answer);
        if !verdict.reaches_goal() {
            verdict.other_puzzle = other;
        }
        Self { verdict, candidates: 0..0 }
    }

    /// How long a search may go on when it can only add detail to "wrong".
    fn patience_millis(&self) -> f64 {
        let request = &self.verdict.request;
        if request.may_end_soon() {
            request.method().time_limit.map_or(10e3, f64::from)
        } else {
            1e3
        }
    }

    /// Returns whether the verdict is complete.
    pub fn step(&mut self, distances: &mut Distances, clock: Clock) -> Result<bool, Refusal> {
        let patience = self.patience_millis();
        let verdict = &mut self.verdict;
        let legal_moves = &verdict.answer.walk.opening.0;
        let middle = (self.candidates.start + self.candidates.end) / 2;
        let (start, made) = (verdict.request.puzzle().start(), &legal_moves[..middle]);
        let board = moves::board_after(start, made);
        let spent = verdict.request.method().move_cost().of_path(start, made) as usize;
        let cost = verdict.cost();
        let is_wrong = verdict.mark() == Mark::Wrong;
        let beats_answer = |known: &Known| known.best.filter(|&best| best < cost);
        let is_enough =
            |it: &Known| (is_wrong || beats_answer(it).is_some()) && it.millis >= patience;
        let request = verdict.request.automatic().with_boards((board, None))?;
        let Some(known) = distances.find(&request, clock, &is_enough) else { return Ok(false) };
        let Some(distance) = known.least else {
            verdict.lower_cost = if is_wrong { None } else { beats_answer(&known) };
            return Ok(true);
        };
        let legal = legal_moves.len();
        match verdict.least_cost {
            None if verdict.reaches_goal() && cost == distance => {
                self.candidates = legal..legal + 1
            }
            None => self.candidates = 0..legal.min(distance) + 1,
            Some(least) if spent + distance == least => self.candidates.start = middle,
            Some(_) => self.candidates.end = middle,
        }
        verdict.least_cost.get_or_insert(distance);
        if self.candidates.len() == 1 {
            verdict.first_wasted = Some(self.candidates.end).filter(|&at| at <= legal);
            verdict.wastes_none = verdict.first_wasted.is_none();
        }
        Ok(self.candidates.len() == 1)
    }
}

/// A text's answers, as a job.
pub struct Checking {
    judgings: Vec<AnswerJudge>,
    done: usize,
    distances: Distances,
}

impl Checking {
    /// Leaves out the parts of `text` that are about other puzzles, unless it has no more.
    pub fn new(request: Request, reading: &Reading, text: &str) -> Result<Self, Refusal> {
        let sections = reading.sections(text);
        match sections.instead() {
            None if !sections.others().is_empty() => {
                Self::of_reading(request, &reading.of_text(&sections.own_text(text))?, None)
            }
            other => Self::of_reading(request, reading, other),
        }
    }

    pub(super) fn of_reading(
        request: Request,
        reading: &Reading,
        other: Option<OtherPuzzle>,
    ) -> Result<Self, Refusal> {
        let mut answers = reading.answers.clone()?;
        answers.retain(|it| it.form != Form::Length || !request.method().has_costs());
        if answers.is_empty() {
            return Err(Refusal::OnlyALength);
        }
        let mut judgings: Vec<_> =
            answers.into_iter().map(|it| AnswerJudge::of_answer(request, it, other)).collect();
        judgings.iter_mut().for_each(|it| it.verdict.has_log = reading.has_log);
        Ok(Self { judgings, done: 0, distances: Distances::default() })
    }

    /// As far as it is known.
    pub fn verdict(&self) -> Verdict {
        Verdict::of_several(self.judgings.iter().map(|it| it.verdict.clone()).collect())
    }
}

impl Study for Checking {
    type Findings = Box<Verdict>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        if let Some(judging) = self.judgings.get_mut(self.done)
            && judging.step(&mut self.distances, clock)?
        {
            self.done += 1;
        }
        Ok(self.done == self.judgings.len())
    }

    fn part_done(&self) -> f64 {
        self.done as f64 / self.judgings.len() as f64
    }

    /// Of one answer, "wrong" is said as soon as it is known.
    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        let is_wrong = matches!(&self.judgings[..], [only] if only.verdict.mark() == Mark::Wrong);
        (is_done || is_wrong).then(|| Box::new(self.verdict()))
    }
}
