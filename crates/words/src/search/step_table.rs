//! The table that lab reports ask for: each step's node, OPEN and CLOSED.

use jiugong_core::outcome::Outcome;
use jiugong_core::request::Request;
use jiugong_core::trace::sheet::{Listing, Row, Sheet, has_f};
use jiugong_core::trace::{figure, is_deepening};

use crate::language::{Lang, texts};
use crate::method::search_in_words;
use crate::outcome::result_in_words;
use crate::table::Table;

pub fn step_table(Sheet { request, rows, ending }: &Sheet, lang: Lang) -> Table {
    Table {
        rows: rows.iter().enumerate().map(|(number, row)| cells(number, row, lang)).collect(),
        note: Some(note(request, rows.len() - 1, ending.as_ref(), lang)),
        ..head(request, lang)
    }
}

pub fn head(request: &Request, lang: Lang) -> Table {
    let is_deepening = is_deepening(&request.method().options());
    let lists = if is_deepening { [lang.stack(), lang.bound_column()] } else { ["OPEN", "CLOSED"] };
    Table::new(&[lang.step(), lang.node(), lists[0], lists[1]])
}

pub fn cells(number: usize, row: &Row, lang: Lang) -> Vec<String> {
    let list = |Listing { boards, left_out }: &Listing| match left_out {
        0 => boards.clone(),
        more => format!("{boards} {}", lang.and_more(more)),
    };
    let closed = row.bound.map_or_else(|| list(&row.closed), figure);
    vec![number.to_string(), row.node.clone(), list(&row.open), closed]
}

/// Which search it is, and how that ends.
pub fn note(request: &Request, steps: usize, ending: Option<&Outcome>, lang: Lang) -> String {
    let mut note = vec![search_in_words(request, lang)];
    note.extend(has_f(&request.method().options()).then(|| lang.brackets_hold_f().into()));
    note.push(match ending.and_then(|outcome| result_in_words(outcome, lang)) {
        Some(result) => lang.say(texts::EndsAfter { steps, result }),
        None => lang.steps_left_out(steps),
    });
    note.join(lang.between_sentences())
}
