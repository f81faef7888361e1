//! The tests of a student's Python. They run only when asked to, never because code has arrived.

use std::rc::Rc;

use jiugong_core::grade::{Grade, Lab, Language, ProgrammingLab};
use jiugong_core::link::Pairs;
use jiugong_core::names::Named;
use jiugong_core::question::{Findings, Question};
use jiugong_core::refusal::Refusal;
use jiugong_core::request::Request;
use jiugong_core::solver::{Board, Heuristic};
use jiugong_words::grade::exchange;

use crate::context::Context;
use crate::query::Query;
use crate::setup::Setup;
use crate::{Effect, Effects};

/// Under this key the device keeps the program and how it is run, as the pairs of a link.
pub const KEY: &str = "jiugong-program";
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Run,
    Stop,
    /// What a verdict offers: a change, and another run.
    RunWith(Setting),
    Set(Setting),
    /// How far Python has loaded, or `None` once it has.
    Loading(Option<u8>),
    /// These three are for a programming lab.
    BeginFromStarter,
    SaveStarter(Language),
    LeaveLab,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Goal(Option<Board>),
    Input(String),
    FeedsSource(bool),
    Heuristic(Heuristic),
}

#[derive(Default)]
pub struct Program {
    /// A teacher's lab, which stands in place of the settings.
    pub assigned: Option<ProgrammingLab>,
    pub goal: Option<Board>,
    pub input: String,
    pub feeds_source: bool,
    pub work: Query,
    pub loading: Option<u8>,
    /// Why the last press of Run did nothing.
    pub refusal: Option<Refusal>,
    /// Code that came in a link must not replace the reader's own on the device.
    pub(super) is_someone_elses: bool,
    has_fetched: bool,
    own_run: Option<OwnRun>,
}

/// What some code printed for the student's own puzzle. It is stored, so that the report has it after a reload.
#[derive(PartialEq)]
struct OwnRun {
    code: String,
    search: Request,
    output: Rc<str>,
}

impl Program {
    pub fn grade(&self) -> Option<&Grade> {
        let Findings::Grade(grade) = &self.work.progress.findings else { return None };
        Some(grade)
    }

    /// Whether the results are for this code and these settings.
    pub fn is_current(&self, code: &str, setup: &Setup) -> bool {
        let (Some(grade), Ok(lab)) = (self.grade(), self.lab(setup, 0)) else { return false };
        grade.source() == code && lab.asks_the_same_as(&grade.lab)
    }

    /// What this code printed for the student's own puzzle, and its search, with the conventions that the tests have shown.
    pub fn own_output(&self, code: &str) -> Option<(Request, Rc<str>)> {
        let run = self.own_run.as_ref().filter(|it| it.code == code)?;
        Some((run.search, run.output.clone()))
    }

    fn keep_own_run(&mut self, code: &str, effects: &mut Effects) {
        let Some(grade) = self.grade() else { return };
        let (Some(own), Some(search)) = (&grade.own, grade.own_search()) else { return };
        let run = Some(OwnRun {
            code: grade.source().into(),
            search,
            output: own.run.output.as_str().into(),
        });
        if run != self.own_run {
            self.own_run = run;
            self.store(code, effects);
        }
    }

    fn lab(&self, setup: &Setup, seed: u32) -> Result<Lab, Refusal> {
        if let Some(assigned) = &self.assigned {
            let mut lab = assigned.lab(seed);
            lab.own = setup.request().ok();
            return Ok(lab);
        }
        let mut lab = Lab::new(&setup.method(), seed)?;
        lab.goal = self.goal;
        lab.input.clone_from(&self.input);
        lab.feeds_source = self.feeds_source;
        lab.own = setup.request().ok();
        Ok(lab)
    }

    pub(crate) fn update(&mut self, msg: Msg, code: &str, mut context: Context) {
        match msg {
            Msg::Run => self.run(code, &mut context),
            Msg::Stop => self.work.cancel(context.effects),
            Msg::RunWith(setting) => {
                self.set(setting, context.setup);
                self.run(code, &mut context);
            }
            Msg::Set(setting) => self.set(setting, context.setup),
            Msg::Loading(percent) => {
                self.loading = percent;
                return;
            }
            Msg::BeginFromStarter => return self.ask_for_starter(None, context),
            Msg::SaveStarter(language) => return self.ask_for_starter(Some(language), context),
            Msg::LeaveLab => {
                self.assigned = None;
                return self.work.forget(context.effects);
            }
        }
        self.store(code, context.effects);
    }

