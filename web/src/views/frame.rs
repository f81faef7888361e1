//! What surrounds the views.

use jiugong_app::page::{self, Clipboard, Panel, Theme, View};
use jiugong_core::outcome::Outcome;
use jiugong_core::refusal::Refusal;
use jiugong_core::request::Request;
use jiugong_words::Lang;
use jiugong_words::refusal;

use super::prelude::*;
use super::{
    compare, formula, game, graph, guide, icons, learn, practice, present, report, saved, search,
    share, solve, teach, terms,
};

/// The parts that only the full engine can draw.
pub struct LessonViews {
    body: fn(&Ui) -> Html,
    dialogs: fn(&Ui) -> Html,
    share: fn(&Ui) -> Html,
    guide: fn(&Ui) -> Html,
    /// The field of a formula, if one is in use.
    pub(super) formula: fn(&Ui) -> Html,
    /// Words a refusal.
    pub(super) problem: fn(&Refusal, Lang) -> String,
    /// Why a search's formula failed.
    pub(super) fault: fn(&Request, &Outcome, Lang) -> Option<String>,
    /// A tile's piece of the picture in use, or the whole goal's for the blank.
    pub(super) face: fn(&Ui, u8) -> Option<Html>,
}

impl LessonViews {
    pub const ABSENT: Self = Self {
        body: waiting,
        dialogs: |_| nothing(),
        share: waiting,
        guide: waiting,
        formula: |_| nothing(),
        problem: refusal::of_request,
        fault: |_, _, _| None,
        face: |_, _| None,
    };

    pub const ALL: Self = Self {
        body: |ui| match ui.app.page.view() {
            View::Solve if ui.app.page.is_playing_with_hints() => game::view(ui),
            View::Solve => present::solution(ui),
            View::Search if ui.lessons().report.is_open => report::view(ui),
            View::Search => search::view(ui),
            View::Compare => compare::view(ui),
            View::Practice => practice::view(ui),
            View::Learn => learn::view(ui),
            View::Teach => teach::view(ui),
        },
        dialogs: |ui| {
            let editor = graph::editor::dialog(ui);
            list(vec![saved::view(ui), saved::failure(ui), terms::dialog(ui), editor])
        },
        share: share::view,
        guide: guide::view,
        formula: formula::beside_method,
        problem: refusal::message,
        fault: |request, outcome, lang| {
            Some(refusal::message(&outcome.checked(request).err()?, lang))
        },
        face: guide::face,
    };
}

/// It has no landmarks and no top heading: those belong to the page that the element is in.
pub fn frame(ui: &Ui) -> Html {
    let page = &ui.app.page;
    let has_dialog =
        page.sharing.is_some() || page.saved_file.as_ref().is_some_and(|it| it.is_shown);
    let parts = vec![
        header(ui),
        div("body", vec![notices(ui), body(ui)]),
        when(!has_dialog, || ui.toast()),
        when(page.sharing.is_some(), || {
            let close = page::Msg::Share(false).into();
            ui.dialog(ui.lang.share(), close, vec![(ui.views.share)(ui)])
        }),
        refused_copy(ui),
        (ui.views.dialogs)(ui),
        page.guide.map_or_else(nothing, |screen| {
            let close = page::Msg::Guide(None).into();
            let content = (ui.views.guide)(ui);
            div("guide", vec![ui.dialog(screen.label(ui.lang), close, vec![content])])
        }),
    ];
    let class = classes(&[
        (true, "app"),
        (page.is_embedded, "compact"),
        (page.view() == View::Search || page.is_presenting(), "staged"),
        (page.is_presenting(), "presenting"),
        (!page.shows(Panel::Controls), "no-controls"),
    ]);
    html! { <div {class} lang={ui.lang.html_tag()} data-theme={page.theme().name()}>{ list(parts) }</div> }
}

fn body(ui: &Ui) -> Html {
    let page = &ui.app.page;
    let is_plain_solve =
        page.view() == View::Solve && !page.is_presenting() && !page.is_playing_with_hints();
    let content = if is_plain_solve { solve::view(ui) } else { (ui.views.body)(ui) };
    let role = if page.views().len() > 1 && !page.is_presenting() { "tabpanel" } else { "group" };
    // The key keeps one view from inheriting another's elements, with their scroll and focus.
    html! { <><div key={page.view().name()} {role} aria-label={page.view().label(ui.lang)}>{ content }</div></> }
}

/// While the engine that has the view is on its way.
fn waiting(ui: &Ui) -> Html {
    let (page, lang) = (&ui.app.page, ui.lang);
    let words = if page.has_load_failed { lang.could_not_load() } else { lang.loading() };
    let show = page::Msg::Show(page.view());
    let retry = when(page.has_load_failed, || ui.button("primary", lang.try_again(), show));
    let status = html! { <p role="status" aria-busy={(!page.has_load_failed).then_some("true")}>{ words }</p> };
    div("waiting", vec![status, retry])
}

fn header(ui: &Ui) -> Html {
    let languages: Vec<Lang> = Lang::all().collect();
    let next = languages[(ui.lang as usize + 1) % languages.len()];
    let (outline, theme) = match ui.app.page.theme() {
        Theme::Light => (icons::MOON, Theme::Dark),
        Theme::Dark => (icons::SUN, Theme::Light),
    };
    let choose_theme = Some(page::Msg::ChooseTheme(theme));
    let tools = vec![
        html! {
            <button class="quiet" lang={next.html_tag()} onclick={ui.click(page::Msg::ChooseLang(next))}>
                { next.own_name() }
            </button>
        },
        ui.icon_button(outline, theme.label(ui.lang), choose_theme),
        way_to_share(ui),
    ];
    let name =
        html! { <p class="name"><b lang="zh-Hans">{ "九宫" }</b><span>{ " Jiugong" }</span></p> };
    let page = &ui.app.page;
    let tab =
        |&view: &View| (view.label(ui.lang), view == page.view(), page::Msg::Show(view).into());
    let tabs = match page.views() {
        [_] => nothing(),
        views => ui.tabs("tabs views", ui.lang.views(), views.iter().map(tab).collect()),
    };
    html! { <div id="top" class="header">{ name }{ tabs }{ div("tools", tools) }</div> }
}

/// An embedded page links to the whole one instead.
fn way_to_share(ui: &Ui) -> Html {
    if ui.app.page.home.page.is_empty() {
        nothing()
    } else if ui.app.page.is_embedded {
        html! {
            <a href={ui.app.full_page()} target="_blank" rel="noopener" aria-label={ui.lang.full_page()} title={ui.lang.full_page()}>
                { icons::icon(icons::EXTERNAL) }
            </a>
        }
    } else {
        ui.icon_button(icons::SHARE, ui.lang.share(), Some(page::Msg::Share(true)))
    }
}

fn notices(ui: &Ui) -> Html {
    let notices = &ui.app.page.notices;
    if notices.is_empty() {
        return nothing();
    }
    let messages = notices.iter().map(|refusal| paragraph(&refusal::of_request(refusal, ui.lang)));
    notice(
        div("", messages.collect()),
        ui.button("quiet", ui.lang.dismiss(), page::Msg::DismissNotices),
    )
}

fn refused_copy(ui: &Ui) -> Html {
    let Clipboard::Refused(refused) = &ui.app.page.clipboard else { return nothing() };
    let content = vec![paragraph(ui.lang.copy_by_hand()), copyable(ui.lang.copy(), refused, 8)];
    ui.dialog(ui.lang.copy(), page::Msg::CloseCopy.into(), content)
}
