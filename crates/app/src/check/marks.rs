//! Saving a class's marks as a file.

use jiugong_core::check::class::Marked;
use jiugong_core::class_table::gradebook::{Filled, Gradebook};
use jiugong_core::question::{Findings, Question};
use jiugong_core::reply::json;
use jiugong_words::Lang;
use jiugong_words::check::class;
use jiugong_words::class_table::gradebook_title;
use jiugong_words::homework::marks;
use jiugong_words::table::{TableFormat, csv_file};

use super::Check;
use crate::query::Query;
use crate::{Effect, Effects};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarksFormat {
    Excel,
    Csv,
    /// The table on screen, and not the teacher's own.
    Markdown,
    Gradebook,
}

/// `None` until there are marks.
pub fn filled_gradebook(work: &Query, gradebook: &Gradebook) -> Option<Filled> {
    let (name, total, grades) = match &work.progress.findings {
        Findings::Class(marks) => ("", 1, marks.rows.iter().filter_map(Marked::grade).collect()),
        Findings::HandIns(it) => (it.assignment.name.as_str(), it.assignment.total(), it.grades()),
        _ => return None,
    };
    Some(gradebook.filled(gradebook_title(name), total, &grades))
}

pub fn save(check: &Check, format: MarksFormat, lang: Lang, effects: &mut Effects) {
    let Check { work, gradebook, .. } = check;
    let (rows, table) = match (work.question(), &work.progress.findings) {
        (Some(Question::Class(class)), Findings::Class(marks)) => (
            class::marked_file(class, marks, lang).unwrap_or_default(),
            class::table(&marks.rows, lang),
        ),
        (_, Findings::HandIns(results)) => {
            (marks::marked_file(results, lang), marks::table(results.students(), lang))
        }
        _ => return,
    };
    match format {
        MarksFormat::Excel => effects.push(Effect::SaveWorkbook {
            name: "marks.xlsx",
            rows: json(&rows),
            csv: csv_file(&rows),
        }),
        MarksFormat::Csv => effects.save(("marks.csv".into(), csv_file(&rows))),
        MarksFormat::Gradebook => {
            if let Some(filled) = gradebook.as_ref().and_then(|it| filled_gradebook(work, it)) {
                effects.save(("gradebook.csv".into(), csv_file(&filled.rows)));
            }
        }
        MarksFormat::Markdown => effects.save(table.file("marks", TableFormat::Markdown)),
    }
}
