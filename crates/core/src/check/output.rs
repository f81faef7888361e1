//! A program's whole output: which of its parts are judged, and which of them has the last word.

use serde::{Deserialize, Serialize};

use super::diagnosing::Diagnosing;
pub use super::diagnosing::Kind;
use super::moves::Checking;
use super::program::counts::CountsDiagnosis;
use super::program::following::Diagnosis;
use super::program::intended;
use super::verdict::{Mark, Verdict};
use crate::number::sort_by_key;
use crate::reading::puzzles::{OtherPuzzle, Sections};
use crate::reading::{Overrule, Part, Reading};
use crate::refusal::Refusal;
use crate::request::Request;

use crate::solving::Clock;
use crate::study::Study;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    pub parts: Vec<Part>,
    /// What the user asked about.
    wanted: Kind,
    pub answer: Option<Box<Verdict>>,
    pub log: Option<Box<Diagnosis>>,
    pub counts: Option<Box<CountsDiagnosis>>,
    /// Why a part, or the whole, could not be judged.
    pub refusal: Option<Refusal>,
    /// What the parts that are not judged are about.
    pub other_puzzles: Vec<OtherPuzzle>,
    /// No part is about the puzzle that was asked about.
    pub is_all_about_others: bool,
}

impl Judged {
    pub fn only_parts(self) -> Self {
        Self { parts: self.parts, wanted: self.wanted, ..Self::default() }
    }

    /// The kinds that were judged, the one for the headline first: what is shown to be wrong, or else
    /// what was asked about. A bug in the search is the cause of a wrong path, so it comes before that.
    pub fn in_order(&self) -> Vec<Kind> {
        let are_faulty = [
            (Kind::Log, self.log.as_ref().map(|it| it.fault.is_some())),
            (Kind::Counts, self.counts.as_ref().map(|it| it.cause.is_some())),
            (Kind::Answer, self.answer.as_ref().map(|it| it.mark() == Mark::Wrong)),
        ];
        let mut kinds: Vec<_> =
            are_faulty.into_iter().filter_map(|(kind, it)| Some((kind, it?))).collect();
        sort_by_key(&mut kinds, |&(kind, is_faulty)| {
            (!is_faulty, !is_faulty && kind != self.wanted)
        });
        kinds.into_iter().map(|it| it.0).collect()
    }
}

/// Judges each kind of output that a text has, as a job.
pub struct Examining {
    checking: Option<Checking>,
    diagnosing: Option<Diagnosing>,
    judged: Judged,
}

impl Examining {
    pub fn new(
        request: Request,
        whole: &str,
        wanted: Kind,
        overrules: &[Overrule],
    ) -> Result<Self, Refusal> {
        let sections = Sections::of(whole, &intended(&request), overrules);
        let text = &*sections.own_text(whole);
        let mut reading = Reading::new(text, &intended(&request), overrules)?;
        let unjudged = |reading: &mut Reading| {
            reading.mark_other_puzzles(&sections);
            Judged {
                other_puzzles: sections.others(),
                is_all_about_others: sections.instead().is_some(),
                parts: reading.parts(whole),
                wanted,
                ..Judged::default()
            }
        };
        if sections.instead().is_some() {
            return Ok(Self { checking: None, diagnosing: None, judged: unjudged(&mut reading) });
        }
        // A number alone is a length or a cost only if it is the right one.
        if let Ok([only]) = reading.answers.as_deref()
            && only.is_only_a_figure()
            && overrules.is_empty()
            && !text.contains(char::is_alphabetic)
            && request.least_cost() != Some(only.cost(request.method().move_cost()) as u32)
        {
            reading.answers = Err(Refusal::OnlyANumber);
        }
        let has_log = reading.has_log;
        let solves =
            reading.answers.iter().flatten().any(|it| it.walk.reaches(request.puzzle().goal()));
        let diagnosing = Diagnosing::of_reading(&request, &mut reading, text, wanted);
        // A table of counts has been found to be no path by now.
        let checking = Checking::of_reading(request, &reading, None);
        let refusal = refusal_to_report(checking.as_ref().err(), &diagnosing);
        // A path that was given as a log, and judged as one, is not also a path that stops short.
        let is_judged_as_log = matches!(diagnosing, Ok(Diagnosing::Log(_))) && !has_log && !solves;
        let judged = Judged { refusal, ..unjudged(&mut reading) };
        let checking = if is_judged_as_log { None } else { checking.ok() };
        Ok(Self { checking, diagnosing: diagnosing.ok(), judged })
    }
}

/// That a text lacks one kind of output is reported only if nothing in it can be judged.
fn refusal_to_report(
    of_answer: Option<&Refusal>,
    diagnosing: &Result<Diagnosing, Refusal>,
) -> Option<Refusal> {
    use Refusal::*;
    let is_absence = |it: &Refusal| {
        matches!(
            it,
            NoPath
                | OnlyANumber
                | OnlyALength
                | LogWithoutPath
                | NoLog
                | PathWithoutLog
                | NotACount
                | Unsolvable
        )
    };
    let is_contradiction =
        |it: &&Refusal| matches!(it, BoardsAndMovesDiffer | PathAndUnsolvable | SeveralAnswers(..));
    let refusal = match diagnosing {
        // Beside counts, what cannot be read as moves was not meant to be.
        Ok(Diagnosing::Counts(_)) => of_answer.filter(is_contradiction),
        Ok(Diagnosing::Log(_)) => of_answer.filter(|it| !is_absence(it)),
        Err(of_program) => {
            of_answer.into_iter().chain([of_program]).find(|it| !is_absence(it)).or(of_answer)
        }
    };
    refusal.cloned()
}

impl Study for Examining {
    type Findings = Box<Judged>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        if let Some(checking) = &mut self.checking {
            if checking.step(clock)? {
                self.judged.answer = self.checking.take().and_then(|it| it.findings(true));
            }
            return Ok(false);
        }
        match &mut self.diagnosing {
            Some(Diagnosing::Log(it)) => it.step(clock),
            Some(Diagnosing::Counts(it)) => it.step(clock),
            None => Ok(true),
        }
    }

    fn part_done(&self) -> f64 {
        match &self.diagnosing {
            Some(Diagnosing::Log(it)) => it.part_done(),
            Some(Diagnosing::Counts(it)) => it.part_done(),
            None => 0.0,
        }
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        let mut judged = self.judged.clone();
        if let Some(checking) = &self.checking {
            judged.answer = checking.findings(false);
        }
        match &self.diagnosing {
            Some(Diagnosing::Log(it)) => judged.log = it.findings(is_done),
            Some(Diagnosing::Counts(it)) => judged.counts = it.findings(is_done),
            None => {}
        }
        Some(Box::new(judged))
    }
}
