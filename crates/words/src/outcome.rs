//! How a search stands or ended.

use jiugong_core::number::{figure, figures_apart};
use jiugong_core::outcome::{Ending, Outcome};
use jiugong_core::solver::Puzzle;

use crate::language::{Lang, texts};
use crate::units;

/// "22 moves, shortest possible".
pub fn headline(outcome: &Outcome, lang: Lang) -> String {
    match outcome.ending {
        Ending::Running => lang.searching().into(),
        Ending::Solved => length_in_words(outcome, lang).unwrap_or_default(),
        Ending::Unsolvable => lang.unsolvable().into(),
        Ending::OutOfTime => lang.out_of_time().into(),
        Ending::TooDeep => lang.too_deep().into(),
        Ending::BadFormula => lang.bad_formula().into(),
        Ending::Stuck => lang.stuck().into(),
        Ending::OutOfMemory => lang.out_of_memory().into(),
    }
}

pub fn length_in_words(outcome: &Outcome, lang: Lang) -> Option<String> {
    if let Some(cost) = outcome.cost {
        let cost = cost_in_words(cost, outcome, lang);
        let Some(moves) = outcome.moves() else { return Some(cost) };
        return Some(lang.say(texts::CostAndMoves { cost, moves: lang.moves(moves.len()) }));
    }
    let moves = lang.moves(outcome.length()?);
    Some(if outcome.optimal { lang.shortest(moves) } else { lang.maybe_not_shortest(moves) })
}

/// "Cost 450, not the cheapest: that is 418".
fn cost_in_words(cost: f64, outcome: &Outcome, lang: Lang) -> String {
    let text = figure(cost);
    match outcome.least_cost {
        _ if outcome.optimal => lang.is_cheapest(text),
        Some(least) if least < cost => {
            let [cost, least] = figures_apart([cost, least]);
            lang.say(texts::NotCheapest { cost, least })
        }
        Some(_) => lang.cheapest_by_luck(text),
        None => lang.maybe_not_cheapest(text),
    }
}

/// The length, or that the search has failed.
pub fn result_in_words(outcome: &Outcome, lang: Lang) -> Option<String> {
    length_in_words(outcome, lang).or_else(|| outcome.has_failed().then(|| headline(outcome, lang)))
}

pub fn bound_in_words(outcome: &Outcome, lang: Lang) -> String {
    match outcome.cost_bound {
        Some(cost) => lang.costs_at_least(cost),
        None => lang.at_least(lang.moves(outcome.lower_bound)),
    }
}

pub fn cost(outcome: &Outcome, lang: Lang) -> String {
    let (expanded, time, memory) = figures(outcome);
    tables(outcome, lang).unwrap_or_else(|| lang.say(texts::Cost { expanded, time, memory }))
}

/// For someone who knows nothing of search.
pub fn plain_cost(outcome: &Outcome, lang: Lang) -> String {
    let (count, time, memory) = figures(outcome);
    tables(outcome, lang).unwrap_or_else(|| lang.say(texts::PlainCost { count, time, memory }))
}

fn figures(Outcome { counts, millis, .. }: &Outcome) -> (u64, String, String) {
    (counts.expanded, units::duration(*millis), units::bytes(counts.peak_bytes))
}

fn tables(outcome: &Outcome, lang: Lang) -> Option<String> {
    let done = outcome.tables?;
    (outcome.ending == Ending::Running).then(|| lang.building_tables(done))
}

/// The parity argument, with this puzzle's numbers.
pub fn why_unsolvable(puzzle: &Puzzle, lang: Lang) -> String {
    let (boards, size) = ([puzzle.start(), puzzle.goal()], puzzle.size());
    let [start, goal] = boards.map(|board| board.inversions());
    if size.cols() % 2 == 1 {
        return lang.say(texts::WhyUnsolvable { start, goal });
    }
    let [start_row, goal_row] = boards.map(|board| size.place(board.blank()).0 + 1);
    lang.say(texts::WhyUnsolvableEven { start, start_row, goal, goal_row })
}
