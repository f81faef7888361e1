//! Above the stage: the start and the goal, the method in one line, and the tools.

use jiugong_app::page::Panel;
use jiugong_app::search::examples::Example;
use jiugong_app::search::{Msg, Pane};
use jiugong_core::names::Named;
use jiugong_words::figure::small_board;
use jiugong_words::method::in_one_line;
use yew::prelude::*;

use super::{msg, pane, panes, race};
use crate::views::controls::{choices, div, drawing, nothing, text};
use crate::views::present::{self, tool};
use crate::views::{Ui, fields, formula, icons, options, report, study};

pub fn view(ui: &Ui) -> Html {
    let page = &ui.app.page;
    let with = |panel, part: fn(&Ui) -> Html| if page.shows(panel) { part(ui) } else { nothing() };
    let tools = if page.is_presenting() { tools(ui) } else { with(Panel::Controls, tools) };
    div("search-bar", vec![with(Panel::Board, ends), method(ui), tabs(ui), tools])
}

fn ends(ui: &Ui) -> Html {
    let (setup, lang) = (ui.app.shown_setup(), ui.lang);
    let end = |board, label: &'static str| {
        html! { <div role="group" aria-label={label} title={label}>{ drawing(small_board(board, None)) }</div> }
    };
    let goal = setup.goal();
    div(
        "ends",
        vec![end(setup.start(), lang.start()), icons::icon(icons::ARROW), end(&goal, lang.goal())],
    )
}

fn method(ui: &Ui) -> Html {
    let (model, page, lang) = (&ui.lessons().search, &ui.app.page, ui.lang);
    let is_fixed = page.is_presenting() || !page.shows(Panel::Controls);
    // The lanes of a race name its methods.
    let line = match model.race.is_on {
        true => if is_fixed { lang.race() } else { lang.methods() }.into(),
        false => in_one_line(&ui.app.shown_setup().method().options(), lang),
    };
    if is_fixed {
        return text("p", "settings-line", &line);
    }
    let is_open = model.shows_settings;
    html! {
        <button type="button" class="settings-line" aria-expanded={is_open.to_string()} onclick={ui.click(msg(Msg::ShowSettings(!is_open)))}>
            { text("span", "unseen", lang.settings()) }{ " " }{ text("span", "", &line) }{ icons::icon(icons::CHEVRON) }
        </button>
    }
}

fn tabs(ui: &Ui) -> Html {
    let (lang, panes, shown) = (ui.lang, panes(ui), pane(ui));
    if panes.len() < 2 || ui.lessons().search.race.is_on {
        return nothing();
    }
    let label = |pane| match pane {
        Pane::Tree => lang.tree(),
        Pane::Code if ui.app.page.shows(Panel::Pseudocode) => lang.code(),
        Pane::Code => lang.board(),
        Pane::Tables => lang.lists(),
        Pane::Map => lang.map(),
    };
    let class = if panes.starts_with(&[Pane::Tree, Pane::Code]) {
        "tabs panes with-code"
    } else {
        "tabs panes"
    };
    let tabs = panes.into_iter().map(|it| (label(it), Some(it) == shown, msg(Msg::Show(it))));
    ui.tabs(class, lang.pictures(), tabs.collect())
}

fn tools(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().search, ui.lang);
    let report = model.request_for(&ui.app.setup).map(|_| report::open());
    let ask = Some(msg(Msg::Ask(!model.is_asking)));
    let (first, second) = match ui.app.page.is_presenting() {
        true if model.race.is_on => (nothing(), nothing()),
        true => {
            (nothing(), tool(ui, icons::QUESTION, lang.ask_the_room(), Some(model.is_asking), ask))
        }
        false => (
            tool(ui, icons::FLAG, lang.race(), Some(model.race.is_on), Some(msg(Msg::ToggleRace))),
            tool(ui, icons::PAGE, lang.report(), None, report),
        ),
    };
    div("search-tools", vec![first, second, present::switch(ui)])
}

pub fn settings(ui: &Ui) -> Html {
    let lang = ui.lang;
    let done = ui.button("primary", lang.done(), msg(Msg::ShowSettings(false)));
    let visit = match ui.app.visit() {
        Some(_) => study::borrowed(ui, lang.visiting(), msg(Msg::EndVisit)),
        None => nothing(),
    };
    let methods = match ui.lessons().search.race.is_on {
        true => race::entrants(ui),
        false => div("stack tight", options::main_menus(ui, true)),
    };
    let head = div("settings-head", vec![examples(ui), done]);
    div(
        "panel settings",
        vec![
            head,
            methods,
            formula::beside_method(ui),
            visit,
            fields::view(ui),
            options::advanced(ui),
        ],
    )
}

/// It names the example on show, so the arrow keys go on to the next.
fn examples(ui: &Ui) -> Html {
    let mut examples = choices::<Example>(ui);
    examples.insert(0, (String::new(), ui.lang.examples_prompt().into()));
    let shown = ui.app.shown_setup().request().ok();
    let is_shown =
        |it: &Example| it.request().zip(shown).is_some_and(|(it, shown)| it.is_same_search(&shown));
    let open = |name: String| match Example::from_name(&name).and_then(Example::request) {
        Some(request) => study::watch(request, 0),
        None => msg(Msg::EndVisit),
    };
    let chosen = Example::all().find(is_shown).map_or("", Example::name);
    ui.menu(ui.lang.examples(), examples, chosen, Box::new(open))
}
