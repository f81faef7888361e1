//! Finding students and their codes in a quiz tool's export, a typed list or a pasted chat.

use std::rc::Rc;

use super::chat::{Above, COLONS, is_timed_message, without_time};
use super::code::{self, HandIn, LONGEST_TEXT};
use super::ids::{MOST_WORDS, has_id, words_of};
use crate::check::class::{Sheet, is_remark};
use crate::read::headings::id_of;
use crate::read::table::{LINE_IN_CELL, Record};
use crate::refusal::{Refusal, excerpt};

const MOST_ROWS: usize = 10_000;
/// In one row. Any more are not looked at.
const MOST_MARKERS: usize = 1000;
/// That a broken code may run on into.
const MOST_LINES: usize = 16;
/// The columns that marking adds, and the first one's title in each language.
const OWN_COLUMNS: usize = 4;
const OWN_TITLES: [&str; 2] = ["Id in code", "提交码中的学号"];

pub struct Row {
    pub cells: Vec<String>,
    pub line: usize,
    /// `None` for a title, a header or a remark.
    pub student: Option<Student>,
}

pub struct Student {
    /// What the table calls them.
    pub name: String,
    /// Each whole one, in order.
    pub codes: Vec<HandIn>,
    /// Something in the row was meant as a code, and cannot be read.
    pub has_damaged: bool,
    /// Of each column that may hold their id.
    words: Vec<Vec<String>>,
}

pub struct Roster {
    pub rows: Vec<Row>,
    /// The header's line.
    pub header: Option<usize>,
}

impl Student {
    /// Whether the row names the student whose id this is.
    pub fn is(&self, id: &str) -> bool {
        has_id(&self.words.iter().flatten().take(MOST_WORDS).cloned().collect::<Vec<_>>(), id)
    }
}

/// A record, with the lines that its last code runs on into.
struct Entry {
    record: Record,
    codes: Vec<HandIn>,
    has_damaged: bool,
}

impl Entry {
    fn has_code(&self) -> bool {
        self.has_damaged || !self.codes.is_empty()
    }
}

impl Roster {
    pub fn read(text: Rc<str>) -> Result<Self, Refusal> {
        let sheet = Sheet::new(text);
        let records: Vec<Record> =
            sheet.records.clone().filter(|it| !it.is_empty()).take(MOST_ROWS + 1).collect();
        if records.len() > MOST_ROWS {
            return Err(Refusal::TooManyRows(MOST_ROWS));
        }
        let (mut entries, mut rest) = (Vec::new(), &records[..]);
        while !rest.is_empty() {
            entries.push(take_entry(&mut rest));
        }
        let header =
            sheet.header.as_ref().filter(|it| is_header(it, &entries, sheet.is_header_sure));
        let mut rows = match header {
            Some(header) => of_table(entries, header, &sheet),
            None => of_paste(entries),
        };
        keep_id_columns(&mut rows);
        Ok(Self { rows, header: header.map(|it| it.line) })
    }
}

fn take_entry(records: &mut &[Record]) -> Entry {
    let (mut record, text) = (records[0].clone(), records[0].cells.join("\t"));
    let (mut codes, mut has_damaged, mut taken) = (Vec::new(), false, 1);
    let (mut last_end, mut symbols_of_last, mut is_last_cut) = (0, 0, false);
    for (begin, end) in code::markers(&text).take(MOST_MARKERS) {
        // A code's own symbols may spell a marker.
        if text[last_end..begin].matches(char::is_alphanumeric).count() < symbols_of_last {
            continue;
        }
        let found = HandIn::read(text[end..].chars().take(LONGEST_TEXT));
        has_damaged |= std::mem::replace(&mut is_last_cut, found.is_none());
        (last_end, symbols_of_last) = (end, found.as_ref().map_or(0, HandIn::symbols));
        codes.extend(found.filter(|it| codes.last() != Some(it)));
    }
    if is_last_cut {
        let whole = continued(&text[last_end..], &records[1..]);
        // In a chat, "your codes begin with JG1-" hands nothing in.
        let before = before_code(&text);
        let is_mentioned = !text[last_end..].contains(char::is_alphanumeric)
            && is_timed_message(before)
            && before.trim_end().ends_with(char::is_alphabetic);
        has_damaged |= whole.is_none() && !is_mentioned;
        taken += whole.as_ref().map_or(0, |it| it.1);
        codes.extend(whole.map(|it| it.0));
    }
    if codes.is_empty() && !has_damaged {
        // The marker may not have been copied.
        for (begin, _) in text
            .match_indices(|it: char| it.is_ascii_alphanumeric())
            .filter(|it| code::begins_groups(&text, it.0))
            .take(1)
        {
            codes.extend(HandIn::read(text[begin..].chars().take(LONGEST_TEXT)));
            has_damaged = codes.is_empty();
        }
    }
    record.cells.iter_mut().for_each(|it| *it = it.replace(LINE_IN_CELL, "\n"));
    if let Some(last) = record.cells.last_mut() {
        last.extend(records[1..taken].iter().flat_map(Record::filled));
    }
    *records = &records[taken..];
    Entry { record, codes, has_damaged }
}

