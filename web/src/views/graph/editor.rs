//! The dialog in which a graph is drawn or typed.

use jiugong_app::graph_editor::Msg;
use jiugong_words::refusal::message;
use web_sys::Element;

use super::{canvas, ends, selection};
use crate::views::icons;
use crate::views::prelude::*;

pub fn dialog(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().graph_editor, ui.lang);
    if !model.is_open {
        return nothing();
    }
    let read = ui.app.setup.graph.graph();
    let tools = vec![
        ui.chip(lang.add_vertex(), Msg::Add),
        ui.chip(lang.arrange(), Msg::Arrange),
        ui.chip(lang.new_graph(), Msg::New),
        ui.icon_button(icons::UNDO, lang.undo(), model.can_undo().then_some(Msg::Undo)),
    ];
    let beneath = match (&model.drawn, model.selected) {
        _ if read.is_err() => detail(lang.drawing_is_behind()),
        (Some(request), Some(part)) => selection::view(ui, model, request, part),
        _ => detail(lang.how_to_draw()),
    };
    let problem =
        model.refusal.as_ref().map_or_else(nothing, |it| problem_line(&message(it, lang)));
    let sheet = model.drawn.as_ref().map_or_else(nothing, |it| canvas::view(ui, model, it));
    let class = if read.is_ok() { "graph-sheet" } else { "graph-sheet stale" };
    let sheet = html! { <div {class} tabindex="-1">{ sheet }</div> };
    let beneath = div("selection", vec![beneath, problem]);
    let drawn = div("stack tight", vec![div("row", tools), sheet, beneath]);

    let content =
        div("graph-editor", vec![drawn, div("stack tight", vec![text_field(ui), ends(ui)])]);
    // A text field has an undo of its own.
    let undo = ui.send.filter_reform(|event: KeyboardEvent| {
        let is_in_field =
            event.target_unchecked_into::<Element>().matches("input, textarea") == Ok(true);
        let is_undo = (event.ctrl_key() || event.meta_key()) && event.key() == "z";
        (is_undo && !is_in_field).then(|| Msg::Undo.into())
    });
    let onkeydown = move |event| _ = undo.emit(event);
    html! {
        <div class="graph-dialog" {onkeydown}>{ ui.dialog(lang.edit_graph(), Msg::Open(false).into(), vec![content]) }</div>
    }
}

fn text_field(ui: &Ui) -> Html {
    let (lang, read) = (ui.lang, ui.app.setup.graph.graph());
    let source = read.as_ref().map_or(ui.app.setup.graph.text.clone(), |it| it.source(lang.name()));
    let note =
        read.as_ref().err().map_or(lang.how_graphs_are_written().into(), |it| message(it, lang));
    html! {
        <div class="field">
            <label class="label" for="graph-text">{ lang.graph_text() }</label>
            <textarea
                id="graph-text" spellcheck="false" autocapitalize="off" autocomplete="off" wrap="off"
                aria-invalid={read.is_err().then_some("true")} aria-describedby="graph-note"
                oninput={ui.input(Msg::TypeText)} value={source}
            />
            <p id="graph-note" class={if read.is_ok() { "detail" } else { "problem" }} aria-live="polite">{ note }</p>
        </div>
    }
}
