//! What an audit found, in words.

use jiugong_core::experiment::audit::{Audited, Counterexample};
use jiugong_core::number::decimal;
use jiugong_core::solver::Heuristic;
use jiugong_words::figure::small_board;
use jiugong_words::method::heuristic_label;
use jiugong_words::texts;
use yew::prelude::*;

use crate::views::controls::{div, drawing, nothing, text};
use crate::views::{Ui, study};

pub fn view(ui: &Ui, audited: &Audited) -> Html {
    let lang = ui.lang;
    let example = |example: &Counterexample, words: String| {
        let board = drawing(small_board(example.request.puzzle().start(), None));
        div(
            "lead",
            vec![board, text("p", "reason", &words), study::watch_button(ui, example.request, 0)],
        )
    };
    let mut parts = Vec::new();
    match &audited.inadmissible.smallest {
        None => parts.push(text("p", "good", lang.is_admissible())),
        Some(it) => parts.extend([
            text("p", "bad", &lang.is_not_admissible(audited.inadmissible.boards)),
            example(
                it,
                lang.say(texts::OverestimateExampleIs { h: it.h, moves: lang.moves(it.against) }),
            ),
        ]),
    }
    match &audited.inconsistent.smallest {
        None => parts.push(text("p", "good", lang.is_consistent())),
        Some(it) => parts.extend([
            text("p", "bad", &lang.is_not_consistent(audited.inconsistent.boards)),
            example(it, lang.say(texts::DropExampleIs { h: it.h, next: it.against })),
        ]),
    }
    let [h, distance] = [audited.mean_h(), audited.mean_distance()].map(|mean| decimal(mean, 2));
    let others = |relation, others: Vec<Heuristic>| {
        let names: Vec<String> = others.iter().map(|&it| heuristic_label(it, lang)).collect();
        match names.is_empty() {
            true => nothing(),
            false => text(
                "p",
                "reason",
                &lang.say(texts::Labelled { label: relation, value: names.join(lang.comma()) }),
            ),
        }
    };
    parts.extend([
        text("p", "reason", &lang.say(texts::MeanHIs { h, distance })),
        others(lang.dominates(), audited.dominates()),
        others(lang.dominated_by(), audited.dominated_by()),
    ]);
    div("card", parts)
}