/// A code that begins in `text`, and how many of the records below it takes up.
fn continued(text: &str, below: &[Record]) -> Option<(HandIn, usize)> {
    let mut text: String = text.chars().take(LONGEST_TEXT).collect();
    for (lines, record) in (1..=MOST_LINES).zip(below) {
        let next: String =
            record.cells.iter().flat_map(|it| it.chars()).take(LONGEST_TEXT).collect();
        if code::markers(&next)
            .any(|it| !next[..it.0].ends_with(|it: char| it.is_ascii_alphanumeric()))
        {
            return None;
        }
        text += &next;
        if let Some(code) = HandIn::read(text.chars().take(LONGEST_TEXT)) {
            return Some((code, lines));
        }
    }
    None
}

/// A chat's first line is none, though it may have a comma.
fn is_header(row: &Record, entries: &[Entry], has_heading_words: bool) -> bool {
    let is_coded = entries.iter().any(|it| it.record.line == row.line && !it.codes.is_empty());
    let below = entries.iter().filter(|it| it.record.line > row.line && it.has_code());
    let is_as_wide = below.take(5).any(|it| it.record.cells.len() == row.cells.len());
    let is_worded = has_heading_words && (row.cells.len() > 1 || !row.cell(0).contains(' '));
    !is_coded && is_as_wide && (is_worded || row.filled().count() > 2)
}

fn row_of(
    Entry { record, codes, has_damaged }: Entry,
    who: Option<(String, Vec<Vec<String>>)>,
) -> Row {
    let student = who.map(|(name, words)| Student { name, codes, has_damaged, words });
    Row { cells: record.cells, line: record.line, student }
}

fn of_table(entries: Vec<Entry>, header: &Record, sheet: &Sheet) -> Vec<Row> {
    let headings = sheet.headings();
    let is_id = |at: &usize| headings[*at].id_word().or(headings[*at].lesser_id_word()).is_some();
    // A marked file that comes back has each code's id beside it, whoever handed that in.
    let begins_marks = |at| OWN_TITLES.iter().any(|it| header.cell(at).trim().starts_with(it));
    let is_teachers = |&at: &usize| !(0..=at).rev().take(OWN_COLUMNS).any(begins_marks);
    let mut columns: Vec<usize> = (0..sheet.width).filter(is_teachers).collect();
    // A column of running numbers may hold the ids, but it is no name for a student.
    let ids: Vec<usize> =
        columns.iter().copied().filter(|at| is_id(at) && !headings[*at].is("序号")).collect();
    columns.retain(|at| ids.is_empty() || is_id(at));
    let row = |entry: Entry| {
        let record = &entry.record;
        let is_student =
            record.line > header.line && !header.filled().eq(record.filled()) && !is_remark(record);
        let name = id_of(&record.cells, &ids).unwrap_or_else(|| sender(&record.cells[..1]));
        let words = columns.iter().map(|&at| words_of(record.cell(at))).collect();
        row_of(entry, is_student.then_some((name, words)))
    };
    entries.into_iter().map(row).collect()
}

