//! Why a student's program prints what it does.
//!
//! A log is judged by its algorithm's own rule (`rule/`), whatever the program's conventions are. Then
//! the conventions (`candidates.rs`) are run, to find those that give the same log or the same counts.

mod candidates;
pub mod counts;
pub mod following;
mod log;
pub mod mistakes;
pub mod rule;
pub mod summary;
pub mod table;
pub mod tally;

use jiugong_solver::{Algorithm, OpenKind, Options};
use serde::{Deserialize, Serialize};

use super::answer::{Answer, Form};
use crate::method::Method;
use crate::refusal::Refusal;
use crate::request::Request;
use log::Log;

/// What a program's output is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Output {
    Answer,
    Log,
    Counts,
}

/// The beginning of a text shows what it is.
const BYTES_SAMPLED: usize = 1 << 20;

impl Output {
    pub fn of(text: &str, request: &Request, expected: Self) -> Self {
        let end = text.char_indices().nth(BYTES_SAMPLED).map_or(text.len(), |(at, _)| at);
        let (text, puzzle) = (&text[..end], request.puzzle());
        let log = Log::read(text, puzzle);
        let has_boards = !matches!(log, Err(Refusal::NoBoard));
        let answer = Answer::read(text, puzzle, request.method().letters());
        let (expects_log, has_summary) = (expected == Self::Log, !summary::counts(text).is_empty());
        let has_moves = answer.as_ref().is_ok_and(|it| it.form == Form::Directions);
        match (log.ok().filter(Log::grows_like_a_search), answer) {
            (Some(log), _) if expects_log || log.is_labelled || !log.is_walk() => Self::Log,
            _ if expected == Self::Counts && has_summary => Self::Counts,
            (_, Ok(answer)) if answer.walk.reaches(puzzle.goal()) => Self::Answer,
            (None, _) if has_moves && has_summary => Self::Answer,
            (None, _) if table::only_counts(text, Some(request)).is_ok() => Self::Counts,
            (None, Err(_)) if has_summary && !has_boards => Self::Counts,
            _ if expects_log && has_boards => Self::Log,
            _ => Self::Answer,
        }
    }
}

/// No student's program is `auto`. Unless another is named, it is A*.
pub fn intended(request: &Request) -> Request {
    let method = *request.method();
    let algorithm = method.algorithm.filter(|&it| it != Algorithm::Auto).or(Some(Algorithm::AStar));
    request.with_method(Method { algorithm, ..method }).unwrap_or(*request)
}

/// Whether the search is meant to have no closed set. Under a depth limit, one would hide the boards
/// that a shorter path reaches later.
pub fn repeats_by_design(options: &Options) -> bool {
    match options.algorithm.descriptor().open {
        OpenKind::Stack => options.depth_limit.is_some(),
        open => matches!(open, OpenKind::Path | OpenKind::Siblings),
    }
}
