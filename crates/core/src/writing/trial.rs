//! One press of Run. `crates/runner/harness/trying.py` takes the order and gives the answers.

use jiugong_solver::Board;
use serde::{Deserialize, Serialize};

use super::cases::{Case, Function, Step, Value};
use super::judging::{Flaw, bug_behind, flaw_in};
use crate::experiment::ranking::{self, Ranking};
use crate::grade::{Ending, Run};
use crate::names::Named;
use crate::refusal::Refusal;
use crate::solving::Clock;
use crate::study::Study;

const SECONDS: u32 = 10;
const SECONDS_TO_RACE: u32 = 90;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub step: Step,
    pub source: String,
    pub cases: Vec<Case>,
    /// `None` until the program has been run.
    pub run: Option<Run>,
    /// One for each case that was begun.
    pub answers: Vec<Answer>,
    /// Our own search, if it is a race.
    pub ours: Option<ranking::Run>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    pub is_missing: bool,
    /// `None` if the function did not return.
    pub value: Option<Value>,
    /// Its boards are lists, which no set can hold.
    pub has_lists: bool,
    pub printed: String,
    /// The calls of `successors`.
    pub expanded: u32,
    /// Only in a race.
    pub micros: u32,
}

pub struct Failure<'a> {
    pub case: &'a Case,
    pub answer: &'a Answer,
    pub flaw: Flaw,
}

#[derive(Serialize)]
struct Order<'a> {
    source: &'a str,
    stdin: &'a str,
    seconds: u32,
    cases: Vec<Call>,
    most_expansions: Option<u32>,
    is_timed: bool,
}

#[derive(Serialize)]
struct Call {
    function: &'static str,
    boards: Vec<Vec<u8>>,
    parents: Vec<(Vec<u8>, Option<Vec<u8>>)>,
}

#[derive(Default, Deserialize)]
struct Reply {
    answers: Vec<Answer>,
}

impl Call {
    fn new(case: &Case) -> Self {
        let cells = |board: Board| board.cells().to_vec();
        let (boards, parents) = match case.function {
            Function::Successors => (vec![case.board], Vec::new()),
            Function::PathTo => (vec![case.goal], case.parents()),
            _ => (vec![case.board, case.goal], Vec::new()),
        };
        Self {
            function: case.function.name(),
            boards: boards.into_iter().map(cells).collect(),
            parents: parents.into_iter().map(|it| (cells(it.0), it.1.map(cells))).collect(),
        }
    }
}

impl Trial {
    pub fn new(step: Step, source: &str) -> Self {
        let (cases, answers) = (Vec::new(), Vec::new());
        Self { step, source: source.into(), cases, run: None, answers, ours: None }
    }

    /// What to run, as JSON. `None` once it has been run.
    pub fn order(&self) -> Option<String> {
        let is_timed = self.step == Step::Race;
        self.run.is_none().then(|| {
            crate::reply::json(&Order {
                source: &self.source,
                stdin: "",
                seconds: if is_timed { SECONDS_TO_RACE } else { SECONDS },
                cases: self.cases.iter().map(Call::new).collect(),
                most_expansions: self.step.most_expansions(),
                is_timed,
            })
        })
    }

    /// Takes the runner's reply. `None` if that cannot be read.
    pub fn after(self, reply: &str) -> Option<Self> {
        let Reply { answers } = serde_json::from_str(reply).unwrap_or_default();
        Some(Self { run: Some(reply.parse().ok()?), answers, ..self })
    }

    pub fn has_passed(&self) -> bool {
        let has_finished = self.run.as_ref().is_some_and(|it| it.ending == Ending::Finished);
        has_finished && self.answers.len() == self.cases.len() && self.failure().is_none()
    }

    /// The first call that went wrong. A program that fails before any call has none.
    pub fn failure(&self) -> Option<Failure<'_>> {
        let calls = || self.cases.iter().zip(&self.answers);
        let mut failure = calls().find_map(|(case, answer)| {
            Some(Failure { case, answer, flaw: self.flaw(case, answer)? })
        })?;
        let of_function = calls().filter(|it| it.0.function == failure.case.function);
        let values: Option<Vec<_>> =
            of_function.map(|(case, answer)| Some((case, answer.value.as_ref()?))).collect();
        if let Some(bug) = values.and_then(|it| bug_behind(&it)) {
            failure.flaw = bug;
        }
        Some(failure)
    }

    fn flaw(&self, case: &Case, answer: &Answer) -> Option<Flaw> {
        match &answer.value {
            Some(value) => flaw_in(value, case),
            None if answer.is_missing => (!case.is_of_helper).then_some(Flaw::Missing),
            None if self.step.most_expansions().is_some_and(|it| answer.expanded > it) => {
                Some(Flaw::TooMuchWork)
            }
            None => Some(Flaw::Unfinished),
        }
    }

    /// The run, if its ending is what the reader must be told of.
    pub fn broken_run(&self) -> Option<&Run> {
        let is_first_fault = self.failure().is_none_or(|it| it.flaw == Flaw::Unfinished);
        if is_first_fault && !self.has_passed() { self.run.as_ref() } else { None }
    }

    pub fn has_lists_for_successors(&self) -> bool {
        let mut calls = self.cases.iter().zip(&self.answers);
        calls.any(|(case, answer)| case.function == Function::Successors && answer.has_lists)
    }
}

/// Works out a trial's cases before its run, and runs our side of a race after it.
pub struct TrialJob {
    trial: Trial,
    race: Option<Ranking>,
}

impl TrialJob {
    pub fn new(trial: Trial) -> Self {
        let is_race = trial.step == Step::Race && trial.has_passed();
        let request = |it: &Case| super::lab().request(it.board, it.goal).into();
        let race = is_race.then(|| Ranking::new(trial.cases.iter().map(request).collect(), false));
        Self { trial, race }
    }
}

impl Study for TrialJob {
    type Findings = Box<Trial>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        if self.trial.cases.is_empty() {
            self.trial.cases = self.trial.step.cases();
        }
        self.race.as_mut().map_or(Ok(true), |it| it.step(clock))
    }

    fn part_done(&self) -> f64 {
        0.0
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        let ours = || self.race.as_ref()?.findings(true)?.pop();
        is_done.then(|| Box::new(Trial { ours: ours(), ..self.trial.clone() }))
    }
}
