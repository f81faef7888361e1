//! A row for each student's program, its evidence, and the class's common bugs.

use jiugong_app::teach::programs::Msg;
use jiugong_core::grade::Status;
use jiugong_core::link::Pairs;
use jiugong_core::request::Request;
use jiugong_core::solver::Board;
use jiugong_words::grade::class::{self, CommonBug};
use jiugong_words::grade::{Failure, Row, feedback};

use super::programs::programs;
use crate::views::prelude::*;
use crate::views::{boards, grade, icons, watch};

const MOST_BUGS_SHOWN: usize = 6;

pub fn view(ui: &Ui, rows: &[Row]) -> Html {
    let items = rows.iter().enumerate().map(|(at, it)| row(ui, at, it));
    html! { <ul class="program-rows" aria-label={ui.lang.students_programs()}>{ list(items.collect()) }</ul> }
}

fn row(ui: &Ui, at: usize, row: &Row) -> Html {
    let (programs, lang) = (programs(ui), ui.lang);
    let is_open = programs.open == Some(at);
    let student = class::student(row);
    let who = if row.owner.is_late { lang.handed_in_late(&student) } else { student.clone() };
    let (class, score) = match (row.status, row.points) {
        _ if row.is_waiting() => ("score", String::new()),
        (_, None) => ("score undecided", row.verdict(lang).into()),
        _ if row.is_partly_judged() => ("score undecided", format!("{} ?", row.score())),
        (Status::Passed, Some(points)) if points == row.total => ("score good", row.score()),
        _ => ("score bad", row.score()),
    };
    let reason = if programs.is_running(at) { lang.marking_now() } else { row.reason(lang) };
    let cells = vec![
        icons::icon(icons::CHEVRON),
        text("span", "student", &who),
        text("span", class, &score),
        text("span", "why", reason),
    ];
    let button = Button::new("", cells, Some(Msg::Toggle(at))).expanded(is_open).draw(ui);
    let evidence = when(is_open, || evidence(ui, at, row));
    tag("li", "", vec![button, entry_menu(ui, at, row, &student), evidence])
}

fn entry_menu(ui: &Ui, at: usize, row: &Row, student: &str) -> Html {
    let mut choices = vec![(String::new(), "–".into())];
    choices.extend(programs(ui).entries(at).map(|it| (it.into(), it.into())));
    when(choices.len() > 1, || {
        let title = ui.lang.file_to_run();
        let choose = move |it| Msg::RunEntry(at, it);
        labelled(title, ui.menu(&ui.lang.labelled(title, student), choices, &row.file, choose))
    })
}

fn evidence(ui: &Ui, at: usize, row: &Row) -> Html {
    let lang = ui.lang;
    let mut parts = vec![when(!row.file.is_empty(), || detail(&row.file))];
    let sentences = row.sentences(lang).iter().filter(|it| *it != row.reason(lang));
    parts.extend(sentences.map(|it| reason_line(it)));
    if let Some(failure) = &row.failure {
        let sides = [(&failure.start, lang.start()), (&failure.goal, lang.goal())];
        let boards = sides.map(|(cells, caption)| {
            board(cells).map_or_else(nothing, |it| boards::captioned(&it, None, caption))
        });
        parts.push(div("row", vec![div("boards large", boards.into()), watch(ui, failure)]));
    }
    let mut texts = feedback::evidence(row, lang).into_iter().map(|it| grade::printed(it.0, it.1));
    // A traceback, which comes first, needs the whole width.
    if !row.error.trim().is_empty() {
        parts.extend(texts.next());
    }
    parts.push(div("side-by-side", texts.collect()));
    parts.push(grade::marks(ui, &row.parts));
    // A device that slept, or was busy, may have made it run out of time.
    let again = Msg::RunEntry(at, row.file.clone());
    let may_differ = row.status == Status::Failed || row.status == Status::Unreadable;
    parts.push(when(may_differ && programs(ui).has_files(), || {
        div("row", vec![ui.chip(lang.run_it_again(), again)])
    }));
    div("stack evidence", parts)
}

fn board(cells: &[u8]) -> Option<Board> {
    cells.iter().map(u8::to_string).collect::<String>().parse().ok()
}

/// The student's own run if it printed a log, or else our search with the same bug.
fn watch(ui: &Ui, failure: &Failure) -> Html {
    let request = |options| Request::from_pairs(&Pairs::of_any_length(options), &[]);
    let (label, action) = match &failure.log {
        Some((options, log)) => {
            let action = request(options).map(|it| watch::program(it, log.as_str().into(), &[]));
            (ui.lang.watch_the_fault(), action)
        }
        None => (ui.lang.open_in_search(), request(&failure.search).map(|it| watch::search(it, 0))),
    };
    when(watch::is_offered(ui), || ui.optional_button("chip", label, action.ok()))
}

pub fn common_bugs(ui: &Ui, rows: &[Row]) -> Html {
    let lang = ui.lang;
    let item = |bug: &CommonBug| {
        let count = detail(&lang.students_with_bug(bug.students));
        let words = div("", vec![text("b", "", bug.example.reason(lang)), count]);
        let Some(failure) = &bug.example.failure else { return tag("li", "", vec![words]) };
        let start = board(&failure.start).map_or_else(nothing, |it| boards::small(&it));
        tag("li", "", vec![start, words, watch(ui, failure)])
    };
    let items = class::common_bugs(rows).iter().take(MOST_BUGS_SHOWN).map(item).collect();
    mistakes(lang.most_common_bugs(), items)
}
