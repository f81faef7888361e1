//! OPEN and CLOSED after each step that the tree shows.

use jiugong_core::lab::Lab;
use jiugong_core::trace::sheet::{Listing, Sheet, has_f};

use super::{Captions, method_name};
use crate::document::Block;
use crate::language::texts;
use crate::search::step_table::{Naming, listed, step_table};
use crate::table::Table;

/// A longer CLOSED list is not repeated in every row.
const LONGEST_CLOSED: usize = 12;
const LONGEST_OPEN: usize = 20;

pub fn blocks(lab: &Lab, link: String, captions: &mut Captions) -> Vec<Block> {
    let lang = captions.lang;
    let (Sheet { request, rows, .. }, excerpt) = (&lab.write_up.sheet, &lab.write_up.in_report);
    let mut sheet =
        Sheet { request: request.clone(), rows: rows[..=excerpt.steps].to_vec(), ending: None };
    sheet.rows.iter_mut().for_each(|row| row.open.first.truncate(LONGEST_OPEN));
    let mut table = Table { note: None, ..step_table(&sheet, Naming::Names, lang) };
    let mut is_abridged = false;
    for (pair, cells) in rows.windows(2).zip(&mut table.rows[1..]) {
        // A step adds only its own node to CLOSED, so one that makes it longer has taken none away.
        if let Listing { last: Some(last), len, .. } = &pair[1].closed
            && *len > LONGEST_CLOSED
            && *len == pair[0].closed.len + 1
        {
            cells[3] = format!("… {}", listed(last, request, Naming::Names, lang));
            is_abridged = true;
        }
    }

    let mut said = vec![lang.lab_steps_are().into()];
    said.extend(has_f(&request.method().options()).then(|| lang.brackets_hold_f().into()));
    said.extend(is_abridged.then(|| lang.closed_goes_on().into()));
    said.push(if lab.write_up.outcome.counts.expanded > excerpt.steps as u64 {
        lang.steps_left_out(excerpt.steps)
    } else {
        lang.lab_steps_end(excerpt.steps)
    });
    let what = lang.say(texts::Qualified {
        name: lang.lab_the_steps(),
        detail: method_name(request.method(), lang),
    });
    let mut blocks = vec![Block::Text(lang.paragraph(&said)), captions.table(table, &what)];
    if !link.is_empty() {
        blocks.extend([Block::Note(lang.lab_link_opens().into()), Block::Link(link)]);
    }
    blocks
}
