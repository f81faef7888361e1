//! A graph in place of a puzzle: its fields, its picture, its audit and its editor.

mod canvas;
pub mod editor;
mod selection;

use jiugong_app::graph_editor::Msg;
use jiugong_app::setup::Setup;
use jiugong_core::graph::audit::GraphAudit;
use jiugong_core::graph::{Graph, GraphRequest};
use jiugong_words::figure::Drawing;
use jiugong_words::figure::graph::{Look, graph};
use jiugong_words::graph::{about_h, audit_picture, verdicts};
use jiugong_words::naming::route_in_words;

use super::prelude::*;
use super::{fields, terms};

/// The choice between the puzzle and the graph.
pub fn switch(ui: &Ui) -> Html {
    let (lang, is_on) = (ui.lang, ui.app.shows_graph());
    let kinds = [(lang.a_puzzle(), false), (lang.graph(), true)];
    let kinds = kinds.map(|(label, it)| ui.alternative(label, it == is_on, Msg::Use(it)));
    group("row", lang.problem_kind(), kinds.into())
}

pub fn edit_button(ui: &Ui) -> Html {
    ui.chip(ui.lang.edit_graph(), Msg::Open(true))
}

/// The fields of whichever is in use, beneath that choice.
pub fn or_puzzle(ui: &Ui, of_puzzle: fn(&Ui) -> Html) -> Html {
    if !ui.app.shows_graph() {
        return div("stack tight", vec![switch(ui), of_puzzle(ui)]);
    }
    let fields = div("stack tight", vec![ends(ui), div("row", vec![edit_button(ui)])]);
    div("stack tight problem-fields", vec![switch(ui), fields])
}

pub fn fields(ui: &Ui) -> Html {
    or_puzzle(ui, fields::view)
}

/// Each vertex's name in links, and on screen.
fn vertex_choices(ui: &Ui, graph: &Graph) -> Choices {
    let choice = |it| (graph.name(it).into(), graph.name_in(it, ui.lang.name()).into());
    graph.vertices().map(choice).collect()
}

fn ends(ui: &Ui) -> Html {
    let fields = &ui.app.shown_setup().graph;
    let Ok(graph) = fields.graph() else { return nothing() };
    let menu = |end: usize, label| {
        let (name, mut choices) = (&fields.ends[end], vertex_choices(ui, &graph));
        let chosen = if name.is_empty() { Ok(graph.usual_ends[end]) } else { graph.find(name) };
        // A link may name an end that the graph lacks.
        choices.extend(chosen.is_err().then(|| (name.clone(), format!("{name} ?"))));
        let choose = move |name| Msg::ChooseEnd(end, name);
        ui.labelled_menu(label, choices, chosen.map_or(name, |it| graph.name(it)), choose)
    };
    div("halves", vec![menu(0, ui.lang.start_node()), menu(1, ui.lang.goal_node())])
}

/// "Arad → Bucharest".
pub fn journey(ui: &Ui, request: &GraphRequest) -> String {
    route_in_words(&[request.start(), request.goal()], request, ui.lang)
}

/// The same, of the graph in these fields. Empty if that cannot be read.
pub fn journey_of(ui: &Ui, setup: &Setup) -> String {
    setup.graph.request(setup.method()).map(|it| journey(ui, &it)).unwrap_or_default()
}

pub fn picture(ui: &Ui, request: &GraphRequest, look: &Look) -> Html {
    framed(ui, request, &graph(request, look, ui.lang).drawing())
}

pub fn framed(ui: &Ui, request: &GraphRequest, picture: &Drawing) -> Html {
    let label = ui.lang.labelled(ui.lang.graph(), journey(ui, request));
    // It may scroll, so the keyboard must reach it.
    html! { <div class="graph-picture" tabindex="0">{ drawing(picture.inline(&label)) }</div> }
}

/// The verdicts, and beside them the graph with its faults marked.
pub fn audit(ui: &Ui, audit: &GraphAudit) -> [Html; 2] {
    let mut parts = Vec::from_iter(about_h(&audit.request, ui.lang).map(|it| detail(&it)));
    for (holds, verdict, faults) in verdicts(audit, ui.lang) {
        parts.push(terms::paragraph(ui, if holds { "good" } else { "bad" }, &verdict));
        parts.extend((!faults.is_empty()).then(|| bullets(&faults)));
    }
    let picture = framed(ui, &audit.request, &audit_picture(audit, ui.lang));
    [div("card verdicts", parts), div("card", vec![picture])]
}
