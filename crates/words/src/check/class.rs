//! A class's marks.

use jiugong_core::check::class::{Class, Layout, Marked, Marks, Standing, Tally};
use jiugong_core::check::verdict::CheckReply;
use jiugong_core::class_table::attempts::Choice;
use jiugong_core::read::table::Record;
use jiugong_core::reply::ErrorReply;
use serde::Serialize;

use super::verdict;
use crate::class_table::{attempt, unlike};
use crate::language::{Lang, texts};
use crate::refusal;
use crate::table::Table;

/// "15 of 30 correct; 2 could not be read".
pub fn headline(tally: Tally, lang: Lang) -> String {
    let (correct, total) = (tally.of(Standing::Correct), tally.total());
    let mut marks = lang.say(texts::SoManyCorrect { correct, total });
    if let count @ 1.. = tally.of(Standing::NotAnswered) {
        marks = lang.say(texts::AndUnanswered { marks, count });
    }
    if let count @ 1.. = tally.of(Standing::NotJudged) {
        marks = lang.say(texts::AndUnjudged { marks, count });
    }
    if let count @ 1.. = tally.of(Standing::Unread) {
        marks = lang.say(texts::AndUnread { marks, count });
    }
    marks
}

/// What the teacher should know beside the headline.
pub fn notes(tally: Tally, lang: Lang) -> Vec<String> {
    let attempts = (tally.with_several_attempts > 0)
        .then(|| lang.several_attempts(tally.with_several_attempts));
    let alike = (tally.look_alikes > 0).then(|| lang.rows_alike(tally.look_alikes));
    attempts.into_iter().chain(alike).collect()
}

pub fn standing(row: &Marked, lang: Lang) -> &'static str {
    match row.standing() {
        Standing::Correct => lang.standing_correct(),
        Standing::Wrong => lang.standing_wrong(),
        Standing::NotAnswered => lang.standing_not_answered(),
        Standing::NotJudged => lang.standing_not_judged(),
        Standing::Unread => lang.standing_unread(),
    }
}

pub fn reason(row: &Marked, lang: Lang) -> String {
    let reason = match &row.verdict {
        Ok(verdict) => verdict::message(verdict, lang),
        Err(refusal) => refusal::message(refusal, lang),
    };
    let alike = row.counted.look_alike.map(|line| lang.also_on_line(line));
    let remarks: Vec<String> = attempt(&row.counted, lang).into_iter().chain(alike).collect();
    if remarks.is_empty() {
        reason
    } else {
        lang.say(texts::WithRemark { text: reason, remark: remarks.join(lang.semicolon()) })
    }
}

pub fn points(row: &Marked) -> String {
    row.standing().points().map(|points| points.to_string()).unwrap_or_default()
}

/// To be read on a screen.
pub fn table(rows: &[Marked], lang: Lang) -> Table {
    let titles = [lang.line(), lang.student(), lang.verdict(), lang.answer(), lang.reason()];
    let cells = |row: &Marked| {
        let id = row.id.clone().unwrap_or_default();
        let (standing, answer) = (standing(row, lang).into(), row.answer.clone());
        vec![row.line.to_string(), id, standing, answer, reason(row, lang)]
    };
    Table { rows: rows.iter().map(cells).collect(), ..Table::new(&titles) }
}

/// A row of the marked file: the teacher's own cells, and then the verdict, the reason and the points.
pub fn marked_row(layout: &Layout, row: Record, mark: Option<&Marked>, lang: Lang) -> Vec<String> {
    let added = match (mark, layout.choices.get(&row.line)) {
        (Some(mark), _) => vec![standing(mark, lang).into(), reason(mark, lang), points(mark)],
        (_, Some(Choice::PassedOver(line))) => {
            vec![String::new(), lang.passed_over_for(line), String::new()]
        }
        _ if layout.sheet.is_header(&row) => {
            let titles = [lang.verdict(), lang.reason(), lang.points()];
            titles.map(|title| unlike(title, &row.cells)).into()
        }
        // Excel's `sep=;` line would be untrue of the saved file, which has commas.
        _ if row.cell(0).starts_with("sep=") => return Vec::new(),
        _ => Vec::new(),
    };
    [row.cells, added].concat()
}

/// Every row of the marked file.
pub fn marked_file(class: &Class, marks: &Marks, lang: Lang) -> Option<Vec<Vec<String>>> {
    let layout = Layout::new(class).ok()?;
    let mut marks = marks.rows.iter().peekable();
    let row = |row: Record| {
        let mark = marks.next_if(|mark| mark.line == row.line);
        marked_row(&layout, layout.fitted(row), mark, lang)
    };
    Some(layout.sheet.records.clone().map(row).filter(|row| !row.is_empty()).collect())
}

/// A line of `jiugong check --json`, and a row of `Jiugong.check`. Its fields are a promise to users.
#[derive(Serialize)]
pub struct RowReply<'a> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(flatten)]
    verdict: Option<CheckReply>,
    #[serde(flatten)]
    error: Option<ErrorReply>,
    column: &'a str,
    points: Option<u32>,
    attempt: usize,
    attempts: usize,
    also_on_line: Option<usize>,
}

pub fn row_reply<'a>(row: &'a Marked, column: &'a str, lang: Lang) -> RowReply<'a> {
    RowReply {
        line: row.line,
        id: row.id.as_deref(),
        verdict: row.verdict.as_ref().ok().map(|it| CheckReply {
            message: verdict::message(it, lang),
            ..verdict::reply(it, lang)
        }),
        error: row.verdict.as_ref().err().map(|refusal| refusal::reply(refusal, lang)),
        column,
        points: row.standing().points(),
        attempt: row.counted.attempt,
        attempts: row.counted.attempts,
        also_on_line: row.counted.look_alike,
    }
}

/// What `Jiugong.check` replies for a table.
#[derive(Serialize)]
pub struct ClassReply<'a> {
    status: &'static str,
    column: &'a str,
    rows: Vec<RowReply<'a>>,
    message: String,
}

pub fn reply(marks: &Marks, lang: Lang) -> ClassReply<'_> {
    let column = &marks.column.1;
    let rows = marks.rows.iter().map(|row| row_reply(row, column, lang)).collect();
    ClassReply { status: "marked", column, rows, message: headline(marks.tally(), lang) }
}
