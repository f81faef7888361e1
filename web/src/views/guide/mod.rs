//! The guide's screens. Each asks one thing, with a figure and a panel.

mod enter;
mod follow;
mod grid;
mod picture;

pub use grid::face;
use jiugong_app::guide;
use jiugong_app::page::Screen;
use jiugong_core::solver::Size;

use super::options;
use super::prelude::*;

pub fn view(ui: &Ui) -> Html {
    match ui.app.page.guide {
        Some(Screen::Enter) => enter::view(ui),
        Some(Screen::Follow) => follow::view(ui),
        Some(Screen::Picture) => picture::view(ui),
        None => nothing(),
    }
}

/// Each `name` has elements of its own, and the host moves the focus to a new one.
fn screen(name: &str, figure: Html, panel: Vec<Html>) -> Html {
    screen_with_keys(name, figure, panel, None)
}

fn screen_with_keys(
    name: &str,
    figure: Html,
    panel: Vec<Html>,
    onkeydown: Option<Callback<KeyboardEvent>>,
) -> Html {
    let parts = list(vec![figure, div("guide-panel", panel)]);
    html! { <><div key={name} class={format!("guide-screen {name}")} {onkeydown}>{ parts }</div></> }
}

fn prompt(line: &str) -> Html {
    html! { <p class="prompt" tabindex="-1" aria-live="polite">{ line.to_owned() }</p> }
}

/// Back, and the main action if the screen has one. Without `can_go_on`, that is unavailable.
fn navigation(ui: &Ui, main: Option<&str>, can_go_on: bool) -> Html {
    let go_on = |label| ui.optional_button("primary", label, can_go_on.then_some(guide::Msg::GoOn));
    let back = ui.button("", ui.lang.go_back(), guide::Msg::Back);
    div("actions", vec![back, main.map_or_else(nothing, go_on)])
}

fn size_menus(ui: &Ui, size: Size) -> Html {
    options::size_menus(ui, size, |size| guide::Msg::Resize(size).into())
}

fn fault(ui: &Ui) -> Html {
    alert_line("problem", ui.lessons().guide.pictures.fault.map_or("", |it| it.label(ui.lang)))
}
