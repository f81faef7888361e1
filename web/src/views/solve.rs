//! The Solve view.

use jiugong_app::Msg;
use jiugong_app::page::{self, Entrance, Screen};
use jiugong_app::position::{BoardAction, Position};
use jiugong_app::replay::Speed;
use jiugong_app::setup::{self, Field};
use jiugong_app::solve::{self, Answer};
use jiugong_core::moves::Slide;
use jiugong_core::solver::Board;
use jiugong_words::slides;

use super::board::{Scene, board};
use super::prelude::*;
use super::{boards, fields, icons, options, outcome, path};

pub fn view(ui: &Ui) -> Html {
    let (model, setup) = (&ui.app.solve, &ui.app.setup);
    let scene = Scene {
        is_editing: model.editing.is_some(),
        picked: model.editing.and_then(|editing| editing.picked),
        ..Scene::new(model.board(setup), setup.goal())
    };
    let replayed = model.answer().and_then(|answer| Some((answer, answer.moves()?)));
    let controls = vec![
        model.editing.map_or_else(|| progress(ui), |editing| editing_hint(ui, editing.field)),
        actions(ui),
        replayed.map_or_else(nothing, |(answer, moves)| replay(ui, answer, moves.len())),
        outcome::view(ui),
        position_actions(ui),
        announcement(ui, model.announcement()),
    ];
    // An embedded puzzle is its page's choice, so there this too is folded away.
    let is_embedded = ui.app.page.is_embedded;
    let enter = || fields::guide_button(ui, "chip enter-puzzle", Screen::Enter);
    let side = vec![
        when(!is_embedded, enter),
        ui.setup_card(vec![
            when(is_embedded, enter),
            fields::view(ui),
            options::view(ui, &options::of_algorithm(ui)),
        ]),
        replayed
            .filter(|(answer, _)| answer.shows_path)
            .map_or_else(nothing, |(answer, moves)| path::view(ui, answer, moves)),
    ];
    let play = vec![board(ui, &scene), div("play-controls", controls)];
    div("columns", vec![div("play", play), div("side", side), entrances(ui)])
}

fn entrances(ui: &Ui) -> Html {
    let offered = Entrance::all().filter(|&it| ui.app.page.offers(it));
    let button = |it: Entrance| ui.button("quiet", it.label(ui.lang), Msg::UseEntrance(it));
    let buttons: Vec<Html> = offered.map(button).collect();
    when(!buttons.is_empty(), || div("entrances", buttons))
}

pub fn announcement(ui: &Ui, slide: Option<Slide>) -> Html {
    polite_text("p", "unseen", &slide.map_or(String::new(), |it| slides::in_words(&it, ui.lang)))
}

fn editing_hint(ui: &Ui, field: Field) -> Html {
    let lang = ui.lang;
    let hint = if field == Field::Start { lang.editing_start() } else { lang.editing_goal() };
    let done = ui.button("primary", lang.done(), solve::Msg::Edit(None));
    div("under-board", vec![text("p", "caption", hint), done])
}

pub fn progress(ui: &Ui) -> Html {
    let (model, lang) = (&ui.app.solve, ui.lang);
    let caption = model.followed().and_then(|answer| {
        let step =
            lang.say(texts::StepOf { step: answer.replay.step, last: answer.moves()?.len() });
        let slide = match answer.last_slide() {
            Some(it) if ui.app.hides_numbers() => {
                lang.piece_slides(slides::tiles_direction(&it, lang))
            }
            Some(it) => slides::in_words(&it, lang),
            None => lang.start().into(),
        };
        Some(vec![text("span", "", &step), text("b", "", &slide)])
    });
    under_board(ui, &model.position(), &ui.app.setup.goal(), caption)
}

