//! Directions, added to the open phrase or beginning a new one.

use super::Reader;
use super::meaning::is_name;
use crate::read::printed::phrases::{Beside, Phrase, Step};
use crate::read::printed::tokens::{Kind, Token};

/// Past this many steps or phrases, a text is only counted and played. No shortest path is as long.
const MOST_STUDIED: usize = 20_000;

impl Reader {
    pub(super) fn take_moves(&mut self, token: &Token, next: &Token) {
        let done = self.found.steps.len();
        let is_led = |step: usize| self.found.beside(step).before.is_some();
        let is_tight = self.number.as_ref().is_some_and(|(_, span)| span.end == token.at);
        if self.is_open && !is_tight && !is_led(done - 1) && !self.has_verb {
            self.settle_number();
        }
        let number = self.number.take();
        let before = number.as_ref().map(|&(value, _)| value);
        if self.repeats_last(token, next) {
            self.note(done - 1, |beside| beside.after = beside.after.or(before));
            (self.has_verb, self.lead) = (false, None);
            self.extend(token);
            return;
        }
        let is_alone = token.directions().nth(1).is_none();
        for named in token.directions() {
            self.found.steps.push(Step { named, whose: self.subject, times: 1, is_alone });
        }
        let end = self.found.steps.len();
        if let Some(times) = self.repeat.take() {
            self.found.steps[done].times = times;
        }
        self.found.beside.resize(end.min(MOST_STUDIED), Beside::default());
        self.note(done, |beside| beside.before = before);
        if is_tight && let Some(Ok(times)) = before.map(u8::try_from) {
            self.found.steps[done].times = times;
        }

        let is_prose = is_name(token.text) || self.context == Some(Kind::Word);
        let is_many = self.found.all.len() >= MOST_STUDIED;
        let is_next_item =
            !self.has_gap && end == done + 1 && !is_prose && next.kind == Kind::LineEnd;
        match self.found.all.last_mut() {
            Some(last)
                if self.is_open || is_many || is_next_item && !last.is_list && !last.is_prose =>
            {
                last.is_list |= self.is_open;
                (last.steps.end, last.span.end) = (end, token.span().end);
                last.is_prose &= !self.has_verb && last.steps.len() < 3;
            }
            _ => {
                let mut start = self.lead.unwrap_or(token.at).min(token.at);
                if let Some((_, span)) = number
                    && (is_tight || end == done + 1)
                {
                    start = start.min(span.start);
                }
                self.found.all.push(Phrase {
                    steps: done..end,
                    span: start..token.span().end,
                    is_list: end > done + 1,
                    is_prose: is_prose && end - done < 3,
                    follows_words: self.has_words
                        || self.previous.is_some_and(|it| it.0 == Kind::Filler),
                });
            }
        }
        (self.is_open, self.has_moves, self.has_gap, self.lead) = (true, true, false, None);
        self.follows_verb = std::mem::take(&mut self.has_verb);
    }

    /// "Tile 6 down (blank up)" says one move twice.
    fn repeats_last(&self, token: &Token, next: &Token) -> bool {
        let Some(last) = self.found.steps.last() else { return false };
        self.is_open
            && self.has_verb
            && self.subject.is_some_and(|whose| last.whose != Some(whose))
            && next.kind != Kind::Moves
            && token.directions().eq([last.named.opposite()])
    }
}
