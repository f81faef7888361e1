//! The marks of a class's hand-in codes.

use jiugong_core::homework::marking::{Common, Results};
use jiugong_words::homework::marks;
use jiugong_words::labels::Labelled;
use jiugong_words::texts;
use yew::prelude::*;

use super::class;
use crate::views::controls::{div, nothing, tag, text};
use crate::views::outcome::Status;
use crate::views::{Ui, study};

const MOST_MISTAKES_SHOWN: usize = 5;

pub fn view(ui: &Ui, results: &Results) -> Status {
    if results.are_all_of_another() {
        return Status::saying("conclusion", ui.lang.all_for_another());
    }
    let (lang, summary) = (ui.lang, marks::summary(results, ui.lang));
    let said = vec![
        text("p", "headline", &summary[0]),
        text("p", "", &summary[1..].join(lang.between_sentences())),
    ];
    // What needs the teacher comes first.
    let mut students: Vec<_> = results.students().collect();
    students.sort_by_key(|it| !it.1.is_flagged());
    let table = marks::table(students.iter().copied().take(class::MOST_ROWS_SHOWN), lang);
    let cell = |row: Option<usize>, column: usize, words: &str| {
        (row.is_some() && column == 4).then(|| text("td", "bad", words))
    };
    let [downloads, table, note] = class::table(ui, &table, students.len(), &cell);
    Status { said, rest: vec![downloads, mistakes(ui, results), table, note] }
}

fn mistakes(ui: &Ui, results: &Results) -> Html {
    let lang = ui.lang;
    let mistake = |it: &Common| {
        let words =
            lang.say(texts::CommonMistake { mistake: it.slip.label(lang), count: it.students });
        tag(
            "li",
            "row spread",
            vec![text("span", "", &words), study::watch_button(ui, it.request, it.step)],
        )
    };
    let items: Vec<Html> = results.mistakes.iter().take(MOST_MISTAKES_SHOWN).map(mistake).collect();
    if items.is_empty() {
        nothing()
    } else {
        div("mistakes", vec![text("h2", "", lang.common_mistakes()), tag("ol", "", items)])
    }
}
