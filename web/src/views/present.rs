//! Presenting: its tools, and Solve's replay with nothing around it. `web/scripts/stage/presenter.js`
//! has the full screen and the clicker.

use jiugong_app::{Msg, page};

use super::board::{Scene, board};
use super::prelude::*;
use super::{icons, outcome, solve};

/// A button with an icon and a word.
pub fn tool(icon: &'static str, label: &str, msg: Option<impl Into<Msg>>) -> Button<'static> {
    Button::new("tool", vec![icons::icon(icon), text("span", "", label)], msg)
}

/// The button that begins presenting, or ends it.
pub fn switch(ui: &Ui) -> Html {
    let is_on = ui.app.page.is_presenting();
    let msg = Some(page::Msg::Present(!is_on));
    if is_on {
        tool(icons::CROSS, ui.lang.stop_presenting(), msg).draw(ui)
    } else {
        tool(icons::SCREEN, ui.lang.present(), msg).draw(ui)
    }
}

pub fn solution(ui: &Ui) -> Html {
    let (model, setup) = (&ui.app.solve, &ui.app.setup);
    let scene = Scene::new(model.board(setup), setup.goal());
    let replay = model.answer().and_then(|it| Some(solve::replay(ui, it, it.moves()?.len())));
    let beside = vec![
        solve::progress(ui),
        replay.unwrap_or_else(nothing),
        outcome::view(ui),
        solve::announcement(ui, model.announcement()),
    ];
    div("shown-solution", vec![board(ui, &scene), div("play-controls", beside), switch(ui)])
}
