//! What surrounds the views.

use jiugong_lab::app::Msg;
use jiugong_lab::app::page::{self, Clipboard, Theme};
use jiugong_lab::names::Named;
use jiugong_lab::text::Lang;
use yew::prelude::*;

use super::controls::{copyable, div, nothing, tag, text};
use super::{Ui, icons, solve};

pub fn frame(ui: &Ui) -> Html {
    html! {
        <div class="app" lang={ui.lang.tag()} data-theme={ui.app.page.theme().name()}>
            { header(ui) }
            <main>{ notices(ui) }{ solve::view(ui) }</main>
            { clipboard(ui) }
        </div>
    }
}

fn header(ui: &Ui) -> Html {
    let languages: Vec<Lang> = Lang::all().collect();
    let next = languages[(ui.lang as usize + 1) % languages.len()];
    let (outline, theme) = match ui.app.page.theme() {
        Theme::Light => (icons::MOON, Theme::Dark),
        Theme::Dark => (icons::SUN, Theme::Light),
    };
    let choose_theme = Some(Msg::Page(page::Msg::ChooseTheme(theme)));
    let tools = vec![
        html! {
            <button class="quiet" lang={next.tag()} onclick={ui.click(Msg::Page(page::Msg::ChooseLang(next)))}>
                { next.own_name() }
            </button>
        },
        ui.icon_button(outline, theme.label(ui.lang), choose_theme),
    ];
    let name = html! { <h1><span lang="zh-Hans">{ "九宫" }</span>{ " Jiugong" }</h1> };
    tag("header", "", vec![name, div("tools", tools)])
}

fn notices(ui: &Ui) -> Html {
    let notices = &ui.app.page.notices;
    if notices.is_empty() {
        return nothing();
    }
    let messages = notices.iter().map(|problem| text("p", "", &problem.message(ui.lang)));
    html! {
        <div class="notice" role="alert">
            { div("", messages.collect()) }
            { ui.button("quiet", ui.lang.dismiss(), Msg::Page(page::Msg::DismissNotices)) }
        </div>
    }
}

fn clipboard(ui: &Ui) -> Html {
    let lang = ui.lang;
    let (toast, dialog) = match &ui.app.page.clipboard {
        Clipboard::Idle => (nothing(), nothing()),
        Clipboard::Copied => (text("p", "toast", lang.copied()), nothing()),
        Clipboard::Refused(refused) => {
            let content =
                vec![text("p", "", lang.copy_by_hand()), copyable(lang.copy(), refused, 8)];
            (nothing(), ui.dialog(lang.copy(), Msg::Page(page::Msg::CloseCopy), content))
        }
    };
    html! { <><div aria-live="polite">{ toast }</div>{ dialog }</> }
}
