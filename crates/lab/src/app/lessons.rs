//! The views beyond Solve.
//!
//! A first solve does not need them, so the site is built twice, with and without the `lessons`
//! feature, and fetches the larger engine when one of them is opened. Every way into their code
//! asks [`INCLUDED`] first, which lets the compiler leave it out.

use std::rc::Rc;

use super::compare::{self, Experiment};
use super::page::View;
use super::practice::{self, Exercise};
use super::replay::Replay;
use super::setup::{self, Field, Setup};
use super::{App, Effect, Effects, JobId, search};
use crate::link::{LONGEST_VALUE, Pairs};
use crate::names::Named;
use crate::problem::{Expected, Problem};
use crate::request::Request;
use crate::study::Progress;

pub const INCLUDED: bool = cfg!(feature = "lessons");

/// The keys of a link that only these views read.
pub const KEYS: [&str; 9] =
    ["task", "algorithms", "heuristics", "depths", "count", "seed", "metric", "boards", "answer"];

/// Compare's boards, and then the answer of each of [`Exercise::CHECKS`].
const TEXT_KEYS: [&str; 5] =
    ["text-boards", "text-moves", "text-count", "text-order", "text-class"];

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Search(search::Msg),
    Compare(compare::Msg),
    Practice(practice::Msg),
    /// Opens the check of a node count.
    ExplainCount,
    /// Opens the Search view at this step. The user's own puzzle and method stay as they are.
    Watch(Box<Request>, usize),
}

#[derive(Default)]
pub struct Lessons {
    pub search: search::Model,
    pub compare: compare::Model,
    pub practice: practice::Model,
    /// The pasted texts as they were last given out to be kept.
    kept: [Rc<str>; TEXT_KEYS.len()],
    /// The text that was last wiped out in one stroke, so that this can be undone.
    pub cleared: Option<Rc<str>>,
}

impl Lessons {
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), Problem> {
        match (key, Experiment::from_name(value), Exercise::from_name(value)) {
            ("task", Some(experiment), _) => self.compare.experiment = experiment,
            ("task", _, Some(exercise)) => self.practice.exercise = exercise,
            ("task", ..) if value.is_empty() => {
                (self.compare.experiment, self.practice.exercise) = Default::default();
            }
            ("task", ..) => {
                let names =
                    Experiment::all().map(Named::name).chain(Exercise::all().map(Named::name));
                return Err(Problem::bad_option("task", value, Expected::OneOf(names.collect())));
            }
            ("answer", ..) => self.practice.set_answer(value),
            _ => self.compare.set(key, value)?,
        }
        Ok(())
    }

    pub(super) fn receive(&mut self, job: JobId, progress: &Progress) {
        self.works().for_each(|work| work.receive(job, progress));
    }

    pub(super) fn fail(&mut self, job: JobId) {
        self.works().for_each(|work| work.fail(job));
    }

    pub(super) fn clear(&mut self, effects: &mut Effects) {
        self.works().for_each(|work| work.cancel(effects));
        let kept = std::mem::take(&mut self.kept);
        *self = Self { kept, ..Self::default() };
        self.keep_texts(effects);
        self.cleared = None;
    }

    fn works(&mut self) -> impl Iterator<Item = &mut super::work::Work> {
        let checks = self.practice.checks.iter_mut().map(|check| &mut check.work);
        self.compare.works.iter_mut().chain(checks)
    }

    fn keep_texts(&mut self, effects: &mut Effects) {
        let answers = self.practice.checks.iter().map(|check| check.text_to_keep());
        let texts = [(&self.compare.boards, false)].into_iter().chain(answers);
        for ((key, kept), (text, is_private)) in
            TEXT_KEYS.into_iter().zip(&mut self.kept).zip(texts)
        {
            if !Rc::ptr_eq(kept, text) && kept.len() + text.len() > 0 {
                let old = std::mem::replace(kept, text.clone());
                self.cleared = Some(old).filter(|old| text.is_empty() && old.chars().count() > 1);
                effects.push(Effect::Keep { key, text: text.clone(), is_private });
            }
        }
    }

    pub(super) fn write_place(&self, pairs: &mut Pairs) {
        pairs.push("experiment", self.compare.experiment.name());
        pairs.push("exercise", self.practice.exercise.name());
        self.search.write_place(pairs);
        self.practice.game.write_place(pairs);
    }

    pub(super) fn read_place(&mut self, pairs: &Pairs, setup: &Setup, is_other_puzzle: bool) {
        self.compare.experiment =
            pairs.get("experiment").and_then(Named::from_name).unwrap_or_default();
        self.practice.exercise =
            pairs.get("exercise").and_then(Named::from_name).unwrap_or_default();
        self.search.read_memo(pairs, setup, is_other_puzzle);
        self.practice.game.read_memo(pairs, setup);
    }

    pub(super) fn write_memo(&self, setup: &Setup, pairs: &mut Pairs) {
        self.search.write_memo(pairs);
        self.compare.write_memo(setup, pairs);
        self.practice.write_memo(setup, pairs);
    }

    pub(super) fn read_memo(&mut self, pairs: &Pairs, setup: &Setup, effects: &mut Effects) {
        let [boards, answers @ ..] = TEXT_KEYS.map(|key| pairs.get(key).unwrap_or_default());
        self.compare.boards = boards.into();
        for (check, text) in self.practice.checks.iter_mut().zip(answers) {
            check.set_text(text);
        }
        self.search.find_text = pairs.get("find").unwrap_or_default().into();
        self.read_place(pairs, setup, true);
        self.compare.read_memo(pairs, setup, effects);
        self.practice.read_memo(pairs, setup);
    }
}

