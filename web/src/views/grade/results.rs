//! What the tests have shown: the verdict, the smallest puzzle that fails, and each part's mark.

use jiugong_app::check::program::{Msg, Setting};
use jiugong_app::{page, setup};
use jiugong_core::check::program::mistakes::Cause;
use jiugong_core::grade::{
    Bug, Grade, Obstacle, Part, PartMark, Side, Status, TestResult, WrittenBoard,
};
use jiugong_words::grade::{LINE_TO_ADD, headline, mark_label, reasons, right_answer};
use jiugong_words::refusal::message;

use super::{current, program};
use crate::views::prelude::*;
use crate::views::{boards, icons, report, watch, work};

pub fn view(ui: &Ui) -> Html {
    let grade = program(ui).grade();
    let is_stale = grade.is_some() && current(ui).is_none();
    let verdict = status("stack tight", verdict(ui, is_stale));
    let mut parts = vec![verdict, progress(ui)];
    if let Some(grade) = grade {
        let how_to_log = || vec![detail(ui.lang.print_a_log()), line_to_add(ui)];
        parts.extend([
            evidence(ui, grade),
            when(!is_stale, || offers(ui, grade)),
            marks(ui, &grade.marks()),
            when(!is_stale, || own_output(ui, grade)),
            when(lacks_only_a_log(grade), || disclosure(ui.lang.watch_my_program(), how_to_log())),
        ]);
    } else if was_tested_before(ui) {
        parts.push(div("row", vec![report::button(ui)]));
    }
    let class = classes(&[
        (true, "card grade"),
        (program(ui).work.question().is_some(), "begun"),
        (is_stale, "stale"),
    ]);
    html! { <div id="verdict" {class}>{ list(parts) }</div> }
}

/// The device keeps its run on the student's puzzle, but not its results.
fn was_tested_before(ui: &Ui) -> bool {
    super::in_learn(ui).is_none() && program(ui).own_output(ui.check().text()).is_some()
}

fn verdict(ui: &Ui, is_stale: bool) -> Vec<Html> {
    let (lang, program) = (ui.lang, program(ui));
    let say = |class, words: &str| vec![text("p", class, words)];
    if let Some(refusal) = &program.refusal {
        return say("problem", &message(refusal, lang));
    } else if program.work.has_failed {
        return say("problem", lang.job_failed());
    } else if is_stale && !program.work.is_running() {
        return say("hint", lang.code_has_changed());
    }
    let Some((grade, words)) = program.grade().and_then(|it| Some((it, headline(it, lang)?)))
    else {
        return match &program.work {
            work if work.is_running() => Vec::new(),
            work if work.was_stopped() => say("hint", lang.tests_were_stopped()),
            _ if was_tested_before(ui) => say("hint", lang.tested_before()),
            _ => say("hint", lang.ready_to_test()),
        };
    };
    if program.assigned.is_some() {
        return super::lab::verdict(ui, grade, &words);
    }
    let mut lines = vec![match grade.obstacle {
        Some(Obstacle::NoWayIn) if grade.can_feed_source() => text("p", "headline", &words),
        _ => verdict_line(grade.status() == Status::Passed, &words),
    }];
    lines.extend(reasons(grade, lang).iter().map(|it| reason_line(it)));
    lines
}

fn progress(ui: &Ui) -> Html {
    let (lang, program) = (ui.lang, program(ui));
    when(program.work.is_running(), || {
        let (words, percent) = match (program.loading, program.grade()) {
            (Some(percent), _) => (lang.loading_python().into(), percent),
            (_, Some(grade)) if grade.feed.is_some() => {
                let part = grade.running().map(|it| lang.testing_part(it.label(lang)));
                (part.unwrap_or(lang.working().into()), program.work.progress.percent)
            }
            _ => (lang.finding_the_input().into(), 0),
        };
        div("stack tight", vec![detail(&words), work::progress_bar(ui, Some(percent))])
    })
}

fn evidence(ui: &Ui, grade: &Grade) -> Html {
    let lang = ui.lang;
    let written = |it: &WrittenBoard| {
        let line = *it.lines.start();
        let caption =
            if it.side == Side::Start { lang.start_on_line(line) } else { lang.goal_on_line(line) };
        boards::captioned(&it.board, None, &caption)
    };
    match (&grade.obstacle, grade.failure()) {
        (Some(Obstacle::NoWayIn), _) => {
            div("boards large", grade.written.iter().take(4).map(written).collect())
        }
        (Some(Obstacle::NotBuilt(run)), _) => {
            when(run.error.contains('\n'), || printed(lang.the_error(), &run.error))
        }
        (Some(Obstacle::NoAnswer(result)), _) => failure(ui, grade, result),
        (None, Some(result)) => failure(ui, grade, result),
        _ => when(grade.needs_a_count(), || line_to_add(ui)),
    }
}

