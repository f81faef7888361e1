//! Methods and their conventions.

use jiugong_core::experiment::entrants::Entrants;
use jiugong_core::method::{Method, write_order, write_weight};
use jiugong_core::request::Request;
use jiugong_core::solver::{Heuristic, Weight};

use crate::labels::Labelled;
use crate::language::{Lang, texts};

/// With a warning, if it overestimates.
pub fn heuristic_label(heuristic: Heuristic, lang: Lang) -> String {
    let label = heuristic.label(lang);
    if heuristic.is_admissible() { label.into() } else { lang.overestimates(label) }
}

/// "A*, Manhattan distance; start 283164705, goal 123804765."
pub fn search_in_words(request: &Request, lang: Lang) -> String {
    lang.say(texts::SearchFor {
        method: label(request, lang),
        start: request.puzzle().start(),
        goal: request.puzzle().goal(),
    })
}

/// "A*, Manhattan distance".
pub fn label(request: &Request, lang: Lang) -> String {
    let options = request.method().options();
    let mut label = options.algorithm.label(lang).to_owned();
    if options.algorithm.uses_heuristic() {
        label = label + lang.comma() + options.heuristic.label(lang);
    }
    if options.algorithm.uses_weight() && options.weight != Weight::ONE {
        label += &format!(" ×{}", write_weight(options.weight));
    }
    label
}

pub fn entrants_in_words(entrants: &Entrants, lang: Lang) -> String {
    let names: Vec<&str> = entrants.algorithms.iter().map(|it| it.label(lang)).collect();
    let informed = entrants.algorithms.iter().any(|it| it.uses_heuristic());
    let names = names.join(lang.comma());
    if informed {
        lang.say(texts::WithHeuristics { algorithms: names, count: entrants.heuristics.len() })
    } else {
        names
    }
}

/// The conventions that all entrants share, for a report.
pub fn settings(method: &Method, lang: Lang) -> Vec<String> {
    let options = method.options();
    let mut lines: Vec<String> = method
        .preset
        .iter()
        .map(|it| lang.say(texts::Labelled { label: lang.preset(), value: it.label(lang) }))
        .collect();
    lines.extend([
        lang.say(texts::Labelled { label: lang.order(), value: write_order(options.order) }),
        lang.say(texts::Labelled { label: lang.goal_test(), value: options.goal_test.label(lang) }),
        lang.say(texts::Labelled { label: lang.ties(), value: options.ties.label(lang) }),
    ]);
    lines
}

/// Each convention but the order of moves, in words.
pub fn conventions_but_order(request: &Request, lang: Lang) -> Vec<String> {
    let options = request.method().options();
    let mut words = Vec::new();
    if options.algorithm.uses_goal_test() {
        words.push(lang.say(texts::Labelled {
            label: lang.goal_test(),
            value: options.goal_test.label(lang),
        }));
    }
    if options.algorithm.uses_ties() {
        words.push(
            lang.say(texts::Labelled { label: lang.ties(), value: options.ties.label(lang) }),
        );
    }
    if options.algorithm.uses_heuristic() {
        words.push(lang.say(texts::Labelled {
            label: lang.heuristic(),
            value: options.heuristic.label(lang),
        }));
    }
    words
}

pub fn conventions(request: &Request, lang: Lang) -> Vec<String> {
    let order = lang.say(texts::Labelled {
        label: lang.order(),
        value: write_order(request.method().options().order),
    });
    [conventions_but_order(request, lang), vec![order]].concat()
}
