//! Taking a class's marks away.

use jiugong_core::question::{Findings, Question};
use jiugong_core::reply::json;
use jiugong_words::Lang;
use jiugong_words::check::class;
use jiugong_words::homework::marks;
use jiugong_words::table::{BYTE_ORDER_MARK, TableFormat, csv_line};

use crate::work::Work;
use crate::{Effect, Effects};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarksFormat {
    Excel,
    Csv,
    /// The table on screen, and not the teacher's own.
    Markdown,
}

pub fn save(work: &Work, format: MarksFormat, lang: Lang, effects: &mut Effects) {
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
    let csv =
        [BYTE_ORDER_MARK.into()].into_iter().chain(rows.iter().map(|row| csv_line(row))).collect();
    match format {
        MarksFormat::Excel => {
            effects.push(Effect::SaveWorkbook { name: "marks.xlsx", rows: json(&rows), csv })
        }
        MarksFormat::Csv => effects.save(("marks.csv".into(), csv)),
        MarksFormat::Markdown => effects.save(table.file("marks", TableFormat::Markdown)),
    }
}
