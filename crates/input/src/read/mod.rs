//! Boards as people write them.
//!
//! Reading has three stages. `scan` turns text into rows of cells and notes the labels; `grid`
//! turns rows into boards; this file decides which is the start and which the goal. A text that
//! fails is tried again as `respell` rewrites it.
//!
//! A board must hold each tile exactly once, which is a strong check: a wrong guess about the
//! layout almost never passes it. Where two layouts would both pass, the text is refused.

pub mod batch;
mod blocks;
mod characters;
mod columns;
mod entry;
pub mod feed;
pub mod graph;
mod grid;
pub mod headings;
mod numbers;
pub mod printed;
mod respell;
mod row;
mod scan;
pub mod table;

use jiugong_solver::{Board, Size};

use crate::limits::check_length;
use crate::refusal::Refusal;
pub use characters::narrow;
pub use numbers::{count, digit_runs, digits, whole_number};
use scan::{Role, Scan};

/// The boards in a text: one, or a start and a goal. `hint` gives the shape of a board that is
/// written on one line and is not square.
pub fn boards(text: &str, hint: Option<Size>) -> Result<(Board, Option<Board>), Refusal> {
    check_length(text)?;
    if let Ok(board) = text.parse() {
        return Ok((board, None));
    }
    as_written(text, text, hint).or_else(|refusal| {
        let mut readings =
            respell::respellings(text).filter_map(|it| as_written(&it, text, hint).ok());
        let first = readings.next();
        let apart = || as_written(&respell::one_below_the_other(text), text, hint).ok();
        let first = first.or_else(|| apart().filter(|(_, goal)| goal.is_some()));
        first.filter(|first| readings.all(|other| other == *first)).ok_or(refusal)
    })
}

fn as_written(
    text: &str,
    original: &str,
    hint: Option<Size>,
) -> Result<(Board, Option<Board>), Refusal> {
    let scan = Scan::new(text);
    // Numbers among words may be tiles ("Row 1: 2 8 3") or not ("Lab 2"). Try both.
    let boards = match (sections(&scan, hint, true), sections(&scan, hint, false)) {
        (Ok(boards), _) | (_, Ok(boards)) => boards,
        (Err(with), Err(without)) => {
            let refusal = match without {
                Refusal::NoBoard | Refusal::WrongCount(_) | Refusal::SizeOutOfRange { .. } => with,
                precise => precise,
            };
            return Err(scan.stray_letter.unwrap_or(refusal));
        }
    };
    if let Some(line) = respell::row_left_out(original, boards[0].size()) {
        return Err(scan.stray_letter.unwrap_or(Refusal::NotARow(line)));
    }
    match boards[..] {
        [board] => Ok((board, None)),
        [first, second] => {
            let (start, goal) =
                if goal_is_first(&scan) { (second, first) } else { (first, second) };
            if start.size() != goal.size() {
                return Err(Refusal::SizesDiffer(start.size(), goal.size()));
            }
            Ok((start, Some(goal)))
        }
        _ => Err(Refusal::TooManyBoards),
    }
}

/// A start and a goal that were given apart. Either one can lend its shape to the other.
pub fn puzzle(start: &str, goal: Option<&str>) -> Result<(Board, Option<Board>), Refusal> {
    let Some(goal) = goal else { return boards(start, None) };
    let hint = boards(goal, None).ok().map(|(board, _)| board.size());
    let (start, included) = boards(start, hint)?;
    match boards(goal, Some(start.size())).map_err(Refusal::in_goal)? {
        (goal, None) if included.is_none_or(|included| included == goal) => Ok((start, Some(goal))),
        _ => Err(Refusal::TwoGoals),
    }
}

/// Full-width digits and marks become the usual ones.
pub fn plain(text: &str) -> String {
    text.trim().chars().map(characters::plain).collect()
}

/// The same words, with one space between each two.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether the text holds any of `stems`, which have spaces between them.
pub fn has_any(text: &str, stems: &str) -> bool {
    stems.split(' ').any(|stem| text.contains(stem))
}

/// The item, if there is exactly one.
pub fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}

fn sections(scan: &Scan, mut hint: Option<Size>, keep_loose: bool) -> Result<Vec<Board>, Refusal> {
    let mut boards = Vec::new();
    let mut carried = Vec::new();
    for section in &scan.sections {
        carried.extend(section.iter().filter(|row| keep_loose || !row.is_loose));
        // A size line may stand before the first label.
        if carried.is_empty() || matches!(carried[..], [row] if row.as_size().is_some()) {
            continue;
        }
        boards.extend(grid::boards(&std::mem::take(&mut carried), hint)?);
        hint = boards.first().map(Board::size);
        if boards.len() > 2 {
            break;
        }
    }
    match carried[..] {
        [row] => Err(Refusal::WrongCount(row.cells.len())),
        _ if boards.is_empty() => Err(Refusal::NoBoard),
        _ => Ok(boards),
    }
}

fn goal_is_first(scan: &Scan) -> bool {
    let last = |role| scan.labels.iter().rposition(|label| label.role == role);
    match (last(Role::Start), last(Role::Goal)) {
        (Some(start), Some(goal)) => goal < start,
        (Some(start), None) => scan.labels[start].has_colon && scan.labels[start].rows_before > 0,
        (None, Some(goal)) => scan.labels[goal].has_colon && scan.labels[goal].rows_before == 0,
        (None, None) => false,
    }
}
