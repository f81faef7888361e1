//! What is said of a graph: its h, a vertex, its audit, and the replies about it.

use jiugong_core::graph::audit::GraphAudit;
use jiugong_core::graph::{self, Estimates, GraphRequest, Vertex};
use jiugong_core::number::{decimal, figure, figures_apart};
use jiugong_core::outcome::Outcome;
use jiugong_core::reply::json;

use crate::document::Block;
use crate::figure::Drawing;
use crate::figure::graph::{Look, graph};
use crate::language::{Lang, texts};
use crate::naming::{names_of_ends, route_in_words, vertex_name};
use crate::table::Table;

/// More faults of one kind are counted, and not each told.
const MOST_FAULTS_TOLD: usize = 5;

/// What the user should know of h, whatever the method.
pub fn about_h(request: &GraphRequest, lang: Lang) -> Option<String> {
    let goal = vertex_name(request.goal(), request, lang);
    match request.estimates() {
        Estimates::Given => None,
        Estimates::Missing => Some(lang.graph_has_no_h().into()),
        Estimates::SetAside(other) => {
            Some(lang.say(texts::HIsSetAside { other: vertex_name(other, request, lang), goal }))
        }
        Estimates::AboveZeroAtGoal => {
            Some(lang.say(texts::HIsAboveZero { goal, h: figure(request.h(request.goal())) }))
        }
    }
}

/// The same, if the method uses h.
pub fn note(request: &GraphRequest, lang: Lang) -> Option<String> {
    if request.method().options().algorithm.uses_heuristic() {
        about_h(request, lang)
    } else {
        None
    }
}

pub fn no_path(request: &GraphRequest, lang: Lang) -> String {
    let [start, goal] = names_of_ends(request, lang);
    lang.say(texts::NoRoute { start, goal })
}

/// For those who cannot see the picture.
pub fn edges_in_words(request: &GraphRequest, lang: Lang) -> String {
    let edges: Vec<_> =
        request.graph().edges().map(|it| edge_in_words(&it, request, lang)).collect();
    edges.join(lang.semicolon())
}

pub fn edge_in_words(edge: &graph::Edge, request: &GraphRequest, lang: Lang) -> String {
    let [from, to] = [edge.from, edge.to].map(|it| vertex_name(it, request, lang));
    let way = if edge.is_one_way { '→' } else { '↔' };
    lang.say(texts::EdgeIs { edge: format!("{from} {way} {to}"), cost: figure(edge.cost) })
}

/// The JSON of `jiugong solve --graph` and `Jiugong.solve`.
pub fn reply(request: &GraphRequest, outcome: &Outcome, lang: Lang) -> String {
    json(&graph::Reply::new(request, outcome, note(request, lang)))
}

/// A vertex's h, beside what it truly costs to reach the goal.
pub fn of_vertex(vertex: Vertex, request: &GraphRequest, lang: Lang) -> Vec<String> {
    let (h, least) = (request.h(vertex), request.least_cost(vertex));
    let uses_h = request.has_h() && request.method().options().algorithm.uses_heuristic();
    let lines = [
        uses_h.then(|| format!("h = {}", figure(h))),
        Some(least.map_or(lang.vertex_has_no_path().into(), |it| lang.least_cost_is(figure(it)))),
        (uses_h && least.is_some_and(|it| h > it)).then(|| lang.too_high().into()),
    ];
    lines.into_iter().flatten().collect()
}

/// Admissible or not, and consistent or not: whether it is, the verdict, and what breaks it.
pub fn verdicts(audit: &GraphAudit, lang: Lang) -> [(bool, String, Vec<String>); 2] {
    let request = &audit.request;
    let overestimate = |&vertex: &Vertex| {
        let [h, least] =
            figures_apart([request.h(vertex), request.least_cost(vertex).unwrap_or_default()]);
        lang.say(texts::VertexOverestimates { name: vertex_name(vertex, request, lang), h, least })
    };
    let drop = |ends: &[Vertex; 2]| {
        // Two places could hide the fault.
        let [h, next] = ends.map(|it| decimal(request.h(it), 6));
        let cost = decimal(request.graph().cost(ends[0], ends[1]).unwrap_or_default(), 6);
        lang.say(texts::EdgeDrops { edge: route_in_words(ends, request, lang), h, next, cost })
    };
    let admissibility = match audit.overestimates.len() {
        0 => lang.graph_h_is_admissible().into(),
        count => lang.graph_h_is_not_admissible(count),
    };
    let consistency = match audit.drops.len() {
        0 if audit.is_consistent() => lang.graph_h_is_consistent().into(),
        0 => lang.graph_h_is_not_zero_at_goal().into(),
        count => lang.graph_h_is_not_consistent(count),
    };
    let overestimates = audit.overestimates.iter().take(MOST_FAULTS_TOLD).map(overestimate);
    let drops = audit.drops.iter().take(MOST_FAULTS_TOLD).map(drop);
    [
        (audit.is_admissible(), admissibility, overestimates.collect()),
        (audit.is_consistent(), consistency, drops.collect()),
    ]
}

/// The whole audit in words. What breaks a rule is indented.
pub fn audit_lines(audit: &GraphAudit, lang: Lang) -> Vec<String> {
    let mut lines = Vec::from_iter(about_h(&audit.request, lang));
    for (_, verdict, faults) in verdicts(audit, lang) {
        lines.push(verdict);
        lines.extend(faults.iter().map(|it| format!("  {it}")));
    }
    lines
}

/// The graph, with the vertices and the edges at fault marked.
pub fn audit_picture(audit: &GraphAudit, lang: Lang) -> Drawing {
    let mut look = Look::plain(&audit.request, true);
    for &vertex in &audit.overestimates {
        let least = audit.request.least_cost(vertex).unwrap_or_default();
        let [h, least] = figures_apart([audit.request.h(vertex), least]);
        look.vertices[vertex as usize] = ("node at-fault".into(), format!("h {h} > {least}"));
    }
    look.edges.extend(audit.drops.iter().map(|&ends| (ends, "at-fault")));
    graph(&audit.request, &look, lang).drawing()
}

/// Each vertex's h and its least cost.
pub fn table_of_h(request: &GraphRequest, lang: Lang) -> Table {
    let mut table = Table::new(&[lang.node(), "h", lang.least_cost_column()]);
    for vertex in request.graph().vertices() {
        let least = figure(request.least_cost(vertex).unwrap_or(f64::INFINITY));
        table.rows.push(vec![vertex_name(vertex, request, lang), figure(request.h(vertex)), least]);
    }
    table
}

pub fn audit_blocks(audit: &GraphAudit, lang: Lang) -> Vec<Block> {
    audit_lines(audit, lang).iter().map(|it| Block::Text(it.trim().into())).collect()
}

pub fn audit_reply(audit: &GraphAudit, lang: Lang) -> String {
    let lines = audit_lines(audit, lang);
    let sentences: Vec<&str> = lines.iter().map(|it| it.trim()).collect();
    json(&graph::AuditReply::new(audit, lang.paragraph(&sentences)))
}
