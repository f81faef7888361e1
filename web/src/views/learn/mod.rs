//! The Learn view: the contents, or one card of a chapter.

mod asking;
mod calls;
mod figures;
mod race;
mod writing;

use jiugong_app::learn::attempt::{self, Attempt};
use jiugong_app::learn::{Msg, Place, REPLY_ID};
use jiugong_words::learn::{Ask, CHAPTERS, Chapter};

use super::prelude::*;
use super::terms;

pub fn view(ui: &Ui) -> Html {
    let model = &ui.lessons().learn;
    match model.place().zip(model.attempt()) {
        Some((place, attempt)) => card(ui, place, attempt),
        None => contents(ui),
    }
}

fn contents(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().learn, ui.lang);
    let next = CHAPTERS.iter().position(|it| !model.progress.is_done(it));
    let entry = |(at, chapter): (usize, &Chapter)| {
        let (class, standing) = match model.progress.passed(chapter) {
            _ if model.progress.is_done(chapter) => ("chapter is-done", lang.done()),
            0 if Some(at) == next => ("chapter is-next", lang.begin_chapter()),
            0 => ("chapter", ""),
            _ => ("chapter is-next", lang.resume_chapter()),
        };
        let words = vec![
            text("b", "", chapter.title.said_in(lang)),
            " ".into(),
            text("span", "detail", chapter.about.said_in(lang)),
        ];
        let content = vec![
            text("span", "number", &(at + 1).to_string()),
            tag("span", "about", words),
            text("span", "standing", standing),
        ];
        let msg = Some(Msg::Go(Some(model.place_in(at))));
        tag("li", "", vec![Button::new(class, content, msg).draw(ui)])
    };
    let lead = if next.is_some() { lang.learn_lead() } else { lang.learn_finished() };
    let chapters = tag("ol", "", CHAPTERS.iter().enumerate().map(entry).collect());
    div("contents", vec![paragraph(lead), chapters])
}

fn card(ui: &Ui, place: Place, attempt: &Attempt) -> Html {
    let (lang, chapter) = (ui.lang, place.chapter());
    let number = lang.say(texts::CardOf { number: place.card + 1, total: chapter.length });
    let head = vec![
        ui.button("quiet", lang.contents(), Msg::Go(None)),
        heading(chapter.title.said_in(lang)),
        text("span", "detail", &number),
    ];
    let say = polite("say", vec![terms::prose(ui, attempt.card.say.said_in(lang))]);
    let head = div("chapter-head", head);
    // The editor has no key, so its caret and history last from card to card.
    if let Ask::Write { step, answer } = attempt.card.ask {
        let (task, editor) = (writing::task(ui, attempt), writing::editor(ui, attempt, answer));
        let results = writing::results(ui, attempt, step);
        let end = html! { <div id={REPLY_ID}>{ results }{ navigation(ui, place, attempt) }</div> };
        return div("learning with-editor", vec![head, say, task, editor, end]);
    }
    // The key gives each card its own fields and camera.
    let keyed = |class, content| html! { <><div key={place.chapter * 100 + place.card} {class}>{ content }</div></> };
    let reply = status("reply", asking::reply(ui, attempt));
    let end = html! { <div id={REPLY_ID}>{ reply }{ navigation(ui, place, attempt) }</div> };
    let (class, figure) = match attempt.figure() {
        Some(figure) => {
            ("learning has-figure", keyed("illustration", figures::view(ui, attempt, figure)))
        }
        None => ("learning", nothing()),
    };
    let answering = keyed("answering", asking::view(ui, attempt));
    // A formula's field comes before its audit.
    if attempt.setup.has_formula() && matches!(attempt.card.ask, Ask::Challenge { .. }) {
        div(class, vec![head, say, answering, end, figure])
    } else {
        div(class, vec![head, say, figure, answering, end])
    }
}

/// Next holds its place, and so the focus, from card to card. Skipping is another button, which the
/// second half of a double tap cannot reach.
fn navigation(ui: &Ui, place: Place, attempt: &Attempt) -> Html {
    let (lang, is_done) = (ui.lang, attempt.is_done);
    let back = place.card.checked_sub(1).map(|card| Msg::Go(Some(Place { card, ..place })));
    // A code card has its hint by the editor.
    let is_code = matches!(attempt.card.ask, Ask::Write { .. });
    let has_hint = !attempt.card.hint.said_in(lang).is_empty() && !is_done && !is_code;
    let help = if has_hint && !attempt.shows_hint {
        ui.button("quiet", lang.hint(), attempt::Msg::Hint)
    } else {
        let can_show = matches!(attempt.card.ask, Ask::Challenge { .. }) && !is_done;
        when(can_show, || ui.button("quiet", lang.show_me(), attempt::Msg::ShowMe))
    };
    let onward = match place.next() {
        None => lang.contents(),
        Some(_) if place.is_check() => lang.next_chapter(),
        Some(_) => lang.next_screen(),
    };
    let buttons = vec![
        back.map_or_else(nothing, |back| ui.button("quiet", lang.back(), back)),
        help,
        when(!is_done, || ui.button("quiet", lang.skip(), Msg::Go(place.next()))),
        ui.optional_button("primary", onward, is_done.then(|| Msg::Go(place.next()))),
    ];
    div("ways-on", buttons)
}