/// With no header, it is a list of a name and a code on each line, or a chat.
fn of_paste(entries: Vec<Entry>) -> Vec<Row> {
    let begins_code = |cell: &String| code::markers(cell.trim()).next().is_some_and(|it| it.0 == 0);
    let is_listed = |it: &&Entry| it.record.cells.iter().skip(1).any(begins_code);
    let is_list = 2 * entries.iter().filter(is_listed).count()
        > entries.iter().filter(|it| it.has_code()).count();
    let (mut rows, mut above) = (Vec::new(), Above::default());
    for entry in entries {
        let (own, text) = (sender(&entry.record.cells), entry.record.cells.join(" "));
        let has_begun = rows.last().is_some_and(|it: &Row| it.student.is_some());
        let is_absent =
            is_list && !is_remark(&entry.record) && (entry.record.cells.len() > 1 || has_begun);
        if !entry.has_code() && !is_absent {
            if !is_list {
                above.hear(entry.record.line, &text, own);
            }
            rows.push(row_of(entry, None));
            continue;
        }
        above.forget_if_named(before_code(&text));
        let Above { head, last, .. } = std::mem::take(&mut above);
        let words = [&head, &last, &text].map(|it| words_of(it)).concat();
        let is_mixed = entry.codes.iter().any(|it| entry.has_damaged || it.id != entry.codes[0].id);
        if is_mixed && !entry.codes.iter().any(|it| has_id(&words, &it.id)) {
            rows.extend(one_by_one(entry));
            continue;
        }
        // The id may follow the code.
        let is_in_code =
            |word: &str| entry.codes.iter().all(|it| it.code().ends_with(&word.to_uppercase()));
        let after =
            text.split_whitespace().last().filter(|it| !it.contains('-') && !is_in_code(it));
        let names_owner = |it: &str| entry.codes.iter().any(|code| has_id(&words_of(it), &code.id));
        let name = match [&own, &head, &last].into_iter().find(|it| names_owner(it)) {
            Some(name) => name.clone(),
            None if head.is_empty() => format!("{last} {own}"),
            None => head.clone(),
        };
        let name = match name.split_once(COLONS) {
            Some((who, said)) if names_owner(who) || !names_owner(said) => who,
            _ => &name,
        };
        let name = excerpt(after.filter(|_| name.trim().is_empty()).unwrap_or(name.trim()));
        rows.push(row_of(entry, Some((name, vec![words]))));
    }
    rows
}

/// Several students' codes that were pasted on one line.
fn one_by_one(Entry { record, codes, has_damaged }: Entry) -> impl Iterator<Item = Row> {
    let codes = codes.into_iter().map(Some).chain(has_damaged.then_some(None));
    codes.map(move |code| {
        let record = Record {
            line: record.line,
            cells: vec![code.as_ref().map(HandIn::code).unwrap_or_default()],
        };
        row_of(
            Entry { record, has_damaged: code.is_none(), codes: code.into_iter().collect() },
            Some(Default::default()),
        )
    })
}

fn before_code(text: &str) -> &str {
    &text[..code::markers(text).next().map_or(text.len(), |it| it.0)]
}

/// What stands before any code, less a chat's date and time.
fn sender(cells: &[String]) -> String {
    let text = cells.join(" ");
    let before = before_code(&text);
    let named =
        before.strip_prefix('[').and_then(|it| it.split_once(']')).map_or(before, |it| it.1);
    excerpt(without_time(named).trim_end_matches([':', '：', ',', '，']))
}

/// Where some columns have most students' ids, another, such as "Who did you work with?", proves nothing.
fn keep_id_columns(rows: &mut [Row]) {
    let mut students: Vec<&mut Student> =
        rows.iter_mut().filter_map(|it| it.student.as_mut()).collect();
    let has_own_id = |it: &Student, at: usize| {
        it.codes.iter().any(|code| it.words.get(at).is_some_and(|it| has_id(it, &code.id)))
    };
    let width = students.iter().map(|it| it.words.len()).max().unwrap_or(0);
    let counts: Vec<usize> =
        (0..width).map(|at| students.iter().filter(|it| has_own_id(it, at)).count()).collect();
    let best = counts.iter().max().copied().unwrap_or(0);
    if 2 * best > students.iter().filter(|it| !it.codes.is_empty()).count() {
        for (words, count) in students.iter_mut().flat_map(|it| it.words.iter_mut().zip(&counts)) {
            words.retain(|_| 2 * count > best);
        }
    }
}
