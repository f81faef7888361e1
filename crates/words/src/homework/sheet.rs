//! A printed assignment: what an exam sheet asks, and what its key says.

use jiugong_core::graph::GraphRequest;
use jiugong_core::homework::assignment::Task;
use jiugong_core::homework::paper::{Ask, Question, recorded};
use jiugong_core::names::Named;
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
    [rule, what_to_write].join(lang.between_sentences())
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

/// The graph as it is set, or with the search's lists after a step.
pub fn graph(request: &GraphRequest, step: Option<usize>, lang: Lang) -> Drawing {
    let trace = recorded(&request.clone().into());
    let nodes = step.map_or(Vec::new(), |it| trace.vertices(&trace.step(it)));
    let mut look = Look::of_nodes(request, &nodes, None);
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
        return lang.say(texts::KeyRoute {
            order,
            route,
            cost: jiugong_core::number::figure(cost),
        });
    }
    lang.say(texts::KeyOrder { order, moves: lang.moves(outcome.length().unwrap_or(0)) })
}

/// Of a question that is not part of a trace.
pub fn answer(question: &Question, lang: Lang) -> String {
    let (request, options) = (&question.request, question.request.method().options());
    let inversions = request.puzzle().map_or(0, |it| it.start().inversions());
    match &question.ask {
        Ask::Pick { open, right } => {
            format!(
                "{} ({})",
                node_name(open[*right].name, request, lang),
                figures(&open[*right], &options)
            )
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
