//! One verdict on all that a program printed, and the text as it was read.

use jiugong_app::check::Msg;
use jiugong_core::check::output::{Judged, Kind};
use jiugong_core::check::verdict::Mark;
use jiugong_core::reading::{Part, Role};
use jiugong_words::check::parts;
use jiugong_words::refusal::message;

use super::{answer, other_puzzles, program};
use crate::views::outcome::Status;
use crate::views::prelude::*;

pub fn view(ui: &Ui, judged: &Judged) -> Status {
    let lang = ui.lang;
    let mut findings = judged.in_order().into_iter().filter_map(|kind| match kind {
        Kind::Answer => judged.answer.as_ref().map(|it| answer::finding(ui, it)),
        Kind::Log => judged.log.as_ref().map(|it| program::log(ui, it)),
        Kind::Counts => judged.counts.as_ref().map(|it| program::counts(ui, it)),
    });
    let others = &judged.other_puzzles;
    let first = if judged.is_all_about_others {
        Some(other_puzzles::finding(ui, others))
    } else {
        findings.next()
    };
    let (mut announced, mut shown, mut details) = match first {
        Some(first) => (first.announced(), first.shown(), first.details),
        None => Default::default(),
    };
    for mut other in findings {
        // Its evidence can wait under Details, but not the way to the stage.
        shown.push(div("row", std::mem::take(&mut other.actions)));
        announced.push(detail(&other.headline));
        details.push(div("finding", [other.announced(), other.shown(), other.details].concat()));
    }
    if !others.is_empty() && !judged.is_all_about_others {
        shown.push(other_puzzles::aside(ui, others));
    }
    announced.extend(judged.refusal.as_ref().map(|it| problem_line(&message(it, lang))));
    let is_only_a_path = judged.in_order() == [Kind::Answer] && !ui.check().work.is_running();
    let is_printed = judged.parts.len() > 1;
    let is_correct = judged.answer.as_ref().is_some_and(|it| it.mark() == Mark::Correct);
    if is_only_a_path && is_printed && is_correct {
        announced.push(detail(lang.path_shows_no_algorithm()));
    }
    let details = when(!details.is_empty(), || disclosure(lang.details(), details));
    let beneath = vec![div("stack tight shown", shown), details, as_read(ui, &judged.parts)];
    Status { announced, beneath }
}

fn as_read(ui: &Ui, parts: &[Part]) -> Html {
    // A line of moves, read as moves, needs no telling.
    if let [only] = parts
        && only.role == Role::Path
        && only.others.len() < 2
        && !only.is_overruled
    {
        return nothing();
    }
    let list = tag("ol", "parts", parts.iter().map(|it| part(ui, it)).collect());
    div("finding", vec![heading(ui.lang.how_it_was_read()), list])
}

fn part(ui: &Ui, part: &Part) -> Html {
    let lang = ui.lang;
    let button = |label, role| ui.chip(label, Msg::ReadAs(part.lines.clone(), role));
    let others = part.others.iter().map(|&role| button(parts::read_as(role, lang), Some(role)));
    let buttons = others.chain(part.is_overruled.then(|| button(lang.undo(), None)));
    let more =
        when(part.more_lines > 0, || text("span", "detail", &lang.more_lines(part.more_lines)));
    let class = match part.role {
        Role::Log | Role::Path | Role::Claim | Role::Count => "judged",
        Role::Noise | Role::Code | Role::Prompt | Role::Echo | Role::OtherPuzzle => "",
    };
    let name = text("span", "label", parts::name(part.role, lang));
    let words = div("", vec![name, text("pre", "", &part.text), more]);
    tag("li", class, vec![words, div("row", buttons.collect())])
}
