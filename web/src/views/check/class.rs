//! A class's marks, and the menus that say how its file is read.

use jiugong_app::check::{Check, MarksFormat, Msg};
use jiugong_core::check::class::{Marks, Standing};
use jiugong_words::check::class;
use jiugong_words::table::Table;
use yew::prelude::*;

use super::msg;
use crate::views::controls::{div, labelled, nothing, text};
use crate::views::outcome::Status;
use crate::views::{Ui, downloads, study};

pub const MOST_ROWS_SHOWN: usize = 300;
/// Any other that browsers know can be named in a link.
const ENCODINGS: [&str; 9] = [
    "UTF-8",
    "GBK",
    "Big5",
    "Windows-1252",
    "Windows-1251",
    "Shift_JIS",
    "EUC-KR",
    "UTF-16LE",
    "UTF-16BE",
];

pub fn menus(ui: &Ui, check: &Check) -> Html {
    let lang = ui.lang;
    let menu =
        |label, mut choices: Vec<(String, String)>, chosen: &str, choose: fn(String) -> Msg| {
            choices.insert(0, (String::new(), lang.chosen_for_you().into()));
            if !choices.iter().any(|(value, _)| value == chosen) {
                choices.push((chosen.into(), chosen.into()));
            }
            labelled(label, ui.menu(label, choices, chosen, Box::new(move |it| msg(choose(it)))))
        };
    let column = match check.columns.len() {
        0 | 1 => nothing(),
        _ => {
            menu(lang.column_of_answers(), check.columns.clone(), &check.column, Msg::ChooseColumn)
        }
    };
    let encodings = ENCODINGS.map(|name| (name.to_lowercase(), name.into()));
    let encoding = match check.is_from_file {
        true => menu(lang.encoding(), encodings.into(), &check.encoding, Msg::ChooseEncoding),
        false => nothing(),
    };
    div("file-menus", vec![column, encoding])
}

pub fn marks(ui: &Ui, marks: &Marks) -> Status {
    let lang = ui.lang;
    let shown = class::table(&marks.rows[..marks.rows.len().min(MOST_ROWS_SHOWN)], lang);
    let cell = |row: Option<usize>, column: usize, words: &str| {
        let class = match marks.rows[row?].standing() {
            Standing::Correct => "good",
            Standing::Wrong => "bad",
            _ => "",
        };
        (column == 2).then(|| text("td", class, words))
    };
    let said = vec![
        text("p", "headline", &class::headline(marks.tally(), lang)),
        text("p", "detail", &lang.column_marked(&marks.column.1)),
    ];
    Status { said, rest: table(ui, "marks of-moves", &shown, marks.rows.len(), &cell).into() }
}

/// The downloads, the table, and a note if it has fewer than all the `rows`.
pub fn table(
    ui: &Ui,
    class: &'static str,
    shown: &Table,
    rows: usize,
    cell: study::DrawCell,
) -> [Html; 3] {
    let formats = [
        ("Excel", MarksFormat::Excel),
        ("CSV", MarksFormat::Csv),
        ("Markdown", MarksFormat::Markdown),
    ];
    [
        downloads::row(
            ui,
            ui.lang.take_away(),
            formats.map(|(label, it)| (label, msg(Msg::SaveMarks(it)))).into(),
        ),
        study::table(ui, class, shown, cell),
        if rows > MOST_ROWS_SHOWN {
            text("p", "detail", &ui.lang.rows_shown(MOST_ROWS_SHOWN))
        } else {
            nothing()
        },
    ]
}
