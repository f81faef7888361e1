//! The fields of the vertex or the edge that is selected in the editor.

use jiugong_app::graph_editor::{Field, Model, Msg, Part, Way};
use jiugong_core::graph::{GraphRequest, Vertex};
use jiugong_core::read::graph::Amount;
use jiugong_words::naming::vertex_name;
use jiugong_words::refusal::message;

use super::vertex_choices;
use crate::views::prelude::*;

pub fn view(ui: &Ui, model: &Model, request: &GraphRequest, part: Part) -> Html {
    let (lang, graph) = (ui.lang, request.graph());
    let field = |field: Field, label, value: String| {
        let draft = model.draft.as_ref().filter(|it| it.field == field);
        let (value, is_wrong) =
            draft.map_or((value, false), |it| (it.text.clone(), it.refusal.is_some()));
        let mode = if field == Field::Name { "text" } else { "decimal" };
        labelled(label, ui.line_field(label, mode, value, is_wrong, move |it| Msg::Type(field, it)))
    };
    let written = |amount: Option<Amount>| amount.map(|it| it.to_string()).unwrap_or_default();
    let mut controls = match part {
        Part::Vertex(vertex) => vec![
            field(Field::Name, lang.vertex_name(), vertex_name(vertex, request, lang)),
            field(Field::Estimate, "h", written(graph.written_h(vertex))),
            join_menu(ui, request, vertex),
        ],
        Part::Edge(ends) => vec![
            field(Field::Cost, lang.edge_cost(), written(graph.written_cost(ends))),
            nothing(),
            way_menu(ui, request, ends),
        ],
    };
    controls.push(ui.chip(lang.remove(), Msg::Remove));
    let refusal = model.draft.as_ref().and_then(|it| it.refusal.as_ref());
    let problem = refusal.map_or_else(nothing, |it| problem_line(&message(it, lang)));
    let class = if model.is_cost_due { "cost-due" } else { "" };
    div(class, vec![div("selected-part", controls), problem])
}

fn join_menu(ui: &Ui, request: &GraphRequest, from: Vertex) -> Html {
    let (label, graph) = (ui.lang.join_to(), request.graph().clone());
    let mut choices = vertex_choices(ui, &graph);
    choices.remove(from as usize);
    choices.insert(0, (String::new(), label.into()));
    let join = move |name: String| graph.find(&name).map_or(Msg::Abandon, Msg::JoinTo);
    ui.menu(label, choices, "", join)
}

fn way_menu(ui: &Ui, request: &GraphRequest, [from, to]: [Vertex; 2]) -> Html {
    const WAYS: [(&str, Way); 3] = [("↔", Way::Both), ("→", Way::Forward), ("←", Way::Backward)];
    let (lang, is_two_way) = (ui.lang, request.graph().is_two_way([from, to]));
    let label = |way| match way {
        Way::Both => lang.both_ways().into(),
        Way::Forward => lang.only_to(vertex_name(to, request, lang)),
        Way::Backward => lang.only_to(vertex_name(from, request, lang)),
    };
    let choices = WAYS.map(|(arrow, way)| (arrow.into(), label(way)));
    let turn = |arrow: String| {
        Msg::Turn(WAYS.iter().find(|it| it.0 == arrow).map_or(Way::Both, |it| it.1))
    };
    ui.menu(ui.lang.edge_way(), choices.into(), if is_two_way { "↔" } else { "→" }, turn)
}
