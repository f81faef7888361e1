//! Finding students and their codes in a quiz tool's export, a typed list or a pasted chat.

use std::rc::Rc;

use super::chat::{COLONS, LinesAbove, without_time};
use super::code::{self, HandIn, deciding_part, plain_id};
use super::ids::{MOST_WORDS, has_id, words_of};
use super::joining::{JoinedRecord, before_code, join_all};
use crate::class_table::attempts::When;
use crate::class_table::students::{Student, StudentColumns};
use crate::class_table::{MOST_ROWS, Sheet, is_remark};
use crate::read::table::Record;
use crate::refusal::{Refusal, printable};

/// In characters, where a name is taken from running text.
const LONGEST_NAME: usize = 120;

/// The columns that marking adds, and the first one's title in each language.
const OWN_COLUMNS: usize = 4;
const OWN_TITLES: [&str; 2] = ["id in code", "提交码中的学号"];

pub struct Row {
    pub cells: Vec<String>,
    pub line: usize,
    /// `None` for a title, a header or a remark.
    pub hand_ins: Option<HandIns>,
}

/// What one row hands in, and who does.
#[derive(Default)]
pub struct HandIns {
    /// What the table calls them.
    pub name: String,
    pub student: Student,
    pub when: When,
    /// The codes that are whole, in order.
    pub codes: Vec<HandIn>,
    /// Something in the row was meant as a code, and cannot be read.
    pub has_damaged: bool,
    /// The words of each column that may hold the student's id.
    words: Vec<Vec<String>>,
}

pub struct Roster {
    pub rows: Vec<Row>,
    /// The header's line.
    pub header: Option<usize>,
}

impl HandIns {
    /// Whether the row names the student whose id this is.
    pub fn is(&self, id: &str) -> bool {
        has_id(&self.words.iter().flatten().take(MOST_WORDS).cloned().collect::<Vec<_>>(), id)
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
        let header = sheet.header.as_ref().filter(|it| is_header(it, &sheet));
        let teachers = if header.is_some() { teachers_columns(&sheet) } else { Vec::new() };
        let entries = join_all(&records, &teachers);
        let mut rows = if header.is_some() {
            of_table(entries, &sheet)
        } else {
            of_paste(entries, sheet.sample.first().map_or(0, |it| it.line))
        };
        keep_id_columns(&mut rows);
        Ok(Self { rows, header: header.map(|it| it.line) })
    }
}

/// The columns of the question and of the key. They may speak of codes, or hold the teacher's own.
fn teachers_columns(sheet: &Sheet) -> Vec<usize> {
    let headings = sheet.headings();
    let has_code = |at: usize| sheet.cells(at).any(|it| code::all_in(it).next().is_some());
    let with_codes = (0..sheet.width).filter(|&at| has_code(at)).count();
    let is_teachers = |&at: &usize| {
        let heading = &headings[at];
        let is_lone = with_codes == 1 && has_code(at);
        let is_repeated =
            sheet.sample.len() > 1 && sheet.is_constant(at) && !heading.says_handed_in();
        heading.is_key() && sheet.is_constant(at)
            || (heading.is_key() || heading.is_question_text()) && !has_code(at)
            || is_repeated && !is_lone
    };
    (0..sheet.width).filter(is_teachers).collect()
}

/// A chat's first line is no header, though it may have a comma.
fn is_header(row: &Record, sheet: &Sheet) -> bool {
    let has_marker = |row: &&Record| row.filled().any(|it| code::markers(it).next().is_some());
    let mut coded = sheet.sample.iter().filter(has_marker).take(5).peekable();
    let is_as_wide = coded.peek().is_none() || coded.any(|it| it.cells.len() == row.cells.len());
    is_as_wide && (row.cells.len() > 1 || !row.cell(0).contains([' ', ':', '：']))
}

/// `sender` says who hands in the entry's codes, if the row is a student's.
fn row_of(entry: JoinedRecord, sender: Option<HandIns>) -> Row {
    let JoinedRecord { record, codes, has_damaged } = entry;
    let hand_ins = sender.map(|sender| HandIns { codes, has_damaged, ..sender });
    Row { cells: record.cells, line: record.line, hand_ins }
}

