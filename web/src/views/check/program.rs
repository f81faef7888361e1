//! The verdict on a program's log or counts, and the evidence for it.

use jiugong_app::setup::{self, Field};
use jiugong_core::check::program::counts::CountsDiagnosis;
use jiugong_core::check::program::following::Diagnosis;
use jiugong_core::check::program::intended;
use jiugong_core::question::Question;
use jiugong_core::request::Request;
use jiugong_core::solver::Board;
use jiugong_words::check::{counts, log};
use jiugong_words::method::conventions;

use super::finding::Finding;
use crate::views::prelude::*;
use crate::views::{boards, options, watch};

/// What the program is meant to be.
pub fn menus(ui: &Ui) -> Html {
    let method = ui.app.setup.request().map_or(ui.app.setup.method(), |it| *intended(&it).method());
    div("menus", options::menus_of_a_program(ui, method))
}

fn watch(ui: &Ui, request: Request, step: usize) -> Html {
    watch::button(ui, ui.lang.watch_this_search(), watch::search(request, step))
}

/// The log that was judged, on the stage.
fn watch_log(ui: &Ui, it: &Diagnosis) -> Html {
    let Some(Question::Program(_, text, _, overrules)) = ui.check().work.question() else {
        return nothing();
    };
    let watch = watch::program(it.request, text.clone(), overrules);
    let label =
        if it.fault.is_some() { ui.lang.watch_the_fault() } else { ui.lang.watch_my_program() };
    when(watch::is_offered(ui), || ui.button("primary", label, watch))
}

fn to_try(board: &Board) -> Html {
    boards::captioned(board, None, &board.to_string())
}

pub fn log(ui: &Ui, it: &Diagnosis) -> Finding {
    let lang = ui.lang;
    let mut finding = Finding {
        is_good: Some(it.fault.is_none()),
        headline: log::headline(it, lang),
        reasons: log::reasons(it, lang),
        ..Finding::default()
    };
    for (board, caption) in &log::pictures(it, lang) {
        finding.boards.push(boards::captioned(board, None, caption));
    }
    finding.boards.extend(it.board_to_try.as_ref().map(to_try));
    if finding.boards.is_empty() {
        for (step, board) in (1usize..).zip(&it.opening) {
            finding.boards.push(boards::captioned(board, None, &format!("{} {step}", lang.step())));
        }
    }
    if let Some(board) = it.other_start() {
        let start = setup::Msg::Use(Field::Start, board);
        finding.actions.push(ui.chip(lang.start_from_here(), start));
        return finding;
    }
    finding.actions.push(watch_log(ui, it));
    if let Some(request) = &it.conventions {
        finding.details = vec![
            heading(lang.same_log()),
            bullets(&conventions(request, &it.request, lang)),
            log::goal_note(it, lang).map_or_else(nothing, |it| detail(&it)),
            div("row", vec![watch(ui, *request, it.fault.map_or(0, |fault| fault.step))]),
        ];
    }
    finding
}

pub fn counts(ui: &Ui, it: &CountsDiagnosis) -> Finding {
    let lang = ui.lang;
    let is_sure = it.cause.is_some() || it.found.is_some() && it.is_conclusive();
    let mut finding = Finding {
        is_good: is_sure.then_some(it.cause.is_none()),
        headline: counts::headline(it, lang),
        reasons: counts::reasons(it, lang),
        boards: counts::board_to_run(it).map(to_try).into_iter().collect(),
        ..Finding::default()
    };
    if let Some(found) = &it.found {
        finding.actions.push(watch(ui, found.request, usize::MAX));
        finding.details.push(bullets(&counts::description(found, &it.request, lang)));
        if !it.telling.is_empty() {
            let boards = div("boards", it.telling.iter().map(to_try).collect());
            finding.details.extend([detail(lang.try_these_boards()), boards]);
        }
    }
    finding
}
