//! The views beyond Solve.
//!
//! A first solve does not need them, so the site is built twice, with and without the `lessons`
//! feature, and fetches the larger engine when one of them is opened. Every way into their code
//! asks [`INCLUDED`] first, which lets the compiler leave it out.

use super::page::View;
use super::replay::Replay;
use super::{App, search};
use crate::link::Pairs;

pub const INCLUDED: bool = cfg!(feature = "lessons");

/// The keys of a link that only these views read.
pub const KEYS: [&str; 0] = [];

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Search(search::Msg),
    /// Opens a link's puzzle and method in the Search view.
    Watch(String),
}

#[derive(Default)]
pub struct Lessons {
    pub search: search::Model,
}

impl App {
    pub(super) fn update_lessons(&mut self, msg: Msg) {
        let lang = self.lang();
        match msg {
            Msg::Search(msg) => self.lessons.search.update(msg, lang, &mut self.effects),
            Msg::Watch(link) => {
                self.setup = Default::default();
                self.configure(
                    &Pairs::parse(&format!("view=search&step=0&{link}")).unwrap_or_default(),
                );
                self.effects.push(super::Effect::Reveal("top"));
            }
        }
    }

    pub(super) fn follow_lessons(&mut self) {
        let view = self.page.view();
        self.lessons.search.follow(&self.setup, view == View::Search, &mut self.effects);
    }

    pub(super) fn lesson_tick_interval(&self) -> Option<u32> {
        self.lessons.search.tick_interval().filter(|_| self.page.view() == View::Search)
    }

    pub(super) fn tick_lessons(&mut self, millis: u32) {
        self.lessons.search.tick(millis, &mut self.effects);
    }

    pub(super) fn cue_lessons(&mut self, replay: Replay) {
        if self.page.view() == View::Search {
            self.lessons.search.go(replay, &mut self.effects);
        }
    }

    pub(super) fn write_lessons(&self, pairs: &mut Pairs) {
        let search = &self.lessons.search;
        if let (View::Search, Some(run)) = (self.page.view(), &search.run) {
            pairs.push("step", run.step.number.to_string());
        }
    }
}
