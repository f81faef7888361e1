//! The hand trace in Practice, and an assignment as a student sees it.

mod worksheet;

use jiugong_app::homework::session::{self, Course, Session};
use jiugong_app::{page, practice, setup};
use jiugong_core::homework::assignment::{Rules, Task};
use jiugong_core::method::Method;
use jiugong_words::method::short_label;

use super::prelude::*;
use super::{graph, watch};

pub fn trace(ui: &Ui) -> Html {
    let lang = ui.lang;
    let Some(tracing) = &ui.lessons().practice.tracing else { return nothing() };
    let (worksheet, request) = (&tracing.worksheet, &tracing.request);
    let is_on_graph = request.as_graph().is_some();
    let label = if is_on_graph { lang.another_graph() } else { lang.another_puzzle() };
    let another = ui.chip(label, practice::Msg::AnotherTrace);
    if worksheet.question().is_none() {
        let (earned, marks) = tracing.marks();
        let score =
            status("", vec![text("p", "headline", &lang.say(texts::TraceDone { earned, marks }))]);
        let watch = watch::button(ui, lang.open_in_search(), watch::search(request.clone(), 0));
        let buttons = div("row", vec![another, watch]);
        return div("card", vec![score, buttons, worksheet::tree(ui, request, None)]);
    }
    // The rules can be changed until the first answer.
    let is_unbegun = worksheet.answers.is_empty();
    let algorithm = |&algorithm| {
        let method = Method { algorithm: Some(algorithm), ..*request.method() };
        let label = short_label(&method, &[], lang);
        let choose = setup::Msg::Choose("algorithm", Named::name(algorithm).into());
        ui.alternative(&label, request.method().algorithm == Some(algorithm), choose)
    };
    let choices = when(is_unbegun, || {
        div("row", Rules::algorithms(is_on_graph).iter().map(algorithm).collect())
    });
    let note = match tracing.instead {
        Some(reason) if is_unbegun => detail(reason.label(lang)),
        _ if !is_on_graph && ui.app.setup.method().has_costs() => {
            detail(lang.trace_ignores_tile_costs())
        }
        _ => nothing(),
    };
    let problem = vec![
        when(is_unbegun, || graph::switch(ui)),
        when(is_unbegun && is_on_graph && tracing.round == 0, || graph::edit_button(ui)),
        another,
    ];
    div("stack", vec![note, worksheet::view(ui, worksheet), choices, div("row", problem)])
}

pub fn assignment(ui: &Ui) -> Html {
    let lang = ui.lang;
    let Some(session) = &ui.lessons().practice.session else {
        return problem_line(lang.needs_assignment());
    };
    let name = session.assignment.name.as_str();
    let name = if name.is_empty() { lang.assignment() } else { name };
    let Some((id, worksheet)) = &session.student else {
        let parts = vec![heading(name), warning(ui, session), sign_in(ui, session)];
        return div("card narrow", parts);
    };
    let change = when(!session.is_in_course(), || ui.chip(lang.not_you(), session::Msg::ChangeId));
    let student = div("row", vec![text("span", "detail", &lang.working_as(id)), change]);
    let head = vec![text("b", "", name), student];
    let body = if worksheet.question().is_some() {
        worksheet::view(ui, worksheet)
    } else {
        hand_in(ui, session)
    };
    div("stack tight", vec![div("session-head", head), warning(ui, session), body])
}

/// Says that the work is not being kept, and offers the code in which the student can keep it.
fn warning(ui: &Ui, session: &Session) -> Html {
    let lang = ui.lang;
    let is_under_way =
        session.student.as_ref().map(|(_, worksheet)| worksheet.question().is_some());
    let words = match session.course {
        Some(Course::Closed) => lang.course_is_closed(),
        Some(Course::Preview) => lang.course_is_preview(),
        Some(Course::Failed) if is_under_way == Some(true) => lang.course_lacks_answers(),
        None if session.is_storage_barred && is_under_way != Some(false) => {
            lang.storage_is_barred()
        }
        _ => return nothing(),
    };
    let copy = match session.hand_in() {
        Some(so_far) if is_under_way == Some(true) && session.course != Some(Course::Preview) => {
            ui.chip(lang.copy_progress(), page::Msg::Copy(so_far.code()))
        }
        _ => nothing(),
    };
    notice(paragraph(words), copy)
}

fn sign_in(ui: &Ui, session: &Session) -> Html {
    let lang = ui.lang;
    let task =
        |(task, points): (Task, u32)| lang.labelled(task.label(lang), lang.out_of_points(points));
    let field = ui.line_field(
        lang.your_id(),
        "text",
        session.id_text.clone(),
        session.lacks_id,
        session::Msg::TypeId,
    );
    let parts = vec![
        bullets(&session.assignment.tasks().map(task).collect::<Vec<_>>()),
        html! { <div onkeydown={ui.enter(session::Msg::Begin)}>{ field }</div> },
        detail(lang.id_help()),
        status_line("problem", if session.lacks_id { lang.needs_an_id() } else { "" }),
        ui.button("primary", lang.begin_chapter(), session::Msg::Begin),
        when(session.is_storage_barred || session.course.is_some(), || {
            resume_from_code(ui, session)
        }),
    ];
    div("stack", parts)
}

fn resume_from_code(ui: &Ui, session: &Session) -> Html {
    let (lang, is_wrong) = (ui.lang, !session.code_text.trim().is_empty());
    let field = ui.line_field(
        lang.carry_on(),
        "url",
        session.code_text.clone(),
        is_wrong,
        session::Msg::TypeCode,
    );
    let problem = if is_wrong { lang.not_a_code_for_this() } else { "" };
    div("", vec![labelled(lang.carry_on(), field), polite_text("p", "problem", problem)])
}

fn hand_in(ui: &Ui, session: &Session) -> Html {
    let lang = ui.lang;
    let code = session.hand_in().map(|it| it.code()).unwrap_or_default();
    let (class, words) = match session.course {
        Some(Course::Sent) => ("", lang.sent_to_course()),
        Some(Course::Sending) => ("", lang.sending_to_course()),
        Some(Course::Failed) => ("problem", lang.not_sent_to_course()),
        Some(Course::Preview) => ("", lang.preview_is_finished()),
        Some(Course::Closed) | None => ("", lang.hand_it_in()),
    };
    let send_again = || ui.button("", lang.try_again(), session::Msg::SendAgain);
    let parts = vec![
        status_line(class, words),
        when(session.course == Some(Course::Failed), send_again),
        copyable(lang.handed_in_code(), &code, 5),
        ui.button("primary", lang.copy(), page::Msg::Copy(code)),
    ];
    div("card narrow", parts)
}
