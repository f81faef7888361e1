//! A class's marks on the device, and as files.

use std::error::Error;

use jiugong_core::class_table::export::Export;
use jiugong_core::reply::json;
use jiugong_words::Lang;
use jiugong_words::class_table::{gradebook_notes, gradebook_title};
use jiugong_words::grade::exchange::{Format, GradebookNote, Marks};
use jiugong_words::grade::{class, feedback};
use jiugong_words::table::csv_file;

use super::Browser;
use crate::{archive, workbook};

/// The JSON of the marks follows it.
const VERSION: &str = "v1 ";

pub fn recall(browser: &dyn Browser) -> Option<Marks> {
    serde_json::from_str(browser.stored().strip_prefix(VERSION)?).ok()
}

pub fn keep(marks: Option<Marks>, browser: &mut dyn Browser) -> bool {
    let Some(mut marks) = marks else { return browser.store("") };
    // A class's logs would fill the storage, so only those that show its common bugs are kept.
    let examples: Vec<String> =
        class::common_bugs(&marks.rows).iter().map(|it| it.example.owner.id.clone()).collect();
    for row in marks.rows.iter_mut().filter(|it| !examples.contains(&it.owner.id)) {
        if let Some(failure) = &mut row.failure {
            failure.log = None;
        }
    }
    browser.store(&[VERSION, &json(&marks)].concat())
}

pub fn save(
    Marks { lab, rows, .. }: &Marks,
    format: Format,
    lang: Lang,
    browser: &mut dyn Browser,
) -> Result<(), Box<dyn Error>> {
    let table = class::file(rows, lang);
    let text = csv_file(&table);
    match format {
        Format::Csv => browser.save("marks.csv", text.as_bytes(), &text),
        Format::Excel => browser.save("marks.xlsx", &workbook::write(&table)?, &text),
        Format::Feedback => {
            let pages = feedback::pages(rows, &lab.name, lang);
            let files: Vec<_> = pages.iter().map(|it| (it.0.as_str(), it.1.as_bytes())).collect();
            browser.save("feedback.zip", &archive::write(&files)?, &text);
        }
    }
    Ok(())
}

pub fn fill_gradebook(
    Marks { lab, rows, .. }: &Marks,
    text: &str,
    lang: Lang,
    browser: &mut dyn Browser,
) -> GradebookNote {
    let total = lab.lab(0).total();
    let grades = class::grades(rows, total);
    let Some(export) = Export::read(text.into()) else {
        return GradebookNote { words: lang.not_a_gradebook().into(), is_problem: true };
    };
    let mut filled = export.filled(gradebook_title(&lab.name), total, &grades);
    let file = csv_file(&filled.rows);
    browser.save("gradebook.csv", file.as_bytes(), &file);

    // The page has no lines to point at, so it names the students. The first is on line 2.
    let unmatched = std::mem::take(&mut filled.unmatched);
    let names: Vec<String> = unmatched.iter().map(|line| class::student(&rows[line - 2])).collect();
    let mut notes = gradebook_notes(&filled, lang);
    if !names.is_empty() {
        notes.push(lang.students_unmatched(names.join(lang.comma())));
    }
    if rows.len() > grades.len() {
        notes.push(lang.rows_without_points(rows.len() - grades.len()));
    }
    GradebookNote { words: lang.paragraph(&notes), is_problem: !names.is_empty() }
}
