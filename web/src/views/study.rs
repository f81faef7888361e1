//! Parts that the views beyond Solve share.

use std::rc::Rc;

use jiugong_app::page::View;
use jiugong_app::query::Query;
use jiugong_app::search::{Watch, WatchProgram};
use jiugong_app::{Lesson, Msg, setup};
use jiugong_core::check::program::run::Output;
use jiugong_core::limits::MAX_TEXT_BYTES;
use jiugong_core::problem::{AnyRequest, State};
use jiugong_core::question::Findings;
use jiugong_core::reading::Overrule;
use jiugong_core::request::Request;
use jiugong_core::solver::{Board, Size};
use jiugong_core::trace::Node;
use jiugong_words::figure::small_board;
use jiugong_words::graph::no_path;
use jiugong_words::naming::state_name;
use jiugong_words::refusal::message;
use jiugong_words::table::Table;
use jiugong_words::units;

use super::outcome::Status;
use super::prelude::*;

/// A small board above a caption. The tile `moved` is marked.
pub fn captioned(board: &Board, moved: Option<u8>, caption: &str) -> Html {
    div("captioned", vec![drawing(small_board(board, moved)), text("span", "label", caption)])
}

/// A node as an answer to choose: its name, its board, and the figures to judge it by.
pub fn named_node(ui: &Ui, node: &Node, request: &AnyRequest, clues: &str) -> Vec<Html> {
    let name = when(node.name.vertex.is_none(), || text("b", "", &node.name.to_string()));
    vec![name, state(ui, &node.state, request), text("span", "", clues)]
}

/// A small board, or a vertex's name.
pub fn state(ui: &Ui, state: &State, request: &AnyRequest) -> Html {
    match state {
        State::Board(board) => drawing(small_board(board, None)),
        vertex => text("b", "vertex", &state_name(vertex, request, ui.lang)),
    }
}

/// What stops any search of the problem in the fields, if anything does.
pub fn obstacle(ui: &Ui) -> Option<Status> {
    if !ui.app.shows_graph() {
        return super::outcome::obstacle(ui);
    }
    let status = match ui.app.shown_setup().any_request() {
        Ok(AnyRequest::Graph(it)) if !it.is_solvable() => {
            Status::saying("headline bad", &no_path(&it, ui.lang))
        }
        Ok(_) => return None,
        Err(refusal) => Status::saying("problem", &message(&refusal, ui.lang)),
    };
    Some(status.above(super::graph::edit_button(ui)))
}

pub fn choice_class(is_marked_right: bool, is_marked_wrong: bool) -> &'static str {
    if is_marked_right {
        "choice right"
    } else if is_marked_wrong {
        "choice wrong"
    } else {
        "choice"
    }
}

pub fn start_and_goal(ui: &Ui) -> Html {
    let (setup, lang) = (&ui.app.setup, ui.lang);
    if ui.app.shows_graph() {
        let journey = setup.graph.request(setup.method()).map(|it| super::graph::journey(ui, &it));
        return text("b", "journey", &journey.unwrap_or_default());
    }
    let boards = [(setup.start(), lang.start()), (&setup.goal(), lang.goal())];
    div("boards", boards.map(|(board, caption)| captioned(board, None, caption)).into())
}

pub fn bullets(lines: &[String]) -> Html {
    tag("ul", "bullets", lines.iter().map(|line| text("li", "", line)).collect())
}

pub fn can_watch(ui: &Ui) -> bool {
    ui.app.page.views().contains(&View::Search)
}

pub fn watch(request: impl Into<AnyRequest>, step: usize) -> Msg {
    Lesson::Watch(Box::new(Watch { request: request.into(), step, state: None })).into()
}

/// Puts the log in a program's output on the stage. `request` is what the program is meant to be.
pub fn watch_program(request: Request, output: Rc<str>) -> Msg {
    watch_program_as_read(request, output, Vec::new())
}

/// The same, where the user has corrected how the output is read.
pub fn watch_program_as_read(request: Request, text: Rc<str>, overrules: Vec<Overrule>) -> Msg {
    let output = Output { text, overrules };
    Lesson::WatchProgram(Rc::new(WatchProgram { request, output })).into()
}