fn failure(ui: &Ui, grade: &Grade, result: &TestResult) -> Html {
    let (lang, test, run) = (ui.lang, &result.test, &result.run);
    let output = if run.output.trim().is_empty() { lang.it_printed_nothing() } else { &run.output };
    let stdin = grade.feed.as_ref().map(|it| it.stdin(test)).unwrap_or_default();
    let answers = vec![
        printed(lang.it_printed(), output.trim_end()),
        printed(lang.right_output(), &right_answer(test, &grade.lab, lang)),
    ];
    let parts = vec![
        boards::start_and_goal(ui, "boards large", &test.start, &test.goal),
        when(!run.error.is_empty(), || printed(lang.the_error(), run.error.trim_end())),
        when(grade.obstacle.is_some() && !stdin.is_empty(), || {
            printed(lang.it_was_given(), &stdin)
        }),
        div("side-by-side", answers),
    ];
    div("stack tight", parts)
}

pub fn printed(label: &'static str, words: &str) -> Html {
    let printed = scroll_box("printed", label, text("pre", "", words));
    div("", vec![text("span", "label", label), printed])
}

fn own_output(ui: &Ui, grade: &Grade) -> Html {
    let output = grade.own.as_ref().map_or("", |it| it.run.output.trim_end());
    let label = ui.lang.own_output();
    when(!output.is_empty() && super::in_learn(ui).is_none(), || {
        disclosure(label, vec![scroll_box("printed", label, text("pre", "", output))])
    })
}

fn line_to_add(ui: &Ui) -> Html {
    let copy = page::Msg::Copy(LINE_TO_ADD.into());
    div("row", vec![text("pre", "printed", LINE_TO_ADD), ui.chip(ui.lang.copy(), copy)])
}

/// Where it prints no count either, the verdict has already given the line.
fn lacks_only_a_log(grade: &Grade) -> bool {
    grade.is_over()
        && grade.obstacle.is_none()
        && !grade.needs_a_count()
        && grade.results.iter().all(|it| it.log.is_none())
}

fn offers(ui: &Ui, grade: &Grade) -> Html {
    let lang = ui.lang;
    let run_with = |class, label: &str, setting| ui.button(class, label, Msg::RunWith(setting));
    let mut offers = vec![match grade.bug() {
        _ if super::in_learn(ui).is_some() || program(ui).assigned.is_some() => nothing(),
        Some(Bug::IgnoresInput) if grade.can_feed_source() => {
            run_with("primary", lang.feed_the_boards(), Setting::FeedsSource(true))
        }
        Some(Bug::OneGoal) => {
            let goal = grade.results[0].test.goal;
            run_with("chip", &lang.test_one_goal(goal), Setting::Goal(Some(goal)))
        }
        Some(Bug::Search(Cause::OtherHeuristic(it))) => {
            run_with("chip", &lang.test_as_heuristic(it.label(lang)), Setting::Heuristic(it))
        }
        _ => nothing(),
    }];
    if watch::is_offered(ui) {
        // The student's own puzzle is run last, and is the one to watch unless a test fails.
        let logged = grade.logged().filter(|_| grade.is_over() || grade.failure().is_some());
        offers.push(logged.map_or_else(nothing, |it| {
            let is_at_fault = it.has_faulty_log() && grade.status() != Status::Passed;
            let label = if is_at_fault { lang.watch_the_fault() } else { lang.watch_my_program() };
            let request = grade.lab.request(it.test.start, it.test.goal);
            ui.chip(label, watch::program(request, it.run.output.as_str().into(), &[]))
        }));
        offers.push(when(grade.own.is_some(), || report::button(ui)));
        let offer = grade.puzzle_to_offer().filter(|_| super::in_learn(ui).is_none());
        offers.extend(offer.map(|it| {
            let (start, goal) = (*it.start(), *it.goal());
            ui.chip(
                &lang.say(texts::MakeItYourPuzzle { start, goal }),
                setup::Msg::UseBoth(start, goal),
            )
        }));
    }
    div("row", offers)
}

pub fn marks(ui: &Ui, parts: &[(Part, PartMark)]) -> Html {
    let mark = |&(part, mark): &(Part, PartMark)| {
        let (class, outline) = match mark {
            PartMark::Passed => ("passed", icons::TICK),
            PartMark::Failed => ("failed", icons::CROSS),
            PartMark::NotJudged => ("", icons::QUESTION),
            PartMark::NotRun => ("", icons::MINUS),
        };
        let words = mark_label(mark, ui.lang);
        html! {
            <li {class} title={words}>
                { icons::icon(outline) }{ part.label(ui.lang) }<span class="unseen">{ ": " }{ words }</span>
            </li>
        }
    };
    when(!parts.is_empty(), || {
        html! { <ul class="test-marks" aria-label={ui.lang.tests()}>{ list(parts.iter().map(mark).collect()) }</ul> }
    })
}
