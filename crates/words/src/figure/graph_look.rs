//! What a search has done to a graph, as the classes and the notes of its picture.

use jiugong_core::graph::{Edge, GraphRequest, Vertex};
use jiugong_core::number::figure;
use jiugong_core::problem::State;
use jiugong_core::trace::dots::Dots;
use jiugong_core::trace::scene::Scene;
use jiugong_core::trace::{Node, Standing};

use super::node;
use crate::evaluation::Priority;

pub struct Look {
    /// For each vertex: its class, and the words beneath it.
    pub vertices: Vec<(String, String)>,
    /// The classes of some edges, each by the way that it is taken. Of several, the last counts.
    pub edges: Vec<([Vertex; 2], &'static str)>,
}

impl Look {
    pub fn plain(request: &GraphRequest, shows_h: bool) -> Self {
        let note = |vertex| format!("h {}", figure(request.h(vertex)));
        let note = |vertex| if shows_h && request.has_h() { note(vertex) } else { String::new() };
        let vertices = request.graph().vertices().map(|it| ("node".into(), note(it))).collect();
        Self { vertices, edges: Vec::new() }
    }

    /// With h only if the method uses it.
    pub fn before_search(request: &GraphRequest) -> Self {
        Self::plain(request, request.method().options().algorithm.uses_heuristic())
    }

    /// `nodes` are as `Trace::vertices` gives them.
    pub fn of_nodes(request: &GraphRequest, nodes: &[Node], selected: Option<State>) -> Self {
        let (mut look, options) = (Self::before_search(request), request.method().options());
        // A sum of long numbers would cover the edges. The tree has it in full.
        let priority = Priority::of(&options);
        let is_brief = priority.has_g_and_h()
            && request.graph().vertices().any(|it| figure(request.h(it)).len() > 2);
        for node in nodes {
            let Some(vertex) = node.name.vertex else { continue };
            let class = node::class(&Node { is_on_path: false, ..*node }, false);
            let note =
                if is_brief { priority.short_value(node) } else { priority.tree_caption(node) };
            look.vertices[vertex as usize] = (class, note);
            if let Some(parent) = node.parent_name.and_then(|it| it.vertex) {
                let ends = if node.is_goal_side { [vertex, parent] } else { [parent, vertex] };
                look.edges.push((
                    ends,
                    if node.standing == Standing::Open { "to-open" } else { "taken" },
                ));
            }
        }
        if let Some(State::Vertex(vertex)) = selected {
            look.vertices[vertex as usize].0 += " selected";
        }
        look
    }

    pub fn of_scene(request: &GraphRequest, scene: &Scene) -> Self {
        let (account, look) =
            (&scene.account, Self::of_nodes(request, &scene.vertices, scene.selected));
        let is_over =
            account.is_last && scene.substep.is_none_or(|it| it + 1 == account.substeps.len());
        look.with_route(if is_over { scene.whole.outcome.route.as_deref() } else { None })
    }

    /// Of a race's lane, after so many expansions.
    pub fn of_dots(request: &GraphRequest, dots: &Dots, step: usize) -> Self {
        let mut look = Self::plain(request, false);
        for (vertex, is_expanded) in dots.reached(step) {
            let class = &mut look.vertices[vertex as usize].0;
            if is_expanded || class == "node" {
                *class = if is_expanded { "node closed" } else { "node open" }.into();
            }
        }
        let is_over = step as u64 >= dots.outcome.counts.expanded;
        look.with_route(if is_over { dots.outcome.route.as_deref() } else { None })
    }

    pub fn with_route(mut self, route: Option<&[Vertex]>) -> Self {
        let route = route.unwrap_or_default();
        route.iter().for_each(|&vertex| self.vertices[vertex as usize].0 += " on-path");
        self.edges.extend(route.windows(2).map(|it| ([it[0], it[1]], "path-edge")));
        self
    }

    pub(super) fn class_of(&self, edge: &Edge) -> &'static str {
        let is_it = |ends: [Vertex; 2]| {
            ends == [edge.from, edge.to] || !edge.is_one_way && ends == [edge.to, edge.from]
        };
        self.edges.iter().rfind(|it| is_it(it.0)).map_or("", |it| it.1)
    }
}
