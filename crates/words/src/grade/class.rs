//! A class's rows as a table, a file, a summary and marks for a gradebook.

use jiugong_core::class_table::gradebook::Grade;
use jiugong_core::grade::Status;
use jiugong_core::number::decimal;
use jiugong_core::reply::json;

use super::Row;
use crate::language::{Lang, texts};
use crate::slides::joined;
use crate::table::{Table, board_cell};

/// The columns of the saved file. They are a promise to users.
const FIELDS: [&str; 12] = [
    "id", "name", "late", "file", "status", "points", "total", "percent", "cause", "start", "goal",
    "reason",
];

/// "leeann (1234)", or the id alone.
pub fn student(row: &Row) -> String {
    let owner = &row.owner;
    if owner.name.is_empty() || owner.name == owner.id {
        owner.id.clone()
    } else {
        format!("{} ({})", owner.name, owner.id)
    }
}

pub fn table(rows: &[Row], lang: Lang) -> Table {
    let mut table = Table::new(&[lang.student(), lang.points(), lang.verdict(), lang.reason()]);
    for row in rows {
        let who = if row.owner.is_late { lang.handed_in_late(student(row)) } else { student(row) };
        table.rows.push(vec![who, row.score(), row.verdict(lang).into(), row.reason(lang).into()]);
    }
    table
}

/// With its header.
pub fn file(rows: &[Row], lang: Lang) -> Vec<Vec<String>> {
    let board = |cells: &[u8]| board_cell(&joined(cells, ""));
    let fields = |row: &Row| {
        let failure = row.counterexample();
        vec![
            row.owner.id.clone(),
            row.owner.name.clone(),
            row.owner.is_late.to_string(),
            row.file.clone(),
            json(&row.status).replace('"', ""),
            row.points.map(|it| it.to_string()).unwrap_or_default(),
            row.total.to_string(),
            row.points_out_of(100).map(|it| decimal(it, 1)).unwrap_or_default(),
            row.cause.clone().unwrap_or_default(),
            failure.map(|it| board(&it.start)).unwrap_or_default(),
            failure.map(|it| board(&it.goal)).unwrap_or_default(),
            row.reason(lang).into(),
        ]
    };
    [FIELDS.map(String::from).into()].into_iter().chain(rows.iter().map(fields)).collect()
}

/// Out of `total`. A row with no points gives none. Each has its line in [`file`].
pub fn grades(rows: &[Row], total: u32) -> Vec<Grade> {
    let grade = |(line, row): (usize, &Row)| {
        Some(Grade {
            line,
            student: row.owner.student(),
            points: row.points_out_of(total)?,
            is_blank: false,
        })
    };
    (2..).zip(rows).filter_map(grade).collect()
}

pub struct CommonBug<'a> {
    pub students: usize,
    /// The one to show: with a log if any has one, and on the smallest puzzle.
    pub example: &'a Row,
}

/// The commonest is first.
pub fn common_bugs(rows: &[Row]) -> Vec<CommonBug<'_>> {
    let size = |row: &Row| {
        row.failure
            .as_ref()
            .map_or((true, usize::MAX), |it| (it.log.is_none(), it.shortest.unwrap_or(usize::MAX)))
    };
    let mut bugs: Vec<CommonBug> = Vec::new();
    for row in rows.iter().filter(|it| it.status == Status::Failed && it.cause.is_some()) {
        let mut at = bugs.iter().position(|it| it.example.cause == row.cause).unwrap_or(bugs.len());
        if at == bugs.len() {
            bugs.push(CommonBug { students: 0, example: row });
        }
        bugs[at].students += 1;
        if size(row) < size(bugs[at].example) {
            bugs[at].example = row;
        }
        while at > 0 && bugs[at].students > bugs[at - 1].students {
            bugs.swap(at, at - 1);
            at -= 1;
        }
    }
    bugs
}

/// How many pass, and how many are left to the teacher.
pub fn summary(rows: &[Row], lang: Lang) -> Vec<String> {
    let passed = rows.iter().filter(|it| it.status == Status::Passed).count();
    let undecided = rows.iter().filter(|it| it.points.is_none()).count();
    let mut lines = vec![lang.say(texts::ProgramsPassed { passed, count: rows.len() })];
    lines.extend((undecided > 0).then(|| lang.rows_without_points(undecided)));
    let doubtful = rows.iter().filter(|it| it.is_partly_judged()).count();
    lines.extend((doubtful > 0).then(|| lang.rows_partly_judged(doubtful)));
    lines
}

pub fn bug_in_words(bug: &CommonBug, lang: Lang) -> String {
    lang.labelled(lang.students_with_bug(bug.students), bug.example.reason(lang))
}
