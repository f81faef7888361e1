//! The page's own note of its state. A link says what is on screen; a memo also holds what the other
//! views were left with. It rides in the browser's history, for Reload, Back and Forward, and it
//! carries the state from the small engine to the full one.

use jiugong_core::link::Pairs;
use jiugong_core::names::Named;

use super::App;
use crate::graph_editor;
use crate::lessons::DEFERRED;
use crate::msg::{Lesson, Msg, Snapshot};
use crate::page::{self, PLAY, Page, View};
use crate::setup::{self, Field, Setup};

const WITH_HINTS: &str = "with-hints";

/// Changes to one subject in a row are one step of the history: a board typed key by key, or a menu
/// walked through with the arrow keys.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Field(Field),
    Option(&'static str),
}

impl App {
    /// What Back and Forward walk through.
    pub(super) fn place(&self) -> Pairs {
        let mut pairs = Pairs::default();
        self.setup.write_memo(&mut pairs);
        pairs.push("view", self.page.view().name());
        pairs.push("guide", self.page.guide.map_or("", Named::name));
        pairs.push(WITH_HINTS, if self.page.wants_hints { "1" } else { "" });
        self.lessons.write_place(&mut pairs);
        pairs
    }

    /// What a message is about, and whether it goes on from the change before.
    pub(super) fn subject_of(&self, msg: &Msg) -> (Option<Subject>, bool) {
        let (subject, is_fresh_start) = match msg {
            Msg::Setup(setup::Msg::Type(field, text)) => {
                let is_added = text.starts_with(&self.setup.text(*field));
                (Some(Subject::Field(*field)), self.setup.is_whole(*field) && !is_added)
            }
            Msg::Setup(setup::Msg::Choose(key, _)) => (Some(Subject::Option(key)), false),
            Msg::Lesson(lesson) => match &**lesson {
                Lesson::Graph(graph_editor::Msg::Use(_)) => (None, false),
                Lesson::Graph(msg) => {
                    (Some(Subject::Option("graph")), matches!(msg, graph_editor::Msg::Open(true)))
                }
                _ => (None, false),
            },
            Msg::BoardAction(_) => (self.solve.editing.map(|it| Subject::Field(it.field)), false),
            _ => (None, false),
        };
        (subject, subject.is_some() && subject == self.last_subject && !is_fresh_start)
    }

    /// Pasted texts are not in it: they go out once each, by [`crate::Effect::Keep`].
    pub fn memo(&self) -> Pairs {
        let mut pairs = self.place();
        self.page.write(&mut pairs);
        pairs.push("speed", self.solve.speed.name());
        self.solve.write_memo(&mut pairs);
        self.lessons.write_memo(&self.setup, &mut pairs);
        pairs
    }

    /// The work whose results were on show is done again.
    pub(super) fn resume(&mut self, memo: &Pairs) {
        for key in Page::KEYS {
            let _ = self.page.set(key, memo.get(key));
        }
        let memo = &self.read_screen(memo);
        self.setup = Setup::from_memo(memo);
        self.solve.speed = memo.get("speed").and_then(Named::from_name).unwrap_or_default();
        self.solve.notation = memo.get("notation").and_then(Named::from_name).unwrap_or_default();
        self.solve.read_memo(memo, &self.setup, &mut self.effects);
        self.lessons.read_memo(memo, &self.setup, &mut self.effects);
        self.configure(&Pairs::of_any_length(memo.get(DEFERRED).unwrap_or_default()));
    }

    /// Reads what covers the view, and gives the memo back in today's form.
    fn read_screen(&mut self, memo: &Pairs) -> Pairs {
        let mut memo = memo.clone();
        // Version 1 has the game in Practice, on a position of its own.
        if self.page.view() == View::Practice && memo.get("exercise") == Some(PLAY) {
            self.page.leave_practice_for(View::Solve);
            memo.set(WITH_HINTS, "1".into());
            memo.set("position", memo.get("game").unwrap_or_default().into());
        }
        self.page.guide = memo.get("guide").and_then(Named::from_name);
        self.page.wants_hints = memo.get(WITH_HINTS) == Some("1");
        memo
    }

    /// Back or Forward. Only the place changes: what was typed and found since then stays.
    pub(super) fn revisit(&mut self, memo: &Pairs) {
        let setup = Setup::from_memo(memo);
        let is_other_puzzle =
            setup.boards() != self.setup.boards() || setup.method() != self.setup.method();
        self.setup = setup;
        self.last_subject = None;
        self.page.close_dialogs();
        let _ = self.page.set("view", memo.get("view"));
        let memo = &self.read_screen(memo);
        if is_other_puzzle {
            self.solve.read_memo(memo, &self.setup, &mut self.effects);
        }
        let (lessons, context) = self.lessons_in_context();
        lessons.revisit(memo, is_other_puzzle, context);
    }

    pub fn snapshot(&self) -> Snapshot {
        let mut memo = self.memo();
        memo.remove("solve-step");
        Snapshot {
            memo: memo.to_string(),
            answer: self.solve.kept.clone(),
            is_sharing: self.page.sharing.is_some(),
            last_job: self.effects.last_job,
        }
    }

    /// The answer's job, if it is running, goes on under the same id.
    pub(super) fn take_over(&mut self, snapshot: &Snapshot) {
        self.effects.last_job = snapshot.last_job;
        self.solve.kept = snapshot.answer.clone();
        self.resume(&Pairs::of_any_length(&snapshot.memo));
        self.page.update(page::Msg::Share(snapshot.is_sharing), &mut self.effects);
    }
}
