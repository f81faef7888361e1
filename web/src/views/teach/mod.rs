//! The Teach view.

mod form;
mod lab;
mod program_rows;
mod programs;
mod sheets;

use jiugong_app::Lesson;
use jiugong_app::check::Content;
use jiugong_app::share::qr_code;
use jiugong_app::teach::{self, Part};
use jiugong_core::homework::assignment::{Assignment, Task};
use jiugong_core::question::Findings;
use jiugong_words::refusal::message;

use super::prelude::*;
use super::{boards, check, fields, options, watch};

pub fn view(ui: &Ui) -> Html {
    let (part, lang) = (ui.lessons().teach.part, ui.lang);
    // Mark is one tab, which goes on from whichever of the two was being set.
    let marking = if part.is_of_lab() { Part::Programs } else { Part::Mark };
    let tabs = [Part::Make, Part::Lab, Part::Mark, Part::Sheets].map(|it| {
        let shown = if it == Part::Mark { marking } else { it };
        (it.label(lang), shown == part, teach::Msg::Show(shown).into())
    });
    let content = match part {
        Part::Make => div("teaching", vec![form::view(ui), hand_out(ui)]),
        Part::Lab => lab::view(ui),
        Part::Mark => mark(ui),
        Part::Programs => programs::view(ui),
        Part::Sheets => sheets::view(ui),
    };
    let lecture = watch::button(ui, lang.give_a_lecture(), Lesson::Lecture);
    let head = vec![ui.tabs("tabs", lang.teach_part(), tabs.into()), lecture];
    let kinds = when(part == marking, || what_to_mark(ui, part));
    div("lesson teach", vec![div("lesson-head on-screen", head), kinds, content])
}

fn what_to_mark(ui: &Ui, shown: Part) -> Html {
    let kinds =
        [(ui.lang.mark_answers(), Part::Mark), (Part::Programs.label(ui.lang), Part::Programs)];
    let kind = |(label, it)| ui.alternative(label, it == shown, teach::Msg::Show(it));
    div("row on-screen", kinds.map(kind).into())
}

fn class_link(ui: &Ui, assignment: &Assignment) -> String {
    ui.app.page.home.link(&teach::class_link(assignment))
}

/// With rows enough to show it whole in a narrow column.
fn link_line(ui: &Ui, link: &str) -> Html {
    copyable(ui.lang.class_link(), link, link.len().div_ceil(32).min(8))
}

/// It is there before it has words, so that a screen reader announces them.
fn live_problem(words: Option<String>) -> Html {
    polite_text("p", "problem", &words.unwrap_or_default())
}

fn hand_out(ui: &Ui) -> Html {
    let lang = ui.lang;
    let link = class_link(ui, &ui.lessons().teach.assignment);
    // The link would have other points than the form shows.
    let is_ready = !Task::all().any(|it| ui.lessons().teach.are_points_wrong(it));
    let button =
        |class, label, action| ui.optional_button(class, label, is_ready.then_some(action));
    let buttons = vec![
        button("primary", lang.copy_link(), teach::Msg::CopyLink(link.clone())),
        link_to_new_tab("as-button", &link, lang.try_as_student()),
        button("chip", lang.scorm_package(), teach::Msg::SaveCourse),
    ];
    let qr_code = qr_code(&link, lang.qr_code());
    let parts = vec![
        heading(lang.class_link()),
        link_line(ui, &link),
        when(ui.app.page.home.is_local(), || detail(lang.only_on_this_device())),
        div("row", buttons),
        paragraph(lang.how_it_goes()),
        detail(lang.scorm_grade()),
        text("p", "out-of-date", lang.for_homework()),
        disclosure(lang.qr_code(), qr_code.into_iter().map(drawing).collect()),
    ];
    div("card", parts)
}

fn mark(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().teach, ui.lang);
    let has_text = !model.check.text().trim().is_empty();
    let has_codes = model.check.content == Content::HandIns;
    let answers = check::field(ui, lang.class_answers(), lang.class_example());
    // What the text is marked against: an assignment, or the page's puzzle.
    let lead =
        when(has_text, || div("lead", vec![boards::of_setup(ui), options::alone(ui, "letters")]));
    let folded =
        options::folded(ui, false, &|option| ["move-cost", "time-limit"].contains(&option.key));
    let puzzle = disclosure(lang.puzzle_for_moves(), vec![fields::view(ui), folded]);
    let against = if has_codes { link_field(ui) } else { div("stack tight", vec![lead, puzzle]) };
    let source = div(
        "class-source",
        vec![answers, div("stack tight", vec![against, check::file_menus(ui)])],
    );
    div("card", [vec![source], check::findings(ui, lang.class_help())].concat())
}

fn link_field(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().teach, ui.lang);
    let (assignment, is_another) = match &model.check.work.progress.findings {
        Findings::HandIns(results) => (&results.assignment, results.are_all_of_another()),
        _ => (&model.assignment, false),
    };
    let link = if is_another { String::new() } else { class_link(ui, assignment) };
    let (typed, refusal) = model.link_typed.clone().unwrap_or((link, None));
    let field = ui.line_field(
        lang.assignment_link(),
        "url",
        typed,
        refusal.is_some(),
        teach::Msg::TypeLink,
    );
    let note = match refusal {
        Some(refusal) => problem_line(&message(&refusal, lang)),
        None if is_another => nothing(),
        None => detail(&jiugong_words::homework::described(assignment, lang)),
    };
    div("", vec![labelled(lang.assignment_link(), field), note])
}
