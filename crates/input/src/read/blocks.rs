//! A file with no header and no count: a puzzle a line, or grids with empty lines between them.

use jiugong_solver::{Board, Size};
use serde::Deserialize;

use super::entry::{PuzzleEntry, Sink};
use super::scan::Role;
use crate::refusal::Refusal;

/// Two labelled grids of the largest size, and a title.
const MOST_LINES: usize = 24;

/// The latest lines, while they may be the rows of a grid.
#[derive(Default)]
pub struct Block {
    lines: Vec<(usize, String)>,
    /// An empty line has come after a grid labelled as the start. Its goal may yet follow.
    is_paused: bool,
    /// From a line that has only a goal, for the lines below it.
    goal: Option<Board>,
}

impl Block {
    /// Takes a line that is not a comment.
    pub fn push(&mut self, line: usize, text: &str, sink: Sink) {
        let has = |role| self.lines.iter().any(|(_, text)| label(text) == Some(role));
        if text.trim().is_empty() {
            self.is_paused = has(Role::Start) && !has(Role::Goal);
            if !self.is_paused {
                self.end(sink);
            }
            return;
        }
        let entry = from_json(line, text).unwrap_or_else(|| PuzzleEntry::read(line, text));
        match (&entry.boards, label(text)) {
            (Ok((goal, None)), Some(Role::Goal)) if !has(Role::Start) || has(Role::Goal) => {
                self.end(sink);
                self.goal = Some(*goal);
                return;
            }
            (Ok((_, None)), Some(role)) => {
                if role == Role::Start {
                    self.end(sink);
                }
                self.lines.push((line, text.into()));
                if role == Role::Goal {
                    self.end(sink);
                }
                return;
            }
            _ => {}
        }
        let is_held = may_be_a_row(text, &entry) || entry.boards.is_err() && self.lines.len() > 1;
        let follows_a_board =
            || self.lines.last().is_some_and(|it| super::boards(&it.1, None).is_ok());
        if !is_held
            || self.is_paused && label(text) != Some(Role::Goal)
            || entry.boards.is_ok() && follows_a_board()
            || self.lines.len() > MOST_LINES
        {
            self.end(sink);
        }
        self.is_paused = false;
        if is_held { self.lines.push((line, text.into())) } else { self.give(entry, sink) }
    }

    /// The lines are one puzzle, if two of them look like rows.
    pub fn end(&mut self, sink: Sink) {
        let lines = std::mem::take(&mut self.lines);
        self.is_paused = false;
        if lines.iter().filter(|(_, text)| text.matches(char::is_numeric).count() > 1).count() > 1 {
            return self.give(PuzzleEntry::read(lines[0].0, &joined(&lines)), sink);
        }
        for (line, text) in lines {
            self.give(PuzzleEntry::read(line, &text), sink);
        }
    }

    fn give(&self, entry: PuzzleEntry, sink: Sink) {
        let boards = entry.boards.map(|(start, goal)| (start, goal.or(self.goal)));
        sink(PuzzleEntry { boards, ..entry });
    }
}

/// Numbered lines as one text.
pub fn joined(lines: &[(usize, String)]) -> String {
    lines.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n")
}

fn label(text: &str) -> Option<Role> {
    if text.len() < 400 { Role::of(text.trim()) } else { None }
}

/// Whether a line may be part of a grid. Any other is answered at once, for a program that waits.
pub fn may_be_a_row(text: &str, entry: &PuzzleEntry) -> bool {
    let numbers = super::digit_runs(text).take(11);
    let (count, digits) = (numbers.clone().count(), numbers.map(str::len).sum::<usize>());
    match &entry.boards {
        // `1 2 3 4` is a board, or the top of a larger one.
        Ok((board, _)) => board.size().cells() == 4 && count == 4 && !text.contains('/'),
        Err(_) => {
            count <= 10 && digits <= 3 * count && (count, digits) != (9, 9) && text.len() < 200
        }
    }
}

/// A line of the command's own JSON.
fn from_json(line: usize, text: &str) -> Option<PuzzleEntry> {
    #[derive(Deserialize)]
    struct Fields {
        id: Option<String>,
        rows: Option<usize>,
        cols: Option<usize>,
        start: Vec<u8>,
        goal: Option<Vec<u8>>,
    }
    if !text.contains('{') {
        return None;
    }
    let fields: Fields = serde_json::from_str(text).ok()?;
    let size = fields.rows.zip(fields.cols).and_then(|(rows, cols)| Size::new(rows, cols).ok());
    let board = |cells: &Vec<u8>| super::boards(&format!("{cells:?}"), size).map(|(it, _)| it);
    let goal = fields.goal.as_ref().map(|goal| board(goal).map_err(Refusal::in_goal)).transpose();
    let boards = board(&fields.start).and_then(|start| Ok((start, goal?)));
    Some(PuzzleEntry { line, id: fields.id, boards })
}
