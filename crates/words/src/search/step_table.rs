//! The table that lab reports ask for: each step's node, OPEN and CLOSED.

use jiugong_core::trace::is_deepening;
use jiugong_core::trace::sheet::{Listing, Sheet, has_f};

use crate::language::{Lang, texts};
use crate::method::search_in_words;
use crate::outcome::length_in_words;
use crate::table::Table;

/// Its note says which search it is, and how that ends.
pub fn step_table(sheet: &Sheet, lang: Lang) -> Table {
    let options = sheet.request.method().options();
    let lists =
        if is_deepening(&options) { [lang.stack(), lang.bound()] } else { ["OPEN", "CLOSED"] };
    let mut table = Table::new(&[lang.step(), lang.node(), lists[0], lists[1]]);
    let list = |Listing { boards, left_out }: &Listing| match left_out {
        0 => boards.clone(),
        more => format!("{boards} {}", lang.and_more(more)),
    };
    for (number, row) in sheet.rows.iter().enumerate() {
        let closed = row.bound.map_or_else(|| list(&row.closed), |bound| bound.to_string());
        table.rows.push(vec![number.to_string(), row.node.clone(), list(&row.open), closed]);
    }
    let (mut note, steps) = (vec![search_in_words(&sheet.request, lang)], sheet.rows.len() - 1);
    note.extend(has_f(&options).then(|| lang.brackets_hold_f().into()));
    note.push(match sheet.ending.as_ref().and_then(|outcome| length_in_words(outcome, lang)) {
        Some(result) => lang.say(texts::EndsAfter { steps, result }),
        None => lang.steps_left_out(steps),
    });
    Table { note: Some(note.join(lang.between_sentences())), ..table }
}