pub fn watch_button(ui: &Ui, request: impl Into<AnyRequest>, step: usize) -> Html {
    when(can_watch(ui), || ui.chip(ui.lang.open_in_search(), watch(request, step)))
}

pub fn headline(is_good: bool, words: &str) -> Html {
    text("p", if is_good { "headline good" } else { "headline bad" }, words)
}

pub fn needs_three(ui: &Ui) -> Status {
    let resize = setup::Msg::Resize(Size::THREE);
    Status::saying("hint", ui.lang.needs_three()).above(ui.chip(ui.lang.use_three(), resize))
}

/// Says that a view shows a puzzle other than the user's, with the way back and the way to keep it.
pub fn other_puzzle_note(ui: &Ui, words: &str, back: Msg) -> Html {
    let back = ui.chip(ui.lang.back_to_own(), back);
    let adopt = ui.chip(ui.lang.start_from_here(), Msg::StartFromHere);
    div("borrowed", vec![detail(words), div("row", vec![back, adopt])])
}

/// `None` once the work has come to findings.
pub fn unfinished(ui: &Ui, work: &Query) -> Option<Status> {
    let lang = ui.lang;
    match &work.progress.findings {
        Findings::Refusal(refusal) => Some(Status::saying("problem", &message(refusal, lang))),
        _ if work.is_running() => {
            let value = work.progress.percent.to_string();
            let bar = html! { <progress aria-label={lang.progress()} aria-busy="true" max="100" {value} /> };
            Some(Status::saying("hint", lang.working()).above(bar))
        }
        _ if work.has_failed => Some(Status::saying("problem", lang.job_failed())),
        _ => work.was_stopped().then(|| Status::saying("hint", lang.cancelled())),
    }
}

/// A field for pasted text. `web/scripts/engine/files.js` reads a file that is chosen.
pub fn paste_field(
    ui: &Ui,
    label: &'static str,
    placeholder: &'static str,
    value: &str,
    msg: fn(String) -> Msg,
    editor: Html,
) -> Html {
    let lang = ui.lang;
    // Browsers are slow to lay out a field with megabytes in it.
    let is_large = value.len() > MAX_TEXT_BYTES;
    let (shown, placeholder) = if is_large {
        ("", lang.large_text(units::bytes(value.len() as u64)))
    } else {
        (value, placeholder.into())
    };
    // The text is there to be recognised, and its results must fit on a phone's screen.
    let most_rows = if ui.check().is_from_file { 2 } else { 3 };
    let field = html! {
        <textarea
            aria-label={label} {placeholder} spellcheck="false" autocapitalize="off" autocomplete="off"
            rows={shown.split('\n').count().clamp(2, most_rows).to_string()} readonly={is_large}
            oninput={ui.input(msg)} value={shown.to_owned()}
        />
    };
    let file =
        html! { <label class="file chip">{ lang.choose_file() }<input type="file" /></label> };
    let clear = match &ui.lessons().cleared {
        Some(text) => ui.chip(lang.undo(), msg(text.to_string())),
        None if value.is_empty() => ui.optional_button("chip", lang.clear(), None::<Msg>),
        None => ui.chip(lang.clear(), msg(String::new())),
    };
    let note = when(ui.app.link_lacks_text(), || detail(lang.link_lacks_text()));
    let buttons = div("row", vec![file, clear]);
    div("field sheet", vec![text("span", "label", label), field, editor, buttons, note])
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
    let table = html! {
        <table {class} aria-label={ui.lang.results()}>
            { tag("thead", "", vec![line(None, &table.header)]) }
            { tag("tbody", "", rows.collect()) }
        </table>
    };
    scroll_box("wide", ui.lang.table(), table)
}

/// Buttons, of which those that are chosen look pressed.
pub fn toggles<T: Labelled, M: Into<Msg>>(
    ui: &Ui,
    offered: &[T],
    chosen: &[T],
    msg: fn(T) -> M,
) -> Vec<Html> {
    offered.iter().map(|it| ui.toggle(it.label(ui.lang), chosen.contains(it), msg(*it))).collect()
}
