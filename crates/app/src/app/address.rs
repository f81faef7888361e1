//! Between the page's state and the options of a link or an element.

use jiugong_core::link::Pairs;
use jiugong_core::method::Method;
use jiugong_core::names::{Named, optional, switch};
use jiugong_core::read;
use jiugong_core::refusal::Refusal;

use super::App;
use crate::page::{PLAY, Page, View};
use crate::position::Position;
use crate::replay::{Replay, Speed};
use crate::setup::{Field, Setup};
use crate::{lessons, solve};

/// Every key of a link, and so every attribute of the element.
pub fn keys() -> impl Iterator<Item = &'static str> {
    let own = ["graph", "start", "goal", "played", "solution", "step", "speed", "autoplay"];
    own.into_iter().chain(Method::keys()).chain(Page::KEYS).chain(lessons::KEYS)
}

impl App {
    /// The fragment that restores what is on screen.
    pub fn link(&self) -> Pairs {
        let mut pairs = Pairs::default();
        self.shown_setup().write(&mut pairs);
        if self.page.view() == View::Solve {
            self.solve.write(&self.setup, &mut pairs);
        }
        self.lessons.write_link(self.page.view(), &self.setup, &mut pairs);
        if self.page.is_playing_with_hints() {
            pairs.push("task", PLAY);
        }
        if self.solve.speed != Speed::default() {
            pairs.push("speed", self.solve.speed.name());
        }
        self.page.write(&mut pairs);
        pairs
    }

    pub(super) fn clear(&mut self) {
        self.solve.stop(&mut self.effects);
        self.setup = Setup::default();
        self.solve = solve::Model::new(&self.setup);
        self.page.close_dialogs();
        self.page.wants_hints = false;
        self.last_subject = None;
        self.lessons.clear(&mut self.effects);
        for key in Page::KEYS {
            let _ = self.page.set(key, None);
        }
    }

    pub(super) fn open(&mut self, fragment: &str) {
        self.clear();
        match Pairs::parse(fragment) {
            Ok(pairs) => self.configure(&pairs),
            Err(refusal) => self.page.notices = vec![refusal],
        }
    }

    /// A bad value is reported and left at its default; the other options still apply.
    pub(super) fn configure(&mut self, pairs: &Pairs) {
        let (mut notices, mut pairs) = (Vec::new(), pairs.clone());
        let is_of_graph = self.setup.graph.configure(&pairs);
        if is_of_graph {
            ["start", "goal", "played"].into_iter().for_each(|key| pairs.remove(key));
        }
        let pairs = &pairs;
        let mut apply = |key: &str, set: &mut dyn FnMut(Option<&str>) -> Result<(), Refusal>| {
            let Some(value) = pairs.get(key) else { return };
            if let Err(refusal) = set(Some(value).filter(|value| !value.trim().is_empty())) {
                notices.push(refusal);
                let _ = set(None);
            }
        };
        for key in Page::KEYS {
            apply(key, &mut |value| self.page.set(key, value));
        }
        // Solve has no use for a graph.
        if is_of_graph && pairs.get("graph").is_some() && self.page.view() == View::Solve {
            let _ = self.page.set("view", Some("search"));
        }
        // Only the game has moves to show, so in Practice they stand for that task.
        let is_played = self.page.view() == View::Practice
            && pairs.get("played").is_some_and(|letters| !letters.is_empty());
        if let Some(task) = pairs.get("task").or(is_played.then_some(PLAY)) {
            match task {
                "class" => self.page.leave_practice_for(View::Teach),
                PLAY => self.page.leave_practice_for(View::Solve),
                _ => {}
            }
            self.page.wants_hints = task == PLAY;
        }
        for key in Method::keys() {
            apply(key, &mut |value| self.setup.set_option(key, value.unwrap_or_default()));
        }
        if let Some(Ok((goal, None))) = pairs.get("goal").map(|text| read::boards(text, None)) {
            // Its shape tells how to read a start that is written on one line.
            self.setup.set(Field::Goal, goal);
        }
        for (key, field) in Field::KEYS {
            apply(key, &mut |value| {
                match value {
                    Some(text) => self.setup.take_text(field, text),
                    None => self.setup.reset(field),
                }
                Ok(())
            });
        }
        // A link's `start` is the board on screen, and `played` the moves that led to it.
        let board = match pairs.get("start") {
            None if pairs.get("played").is_some() => *self.solve.position().board(),
            _ => *self.setup.start(),
        };
        let mut position = pairs.get("start").map(|_| Position::at(board));
        apply("played", &mut |value| {
            position = Some(Position::reached(board, value.unwrap_or_default())?);
            Ok(())
        });
        apply("speed", &mut |value| {
            self.solve.speed = optional("speed", value)?.unwrap_or_default();
            Ok(())
        });
        for key in lessons::KEYS {
            apply(key, &mut |value| self.lessons.set(key, value.unwrap_or_default()));
        }
        let (mut step, mut is_playing) = (None, false);
        apply("step", &mut |value| {
            step = value.map(|text| read::whole_number("step", text)).transpose()?;
            Ok(())
        });
        apply("autoplay", &mut |value| {
            is_playing = switch("autoplay", value)?;
            Ok(())
        });
        self.page.notices = notices;

        if let Some(position) = position {
            self.stand_at(position);
        }
        self.lessons.defer(pairs, self.page.view());
        self.follow_setup();
        self.solve.recall(pairs, &self.setup, &mut self.effects);
        // A replay is presented from its beginning.
        let is_solve_shown = self.page.view() == View::Solve;
        let is_presented =
            is_solve_shown && self.page.is_presenting() && self.solve.answer().is_none();
        if step.is_some() || is_playing || is_presented {
            let replay = Replay { step: step.unwrap_or(0), is_playing };
            if is_solve_shown {
                self.solve.replay_from(replay, &self.setup, &mut self.effects);
            } else {
                let (lessons, context) = self.lessons_in_context();
                lessons.replay_from(replay, context);
            }
        }
    }

    /// In Solve, the puzzle starts before the moves. The other views work on the link's `start` itself.
    fn stand_at(&mut self, position: Position) {
        if self.page.view() == View::Solve && !position.moves().is_empty() {
            self.setup.set(Field::Start, position.origin());
        }
        self.solve.stand_at(position, &self.setup);
    }
}
