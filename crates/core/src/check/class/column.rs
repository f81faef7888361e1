//! Which column of a class's table holds the students' answers.
//!
//! A column is never chosen because its answers are right: the teacher's key would always win. That
//! they are all right is only a reason to doubt it.

use crate::class_table::Sheet;
use crate::read::headings::Heading;
use crate::read::table::Record;
use crate::reading::{Answer, Form};
use crate::refusal::Refusal;
use crate::request::Request;

const MOST_OFFERED: usize = 8;

struct Column {
    at: usize,
    heading: Heading,
    /// How many of the sampled cells are not blank, are answers, and are right.
    filled: usize,
    answers: usize,
    right: usize,
    has_only_numbers: bool,
    is_constant: bool,
}

/// `rows` are the sample's, each with its puzzle. The column is one of those that are `free`.
pub fn choose(sheet: &Sheet, rows: &[(Record, Request)], free: &[usize]) -> Result<usize, Refusal> {
    let mut columns: Vec<Column> = free.iter().map(|&at| Column::new(sheet, rows, at)).collect();
    let is_key = |it: &Column| it.heading.is_key() && it.is_like_a_key();
    let keys: Vec<usize> =
        columns.iter().filter(|it| is_key(it) && it.answers > 0).map(|it| it.at).collect();
    columns.retain(|it| {
        let is_question = it.heading.is_question_text() && it.is_constant && it.answers == 0;
        !is_key(it) && !is_question
    });

    let columns_where = |is: &dyn Fn(&Column) -> bool| -> Vec<usize> {
        columns.iter().filter(|it| is(it)).map(|it| it.at).collect()
    };
    let mut found = columns_where(&Column::holds_answers);
    let may_be_key = |it: &Column| {
        let may_be_given_once = !it.heading.is("") && it.heading.answer_word() != Some("move");
        it.is_like_a_key()
            && (it.filled == rows.len() || may_be_given_once)
            && !it.heading.says_handed_in()
    };
    if found.is_empty() {
        // No cell can be read, so only a heading can say.
        found = columns_where(&|it| it.heading.answer_word().is_some() && !it.is_id());
    } else if columns.iter().any(|it| found == [it.at] && may_be_key(it)) {
        found =
            columns_where(&|it| it.holds_answers() || it.may_hold_unreadable_answers(rows.len()));
    }
    // Beside "moves" or "Response", a "Solution" that is always right is the key.
    let is_bare_key = |it: &Column| it.heading.is_bare_solution() && it.right == it.filled;
    let rest = columns_where(&|it| found.contains(&it.at) && !is_bare_key(it));
    let is_handed_in =
        |it: &Column| it.heading.says_handed_in() || it.heading.is("moves") && it.answers > 0;
    if found.len() == 2 && columns.iter().any(|it| rest == [it.at] && is_handed_in(it)) {
        found = rest;
    }
    let ask = |columns: Vec<usize>| {
        Refusal::ColumnInDoubt(columns.iter().take(MOST_OFFERED).map(|&at| sheet.key(at)).collect())
    };
    match found[..] {
        [column] => Ok(column),
        [] if keys.is_empty() => Err(Refusal::NoAnswers),
        [] => Err(ask(keys)),
        _ => Err(ask(found)),
    }
}

impl Column {
    fn new(sheet: &Sheet, rows: &[(Record, Request)], at: usize) -> Self {
        let cells = || rows.iter().filter(|(row, _)| !Answer::is_blank(row.cell(at)));
        let answers: Vec<bool> =
            cells().filter_map(|(row, request)| solves(row.cell(at), request)).collect();
        Self {
            at,
            heading: Heading::new(sheet.heading(at)),
            filled: cells().count(),
            answers: answers.len(),
            right: answers.iter().filter(|&&it| it).count(),
            has_only_numbers: cells().all(|(row, _)| !row.cell(at).contains(char::is_alphabetic)),
            is_constant: sheet.is_constant(at),
        }
    }

    fn is_like_a_key(&self) -> bool {
        self.is_constant || self.right == self.filled
    }

    fn is_id(&self) -> bool {
        self.heading.id_word().or(self.heading.lesser_id_word()).is_some()
            && self.heading.answer_word().is_none()
            && 2 * self.answers <= self.filled
    }

    /// A date may pass for some tiles now and then, and a name for some letters.
    fn holds_answers(&self) -> bool {
        let is_named = self.heading.answer_word().is_some() || self.heading.says_handed_in();
        !self.is_id() && self.answers > 0 && (is_named || 5 * self.answers >= self.filled)
    }

    fn may_hold_unreadable_answers(&self, rows: usize) -> bool {
        // After the first column, "Student" may as well be what the student wrote.
        let is_bare_student = matches!(self.heading.id_word(), Some("student" | "学生"))
            && !self.heading.names_a_unique_id();
        let is_plainly_other = self.is_id() && (self.at == 0 || !is_bare_student)
            || self.heading.is_detail()
            || self.heading.is_running_number()
            || self.filled == rows && (self.has_only_numbers || self.at == 0)
            || self.filled == 0 && self.heading.is("");
        self.heading.answer_word().is_some() || !is_plainly_other
    }
}

/// `None` if a cell is no answer. A count or a date may pass for a tile or two, but not for a walk.
/// "Lu" and "Rudd" are names.
fn solves(cell: &str, request: &Request) -> Option<bool> {
    let mut symbols = cell.chars();
    let is_name = symbols.next().is_some_and(char::is_uppercase) && symbols.all(char::is_lowercase);
    if is_name && cell.len() < 5 {
        return None;
    }
    let puzzle = request.puzzle();
    let answer = Answer::of_student(cell, request).ok()?;
    match answer.form {
        Form::Nothing => None,
        Form::Unsolvable => Some(!puzzle.is_solvable()),
        _ if answer.walk.reaches(puzzle.goal()) || answer.works_exchanged => Some(true),
        Form::Directions => (answer.walk.length > 1).then_some(false),
        _ => (answer.walk.legal_moves() > 2).then_some(false),
    }
}
