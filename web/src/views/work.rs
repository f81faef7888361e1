//! Why a view's work has not begun, or how far it has got.

use jiugong_app::query::Query;
use jiugong_app::{Msg, setup};
use jiugong_core::problem::AnyRequest;
use jiugong_core::question::Findings;
use jiugong_core::solver::Size;
use jiugong_words::graph::no_path;
use jiugong_words::refusal::message;

use super::outcome::Status;
use super::prelude::*;

/// What stops any search of the problem in the fields, if anything does.
pub fn obstacle(ui: &Ui) -> Option<Status> {
    if !ui.app.shows_graph() {
        return super::outcome::obstacle(ui);
    }
    let status = match ui.app.shown_setup().any_request() {
        Ok(AnyRequest::Graph(it)) if !it.is_solvable() => {
            Status::saying("headline bad", &no_path(&it, ui.lang))
        }
        Ok(_) => return None,
        Err(refusal) => Status::saying("problem", &message(&refusal, ui.lang)),
    };
    Some(status.above(super::graph::edit_button(ui)))
}

pub fn needs_three(ui: &Ui) -> Status {
    let resize = setup::Msg::Resize(Size::THREE);
    Status::saying("hint", ui.lang.needs_three()).above(ui.chip(ui.lang.use_three(), resize))
}

/// `None` once the work has come to findings.
pub fn unfinished(ui: &Ui, work: &Query) -> Option<Status> {
    let lang = ui.lang;
    match &work.progress.findings {
        Findings::Refusal(refusal) => Some(Status::saying("problem", &message(refusal, lang))),
        _ if work.is_running() => {
            let bar = progress_bar(ui, Some(work.progress.percent));
            Some(Status::saying("hint", lang.working()).above(bar))
        }
        _ if work.has_failed => Some(Status::saying("problem", lang.job_failed())),
        _ => work.was_stopped().then(|| Status::saying("hint", lang.cancelled())),
    }
}

/// The same, with Cancel while it runs, and a button with the label and message `again`
/// once it has been stopped.
pub fn unfinished_with_buttons(
    ui: &Ui,
    work: &Query,
    cancel: Msg,
    again: (&str, Msg),
) -> Option<Status> {
    let mut status = unfinished(ui, work)?;
    // Cancel is not where Run is, so the second tap of a double tap cannot reach it.
    if work.is_running() {
        status.beneath.push(ui.chip(ui.lang.cancel(), cancel));
    } else if work.was_stopped() {
        status.beneath.push(ui.chip(again.0, again.1));
    }
    Some(status)
}

/// Without a percentage, it shows only that something is going on.
pub fn progress_bar(ui: &Ui, percent: Option<u8>) -> Html {
    let value = percent.map(|it| it.to_string());
    html! { <progress aria-label={ui.lang.progress()} aria-busy="true" max="100" {value} /> }
}
