//! The solution: the program's if it printed one, and otherwise Jiugong's.

use jiugong_core::lab::{Lab, ProgramRun};
use jiugong_core::moves::{Notation, letters, slides};
use jiugong_core::outcome::Outcome;
use jiugong_core::problem::AnyRequest;
use jiugong_core::request::Request;
use jiugong_core::solver::{Board, Direction};

use super::{Captions, method_name, puzzle_name};
use crate::document::Block;
use crate::figure::strip::{CaptionedBoard, strips};
use crate::language::{Lang, texts};
use crate::outcome::headline;
use crate::slides::subject;

/// Depth-first search can find a path of 100,000 moves.
const MOST_MOVES_DRAWN: usize = 47;
const MOST_LETTERS: usize = 200;

/// The run whose path is the report's solution.
pub fn solving_run(lab: &Lab) -> Option<&ProgramRun> {
    lab.shown_run().into_iter().chain(&lab.program).find(|it| it.solution().is_some())
}

pub fn blocks(lab: &Lab, captions: &mut Captions) -> Vec<Block> {
    if let Some(request) = lab.request.as_graph() {
        return super::graph::path(request, lab, captions);
    }
    let lang = captions.lang;
    let puzzle = puzzle_name(&lab.request, lang);
    let mut said = Vec::new();
    let (moves, length, whose) = match solving_run(lab) {
        Some(run) => {
            let length = run.solution().map_or(0, |it| it.length());
            let (method, moves) = (method_name(run.request.method(), lang), lang.moves(length));
            said.push(lang.say(texts::LabProgramSolves { method, moves, puzzle }));
            (run.moves(), length, lang.lab_theirs())
        }
        None => {
            said.extend((!lab.program.is_empty()).then(|| lang.lab_no_path_printed().into()));
            let (request, outcome) = our_search(lab);
            let (method, moves) = (method_name(request.method(), lang), outcome.solution());
            let length = moves.map_or(0, <[_]>::len);
            said.push(match moves {
                Some(_) => {
                    lang.say(texts::LabWeSolve { method, moves: lang.moves(length), puzzle })
                }
                None if outcome.has_failed() => {
                    lang.say(texts::LabWeFail { method, puzzle, result: headline(outcome, lang) })
                }
                None => lang.lab_none_finished(puzzle),
            });
            (moves, length, lang.lab_ours())
        }
    };
    if let Some(request) = lab.request.as_puzzle() {
        let cost = moves.and_then(|it| request.cost_of(it));
        said.extend(cost.map(|it| lang.lab_path_costs(it)));
        let found = cost.or(moves.map(|_| length as u32));
        said.extend(lab.least_cost(request).map(|least| match (found == Some(least), cost) {
            (true, Some(_)) => lang.lab_is_cheapest().into(),
            (true, None) => lang.lab_is_shortest().into(),
            (false, _) => least_in_words(least, request, lang),
        }));
    }
    let mut blocks = vec![Block::Text(lang.paragraph(&said))];
    let Some(moves) = moves.filter(|it| !it.is_empty()) else { return blocks };

    let convention = lab.request.method().letters();
    let spelled = letters(&moves[..moves.len().min(MOST_LETTERS)], convention);
    blocks.push(Block::Text(lang.labelled(subject(Notation::Letters, convention, lang), spelled)));
    if length > MOST_MOVES_DRAWN {
        let mut said = vec![lang.say(texts::PathIsCut { shown: MOST_MOVES_DRAWN, all: length })];
        said.extend((length > MOST_LETTERS).then(|| lang.lab_letters_are_cut(MOST_LETTERS)));
        blocks.push(Block::Text(lang.paragraph(&said)));
    }
    let mut drawings = strips(&stills(lab, moves));
    let last = drawings.pop();
    blocks.extend(drawings.into_iter().map(|it| Block::Figure(it, String::new())));
    blocks.extend(last.map(|it| captions.figure(it, &lang.lab_the_path(whose))));
    blocks
}

pub fn least_in_words(least: u32, request: &Request, lang: Lang) -> String {
    if request.method().has_costs() {
        lang.lab_cheapest_is(least)
    } else {
        lang.lab_shortest_is(lang.moves(least))
    }
}

/// The search that is shown step by step or, if that was too long to record, one that ended.
fn our_search(lab: &Lab) -> (&AnyRequest, &Outcome) {
    let (request, outcome) = (&lab.write_up.sheet.request, &lab.write_up.outcome);
    let solved = lab.runs_on_own_puzzle().iter().rfind(|it| it.outcome.solution().is_some());
    match solved {
        Some(run) if outcome.solution().is_none() && !outcome.has_failed() => {
            (&run.request, &run.outcome)
        }
        _ => (request, outcome),
    }
}

/// Each board has its name in the tree, where the whole tree is drawn and ends on this path.
fn stills(lab: &Lab, moves: &[Direction]) -> Vec<CaptionedBoard> {
    let excerpt = &lab.write_up.in_report;
    let is_in_tree = excerpt.is_whole && lab.write_up.outcome.solution() == Some(moves);
    let tree = if is_in_tree { excerpt.trees.last() } else { None };
    let still = |number: usize, board: Board, moved| {
        let mut nodes = tree.iter().flat_map(|it| &it.branches).map(|branch| &branch.node);
        let caption = match nodes.find(|node| node.is_on_path && node.state == board.into()) {
            Some(node) => format!("{number}: {}", node.name),
            None => number.to_string(),
        };
        CaptionedBoard { board, moved, caption }
    };
    let Some(start) = lab.request.puzzle().map(|it| it.start()) else { return Vec::new() };
    let mut stills = vec![still(0, *start, None)];
    for slide in slides(start, moves).take(MOST_MOVES_DRAWN) {
        stills.push(still(stills.len(), slide.board, Some(slide.tile)));
    }
    stills
}
