//! What is said about a program's counts.

use jiugong_core::check::program::counts::{Explained, Match};
use jiugong_core::names::Named;
use jiugong_core::request::Request;
use serde::Serialize;

use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::method::{AsOptions, conventions, label};

pub fn headline(it: &Explained, lang: Lang) -> String {
    match (it.matches.is_empty(), &it.counts[..]) {
        (true, [count]) => {
            lang.say(texts::NoneGivesCount { count, method: label(&it.request, lang) })
        }
        (true, counts) => lang
            .say(texts::NoneGivesCounts { count: counts.len(), method: label(&it.request, lang) }),
        _ if it.needs_the_blank() => lang.counts_need_the_blank().into(),
        (false, [count]) if it.belies_labels() => lang.count_belies_labels(count),
        (false, [count]) => lang.one_count_fits(count),
        (false, counts) => lang.counts_fit(counts.len()),
    }
}

pub fn reasons(it: &Explained, lang: Lang) -> Vec<String> {
    let path = it.skips_path.then(|| lang.path_not_judged().into());
    if it.matches.is_empty() {
        return [lang.send_the_log().into()].into_iter().chain(path).collect();
    }
    let blank = it.needs_the_blank().then(|| lang.leave_the_blank_out().into());
    let waste = it.lacks_closed_set.then(|| lang.counts_without_closed().into());
    let doubt = it.belies_labels().then(|| lang.send_the_log().into());
    let chance = it.chance.filter(|_| doubt.is_none()).map(|chance| match it.is_cut_short {
        true => lang.by_chance_at_least((100.0 * chance) as u32),
        false => lang.by_chance(((100.0 * chance).round() as u32).max(1)),
    });
    [blank, waste, doubt, chance, path].into_iter().flatten().collect()
}

/// What is counted, and under which conventions.
pub fn description(found: &Match, own: &Request, lang: Lang) -> Vec<String> {
    let counted =
        lang.say(texts::Labelled { label: lang.counted(), value: found.tally.label(lang) });
    [vec![counted], conventions(&found.request, own, lang)].concat()
}

/// The JSON of `jiugong diagnose --counts` and `Jiugong.diagnose`. Its fields are a promise to users.
#[derive(Serialize)]
pub struct CountsReply {
    status: &'static str,
    conventions: Option<AsOptions>,
    counted: Option<&'static str>,
    fitting: usize,
    chance: Option<f64>,
    boards_to_try: Vec<String>,
    message: String,
}

pub fn reply(it: &Explained, lang: Lang) -> CountsReply {
    let found = it.matches.first().filter(|_| it.is_explained());
    CountsReply {
        status: if found.is_some() { "explained" } else { "unexplained" },
        conventions: found.map(|found| AsOptions(found.request)),
        counted: found.map(|found| found.tally.name()),
        fitting: found.map_or(0, |_| it.fitting),
        chance: it.chance,
        boards_to_try: it.telling.iter().map(ToString::to_string).collect(),
        message: [vec![headline(it, lang)], reasons(it, lang)]
            .concat()
            .join(lang.between_sentences()),
    }
}
