//! Presenting: its tools, and Solve's replay with nothing around it. `web/scripts/stage/presenter.js`
//! has the full screen and the clicker.

use jiugong_app::{Msg, page};
use yew::prelude::*;

use super::board::{Scene, board};
use super::controls::{Button, div, nothing, text};
use super::{Ui, icons, outcome, solve};

/// A button with an icon and a word.
pub fn tool(
    ui: &Ui,
    icon: &'static str,
    label: &str,
    pressed: Option<bool>,
    msg: Option<Msg>,
) -> Html {
    let content = vec![icons::icon(icon), text("span", "", label)];
    ui.custom_button(Button { class: "tool", content, label: None, pressed, msg })
}

/// It begins presenting, or ends it.
pub fn switch(ui: &Ui) -> Html {
    let is_on = ui.app.page.is_presenting();
    let (icon, label) = match is_on {
        true => (icons::CROSS, ui.lang.stop_presenting()),
        false => (icons::SCREEN, ui.lang.present()),
    };
    tool(ui, icon, label, None, Some(Msg::Page(page::Msg::Present(!is_on))))
}

pub fn solution(ui: &Ui) -> Html {
    let (model, setup) = (&ui.app.solve, &ui.app.setup);
    let scene = Scene {
        board: model.board(setup),
        goal: setup.goal(),
        is_editing: false,
        picked: None,
        hinted: None,
    };
    let replay = model.answer().and_then(|it| Some(solve::replay(ui, it, it.moves()?.len())));
    let beside = vec![
        solve::progress(ui),
        replay.unwrap_or_else(nothing),
        outcome::view(ui),
        solve::announcement(ui, model.announcement()),
    ];
    div(
        "shown-solution",
        vec![div("stage", vec![board(ui, &scene)]), div("play-controls", beside), switch(ui)],
    )
}
