//! What people call a state and a node, in either kind of problem.

use jiugong_core::graph::{GraphRequest, Vertex};
use jiugong_core::names::Named;
use jiugong_core::problem::{AnyRequest, State};
use jiugong_core::trace::Name;

use crate::language::Lang;

pub fn vertex_name(vertex: Vertex, request: &GraphRequest, lang: Lang) -> String {
    request.graph().name_in(vertex, lang.name()).into()
}

/// The start's and the goal's.
pub fn names_of_ends(request: &GraphRequest, lang: Lang) -> [String; 2] {
    [request.start(), request.goal()].map(|it| vertex_name(it, request, lang))
}

/// A board's digits, or a vertex's name.
pub fn state_name(state: &State, request: &AnyRequest, lang: Lang) -> String {
    match state.vertex().zip(request.as_graph()) {
        Some((vertex, request)) => vertex_name(vertex, request, lang),
        None => request.spell(state),
    }
}

/// "S4" in a puzzle. In a graph it is the vertex's name, as in the textbooks.
pub fn node_name(name: Name, request: &AnyRequest, lang: Lang) -> String {
    name.vertex.map_or_else(|| name.to_string(), |it| state_name(&State::Vertex(it), request, lang))
}

/// "Arad → Sibiu → Fagaras".
pub fn route_in_words(route: &[Vertex], request: &GraphRequest, lang: Lang) -> String {
    route.iter().map(|&it| vertex_name(it, request, lang)).collect::<Vec<_>>().join(" → ")
}
