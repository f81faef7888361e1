//! How A* works: its heuristics, its flowchart, and the conventions that settle its counts.

use jiugong_core::lab::methods::{HEURISTICS, astar};
use jiugong_core::lab::{Evidence, Lab};
use jiugong_core::method::Method;
use jiugong_core::number::figure;
use jiugong_core::problem::AnyRequest;
use jiugong_core::solver::{
    Algorithm, CostEstimator, Duplicates, Heuristic, Options, Puzzle, Stop,
};

use super::{Captions, puzzle_name};
use crate::document::Block;
use crate::figure::Drawing;
use crate::figure::flowchart::{Step, flowchart};
use crate::graph::table_of_h;
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::method::in_effect;
use crate::table::Table;

pub fn blocks(lab: &Lab, captions: &mut Captions) -> Vec<Block> {
    let lang = captions.lang;
    let (shown, graph) = (lab.write_up.sheet.request.method(), lab.request.as_graph());
    let options =
        if is_astar(shown) { *shown } else { astar(lab.request.method(), None) }.options();
    let name = lang.lab_the_flowchart();
    let caption = match lab.reproduction {
        Some(it) if is_astar(shown) => {
            lang.say(texts::Qualified { name, detail: reproduces(it.evidence, lang) })
        }
        _ => name.into(),
    };
    let is_weighted = lab.request.is_weighted();
    let principle =
        if is_weighted { lang.lab_principle_with_costs() } else { lang.lab_principle() };
    let table = graph.map_or_else(|| heuristics(lab, lang), |it| table_of_h(it, lang));
    vec![
        Block::Text(principle.into()),
        captions.table(table, lang.lab_the_heuristics()),
        Block::Text(lang.lab_conventions_matter().into()),
        captions.table(conventions(lab, lang), lang.lab_the_conventions()),
        captions.figure(astar_flowchart(&options, is_weighted, lang), &caption),
    ]
}

/// With any heuristic, or with h = 0.
fn is_astar(method: &Method) -> bool {
    matches!(method.options().algorithm, Algorithm::AStar | Algorithm::Ucs)
}

fn heuristics(lab: &Lab, lang: Lang) -> Table {
    let requests: Vec<&AnyRequest> = lab.runs_by_puzzle().map(|runs| &runs[0].request).collect();
    let mut table = Table::new(&[lang.heuristic(), lang.lab_definition()]);
    table.header.extend(requests.iter().map(|it| lang.lab_h_of_start(puzzle_name(it, lang))));
    table.note = lab.request.is_weighted().then(|| lang.tiles_are_weighted().into());
    for heuristic in HEURISTICS {
        let words = match heuristic {
            None => ["h = 0", lang.lab_zero_is()],
            Some(it @ Heuristic::Misplaced) => [it.label(lang), lang.lab_misplaced_is()],
            Some(it) => [it.label(lang), lang.lab_manhattan_is()],
        };
        let value = |request: &&AnyRequest| {
            let h = |puzzle: &Puzzle| {
                let estimator =
                    CostEstimator::new(heuristic?, puzzle.goal(), request.method().move_cost());
                Some(estimator.ok()?.exactly(puzzle.start()))
            };
            figure(request.puzzle().and_then(h).unwrap_or(0.0))
        };
        table
            .rows
            .push(words.map(String::from).into_iter().chain(requests.iter().map(value)).collect());
    }
    table
}

/// It tests for the goal, and treats a board that is met again, as `options` say.
fn astar_flowchart(options: &Options, is_weighted: bool, lang: Lang) -> Drawing {
    use Duplicates as D;
    let duplicates = options.duplicates_in_effect();
    let is_tested_on_leaving = options.stop_in_effect() == Stop::Usual;
    let mut steps = vec![
        Step::EndIf(lang.flow_is_open_empty(), lang.flow_failure()),
        Step::Do(lang.flow_take()),
    ];
    if is_tested_on_leaving {
        steps.push(Step::EndIf(lang.flow_is_goal(), lang.flow_success()));
    }
    match duplicates {
        D::CheaperSkip => steps.push(Step::RepeatIf(lang.flow_is_outdated())),
        D::ClosedSkip | D::ClosedBoth => steps.push(Step::RepeatIf(lang.flow_is_closed())),
        _ => {}
    }
    let expand = if is_weighted { lang.flow_expand_with_costs() } else { lang.flow_expand() };
    steps.push(Step::Do(expand));
    if !is_tested_on_leaving {
        steps.push(Step::EndIf(lang.flow_is_child_goal(), lang.flow_success()));
    }
    steps.push(Step::Do(match duplicates {
        D::Usual | D::Replace | D::ReplaceKeep | D::ReplaceLast => lang.flow_replace(),
        D::ReplaceOpen => lang.flow_replace_open(),
        D::First => lang.flow_keep_first(),
        D::Cheaper | D::CheaperSkip => lang.flow_add_cheaper(),
        D::Closed | D::ClosedBoth => lang.flow_add_unless_closed(),
        D::Parent => lang.flow_add_unless_parent(),
        D::Path => lang.flow_add_unless_on_path(),
        _ => lang.flow_add_all(),
    }));
    flowchart(lang.flow_begin(), &steps, lang)
}

fn reproduces(evidence: Evidence, lang: Lang) -> &'static str {
    match evidence {
        Evidence::Log => lang.lab_gives_log(),
        Evidence::Count(..) => lang.lab_gives_count(),
        Evidence::Path => lang.lab_gives_path(),
    }
}

/// A column for any search that reproduces the program, for the search that was asked for, and for A*.
fn conventions(lab: &Lab, lang: Lang) -> Table {
    let ours = in_effect(lab.request.method(), lang);
    // Jiugong also draws the tree, but then under the program's conventions.
    let title =
        if lab.reproduction.is_some() { lang.lab_ours_in_results() } else { lang.lab_ours() };
    let mut columns = vec![(title, ours)];
    if !is_astar(lab.request.method()) {
        let of_lab = astar(lab.request.method(), Some(Heuristic::Manhattan));
        columns.push((title, in_effect(&of_lab, lang)));
    }
    if let Some(reproduction) = lab.reproduction {
        let title = reproduces(reproduction.evidence, lang);
        columns.insert(0, (title, in_effect(reproduction.request.method(), lang)));
    }
    let mut table = Table::new(&[lang.setting_column()]);
    let note = [lang.lab_conventions_are_inferred(), lang.lab_which_conventions()];
    table.note = lab.reproduction.is_some().then(|| lang.paragraph(&note));
    table.header.extend(columns.iter().map(|(title, _)| (*title).into()));
    for [setting, _] in columns.iter().flat_map(|(_, settings)| settings) {
        if !table.rows.iter().any(|row| row[0] == *setting) {
            let values = columns.iter().map(|(_, settings)| {
                settings.iter().find(|it| it[0] == *setting).map_or("–", |it| &it[1])
            });
            table.rows.push([&setting[..]].into_iter().chain(values).map(String::from).collect());
        }
    }
    table
}
