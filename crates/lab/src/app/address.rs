//! Between the page's state and the options of a link or an element.

use super::page::{Page, View};
use super::position::Position;
use super::replay::{Replay, Speed};
use super::setup::{Field, Setup};
use super::{App, lessons, solve};
use crate::link::Pairs;
use crate::method::{Method, named, switch};
use crate::names::Named;
use crate::problem::{Expected, Problem};
use crate::read;

/// Every key of a link, and so every attribute of the element.
pub const KEYS: [&[&str]; 4] = [
    &["start", "goal", "played", "step", "speed", "autoplay"],
    &Method::KEYS,
    &Page::KEYS,
    &lessons::KEYS,
];

impl App {
    /// The fragment that restores what is on screen.
    pub fn link(&self) -> Pairs {
        let mut pairs = Pairs::default();
        self.shown_setup().write(&mut pairs);
        match self.page.view() {
            View::Solve => self.solve.write(&self.setup, &mut pairs),
            _ if lessons::INCLUDED => self.write_lessons(&mut pairs),
            _ => self.deferred.iter().for_each(|(key, value)| pairs.set(key, value.into())),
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
        (self.deferred, self.last_subject) = Default::default();
        if lessons::INCLUDED {
            self.lessons.clear(&mut self.effects);
        }
        for key in Page::KEYS {
            let _ = self.page.set(key, None);
        }
    }

    pub(super) fn open(&mut self, fragment: &str) {
        self.clear();
        match Pairs::parse(fragment) {
            Ok(pairs) => self.configure(&pairs),
            Err(problem) => self.page.notices = vec![problem],
        }
    }

    /// A bad value is reported and left at its default; the other options still apply.
    pub(super) fn configure(&mut self, pairs: &Pairs) {
        let mut notices = Vec::new();
        let mut apply = |key: &str, set: &mut dyn FnMut(Option<&str>) -> Result<(), Problem>| {
            let Some(value) = pairs.get(key) else { return };
            if let Err(problem) = set(Some(value).filter(|value| !value.trim().is_empty())) {
                notices.push(problem);
                let _ = set(None);
            }
        };
        for key in Page::KEYS {
            apply(key, &mut |value| self.page.set(key, value));
        }
        for key in Method::KEYS {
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
            self.solve.speed = named("speed", value)?.unwrap_or_default();
            Ok(())
        });
        for key in lessons::KEYS.into_iter().filter(|_| lessons::INCLUDED) {
            apply(key, &mut |value| self.lessons.set(key, value.unwrap_or_default()));
        }
        let (mut step, mut is_playing) = (None, false);
        apply("step", &mut |value| {
            step = value.map(|text| whole_number("step", text)).transpose()?;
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
        if !lessons::INCLUDED {
            self.defer(pairs);
        }
        self.follow_setup();
        if step.is_some() || is_playing {
            let replay = Replay { step: step.unwrap_or(0), is_playing };
            match self.page.view() {
                View::Solve => self.solve.cue(replay, &self.setup, &mut self.effects),
                _ if lessons::INCLUDED => self.cue_lessons(replay),
                _ => {}
            }
        }
    }

    /// Where there is a board to play, the puzzle starts before the moves. The other views work on
    /// the link's `start` itself.
    fn stand_at(&mut self, position: Position) {
        let is_game = lessons::INCLUDED && self.is_playing_for_practice();
        if (is_game || self.page.view() == View::Solve) && !position.moves().is_empty() {
            self.setup.set(Field::Start, position.origin());
        }
        if is_game {
            self.lessons.practice.game.stand_at(position, &self.setup);
        } else {
            self.solve.stand_at(position, &self.setup);
        }
    }

    /// Keeps the options that only the other engine can act on.
    fn defer(&mut self, pairs: &Pairs) {
        let is_for_lessons = self.page.view() != View::Solve;
        let has_moves = pairs.get("played").is_some_and(|letters| !letters.is_empty());
        let cues = ["step", "autoplay"]
            .into_iter()
            .chain(["start", "played"].into_iter().filter(|_| has_moves));
        for key in lessons::KEYS.into_iter().chain(cues.filter(|_| is_for_lessons)) {
            if let Some(value) = pairs.get(key) {
                self.deferred.set(key, value.into());
            }
        }
    }
}

/// A number too large to hold means "as far as it goes".
pub fn whole_number(key: &'static str, text: &str) -> Result<usize, Problem> {
    let digits = read::digits(text).ok_or(Problem::bad_option(key, text, Expected::WholeNumber))?;
    Ok(digits.parse().unwrap_or(usize::MAX))
}
