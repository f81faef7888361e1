//! The state of the views beyond Solve.

use std::rc::Rc;

use jiugong_core::names::Named;
use jiugong_core::refusal::{Expected, Refusal};

use crate::check::Check;
use crate::compare::{self, Experiment};
use crate::effect::{Effect, Effects};
use crate::page::{PLAY, View};
use crate::practice::{self, Exercise};
use crate::query::Query;
use crate::setup::Setup;
use crate::teach::{self, Part};
use crate::{graph_editor, guide, learn, report, search};

/// Compare's boards, and then the boxes of Practice and Teach.
pub(super) const TEXT_KEYS: [&str; 3] = ["text-boards", "text-moves", "text-class"];

#[derive(Default)]
pub struct All {
    pub search: search::Model,
    pub graph_editor: graph_editor::Model,
    pub report: report::Model,
    pub compare: compare::Model,
    pub practice: practice::Model,
    pub guide: guide::Model,
    pub learn: learn::Model,
    pub teach: teach::Model,
    /// The pasted texts, as they were last sent in an [`Effect::Keep`].
    pub(super) kept: [Rc<str>; TEXT_KEYS.len()],
    /// The text that was last wiped out in one stroke, so that this can be undone.
    pub cleared: Option<Rc<str>>,
}

impl All {
    pub(crate) fn visit(&self, view: View) -> Option<&Setup> {
        match view {
            View::Search => self.search.visit(),
            View::Learn => self.learn.attempt().map(|it| &it.setup),
            _ => None,
        }
    }

    /// Whether what a view is showing can be a graph.
    pub(super) fn takes_graph(&self, view: View) -> bool {
        match view {
            View::Search | View::Learn => true,
            View::Compare => self.compare.experiment != Experiment::Many,
            View::Practice => self.practice.exercise.takes_graph(),
            View::Solve | View::Teach => false,
        }
    }

    pub(super) fn visit_mut(&mut self, view: View) -> Option<&mut Setup> {
        match view {
            View::Search => self.search.visit_mut(),
            View::Learn => self.learn.attempt_mut().map(|it| &mut it.setup),
            _ => None,
        }
    }

    /// The search that a view shows. A chapter has its own.
    pub fn stage(&self, view: View) -> &search::Model {
        match self.learn.attempt() {
            Some(attempt) if view == View::Learn => &attempt.stage,
            _ => &self.search,
        }
    }

    pub(super) fn stage_mut(&mut self, view: View) -> &mut search::Model {
        match self.learn.attempt_mut() {
            Some(attempt) if view == View::Learn => &mut attempt.stage,
            _ => &mut self.search,
        }
    }

    /// The view's box for pasted answers.
    pub fn check(&self, view: View) -> &Check {
        if view == View::Teach { &self.teach.check } else { &self.practice.check }
    }

    pub(super) fn check_mut(&mut self, view: View) -> &mut Check {
        if view == View::Teach { &mut self.teach.check } else { &mut self.practice.check }
    }

    pub(super) fn checks(&mut self) -> [&mut Check; 2] {
        [&mut self.practice.check, &mut self.teach.check]
    }

    pub(super) fn set_task(&mut self, name: &str) -> Result<(), Refusal> {
        let part = Part::from_name(name);
        self.teach.part = part.unwrap_or_default();
        if let Some(experiment) = Experiment::from_name(name) {
            self.compare.experiment = experiment;
        } else if let Some(exercise) = Exercise::from_name(name) {
            self.practice.exercise = exercise;
        } else if name.is_empty() {
            self.compare.experiment = Experiment::default();
            self.practice.exercise = Exercise::default();
        } else if part.is_none() && name != PLAY {
            let names = [&[PLAY], Experiment::NAMES, Exercise::NAMES, Part::NAMES].concat();
            return Err(Refusal::bad_option("task", name, Expected::one_of(names)));
        }
        Ok(())
    }

    pub(super) fn start_from_here(&mut self, view: View, setup: &mut Setup) {
        if let Some(visit) = self.visit(view) {
            *setup = visit.clone();
            self.search.drop_visit();
        }
    }

    /// Gives the text back, unless the view has a use of its own for a file.
    pub(super) fn take_file(&mut self, text: String, view: View) -> Option<String> {
        match view {
            View::Compare if self.compare.experiment == Experiment::Many => {
                self.compare.boards = text.into()
            }
            View::Practice if self.practice.exercise.is_check() => {
                self.practice.check.set_file(&text)
            }
            View::Teach => {
                self.teach.part = Part::Mark;
                self.teach.check.set_file(&text);
            }
            _ => return Some(text),
        }
        None
    }

    pub(super) fn works(&mut self) -> Vec<&mut Query> {
        let mut works = Vec::from_iter(&mut self.compare.works);
        works.extend([&mut self.practice.check.work, &mut self.teach.check.work]);
        works.push(&mut self.practice.check.program.work);
        works.extend(self.teach.programs.works());
        works.extend(self.search.works());
        works.push(&mut self.report.work);
        works.extend(self.learn.works());
        works
    }

    pub(super) fn keep_texts(&mut self, effects: &mut Effects) {
        let texts = [
            (&self.compare.boards, false),
            self.practice.check.text_to_keep(),
            self.teach.check.text_to_keep(),
        ];
        for (at, (text, is_private)) in texts.into_iter().enumerate() {
            let (key, kept) = (TEXT_KEYS[at], &mut self.kept[at]);
            if !Rc::ptr_eq(kept, text) && kept.len() + text.len() > 0 {
                let old = std::mem::replace(kept, text.clone());
                self.cleared = (text.is_empty() && old.chars().count() > 1).then_some(old);
                effects.push(Effect::Keep { key, text: text.clone(), is_private });
            }
        }
    }
}
