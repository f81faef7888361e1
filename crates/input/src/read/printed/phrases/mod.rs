//! The phrases of a text that name directions: `UULDR`, `Tile 6 down`, `空格向上移动`.
//!
//! "Right" and 下 are also ordinary words. A short phrase among other words, with no verb to say that
//! it is a move, is marked as prose.

mod gap;
mod reader;

use std::ops::Range;

use jiugong_solver::Direction;

pub use self::gap::Gap;
use super::tokens::{Kind, Token, tokens};
use crate::letters::Letters;
use crate::read::only;
use crate::refusal::{Refusal, excerpt};

#[derive(Clone, Copy)]
pub struct Step {
    pub named: Direction,
    /// Whose direction it is, where the text says.
    pub whose: Option<Letters>,
    /// From a number that touches it, which is a count unless it proves to be a tile.
    pub times: u8,
    /// It is a word or a letter by itself, and no part of a run such as `UULDR`.
    pub is_alone: bool,
}

/// The bare numbers beside a step. Each may be a tile, a count, a line's number or a figure.
#[derive(Clone, Copy, Default)]
pub struct Beside {
    pub before: Option<u32>,
    pub after: Option<u32>,
}

pub struct Phrase {
    pub steps: Range<usize>,
    pub span: Range<usize>,
    /// It has several moves on one line.
    pub is_list: bool,
    pub is_prose: bool,
    /// Words lead up to it, as in "that is the right".
    follows_words: bool,
}

#[derive(Default)]
pub struct Phrases {
    pub steps: Vec<Step>,
    beside: Vec<Beside>,
    pub all: Vec<Phrase>,
}

impl Phrases {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let phrases = reader::read(text)?;
        phrases.refuse_strays(text)?;
        Ok(phrases)
    }

    pub fn beside(&self, step: usize) -> Beside {
        self.beside.get(step).copied().unwrap_or_default()
    }

    /// A lone unknown word inside a list is a move that was mistyped, unless most items have one.
    fn refuse_strays(&self, text: &str) -> Result<(), Refusal> {
        let stray = |pair: &[Phrase]| {
            let between = || tokens(text, pair[0].span.end..pair[1].span.start);
            let words = between().filter(|it| !matches!(it.kind, Kind::LineEnd | Kind::Stop));
            let word = only(words).filter(|it| it.kind == Kind::Word)?;
            let is_one_list = between().count() == 1 || !pair[0].is_list && !pair[1].is_list;
            let is_sentence = word.names_the_path()
                || word.names_a_run()
                || pair[0].is_prose && pair[0].follows_words;
            (is_one_list && !is_sentence).then(|| not_a_move(&word, pair[0].steps.end))
        };
        let mut strays = self.all.windows(2).filter_map(stray);
        let Some(first) = strays.next() else { return Ok(()) };
        let count = 1 + strays.count();
        if count > 1 && count + 2 >= self.all.len() { Ok(()) } else { Err(first) }
    }

    /// Blames the first word that is no move, for a text in which no path was found.
    pub fn first_unknown(&self, text: &str) -> Option<Refusal> {
        let word = only(tokens(text, 0..text.len()).filter(|token| token.kind == Kind::Word))?;
        let before = self.all.iter().rfind(|phrase| phrase.span.end <= word.at);
        Some(not_a_move(&word, before.map_or(0, |phrase| phrase.steps.end)))
    }
}

fn not_a_move(token: &Token, moves_before: usize) -> Refusal {
    Refusal::NotAMove { word: excerpt(token.text), place: moves_before + 1 }
}
