//! Boards as people write them.
//!
//! Reading has three stages. `scan` turns text into rows of cells and notes the labels; `grid`
//! turns rows into boards; this file decides which is the start and which the goal.
//!
//! A board must hold each tile exactly once, which is a strong check: a wrong guess about the
//! layout almost never passes it. Where two layouts would both pass, the text is refused.

pub mod batch;
mod characters;
mod columns;
pub mod encoding;
pub mod feed;
mod grid;
pub mod moves;
mod row;
mod scan;
pub mod sequence;

use jiugong_solver::{Board, Size};

use crate::problem::Problem;
use scan::{Role, Scan};

pub const MAX_TEXT_BYTES: usize = 64 * 1024;
pub const TEXT_TOO_LONG: Problem = Problem::TooLong { limit: "64 KiB" };

pub const MAX_FILE_BYTES: u64 = 16 * 1024 * 1024;
pub const FILE_TOO_LONG: Problem = Problem::TooLong { limit: "16 MiB" };

/// For a batch, a move list or a trace.
pub fn check_file_length(bytes: u64) -> Result<(), Problem> {
    if bytes > MAX_FILE_BYTES { Err(FILE_TOO_LONG) } else { Ok(()) }
}

/// For one puzzle, or a link.
pub fn check_length(text: &str) -> Result<(), Problem> {
    if text.len() > MAX_TEXT_BYTES { Err(TEXT_TOO_LONG) } else { Ok(()) }
}

/// The boards in a text: one, or a start and a goal. `hint` gives the shape of a board that is
/// written on one line and is not square.
pub fn boards(text: &str, hint: Option<Size>) -> Result<(Board, Option<Board>), Problem> {
    check_length(text)?;
    if let Ok(board) = text.parse() {
        return Ok((board, None));
    }
    let scan = Scan::new(text);
    // Numbers among words may be tiles ("Row 1: 2 8 3") or not ("Lab 2"). Try both.
    let boards = match (sections(&scan, hint, true), sections(&scan, hint, false)) {
        (Ok(boards), _) | (_, Ok(boards)) => boards,
        (Err(with), Err(without)) => {
            let is_vague = |problem: &Problem| {
                matches!(
                    problem,
                    Problem::NoBoard | Problem::WrongCount(_) | Problem::SizeOutOfRange { .. }
                )
            };
            let problem = if is_vague(&without) { with } else { without };
            return Err(scan.stray_letter.unwrap_or(problem));
        }
    };
    match boards[..] {
        [board] => Ok((board, None)),
        [first, second] => {
            let (start, goal) =
                if goal_is_first(&scan) { (second, first) } else { (first, second) };
            if start.size() != goal.size() {
                return Err(Problem::SizesDiffer(start.size(), goal.size()));
            }
            Ok((start, Some(goal)))
        }
        _ => Err(Problem::TooManyBoards),
    }
}

/// A start and a goal that were given apart. Either one can lend its shape to the other.
pub fn puzzle(start: &str, goal: Option<&str>) -> Result<(Board, Option<Board>), Problem> {
    let Some(goal) = goal else { return boards(start, None) };
    let hint = boards(goal, None).ok().map(|(board, _)| board.size());
    let (start, included) = boards(start, hint)?;
    match boards(goal, Some(start.size())).map_err(Problem::in_goal)? {
        (goal, None) if included.is_none_or(|included| included == goal) => Ok((start, Some(goal))),
        _ => Err(Problem::TwoGoals),
    }
}

/// One whole number, in any width of digits, with or without separators between its thousands.
pub fn count(text: &str) -> Result<u64, Problem> {
    check_length(text)?;
    digits(text).and_then(|digits| digits.parse().ok()).ok_or(Problem::NotACount)
}

/// The plain digits of such a number, however large.
pub fn digits(text: &str) -> Option<String> {
    let text = plain(text);
    let groups: Vec<&str> = text.split([',', ' ']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_grouped && is_number).then_some(digits)
}

/// Full-width digits and marks become the usual ones.
pub fn plain(text: &str) -> String {
    text.trim().chars().map(characters::plain).collect()
}

fn sections(scan: &Scan, mut hint: Option<Size>, keep_loose: bool) -> Result<Vec<Board>, Problem> {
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
        [row] => Err(Problem::WrongCount(row.cells.len())),
        _ if boards.is_empty() => Err(Problem::NoBoard),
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
