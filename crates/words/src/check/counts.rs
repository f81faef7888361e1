//! What is said about a program's counts.

use jiugong_core::check::program::counts::{CountsDiagnosis, Match};
use jiugong_core::check::program::mistakes::Cause;
use jiugong_core::names::Named;
use jiugong_core::reading::counts::RunName;
use jiugong_core::request::Request;
use jiugong_core::solver::Board;
use serde::Serialize;

use super::{causes, other_puzzles};
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::method::{AsOptions, conventions, label};

pub fn headline(it: &CountsDiagnosis, lang: Lang) -> String {
    if let Some(other) = it.other_puzzle {
        return other_puzzles::headline(&[other], lang);
    }
    let run = match &it.run {
        Some(RunName { name: Some(name), line }) => lang.say(texts::CountOfNamedRun { name, line }),
        Some(RunName { name: None, line }) => lang.count_of_run(line),
        None => return verdict(it, lang),
    };
    lang.labelled(run, verdict(it, lang))
}

fn verdict(it: &CountsDiagnosis, lang: Lang) -> String {
    let method = label(it.request.method(), lang);
    match (it.cause, it.found, &it.counts[..]) {
        (Some(cause), _, [count]) => lang
            .say(texts::CountPointsTo { count, mistake: causes::name(cause, &it.request, lang) }),
        (Some(cause), ..) => lang.counts_show(causes::name(cause, &it.request, lang)),
        _ if it.is_out_of_time => lang.counts_out_of_time().into(),
        (_, None, [count]) if it.fits_only_against_label => lang.count_belies_labels(count),
        (_, None, [count]) if it.is_cut_short => {
            lang.say(texts::NoneTriedGivesCount { count, method })
        }
        (_, None, [count]) => lang.say(texts::NoneGivesCount { count, method }),
        (_, None, counts) => lang.say(texts::NoneGivesCounts { count: counts.len(), method }),
        (.., [count]) => lang.one_count_fits(count),
        (.., counts) => lang.counts_fit(counts.len()),
    }
}

/// What is known, and what to run next.
pub fn reasons(it: &CountsDiagnosis, lang: Lang) -> Vec<String> {
    if it.other_puzzle.is_some() {
        return vec![lang.nothing_is_judged().into()];
    }
    let mut reasons: Vec<String> =
        it.cause.map(|cause| causes::remedy(cause, lang)).into_iter().collect();
    reasons.extend(it.lacks_closed_set.then(|| lang.counts_without_closed().into()));
    reasons.extend(it.may_miss_shortest.then(|| causes::risk(&it.request, lang).into()));
    if !it.not_ruled_out.is_empty() {
        reasons.push(lang.count_fits_too(causes::names(&it.not_ruled_out, &it.request, lang)));
    } else if let (None, Some(_), Some(chance)) = (it.cause, it.found, it.chance) {
        reasons.push(if it.is_cut_short {
            lang.by_chance_at_least((100.0 * chance) as u32)
        } else {
            lang.by_chance(((100.0 * chance).round() as u32).max(1))
        });
    }
    match board_to_run(it) {
        Some(board) => reasons.push(lang.run_this_board(board)),
        None if it.found.is_none() => reasons.push(lang.send_the_log().into()),
        None => {}
    }
    reasons.extend(it.run.is_some().then(|| lang.other_counts_not_judged().into()));
    reasons
}

/// The one whose count would settle what a single count leaves open.
pub fn board_to_run(it: &CountsDiagnosis) -> Option<&Board> {
    let is_open =
        it.found.is_some() || it.is_out_of_time || it.is_cut_short || !it.not_ruled_out.is_empty();
    if is_open && it.counts.len() == 1 { it.telling.first() } else { None }
}

/// For a command that judges only the counts.
pub fn what_is_not_judged(it: &CountsDiagnosis, lang: Lang) -> Option<String> {
    (it.skips_path && it.other_puzzle.is_none()).then(|| lang.path_not_judged().into())
}

/// What is counted, and under which conventions.
pub fn description(found: &Match, own: &Request, lang: Lang) -> Vec<String> {
    let counted = lang.labelled(lang.counted(), found.tally.label(lang));
    [vec![counted], conventions(&found.request, own, lang)].concat()
}

/// The JSON of `jiugong diagnose --counts` and `Jiugong.diagnose`. Its fields are a promise to users.
#[derive(Serialize)]
pub struct CountsReply {
    status: &'static str,
    conventions: Option<AsOptions>,
    counted: Option<&'static str>,
    cause: Option<&'static str>,
    not_ruled_out: Vec<&'static str>,
    may_miss_shortest: bool,
    fitting: usize,
    chance: Option<f64>,
    boards_to_try: Vec<String>,
    message: String,
}

pub fn reply(it: &CountsDiagnosis, lang: Lang) -> CountsReply {
    let found = if it.is_explained() { it.found } else { None };
    let mut sentences = [vec![headline(it, lang)], reasons(it, lang)].concat();
    sentences.extend(what_is_not_judged(it, lang));
    CountsReply {
        status: match found {
            Some(_) => "explained",
            None if it.is_out_of_time => "limit",
            None => "unexplained",
        },
        may_miss_shortest: it.may_miss_shortest,
        cause: it.cause.map(Cause::name),
        not_ruled_out: it.not_ruled_out.iter().map(|it| it.name()).collect(),
        conventions: found.map(|found| AsOptions(found.request)),
        counted: found.map(|found| found.tally.name()),
        fitting: if found.is_some() { it.fitting } else { 0 },
        chance: it.chance,
        boards_to_try: it.telling.iter().map(ToString::to_string).collect(),
        message: lang.paragraph(&sentences),
    }
}
