//! The Learn view: which card of which chapter is open, and which term is being explained.

pub mod attempt;
mod progress;
pub mod writing;

use jiugong_core::link::Pairs;
use jiugong_core::names::is_spelled;
use jiugong_core::read::whole_number;
use jiugong_core::refusal::{Expected, Refusal};
use jiugong_words::learn::terms::TermId;
use jiugong_words::learn::{Ask, CHAPTERS, Chapter};

use crate::effect::{Effect, Effects};
use crate::query::Query;
use crate::setup::FORMULA;
use attempt::Attempt;
pub use progress::{KEY, Progress};
use writing::Writing;

/// The element id of what is said once a card is answered.
pub const REPLY_ID: &str = "card-end";
/// That of a code card's example and hint.
pub const TASK_ID: &str = "card-task";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub chapter: usize,
    pub card: usize,
}

impl Place {
    pub fn chapter(self) -> &'static Chapter {
        &CHAPTERS[self.chapter]
    }

    pub fn is_check(self) -> bool {
        self.card + 1 == self.chapter().length
    }

    /// `None` after the last chapter.
    pub fn next(self) -> Option<Self> {
        if !self.is_check() {
            return Some(Self { card: self.card + 1, ..self });
        }
        (self.chapter + 1 < CHAPTERS.len()).then_some(Self { chapter: self.chapter + 1, card: 0 })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// `None` is the contents.
    Go(Option<Place>),
    Attempt(attempt::Msg),
    Explain(Option<TermId>),
    Write(writing::Msg),
    /// Puts the reader's program into Practice's box, and goes there.
    TakeToPractice,
}

#[derive(Default)]
pub struct Model {
    open: Option<(Place, Attempt)>,
    /// The cards that were left, for Back.
    left: Vec<(Place, Attempt)>,
    /// The card that `follow` is to open.
    wanted: Option<Place>,
    /// From before a reload, for the card that opens.
    formula_typed: Option<String>,
    pub progress: Progress,
    has_fetched: bool,
    pub explained: Option<TermId>,
    pub writing: Writing,
}

impl Model {
    pub fn place(&self) -> Option<Place> {
        self.wanted
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.open.as_ref().map(|it| &it.1)
    }

    pub(crate) fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        self.open.as_mut().map(|it| &mut it.1)
    }

    pub(crate) fn works(&mut self) -> Vec<&mut Query> {
        let mut works = vec![&mut self.writing.tests, &mut self.writing.program.work];
        if let Some((_, attempt)) = &mut self.open {
            works.extend(attempt.stage.works());
            works.push(&mut attempt.audit);
        }
        works
    }

    /// Where the reader left a chapter, or its beginning if they finished it.
    pub fn place_in(&self, chapter: usize) -> Place {
        let passed = self.progress.passed(&CHAPTERS[chapter]);
        Place { chapter, card: passed % CHAPTERS[chapter].length }
    }

    pub(crate) fn update(&mut self, msg: Msg, effects: &mut Effects) {
        match msg {
            Msg::Go(place) => {
                // A chapter that is begun from the contents is begun afresh.
                if self.wanted.is_none() {
                    self.left.clear();
                }
                self.wanted = place;
                effects.push(Effect::Reveal("top"));
            }
            Msg::Attempt(msg) => {
                let is_answer = !matches!(msg, attempt::Msg::Type(_) | attempt::Msg::Slide(_));
                let Some(attempt) = self.attempt_mut() else { return };
                attempt.update(msg);
                if is_answer {
                    let is_code = matches!(attempt.card.ask, Ask::Write { .. });
                    effects.push(Effect::Reveal(if is_code { TASK_ID } else { REPLY_ID }));
                }
            }
            Msg::Write(msg) => {
                if let Some(place) = self.wanted {
                    self.writing.update(msg, place, effects);
                }
            }
            Msg::TakeToPractice => {}
            Msg::Explain(term) => self.explained = term,
        }
    }

    pub(crate) fn follow(&mut self, is_shown: bool, effects: &mut Effects) {
        if is_shown && !std::mem::replace(&mut self.has_fetched, true) {
            effects.push(Effect::Fetch(KEY.into()));
            effects.push(Effect::Fetch(writing::KEY.into()));
        }
        if let Some((place, mut attempt)) = self.open.take_if(|it| Some(it.0) != self.wanted) {
            attempt.suspend(effects);
            self.writing.leave_card(effects);
            self.left.push((place, attempt));
        }
        let Some(place) = self.wanted else { return };
        let (_, attempt) =
            self.open.get_or_insert_with(|| match self.left.iter().position(|it| it.0 == place) {
                Some(at) => self.left.swap_remove(at),
                None => (place, Attempt::new(&place.chapter().cards()[place.card])),
            });
        if let Some(text) = self.formula_typed.take() {
            attempt.setup.choose(FORMULA, text);
        }
        let was_done = attempt.is_done;
        attempt.follow(is_shown, effects);
        self.writing.follow(is_shown, effects);
        attempt.is_done |= self.writing.has_passed();
        // The page must not scroll away from a formula that is still being typed.
        let is_typed = attempt.setup.has_formula() || matches!(attempt.card.ask, Ask::Write { .. });
        if attempt.is_done && !was_done && !is_typed {
            effects.push(Effect::Reveal(REPLY_ID));
        }
        if attempt.is_done && self.progress.reach(place.chapter(), place.card + 1) {
            effects.push(Effect::Store(KEY.into(), self.progress.text()));
        }
    }

    /// Only the progress and the reader's program stay.
    pub(crate) fn clear(&mut self, effects: &mut Effects) {
        if let Some((_, mut attempt)) = self.open.take() {
            attempt.suspend(effects);
        }
        self.left.clear();
        self.writing.leave_card(effects);
        (self.wanted, self.explained) = (None, None);
    }

    /// Takes a link's `chapter`, by name or number, or its `card`. Both are counted from 1.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let value = value.trim();
        if key == "card" {
            let card = if value.is_empty() { 1 } else { whole_number("card", value)? };
            if let Some(place) = &mut self.wanted {
                place.card = card.clamp(1, place.chapter().length) - 1;
            }
            return Ok(());
        }
        let is_named =
            |&at: &usize| is_spelled(CHAPTERS[at].name, value) || value.parse() == Ok(at + 1);
        self.wanted = (0..CHAPTERS.len()).find(is_named).map(|chapter| Place { chapter, card: 0 });
        self.explained = None;
        if self.wanted.is_none() && !value.is_empty() {
            let names = CHAPTERS.iter().map(|it| it.name);
            return Err(Refusal::bad_option("chapter", value, Expected::one_of(names)));
        }
        Ok(())
    }

    pub(crate) fn write(&self, pairs: &mut Pairs) {
        if let Some(place) = self.wanted {
            pairs.push("chapter", place.chapter().name);
            if place.card > 0 {
                pairs.push("card", (place.card + 1).to_string());
            }
        }
    }

    pub(crate) fn read_place(&mut self, pairs: &Pairs) {
        for key in ["chapter", "card"] {
            let _ = self.set(key, pairs.get(key).unwrap_or_default());
        }
    }

    pub(crate) fn write_memo(&self, pairs: &mut Pairs) {
        if let Some(draft) = self.attempt().and_then(|it| it.setup.option_draft(FORMULA)) {
            pairs.push_if_short("learn-formula", &draft.text);
        }
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs) {
        self.formula_typed = self.wanted.and(pairs.get("learn-formula")).map(Into::into);
    }
}
