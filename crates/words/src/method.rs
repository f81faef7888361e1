//! Methods and their conventions.

use jiugong_core::experiment::entrants::Entrants;
use jiugong_core::method::{Method, MethodOption, OPTIONS, write_order, write_weight};
use jiugong_core::names::Named;
use jiugong_core::problem::AnyRequest;
use jiugong_core::request::Request;
use jiugong_core::solver::{Algorithm, Heuristic, Options, Ties, Weight};

use serde::{Serialize, Serializer};

use crate::labels::{Labelled, of_option};
use crate::language::{Lang, groups, texts};
use crate::naming::state_name;

const _: () = groups::SHORT_ALGORITHM.must_have(Algorithm::NAMES);
const _: () = groups::SHORT_TIES.must_have(Ties::NAMES);

/// With a warning, if it overestimates.
pub fn heuristic_label(heuristic: Heuristic, lang: Lang) -> String {
    let label = heuristic.label(lang);
    if heuristic.is_admissible() { label.into() } else { lang.overestimates(label) }
}

/// The heuristic's label, or "Your formula".
pub fn heuristic_of(options: &Options, lang: Lang) -> &'static str {
    if options.own_heuristic.is_some() {
        lang.your_formula()
    } else {
        options.heuristic.label(lang)
    }
}

/// "A*, Manhattan distance; start 283164705, goal 123804765."
pub fn search_in_words(request: &AnyRequest, lang: Lang) -> String {
    let mut method = label(request.method(), lang);
    if let Some(formula) = request.method().formula_in_effect() {
        method = lang.say(texts::Qualified { name: method, detail: formula.as_str() });
    }
    let [start, goal] = request.ends().map(|it| state_name(&it, request, lang));
    lang.say(texts::SearchFor { method, start, goal })
}

/// "A*, Manhattan distance, ties to low h".
pub fn in_one_line(method: &Method, lang: Lang) -> String {
    let (options, label) = (method.options(), label(method, lang));
    let ties = match options.ties {
        Ties::Board if method.is_for_graph => lang.ties_by_name(),
        ties => groups::SHORT_TIES.label(ties.name(), lang),
    };
    if options.algorithm.uses_ties() { label + lang.comma() + ties } else { label }
}

/// "BFS" or "A*"; with its heuristic only if that tells it from another of `all`.
pub fn short_label(method: &Method, all: &[Method], lang: Lang) -> String {
    let own = method.options();
    let name = groups::SHORT_ALGORITHM.label(own.algorithm.name(), lang);
    let alike = all.iter().filter(|it| it.options().algorithm == own.algorithm);
    if alike.count() > 1 && has_heuristic(method) {
        lang.say(texts::Qualified { name, detail: heuristic_of(&own, lang) })
    } else {
        name.into()
    }
}

/// Whether it has one to name. A graph's h is part of the graph.
pub fn has_heuristic(method: &Method) -> bool {
    method.options().algorithm.uses_heuristic() && !method.is_for_graph
}

/// "A*, Manhattan distance".
pub fn label(method: &Method, lang: Lang) -> String {
    let options = method.options();
    let mut label = options.algorithm.label(lang).to_owned();
    if has_heuristic(method) {
        label = label + lang.comma() + heuristic_of(&options, lang);
    }
    if options.algorithm.uses_weight() && options.weight != Weight::ONE {
        label += &format!(" ×{}", write_weight(options.weight));
    }
    if let Some(limit) = options.depth_limit_in_effect() {
        label = label + lang.comma() + &lang.to_depth(limit);
    }
    if options.has_costs() {
        label = label + lang.comma() + lang.with_tile_costs();
    }
    label
}

pub fn entrants_in_words(entrants: &Entrants, base: &Method, lang: Lang) -> String {
    let names: Vec<&str> = entrants.algorithms.iter().map(|it| it.label(lang)).collect();
    let informed = entrants.algorithms.iter().any(|it| it.uses_heuristic());
    let names = names.join(lang.comma());
    if informed && !base.is_for_graph {
        let count = entrants.heuristics.len() + usize::from(base.formula.is_some());
        lang.say(texts::WithHeuristics { algorithms: names, count })
    } else {
        names
    }
}

