//! A printed assignment: what an exam sheet asks, and what its key says.

use jiugong_core::graph::{GraphRequest, Vertex};
use jiugong_core::homework::assignment::Task;
use jiugong_core::homework::paper::{Ask, Question, recorded};
use jiugong_core::names::Named;
use jiugong_core::number;
use jiugong_core::problem::AnyRequest;
use jiugong_core::trace::Standing;

use super::ways;
use crate::figure::graph::Look;
use crate::figure::{self, Drawing, TreeOptions};
use crate::language::{Lang, groups, texts};
use crate::naming::{node_name, route_in_words};
use crate::search::narration::figures;

pub fn instruction(question: &Question, lang: Lang) -> String {
    let rule = groups::ON_PAPER.label(question.task.name(), lang);
    if question.task != Task::Trace {
        return rule.into();
    }
    let what_to_write = if question.has_h() { lang.write_g_and_h() } else { lang.write_g() };
    lang.paragraph(&[rule, what_to_write])
}

/// After this step, with nothing that gives away what is next; or whole, with its path.
pub fn tree(request: &AnyRequest, step: Option<usize>, lang: Lang) -> Drawing {
    let trace = recorded(request);
    let mut tree = trace.tree(&trace.step(step.unwrap_or(trace.last_step())), None);
    if step.is_some() {
        tree.retain(|it| it.node.standing != Standing::Future);
        tree.iter_mut().for_each(|it| it.node.is_on_path = false);
    }
    figure::tree(&tree, request, &TreeOptions::default(), lang).drawing()
}

/// The graph as it is set or, for a question of its trace, with the search's lists and the vertices named so far.
pub fn graph(request: &GraphRequest, asked: Option<(&Question, &[Vertex])>, lang: Lang) -> Drawing {
    let trace = recorded(&request.clone().into());
    let mut nodes = asked.map_or(Vec::new(), |(it, _)| trace.vertices(&trace.step(it.step - 1)));
    let expanding = match asked.map(|(it, _)| &it.ask) {
        Some(Ask::Make { node, .. } | Ask::Fill { node, .. }) => Some(node.state),
        _ => None,
    };
    for node in &mut nodes {
        if Some(node.state) == expanding {
            node.standing = Standing::Current;
        } else if node.standing == Standing::Current {
            node.standing = Standing::Closed;
        }
    }
    let mut look = Look::of_nodes(request, &nodes, None);
    for &vertex in asked.map_or(&[][..], |(_, named)| named) {
        if let Some((class, _)) = look.vertices.get_mut(vertex as usize) {
            *class += " selected";
        }
    }
    // Working out f is part of the exercise, and the tree has each g.
    for (own, plain) in look.vertices.iter_mut().zip(Look::before_search(request).vertices) {
        own.1 = plain.1;
    }
    figure::graph::graph(request, &look, lang).drawing()
}

pub fn order(request: &AnyRequest, lang: Lang) -> String {
    let trace = recorded(request);
    let expanded = (1..=trace.last_step()).filter_map(|it| trace.step(it).expanded);
    let order =
        expanded.map(|it| node_name(it.name, request, lang)).collect::<Vec<_>>().join(lang.comma());
    let outcome = trace.outcome();
    if let (Some(request), Some(route), Some(cost)) =
        (request.as_graph(), &outcome.route, outcome.cost)
    {
        let route = route_in_words(route, request, lang);
        return lang.say(texts::KeyRoute { order, route, cost: number::figure(cost) });
    }
    lang.say(texts::KeyOrder { order, moves: lang.moves(outcome.length().unwrap_or(0)) })
}

/// Of a question that is not part of a trace.
pub fn answer(question: &Question, lang: Lang) -> String {
    let (request, options) = (&question.request, question.request.method().options());
    let inversions = request.puzzle().map_or(0, |it| it.start().inversions());
    match &question.ask {
        Ask::Pick { open, right } => {
            let node = &open[*right];
            format!("{} ({})", node_name(node.name, request, lang), figures(node, &options))
        }
        Ask::Estimate(h) => format!("h = {h}"),
        Ask::Solvable if request.is_solvable() => lang.key_solvable(inversions),
        Ask::Solvable => lang.key_unsolvable(inversions),
        Ask::Moves(length) => {
            let mut search = question.request.search();
            search.advance(u64::MAX);
            let ways = ways(search.outcome().path.unwrap_or_default().0, lang);
            lang.say(texts::KeyMoves { moves: lang.moves(length), ways })
        }
        Ask::Make { .. } | Ask::Fill { .. } => String::new(),
    }
}
