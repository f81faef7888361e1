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
use crate::read::printed::Printed;
use crate::read::printed::claims::Claims;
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
        let is_end = |(_, board)| [*puzzle.start(), *puzzle.goal()].contains(&board);
        let has_only_ends = log.as_ref().map_or(!has_boards, |it| it.boards(0).all(is_end));
        let answer = Answer::read(text, puzzle, request.method().letters());
        let count = summary::counts(text).first().copied();
        let (expects_log, has_summary) = (expected == Self::Log, count.is_some());
        let has_moves = answer.as_ref().is_ok_and(|it| it.form == Form::Directions);
        // A walk is only the path, if the program says that it expanded more.
        let may_be_all = |log: &Log| {
            count.is_none_or(|it| it.0 != summary::Label::Expanded || it.1 <= log.len() as u64)
        };
        let is_log =
            |log: &Log| log.is_labelled || !log.is_walk() || (expects_log && may_be_all(log));
        // What is sure comes first, then what was asked for, and then what is likeliest.
        match (log.ok().filter(Log::grows_like_a_search), answer) {
            (Some(log), _) if is_log(&log) => Self::Log,
            _ if expected == Self::Counts && has_summary => Self::Counts,
            (_, Ok(answer)) if answer.walk.reaches(puzzle.goal()) => Self::Answer,
            (None, _) if has_moves && has_summary => Self::Answer,
            (None, _) if table::only_counts(text, Some(request)).is_ok() => Self::Counts,
            (None, Err(_)) if has_summary && has_only_ends => Self::Counts,
            _ if expects_log && has_boards => Self::Log,
            _ => Self::Answer,
        }
    }
}

/// Whether a text of counts also gives a path or its length.
fn tells_of_a_path(text: &str, request: &Request) -> bool {
    let answer = Answer::read(text, request.puzzle(), request.method().letters());
    Claims::read(Printed::new(text).text()).has_length()
        || answer.is_ok_and(|it| it.walk.length > 1 && it.form != Form::Tiles)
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