fn of_table(entries: Vec<JoinedRecord>, sheet: &Sheet) -> Vec<Row> {
    // A marked file that comes back has each code's id beside it, whoever handed that in.
    let begins_marks =
        |at| OWN_TITLES.iter().any(|it| sheet.heading(at).to_lowercase().starts_with(it));
    let is_added = |at: usize| (0..=at).rev().take(OWN_COLUMNS).any(begins_marks);
    let has_marker = |at| sheet.cells(at).any(|it| code::markers(it).next().is_some());
    let mut free: Vec<usize> =
        (0..sheet.width).filter(|&at| !is_added(at) && !has_marker(at)).collect();
    let columns = StudentColumns::new(sheet, &free);
    free.retain(|at| !columns.are_named || columns.ids.contains(at));
    let row = |entry: JoinedRecord| {
        let record = &entry.record;
        let name = columns.label(record).unwrap_or_else(|| sender(&record.cells[..1]));
        let is_student = sheet.is_in_body(record) && (entry.has_code() || !name.is_empty());
        // Beside a long id's words stand those of the part that an older code holds.
        let words = |&at: &usize| {
            let id = plain_id(record.cell(at));
            let part = deciding_part(&id);
            [words_of(record.cell(at)), words_of(if part == id { "" } else { part })].concat()
        };
        let sender = is_student.then(|| HandIns {
            name,
            student: columns.student(record),
            when: When::of(record, &columns),
            words: free.iter().map(words).collect(),
            ..HandIns::default()
        });
        row_of(entry, sender)
    };
    entries.into_iter().map(row).collect()
}

/// With no header, it is a list of a name and a code on each line, or a chat. Above `first_line`, a list
/// has only titles.
fn of_paste(entries: Vec<JoinedRecord>, first_line: usize) -> Vec<Row> {
    let begins_code = |cell: &String| code::markers(cell.trim()).next().is_some_and(|it| it.0 == 0);
    let is_listed = |it: &&JoinedRecord| it.record.cells.iter().skip(1).any(begins_code);
    let is_list = 2 * entries.iter().filter(is_listed).count()
        > entries.iter().filter(|it| it.has_code()).count();
    let mut rows = Vec::new();
    let mut above = LinesAbove::default();
    for entry in entries {
        let own = sender(&entry.record.cells);
        let text = entry.record.cells.join(" ");
        let is_absent = is_list && !is_remark(&entry.record) && entry.record.line >= first_line;
        if !entry.has_code() && !is_absent {
            if !is_list {
                above.read(entry.record.line, &text, own);
            }
            rows.push(row_of(entry, None));
            continue;
        }
        above.forget_if_named(before_code(&text));
        let LinesAbove { head, last, .. } = std::mem::take(&mut above);
        let words = [&head, &last, &text].map(|it| words_of(it)).concat();
        let is_mixed = entry.codes.iter().any(|it| entry.has_damaged || it.id != entry.codes[0].id);
        if is_mixed && !entry.codes.iter().any(|it| has_id(&words, &it.id)) {
            rows.extend(one_by_one(entry));
            continue;
        }
        // The id may follow the code.
        let is_in_code = |word: &str| {
            entry.codes.iter().all(|it| it.code().ends_with(&word.to_ascii_uppercase()))
        };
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
        let name = shortened(match name.trim() {
            "" => after.unwrap_or_default(),
            name => name,
        });
        let student = Student::named(&name);
        let sender = HandIns { name, student, words: vec![words], ..HandIns::default() };
        rows.push(row_of(entry, Some(sender)));
    }
    rows
}

/// Several students' codes that were pasted on one line.
fn one_by_one(entry: JoinedRecord) -> impl Iterator<Item = Row> {
    let line = entry.record.line;
    let row = move |cell, hand_ins| Row { cells: vec![cell], line, hand_ins: Some(hand_ins) };
    let damaged = HandIns { has_damaged: true, ..HandIns::default() };
    let whole =
        move |code: HandIn| row(code.code(), HandIns { codes: vec![code], ..HandIns::default() });
    entry.codes.into_iter().map(whole).chain(entry.has_damaged.then(|| row(String::new(), damaged)))
}

/// What stands before any code, less a chat's date and time.
fn sender(cells: &[String]) -> String {
    let text = cells.join(" ");
    let before = before_code(&text);
    let named =
        before.strip_prefix('[').and_then(|it| it.split_once(']')).map_or(before, |it| it.1);
    shortened(without_time(named).trim_end_matches([':', '：', ',', '，']))
}

fn shortened(name: &str) -> String {
    name.chars().take(LONGEST_NAME).map(printable).collect()
}

/// Where some columns have most students' ids, another, such as "Who did you work with?", proves nothing.
fn keep_id_columns(rows: &mut [Row]) {
    let mut students: Vec<&mut HandIns> =
        rows.iter_mut().filter_map(|it| it.hand_ins.as_mut()).collect();
    let has_own_id = |it: &HandIns, at: usize| {
        it.codes.iter().any(|code| it.words.get(at).is_some_and(|it| has_id(it, &code.id)))
    };
    let width = students.iter().map(|it| it.words.len()).max().unwrap_or(0);
    let counts: Vec<usize> =
        (0..width).map(|at| students.iter().filter(|it| has_own_id(it, at)).count()).collect();
    let best = counts.iter().max().copied().unwrap_or(0);
    if 2 * best > students.iter().filter(|it| !it.codes.is_empty()).count() {
        for (words, count) in students.iter_mut().flat_map(|it| it.words.iter_mut().zip(&counts)) {
            if 2 * count <= best {
                words.clear();
            }
        }
    }
}
