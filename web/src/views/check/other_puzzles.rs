//! The puzzles that an output is about, other than the one in the fields.

use jiugong_app::setup;
use jiugong_core::reading::puzzles::OtherPuzzle;
use jiugong_words::check::other_puzzles;

use super::finding::Finding;
use crate::views::boards;
use crate::views::prelude::*;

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
    let boards = boards::start_and_goal(ui, "boards", puzzle.start(), puzzle.goal());
    let take = setup::Msg::UseBoth(*puzzle.start(), *puzzle.goal());
    let button =
        ui.button(if is_primary { "primary" } else { "chip" }, lang.check_against_that(), take);
    div("stack tight", vec![boards, div("row", vec![button])])
}