/// The goal, a caption that counts the moves unless another is given, and Undo and Restart.
pub fn under_board(ui: &Ui, position: &Position, goal: &Board, caption: Option<Vec<Html>>) -> Html {
    let (lang, moves) = (ui.lang, position.moves().len());
    let back = |icon, label, action| ui.icon_button(icon, label, (moves > 0).then_some(action));
    let goal = (ui.views.face)(ui, 0).unwrap_or_else(|| boards::small(goal));
    let has_undo = caption.is_none() || !ui.app.solve.is_only_replay();
    let undo_buttons = vec![
        when(has_undo, || back(icons::UNDO, lang.undo(), BoardAction::Undo)),
        when(has_undo, || back(icons::RESTART, lang.restart(), BoardAction::Restart)),
    ];
    let class = if moves == 0 && caption.is_none() { "under-board unmoved" } else { "under-board" };
    let caption = caption.unwrap_or_else(|| vec![text("b", "", &lang.moves_made(moves))]);
    let goal = div("goal", vec![goal, text("span", "label", lang.goal())]);
    div(class, vec![goal, div("caption", caption), div("transport", undo_buttons)])
}

fn has_moves_to_follow(ui: &Ui) -> bool {
    ui.app.solve.followed().and_then(Answer::moves).is_some_and(|moves| !moves.is_empty())
}

fn actions(ui: &Ui) -> Html {
    let shuffle = ui.app.solve.editing.is_none().then_some(setup::Msg::Shuffle);
    let has_moves = has_moves_to_follow(ui);
    let buttons = vec![
        ui.optional_button("", ui.lang.shuffle(), shuffle),
        when(has_moves, || fields::guide_button(ui, "", Screen::Follow)),
        // Once there are moves, Play is the main action.
        ui.button(if has_moves { "" } else { "primary" }, ui.lang.solve(), solve::Msg::Solve),
    ];
    div(if has_moves { "actions three" } else { "actions" }, buttons)
}

/// What can be done with a board that is no longer the start.
fn position_actions(ui: &Ui) -> Html {
    let (model, setup, lang) = (&ui.app.solve, &ui.app.setup, ui.lang);
    let back = model.answer().filter(|it| it.moves().is_some() && model.followed().is_none());
    let back = back.map_or_else(nothing, |answer| {
        ui.chip(lang.back_to_solution(), solve::Msg::Seek(answer.replay.step))
    });
    let is_still = model.editing.is_none() && ui.app.tick_interval().is_none();
    let is_elsewhere = ![*setup.start(), setup.goal()].contains(&model.board(setup));
    let adopt =
        when(is_still && is_elsewhere, || ui.chip(lang.start_from_here(), Msg::StartFromHere));
    let present =
        when(has_moves_to_follow(ui), || ui.chip(lang.present(), page::Msg::Present(true)));
    let hints =
        when(is_still && is_elsewhere && model.followed().is_none(), || fields::hints_button(ui));
    div("suggestions", vec![present, back, hints, adopt])
}

pub fn replay(ui: &Ui, answer: &Answer, last: usize) -> Html {
    if last == 0 {
        return nothing();
    }
    let (lang, step) = (ui.lang, answer.replay.step);
    let set_speed =
        |name: String| solve::Msg::SetSpeed(Speed::from_name(&name).unwrap_or_default());
    let previous = (step > 0).then_some(solve::Msg::Previous);
    let next = (step < last).then_some(solve::Msg::Next);
    let speeds = Speed::all().map(|it| (it.name().into(), it.label().into())).collect();
    let controls = vec![
        ui.icon_button(icons::PREVIOUS, lang.previous_move(), previous),
        ui.play_button(answer.replay.is_playing, solve::Msg::PlayOrPause),
        ui.icon_button(icons::NEXT, lang.next_move(), next),
        ui.slider(lang.solution_step(), step, last, |it| solve::Msg::Seek(it).into()),
        ui.menu(lang.speed(), speeds, ui.app.solve.speed.name(), set_speed),
    ];
    div(if has_moves_to_follow(ui) { "transport followed" } else { "transport" }, controls)
}
