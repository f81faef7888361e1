//! Above the stage: the start and the goal, the method in one line, and the tools.

use jiugong_app::Lesson;
use jiugong_app::page::Panel;
use jiugong_app::search::{Msg, Pane, examples};
use jiugong_words::method::in_one_line;

use super::{pane, panes, race};
use crate::views::prelude::*;
use crate::views::present::{self, tool};
use crate::views::{boards, formula, graph, icons, options, watch};

pub fn view(ui: &Ui) -> Html {
    let page = &ui.app.page;
    let ends = when(page.shows(Panel::Board), || ends(ui));
    let tools = when(page.is_presenting() || page.shows(Panel::Controls), || tools(ui));
    div("search-bar", vec![ends, method(ui), tabs(ui), tools])
}

fn ends(ui: &Ui) -> Html {
    let (setup, lang) = (ui.app.shown_setup(), ui.lang);
    if setup.graph.is_on {
        return text("p", "ends journey", &graph::journey_of(ui, setup));
    }
    let end = |board, label: &'static str| {
        html! { <div role="group" aria-label={label} title={label}>{ boards::small(board) }</div> }
    };
    let (start, goal) = (setup.start(), setup.goal());
    div("ends", vec![end(start, lang.start()), icons::icon(icons::ARROW), end(&goal, lang.goal())])
}

fn method(ui: &Ui) -> Html {
    let (model, page, lang) = (&ui.lessons().search, &ui.app.page, ui.lang);
    let is_fixed = page.is_presenting() || !page.shows(Panel::Controls);
    // The lanes of a race name its methods.
    let line = if !model.race.is_on {
        in_one_line(&ui.app.shown_method(), lang)
    } else if is_fixed {
        lang.race().into()
    } else {
        lang.methods().into()
    };
    if is_fixed {
        return text("p", "settings-line", &line);
    }
    let is_open = model.shows_settings;
    let content = vec![
        text("span", "unseen", lang.settings()),
        " ".into(),
        text("span", "", &line),
        icons::icon(icons::CHEVRON),
    ];
    Button::new("settings-line", content, Some(Msg::ShowSettings(!is_open)))
        .expanded(is_open)
        .draw(ui)
}

pub fn tabs(ui: &Ui) -> Html {
    let (lang, panes, shown) = (ui.lang, panes(ui), pane(ui));
    if panes.len() < 2 || ui.lessons().search.race.is_on {
        return nothing();
    }
    let label = |pane| match pane {
        Pane::Graph => lang.graph(),
        Pane::Tree => lang.tree(),
        Pane::Code if ui.app.page.shows(Panel::Pseudocode) => lang.code(),
        Pane::Code => lang.board(),
        Pane::Tables => lang.lists(),
        Pane::Map => lang.map(),
    };
    let class = match panes[..] {
        [Pane::Tree, Pane::Code, ..] => "tabs panes with-code",
        [Pane::Graph, Pane::Tree, Pane::Code, ..] => "tabs panes with-graph-and-code",
        _ => "tabs panes",
    };
    let tabs = panes.into_iter().map(|it| (label(it), Some(it) == shown, Msg::Show(it).into()));
    ui.tabs(class, lang.pictures(), tabs.collect())
}

fn tools(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().search, ui.lang);
    let race = tool(icons::FLAG, lang.race(), Some(Msg::ToggleRace)).pressed(model.race.is_on);
    if ui.app.page.is_presenting() {
        let ask = tool(icons::QUESTION, lang.ask_the_room(), Some(Msg::Ask(!model.is_asking)));
        let ask = when(!model.race.is_on, || ask.pressed(model.is_asking).draw(ui));
        return div("search-tools", vec![race.draw(ui), ask, present::switch(ui)]);
    }
    let open_report =
        model.request_for(&ui.app.setup).map(|_| jiugong_app::report::Msg::Open(true));
    let report = tool(icons::PAGE, lang.report(), open_report);
    div("search-tools", vec![race.draw(ui), report.draw(ui), present::switch(ui)])
}

pub fn settings(ui: &Ui) -> Html {
    let lang = ui.lang;
    let done = ui.button("primary", lang.done(), Msg::ShowSettings(false));
    let visit = when(ui.app.visit().is_some(), || {
        let back = ui.chip(lang.back_to_own(), Msg::EndVisit);
        let label =
            if ui.app.shows_graph() { lang.keep_this_graph() } else { lang.start_from_here() };
        let adopt = ui.chip(label, jiugong_app::Msg::StartFromHere);
        div("borrowed", vec![detail(lang.visiting()), div("row", vec![back, adopt])])
    });
    let methods = if ui.lessons().search.race.is_on {
        race::entrants(ui)
    } else {
        div("stack tight", options::main_menus(ui))
    };
    let head = div("settings-head", vec![examples(ui), done]);
    let formula = when(!ui.app.shows_graph(), || formula::beside_method(ui));
    let parts = vec![head, methods, formula, graph::fields(ui), visit, folded_options(ui)];
    div("panel settings", parts)
}

fn folded_options(ui: &Ui) -> Html {
    let race = &ui.lessons().search.race;
    if !race.is_on {
        return options::folded(ui, true, &options::of_algorithm(ui));
    }
    options::folded(ui, true, &|option| {
        race.entrants.iter().any(|it| (option.applies_to)(it.algorithm))
    })
}

/// The menu selects the example on show, so the arrow keys go on to the next.
fn examples(ui: &Ui) -> Html {
    let items = examples::menu(ui.lang);
    let mut choices = vec![(String::new(), ui.lang.examples_prompt().into())];
    choices.extend(items.iter().map(|it| (it.name.into(), it.label.clone())));
    let shown = ui.app.shown_setup().any_request().ok();
    let chosen = items
        .iter()
        .find(|it| shown.as_ref().is_some_and(|shown| it.request.is_same_search(shown)));
    let chosen = chosen.map_or("", |it| it.name);
    let open = move |name: String| match items.iter().find(|it| it.name == name) {
        Some(item) => watch::search(item.request.clone(), 0),
        None => Lesson::Search(Msg::EndVisit),
    };
    ui.menu(ui.lang.examples(), choices, chosen, open)
}
