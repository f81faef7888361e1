//! Files of many puzzles, read a line at a time: a puzzle a line, grids with empty lines between them,
//! JSON lines, a table with a header, or a judge's file that begins with the number of cases.

use jiugong_solver::{Board, Size};
use serde::Deserialize;

use super::characters::Cleaner;
use super::columns::Columns;
use crate::refusal::Refusal;

/// One row of the file, or what is wrong with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub line: usize,
    /// From a column such as `id` or `name`.
    pub id: Option<String>,
    pub boards: Result<(Board, Option<Board>), Refusal>,
}

impl Entry {
    fn new(line: usize, boards: Result<(Board, Option<Board>), Refusal>) -> Self {
        Self { line, id: None, boards }
    }
}

/// A header may have this many lines of titles above it, and a quoted cell this many lines in it.
const LOOKAHEAD: usize = 24;

enum Form {
    /// Nothing so far has held a board. These lines are titles if a header follows them.
    Undecided(Vec<(usize, String)>),
    /// With the latest lines, while they may be the rows of a grid.
    Lines(Vec<(usize, String)>),
    /// With the lines of a row whose quoted cell is not yet closed.
    Table(Columns, Vec<(usize, String)>),
    /// How many lines make a case is known only at the end, so they are kept until then.
    Cases { count_line: usize, count: String, text: String },
}

pub struct Batch {
    form: Form,
    line: usize,
}

type Sink<'a> = &'a mut dyn FnMut(Entry);

impl Default for Batch {
    fn default() -> Self {
        Self { form: Form::Undecided(Vec::new()), line: 0 }
    }
}

impl Batch {
    /// Takes the next line, and gives `sink` any entries that it completes.
    pub fn push(&mut self, text: &str, sink: Sink) {
        self.line += 1;
        let line = self.line;
        match &mut self.form {
            Form::Cases { text: kept, .. } => *kept += &format!("{text}\n"),
            Form::Table(columns, pending) => {
                pending.push((line, text.into()));
                drain_rows(columns, pending, false, sink);
            }
            Form::Lines(block) => push_line(block, line, text, sink),
            Form::Undecided(_) => {
                let count = text.trim_matches(|symbol: char| {
                    symbol.is_whitespace() || ",;\"\u{feff}".contains(symbol)
                });
                let is_count =
                    (1..8).contains(&count.len()) && count.bytes().all(|it| it.is_ascii_digit());
                let is_json = text.trim_start().starts_with("{\"");
                if is_count {
                    self.form =
                        Form::Cases { count_line: line, count: count.into(), text: String::new() };
                } else if let Some(columns) =
                    Columns::from_header(text).filter(|_| !is_json && !is_empty(text))
                {
                    self.form = Form::Table(columns, Vec::new());
                } else if let Form::Undecided(above) = &mut self.form {
                    above.extend(
                        (!above.is_empty() || !is_empty(text)).then(|| (line, text.into())),
                    );
                    if above.len() > LOOKAHEAD || is_json || super::boards(text, None).is_ok() {
                        self.take_as_lines(sink);
                    }
                }
            }
        }
    }

    /// Gives `sink` the entries that were held back.
    pub fn finish(&mut self, sink: Sink) {
        self.take_as_lines(sink);
        match std::mem::replace(&mut self.form, Form::Lines(Vec::new())) {
            Form::Lines(mut block) => end_block(&mut block, sink),
            Form::Table(columns, mut pending) => drain_rows(&columns, &mut pending, true, sink),
            Form::Cases { count_line, count, text } => cases(count_line, &count, &text, sink),
            Form::Undecided(_) => {}
        }
    }

    /// No header has come.
    fn take_as_lines(&mut self, sink: Sink) {
        if let Form::Undecided(held) = &self.form {
            let mut block = Vec::new();
            held.iter().for_each(|(line, text)| push_line(&mut block, *line, text, sink));
            self.form = Form::Lines(block);
        }
    }
}

