//! An audit in words, as a table, as charts and as a reply.

use jiugong_core::boards::solution;
use jiugong_core::experiment::audit::{Audited, Layer};
use jiugong_core::experiment::challenge::Shortfall;
use jiugong_core::experiment::metric::Metric;
use jiugong_core::experiment::trial::{RIVALS, SAMPLE, TrialResult};
use jiugong_core::formula::survey::Counterexample;
use jiugong_core::moves::letters;
use jiugong_core::number::{decimal, figure, grouped};
use jiugong_core::solver::{Algorithm, Board, Direction, Heuristic, Options, Puzzle};
use serde::Serialize;

use crate::document::Block;
use crate::figure::Drawing;
use crate::figure::chart::{self, Bar};
use crate::figure::strip::{CaptionedBoard, strips};
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::method::{heuristic_label, heuristic_of};
use crate::table::Table;

/// The heuristic's label, or the formula itself.
fn subject(audited: &Audited, lang: Lang) -> String {
    let method = audited.request.method();
    method.formula.as_ref().map_or(method.options().heuristic.label(lang), |it| it.as_str()).into()
}

fn has_costs(audited: &Audited) -> bool {
    audited.request.method().has_costs()
}

pub fn admissibility(audited: &Audited, lang: Lang) -> String {
    match audited.inadmissible.boards {
        0 if has_costs(audited) => lang.is_admissible_by_cost().into(),
        0 => lang.is_admissible().into(),
        boards if has_costs(audited) => lang.is_not_admissible_by_cost(boards),
        boards => lang.is_not_admissible(boards),
    }
}

pub fn consistency(audited: &Audited, lang: Lang) -> String {
    match audited.inconsistent.smallest {
        None if has_costs(audited) => lang.is_consistent_by_cost().into(),
        None => lang.is_consistent().into(),
        Some(Counterexample { next: None, .. }) => lang.is_not_zero_on_goal().into(),
        Some(_) if has_costs(audited) => {
            lang.is_not_consistent_by_cost(audited.inconsistent.boards)
        }
        Some(_) => lang.is_not_consistent(audited.inconsistent.boards),
    }
}

pub fn counterexample(audited: &Audited, example: &Counterexample, lang: Lang) -> String {
    let move_cost = audited.request.method().move_cost();
    let cost = example.next.map_or(example.distance, |it| move_cost.between(&example.board, &it));
    // As many places as it takes to see the fault.
    let limit = example.next_h + f64::from(cost);
    let places = (2..15).find(|&it| decimal(example.h, it) != decimal(limit, it)).unwrap_or(15);
    let [h, next] = [example.h, example.next_h].map(|it| decimal(it, places));
    match example.next {
        Some(_) if has_costs(audited) => lang.say(texts::DropExampleByCost { h, next, cost }),
        None if has_costs(audited) => lang.say(texts::OverestimateExampleByCost { h, cost }),
        Some(_) => lang.say(texts::DropExampleIs { h, next }),
        None => lang.say(texts::OverestimateExampleIs { h, moves: lang.moves(example.distance) }),
    }
}

/// Where moves differ in cost, a cheapest one.
pub fn shortest_path(audited: &Audited, example: &Counterexample) -> Vec<Direction> {
    let puzzle = Puzzle::new(example.board, *audited.request.puzzle().goal());
    let mut options = Options::new(Algorithm::Auto);
    options.move_cost = audited.request.method().move_cost();
    puzzle.ok().and_then(|it| solution(&it, &options)).unwrap_or_default()
}

/// Its mean, and how it stands to the built-in heuristics.
pub fn standing(audited: &Audited, lang: Lang) -> Vec<String> {
    let [h, distance] = [audited.mean_h(), audited.mean_distance()].map(|mean| decimal(mean, 2));
    let others = |label, others: Vec<Heuristic>| {
        let names: Vec<String> = others.iter().map(|&it| heuristic_label(it, lang)).collect();
        let value = names.join(lang.comma());
        (!value.is_empty()).then(|| lang.labelled(label, value))
    };
    let mut lines = vec![if has_costs(audited) {
        lang.say(texts::MeanHAndCost { h, cost: distance })
    } else {
        lang.say(texts::MeanHIs { h, distance })
    }];
    lines.extend(others(lang.dominates(), audited.dominates()));
    lines.extend(others(lang.dominated_by(), audited.dominated_by()));
    lines
}

pub fn trial_caption(tried: &TrialResult, lang: Lang) -> String {
    let (first, last) = (SAMPLE.depths.first, SAMPLE.depths.last);
    lang.say(texts::TrialCaption { boards: tried.boards, first, last })
}

/// The audited heuristic first, and then the others.
fn trial_bars(audited: &Audited, tried: &TrialResult, lang: Lang) -> Vec<Bar> {
    let options = audited.request.method().options();
    let bar = |label: &str, count: u64, sign: &str| Bar {
        label: label.into(),
        value: count as f64,
        text: format!("{sign}{}", grouped(count)),
        is_at_least: !sign.is_empty(),
    };
    let sign = if tried.is_cut_short { "≥ " } else { "" };
    let own = bar(heuristic_of(&options, lang), tried.expanded, sign);
    let rivals = RIVALS.into_iter().zip(tried.rivals);
    let rivals = rivals.filter(|it| options.own_heuristic.is_some() || it.0 != options.heuristic);
    [own].into_iter().chain(rivals.map(|(it, count)| bar(it.label(lang), count, ""))).collect()
}

pub fn trial_chart(audited: &Audited, tried: &TrialResult, lang: Lang) -> Drawing {
    chart::bars(&trial_bars(audited, tried, lang), Metric::Expanded, lang)
}

