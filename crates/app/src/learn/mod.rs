//! The Learn view: which card of which chapter is open, and which term is being explained.

pub mod attempt;
mod progress;

use jiugong_core::link::Pairs;
use jiugong_core::names::is_spelled;
use jiugong_core::read::whole_number;
use jiugong_core::refusal::{Expected, Refusal};
use jiugong_words::learn::terms::TermId;
use jiugong_words::learn::{CHAPTERS, Chapter};

use crate::effect::{Effect, Effects};
use crate::setup::FORMULA;
use attempt::Attempt;
pub use progress::{KEY, Progress};

/// Of what is said once a card is answered, with the way on.
pub const REPLY_ID: &str = "card-end";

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
        match self.is_check() {
            true => Some(Self { chapter: self.chapter + 1, card: 0 })
                .filter(|it| it.chapter < CHAPTERS.len()),
            false => Some(Self { card: self.card + 1, ..self }),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// `None` is the contents.
    Go(Option<Place>),
    Attempt(attempt::Msg),
    Explain(Option<TermId>),
}

#[derive(Default)]
pub struct Model {
    open: Option<(Place, Attempt)>,
    /// Those that were left, for Back.
    left: Vec<(Place, Attempt)>,
    /// Where the next message finds the reader.
    wanted: Option<Place>,
    /// From before a reload, for the card that opens.
    formula_typed: Option<String>,
    pub progress: Progress,
    has_fetched: bool,
    pub explained: Option<TermId>,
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
                self.attempt_mut().into_iter().for_each(|it| it.update(msg.clone()));
                if is_answer {
                    effects.push(Effect::Reveal(REPLY_ID));
                }
            }
            Msg::Explain(term) => self.explained = term,
        }
    }

    pub(crate) fn recall(&mut self, progress: &str) {
        self.progress.merge(progress);
    }

    pub(crate) fn follow(&mut self, is_shown: bool, effects: &mut Effects) {
        if is_shown && !std::mem::replace(&mut self.has_fetched, true) {
            effects.push(Effect::Fetch(KEY.into()));
        }
        if let Some((place, mut attempt)) = self.open.take_if(|it| Some(it.0) != self.wanted) {
            attempt.rest(effects);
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
        // Not under a formula that is still being typed.
        if attempt.is_done && !was_done && !attempt.setup.has_formula() {
            effects.push(Effect::Reveal(REPLY_ID));
        }
        if attempt.is_done && self.progress.reach(place.chapter(), place.card + 1) {
            effects.push(Effect::Store(KEY.into(), self.progress.text()));
        }
    }

    /// All but the progress.
    pub(crate) fn clear(&mut self, effects: &mut Effects) {
        self.open.take().into_iter().for_each(|mut it| it.1.rest(effects));
        self.left.clear();
        (self.wanted, self.explained) = (None, None);
    }

    /// Takes a link's `chapter`, by name or number, or its `card`. Both are counted from 1.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let value = value.trim();
        if key == "card" {
            let card = if value.is_empty() { 1 } else { whole_number("card", value)? };
            self.wanted.iter_mut().for_each(|it| it.card = card.clamp(1, it.chapter().length) - 1);
            return Ok(());
        }
        let is_named =
            |&at: &usize| is_spelled(CHAPTERS[at].name, value) || value.parse() == Ok(at + 1);
        self.wanted = (0..CHAPTERS.len()).find(is_named).map(|chapter| Place { chapter, card: 0 });
        self.explained = None;
        match self.wanted.is_some() || value.is_empty() {
            true => Ok(()),
            false => Err(Refusal::bad_option(
                "chapter",
                value,
                Expected::one_of(CHAPTERS.iter().map(|it| it.name)),
            )),
        }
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
        self.formula_typed =
            pairs.get("learn-formula").filter(|_| self.wanted.is_some()).map(Into::into);
    }
}
