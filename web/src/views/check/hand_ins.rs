//! The marks of a class's hand-in codes.

use jiugong_app::Lesson;
use jiugong_app::search::Watch;
use jiugong_core::homework::marking::{CommonMistake, Results};
use jiugong_core::homework::paper::Ask;
use jiugong_core::number::sort_by_key;
use jiugong_words::homework::{self, marks};

use super::class;
use crate::views::outcome::Status;
use crate::views::prelude::*;
use crate::views::{boards, watch};

const MOST_MISTAKES_SHOWN: usize = 5;

pub fn view(ui: &Ui, results: &Results) -> Status {
    if results.are_all_of_another() {
        return Status::saying("conclusion", ui.lang.all_for_another());
    }
    let lang = ui.lang;
    let summary = marks::summary(results, lang);
    let announced = vec![
        text("p", "headline", &summary[0]),
        paragraph(&summary[1..].join(lang.between_sentences())),
    ];
    // What needs the teacher comes first.
    let mut students: Vec<_> = results.students().collect();
    sort_by_key(&mut students, |it| !it.1.is_flagged());
    let table = marks::table(students.iter().copied().take(class::MOST_ROWS_SHOWN), lang);
    let total = results.assignment.total();
    let cell = |row: Option<usize>, column: usize, words: &str| {
        let (_, student) = students[row?];
        match column {
            3 if !words.is_empty() => Some(text("td", "points", &format!("{words} / {total}"))),
            4 if student.is_flagged() => Some(text("td", "bad", words)),
            _ => None,
        }
    };
    let [downloads, table, note] =
        class::table(ui, "marks of-codes", &table, students.len(), &cell);
    Status { announced, beneath: vec![downloads, common_mistakes(ui, results), table, note] }
}

fn common_mistakes(ui: &Ui, results: &Results) -> Html {
    let lang = ui.lang;
    let mistake = |it: &CommonMistake| {
        let words =
            lang.say(texts::CommonMistake { mistake: it.slip.label(lang), count: it.students });
        let truth = homework::truth(&it.question, it.mark, it.slip, lang);
        let lines = vec![text("b", "", &words), detail(&lang.right_answer_is(truth))];
        // Search explains the h of the selected board. Which node comes next is left for the class to say.
        let state = (matches!(it.question.ask, Ask::Fill { .. })).then_some(it.state());
        let watch = Watch { request: it.question.request.clone(), step: it.step(), state };
        let open = watch::button(ui, lang.open_in_search(), Lesson::Watch(Box::new(watch)));
        let state = boards::state(ui, &it.state(), &it.question.request);
        tag("li", "", vec![state, div("", lines), open])
    };
    let items = results.mistakes.iter().take(MOST_MISTAKES_SHOWN).map(mistake).collect();
    mistakes(lang.common_mistakes(), items)
}
