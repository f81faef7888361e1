//! Every board of the answer, and ways to copy it.

use jiugong_app::solve::{self, Answer, CopyAs};
use jiugong_core::moves::{self, Notation, Slide};
use jiugong_core::solver::{Board, Direction};
use jiugong_words::figure::small_board;
use jiugong_words::slides;

use super::prelude::*;

pub fn view(ui: &Ui, answer: &Answer, moves: &[Direction]) -> Html {
    let (lang, start) = (ui.lang, answer.request.puzzle().start());
    let page = answer.replay.page(moves.len(), start.size().cells());
    let mut board = moves::board_after(start, &moves[..page.start.saturating_sub(1)]);
    let mut stops = Vec::new();
    for step in page.clone() {
        let slide = step.checked_sub(1).and_then(|last| Slide::new(&board, moves[last]));
        board = slide.map_or(board, |slide| slide.board);
        stops.push(stop(ui, step, &board, slide, step == answer.replay.step));
    }
    let turn_page = |label, step: Option<usize>| {
        step.map_or_else(nothing, |step| ui.chip(label, solve::Msg::Seek(step)))
    };
    let whose = answer.request.method().letters();
    let notation = ui.app.solve.notation;
    let set_notation =
        |name: String| solve::Msg::SetNotation(Notation::from_name(&name).unwrap_or_default());
    let shown = &moves[page.start..page.end.min(moves.len())];
    let letters = format!(
        "{}{}{}",
        if page.start > 0 { "…" } else { "" },
        notation.write(&moves::board_after(start, &moves[..page.start]), shown, whose),
        if page.end < moves.len() { "…" } else { "" },
    );
    let copy = |label, form| ui.chip(label, solve::Msg::Copy(form, lang));
    let notations = choices(ui, Notation::VALUES);
    let written = vec![
        text("span", "label", slides::subject(notation, whose, lang)),
        text("code", "letters", &letters),
        ui.menu(lang.notation(), notations, notation.name(), set_notation),
    ];
    let copies = vec![
        text("span", "label", lang.copy_as()),
        copy(notation.label(lang), CopyAs::Line(notation)),
        copy(lang.as_list(), CopyAs::List),
        copy(lang.as_boards(), CopyAs::Boards),
    ];
    let style = format!("--rows:{};--cols:{}", start.size().rows(), start.size().cols());
    let parts = vec![
        heading(lang.path()),
        turn_page(lang.earlier(), page.start.checked_sub(1)),
        html! { <ol class="path" {style}>{ list(stops) }</ol> },
        turn_page(lang.later(), (page.end <= moves.len()).then_some(page.end)),
        div("row", written),
        div("row", copies),
    ];
    div("card", parts)
}

/// The slider is the keyboard's way along the path, so only the present board is a tab stop.
fn stop(ui: &Ui, step: usize, board: &Board, slide: Option<Slide>, is_current: bool) -> Html {
    let words = slide.map_or(ui.lang.start().into(), |slide| slides::in_words(&slide, ui.lang));
    html! {
        <li>
            <button
                type="button"
                aria-current={is_current.then_some("step")}
                tabindex={if is_current { "0" } else { "-1" }}
                onclick={ui.click(solve::Msg::Seek(step))}
            >
                { text("span", "number", &step.to_string()) }
                { drawing(small_board(board, slide.map(|slide| slide.tile))) }
                { text("span", "", &words) }
            </button>
        </li>
    }
}
