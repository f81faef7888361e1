//! Whether a program's search is judged by its log or, for want of one, by its counts.

use serde::{Deserialize, Serialize};

use super::program::counts::CountsJudge;
use super::program::following::{LogJudge, is_sound};
use super::program::{as_auto_begins, intended};
use crate::reading::Reading;
use crate::reading::log::Log;
use crate::refusal::Refusal;
use crate::request::Request;

/// A kind of output, or the judge of that kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Answer,
    Log,
    Counts,
}

pub enum Diagnosing {
    Log(Box<LogJudge>),
    Counts(Box<CountsJudge>),
}

impl Diagnosing {
    /// Leaves out the parts of `text` that are about other puzzles. If it has no more, no count is judged.
    pub fn new(
        given: &Request,
        reading: &mut Reading,
        text: &str,
        wanted: Kind,
    ) -> Result<Self, Refusal> {
        let sections = reading.sections(text);
        if sections.instead().is_none() && !sections.others().is_empty() {
            let own = sections.own_text(text);
            return Self::of_reading(given, &mut reading.of_text(&own)?, &own, wanted);
        }
        let mut diagnosing = Self::of_reading(given, reading, text, wanted)?;
        if let Self::Counts(counting) = &mut diagnosing {
            counting.diagnosis.other_puzzle = sections.instead();
        }
        Ok(diagnosing)
    }

    /// `wanted` is what the text was given as.
    pub(super) fn of_reading(
        given: &Request,
        reading: &mut Reading,
        text: &str,
        wanted: Kind,
    ) -> Result<Self, Refusal> {
        let request = intended(given);
        request.check_built_in()?;
        let has_log = reading.has_log;
        let has_words = text.contains(char::is_alphabetic);
        let wants_counts = wanted == Kind::Counts;
        let is_bare_number = wanted == Kind::Log && !reading.has_path() && !has_words;
        match reading.counts(text, wants_counts || is_bare_number || reading.answers.is_err()) {
            Ok(rows) if wants_counts || !has_log => {
                let run = reading.run_among_several(&rows[0]);
                let mut counting = CountsJudge::new(&request, rows, reading.has_path())?;
                counting.diagnosis.run = run;
                return Ok(Self::Counts(Box::new(counting)));
            }
            Err(refusal)
                if !has_log && (wants_counts && !reading.has_path() || reading.is_code) =>
            {
                return Err(refusal);
            }
            _ => {}
        }
        let mut logs = std::mem::replace(&mut reading.logs, Ok(Vec::new()))?;
        // What may as well be a path or an echo is no evidence of a fault.
        let may_be_log = |log: &Log| {
            if log.is_path {
                is_sound(&request, std::slice::from_ref(log))
            } else {
                log.len() > 1 || !has_words
            }
        };
        logs.retain(|log| log.is_sure || wanted != Kind::Answer && may_be_log(log));
        if logs.is_empty() {
            return Err(if reading.has_path() { Refusal::PathWithoutLog } else { Refusal::NoLog });
        }
        // With no options, `trace` shows the search that `auto` begins with.
        let is_of_auto = reading.is_trace
            && given.is_automatic()
            && given.method().heuristic.is_none()
            && !is_sound(&request, &logs)
            && is_sound(&as_auto_begins(given), &logs);
        let request = if is_of_auto { as_auto_begins(given) } else { request };
        Ok(Self::Log(Box::new(LogJudge::new(request, logs))))
    }
}