    fn ask_for_starter(&self, to_save: Option<Language>, Context { page, effects, .. }: Context) {
        let Some(lab) = self.assigned.clone() else { return };
        let request = match to_save {
            Some(language) => exchange::Request::SaveStarter(lab, language),
            None => exchange::Request::Starter(lab),
        };
        effects.ask_files(&request, page.lang());
    }

    fn set(&mut self, setting: Setting, setup: &mut Setup) {
        match setting {
            Setting::Goal(goal) => self.goal = goal,
            Setting::Input(input) => self.input = input,
            Setting::FeedsSource(is_on) => self.feeds_source = is_on,
            Setting::Heuristic(it) => _ = setup.set_option("heuristic", Named::name(it)),
        }
    }

    fn run(&mut self, code: &str, Context { setup, random, effects, .. }: &mut Context) {
        self.work.forget(effects);
        self.loading = None;
        let lab = self.lab(setup, random.below(1 << 30) as u32);
        match lab.and_then(|lab| Grade::new(code, lab)) {
            Ok(grade) => {
                self.refusal = None;
                self.work.ask(Question::Grade(Box::new(grade), None), effects);
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
        effects.push(Effect::Reveal("verdict"));
    }

    /// Code that has passed through the tests is run again when the student's own puzzle changes.
    pub(super) fn follow_own_puzzle(&mut self, code: &str, setup: &Setup, effects: &mut Effects) {
        self.keep_own_run(code, effects);
        if let (Some(grade), Ok(own)) = (self.grade(), setup.request())
            && self.is_current(code, setup)
            && let Some(grade) = grade.with_own(own).map(Box::new)
        {
            self.work.ask(Question::Grade(grade.clone(), None), effects);
            self.work.progress.findings = Findings::Grade(grade);
        }
    }

    /// What was agreed for one program does not hold for the next.
    pub(super) fn forget_offers(&mut self) {
        (self.goal, self.feeds_source) = (None, false);
    }

    pub(crate) fn fetch(&mut self, effects: &mut Effects) {
        if !std::mem::replace(&mut self.has_fetched, true) {
            effects.push(Effect::Fetch(KEY.into()));
        }
    }

    /// Empty code removes what was kept.
    pub(crate) fn store(&self, code: &str, effects: &mut Effects) {
        if self.is_someone_elses {
            return;
        }
        let mut pairs = Pairs::default();
        if !code.is_empty() {
            pairs.push("version", VERSION);
            pairs.push("code", code);
            pairs.push("goal", self.goal.map_or(String::new(), |it| it.to_string()));
            pairs.push("input", &self.input);
            pairs.push("feed-source", u8::from(self.feeds_source).to_string());
        }
        if let Some((search, output)) = self.own_output(code) {
            pairs.push("own-search", search.pairs().to_string());
            pairs.push("own-output", &*output);
        }
        effects.push(Effect::Store(KEY.into(), pairs.to_string()));
    }

    /// Gives the code that was kept, and takes its settings, if the box is empty or has that code.
    pub(crate) fn recall(&mut self, stored: &str, in_box: &str) -> Option<String> {
        let pairs = Pairs::of_any_length(stored);
        let Some(code) = pairs.get("code") else {
            self.is_someone_elses = false;
            return None;
        };
        // A reload forgets where the box's text came from, but it is not what the reader last wrote.
        self.is_someone_elses = !in_box.is_empty() && in_box != code;
        if pairs.get("version") != Some(VERSION) || self.is_someone_elses {
            return None;
        }
        self.goal = pairs.get("goal").and_then(|it| it.parse().ok());
        self.input = pairs.get("input").unwrap_or_default().into();
        self.feeds_source = pairs.get("feed-source") == Some("1");
        self.own_run = pairs.get("own-search").and_then(|search| {
            let search = Request::from_pairs(&Pairs::of_any_length(search), &[]).ok()?;
            Some(OwnRun { code: code.into(), search, output: pairs.get("own-output")?.into() })
        });
        Some(code.into())
    }
}
