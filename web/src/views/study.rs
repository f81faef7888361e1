//! Parts that the Compare and Practice views share.

use jiugong_app::page::View;
use jiugong_app::search::Watch;
use jiugong_app::work::Work;
use jiugong_app::{Lesson, Msg, setup};
use jiugong_core::limits::MAX_TEXT_BYTES;
use jiugong_core::question::Findings;
use jiugong_core::request::Request;
use jiugong_core::solver::{Board, Size};
use jiugong_words::figure::small_board;
use jiugong_words::labels::Labelled;
use jiugong_words::refusal::message;
use jiugong_words::table::Table;
use jiugong_words::units;
use yew::prelude::*;

use super::Ui;
use super::controls::{div, drawing, nothing, tag, text};
use super::outcome::Status;

/// A small board above a caption. The tile `moved` is marked.
pub fn captioned(board: &Board, moved: Option<u8>, caption: &str) -> Html {
    div("captioned", vec![drawing(small_board(board, moved)), text("span", "label", caption)])
}

pub fn start_and_goal(ui: &Ui) -> Html {
    let (setup, lang) = (&ui.app.setup, ui.lang);
    let boards = [(setup.start(), lang.start()), (&setup.goal(), lang.goal())];
    div("boards", boards.map(|(board, caption)| captioned(board, None, caption)).into())
}

pub fn bullets(lines: &[String]) -> Html {
    tag("ul", "bullets", lines.iter().map(|line| text("li", "", line)).collect())
}

pub fn can_watch(ui: &Ui) -> bool {
    ui.app.page.views().contains(&View::Search)
}

pub fn watch(request: Request, step: usize) -> Msg {
    Msg::Lesson(Lesson::Watch(Box::new(Watch { request, step, board: None })))
}

pub fn watch_button(ui: &Ui, request: Request, step: usize) -> Html {
    if can_watch(ui) {
        ui.button("chip", ui.lang.open_in_search(), watch(request, step))
    } else {
        nothing()
    }
}

pub fn headline(is_good: bool, words: &str) -> Html {
    text("p", if is_good { "headline good" } else { "headline bad" }, words)
}

pub fn needs_three(ui: &Ui) -> Status {
    let resize = Msg::Setup(setup::Msg::Resize(Size::THREE));
    let rest = vec![ui.button("chip", ui.lang.use_three(), resize)];
    Status { rest, ..Status::saying("hint", ui.lang.needs_three()) }
}

/// Says that a view shows a puzzle other than the user's, with the way back and the way to keep it.
pub fn borrowed(ui: &Ui, words: &str, back: Msg) -> Html {
    let back = ui.button("chip", ui.lang.back_to_own(), back);
    let adopt = ui.button("chip", ui.lang.start_from_here(), Msg::StartFromHere);
    div("borrowed", vec![text("p", "detail", words), div("row", vec![back, adopt])])
}

/// `None` once the work has come to findings.
pub fn unfinished(ui: &Ui, work: &Work) -> Option<Status> {
    let lang = ui.lang;
    match &work.progress.findings {
        Findings::Refusal(refusal) => Some(Status::saying("problem", &message(refusal, lang))),
        _ if work.is_running() => {
            let value = work.progress.percent.to_string();
            let bar = html! { <progress aria-label={lang.progress()} aria-busy="true" max="100" {value} /> };
            Some(Status { rest: vec![bar], ..Status::saying("hint", lang.working()) })
        }
        _ if work.has_failed => Some(Status::saying("problem", lang.job_failed())),
        _ => work.was_stopped().then(|| Status::saying("hint", lang.cancelled())),
    }
}

/// A field for pasted text. `web/scripts/engine/files.js` reads a file that is chosen.
pub fn sheet(
    ui: &Ui,
    label: &'static str,
    placeholder: &'static str,
    value: &str,
    msg: fn(String) -> Msg,
) -> Html {
    let lang = ui.lang;
    // Browsers are slow to lay out a field with megabytes in it.
    let is_large = value.len() > MAX_TEXT_BYTES;
    let (shown, placeholder) = match is_large {
        true => ("", lang.large_text(units::bytes(value.len() as u64))),
        false => (value, placeholder.into()),
    };
    // The text is there to be recognised, and its results must fit on a phone's screen.
    let most_rows = if ui.check().is_from_file { 2 } else { 3 };
    let field = html! {
        <textarea
            aria-label={label} {placeholder} spellcheck="false" autocapitalize="off" autocomplete="off"
            rows={shown.split('\n').count().clamp(2, most_rows).to_string()} readonly={is_large}
            oninput={ui.input(Box::new(msg))} value={shown.to_owned()}
        />
    };
    let file =
        html! { <label class="file chip">{ lang.choose_file() }<input type="file" /></label> };
    let clear = match &ui.lessons().cleared {
        Some(text) => ui.button("chip", lang.undo(), msg(text.to_string())),
        None => ui.optional_button(
            "chip",
            lang.clear(),
            (!value.is_empty()).then(|| msg(String::new())),
        ),
    };
    let note = match ui.app.link_lacks_text() {
        true => text("p", "detail", lang.link_lacks_text()),
        false => nothing(),
    };
    div(
        "field sheet",
        vec![text("span", "label", label), field, div("row", vec![file, clear]), note],
    )
}

/// May draw a cell in its own way, given its row (`None` in the header), column and text.
pub type DrawCell<'a> = &'a dyn Fn(Option<usize>, usize, &str) -> Option<Html>;

/// Its first column heads the rows.
pub fn table(ui: &Ui, class: &'static str, table: &Table, cell: DrawCell) -> Html {
    let line = |row: Option<usize>, words: &[String]| {
        let draw = |(column, words): (usize, &String)| {
            let name = if row.is_none() || column == 0 { "th" } else { "td" };
            cell(row, column, words).unwrap_or_else(|| text(name, "", words))
        };
        tag("tr", "", words.iter().enumerate().map(draw).collect())
    };
    let rows = table.rows.iter().enumerate().map(|(row, words)| line(Some(row), words));
    html! {
        <div class="wide" role="group" tabindex="0" aria-label={ui.lang.table()}>
            <table {class} aria-label={ui.lang.results()}>
                { tag("thead", "", vec![line(None, &table.header)]) }
                { tag("tbody", "", rows.collect()) }
            </table>
        </div>
    }
}

pub fn plain_cells(_row: Option<usize>, _column: usize, _words: &str) -> Option<Html> {
    None
}

/// Buttons, of which those that are chosen look pressed.
pub fn toggles<T: Labelled>(
    ui: &Ui,
    offered: &[T],
    chosen: &[T],
    msg: &dyn Fn(T) -> Msg,
) -> Vec<Html> {
    offered.iter().map(|it| ui.toggle(it.label(ui.lang), chosen.contains(it), msg(*it))).collect()
}
