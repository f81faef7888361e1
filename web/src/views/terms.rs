//! Sentences whose terms explain themselves on a tap.

use jiugong_app::page::View;
use jiugong_app::{Msg, learn};
use jiugong_words::learn::CHAPTERS;
use jiugong_words::learn::terms::{self, Kind, TermId};

use super::prelude::*;

/// Unlike a `<button>`, it flows with its sentence.
fn linked(ui: &Ui, term: TermId, words: &str) -> Html {
    let send = ui.send.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if ["Enter", " "].contains(&event.key().as_str()) {
            event.prevent_default();
            send.emit(learn::Msg::Explain(Some(term)).into());
        }
    };
    html! { <span class="term" role="button" tabindex="0" onclick={ui.click(learn::Msg::Explain(Some(term)))} {onkeydown}>{ words }</span> }
}

fn drawn(ui: &Ui, pieces: Vec<(Kind, &str)>) -> Vec<Html> {
    let piece = |(kind, words): (Kind, &str)| match kind {
        Kind::Term(term) if !ui.app.page.is_presenting() => linked(ui, term, words),
        Kind::Plain | Kind::Term(_) => words.into(),
        Kind::Code => text("code", "", words),
        Kind::New => text("dfn", "", words),
    };
    pieces.into_iter().map(piece).collect()
}

pub fn within(ui: &Ui, words: &str) -> Vec<Html> {
    drawn(ui, terms::found_in(words, ui.lang))
}

pub fn paragraph(ui: &Ui, class: &'static str, words: &str) -> Html {
    tag("p", class, within(ui, words))
}

/// A chapter's paragraph, whose terms and code are marked up.
pub fn prose(ui: &Ui, words: &str) -> Html {
    tag("p", "", drawn(ui, terms::pieces(words, ui.lang)))
}

/// A chapter's text for the inside of a button, where a term cannot be another button.
pub fn label(ui: &Ui, words: &str) -> Html {
    let plain = |(kind, words)| (if kind == Kind::Code { kind } else { Kind::Plain }, words);
    tag("span", "", drawn(ui, terms::pieces(words, ui.lang).into_iter().map(plain).collect()))
}

pub fn dialog(ui: &Ui) -> Html {
    let (model, page, lang) = (&ui.lessons().learn, &ui.app.page, ui.lang);
    let Some(term) = model.explained else { return nothing() };
    let chapter = &CHAPTERS[term.chapter];
    let words = lang.read_chapter(chapter.title.said_in(lang));
    let is_there =
        page.view() == View::Learn && model.place().is_some_and(|it| it.chapter == term.chapter);
    let link = if is_there {
        nothing()
    } else if page.views().contains(&View::Learn) {
        ui.chip(&words, Msg::OpenChapter(chapter.name))
    } else {
        let (home, tag) = (&page.home.page, lang.html_tag());
        let href = format!("{home}#view=learn&chapter={}&lang={tag}", chapter.name);
        when(!home.is_empty(), || link_to_new_tab("", &href, &words))
    };
    let content = vec![text("p", "", term.meaning(lang)), div("row", vec![link])];
    div("explaining", vec![ui.dialog(term.title(lang), learn::Msg::Explain(None).into(), content)])
}
