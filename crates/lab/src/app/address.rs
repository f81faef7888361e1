//! Between the page's state and the options of a link or an element.

use super::page::{Page, View};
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
        self.setup.write(&mut pairs);
        match (self.page.view(), &self.solve.answer) {
            (View::Solve, Some(answer)) => pairs.push("step", answer.replay.step.to_string()),
            (View::Solve, None) => {}
            _ if lessons::INCLUDED => self.write_lessons(&mut pairs),
            _ => self.deferred.iter().for_each(|(key, value)| pairs.push(key, value)),
        }
        if self.solve.speed != Speed::default() {
            pairs.push("speed", self.solve.speed.name());
        }
        self.page.write(&mut pairs);
        pairs
    }

    pub(super) fn open(&mut self, fragment: &str) {
        self.solve.drop_answer(&mut self.effects);
        self.solve = solve::Model::default();
        self.setup = Setup::default();
        (self.page.sharing, self.page.clipboard) = Default::default();
        self.deferred = Pairs::default();
        if lessons::INCLUDED {
            self.lessons.clear(&mut self.effects);
        }
        for key in Page::KEYS {
            let _ = self.page.set(key, None);
        }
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
        for (key, field) in [("start", Field::Start), ("goal", Field::Goal)] {
            apply(key, &mut |value| {
                match value {
                    Some(text) => self.setup.take_text(field, text),
                    None => self.setup.reset(field),
                }
                Ok(())
            });
        }
        apply("played", &mut |value| self.setup.set_played(value.unwrap_or_default()));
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

        self.drop_stale_results();
        if step.is_some() || is_playing {
            let replay = Replay { step: step.unwrap_or(0), is_playing };
            match self.page.view() {
                View::Solve => self.solve.cue(replay, &self.setup, &mut self.effects),
                _ if lessons::INCLUDED => self.cue_lessons(replay),
                _ => {}
            }
        }
        if !lessons::INCLUDED {
            self.defer(pairs);
        }
    }

    /// Keeps what only the other engine can use. A step of the Solve view is not for it.
    fn defer(&mut self, pairs: &Pairs) {
        let cues = ["step", "autoplay"].into_iter().filter(|_| self.page.view() != View::Solve);
        for key in lessons::KEYS.into_iter().chain(cues) {
            if let Some(value) = pairs.get(key) {
                self.deferred.remove(key);
                self.deferred.push(key, value);
            }
        }
    }
}

/// A number too large to hold means "as far as it goes".
pub fn whole_number(key: &'static str, text: &str) -> Result<usize, Problem> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Problem::bad_option(key, text, Expected::WholeNumber));
    }
    Ok(digits.parse().unwrap_or(usize::MAX))
}
