//! The numbers among a list's moves: how often a move is made, its tile, or its place in the list.

use super::Reader;
use crate::letters::Letters;
use crate::read::printed::phrases::{Beside, not_a_move};
use crate::read::printed::tokens::{Kind, Token};
use crate::refusal::Refusal;

impl Reader {
    pub(super) fn take_number(
        &mut self,
        value: u32,
        token: &Token,
        next: &Token,
    ) -> Result<(), Refusal> {
        let done = self.found.steps.len();
        // "Up 2 steps" repeats a move, where "Up Left 2 steps" gives the length.
        let is_steps = next.kind == Kind::Unit
            && !next.has(&["moves"])
            && self.follows_phrase(token)
            && self.found.steps[done - 1].is_alone
            && value < 5
            && (value as usize != self.open_steps() || value == 1);
        let is_count = self.is_open
            && (self.touches(token, Kind::Moves)
                || self.context == Some(Kind::Times)
                || next.kind == Kind::Times
                || is_steps);
        // In `Left (2), Up (2)` nothing is numbered, since the first move is not.
        let is_item = next.kind == Kind::Stop
            && (done..=done + 2).contains(&(value as usize))
            && (self.has_items || !self.is_open);
        self.has_items |= is_item;
        if is_count {
            let times = u8::try_from(value).ok().filter(|&times| times > 0);
            self.found.steps[done - 1].times = times.ok_or_else(|| not_a_move(token, done))?;
            self.note(done - 1, |beside| beside.after = Some(value));
            self.extend(token);
        } else if is_item || self.context == Some(Kind::Ordinal) {
            self.lead.get_or_insert(token.at);
        } else if value == 0 && self.has_verb {
            self.subject = Some(Letters::Blank);
        } else if next.kind == Kind::Unit
            || self.subject.is_none() && self.context == Some(Kind::Word)
            || self.subject.is_none() && self.context == Some(Kind::Colon) && self.has_words
        {
            self.has_gap = true;
        } else {
            self.settle_number();
            self.number = Some((value, token.span()));
        }
        Ok(())
    }

    pub(super) fn take_repeat(&mut self, times: u8, token: &Token) {
        if self.follows_phrase(token)
            && let Some(step) = self.found.steps.last_mut()
        {
            step.times = times;
            self.extend(token).is_prose = false;
        } else {
            self.repeat = Some(times);
            self.lead.get_or_insert(token.at);
        }
    }

    /// A number that no move follows belongs to the move before it.
    pub(super) fn settle_number(&mut self) {
        if let Some((value, _)) = self.number.take()
            && self.is_open
        {
            self.note(self.found.steps.len() - 1, |it| it.after = it.after.or(Some(value)));
        }
    }

    pub(super) fn note(&mut self, step: usize, change: impl FnOnce(&mut Beside)) {
        if let Some(beside) = self.found.beside.get_mut(step) {
            change(beside);
        }
    }
}
