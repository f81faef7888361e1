//! Tables of results. Each scrolls sideways if it must.

use jiugong_words::table::Table;

use super::prelude::*;

/// May draw a cell in its own way, given its row (`None` in the header), column and text.
pub type DrawCell<'a> = &'a dyn Fn(Option<usize>, usize, &str) -> Option<Html>;

/// Its first column heads the rows.
pub fn of_results(ui: &Ui, class: &'static str, table: &Table, cell: DrawCell) -> Html {
    let cell = |row, column, words: &str| {
        cell(row, column, words).or_else(|| (column == 0).then(|| text("th", "", words)))
    };
    scroll_box("wide", ui.lang.table(), draw(class, ui.lang.results(), table, &cell))
}

pub fn captioned(table: &Table, caption: &str) -> Html {
    let drawn = scroll_box("wide", caption, draw("", caption, table, &|_, _, _| None));
    let note = table.note.as_deref().map_or_else(nothing, detail);
    list(vec![text("p", "table-caption", caption), drawn, note])
}

fn draw(class: &'static str, label: &str, table: &Table, cell: DrawCell) -> Html {
    let line = |row: Option<usize>, words: &[String]| {
        let name = if row.is_none() { "th" } else { "td" };
        let draw = |(column, words): (usize, &String)| {
            cell(row, column, words).unwrap_or_else(|| text(name, "", words))
        };
        tag("tr", "", words.iter().enumerate().map(draw).collect())
    };
    let rows = table.rows.iter().enumerate().map(|(row, words)| line(Some(row), words));
    html! {
        <table {class} aria-label={label.to_owned()}>
            { tag("thead", "", vec![line(None, &table.header)]) }
            { tag("tbody", "", rows.collect()) }
        </table>
    }
}