/// The conventions that all entrants share, for a report.
pub fn settings(method: &Method, lang: Lang) -> Vec<String> {
    let options = method.options();
    let preset = method.preset.map(|it| lang.labelled(lang.preset(), it.label(lang)));
    let always = [
        (!method.is_for_graph).then(|| lang.labelled(lang.order(), write_order(options.order))),
        Some(lang.labelled(lang.goal_test(), options.goal_test.label(lang))),
        Some(lang.labelled(lang.ties(), ties_label(method, lang))),
    ];
    // These are said above, differ between entrants, or change no count.
    let left_out = [
        "preset",
        "order",
        "goal-test",
        "ties",
        "algorithm",
        "heuristic",
        "weight",
        "letters",
        "time-limit",
    ];
    let further = OPTIONS.iter().filter(|option| !left_out.contains(&option.key));
    let further = further.filter_map(|option| titled(option, method, lang));
    let further = further.map(|[label, value]| lang.labelled(label, value));
    preset.into_iter().chain(always.into_iter().flatten()).chain(further).collect()
}

pub fn ties_label(method: &Method, lang: Lang) -> &'static str {
    let ties = method.options().ties;
    if method.is_for_graph && ties == Ties::Board { lang.first_by_name() } else { ties.label(lang) }
}

/// Empty for a value that is no name.
pub fn value_label(
    option: &MethodOption,
    value: &str,
    method: &Method,
    lang: Lang,
) -> &'static str {
    let is_by_name = method.is_for_graph && option.key == "ties" && value == Ties::Board.name();
    if is_by_name { lang.first_by_name() } else { of_option(option).label(value, lang) }
}

/// An option's title and its value in words, if it is set.
fn titled(option: &MethodOption, method: &Method, lang: Lang) -> Option<[String; 2]> {
    let (words, text) = (of_option(option), option.text(method)?);
    let value =
        Some(value_label(option, &text, method, lang)).filter(|it| !it.is_empty()).unwrap_or(&text);
    Some([words.title(lang).into(), value.into()])
}

/// The title and the value of each option that shapes this search, set or not.
pub fn in_effect(method: &Method, lang: Lang) -> Vec<[String; 2]> {
    let options = method.options();
    let in_effect =
        Method { duplicates: Some(options.duplicates_in_effect()), ..method.in_effect() };
    let is_shaping = |it: &&MethodOption| match it.key {
        "time-limit" => false,
        "heuristic" if method.formula.is_some() => false,
        // Few have heard of these, and their defaults go without saying.
        "weight" | "stop" | "prefer" | "bound" | "move-cost" if it.text(method).is_none() => false,
        _ => (it.applies_to)(options.algorithm) && method.offers(it),
    };
    OPTIONS.iter().filter(is_shaping).filter_map(|it| titled(it, &in_effect, lang)).collect()
}

/// A program's conventions, as a diagnosis found them. Each says so where Jiugong's `own` is another.
pub fn conventions(request: &Request, own: &Request, lang: Lang) -> Vec<String> {
    let own = in_effect(own.method(), lang);
    let convention = |option: &MethodOption| {
        let [label, value] = titled(option, request.method(), lang)?;
        let own = own.iter().find(|it| it[0] == label).map_or(lang.not_used(), |it| &it[1]);
        let value = if own == value { value } else { lang.say(texts::UnlikeOwn { value, own }) };
        Some(lang.labelled(label, value))
    };
    let left_out = ["algorithm", "heuristic", "weight", "move-cost", "letters"];
    let options = OPTIONS.iter().filter(|option| !left_out.contains(&option.key));
    [label(request.method(), lang)].into_iter().chain(options.filter_map(convention)).collect()
}

/// A request's options, as JSON with the keys and values of a link.
pub struct AsOptions(pub Request);

impl Serialize for AsOptions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let options = OPTIONS.iter().filter_map(|it| Some((it.key, it.text(self.0.method())?)));
        serializer.collect_map(options)
    }
}
