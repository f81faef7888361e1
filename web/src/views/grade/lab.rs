//! A teacher's programming lab as a student sees it, and the parts of that which Teach shows too.

use jiugong_app::check::Content;
use jiugong_app::check::program::Msg;
use jiugong_core::grade::{Grade, Language, Obstacle, ProgrammingLab, Status};
use jiugong_core::submissions::Owner;
use jiugong_words::grade::gradescope::for_a_shell;
use jiugong_words::grade::{Row, handout, reasons};

use super::{printed, results, run_and_stop};
use crate::views::prelude::*;
use crate::views::{check, tables};

/// The field keeps its place when its text becomes a program.
pub fn view(ui: &Ui, lab: &ProgrammingLab) -> Html {
    let (lang, code) = (ui.lang, ui.check().text());
    let is_code = ui.check().content == Content::Program;
    let total = text("span", "detail", &lang.out_of_points(lab.lab(0).total()));
    let title = div("row spread", vec![heading(&handout::title(lab, lang)), total]);
    let head = div("stack tight", vec![title, paragraph(&handout::task(lab, lang))]);
    let field = check::field(ui, lang.your_code(), lang.paste_or_begin());
    let action = if is_code {
        run_and_stop(ui)
    } else if code.trim().is_empty() {
        ui.button("primary", lang.begin_from_starter(), Msg::BeginFromStarter)
    } else {
        text("p", "hint", lang.not_python())
    };
    let beside = vec![when(is_code, || results(ui)), asked(ui, lab), other_languages(ui, lab)];
    let code = div("card", vec![head, field, action]);
    div("exercise with-code of-lab", vec![code, div("stack", beside)])
}

fn asked(ui: &Ui, lab: &ProgrammingLab) -> Html {
    let lang = ui.lang;
    let parts = vec![
        heading(lang.what_is_asked()),
        reason_line(&handout::input(lab, lang)),
        printed(lang.handout_example_input(), lab.example().1.trim_end()),
        reason_line(lang.handout_output()),
        printed(lang.handout_example_output(), &handout::example_output(lab)),
        tables::of_results(ui, "lab-points", &handout::points(lab, lang), &|_, _, _| None),
        detail(lang.handout_limits()),
    ];
    div("card", parts)
}

fn other_languages(ui: &Ui, lab: &ProgrammingLab) -> Html {
    let lang = ui.lang;
    let parts = vec![
        heading(lang.other_languages()),
        starters(ui, |it| Msg::SaveStarter(it).into()),
        command(ui, lang.command_runs_tests(), &["puzzle.c"], lab),
        div("row ruled", vec![ui.chip(lang.leave_lab(), Msg::LeaveLab)]),
    ];
    div("card", parts)
}

/// With the points that the marking would give. A lab offers no other way to feed a program.
pub(super) fn verdict(ui: &Ui, grade: &Grade, headline: &str) -> Vec<Html> {
    let lang = ui.lang;
    let row = grade.is_over().then(|| Row::graded(Owner::default(), grade));
    let score = row.as_ref().filter(|it| it.points.is_some()).map(Row::score);
    let headline = match &row {
        Some(row) if grade.lacks_the_count() && grade.status() == Status::Passed => {
            verdict_line(false, row.reason(lang))
        }
        _ => verdict_line(grade.status() == Status::Passed, headline),
    };
    let mut lines = vec![
        score.map_or_else(nothing, |it| text("p", "earned", &lang.points_earned(it))),
        headline,
    ];
    if grade.obstacle == Some(Obstacle::NoWayIn) {
        lines.push(reason_line(lang.read_standard_input()));
    } else {
        lines.extend(reasons(grade, lang).iter().map(|it| reason_line(it)));
    }
    lines
}

/// `jiugong grade` for this lab, to be copied.
pub fn command(ui: &Ui, lead: &str, graded: &[&str], lab: &ProgrammingLab) -> Html {
    let mut words: Vec<String> = graded.iter().map(|&it| it.into()).collect();
    words.extend(["--lab".into(), lab.to_string()]);
    let line = format!("jiugong grade {}", for_a_shell(&words));
    let copy = jiugong_app::page::Msg::Copy(line.clone());
    let line = div("command", vec![text("code", "", &line), ui.chip(ui.lang.copy(), copy)]);
    div("stack tight", vec![detail(lead), line])
}

pub fn starters(ui: &Ui, save: fn(Language) -> jiugong_app::Msg) -> Html {
    let kinds = Language::KNOWN.map(|it| (it.label(ui.lang), Some(save(it))));
    files_to_save(ui, ui.lang.starter_file(), kinds.into())
}

/// A button for each kind of one file.
pub fn files_to_save(ui: &Ui, file: &str, kinds: Vec<(&str, Option<jiugong_app::Msg>)>) -> Html {
    let button = |(kind, action): (&str, _)| {
        Button::new("chip", vec![kind.into()], action).label(&ui.lang.labelled(file, kind)).draw(ui)
    };
    let buttons = div("row", kinds.into_iter().map(button).collect());
    div("stack tight", vec![text("span", "label", file), buttons])
}
