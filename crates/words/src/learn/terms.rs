//! The terms that the chapters introduce, and finding them in any sentence.

use jiugong_core::names::Named;

use super::{CHAPTERS, Text};
use crate::Lang;

pub struct Term {
    /// Its forms in each language. The first is its title.
    pub(super) words: [&'static [&'static str]; Lang::VALUES.len()],
    pub means: Text,
}

/// A term, by the place of its chapter and its own place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TermId {
    pub chapter: usize,
    at: usize,
}

impl TermId {
    pub fn all() -> impl Iterator<Item = Self> {
        let of_chapter =
            |chapter: usize| (0..CHAPTERS[chapter].terms.len()).map(move |at| Self { chapter, at });
        (0..CHAPTERS.len()).flat_map(of_chapter)
    }

    fn term(self) -> &'static Term {
        &CHAPTERS[self.chapter].terms[self.at]
    }

    pub fn title(self, lang: Lang) -> &'static str {
        self.term().words[lang as usize][0]
    }

    pub fn meaning(self, lang: Lang) -> &'static str {
        self.term().means.said_in(lang)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Code,
    /// The words that a text introduces.
    New,
    Term(TermId),
}

/// The term that `text` begins with, and its length. A capital is allowed for a small first letter.
pub fn term_at(text: &str, lang: Lang) -> Option<(TermId, usize)> {
    let first = text.bytes().next()?.to_ascii_lowercase();
    let fits = |word: &&str| {
        // This runs for every word of every sentence, and nearly always ends here.
        if word.as_bytes()[0].to_ascii_lowercase() != first {
            return false;
        }
        let Some((head, rest)) = text.split_at_checked(word.len()) else { return false };
        let is_capitalised =
            || word.len() > 1 && head.eq_ignore_ascii_case(word) && head.get(1..) == word.get(1..);
        let goes_on = word.ends_with(is_in_word) && rest.starts_with(is_in_word);
        (head == *word || is_capitalised()) && !goes_on
    };
    let forms = |id: TermId| {
        id.term().words[lang as usize].iter().copied().filter(fits).map(move |it| (id, it.len()))
    };
    TermId::all().flat_map(forms).max_by_key(|it| it.1)
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '-'
}

/// A sentence of the product's, with each term picked out where it first stands.
pub fn found_in(text: &str, lang: Lang) -> Vec<(Kind, &str)> {
    let mut pieces = Vec::new();
    find(text, lang, &mut pieces);
    pieces
}

/// The same for a chapter's text, in which `[words]` are introduced and `` `words` `` are code.
pub fn pieces(mut text: &str, lang: Lang) -> Vec<(Kind, &str)> {
    let mut pieces = Vec::new();
    while let Some((plain, rest)) = text.split_once(['[', '`']) {
        let (kind, end) =
            if text[plain.len()..].starts_with('[') { (Kind::New, ']') } else { (Kind::Code, '`') };
        let (marked, rest) = rest.split_once(end).unwrap_or((rest, ""));
        find(plain, lang, &mut pieces);
        pieces.push((kind, marked));
        text = rest;
    }
    find(text, lang, &mut pieces);
    pieces
}

fn find<'a>(text: &'a str, lang: Lang, pieces: &mut Vec<(Kind, &'a str)>) {
    let (mut plain_from, mut free_from) = (0, 0);
    for (at, symbol) in text.char_indices() {
        if at < free_from || is_in_word(symbol) && text[..at].ends_with(is_in_word) {
            continue;
        }
        let Some((id, length)) = term_at(&text[at..], lang) else { continue };
        free_from = at + length;
        let is_same = |&(kind, words): &(Kind, &str)| {
            kind == Kind::Term(id)
                || kind == Kind::New && term_at(words, lang).is_some_and(|it| it.0 == id)
        };
        if !pieces.iter().any(is_same) {
            pieces.push((Kind::Plain, &text[plain_from..at]));
            pieces.push((Kind::Term(id), &text[at..free_from]));
            plain_from = free_from;
        }
    }
    pieces.push((Kind::Plain, &text[plain_from..]));
}
