//! The puzzles that an output is about, other than the one in the fields.

use jiugong_app::setup;
use jiugong_core::reading::puzzles::OtherPuzzle;
use jiugong_words::check::other_puzzles;

use super::finding::Finding;
use crate::views::prelude::*;
use crate::views::study;

/// For an output of which no part is judged.
pub fn finding(ui: &Ui, others: &[OtherPuzzle]) -> Finding {
    let offers = others.iter().enumerate().map(|(at, it)| offer(ui, it, at == 0));
    Finding {
        headline: other_puzzles::headline(others, ui.lang),
        reasons: vec![ui.lang.nothing_is_judged().into()],
        boards: offers.collect(),
        ..Finding::default()
    }
}

/// Beneath the verdict on the rest.
pub fn aside(ui: &Ui, others: &[OtherPuzzle]) -> Html {
    let offers = div("boards large", others.iter().map(|it| offer(ui, it, false)).collect());
    div("stack tight", vec![detail(&ui.lang.also_about_others(others.len())), offers])
}

fn offer(ui: &Ui, other: &OtherPuzzle, is_primary: bool) -> Html {
    let (lang, puzzle) = (ui.lang, other.request.puzzle());
    let ends = [(puzzle.start(), lang.start()), (puzzle.goal(), lang.goal())];
    let boards = ends.map(|(board, caption)| study::captioned(board, None, caption));
    let take = setup::Msg::UseBoth(*puzzle.start(), *puzzle.goal());
    let label = lang.check_against_that();
    let button = if is_primary { ui.button("primary", label, take) } else { ui.chip(label, take) };
    div("stack tight", vec![div("boards", boards.into()), div("row", vec![button])])
}
