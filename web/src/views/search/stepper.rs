//! The controls that move through time, and what they say about the step.

use jiugong_app::Lesson;
use jiugong_app::page::View;
use jiugong_app::search::{Msg, SPEEDS};
use jiugong_core::number::grouped;
use jiugong_core::trace::scene::Scene;
use jiugong_words::method::search_in_words;
use jiugong_words::search::narration::sentence;
use jiugong_words::search::summary;
use yew::prelude::*;

use super::msg;
use crate::views::controls::{Button, div, nothing, text};
use crate::views::{Ui, icons};

/// `is_current` unless the fields have a problem, which then has the status to itself.
pub fn view(ui: &Ui, scene: &Scene, is_current: bool) -> Html {
    let (model, lang) = (&ui.lessons().search, ui.lang);
    let (step, last) = (model.step().min(scene.whole.last_step), scene.whole.last_step);
    let back = |to| (step > 0).then(|| msg(to));
    let onward = |to| (!scene.account.is_last).then(|| msg(to));
    let buttons = vec![
        ui.icon_button(icons::FIRST, lang.first_step(), back(Msg::Seek(0))),
        ui.icon_button(icons::PREVIOUS, lang.previous_step(), back(Msg::Previous)),
        ui.play_button(model.replay.is_playing, msg(Msg::PlayOrPause)),
        ui.icon_button(icons::NEXT, lang.next_step(), onward(Msg::Next)),
        ui.icon_button(icons::LAST, lang.last_step(), onward(Msg::Seek(usize::MAX))),
    ];
    let speeds = SPEEDS.map(|speed| (speed.to_string(), lang.steps_a_second(speed)));
    let set_speed = |speed: String| msg(Msg::SetSpeed(speed.parse().unwrap_or(1)));
    let place = vec![
        ui.slider(lang.search_step(), step, last, |step| msg(Msg::Seek(step))),
        ui.line_field(
            lang.step(),
            "numeric",
            model.step_text.clone().unwrap_or(step.to_string()),
            model.is_step_text_wrong(),
            Box::new(|text| msg(Msg::TypeStep(text))),
        ),
        text("span", "detail", &format!("/ {}", grouped(last as u64))),
    ];
    let speed =
        ui.menu(lang.speed(), speeds.into(), &model.speed().to_string(), Box::new(set_speed));
    let mut summary = summary::summary(scene, lang);
    // The compact form has its menus and fields put away.
    if ui.app.page.is_embedded {
        let search = search_in_words(&scene.request, lang);
        summary = search + lang.between_sentences() + &summary;
    }
    // Steps that are playing would outrun a screen reader.
    let live = if model.replay.is_playing || scene.whole.is_recording && model.viewer.is_busy() {
        "off"
    } else {
        "polite"
    };
    html! {
        <>
            { div("stepper", vec![div("transport", buttons), speed, div("transport place", place)]) }
            <div class="narration" role={is_current.then_some("status")} aria-live={live} aria-busy={model.viewer.is_busy().then_some("true")}>
                { if is_current { nothing() } else { text("p", "out-of-date", lang.out_of_date()) } }
                { text("p", "sentence", &sentence(&scene.account, lang)) }
                { div("row", vec![text("p", "detail", &summary), recording_switch(ui, scene.whole.is_recording)]) }
            </div>
        </>
    }
}

/// What stands above the scene: the tables that it waits for, or why none is coming.
pub fn waiting(ui: &Ui) -> Html {
    let (viewer, lang) = (&ui.lessons().search.viewer, ui.lang);
    let (words, switch) = match viewer.tables {
        _ if viewer.has_failed => {
            (lang.job_failed().into(), ui.button("chip", lang.try_again(), msg(Msg::Record(true))))
        }
        Some(percent) => (lang.building_tables(percent), recording_switch(ui, true)),
        None => return nothing(),
    };
    div("waiting", vec![text("p", "", &words), switch])
}

fn recording_switch(ui: &Ui, is_unfinished: bool) -> Html {
    let (viewer, lang) = (&ui.lessons().search.viewer, ui.lang);
    let label = if viewer.is_stopped { lang.go_on() } else { lang.cancel() };
    if is_unfinished {
        ui.button("chip", label, msg(Msg::Record(viewer.is_stopped)))
    } else {
        nothing()
    }
}

pub fn counters(ui: &Ui, scene: &Scene) -> Html {
    let (lang, counts, defined) = (ui.lang, scene.account.counts, ui.lessons().search.defined);
    let counters = [
        (lang.expanded(), counts.expanded, lang.expanded_means()),
        (lang.generated(), counts.generated, lang.generated_means()),
        (lang.stored(), counts.stored, lang.stored_means()),
        (lang.max_open(), counts.max_open, lang.max_open_means()),
        (lang.max_depth(), counts.max_depth, lang.max_depth_means()),
    ];
    let button = |(at, (name, count, _)): (usize, &(&str, u64, &str))| {
        let content =
            vec![text("span", "label", name), " ".into(), text("b", "", &grouped(*count))];
        ui.custom_button(Button {
            class: "counter",
            content,
            label: None,
            pressed: Some(defined == Some(at)),
            msg: Some(msg(Msg::Define(at))),
        })
    };
    // The check is of the user's own puzzle.
    let explain = match ui.app.page.views().contains(&View::Practice) && ui.app.visit().is_none() {
        true => {
            ui.button("chip", lang.count_differs(), jiugong_app::Msg::Lesson(Lesson::ExplainCount))
        }
        false => nothing(),
    };
    let definition = match defined.and_then(|at| counters.get(at)) {
        Some((_, _, meaning)) => text("p", "reason", meaning),
        None => nothing(),
    };
    div(
        "card",
        vec![
            div("counters", counters.iter().enumerate().map(button).collect()),
            definition,
            explain,
        ],
    )
}
