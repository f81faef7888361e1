//! The rows of a CSV file or a pasted table, one at a time.

use std::cell::RefCell;
use std::rc::Rc;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::characters::first_line;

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

    /// Whether it has nothing in it, or is the rule under a Markdown header.
    pub fn is_empty(&self) -> bool {
        self.filled().all(|cell| cell.len() > 1 && cell.chars().all(|it| "-:".contains(it)))
    }

    /// The number of cells up to the last filled one.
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
    /// It is slow to build, so it is shared, and built only for the first row that has quotes.
    reader: Rc<RefCell<Option<Reader>>>,
}

impl Records {
    /// The delimiter is the one that gives the most of the first rows the same number of cells.
    pub fn new(text: Rc<str>) -> Self {
        let evenness = |records: &Self| {
            let sample = records.clone().filter(|it| !it.is_empty()).take(ROWS_SAMPLED);
            let widths: Vec<usize> = sample.map(|it| it.cells.len()).filter(|&it| it > 1).collect();
            let share = |width| widths.iter().filter(|&other| other == width).count();
            // Rows that are typed by hand are uneven, but the header has the delimiter too.
            widths.len() + widths.iter().map(share).max().unwrap_or(0)
        };
        let scored = DELIMITERS.map(|it| (it, evenness(&Self::with(text.clone(), it))));
        let best = scored.into_iter().filter(|it| it.1 > 0).max_by_key(|it| it.1);
        Self::with(text, best.map_or(b',', |(delimiter, _)| delimiter))
    }

    fn with(text: Rc<str>, delimiter: u8) -> Self {
        let position = if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
        Self { text, delimiter, position, line: 1, reader: Rc::default() }
    }

    pub fn part_done(&self) -> f64 {
        self.position as f64 / self.text.len().max(1) as f64
    }

    /// The cells of a row that has quotes, and its length with its line end. `None` if a quote is left
    /// open, which must not swallow the rows below it.
    fn quoted(&self) -> Option<(Vec<String>, usize)> {
        let (rest, mut reader) = (&self.text[self.position..], self.reader.borrow_mut());
        let reader =
            reader.get_or_insert_with(|| ReaderBuilder::new().delimiter(self.delimiter).build());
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
                let is_inside_line_end = rest[..at].ends_with('\r') && rest[at..].starts_with('\n');
                return Some((cells, if is_inside_line_end { at + 1 } else { at }));
            }
            from = at;
        }
    }
}

impl Iterator for Records {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let rest = &self.text[self.position..];
        let (first, first_len) = first_line(rest)?;
        let quoted = if first.contains('"') { self.quoted() } else { None };
        let (cells, len) = quoted.unwrap_or_else(|| {
            let cells = first.splitn(MOST_COLUMNS, char::from(self.delimiter));
            (cells.map(String::from).collect(), first_len)
        });
        let (line, row) = (self.line, &rest[..len]);
        self.line += row.matches(['\n', '\r']).count() - row.matches("\r\n").count();
        self.position += len;
        Some(Record { line, cells })
    }
}
