//! The parts of a report that differ for a graph: the task, and the path.

use jiugong_core::graph::GraphRequest;
use jiugong_core::lab::Lab;

use super::{Captions, method_name};
use crate::document::Block;
use crate::figure::graph::{Look, graph};
use crate::graph::about_h;
use crate::language::texts;
use crate::naming::{names_of_ends, route_in_words};
use crate::outcome::headline;

pub fn task(request: &GraphRequest, captions: &mut Captions) -> Vec<Block> {
    let lang = captions.lang;
    let [start, goal] = names_of_ends(request, lang);
    let mut said = vec![lang.say(texts::LabTaskOfGraph { start, goal })];
    said.extend(about_h(request, lang));
    let picture = graph(request, &Look::plain(request, true), lang).drawing();
    vec![
        Block::Text(lang.paragraph(&said)),
        captions.figure(picture, lang.lab_the_graph()),
        Block::Text(lang.lab_all_ours().into()),
    ]
}

pub fn path(request: &GraphRequest, lab: &Lab, captions: &mut Captions) -> Vec<Block> {
    let (lang, outcome) = (captions.lang, &lab.write_up.outcome);
    let method = method_name(request.method(), lang);
    let result = Block::Text(lang.sentence(lang.labelled(method, headline(outcome, lang))));
    let Some(route) = &outcome.route else { return vec![result] };
    let picture =
        graph(request, &Look::plain(request, false).with_route(Some(route)), lang).drawing();
    vec![
        result,
        Block::Text(route_in_words(route, request, lang)),
        captions.figure(picture, &lang.lab_the_path(lang.lab_ours())),
    ]
}