fn push_line(block: &mut Vec<(usize, String)>, line: usize, text: &str, sink: Sink) {
    if text.trim().is_empty() {
        return end_block(block, sink);
    }
    if is_empty(text) {
        return;
    }
    let boards =
        from_json(line, text).unwrap_or_else(|| Entry::new(line, super::boards(text, None)));
    let numbers = text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    let may_be_a_row = match &boards.boards {
        // `1 2 3 4` is a board, or the top of a larger one.
        Ok((board, goal)) => {
            board.size().cells() == 4
                && goal.is_none()
                && numbers.count() == 4
                && !text.contains('/')
        }
        Err(_) => {
            numbers.clone().count() <= 10
                && numbers.clone().all(|it| it.len() <= 3)
                && numbers.map(str::len).sum::<usize>() != 9
                || block.len() > 1
        }
    };
    let follows_a_board =
        || block.last().is_some_and(|(_, last)| super::boards(last, None).is_ok());
    if !may_be_a_row || boards.boards.is_ok() && follows_a_board() || block.len() > LOOKAHEAD {
        end_block(block, sink);
    }
    if may_be_a_row { block.push((line, text.into())) } else { sink(boards) }
}

/// Lines with no empty one between them are one puzzle, if two of them look like rows.
fn end_block(block: &mut Vec<(usize, String)>, sink: Sink) {
    let block = std::mem::take(block);
    let rows = block.iter().filter(|(_, text)| text.matches(char::is_numeric).count() > 1).count();
    if rows > 1 {
        let lines: Vec<&str> = block.iter().map(|(_, text)| text.as_str()).collect();
        return sink(Entry::new(block[0].0, super::boards(&lines.join("\n"), None)));
    }
    for (line, text) in block {
        sink(Entry::new(line, super::boards(&text, None)));
    }
}

/// A line of the command's own JSON.
fn from_json(line: usize, text: &str) -> Option<Entry> {
    #[derive(Deserialize)]
    struct Fields {
        id: Option<String>,
        rows: Option<usize>,
        cols: Option<usize>,
        start: Vec<u8>,
        goal: Option<Vec<u8>>,
    }
    let fields: Fields = serde_json::from_str(Some(text).filter(|it| it.contains('{'))?).ok()?;
    let size = fields.rows.zip(fields.cols).and_then(|(rows, cols)| Size::new(rows, cols).ok());
    let board = |cells: &Vec<u8>| super::boards(&format!("{cells:?}"), size).map(|(it, _)| it);
    let goal = fields.goal.as_ref().map(|goal| board(goal).map_err(Refusal::in_goal)).transpose();
    Some(Entry { line, id: fields.id, boards: board(&fields.start).and_then(|it| Ok((it, goal?))) })
}

/// Nothing but spaces, delimiters or a comment.
fn is_empty(line: &str) -> bool {
    !line.starts_with(|symbol: char| symbol.is_ascii_digit())
        && Cleaner::default().line(line).iter().all(|symbol| " \t,;|'-+:".contains(*symbol))
}

fn drain_rows(columns: &Columns, pending: &mut Vec<(usize, String)>, is_end: bool, sink: Sink) {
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
        if (!is_empty(&row) || columns.has_id_first(&row))
            && Columns::from_header(&row).as_ref() != Some(columns)
        {
            sink(columns.entry(line, &row));
        }
    }
}

/// The cases share the lines out evenly, whether each is a line, a start above a goal, or a grid.
fn cases(count_line: usize, count: &str, text: &str, sink: Sink) {
    let numbered = || (count_line + 1..).zip(text.lines()).filter(|(_, text)| !is_empty(text));
    let (expected, found) = (count.parse().unwrap_or(0), numbered().count());
    let is_small =
        |text| super::boards(text, None).is_ok_and(|(board, _)| board.size().cells() == 4);

    // The number was the first row of a grid: `283`.
    let top = text.lines().take_while(|it| !it.trim().is_empty()).take(10);
    let top = top.fold(count.to_owned(), |top, line| top + "\n" + line);
    if count.len() == 3
        && super::boards(&top, None).is_ok_and(|(it, _)| {
            it.size().cols() == 3
                && it.cells()[..3].iter().map(|tile| tile + b'0').eq(count.bytes())
        })
    {
        let (mut block, lines) = (Vec::new(), [count].into_iter().chain(text.lines()));
        (count_line..).zip(lines).for_each(|(line, text)| push_line(&mut block, line, text, sink));
        return end_block(&mut block, sink);
    }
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
