//! A scene's pictures, and what is said of the search as a whole.

use std::rc::Rc;

use jiugong_core::outcome::Outcome;
use jiugong_core::trace::scene::{Recorded, Scene};

use super::program;
use crate::figure::{self, Drawing, PlacedNode, TreeFigure, TreeOptions};
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::method::{label, search_in_words};
use crate::outcome::result_in_words;
use crate::refusal::message;

/// `None` while it is running.
fn ending(outcome: &Outcome, shortest: Option<u32>, lang: Lang) -> Option<String> {
    let mut result = result_in_words(outcome, lang)?;
    if !outcome.optimal
        && outcome.cost.is_none()
        && let Some(shortest) = shortest
    {
        result = if outcome.solution().map(<[_]>::len) == Some(shortest as usize) {
            lang.but_it_is_shortest(result)
        } else {
            lang.say(texts::ButShortestIs { result, moves: lang.moves(shortest) })
        };
    }
    Some(lang.say(texts::EndsAfter { steps: outcome.counts.expanded, result }))
}

/// How the search ends, or how far it has been recorded.
pub fn summary(scene: &Scene, lang: Lang) -> String {
    if let Some(it) = &scene.program {
        return program::summary(scene, it, lang);
    }
    let Recorded { last_step: steps, outcome, shortest, .. } = &scene.whole;
    if let Err(fault) = scene.request.checked(outcome) {
        return message(&fault, lang);
    }
    let summary = match ending(outcome, *shortest, lang) {
        Some(ending) => ending,
        None if !scene.whole.is_recording => lang.recording_full(steps),
        None if scene.is_final => lang.recording_stopped(steps),
        None => lang.recording(steps),
    };
    if scene.account.request == scene.request {
        return summary;
    }
    let method = label(scene.account.request.method(), lang);
    let heuristic = scene.whole.last_heuristic.label(lang);
    let runs = match scene.whole.restart_step {
        Some(step) => lang.say(texts::AutoRunsBoth { method, step, heuristic }),
        None => lang.auto_runs(method),
    };
    runs + lang.between_sentences() + &summary
}

/// `before` are the nodes of this search's last drawing.
pub fn tree(scene: &Scene, before: &[Rc<PlacedNode>], lang: Lang) -> TreeFigure {
    let look = TreeOptions { selected: scene.selected, is_for_screen: true, sequels: &[], before };
    figure::tree(&scene.tree, &scene.account.request, &look, lang)
}

/// With a caption that says what it is a picture of.
pub fn tree_to_save(scene: &Scene, lang: Lang) -> Drawing {
    let search = search_in_words(&scene.account.request, lang);
    let mut caption = vec![search, lang.tree_at_step(scene.account.number)];
    caption.extend(scene.is_folded().then(|| lang.tree_is_folded().into()));
    caption.push(summary(scene, lang));
    figure::tree(&scene.tree, &scene.account.request, &TreeOptions::default(), lang)
        .drawing()
        .with_caption(&lang.paragraph(&caption))
}

/// What the map shows, the map, and how to read it.
pub fn map(scene: &Scene, lang: Lang) -> Option<(String, Drawing, String)> {
    let map = scene.map.as_ref()?;
    let rings = [(map.current, "current"), (map.selected, "selected")];
    let rings: Vec<_> =
        rings.into_iter().filter_map(|(place, class)| Some((place?, class))).collect();
    let (reached, useful) = (map.shading.reached(), map.shading.reached_on_shortest_paths());
    let conclusion = lang.say(texts::MapTells { reached, useful });
    let mut caption = vec![lang.map_key()];
    caption.extend(map.shading.is_partial.then(|| lang.map_partial()));
    Some((conclusion, figure::map(&map.shading, &rings, lang), lang.paragraph(&caption)))
}
