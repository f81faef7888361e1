//! Files of many puzzles, read a line at a time: one puzzle a line, a table with a header, or a
//! judge's file that begins with the number of cases.

use jiugong_solver::Board;

use super::characters::{Cleaner, lines};
use super::columns::Columns;
use crate::refusal::Refusal;

/// One row of the file, or what is wrong with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub line: usize,
    /// From a column such as `id` or `name`.
    pub id: Option<String>,
    pub boards: Result<(Board, Option<Board>), Refusal>,
    /// From a column of answers.
    pub moves: Option<String>,
}

impl Entry {
    fn new(line: usize, boards: Result<(Board, Option<Board>), Refusal>) -> Self {
        Self { line, id: None, boards, moves: None }
    }
}

/// A header may have this many lines of titles above it, and a quoted cell this many lines in it.
const LOOKAHEAD: usize = 24;

enum Form {
    /// Nothing so far has held a board. These lines are titles if a header follows them.
    Undecided(Vec<(usize, String)>),
    Lines,
    /// With the lines of a row whose quoted cell is not yet closed.
    Table(Columns, Vec<(usize, String)>),
    /// How many lines make a case is known only at the end, so they are kept until then.
    Cases {
        count_line: usize,
        count: String,
        text: String,
    },
}

pub struct Batch {
    form: Form,
    line: usize,
    /// For tables that give answers but no start: the start that they all share.
    shared_start: Option<Board>,
}

type Sink<'a> = &'a mut dyn FnMut(Entry);

impl Batch {
    pub fn new(shared_start: Option<Board>) -> Self {
        Self { form: Form::Undecided(Vec::new()), line: 0, shared_start }
    }

    /// Takes the next line, and gives `sink` any entries that it completes.
    pub fn push(&mut self, text: &str, sink: Sink) {
        self.line += 1;
        let line = self.line;
        match &mut self.form {
            Form::Cases { text: kept, .. } => *kept += &format!("{text}\n"),
            Form::Table(columns, pending) => {
                pending.push((line, text.into()));
                drain_rows(columns, pending, false, self.shared_start, sink);
            }
            _ if is_empty(text) => {}
            Form::Lines => sink(Entry::new(line, super::boards(text, None))),
            Form::Undecided(above) => {
                let count = text.trim_matches(|symbol: char| {
                    symbol.is_whitespace() || ",;\"\u{feff}".contains(symbol)
                });
                if (1..8).contains(&count.len()) && count.bytes().all(|byte| byte.is_ascii_digit())
                {
                    self.form =
                        Form::Cases { count_line: line, count: count.into(), text: String::new() };
                } else if let Some(columns) = Columns::from_header(text) {
                    self.form = Form::Table(columns, Vec::new());
                } else {
                    above.push((line, text.into()));
                    if above.len() > LOOKAHEAD || super::boards(text, None).is_ok() {
                        self.finish(sink);
                    }
                }
            }
        }
    }

    /// Gives `sink` the entries that were held back.
    pub fn finish(&mut self, sink: Sink) {
        match std::mem::replace(&mut self.form, Form::Lines) {
            Form::Lines => {}
            Form::Table(columns, mut pending) => {
                drain_rows(&columns, &mut pending, true, self.shared_start, sink)
            }
            Form::Cases { count_line, count, text } => cases(count_line, &count, &text, sink),
            Form::Undecided(held) => {
                for (line, text) in held {
                    sink(Entry::new(line, super::boards(&text, None)));
                }
            }
        }
    }
}

/// Whether a text is a table of many answers, and not one list of moves.
pub fn has_answers(text: &str) -> bool {
    let mut header = lines(text).take(LOOKAHEAD).filter_map(Columns::from_header);
    header.next().is_some_and(|columns| columns.has_answers())
}

/// Nothing but spaces, delimiters or a comment.
fn is_empty(line: &str) -> bool {
    !line.starts_with(|symbol: char| symbol.is_ascii_digit())
        && Cleaner::default().line(line).iter().all(|symbol| " \t,;|'-+:".contains(*symbol))
}

fn drain_rows(
    columns: &Columns,
    pending: &mut Vec<(usize, String)>,
    is_end: bool,
    start: Option<Board>,
    sink: Sink,
) {
    while let Some(&(line, _)) = pending.first() {
        let joined = |count| {
            pending.iter().take(count).map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n")
        };
        let count = match (1..=pending.len()).find(|&count| columns.is_whole_row(&joined(count))) {
            Some(count) => count,
            // A quote that is never closed must not swallow the rows below it.
            None if is_end || pending.len() > LOOKAHEAD => 1,
            None => return,
        };
        let row = joined(count);
        pending.drain(..count);
        if !is_empty(&row) && Columns::from_header(&row).as_ref() != Some(columns) {
            sink(columns.entry(line, &row, start));
        }
    }
}

/// The cases share the lines out evenly, whether each is a line, a start above a goal, or a grid.
fn cases(count_line: usize, count: &str, text: &str, sink: Sink) {
    let numbered = || (count_line + 1..).zip(text.lines()).filter(|(_, text)| !is_empty(text));
    let (expected, found) = (count.parse().unwrap_or(0), numbered().count());
    let is_small =
        |text| super::boards(text, None).is_ok_and(|(board, _)| board.size().cells() == 4);

    let mut lines_per_case = 1;
    if let Ok((board, None)) = super::boards(&format!("{count}\n{text}"), None) {
        // The number was the size of a single board, or was that board.
        return sink(Entry::new(count_line, Ok((board, None))));
    } else if found > 0 && expected > 0 && found % expected == 0 {
        lines_per_case = found / expected;
    } else if is_small(count) {
        sink(Entry::new(count_line, super::boards(count, None)));
    } else if found != expected {
        sink(Entry::new(count_line, Err(Refusal::CaseCount { expected, found })));
        // With about two lines a case, there is no telling which are starts and which are goals.
        if 2 * found >= 3 * expected {
            return;
        }
    }
    let mut lines = numbered();
    while let Some((line, first)) = lines.next() {
        let rest = lines.by_ref().take(lines_per_case - 1);
        let case = rest.fold(first.to_owned(), |case, (_, text)| case + "\n" + text);
        sink(Entry::new(line, super::boards(&case, None)));
    }
}
