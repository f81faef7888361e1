//! The Share dialog.

use jiugong_app::keys;
use jiugong_app::page::{self, Panel, View};
use jiugong_app::share::{Shared, qr_code};
use yew::virtual_dom::VTag;

use super::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let Some(views) = &ui.app.page.sharing else { return nothing() };
    let lang = ui.lang;
    let shared = Shared::new(ui.app, views);
    let offer = |view: View| {
        ui.toggle(view.label(lang), views.contains(&view), page::Msg::ToggleShared(view))
    };
    let mut offers = vec![text("span", "label", lang.views_to_offer())];
    offers.extend(View::all().map(offer));
    let choices = vec![
        snippet(ui, lang.link(), &shared.link, 2),
        when(ui.app.page.home.is_local(), || detail(lang.only_on_this_device())),
        when(ui.stage().program().is_some(), || problem_line(lang.link_lacks_log())),
        when(ui.app.link_lacks_picture(), || problem_line(lang.link_lacks_picture())),
        when(ui.app.link_lacks_text(), || problem_line(lang.link_lacks_paste())),
        match ui.app.assignment_to_share() {
            Some(_) if ui.lessons().teach.part.is_of_lab() => paragraph(lang.shares_the_lab()),
            Some(_) => paragraph(lang.shares_the_assignment()),
            None => div("row", offers),
        },
        panels(ui),
        own_work(ui),
        snippet(ui, lang.iframe_snippet(), &shared.iframe, 3),
        shared.script.as_ref().map_or_else(nothing, |it| snippet(ui, lang.script_snippet(), it, 3)),
        one_file(ui, &shared),
        qr_code(&shared.link, lang.qr_code())
            .map_or_else(|| detail(lang.too_long_for_qr()), drawing),
    ];
    // The element that the script snippet makes. Its key makes it anew when the snippet changes.
    let mut element = VTag::new("jiugong-puzzle");
    element.key = Some(shared.link.as_str().into());
    for key in keys() {
        if let Some(value) = shared.attributes.get(key) {
            element.add_attribute(key, value.to_owned());
        }
    }
    let class = if ui.app.page.view() == View::Search { "preview of-column" } else { "preview" };
    let preview = vec![text("h3", "", lang.preview()), div(class, vec![element.into()])];
    div("share", vec![div("stack", choices), div("stack", preview)])
}

fn panels(ui: &Ui) -> Html {
    let page = &ui.app.page;
    if page.view() != View::Search {
        return nothing();
    }
    let toggles = ui.toggles(Panel::VALUES, &page.shared_panels, page::Msg::ToggleSharedPanel);
    div("row", [vec![text("span", "label", ui.lang.panels_to_show())], toggles].concat())
}

fn one_file(ui: &Ui, shared: &Shared) -> Html {
    let save = page::Msg::SavePage(shared.fragment.clone());
    div("field", vec![ui.button("", ui.lang.one_file(), save), detail(ui.lang.one_file_note())])
}

/// A link is for a class, so what the user has answered stays out of it unless they ask.
fn own_work(ui: &Ui) -> Html {
    if !ui.app.has_own_work() {
        return nothing();
    }
    let (is_on, toggle) = (ui.app.page.shares_own_work, page::Msg::ToggleOwnWork);
    div("row", vec![ui.toggle(ui.lang.include_own_work(), is_on, toggle)])
}

fn snippet(ui: &Ui, label: &str, snippet: &str, rows: usize) -> Html {
    let copy = Some(page::Msg::Copy(snippet.into()));
    let copy = Button::new("", vec![ui.lang.copy().into()], copy)
        .label(&ui.lang.copy_this(label))
        .draw(ui);
    let entry = div("entry", vec![copyable(label, snippet, rows), copy]);
    div("field", vec![text("span", "label", label), entry])
}
