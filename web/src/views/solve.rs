//! The Solve view.

use jiugong_lab::app::Msg;
use jiugong_lab::app::replay::Speed;
use jiugong_lab::app::setup::{self, Field};
use jiugong_lab::app::solve::{self, Answer};
use jiugong_lab::figure::small_board;
use jiugong_lab::names::Named;
use yew::prelude::*;

use super::board::{Scene, board};
use super::controls::{choices, div, drawing, nothing, text};
use super::{Ui, fields, icons, options, outcome, path};

pub fn view(ui: &Ui) -> Html {
    let (model, setup) = (&ui.app.solve, &ui.app.setup);
    let scene = Scene {
        board: model.board(setup),
        goal: setup.goal(),
        is_editing: model.editing.is_some(),
        picked: model.editing.and_then(|editing| editing.picked),
        hinted: None,
    };
    let replayed = model.answer.as_ref().and_then(|answer| Some((answer, answer.moves()?)));
    let controls = vec![
        under_board(ui),
        actions(ui),
        outcome::view(ui),
        replayed.map_or_else(nothing, |(answer, moves)| replay(ui, answer, moves.len())),
        announcement(ui),
    ];
    let side = vec![
        ui.setup_card(vec![fields::view(ui), options::view(ui)]),
        replayed
            .filter(|(answer, _)| answer.is_path_due)
            .map_or_else(nothing, |(answer, moves)| path::view(ui, answer, moves)),
    ];
    let play = vec![div("stage", vec![board(ui, &scene)]), div("play-controls", controls)];
    div("columns", vec![div("play", play), div("side", side)])
}

pub fn announcement(ui: &Ui) -> Html {
    let said = ui.app.solve.announcement(&ui.app.setup).map(|slide| slide.in_words(ui.lang));
    html! { <p class="unseen" aria-live="polite">{ said }</p> }
}

pub fn under_board(ui: &Ui) -> Html {
    let (model, setup, lang) = (&ui.app.solve, &ui.app.setup, ui.lang);
    if let Some(editing) = model.editing {
        let hint =
            if editing.field == Field::Start { lang.editing_start() } else { lang.editing_goal() };
        let done = ui.button("primary", lang.done(), Msg::Solve(solve::Msg::Edit(None)));
        return div("under-board", vec![text("p", "caption", hint), done]);
    }
    let caption = match model.answer.as_ref().and_then(|answer| Some((answer, answer.moves()?))) {
        Some((answer, moves)) => vec![
            text("span", "", &lang.step_of(answer.replay.step, moves.len())),
            text("b", "", &answer.last_slide().map_or(lang.start().into(), |it| it.in_words(lang))),
        ],
        None => vec![text("b", "", &lang.moves_made(setup.played().len()))],
    };
    let can_undo = model.board(setup) != *setup.start() || !setup.played().is_empty();
    div(
        "under-board",
        vec![
            div(
                "goal",
                vec![drawing(small_board(&setup.goal(), None)), text("span", "label", lang.goal())],
            ),
            div("caption", caption),
            ui.icon_button(
                icons::UNDO,
                lang.undo(),
                can_undo.then_some(Msg::Solve(solve::Msg::Undo)),
            ),
        ],
    )
}

fn actions(ui: &Ui) -> Html {
    let (label, msg) = match &ui.app.solve.answer {
        Some(answer) if answer.is_working() => (ui.lang.cancel(), solve::Msg::Cancel),
        _ => (ui.lang.solve(), solve::Msg::Solve),
    };
    div(
        "actions",
        vec![
            ui.button("", ui.lang.shuffle(), Msg::Setup(setup::Msg::Shuffle)),
            ui.button("primary", label, Msg::Solve(msg)),
        ],
    )
}

fn replay(ui: &Ui, answer: &Answer, last: usize) -> Html {
    if last == 0 {
        return nothing();
    }
    let (lang, step) = (ui.lang, answer.replay.step);
    let set_speed = |name: String| {
        Msg::Solve(solve::Msg::SetSpeed(Speed::from_name(&name).unwrap_or_default()))
    };
    div(
        "transport",
        vec![
            ui.icon_button(
                icons::PREVIOUS,
                lang.previous_move(),
                (step > 0).then_some(Msg::Solve(solve::Msg::Previous)),
            ),
            ui.play_button(answer.replay.is_playing, Msg::Solve(solve::Msg::PlayOrPause)),
            ui.icon_button(
                icons::NEXT,
                lang.next_move(),
                (step < last).then_some(Msg::Solve(solve::Msg::Next)),
            ),
            ui.slider(lang.solution_step(), step, last, |step| Msg::Solve(solve::Msg::Seek(step))),
            ui.menu(
                lang.speed(),
                choices::<Speed>(ui),
                ui.app.solve.speed.name(),
                Box::new(set_speed),
            ),
        ],
    )
}
