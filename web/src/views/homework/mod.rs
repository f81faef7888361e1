//! The hand trace in Practice, and an assignment as a student sees it.

mod desk;

use jiugong_app::homework::sitting::{self, Sitting};
use jiugong_app::{Lesson, Msg, page, practice, setup};
use jiugong_core::homework::assignment::ALGORITHMS;
use jiugong_core::names::Named;
use jiugong_words::labels::Labelled;
use jiugong_words::method::short_label;
use jiugong_words::texts;
use yew::prelude::*;

use super::controls::{copyable, div, nothing, tag, text};
use super::{Ui, study};

fn msg(msg: practice::Msg) -> Msg {
    Msg::Lesson(Lesson::Practice(msg))
}

pub fn trace(ui: &Ui) -> Html {
    let (Some(tracing), lang) = (&ui.lessons().practice.tracing, ui.lang) else { return nothing() };
    let (desk, request) = (&tracing.desk, tracing.request);
    let another = ui.button("chip", lang.another_puzzle(), msg(practice::Msg::AnotherTrace));
    if desk.question().is_none() {
        let (earned, marks) = tracing.marks();
        let score = html! { <div role="status">{ text("p", "headline", &lang.say(texts::TraceDone { earned, marks })) }</div> };
        let ways = div("row", vec![another, study::watch_button(ui, request, 0)]);
        return div("card", vec![score, ways, desk::tree(ui, &request, None)]);
    }
    // The rules can be changed until the first answer.
    let algorithm = |algorithm| {
        let own = request.with_method(jiugong_core::method::Method {
            algorithm: Some(algorithm),
            ..*request.method()
        });
        let choose = Msg::Setup(setup::Msg::Choose("algorithm", Named::name(algorithm).into()));
        ui.toggle(
            &short_label(&own.unwrap_or(request), &[], lang),
            request.method().algorithm == Some(algorithm),
            choose,
        )
    };
    let choices = match desk.answers.is_empty() {
        true => div("row", ALGORITHMS.map(algorithm).into()),
        false => nothing(),
    };
    let is_news = tracing.is_instead && desk.answers.is_empty();
    let note = if is_news { text("p", "detail", lang.trace_is_dealt()) } else { nothing() };
    div("stack", vec![note, desk::view(ui, desk), choices, div("row", vec![another])])
}

pub fn assignment(ui: &Ui) -> Html {
    let (Some(sitting), lang) = (&ui.lessons().practice.sitting, ui.lang) else {
        return text("p", "problem", ui.lang.needs_assignment());
    };
    if sitting.is_course_closed {
        return html! { <p class="problem" role="alert">{ lang.course_is_closed() }</p> };
    }
    let name = Some(sitting.assignment.name.as_str())
        .filter(|it| !it.is_empty())
        .unwrap_or(lang.assignment());
    let Some((id, desk)) = &sitting.student else {
        return div("card narrow", vec![text("h2", "", name), beginning(ui, sitting)]);
    };
    let change =
        ui.button("chip", lang.not_you(), msg(practice::Msg::Sitting(sitting::Msg::ChangeId)));
    let head = vec![
        text("b", "", name),
        div(
            "row",
            vec![
                text("span", "detail", &lang.working_as(id)),
                if sitting.is_in_course { nothing() } else { change },
            ],
        ),
    ];
    let body = if desk.question().is_some() { desk::view(ui, desk) } else { ending(ui, sitting) };
    div("stack tight", vec![div("sitting-head", head), body])
}

fn beginning(ui: &Ui, sitting: &Sitting) -> Html {
    let (lang, send) = (ui.lang, |it| msg(practice::Msg::Sitting(it)));
    let task = |(task, points): (jiugong_core::homework::assignment::Task, u32)| {
        lang.say(texts::Labelled { label: task.label(lang), value: lang.out_of_points(points) })
    };
    let field = ui.line_field(
        lang.your_id(),
        "text",
        sitting.id_text.clone(),
        sitting.lacks_id,
        Box::new(move |it| send(sitting::Msg::TypeId(it))),
    );
    let parts = vec![
        study::bullets(&sitting.assignment.tasks().map(task).collect::<Vec<_>>()),
        html! { <div onkeydown={ui.enter(send(sitting::Msg::Begin))}>{ field }</div> },
        text("p", "detail", lang.id_help()),
        html! { <p class="problem" role="status">{ sitting.lacks_id.then(|| lang.needs_an_id()) }</p> },
        ui.button("primary", lang.begin_chapter(), send(sitting::Msg::Begin)),
    ];
    div("stack", parts)
}

fn ending(ui: &Ui, sitting: &Sitting) -> Html {
    let (lang, code) = (ui.lang, sitting.hand_in().map(|it| it.code()).unwrap_or_default());
    let words = if sitting.is_in_course { lang.sent_to_course() } else { lang.hand_it_in() };
    let parts = vec![
        html! { <p role="status">{ words }</p> },
        copyable(lang.handed_in_code(), &code, 5),
        ui.button("primary", lang.copy(), Msg::Page(page::Msg::Copy(code))),
    ];
    tag("div", "card narrow", parts)
}
