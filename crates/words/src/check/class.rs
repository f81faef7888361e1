//! A class's marks.

use jiugong_core::check::class::{Marked, Marks};

use super::verdict;
use crate::language::{Lang, texts};
use crate::refusal;
use crate::table::Table;

pub fn headline(marks: &Marks, lang: Lang) -> String {
    let count = |wanted: fn(&Marked) -> bool| marks.0.iter().filter(|row| wanted(row)).count();
    tally(count(Marked::is_correct), count(|row| row.verdict.is_err()), marks.0.len(), lang)
}

pub fn table(marks: &Marks, lang: Lang) -> Table {
    let mut table =
        Table::new(&[lang.line(), lang.student(), lang.correct(), lang.answer(), lang.result()]);
    for row in &marks.0 {
        let message = match &row.verdict {
            Ok(verdict) => verdict::reply(verdict, lang).message,
            Err(refusal) => refusal::message(refusal, lang),
        };
        let mark = row
            .verdict
            .as_ref()
            .map_or("?", |verdict| verdict::mark_in_words(verdict.mark(), lang));
        table.rows.push(vec![
            row.line.to_string(),
            row.id.clone(),
            mark.into(),
            row.answer.clone(),
            message,
        ]);
    }
    table
}

/// "15 of 30 correct; 2 could not be read".
pub fn tally(correct: usize, unread: usize, total: usize, lang: Lang) -> String {
    let marks = lang.say(texts::SoManyCorrect { correct, total });
    if unread == 0 { marks } else { lang.say(texts::AndUnread { marks, count: unread }) }
}
