//! The one program that grows through a chapter's code cards, and its tests.

use jiugong_core::grade::{Grade, Status};
use jiugong_core::limits::check_length;
use jiugong_core::link::Pairs;
use jiugong_core::question::{Findings, Question};
use jiugong_core::writing::{self, Step, Trial, source};
use jiugong_words::learn::Ask;

use super::{Place, REPLY_ID};
use crate::check::program::Program;
use crate::effect::{Effect, Effects};
use crate::query::Query;

/// Under this key the device keeps the program, as the pairs of a link.
pub const KEY: &str = "jiugong-learn-program";
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Type(String),
    InsertDef,
    TakeOurs,
    /// Gives back what our code replaced.
    Undo,
    Run,
    Stop,
}

#[derive(Default)]
pub struct Writing {
    pub code: String,
    /// The code as it was before ours was taken, until the next edit.
    pub before_ours: Option<String>,
    /// The line at which something has just been put in.
    pub added_line: Option<usize>,
    /// A step's tests, or the race.
    pub tests: Query,
    /// The grading, as Practice has it.
    pub program: Program,
    /// From Run until its results have been brought into view, or the reader types on.
    is_awaited: bool,
}

impl Writing {
    pub fn is_running(&self) -> bool {
        self.tests.is_running() || self.program.work.is_running()
    }

    /// Once it has been run.
    pub fn trial(&self) -> Option<&Trial> {
        let Findings::Trial(trial) = &self.tests.progress.findings else { return None };
        trial.run.is_some().then_some(trial)
    }

    /// Whether the code has changed since it was last run.
    pub fn is_stale(&self) -> bool {
        let tested =
            self.program.grade().map(Grade::source).or(self.trial().map(|it| it.source.as_str()));
        tested.is_some_and(|it| *it != self.code)
    }

    /// Whether the last run of this card passed.
    pub fn has_passed(&self) -> bool {
        match self.program.grade() {
            Some(grade) => grade.is_over() && grade.status() == Status::Passed,
            None => self.trial().is_some_and(Trial::has_passed),
        }
    }

    pub(super) fn update(&mut self, msg: Msg, place: Place, effects: &mut Effects) {
        let cards = place.chapter().cards();
        let Ask::Write { step, answer } = cards[place.card].ask else { return };
        match msg {
            Msg::Type(code) => self.set_code(code, effects),
            Msg::InsertDef => {
                let Some(def) = source::missing_def(&self.code, answer) else { return };
                self.set_code(source::with_def(&self.code, def), effects);
                self.added_line = source::line_of(&self.code, def);
            }
            Msg::TakeOurs => {
                // Our code leans on the steps before it, which may have been skipped.
                let earlier =
                    cards[..place.card].iter().fold(String::new(), |ours, it| match it.ask {
                        Ask::Write { answer, .. } => source::with_ours(&ours, answer),
                        _ => ours,
                    });
                let code = source::with_ours(&source::with_missing(&self.code, &earlier), answer);
                let before = self.before_ours.take().unwrap_or_else(|| self.code.clone());
                self.set_code(code, effects);
                self.before_ours = Some(before);
                self.added_line = source::line_of(&self.code, answer);
            }
            Msg::Undo => {
                if let Some(code) = self.before_ours.take() {
                    self.set_code(code, effects);
                }
            }
            Msg::Run => self.run(step, effects),
            Msg::Stop => self.stop(effects),
        }
    }

    fn set_code(&mut self, code: String, effects: &mut Effects) {
        let mut pairs = Pairs::default();
        if !code.is_empty() {
            pairs.push("version", VERSION);
            pairs.push("code", &code);
        }
        effects.push(Effect::Store(KEY.into(), pairs.to_string()));
        (self.code, self.before_ours, self.added_line) = (code, None, None);
        self.is_awaited = false;
    }

    /// Takes what an earlier visit or another tab kept.
    pub(crate) fn recall(&mut self, stored: &str) {
        let pairs = Pairs::of_any_length(stored);
        if let (Some(VERSION), Some(code)) = (pairs.get("version"), pairs.get("code")) {
            self.code = code.into();
        }
    }

    fn run(&mut self, step: Step, effects: &mut Effects) {
        self.forget_results(effects);
        if let Err(refusal) = check_length(&self.code) {
            self.program.refusal = Some(refusal);
        } else if step != Step::Race {
            self.tests.ask(Question::Trial(Box::new(Trial::new(step, &self.code))), effects);
        } else if let Ok(grade) = Grade::new(&self.code, writing::lab()) {
            self.program.work.ask(Question::Grade(Box::new(grade), None), effects);
        }
        self.is_awaited = true;
        effects.push(Effect::Reveal(REPLY_ID));
    }

    pub(super) fn follow(&mut self, is_shown: bool, effects: &mut Effects) {
        // A program that has passed the grader goes on to the race.
        if let Some(grade) = self.program.grade()
            && self.has_passed()
            && !self.tests.has_begun()
        {
            let race = Trial::new(Step::Race, grade.source());
            self.tests.ask(Question::Trial(Box::new(race)), effects);
        }
        if !self.is_running() && std::mem::take(&mut self.is_awaited) && is_shown {
            effects.push(Effect::Reveal(REPLY_ID));
        }
    }

    fn stop(&mut self, effects: &mut Effects) {
        self.tests.cancel(effects);
        self.program.work.cancel(effects);
    }

    /// Undo must not reach back past the step that is open.
    pub(super) fn leave_card(&mut self, effects: &mut Effects) {
        self.forget_results(effects);
        self.before_ours = None;
    }

    fn forget_results(&mut self, effects: &mut Effects) {
        self.stop(effects);
        (self.tests, self.program, self.added_line, self.is_awaited) = Default::default();
    }
}
