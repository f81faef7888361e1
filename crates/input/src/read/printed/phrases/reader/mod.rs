//! Gathers a text's tokens into phrases, one token at a time. `meaning` says what a token is in its place,
//! `moves` adds directions to a phrase, and `numbers` attaches the numbers beside them.

mod meaning;
mod moves;
mod numbers;

use std::ops::Range;

use super::{Phrase, Phrases, not_a_move};
use crate::letters::Letters;
use crate::read::printed::tokens::{Kind, Token, with_lookahead};
use crate::refusal::Refusal;

pub fn read(text: &str) -> Result<Phrases, Refusal> {
    let mut reader = Reader { arrows_move: meaning::arrows_move(text), ..Reader::default() };
    for [token, next, then] in with_lookahead(text) {
        reader.take(&token, &next, &then)?;
    }
    Ok(reader.found)
}

#[derive(Default)]
struct Reader {
    found: Phrases,
    arrows_move: bool,
    /// The last phrase may yet grow.
    is_open: bool,
    /// The token before this one, and where it ends.
    previous: Option<(Kind, usize)>,
    /// The last token that was no filler.
    context: Option<Kind>,
    subject: Option<Letters>,
    /// A bare number that is waiting for a move: its value and its span.
    number: Option<(u32, Range<usize>)>,
    /// The moves are numbered.
    has_items: bool,
    /// A "twice" that is waiting for its move.
    repeat: Option<u8>,
    /// Where the verbs and subjects that lead up to the next move begin.
    lead: Option<usize>,
    has_verb: bool,
    /// A verb or a subject came before the last move.
    follows_verb: bool,
    /// Each tells of the present line only.
    has_words: bool,
    has_moves: bool,
    /// The last words were such as "5 moves", so a "left" that follows is no direction.
    has_amount: bool,
    /// After the `U =` of a legend.
    is_defining: bool,
    /// Something other than spaces and punctuation has come since the last phrase.
    has_gap: bool,
}

impl Reader {
    fn take(&mut self, token: &Token, next: &Token, then: &Token) -> Result<(), Refusal> {
        let kind = self.meaning(token, next, then);
        if kind != Kind::Colon {
            self.is_defining =
                token.kind == Kind::Moves && kind == Kind::Word && next.kind == Kind::Colon;
        }
        match kind {
            Kind::Moves => self.take_moves(token, next),
            Kind::Number(value) => self.take_number(value, token, next)?,
            Kind::Repeat(times) => self.take_repeat(times, token),
            Kind::Subject(whose) => {
                // "Misplaced tiles" is a heuristic, and "the blank tile" is the blank.
                let is_qualified = matches!(self.context, Some(Kind::Word | Kind::Subject(_)));
                if whose == Letters::Blank || !is_qualified {
                    self.subject = Some(whose);
                }
                self.lead_in(token);
            }
            Kind::Verb => self.lead_in(token),
            Kind::Ordinal => self.lead = self.lead.or(Some(token.at)),
            Kind::Word => self.take_word(token, next)?,
            Kind::Colon => {
                self.number = None;
                self.has_gap = true;
                self.close(false);
            }
            Kind::Figure | Kind::Taken => {
                self.close(false);
                self.has_gap = true;
            }
            Kind::LineEnd => {
                // "Tiles: 8" and "into the gap" say nothing of the lines below.
                let is_spent = self.has_moves && self.has_verb;
                if is_spent || matches!(self.context, Some(Kind::Number(_))) {
                    self.subject = None;
                }
                self.close(false);
                (self.has_words, self.has_moves) = (false, false);
            }
            _ => {}
        }
        self.has_amount = kind == Kind::Unit
            && matches!(self.context, Some(Kind::Number(_)))
            && token.text.is_ascii()
            || token.text.eq_ignore_ascii_case("tiles") && then.text == "to";
        self.previous = Some((kind, token.span().end));
        if !matches!(kind, Kind::Filler | Kind::Unit | Kind::RightArrow) {
            self.context = Some(kind);
        }
        Ok(())
    }

    fn take_word(&mut self, token: &Token, next: &Token) -> Result<(), Refusal> {
        let is_label = matches!(next.kind, Kind::Colon | Kind::Number(_) | Kind::Figure);
        let is_letter = token.text.len() == 1 && !is_label && !"aAI".contains(token.text);
        let follows_move = self.context == Some(Kind::Moves);
        let is_slip = (follows_move || next.kind == Kind::Moves)
            && token.kind == Kind::Word
            && !is_label
            && token.is_mistyped_move();
        if is_letter && follows_move || is_slip {
            return Err(not_a_move(token, self.found.steps.len()));
        }
        // The number of "34 nodes" belongs to no move.
        if !is_label {
            self.number = None;
        }
        self.close(!is_label && follows_move);
        (self.subject, self.has_words, self.has_gap) = (None, true, true);
        Ok(())
    }

    fn open_steps(&self) -> usize {
        self.open_phrase().map_or(0, |phrase| phrase.steps.len())
    }

    fn open_phrase(&self) -> Option<&Phrase> {
        if self.is_open { self.found.all.last() } else { None }
    }

    /// Whether no more than a space parts the token from the phrase that is open.
    fn follows_phrase(&self, token: &Token) -> bool {
        self.open_phrase().is_some_and(|phrase| token.at <= phrase.span.end + 1)
    }

    fn lead_in(&mut self, token: &Token) {
        self.has_verb = true;
        self.lead.get_or_insert(token.at);
        // 上移: the verb may follow.
        if self.is_open && self.touches(token, Kind::Moves) {
            self.extend(token).is_prose = false;
        }
    }

    fn touches(&self, token: &Token, kind: Kind) -> bool {
        self.previous == Some((kind, token.at))
    }

    /// Takes the token into the open phrase.
    fn extend(&mut self, token: &Token) -> &mut Phrase {
        let phrase = self.found.all.last_mut().expect("a phrase is open");
        phrase.span.end = token.span().end;
        phrase
    }

    /// Ends the phrase, if one is open. Words that run straight on from it make it prose.
    fn close(&mut self, runs_on: bool) {
        self.settle_number();
        if self.is_open
            && let Some(phrase) = self.found.all.last_mut()
        {
            phrase.is_prose |= runs_on && !self.follows_verb && phrase.steps.len() < 3;
        }
        (self.is_open, self.has_verb, self.lead, self.repeat) = (false, false, None, None);
    }
}
