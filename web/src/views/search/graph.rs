//! The graph on the stage, with OPEN, CLOSED and the path in the tree's colours.

use jiugong_app::search::Msg;
use jiugong_core::graph::GraphRequest;
use jiugong_core::problem::State;
use jiugong_core::trace::scene::Scene;
use jiugong_words::figure::graph::{self as figure, GraphFigure, Look, Shape};
use jiugong_words::graph::of_vertex;
use jiugong_words::naming::vertex_name;

use super::{pick, tree};
use crate::views::graph;
use crate::views::prelude::*;

/// `None` for a puzzle.
pub fn view(ui: &Ui, scene: &Scene) -> Option<Html> {
    let (request, lang) = (scene.request.as_graph()?, ui.lang);
    let (asked, selected) = (scene.request.clone(), scene.selected);
    let onclick = pick(ui, "data-vertex", move |name| {
        Some(Msg::Select(asked.read_state(name).ok().filter(|&it| Some(it) != selected)))
    });
    let note = match selected {
        Some(State::Vertex(vertex)) => {
            let facts = of_vertex(vertex, request, lang).join(lang.between_sentences());
            let name = vertex_name(vertex, request, lang);
            text("p", "legend about-vertex", &lang.labelled(name, facts))
        }
        _ => tree::legend(ui, scene),
    };
    let picture = picture(ui, request, &Look::of_scene(request, scene));
    Some(html! {
        <div class="panel graph-panel" role="group" aria-label={lang.graph()} {onclick}>{ picture }{ note }</div>
    })
}

/// As [`graph::picture`], but in parts, so that a step redraws only those that it has changed.
fn picture(ui: &Ui, request: &GraphRequest, look: &Look) -> Html {
    let GraphFigure { corner, width, height, edges, vertices } =
        figure::graph(request, look, ui.lang);
    let edge = |(_, Shape { class, markup, .. })| html! { <g {class}>{ drawing(markup) }</g> };
    let vertex = |Shape { class, markup, at: (x, y), name }| {
        html! { <g {class} transform={format!("translate({x} {y})")} data-vertex={name}>{ drawing(markup) }</g> }
    };
    let parts = edges.into_iter().map(edge).chain(vertices.into_iter().map(vertex)).collect();
    html! {
        <div class="graph-picture" tabindex="0">
            <svg
                class="figure" viewBox={format!("0 0 {width} {height}")} style={format!("--width:{width};--height:{height}")}
                role="img" aria-label={ui.lang.labelled(ui.lang.graph(), graph::journey(ui, request))}
            >
                <g class="graph" transform={format!("translate({} {})", -corner.0, -corner.1)}>{ list(parts) }</g>
            </svg>
        </div>
    }
}

/// A graph that has no path is still shown, so that one can see why.
pub fn unsearched(ui: &Ui) -> Option<Html> {
    let request = ui.app.shown_setup().any_request().ok().filter(|it| !it.is_solvable())?;
    let request = request.as_graph()?;
    let picture = graph::picture(ui, request, &Look::plain(request, true));
    Some(div("panel graph-panel", vec![picture, nothing()]))
}
