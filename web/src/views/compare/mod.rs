//! The Compare view. Printed, it is a report: what has the class `on-screen` is left out.

mod audit;
mod plan;
mod results;

use jiugong_lab::app::compare::{self, Experiment};
use jiugong_lab::app::{Msg, lessons};
use jiugong_lab::experiment::entrants::settings;
use jiugong_lab::names::Named;
use jiugong_lab::problem::Problem;
use jiugong_lab::solver::Size;
use jiugong_lab::study::Findings;
use yew::prelude::*;

use super::controls::{div, nothing, text};
use super::outcome::{self, Status};
use super::{Ui, fields, options, study};

fn msg(msg: compare::Msg) -> Msg {
    Msg::Lessons(lessons::Msg::Compare(msg))
}

pub fn view(ui: &Ui) -> Html {
    let model = &ui.app.lessons.compare;
    let tab =
        |it: Experiment| (it.label(ui.lang), it == model.experiment, msg(compare::Msg::Show(it)));
    let tabs =
        ui.tabs("tabs on-screen", ui.lang.experiments(), Experiment::all().map(tab).collect());
    let setup = ui.setup_card(vec![fields::view(ui), options::advanced(ui)]);
    div(
        "lesson",
        vec![
            tabs,
            report_head(ui),
            div("plan on-screen", vec![plan::view(ui), status(ui).draw()]),
            results::view(ui),
            div("on-screen", vec![setup]),
        ],
    )
}

fn status(ui: &Ui) -> Status {
    let (model, lang) = (&ui.app.lessons.compare, ui.lang);
    let needs_table = match model.experiment {
        Experiment::Board => false,
        Experiment::Many => !model.has_own_boards(),
        Experiment::Heuristics => true,
    };
    match model.question(model.experiment, &ui.app.setup) {
        _ if needs_table && ui.app.setup.start().size() != Size::THREE => study::needs_three(ui),
        Err(problem) => match outcome::obstacle(ui) {
            Some(obstacle) if problem == Problem::Unsolvable || ui.app.setup.request().is_err() => {
                obstacle
            }
            _ => Status::saying("problem", &problem.message(lang)),
        },
        Ok(_) => study::unfinished(ui, model.work()).unwrap_or_else(|| {
            let words = match &model.work().progress.findings {
                Findings::Race(laps) => lang.methods_compared(laps.len()),
                Findings::Sweep(means) => lang.boards_solved(means.boards()),
                Findings::Audit(audited) => lang.audited(audited.heuristic().label(lang)),
                _ if model.experiment == Experiment::Board => lang.race_invitation().into(),
                _ => lang.sweep_invitation().into(),
            };
            Status::saying("hint", &words)
        }),
    }
}

/// The boards, the settings and the link, which only a printed report needs.
fn report_head(ui: &Ui) -> Html {
    let (model, setup, lang) = (&ui.app.lessons.compare, &ui.app.setup, ui.lang);
    let mut lines = settings(&setup.method(), lang);
    match model.experiment {
        Experiment::Board => {}
        Experiment::Many if !model.has_own_boards() => lines.push(model.sample.in_words(lang)),
        Experiment::Many if ui.app.link().get("boards").is_some() => {}
        Experiment::Many => lines.push(lang.link_lacks_boards().into()),
        Experiment::Heuristics => {
            lines = vec![setup.method().options().heuristic.label(lang).into()]
        }
    }
    let boards = match model.experiment {
        Experiment::Board => study::start_and_goal(ui),
        _ => study::captioned(&setup.goal(), None, lang.goal()),
    };
    if model.work().has_begun() {
        let title = text("h2", "", &lang.labelled(lang.compare(), model.experiment.label(lang)));
        let link = text("p", "detail", &ui.app.full_page());
        div("in-print", vec![title, div("row", vec![boards, study::bullets(&lines)]), link])
    } else {
        nothing()
    }
}
