//! A card on which the reader writes code: the editor, Run, and what came of it.

use jiugong_app::learn;
use jiugong_app::learn::attempt::{self, Attempt};
use jiugong_app::learn::writing::{Msg, Writing};
use jiugong_app::page::View;
use jiugong_core::writing::{Flaw, Step, Trial, source};
use jiugong_words::learn::writing::verdict;
use jiugong_words::refusal::message;

use super::{calls, race};
use crate::views::prelude::*;
use crate::views::{grade, terms, work};

/// Of what the program prints outside any call, in characters.
const MOST_PRINTED: usize = 2000;

fn writing<'a>(ui: &'a Ui) -> &'a Writing {
    &ui.lessons().learn.writing
}

/// The example, and the hint once it is asked for.
pub fn task(ui: &Ui, attempt: &Attempt) -> Html {
    let example = attempt.example.as_ref().map_or_else(nothing, |it| calls::example(ui, it));
    let hint = when(attempt.shows_hint, || terms::prose(ui, attempt.card.hint.said_in(ui.lang)));
    let hint = polite("reply", vec![hint]);
    html! { <div id={learn::TASK_ID} class="to-write">{ example }{ hint }</div> }
}

/// `answer` is our code for the step.
pub fn editor(ui: &Ui, attempt: &Attempt, answer: &str) -> Html {
    let (lang, writing) = (ui.lang, writing(ui));
    let field = html! { <textarea
        aria-label={lang.your_code()} placeholder={lang.write_here()} value={writing.code.clone()}
        spellcheck="false" autocapitalize="off" autocomplete="off"
        oninput={ui.input(Msg::Type)}
    /> };
    let editor = grade::editor_marking(ui, marked_line(writing).as_slice());
    let insert = source::missing_def(&writing.code, answer).map(|_| Msg::InsertDef);
    // Each button keeps its place, so that a double tap on Hint cannot take our code.
    let aids = vec![
        ui.optional_button("chip then-type", lang.insert_def(), insert),
        ui.chip(lang.hint(), attempt::Msg::Hint),
        when(attempt.shows_hint, || ui.chip(lang.take_our_code(), Msg::TakeOurs)),
        when(writing.before_ours.is_some(), || ui.chip(lang.undo(), Msg::Undo)),
    ];
    let is_running = writing.is_running();
    let class = if attempt.is_done { "" } else { "primary" };
    let run = ui.optional_button(class, lang.run_step(), (!is_running).then_some(Msg::Run));
    let stop = ui.optional_button("", lang.stop_tests(), is_running.then_some(Msg::Stop));
    let sheet = div("field sheet", vec![field, editor]);
    div("code", vec![div("row", aids), sheet, div("run-tests", vec![run, stop])])
}

fn marked_line(writing: &Writing) -> Option<usize> {
    let graded = writing.program.grade().and_then(|it| it.run_to_show());
    let run = graded.or(writing.trial().and_then(Trial::broken_run));
    let error_line = if writing.is_stale() { None } else { run.and_then(|it| it.line) };
    error_line.map(|it| it as usize).or(writing.added_line)
}

pub fn results(ui: &Ui, attempt: &Attempt, step: Step) -> Html {
    let (lang, writing) = (ui.lang, writing(ui));
    let is_graded = writing.program.work.question().is_some();
    let has_passed = writing.has_passed();
    let mut said = reply(ui, is_graded);
    said.push(when(has_passed, || terms::prose(ui, attempt.card.then.said_in(lang))));
    let shown = writing.trial().map_or_else(nothing, |trial| {
        let content =
            if trial.ours.is_some() { race::view(ui, trial) } else { evidence(ui, trial) };
        div(if writing.is_stale() { "grade stale" } else { "grade" }, vec![content])
    });
    let parts = vec![
        when(is_graded, || grade::results(ui)),
        when(is_graded, || shown.clone()),
        status("reply", said),
        when(writing.tests.is_running(), || progress(ui, step)),
        when(!is_graded, || shown),
        when(is_graded && has_passed, || to_practice(ui)),
    ];
    div("outcomes", parts)
}

/// The grader's own view speaks for a grading.
fn reply(ui: &Ui, is_graded: bool) -> Vec<Html> {
    let (lang, writing) = (ui.lang, writing(ui));
    let say = |class, words: &str| vec![text("p", class, words)];
    match (&writing.program.refusal, writing.trial()) {
        (Some(refusal), _) => say("problem", &message(refusal, lang)),
        _ if writing.tests.has_failed => say("problem", lang.job_failed()),
        _ if writing.tests.was_stopped() => say("", lang.tests_were_stopped()),
        (_, None) => Vec::new(),
        (_, Some(trial)) if is_graded && trial.has_passed() => Vec::new(),
        (_, Some(trial)) => {
            let first = if trial.has_passed() { "good" } else { "bad" };
            let line = |(at, words): (usize, &String)| {
                let words = terms::label(ui, words);
                tag("p", "", vec![if at == 0 { tag("b", first, vec![words]) } else { words }])
            };
            let mut lines: Vec<Html> = verdict(trial, lang).iter().enumerate().map(line).collect();
            lines.push(when(writing.is_stale(), || detail(lang.code_has_changed())));
            lines
        }
    }
}

fn progress(ui: &Ui, step: Step) -> Html {
    let (lang, loading) = (ui.lang, writing(ui).program.loading);
    let words = match loading {
        Some(_) => lang.loading_python(),
        None if step == Step::Race => lang.racing_ours(),
        None => lang.trying_step(),
    };
    div("stack tight", vec![detail(words), work::progress_bar(ui, loading)])
}

fn evidence(ui: &Ui, trial: &Trial) -> Html {
    let (lang, failure) = (ui.lang, trial.failure());
    let mut parts = Vec::new();
    if let Some(run) = trial.broken_run().filter(|it| it.error.contains('\n')) {
        parts.push(grade::printed(lang.the_error(), run.error.trim_end()));
    }
    let output = trial.run.iter().flat_map(|it| it.output.chars());
    let mut printed: String = output.take(MOST_PRINTED).collect();
    if let Some(failure) = failure.filter(|it| it.flaw != Flaw::Missing) {
        parts.extend(calls::failed(ui, &failure));
        printed += &failure.answer.printed;
    }
    if !printed.trim().is_empty() {
        parts.push(grade::printed(lang.it_printed(), printed.trim_end()));
    }
    div("stack tight", parts)
}

fn to_practice(ui: &Ui) -> Html {
    when(ui.app.page.views().contains(&View::Practice), || {
        let there = ui.lessons().practice.check.text();
        let replaces = !there.is_empty() && there != writing(ui).code;
        let take = learn::Msg::TakeToPractice;
        let note = when(replaces, || detail(ui.lang.replaces_practice()));
        div("row", vec![ui.chip(ui.lang.take_to_practice(), take), note])
    })
}
