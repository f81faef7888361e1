//! A class's marks, and the menus that say how its file is read.

use jiugong_app::check::{MarksFormat, Msg, filled_gradebook};
use jiugong_app::page::View;
use jiugong_core::check::class::{Marks, Standing};
use jiugong_words::check::class;
use jiugong_words::class_table::gradebook_notes;
use jiugong_words::table::Table;

use crate::views::outcome::Status;
use crate::views::prelude::*;
use crate::views::{downloads, tables};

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

pub fn file_menus(ui: &Ui) -> Html {
    let (check, lang) = (ui.check(), ui.lang);
    let menu = |label, mut choices: Choices, chosen: &str, choose: fn(String) -> Msg| {
        choices.insert(0, (String::new(), lang.chosen_for_you().into()));
        if !choices.iter().any(|(value, _)| value == chosen) {
            choices.push((chosen.into(), chosen.into()));
        }
        ui.labelled_menu(label, choices, chosen, choose)
    };
    let column = when(check.columns.len() > 1, || {
        let chosen = check.chosen_column.as_ref().unwrap_or(&check.column);
        menu(lang.column_of_answers(), check.columns.clone(), chosen, Msg::ChooseColumn)
    });
    // Plain ASCII reads the same in every encoding.
    let may_be_misread = !check.text().is_ascii()
        || check.chosen_encoding.is_some()
        || !ui.app.page.notices.is_empty();
    let encoding = when(check.is_from_file && may_be_misread, || {
        let encodings = ENCODINGS.map(|name| (name.to_lowercase(), name.into()));
        let chosen = check.chosen_encoding.as_ref().unwrap_or(&check.encoding);
        menu(lang.encoding(), encodings.into(), chosen, Msg::ChooseEncoding)
    });
    div("file-menus", vec![column, encoding])
}

/// `keys` are those of the columns that could be the students'.
pub fn which_column(ui: &Ui, keys: &[String]) -> Status {
    let question =
        if keys.len() == 1 { ui.lang.is_this_the_column() } else { ui.lang.which_column() };
    let choice = |key: &String| {
        let name = ui.check().columns.iter().find(|it| it.0 == *key).map_or(key, |it| &it.1);
        ui.button("", name, Msg::ChooseColumn(key.clone()))
    };
    Status::saying("conclusion", question).above(div("row", keys.iter().map(choice).collect()))
}

/// What goes into the gradebook, once the teacher has given it.
pub fn gradebook(ui: &Ui) -> Html {
    let (check, lang) = (ui.check(), ui.lang);
    let Some(gradebook) = &check.gradebook else { return nothing() };
    let Some(filled) = filled_gradebook(&check.work, gradebook) else {
        return detail(lang.gradebook_is_ready());
    };
    let notes = gradebook_notes(&filled, lang).join(lang.between_sentences());
    let save = ui.chip(lang.save_gradebook(), Msg::SaveMarks(MarksFormat::Gradebook));
    let class = if filled.unmatched.is_empty() { "detail" } else { "problem" };
    div("row", vec![save, text("p", class, &notes)])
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
    let announced = vec![
        text("p", "headline", &class::headline(marks.tally(), lang)),
        detail(&lang.column_marked(&marks.column.1)),
        paragraph(&class::notes(marks.tally(), lang).join(lang.between_sentences())),
    ];
    let beneath = table(ui, "marks of-moves", &shown, marks.rows.len(), &cell).into();
    Status { announced, beneath }
}

/// The downloads, the table, and a note if it has fewer than all the `rows`.
pub fn table(
    ui: &Ui,
    class: &'static str,
    shown: &Table,
    rows: usize,
    cell: tables::DrawCell,
) -> [Html; 3] {
    let formats = [
        ("Excel", MarksFormat::Excel),
        ("CSV", MarksFormat::Csv),
        ("Markdown", MarksFormat::Markdown),
    ];
    let items = formats.map(|(label, it)| (label.into(), Msg::SaveMarks(it).into()));
    let mut buttons = vec![downloads::menu(ui, None, items.into())];
    if ui.app.page.view() == View::Teach && ui.check().gradebook.is_none() {
        let (label, help) = (ui.lang.choose_gradebook(), ui.lang.gradebook_help());
        let file =
            html! { <label class="file chip" title={help}>{ label }<input type="file" /></label> };
        buttons.push(file);
    }
    [
        div("stack tight on-screen", vec![div("row", buttons), gradebook(ui)]),
        tables::of_results(ui, class, shown, cell),
        when(rows > MOST_ROWS_SHOWN, || detail(&ui.lang.rows_shown(MOST_ROWS_SHOWN))),
    ]
}
