//! The views beyond Solve.
//!
//! A first solve does not need them, so the site is built twice, with and without the `lessons`
//! feature, and fetches the larger engine when one of them is opened. Every way into their code
//! asks [`INCLUDED`] first, which lets the compiler leave it out.

use super::compare::{self, Experiment};
use super::page::View;
use super::practice::{self, Exercise};
use super::replay::Replay;
use super::{App, Effect, Effects, JobId, search};
use crate::link::Pairs;
use crate::names::Named;
use crate::problem::{Expected, Problem};
use crate::request::Request;
use crate::study::Progress;

pub const INCLUDED: bool = cfg!(feature = "lessons");

/// The keys of a link that only these views read.
pub const KEYS: [&str; 9] =
    ["task", "algorithms", "heuristics", "depths", "count", "seed", "metric", "boards", "answer"];

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Search(search::Msg),
    Compare(compare::Msg),
    Practice(practice::Msg),
    /// Puts a link's puzzle and method in place of the present ones.
    Visit(String),
    /// Opens the check of a node count.
    ExplainCount,
    /// Opens the Search view at this step.
    Watch(Box<Request>, usize),
}

#[derive(Default)]
pub struct Lessons {
    pub search: search::Model,
    pub compare: compare::Model,
    pub practice: practice::Model,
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

    pub(super) fn clear(&mut self, effects: &mut Effects) {
        self.works().for_each(|work| work.cancel(effects));
        *self = Self::default();
    }

    fn works(&mut self) -> impl Iterator<Item = &mut super::work::Work> {
        self.compare.works.iter_mut().chain([&mut self.practice.work])
    }
}

impl App {
    pub(super) fn update_lessons(&mut self, msg: Msg) {
        let (lang, Self { lessons, setup, random, effects, .. }) = (self.lang(), &mut *self);
        let link = match msg {
            Msg::Search(msg) => return lessons.search.update(msg, lang, effects),
            Msg::Compare(msg) => return lessons.compare.update(msg, setup, lang, effects),
            Msg::Practice(msg) => {
                return lessons.practice.update(msg, setup, random, lang, effects);
            }
            Msg::Visit(link) => {
                *setup = Default::default();
                link
            }
            Msg::ExplainCount => {
                effects.push(Effect::Reveal("top"));
                "view=practice&task=count".into()
            }
            Msg::Watch(request, step) => {
                setup.adopt(&request);
                effects.push(Effect::Reveal("top"));
                format!("view=search&step={step}")
            }
        };
        self.configure(&Pairs::parse(&link).unwrap_or_default());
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
        // Practice borrows the Solve view's board, which must not stand in the middle of a replay.
        if self.is_playing_for_practice() {
            self.solve.drop_answer(&mut self.effects);
        }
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
        match (self.page.view(), &self.lessons.search.run) {
            (View::Search, Some(run)) => pairs.push("step", run.step.number.to_string()),
            (View::Compare, _) => self.lessons.compare.write(pairs),
            (View::Practice, _) => self.lessons.practice.write(pairs),
            _ => {}
        }
    }
}
