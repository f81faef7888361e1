//! What one student is told: as a page that stands alone, and as plain text.

use jiugong_core::grade::{Part, PartMark};

use super::class::student;
use super::{Row, mark_label};
use crate::class_table::unlike;
use crate::labels::Labelled;
use crate::language::Lang;
use crate::slides::joined;

const STYLE: &str = include_str!("feedback.css");
const LONGEST_FILE_NAME: usize = 60;

/// A file's name and its HTML, for each row. `title` is the lab's name, or empty.
pub fn pages(rows: &[Row], title: &str, lang: Lang) -> Vec<(String, String)> {
    let mut stems: Vec<String> = Vec::new();
    for row in rows {
        let words = student(row).replace(|it: char| !it.is_alphanumeric() && it != '-', " ");
        let stem = words.split_whitespace().collect::<Vec<_>>().join("_");
        let stem: String = stem.chars().take(LONGEST_FILE_NAME).collect();
        stems.push(unlike(if stem.is_empty() { "student" } else { &stem }, &stems));
    }
    stems
        .into_iter()
        .zip(rows)
        .map(|(stem, row)| (stem + ".html", page(row, title, lang)))
        .collect()
}

pub fn page(row: &Row, title: &str, lang: Lang) -> String {
    let title = if title.trim().is_empty() { lang.feedback_title() } else { title };
    let mut body =
        element("h1", title) + &element("p", &[student(row), row.file.clone()].join("  ·  "));
    // "Failed" beside 8 / 10 would be read as the mark.
    body += &element("h2", &row.points.map_or(row.verdict(lang).into(), |_| row.score()));
    body.extend(row.sentences(lang).iter().map(|it| element("p", it)));
    if let Some(failure) = &row.failure {
        body += &(board(&failure.start, lang.start()) + &board(&failure.goal, lang.goal()));
    }
    for (label, text) in evidence(row, lang) {
        body += &(element("h3", label) + &element("pre", text));
    }
    if !row.parts.is_empty() {
        let item = |it| element("li", &part_in_words(it, lang));
        let items: String = row.parts.iter().map(item).collect();
        body += &format!("{}<ul>{items}</ul>", element("h3", lang.tests()));
    }
    format!(
        "<!doctype html>\n<html lang=\"{}\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n{}<style>{STYLE}</style>\n{body}</html>\n",
        lang.html_tag(),
        element("title", title)
    )
}

/// The verdict and its evidence, line by line. A program's own text is indented.
pub fn lines(row: &Row, lang: Lang) -> Vec<String> {
    let mut lines = row.sentences(lang).to_vec();
    if let Some(failure) = &row.failure {
        lines.push(String::new());
        lines.push(lang.labelled(lang.start(), joined(&failure.start, "")));
        lines.push(lang.labelled(lang.goal(), joined(&failure.goal, "")));
    }
    for (label, text) in evidence(row, lang) {
        lines.push(lang.labelled(label, "").trim_end().into());
        lines.extend(text.lines().map(|it| format!("    {it}")));
    }
    lines
}

pub fn part_in_words(&(part, mark): &(Part, PartMark), lang: Lang) -> String {
    let sign = match mark {
        PartMark::Passed => '✓',
        PartMark::Failed => '✗',
        _ => '–',
    };
    format!("{sign} {}", lang.labelled(part.label(lang), mark_label(mark, lang)))
}

/// Each text with its label.
pub fn evidence(row: &Row, lang: Lang) -> Vec<(&'static str, &str)> {
    let mut all = vec![(lang.the_error(), row.error.trim_end())];
    if let Some(failure) = &row.failure {
        let output = if failure.output.trim().is_empty() {
            lang.it_printed_nothing()
        } else {
            &failure.output
        };
        all.push((lang.it_was_given(), failure.input.trim_end()));
        all.push((lang.it_printed(), output.trim_end()));
        all.push((lang.right_output(), row.right_answer(lang)));
    }
    all.retain(|it| !it.1.is_empty());
    all
}

fn board(cells: &[u8], caption: &str) -> String {
    let cell = |&tile: &u8| {
        if tile == 0 {
            "<td class=\"blank\"></td>".into()
        } else {
            element("td", &tile.to_string())
        }
    };
    let rows =
        cells.chunks(3).map(|row| format!("<tr>{}</tr>", row.iter().map(cell).collect::<String>()));
    format!("<table>{}{}</table>\n", element("caption", caption), rows.collect::<String>())
}

fn element(tag: &str, text: &str) -> String {
    let text = text.trim_end().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<{tag}>{text}</{tag}>\n")
}
