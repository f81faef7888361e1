//! What an audit found. Compare and Learn both show it.

use jiugong_core::experiment::audit::Audited;
use jiugong_core::experiment::challenge::Challenge;
use jiugong_core::formula::survey::Counterexample;
use jiugong_core::moves::Slide;
use jiugong_core::solver::Board;
use jiugong_core::trace::account::Estimate;
use jiugong_words::compare::audit;
use jiugong_words::figure::small_board;

use super::prelude::*;
use super::{boards, icons, search, terms, watch};

/// Admissible or not, and consistent or not, each with its smallest counterexample.
pub fn verdicts(ui: &Ui, audited: &Audited, with_consistency: bool) -> Html {
    let verdict =
        |is_good, words: String| terms::paragraph(ui, if is_good { "good" } else { "bad" }, &words);
    let inadmissible = audited.inadmissible.smallest.as_ref();
    let mut parts = vec![
        verdict(audited.is_admissible(), audit::admissibility(audited, ui.lang)),
        inadmissible.map_or_else(nothing, |it| overestimate(ui, audited, it)),
    ];
    if with_consistency {
        let inconsistent = audited.inconsistent.smallest.as_ref();
        parts.push(verdict(audited.is_consistent(), audit::consistency(audited, ui.lang)));
        parts.push(inconsistent.map_or_else(nothing, |it| inconsistency(ui, audited, it)));
    }
    div("card verdicts", parts)
}

fn overestimate(ui: &Ui, audited: &Audited, example: &Counterexample) -> Html {
    let request = audited.request.with_boards((example.board, None)).unwrap_or(audited.request);
    let estimate =
        Estimate::for_request(example.board, &request, request.method().options().heuristic);
    let mut board = example.board;
    let mut path = vec![boards::small(&board)];
    for direction in audit::shortest_path(audited, example) {
        if let Some(slide) = Slide::new(&board, direction) {
            board = slide.board;
            path.extend(step(&board, slide.tile));
        }
    }
    let (lang, has_costs) = (ui.lang, request.method().has_costs());
    let watch = watch::button(ui, lang.open_in_search(), watch::search(request, 0));
    let parts = vec![
        reason_line(&audit::counterexample(audited, example, ui.lang)),
        search::explained(ui, &Estimate { distance: None, ..estimate }),
        text("p", "label", if has_costs { lang.a_cheapest_path() } else { lang.a_shortest_path() }),
        div("board-row", path),
        div("row on-screen", vec![watch]),
    ];
    div("counterexample", parts)
}

fn step(board: &Board, moved: u8) -> [Html; 2] {
    [icons::icon(icons::ARROW), drawing(small_board(board, Some(moved)))]
}

fn inconsistency(ui: &Ui, audited: &Audited, example: &Counterexample) -> Html {
    let Some(next) = &example.next else { return nothing() };
    let mut boards = vec![boards::small(&example.board)];
    boards.extend(step(next, next.cells()[example.board.blank()]));
    let words = reason_line(&audit::counterexample(audited, example, ui.lang));
    div("counterexample", vec![words, div("board-row", boards)])
}

pub fn trial(ui: &Ui, audited: &Audited) -> Html {
    let Some(tried) = &audited.tried else {
        return div("card trial", vec![text("p", "hint", ui.lang.working())]);
    };
    let caption = audit::trial_caption(tried, ui.lang);
    let chart = drawing(audit::trial_chart(audited, tried, ui.lang).inline(&caption));
    div("card chart trial", vec![terms::paragraph(ui, "detail", &caption), chart])
}

pub fn scatter(ui: &Ui, audited: &Audited) -> Html {
    div("card chart", vec![drawing(audit::chart(audited, ui.lang).inline(ui.lang.chart_label()))])
}

pub fn standing(ui: &Ui, audited: &Audited) -> Html {
    let lines = audit::standing(audited, ui.lang);
    div("card", lines.iter().map(|it| reason_line(it)).collect())
}

/// How a formula fares in each challenge.
pub fn challenges(ui: &Ui, audited: &Audited) -> Html {
    if audited.request.method().formula.is_none() {
        return nothing();
    }
    let item = |it: Challenge| {
        tag("li", "", vec![paragraph(it.label(ui.lang)), judgement(ui, it, audited)])
    };
    let list = tag("ol", "challenges", Challenge::all().map(item).collect());
    div("card on-screen", vec![heading(ui.lang.challenge()), list])
}

pub fn judgement(ui: &Ui, challenge: Challenge, audited: &Audited) -> Html {
    match challenge.judge(audited) {
        Some(Ok(())) => text("p", "good", ui.lang.challenge_won()),
        Some(Err(shortfall)) => detail(audit::shortfall(shortfall, ui.lang)),
        None => detail(ui.lang.working()),
    }
}
