//! The verdict on a program's log or counts, and the evidence for it.

use jiugong_app::Msg;
use jiugong_app::setup::{self, Field};
use jiugong_core::check::program::counts::{Explained, Match};
use jiugong_core::check::program::following::Diagnosis;
use jiugong_core::check::program::intended;
use jiugong_core::request::Request;
use jiugong_words::check::{counts, log};
use jiugong_words::method::conventions;
use yew::prelude::*;

use crate::views::controls::{disclosure, div, nothing, text};
use crate::views::outcome::Status;
use crate::views::{Ui, options, study};

/// What the program is meant to be.
pub fn menus(ui: &Ui) -> Html {
    let method = ui.app.setup.request().map_or(ui.app.setup.method(), |it| *intended(&it).method());
    div("menus", options::menus_of_a_program(ui, method))
}

fn watch(ui: &Ui, request: Request, step: usize) -> Html {
    match study::can_watch(ui) {
        true => ui.button("chip", ui.lang.watch_this_search(), study::watch(request, step)),
        false => nothing(),
    }
}

/// `None` is for a finding that proves little either way.
fn verdict(is_good: Option<bool>, words: &str, reasons: &[String]) -> Vec<Html> {
    [is_good.map_or_else(|| text("p", "headline", words), |it| study::headline(it, words))]
        .into_iter()
        .chain(reasons.iter().map(|it| text("p", "reason", it)))
        .collect()
}

pub fn log(ui: &Ui, it: &Diagnosis) -> Status {
    let lang = ui.lang;
    let boards: Vec<Html> = log::pictures(it, lang)
        .iter()
        .map(|(board, caption)| study::captioned(board, None, caption))
        .collect();
    let step = it.fault.map_or(0, |fault| fault.step);
    let search = match (it.other_start(), &it.conventions) {
        (Some(board), _) => {
            let start = Msg::Setup(setup::Msg::Use(Field::Start, board));
            div("row", vec![ui.button("chip", lang.start_from_here(), start)])
        }
        (_, Some(request)) => div(
            "finding",
            vec![
                text("h2", "", lang.same_log()),
                study::bullets(&conventions(request, &it.request, lang)),
                log::goal_note(it, lang).map_or_else(nothing, |it| text("p", "detail", &it)),
                watch(ui, *request, step),
            ],
        ),
        _ if it.request.puzzle().is_solvable() => {
            div("row", vec![study::watch_button(ui, it.request, 0)])
        }
        _ => nothing(),
    };
    let rest =
        vec![if boards.is_empty() { nothing() } else { div("boards large", boards) }, search];
    Status {
        said: verdict(Some(it.fault.is_none()), &log::headline(it, lang), &log::reasons(it, lang)),
        rest,
    }
}

pub fn finding(ui: &Ui, found: &Match, own: &Request) -> Html {
    let description = study::bullets(&counts::description(found, own, ui.lang));
    div("finding", vec![description, watch(ui, found.request, usize::MAX)])
}

pub fn counts(ui: &Ui, it: &Explained) -> Status {
    let lang = ui.lang;
    let finding = |found| finding(ui, found, &it.request);
    let mut rest: Vec<Html> = it.matches.iter().take(1).map(finding).collect();
    if !it.telling.is_empty() {
        let boards =
            it.telling.iter().map(|board| study::captioned(board, None, &board.to_string()));
        rest.extend([
            text("p", "detail", lang.try_these_boards()),
            div("boards", boards.collect()),
        ]);
    }
    if it.fitting > 1 {
        rest.push(disclosure(
            &lang.more_ways(it.fitting - 1),
            it.matches[1..].iter().map(finding).collect(),
        ));
    }
    Status {
        said: verdict(
            (it.fitting == 0 || it.is_telling()).then(|| it.fitting > 0 && !it.needs_the_blank()),
            &counts::headline(it, lang),
            &counts::reasons(it, lang),
        ),
        rest,
    }
}
