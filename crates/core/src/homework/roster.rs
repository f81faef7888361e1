//! Finding students and their codes in a quiz tool's export, a typed list or a pasted chat.

use std::rc::Rc;

use super::code::{self, HandIn, LONGEST_TEXT, plain_id};
use crate::check::class::{Sheet, is_remark};
use crate::read::headings::id_of;
use crate::read::table::{LINE_IN_CELL, Record};
use crate::refusal::Refusal;

pub const MOST_ROWS: usize = 10_000;
/// A row with more markers than this is no one's hand-in.
const MOST_MARKERS: usize = 1000;

pub struct Row {
    pub cells: Vec<String>,
    pub line: usize,
    /// `None` for a title, a header or a remark.
    pub student: Option<Student>,
}

pub struct Student {
    /// What the table calls them.
    pub name: String,
    pub code: Found,
    /// Those of the row that may be its student's id.
    words: Vec<String>,
}

pub enum Found {
    Nothing,
    Damaged,
    Code(HandIn),
}

pub struct Roster {
    pub rows: Vec<Row>,
    /// The header's line.
    pub header: Option<usize>,
}

/// A spreadsheet drops the zeros before a number, and an address has more than the id.
fn words_of(text: &str) -> impl Iterator<Item = String> {
    text.split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(|it| plain_id(it).trim_start_matches('0').into())
}

impl Student {
    /// Whether the row names the student whose id this is.
    pub fn is(&self, id: &str) -> bool {
        let joined: String = words_of(id).collect();
        let is_joined = |pair: &[String]| pair.concat() == joined;
        words_of(id).all(|it| self.words.contains(&it))
            || self.words.contains(&joined)
            || self.words.windows(2).any(is_joined)
    }
}

fn text_of(record: &Record) -> String {
    record.cells.join("\t")
}

impl Roster {
    /// Where a row has several codes, the last one for `fingerprint` counts.
    pub fn read(text: Rc<str>, fingerprint: u32) -> Result<Self, Refusal> {
        let sheet = Sheet::new(text);
        let records: Vec<Record> =
            sheet.records.clone().filter(|it| !it.is_empty()).take(MOST_ROWS + 1).collect();
        if records.len() > MOST_ROWS {
            return Err(Refusal::TooManyRows(MOST_ROWS));
        }
        let header =
            sheet.header.as_ref().filter(|it| is_header(it, &records, sheet.is_header_sure));
        let headings = sheet.headings();
        let is_id = |at: &usize| {
            header.is_some() && headings[*at].id_word().or(headings[*at].lesser_id_word()).is_some()
        };
        let ids: Vec<usize> = (0..sheet.width).filter(is_id).collect();
        let (mut rows, mut at) = (Vec::new(), 0);
        while let Some(record) = records.get(at) {
            let is_below =
                header.is_none_or(|it| record.line > it.line && !it.filled().eq(record.filled()));
            let (mut codes, continued) = codes_of(&records[at..]);
            let mut cells: Vec<String> =
                record.cells.iter().map(|it| it.replace(LINE_IN_CELL, "\n")).collect();
            let rest = records[at + 1..=at + continued].iter().flat_map(Record::filled);
            cells
                .last_mut()
                .into_iter()
                .zip([rest.collect::<Vec<_>>().join(" ")])
                .for_each(|(last, rest)| *last += &rest);
            at += 1 + continued;
            let is_student =
                is_below && !is_remark(record) && (header.is_some() || !codes.is_empty());
            if header.is_some() && is_student {
                let is_wanted =
                    |it: &Found| matches!(it, Found::Code(it) if it.fingerprint == fingerprint);
                let best = codes
                    .into_iter()
                    .max_by_key(|it| (is_wanted(it), matches!(it, Found::Code(_))));
                codes = vec![best.unwrap_or(Found::Nothing)];
            }
            match is_student {
                true => rows.extend(students(cells, record.line, codes, &ids)),
                false => rows.push(Row { cells, line: record.line, student: None }),
            }
        }
        Ok(Self { rows, header: header.map(|it| it.line) })
    }
}

/// A chat's first line is none, though it may have a comma.
fn is_header(row: &Record, records: &[Record], has_heading_words: bool) -> bool {
    let first_code = records
        .iter()
        .position(|it| code::markers(&text_of(it)).next().is_some() && it.line >= row.line);
    let is_itself_coded = first_code.is_some_and(|at| {
        records[at].line == row.line
            && matches!(codes_of(&records[at..]).0[..], [Found::Code(_), ..])
    });
    let below = records
        .iter()
        .filter(|it| it.line > row.line && code::markers(&text_of(it)).next().is_some());
    let is_as_wide = below.take(5).any(|it| it.cells.len() == row.cells.len());
    !is_itself_coded
        && is_as_wide
        && (row.cells.len() > 1 || has_heading_words && !row.cell(0).contains(' '))
}

/// Those that begin in the first record, and how many more records the last of them takes up.
fn codes_of(records: &[Record]) -> (Vec<Found>, usize) {
    let (text, mut codes, mut continued) = (text_of(&records[0]), Vec::new(), 0);
    let mut symbols_to_come = 0;
    let mut last_end = 0;
    for (begin, end) in code::markers(&text).take(MOST_MARKERS) {
        // A code's own symbols may spell a marker.
        if text[last_end..begin].chars().filter(|it| it.is_alphanumeric()).count() < symbols_to_come
        {
            continue;
        }
        let mut rest: String = text[end..].chars().take(LONGEST_TEXT).collect();
        let mut found = HandIn::read(rest.chars());
        for (more, record) in (1..).zip(&records[1..]) {
            if found.is_some()
                || rest.len() > LONGEST_TEXT
                || code::all_in(&text_of(record)).next().is_some()
            {
                break;
            }
            rest.extend(text_of(record).chars().take(LONGEST_TEXT));
            found = HandIn::read(rest.chars());
            continued = if found.is_some() { more } else { 0 };
        }
        symbols_to_come =
            found.as_ref().map_or(0, |it| it.code().matches(char::is_alphanumeric).count() - 3);
        last_end = end;
        codes.push(found.map_or(Found::Damaged, Found::Code));
    }
    (codes, continued)
}

/// A line of a paste may hold several students' codes. Each then gets a row of its own.
fn students(cells: Vec<String>, line: usize, codes: Vec<Found>, ids: &[usize]) -> Vec<Row> {
    let before_code =
        |cell: &String| cell[..code::markers(cell).next().map_or(cell.len(), |it| it.0)].to_owned();
    let own: Vec<String> = cells.iter().map(before_code).collect();
    let first =
        own.iter().map(|it| it.trim().trim_end_matches([':', '：', ','])).find(|it| !it.is_empty());
    let name = id_of(&cells, ids).unwrap_or(first.unwrap_or_default().into());
    let words: Vec<String> = if ids.is_empty() {
        own.iter().flat_map(|it| words_of(it)).collect()
    } else {
        words_of(&name).collect()
    };
    let is_alone = codes.len() == 1;
    let row = |code: Found| match (&code, is_alone) {
        (_, true) => Row {
            cells: cells.clone(),
            line,
            student: Some(Student { name: name.clone(), code, words: words.clone() }),
        },
        (found, false) => {
            let cells = vec![if let Found::Code(it) = found { it.code() } else { String::new() }];
            Row {
                cells,
                line,
                student: Some(Student { name: String::new(), code, words: Vec::new() }),
            }
        }
    };
    codes.into_iter().map(row).collect()
}
