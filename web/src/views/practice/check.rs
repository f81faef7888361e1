//! "Check my answer". Each check runs as the answer is typed.

use jiugong_app::practice::{Check, Exercise, Msg};
use jiugong_app::setup;
use jiugong_core::check::answer::Form;
use jiugong_core::check::verdict::{Mark, Verdict};
use jiugong_core::names::Named;
use jiugong_core::question::Findings;
use jiugong_words::check::verdict;
use jiugong_words::refusal::message;
use yew::prelude::*;

use super::{class, msg, program};
use crate::views::controls::{div, list, nothing, text};
use crate::views::outcome::{self, Status};
use crate::views::{Ui, options, study};

pub fn view(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().practice, ui.lang);
    let Some(check) = model.check() else { return nothing() };
    let type_in = |text| msg(Msg::Type(text));
    let sheet = |label, placeholder| study::sheet(ui, label, placeholder, check.text(), type_in);
    let (setting, field, help) = match model.exercise {
        Exercise::Class => (
            options::letters(ui),
            sheet(lang.class_answers(), lang.class_example()),
            lang.class_help(),
        ),
        _ => (program::menus(ui), sheet(lang.your_moves(), ""), lang.moves_help()),
    };
    let Status { said, rest } = status(ui, check, help);
    let said = html! { <div class="stack tight" role="status">{ list(said) }</div> };
    div(
        "card",
        [
            vec![
                div("lead", vec![study::start_and_goal(ui), setting]),
                field,
                class::menus(ui, check),
                said,
            ],
            rest,
        ]
        .concat(),
    )
}

fn status(ui: &Ui, check: &Check, help: &str) -> Status {
    let lang = ui.lang;
    // A class's rows may bring boards of their own.
    let matters = !check.is_class || ui.app.setup.request().is_err();
    if let Some(obstacle) = outcome::obstacle(ui).filter(|_| matters) {
        return obstacle;
    }
    if let Some(mut status) = study::unfinished(ui, &check.work) {
        // What is known already does not wait for the search.
        match &check.work.progress.findings {
            Findings::Moves(verdict) => {
                let known = moves(ui, verdict);
                status = Status { said: known.said, rest: [known.rest, status.rest].concat() };
            }
            Findings::Counts(so_far) => {
                status.rest.extend(so_far.matches.first().map(|found| program::finding(ui, found)));
            }
            _ => {}
        }
        let action = match &check.work {
            work if work.is_running() => Some((lang.cancel(), Msg::Cancel)),
            work => work.was_stopped().then_some((lang.check_again(), Msg::CheckAgain)),
        };
        status.rest.extend(action.map(|(label, action)| ui.button("chip", label, msg(action))));
        return status;
    }
    match (
        &check.work.progress.findings,
        check.question(
            &ui.app.setup,
            &ui.lessons().practice.column,
            ui.lessons().practice.exercise,
        ),
    ) {
        (Findings::Moves(verdict), _) => moves(ui, verdict),
        (Findings::Class(marks), _) => class::marks(ui, marks),
        (Findings::Counts(explained), _) => program::counts(ui, explained),
        (Findings::Log(diagnosis), _) => program::log(ui, diagnosis),
        (_, Some(Err(refusal))) => Status::saying("problem", &message(&refusal, lang)),
        _ => Status::saying("hint", help),
    }
}

fn moves(ui: &Ui, verdict: &Verdict) -> Status {
    let lang = ui.lang;
    let mut said =
        vec![study::headline(verdict.mark() != Mark::Wrong, &verdict::headline(verdict, lang))];
    said.extend(verdict::reasons(verdict, lang).iter().map(|reason| text("p", "reason", reason)));
    said.extend(verdict::paths_in_words(verdict, lang).map(|words| text("p", "detail", &words)));
    let reading = verdict::reading(verdict, lang);
    let boards = verdict::pictures(verdict, lang).into_iter();
    let boards: Vec<Html> =
        boards.map(|(board, tile, caption)| study::captioned(&board, tile, &caption)).collect();
    let mut rest = vec![if boards.is_empty() { nothing() } else { div("boards large", boards) }];
    rest.push(div("reading", reading.iter().map(|line| text("p", "detail", line)).collect()));
    if verdict.works_exchanged {
        let other = verdict.request.method().letters().other().name().into();
        let exchange = jiugong_app::Msg::Setup(setup::Msg::Choose("letters", other));
        rest.insert(0, ui.button("chip", lang.read_that_way(), exchange));
    }
    if verdict.answer.form == Form::Boards {
        rest.push(div(
            "row",
            vec![ui.button("chip", lang.judge_as_log(), msg(Msg::Show(Exercise::Order)))],
        ));
    }
    Status { said, rest }
}
