//! A program's counts: a board and a number on each line, or under a header.

use jiugong_solver::Board;
use serde::{Deserialize, Serialize};

use super::summary::{Count, Label};
use crate::read;
use crate::read::headings::{Heading, board_columns};
use crate::read::table::Records;
use crate::refusal::Refusal;

const MOST_ROWS: usize = 100;
const TOTAL_WORDS: [&str; 7] = ["total", "sum", "average", "mean", "合计", "总计", "平均"];

pub struct Row {
    pub boards: (Board, Option<Board>),
    pub count: u64,
    /// If the row comes from a program's summary, all the counts in that, with `count` first.
    pub labelled: Vec<Count>,
}

impl Row {
    /// What passed for its count is a packed goal, or the blank that ends a goal.
    pub fn is_only_boards(&self) -> bool {
        let (start, goal) = self.boards;
        let digits = format!("{:01$}", self.count, start.size().cells());
        let tiles: Vec<u8> = digits.bytes().map(|it| it - b'0').collect();
        self.labelled.is_empty()
            && (goal.is_none() && Board::new(start.size(), &tiles).is_ok()
                || self.count == 0 && goal.is_some_and(|it| it != start))
    }
}

/// Tells one run of a text from the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunName {
    /// Its heading, as it is written.
    pub name: Option<String>,
    /// That of its count.
    pub line: usize,
}

fn row_in(line: &str) -> Option<Row> {
    split(line).find_map(|(board, count)| {
        Some(Row { boards: read::boards(board, None).ok()?, count, labelled: Vec::new() })
    })
}

/// Refuses a text that has more than counts and their boards.
pub fn table(text: &str) -> Result<Vec<Row>, Refusal> {
    crate::limits::check_length(text)?;
    let is_total = |line: &str| {
        let line = line.to_lowercase();
        TOTAL_WORDS.iter().any(|word| line.trim_start_matches([' ', '|']).starts_with(word))
    };
    let rows = with_header(text).unwrap_or_else(|| {
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| line.matches(char::is_numeric).count() > 3 && !is_total(line));
        lines.map(|(at, line)| row_in(line).ok_or(Refusal::NotACount.at_line(at))).collect()
    })?;
    match rows.len() {
        0 => Err(Refusal::NotACount),
        1..=MOST_ROWS => Ok(rows),
        _ => Err(Refusal::TooManyCounts(MOST_ROWS)),
    }
}

pub(super) fn with_header(text: &str) -> Option<Result<Vec<Row>, Refusal>> {
    let mut records = Records::new(text.into()).filter(|it| !it.is_empty());
    let (start, goal, count) = records.by_ref().take(10).find_map(|header| {
        let headings: Vec<Heading> = header.cells.iter().map(|cell| Heading::new(cell)).collect();
        let [start, goal] =
            board_columns(&headings, &|at| !header.cell(at).contains(char::is_numeric));
        let named = (0..headings.len()).find(|&at| headings[at].is("count"));
        let worded = |label: fn(&str) -> Option<Label>| {
            (0..headings.len()).find(|&at| label(header.cell(at)).is_some() && Some(at) != start)
        };
        let count = named.or(worded(Label::of)).or(worded(Label::mentioned));
        Some((start?, goal, count?))
    })?;
    let rows = records.filter(|row| !crate::class_table::is_remark(row)).map(|row| {
        let cell = |at| without_point(row.cell(at));
        let goal = goal.map(cell).filter(|it| !it.is_empty());
        // A count that is last may have been cut at its own commas.
        let after = row.cells.get(count + 1..).unwrap_or_default();
        let is_thousands = |cell: &String| cell.len() == 3 && cell.parse::<u16>().is_ok();
        let is_cut = count > start && !after.is_empty() && after.iter().all(is_thousands);
        let digits = if is_cut { row.cells[count..].join(",") } else { cell(count) };
        let read = || {
            let boards = read::puzzle(&cell(start), goal.as_deref())?;
            Ok(Row { boards, count: read::count(&digits)?, labelled: Vec::new() })
        };
        read().map_err(|refusal: Refusal| refusal.at_line(row.line))
    });
    Some(rows.collect())
}

/// A whole number that was saved as a decimal, `696.0` or `6.18402735E+08`, if no digit is lost.
fn without_point(cell: &str) -> String {
    let exact = || {
        let (whole, rest) = cell.split_once('.')?;
        whole.parse::<u64>().ok()?;
        let Some((fraction, exponent)) = rest.split_once(['E', 'e']) else {
            return (rest == "0").then(|| whole.into());
        };
        (exponent.parse() == Ok(fraction.len())).then(|| [whole, fraction].concat())
    };
    exact().unwrap_or_else(|| cell.into())
}

/// The ways to part a line into what comes first and its last number, with its thousands or without.
fn split(line: &str) -> impl Iterator<Item = (&str, u64)> {
    let line = line.trim_end_matches(|symbol: char| !symbol.is_numeric());
    let line = line.strip_suffix(".0").unwrap_or(line);
    let begins = |&(at, symbol): &(usize, char)| {
        symbol.is_numeric() && !line[..at].ends_with(char::is_numeric)
    };
    let last = line.char_indices().filter(begins).rev().take(4).collect::<Vec<_>>();
    let split_at = move |(at, _)| Some((&line[..at], read::count(&line[at..]).ok()?));
    last.into_iter().rev().filter_map(split_at)
}
