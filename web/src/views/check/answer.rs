//! The verdict on a path, a length, or "no solution".

use jiugong_app::setup;
use jiugong_core::check::verdict::{Mark, Verdict};
use jiugong_words::check::verdict;

use super::finding::Finding;
use crate::views::boards;
use crate::views::prelude::*;

pub fn finding(ui: &Ui, it: &Verdict) -> Finding {
    let lang = ui.lang;
    let mut finding = Finding {
        is_good: Some(it.mark() != Mark::Wrong),
        headline: verdict::headline(it, lang),
        reasons: verdict::reasons(it, lang),
        ..Finding::default()
    };
    if it.answer.works_exchanged {
        let other = it.request.method().letters().other().name().into();
        let exchange = setup::Msg::Choose("letters", other);
        finding.actions.push(ui.chip(lang.read_that_way(), exchange));
    }
    for (board, tile, caption) in verdict::pictures(it, lang) {
        finding.boards.push(boards::captioned(&board, tile, &caption));
    }
    let details = verdict::paths_in_words(it, lang).into_iter().chain(verdict::reading(it, lang));
    finding.details = details.map(|words| detail(&words)).collect();
    finding
}
