//! Methods and their conventions.

use jiugong_core::experiment::entrants::Entrants;
use jiugong_core::method::{Method, MethodOption, OPTIONS, write_order, write_weight};
use jiugong_core::request::Request;
use jiugong_core::solver::{Heuristic, Weight};

use serde::{Serialize, Serializer};

use crate::labels::{Labelled, of_option};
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
    if let Some(limit) = options.depth_limit.filter(|_| options.algorithm.uses_depth_limit()) {
        label = label + lang.comma() + &lang.to_depth(limit);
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
    let is_further = |it: &MethodOption| {
        ["depth-limit", "width", "stop", "prefer", "duplicates", "bound"].contains(&it.key)
    };
    lines.extend(options_in_words(method, is_further, lang));
    lines
}

/// The options that are set, and that bear on the algorithm, in words.
fn options_in_words(
    method: &Method,
    is_wanted: impl Fn(&MethodOption) -> bool,
    lang: Lang,
) -> Vec<String> {
    let in_words = |option: &MethodOption| {
        let (words, text) = (of_option(option), option.text(method)?);
        let value = Some(words.label(&text, lang)).filter(|it| !it.is_empty()).unwrap_or(&text);
        Some(lang.say(texts::Labelled { label: words.title(lang), value }))
    };
    OPTIONS.iter().filter(|option| is_wanted(option)).filter_map(in_words).collect()
}

/// A program's conventions, as a diagnosis found them.
pub fn conventions(request: &Request, lang: Lang) -> Vec<String> {
    let is_convention =
        |it: &MethodOption| !["algorithm", "heuristic", "weight", "letters"].contains(&it.key);
    [vec![label(request, lang)], options_in_words(request.method(), is_convention, lang)].concat()
}

/// A request's options, as JSON with the keys and values of a link.
pub struct AsOptions(pub Request);

impl Serialize for AsOptions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let options = OPTIONS.iter().filter_map(|it| Some((it.key, it.text(self.0.method())?)));
        serializer.collect_map(options)
    }
}