pub fn shortfall(shortfall: Shortfall, lang: Lang) -> &'static str {
    match shortfall {
        Shortfall::Overestimates => lang.shortfall_overestimates(),
        Shortfall::TooManyNodes => lang.shortfall_too_many_nodes(),
        Shortfall::NamesStronger => lang.shortfall_names_stronger(),
        Shortfall::IsConsistent => lang.shortfall_is_consistent(),
    }
}

pub fn table(audited: &Audited, lang: Lang) -> Table {
    let truth = if has_costs(audited) { lang.least_cost() } else { lang.exact() };
    let mut table =
        Table::new(&[truth, lang.boards(), lang.least_h(), lang.mean_h(), lang.most_h()]);
    for (distance, &Layer { boards, least, sum, most, .. }) in audited.layers.iter().enumerate() {
        if boards == 0 {
            continue;
        }
        let mean = decimal(sum / f64::from(boards), 2);
        let row = [distance.to_string(), boards.to_string(), figure(least), mean, figure(most)];
        table.rows.push(row.into());
    }
    table
}

pub fn chart(audited: &Audited, lang: Lang) -> Drawing {
    chart::scatter(audited, heuristic_of(&audited.request.method().options(), lang), lang)
}

/// What was audited, and for which goal.
pub(super) fn heading(audited: &Audited, lang: Lang) -> String {
    let (heuristic, goal) = (subject(audited, lang), audited.request.puzzle().goal());
    lang.say(texts::AuditOf { heuristic, goal })
}

/// Admissible or not, and consistent or not, each with its smallest counterexample.
fn verdicts(audited: &Audited, lang: Lang) -> [(String, Option<Counterexample>); 2] {
    let fall = audited.inconsistent.smallest.filter(|it| it.next.is_some());
    [
        (admissibility(audited, lang), audited.inadmissible.smallest),
        (consistency(audited, lang), fall),
    ]
}

fn boards_of(example: &Counterexample) -> impl Iterator<Item = Board> {
    [example.board].into_iter().chain(example.next)
}

/// All that a document says before the audit's chart and table.
pub fn blocks(audited: &Audited, lang: Lang) -> Vec<Block> {
    let uncaptioned = |drawing| Block::Figure(drawing, String::new());
    let mut blocks = vec![Block::Text(heading(audited, lang))];
    for (verdict, example) in verdicts(audited, lang) {
        blocks.push(Block::Text(verdict));
        if let Some(example) = example {
            let boards = boards_of(&example).map(|it| CaptionedBoard::new(it, &it.to_string()));
            blocks.push(Block::Text(counterexample(audited, &example, lang)));
            blocks.extend(strips(&boards.collect::<Vec<_>>()).into_iter().map(uncaptioned));
        }
    }
    blocks.extend(standing(audited, lang).into_iter().map(Block::Text));
    if let Some(tried) = &audited.tried {
        blocks.push(Block::Figure(trial_chart(audited, tried, lang), trial_caption(tried, lang)));
    }
    blocks
}

/// The whole audit, for a terminal.
pub fn lines(audited: &Audited, lang: Lang) -> Vec<String> {
    let mut lines = vec![heading(audited, lang)];
    for (verdict, example) in verdicts(audited, lang) {
        lines.push(verdict);
        if let Some(example) = example {
            let boards: Vec<String> = boards_of(&example).map(|it| it.to_string()).collect();
            let fault = counterexample(audited, &example, lang);
            lines.push(format!("  {}  {fault}", boards.join(" → ")));
        }
    }
    lines.extend(standing(audited, lang));
    if let Some(tried) = &audited.tried {
        lines.push(trial_caption(tried, lang));
        let bars = trial_bars(audited, tried, lang);
        lines.extend(bars.iter().map(|it| format!("{:>11}  {}", it.text, it.label)));
    }
    lines
}

/// Of `jiugong audit --json` and `Jiugong.audit`. Its fields are a promise to users.
#[derive(Serialize)]
pub struct Reply<'a> {
    status: &'static str,
    goal: &'a [u8],
    admissible: bool,
    consistent: bool,
    overestimated: u32,
    mean: f64,
    counterexample: Option<Overestimate<'a>>,
    inconsistency: Option<Fall<'a>>,
    expanded: Option<u64>,
    message: String,
}

#[derive(Serialize)]
struct Overestimate<'a> {
    start: &'a [u8],
    h: f64,
    distance: u32,
    moves: String,
}

#[derive(Serialize)]
struct Fall<'a> {
    start: &'a [u8],
    h: f64,
    next: &'a [u8],
    next_h: f64,
}

pub fn reply(audited: &Audited, lang: Lang) -> Reply<'_> {
    Reply {
        status: "audited",
        goal: audited.request.puzzle().goal().cells(),
        admissible: audited.is_admissible(),
        consistent: audited.is_consistent(),
        overestimated: audited.inadmissible.boards,
        mean: audited.mean_h(),
        counterexample: audited.inadmissible.smallest.as_ref().map(|it| Overestimate {
            start: it.board.cells(),
            h: it.h,
            distance: it.distance,
            moves: letters(&shortest_path(audited, it), audited.request.method().letters()),
        }),
        inconsistency: audited.inconsistent.smallest.as_ref().and_then(|it| {
            Some(Fall {
                start: it.board.cells(),
                h: it.h,
                next: it.next.as_ref()?.cells(),
                next_h: it.next_h,
            })
        }),
        expanded: audited.tried.as_ref().filter(|it| !it.is_cut_short).map(|it| it.expanded),
        message: lang.paragraph(&[admissibility(audited, lang), consistency(audited, lang)]),
    }
}