impl App {
    pub(super) fn update_lessons(&mut self, msg: Msg) {
        let (lang, Self { lessons, setup, random, effects, .. }) = (self.lang(), &mut *self);
        match msg {
            Msg::Search(msg) => lessons.search.update(msg, lang, effects),
            Msg::Compare(msg) => lessons.compare.update(msg, setup, lang, effects),
            Msg::Practice(msg) => lessons.practice.update(msg, setup, random, lang, effects),
            Msg::ExplainCount => {
                lessons.practice.exercise = Exercise::Count;
                self.show(View::Practice);
            }
            Msg::Watch(request, step) => {
                lessons.search.watch(&request, step, setup);
                self.show(View::Search);
            }
        }
    }

    fn show(&mut self, view: View) {
        if self.page.view() != view {
            self.page.update(super::page::Msg::Show(view), &mut self.effects);
            self.effects.push(Effect::Reveal("top"));
        }
    }

    /// The puzzle and method that Search shows in place of the user's own, while it is on screen.
    pub fn visit(&self) -> Option<&Setup> {
        self.lessons.search.visit().filter(|_| INCLUDED && self.page.view() == View::Search)
    }

    /// The menus belong to the search on show. The fields hold the user's own puzzle.
    pub(super) fn update_during_visit(&mut self, msg: setup::Msg) {
        let is_for_visit = matches!(msg, setup::Msg::Choose(..) | setup::Msg::KeepBoardShown);
        match self.lessons.search.visit_mut() {
            Some(visit) if is_for_visit => visit.update(msg, &mut self.random),
            _ => self.setup.update(msg, &mut self.random),
        }
    }

    pub(super) fn adopt_lesson(&mut self) {
        if let Some(visit) = self.visit() {
            self.setup = visit.clone();
            self.lessons.search.adopt_visit();
        } else if self.is_playing_for_practice() {
            self.setup.set(Field::Start, *self.lessons.practice.game.position.board());
        }
    }

    /// Whether Practice has an answer or moves of the user's, which a link for a class should lack.
    pub fn has_own_work(&self) -> bool {
        let link = self.link();
        INCLUDED
            && self.page.view() == View::Practice
            && link.get("answer").or(link.get("played")).is_some()
    }

    pub(super) fn leave_out_own_work(&self, pairs: &mut Pairs) {
        pairs.remove("answer");
        if self.is_playing_for_practice() && pairs.get("played").is_some() {
            pairs.remove("played");
            pairs.set("start", self.lessons.practice.game.position.origin().to_string());
        }
    }

    /// Whether the view on screen has a text that is too long for its link.
    pub fn link_lacks_text(&self) -> bool {
        let Lessons { compare, practice, .. } = &self.lessons;
        let pasted = match self.page.view() {
            _ if !INCLUDED => 0,
            View::Compare if compare.experiment == Experiment::Many => compare.boards.len(),
            View::Practice => practice.answer_for_link().map_or(0, str::len),
            _ => 0,
        };
        let unread = Field::KEYS.map(|(_, field)| {
            self.setup.problem(field).map_or(0, |_| self.setup.text(field).len())
        });
        unread.into_iter().chain([pasted]).any(|bytes| bytes > LONGEST_VALUE)
    }

    /// Gives the text back, unless the view on screen has a use of its own for a file.
    pub(super) fn take_file(&mut self, text: String) -> Option<String> {
        let Lessons { compare, practice, .. } = &mut self.lessons;
        match self.page.view() {
            View::Compare if compare.experiment == Experiment::Many => compare.boards = text.into(),
            View::Practice if Exercise::CHECKS.contains(&practice.exercise) => {
                practice.set_answer(&text)
            }
            _ => return Some(text),
        }
        None
    }

    pub(super) fn follow_lessons(&mut self) {
        let (view, Self { lessons, setup, effects, .. }) = (self.page.view(), &mut *self);
        lessons.search.follow(setup, view == View::Search, effects);
        lessons.compare.follow(setup, view == View::Compare, effects);
        lessons.practice.follow(setup, view == View::Practice, effects);
        lessons.keep_texts(effects);
    }

    pub(super) fn is_playing_for_practice(&self) -> bool {
        self.page.view() == View::Practice && self.lessons.practice.exercise == Exercise::Play
    }

    pub(super) fn lesson_tick_interval(&self) -> Option<u32> {
        self.lessons.search.tick_interval().filter(|_| self.page.view() == View::Search)
    }

    pub(super) fn cue_lessons(&mut self, replay: Replay) {
        match self.page.view() {
            View::Search => self.lessons.search.go(replay, &mut self.effects),
            View::Compare if replay.is_playing => {
                self.lessons.compare.run(&self.setup, &mut self.effects);
            }
            _ => {}
        }
    }

    pub(super) fn write_lessons(&self, pairs: &mut Pairs) {
        match self.page.view() {
            View::Search => self.lessons.search.write(pairs),
            View::Compare => self.lessons.compare.write(&self.setup, pairs),
            _ => self.lessons.practice.write(&self.setup, pairs),
        }
    }
}
