//! Marking a class's programs: where they are dropped, how far it has got, and what can be saved.
//! `web/scripts/engine/lab-files.js` reads what is dropped or chosen.

use jiugong_app::teach::programs::{Msg, Programs};
use jiugong_app::teach::{self, Part};
use jiugong_core::grade::Ending;
use jiugong_words::grade::exchange::{Format, Marks};
use jiugong_words::grade::{class, handout};

use super::program_rows;
use crate::views::paste::{Files, file_button};
use crate::views::prelude::*;
use crate::views::{downloads, grade};

pub fn programs<'a>(ui: &'a Ui) -> &'a Programs {
    &ui.lessons().teach.programs
}

pub fn view(ui: &Ui) -> Html {
    let (lab, lang) = (&ui.lessons().teach.lab.lab, ui.lang);
    let marks = programs(ui).marks_for(lab);
    let asked = [handout::method_of(lab, lang), lang.out_of_points(lab.lab(0).total())].join(" · ");
    let title = div("", vec![heading(&handout::title(lab, lang)), detail(&asked)]);
    let head =
        div("lab-line", vec![title, ui.chip(lang.change_lab(), teach::Msg::Show(Part::Lab))]);
    if let (Some(new), Some(old)) = (programs(ui).offered(), programs(ui).name()) {
        let question = alert_line("", &lang.say(texts::ReplaceMarks { new, old }));
        let keep = ui.button("primary", lang.keep_marks(), Msg::Replace(false));
        let replace = ui.chip(lang.replace_them(), Msg::Replace(true));
        return div("card marking", vec![head, question, div("row", vec![keep, replace])]);
    }
    let lines = match (marks, programs(ui).name()) {
        (Some(marks), _) => summary(ui, marks),
        (None, Some(name)) => vec![text("p", "out-of-date", &lang.marks_are_stale(name))],
        (None, None) => Vec::new(),
    };
    let mut parts = vec![head, status("stack tight", lines)];
    parts.extend(match marks {
        Some(marks) => results(ui, marks),
        None => vec![when(programs(ui).name().is_some(), || stale(ui)), drop_zone(ui)],
    });
    div("card marking", parts)
}

fn chooser(label: &str, files: Files, is_primary: bool) -> Html {
    file_button(if is_primary { "file primary" } else { "file chip" }, label, files)
}

fn choosers(ui: &Ui, is_primary: bool) -> Vec<Html> {
    vec![
        chooser(ui.lang.choose_zip(), Files::Many, is_primary),
        chooser(ui.lang.choose_folder(), Files::Folder, false),
    ]
}

fn drop_zone(ui: &Ui) -> Html {
    let parts = vec![
        paragraph(ui.lang.drop_programs()),
        div("row", choosers(ui, !programs(ui).has_files())),
        detail(ui.lang.programs_stay_here()),
    ];
    div("drop-zone", parts)
}

fn stale(ui: &Ui) -> Html {
    let lang = ui.lang;
    let lab = &ui.lessons().teach.lab.lab;
    let again = if programs(ui).has_files() || programs(ui).has_run_tests_of(lab) {
        ui.button("primary", lang.mark_again(), Msg::MarkAgain)
    } else {
        paragraph(lang.drop_to_mark_again())
    };
    let clear = ui.chip(lang.clear_marks(), Msg::Clear);
    div("row", vec![again, ui.chip(lang.restore_lab(), Msg::RestoreLab), clear])
}

fn done(marks: &Marks) -> usize {
    marks.rows.iter().filter(|it| !it.is_waiting()).count()
}

fn summary(ui: &Ui, marks: &Marks) -> Vec<Html> {
    let (programs, lang) = (programs(ui), ui.lang);
    let (done, count) = (done(marks), marks.rows.len());
    let summary = if done < count {
        vec![lang.say(texts::MarkedSoFar { done, count })]
    } else {
        class::summary(&marks.rows, lang)
    };
    let mut lines = vec![text("p", "headline", &summary[0])];
    lines.extend(summary.get(1).map(|it| detail(it)));
    match programs.no_python {
        Some(Ending::NoConnection) => lines.push(problem_line(lang.python_needs_connection())),
        Some(_) => lines.push(problem_line(lang.python_did_not_start())),
        None if programs.failures() > 0 => {
            lines.push(problem_line(&lang.runs_broke_off(programs.failures())));
        }
        None => {}
    }
    lines.extend(programs.could_not_be_stored.then(|| problem_line(lang.marks_not_kept())));
    lines
}

fn results(ui: &Ui, marks: &Marks) -> Vec<Html> {
    let (programs, lang) = (programs(ui), ui.lang);
    let has_cause = |cause| marks.rows.iter().any(|it| it.cause.as_deref() == Some(cause));
    let is_finished = done(marks) == marks.rows.len();
    let must_drop_again = !programs.has_files() && !is_finished;
    let command = when(has_cause("not-run") || programs.no_python.is_some(), || {
        let lab = &ui.lessons().teach.lab.lab;
        grade::command(ui, lang.command_marks_all(), &["--class", &marks.name], lab)
    });
    let mut others = if must_drop_again { Vec::new() } else { choosers(ui, false) };
    others.push(ui.chip(lang.clear_marks(), Msg::Clear));
    vec![
        when(!is_finished, || progress(ui, marks)),
        when(must_drop_again, || {
            let words = paragraph(&lang.drop_again(&marks.name));
            div("row", [vec![words], choosers(ui, true)].concat())
        }),
        saving(ui, is_finished),
        when(!programs.has_files() && is_finished && has_cause("entry-in-doubt"), || {
            detail(&lang.drop_to_choose_entry(&marks.name))
        }),
        program_rows::common_bugs(ui, &marks.rows),
        program_rows::view(ui, &marks.rows),
        command,
        div("row on-screen", others),
        when(!programs.could_not_be_stored, || detail(lang.marks_are_kept())),
    ]
}

/// Resume and Cancel stand apart, so that a double press of one is not a press of the other.
fn progress(ui: &Ui, marks: &Marks) -> Html {
    let (programs, lang) = (programs(ui), ui.lang);
    let is_marking = programs.is_marking();
    let (value, max) = (done(marks).to_string(), marks.rows.len().to_string());
    let bar = html! { <progress aria-label={lang.progress()} aria-busy={is_marking.then_some("true")} {max} {value} /> };
    let resume = (!is_marking).then_some(Msg::Resume);
    let mut parts = vec![bar];
    if programs.has_files() {
        parts.push(ui.optional_button("primary", lang.resume_marking(), resume));
        parts.push(ui.optional_button("", lang.cancel(), is_marking.then_some(Msg::Cancel)));
    }
    div("row", parts)
}

fn saving(ui: &Ui, is_finished: bool) -> Html {
    let lang = ui.lang;
    let gradebook = chooser(lang.into_gradebook(), Files::One, is_finished);
    let formats = [("Excel", Format::Excel), ("CSV", Format::Csv)];
    let items = formats.map(|(label, it)| (label.into(), Msg::Save(it).into()));
    let feedback = ui.chip(lang.feedback_pages(), Msg::Save(Format::Feedback));
    let note = match &programs(ui).gradebook {
        Some(note) => text("p", if note.is_problem { "problem" } else { "" }, &note.words),
        None if is_finished => detail(lang.which_gradebook()),
        None => nothing(),
    };
    let buttons = div("row", vec![gradebook, downloads::menu(ui, None, items.into()), feedback]);
    div("stack tight on-screen", vec![buttons, polite("", vec![note])])
}
