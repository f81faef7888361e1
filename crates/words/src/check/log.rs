//! What is said about a program's log.

use jiugong_core::check::program::following::Diagnosis;
use jiugong_core::check::program::mistakes::Cause;
use jiugong_core::check::program::rule::{Breach, Fault, Scored};
use jiugong_core::check::program::{goes_by_cost, repeats_by_design};
use jiugong_core::number::figure;
use jiugong_core::solver::{Board, Bound, Duplicates};
use serde::Serialize;

use super::causes;
use crate::language::{Lang, texts};
use crate::method::{AsOptions, label};

pub fn headline(it: &Diagnosis, lang: Lang) -> String {
    let method = label(it.request.method(), lang);
    let Some(Fault { step, breach, .. }) = it.fault else {
        return lang.say(texts::LogIsSound { count: it.entries, method });
    };
    if let Some(found) = it.other_start() {
        return lang.say(texts::LogStartsElsewhere { found, start: it.request.puzzle().start() });
    }
    if let Some(cause) = it.cause {
        return lang.log_fits(causes::name(cause, &it.request, lang));
    }
    fault(step, breach, method, lang)
}

fn fault(step: usize, breach: Breach, method: String, lang: Lang) -> String {
    match breach {
        Breach::OutOfTurn => lang.say(texts::TakenOutOfTurn { step, method }),
        Breach::NotOnOpen => lang.say(texts::TakenFromNowhere { step, method }),
        Breach::PastTheGoal => lang.taken_past_the_goal(step),
    }
}

/// What to change or, for a sound log, what is wasted or risked.
pub fn reasons(it: &Diagnosis, lang: Lang) -> Vec<String> {
    let options = it.request.method().options();
    if it.other_start().is_some() {
        return vec![lang.change_the_start().into()];
    }
    if let (Some(cause), Some(Fault { step, breach, .. })) = (it.cause, it.fault) {
        let fault = fault(step, breach, label(it.request.method(), lang), lang);
        return vec![causes::remedy(cause, lang), fault];
    }
    let mistakes = causes::names(&it.not_ruled_out, &it.request, lang);
    let open_question = it.board_to_try.map(|board| match it.fault {
        Some(_) => lang.say(texts::LogFitsSeveral { mistakes, board }),
        None => lang.say(texts::LogCannotShow { mistakes, board }),
    });
    if let Some(fault) = it.fault {
        if let Some(words) = open_question {
            return vec![words];
        }
        let is_heap = options.algorithm.uses_ties() && fault.breach == Breach::OutOfTurn;
        let hints = [lang.cause_unknown()].into_iter().chain(is_heap.then(|| lang.check_heap()));
        return hints.map(String::from).collect();
    }
    let conventions = it.conventions.map(|request| request.method().options());
    let repeats_by_design = repeats_by_design(&options) || it.limit_shown.is_some();
    let waste = match conventions.map(|options| options.duplicates_in_effect()) {
        _ if it.repeats == 0 || repeats_by_design => None,
        _ if it.lists_skipped => Some(lang.repeats_are_skipped(it.repeats)),
        Some(duplicates) if duplicates.is_tree_search() => {
            Some(lang.repeats_without_closed(it.repeats))
        }
        Some(Duplicates::Closed | Duplicates::Cheaper) => Some(lang.repeats_are_copies(it.repeats)),
        _ => Some(lang.repeats_expanded(it.repeats)),
    };
    let wastes_h =
        conventions.is_some_and(|it| it.algorithm.uses_bound() && it.bound == Bound::Depth);
    let waste = waste.or(wastes_h.then(|| lang.bound_ignores_h().into()));
    let remedy = if options.algorithm.descriptor().deepens {
        lang.refuse_only_the_path()
    } else {
        lang.keep_the_cheaper()
    };
    let mut reasons = Vec::from_iter(waste);
    if it.may_miss_the_shortest() {
        reasons.push(lang.paragraph(&[causes::risk(&it.request, lang), remedy]));
    }
    reasons.extend(it.limit_shown.map(|depth| lang.limit_shown(depth)));
    reasons.extend(it.may_be_path.then(|| lang.log_may_be_path().into()));
    reasons.extend(open_question);
    reasons
}

/// Why the same search has one expansion fewer on the stage than the log has boards.
pub fn goal_note(it: &Diagnosis, lang: Lang) -> Option<String> {
    (it.ends_at_goal && !it.lists_skipped).then(|| lang.goal_is_listed(it.entries - 1))
}

/// The board that was taken and one that was due, each with its caption.
pub fn pictures(it: &Diagnosis, lang: Lang) -> Vec<(Board, String)> {
    let options = it.request.method().options();
    let (has_h, g_is_depth) =
        (options.algorithm.uses_heuristic(), options.has_costs() && !goes_by_cost(&options));
    let picture = |(scored, label): (Scored, &str)| {
        let h = figure(scored.h);
        let value = match scored.g.zip(scored.f) {
            Some(_) if g_is_depth && has_h => format!("h={h}"),
            Some((depth, _)) if g_is_depth => lang.depth_of_board(depth),
            Some((g, f)) if has_h => format!("g={g}, h={h}, f={}", figure(f)),
            Some((g, _)) => format!("g={g}"),
            None => return (scored.board, label.into()),
        };
        (scored.board, lang.labelled(label, value))
    };
    let Some(fault) = it.fault else { return Vec::new() };
    let due = fault.due.map(|due| (due, lang.board_due()));
    [(fault.taken, lang.board_taken())].into_iter().chain(due).map(picture).collect()
}

/// The JSON of `jiugong diagnose` and `Jiugong.diagnose`. Its fields are a promise to users.
#[derive(Serialize)]
pub struct LogReply {
    status: &'static str,
    conventions: Option<AsOptions>,
    entries: usize,
    repeats: usize,
    first_fault: Option<usize>,
    cause: Option<&'static str>,
    not_ruled_out: Vec<&'static str>,
    boards_to_try: Vec<String>,
    may_miss_shortest: bool,
    message: String,
}

pub fn reply(it: &Diagnosis, lang: Lang) -> LogReply {
    LogReply {
        status: if it.fault.is_some() { "faulty" } else { "sound" },
        conventions: it.conventions.map(AsOptions),
        entries: it.entries,
        repeats: it.repeats,
        first_fault: it.fault.map(|fault| fault.step),
        cause: it.cause.map(Cause::name),
        not_ruled_out: it.not_ruled_out.iter().map(|it| it.name()).collect(),
        boards_to_try: it.board_to_try.iter().map(Board::to_string).collect(),
        may_miss_shortest: it.may_miss_the_shortest(),
        message: lang.paragraph(&[vec![headline(it, lang)], reasons(it, lang)].concat()),
    }
}
