//! The rows of a CSV file or a pasted table, one at a time.

use std::cell::RefCell;
use std::rc::Rc;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// Least likely first: commas are also found inside cells.
pub const DELIMITERS: [u8; 4] = [b',', b'|', b';', b'\t'];
/// Stands for a line end within a workbook's cell.
pub const LINE_IN_CELL: &str = "\u{2028}";
/// Excel's own limit. The last cell of a wider row holds all the rest.
const MOST_COLUMNS: usize = 16_384;
const ROWS_SAMPLED: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// Where it begins, counted from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    /// It has nothing in it, or is the rule under a Markdown header.
    pub fn is_empty(&self) -> bool {
        self.filled().all(|cell| cell.len() > 1 && cell.chars().all(|it| "-:".contains(it)))
    }

    /// Up to its last filled cell.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
    }
}

#[derive(Clone)]
pub struct Records {
    text: Rc<str>,
    pub delimiter: u8,
    /// In bytes.
    position: usize,
    line: usize,
    /// Shared, because it is slow to build. It is reset for each row.
    reader: Rc<RefCell<Reader>>,
}

impl Records {
    /// The delimiter is the one that gives the most of the first rows the same number of cells.
    pub fn new(text: Rc<str>) -> Self {
        let evenness = |records: &Self| {
            let sample = records.clone().filter(|it| !it.is_empty()).take(ROWS_SAMPLED);
            let widths: Vec<usize> = sample.map(|it| it.cells.len()).filter(|&it| it > 1).collect();
            let share = |width| widths.iter().filter(|&other| other == width).count();
            // Rows that are typed by hand are uneven, but the header has the delimiter too.
            (widths.len(), widths.iter().map(share).max())
        };
        let all = DELIMITERS.map(|delimiter| Self::with(text.clone(), delimiter));
        let (scores, [commas, ..]) = (all.each_ref().map(evenness), all.clone());
        let score = |at: usize| scores[at].0 + scores[at].1.unwrap_or(0);
        let best = (0..all.len()).max_by_key(|&at| score(at)).filter(|&at| score(at) > 0);
        best.and_then(|at| all.into_iter().nth(at)).unwrap_or(commas)
    }

    pub fn with(text: Rc<str>, delimiter: u8) -> Self {
        let position = if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
        let reader = Rc::new(ReaderBuilder::new().delimiter(delimiter).build().into());
        Self { text, delimiter, position, line: 1, reader }
    }

    pub fn part_done(&self) -> f64 {
        self.position as f64 / self.text.len().max(1) as f64
    }

    /// The cells of a row that has quotes, and its length with its line end. `None` if a quote is left
    /// open, which must not swallow the rows below it.
    fn quoted(&self) -> Option<(Vec<String>, usize)> {
        let (rest, mut reader) = (&self.text[self.position..], self.reader.borrow_mut());
        reader.reset();
        let (mut cells, mut cell, mut buffer) = (Vec::new(), Vec::new(), [0; 256]);
        let (mut from, mut at) = (0, 0);
        loop {
            let (result, read, written) = reader.read_field(&rest.as_bytes()[at..], &mut buffer);
            at += read;
            cell.extend(&buffer[..written]);
            let is_last = match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => true,
            };
            let (text, raw) = (String::from_utf8(std::mem::take(&mut cell)).ok()?, &rest[from..at]);
            let is_closed = || raw.starts_with(&format!("\"{}\"", text.replace('"', "\"\"")));
            if raw.starts_with('"') && !is_closed() || cells.len() == MOST_COLUMNS {
                return None;
            }
            cells.push(text);
            if is_last {
                return Some((
                    cells,
                    at + usize::from(rest[..at].ends_with('\r') && rest[at..].starts_with('\n')),
                ));
            }
            from = at;
        }
    }
}

impl Iterator for Records {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let text = self.text.clone();
        let rest = Some(&text[self.position..]).filter(|rest| !rest.is_empty())?;
        let first = &rest[..rest.find(['\n', '\r']).unwrap_or(rest.len())];
        let quoted = first.contains('"').then(|| self.quoted()).flatten();
        let (cells, len) = quoted.unwrap_or_else(|| {
            let cells = first.splitn(MOST_COLUMNS, char::from(self.delimiter));
            let line_end = if rest[first.len()..].starts_with("\r\n") { 2 } else { 1 };
            (cells.map(String::from).collect(), (first.len() + line_end).min(rest.len()))
        });
        let (line, row) = (self.line, &rest[..len]);
        self.line += row.matches(['\n', '\r']).count() - row.matches("\r\n").count();
        self.position += len;
        Some(Record { line, cells })
    }
}
