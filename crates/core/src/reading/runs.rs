//! The paths and the logs among a text's boards.
//!
//! A program may print each node's children or its OPEN list too. So the boards are tried in several
//! selections, and the first is taken that makes sense as paths and logs.

use std::ops::RangeInclusive;

use super::headings::{Heading, Headings};
use super::labels::{self, Label, Labelled};
use super::parts::{Overrule, Role};
use super::sequences::{Piece, RunFinder, Shape, is_step};
use crate::read::printed::boards::Boards;
use crate::request::Request;

const LONGEST_TYPED_PATH: usize = 60;

/// A chain may be both a path and a log: a search that never turns back prints one.
pub struct Run {
    pub piece: Piece,
    pub lines: RangeInclusive<usize>,
    pub heading: Option<Heading>,
    pub is_path: bool,
    /// Its shape or its words show that it is a log.
    pub is_log: bool,
    /// Words call each board the expanded one, so no other selection is in question.
    pub is_labelled: bool,
    pub is_called_path: bool,
    /// Words set its last board apart.
    pub ends_apart: bool,
}

impl Run {
    pub fn is_connected(&self) -> bool {
        self.piece.shape != Shape::Broken
    }
}

/// Transposes `boards` if they are printed by columns. The boards on the lines of a `table` are one log.
pub fn find(
    boards: &mut Boards,
    text: &str,
    request: &Request,
    headings: &Headings,
    table: Option<&RangeInclusive<usize>>,
    overrules: &[Overrule],
) -> Vec<Run> {
    if boards.count() == 0 {
        return Vec::new();
    }
    let mut labels = labels::read(text, boards);
    let is_in_table =
        |at: &usize| table.is_some_and(|it| it.contains(&(boards.places[*at].line as usize)));
    let (nodes, others): (Vec<usize>, Vec<usize>) = (0..boards.count()).partition(is_in_table);
    nodes.iter().for_each(|&at| (labels[at].label, labels[at].is_own) = (Label::Expanded, true));
    let heading_of = |boards: &Boards, at: usize| headings.above(boards.places[at].line as usize);
    let cut = |boards: &Boards, may_stray: bool| {
        let is_announced = |at: usize| {
            let is_path =
                labels[at].label == Label::Path && at > 0 && labels[at - 1].label != Label::Path;
            is_path || at > 0 && heading_of(boards, at) != heading_of(boards, at - 1)
        };
        let (puzzle, is_two_sided) = (request.puzzle(), super::is_two_sided(request));
        let finder = RunFinder { boards, puzzle, is_two_sided, is_announced: &is_announced };
        match nodes.last() {
            Some(&last) => {
                let below = &others[others.partition_point(|&at| at < last)..];
                [finder.piece(&nodes, false)].into_iter().chain(finder.pieces(below)).collect()
            }
            None => pieces(&finder, &labels, may_stray),
        }
    };
    let mut found = cut(boards, false);
    if found.is_empty() {
        let mut turned = boards.clone();
        turned.transpose();
        found = cut(&turned, false);
        if found.iter().any(|piece| piece.shape != Shape::Broken && piece.boards.len() > 2) {
            *boards = turned;
        } else {
            found = cut(boards, true);
        }
    }

    let mut runs: Vec<Run> = Vec::new();
    let last_letter = text.rfind(char::is_alphabetic);
    for piece in found {
        let (first, last) = piece.ends();
        let says = |is: &dyn Fn(&Labelled) -> bool| {
            piece.boards.iter().filter(|&&at| labels[at].is_own && is(&labels[at])).count()
        };
        let is_called_log =
            labels[first].label == Label::Expanded || says(&|it| it.label == Label::Expanded) > 1;
        let skips_boards = last - first >= piece.boards.len();
        let goal = request.puzzle().goal().cells();
        let reaches_goal = boards.cells(last) == goal;
        // A program prints a path only when it has one, and the goal is not expanded.
        let goes_on = last_letter >= Some(boards.places[last].end as usize);
        let is_unfinished_search = !reaches_goal
            && labels[first].label != Label::Path
            && (says(&Labelled::is_taken) > 1
                || piece.boards.len() > LONGEST_TYPED_PATH
                || goes_on && is_step(boards.cells(last), goal));
        let is_log = match piece.shape {
            Shape::Tree => true,
            Shape::Reversed => false,
            Shape::Chain | Shape::Broken => {
                is_called_log || is_unfinished_search || skips_boards || piece.boards.len() == 1
            }
        };
        let heading = heading_of(boards, first).copied();
        // What the same algorithm printed before its path is its log.
        if let Some(before) = runs.last_mut()
            && before.heading == heading
            && (reaches_goal || piece.shape == Shape::Reversed)
            && !is_log
            && (!before.is_connected()
                || !is_complete(before, boards, request)
                || labels[first].label == Label::Path
                    && labels[before.piece.boards[0]].label != Label::Path)
        {
            (before.is_log, before.is_path) = (true, false);
        }
        runs.push(Run {
            lines: boards.places[first].line as usize..=boards.places[last].last_line as usize,
            heading,
            is_path: !is_log || piece.shape == Shape::Chain && reaches_goal,
            is_log,
            is_labelled: says(&Labelled::is_taken) > 1,
            is_called_path: labels[first].label == Label::Path,
            ends_apart: labels[last].is_own && !labels[last].is_taken(),
            piece,
        });
    }
    for overrule in overrules.iter().filter(|it| matches!(it.role, Role::Log | Role::Path)) {
        for run in runs.iter_mut().filter(|run| overrule.lines.contains(run.lines.start())) {
            (run.is_log, run.is_path) = (overrule.role == Role::Log, overrule.role == Role::Path);
        }
    }
    runs
}

pub fn is_complete(run: &Run, boards: &Boards, request: &Request) -> bool {
    let (_, last) = run.piece.ends();
    run.piece.shape == Shape::Reversed || boards.cells(last) == request.puzzle().goal().cells()
}

/// Unless `may_stray`, each begins at the start or the goal.
fn pieces(finder: &RunFinder, labels: &[Labelled], may_stray: bool) -> Vec<Piece> {
    let cut = |boards: &[usize]| match finder.pieces(boards) {
        none if none.is_empty() && may_stray => finder.stray_piece(boards).into_iter().collect(),
        pieces => pieces,
    };
    let all: Vec<usize> = (0..labels.len()).collect();
    let whole = cut(&all);
    if !whole.is_empty()
        && whole.iter().all(|it| matches!(it.shape, Shape::Chain | Shape::Reversed))
    {
        return whole;
    }
    let taken = by_labels(finder, labels);
    // Beside a node may stand its parent, its children or the lists.
    let lines_of_several =
        labels.windows(2).filter(|it| it[0].is_first_on_line && !it[1].is_first_on_line).count();
    if lines_of_several > 1 {
        let is_first = |&at: &usize| {
            at == 0 || labels[at].is_first_on_line || taken.binary_search(&(at - 1)).is_err()
        };
        let firsts: Vec<usize> = taken.iter().copied().filter(is_first).collect();
        let pieces = cut(&firsts);
        if !pieces.is_empty() && pieces.iter().all(|it| it.shape != Shape::Broken) {
            return pieces;
        }
        if all.iter().all(|&at| finder.is_near_start(at) || finder.is_goal(at))
            && !firsts.is_empty()
            && firsts.iter().all(|&at| finder.is_start(at))
        {
            return vec![finder.piece(&firsts[..1], false)];
        }
    }
    match cut(&taken) {
        none if none.is_empty() => whole,
        pieces => pieces,
    }
}

/// Leaves out the boards that are only listed and, if words mark the expanded nodes, the boards between them.
fn by_labels(finder: &RunFinder, labels: &[Labelled]) -> Vec<usize> {
    let own = |is: fn(&Labelled) -> bool| labels.iter().filter(|it| it.is_own && is(it)).count();
    let is_listed = |it: &Labelled| it.label == Label::Listed;
    let (has_lists, has_nodes) = (own(is_listed) > 1, own(Labelled::is_taken) > 1);
    let mut kept: Vec<usize> = Vec::new();
    // The boards since the last node.
    let mut since: Vec<usize> = Vec::new();
    for (at, label) in labels.iter().enumerate() {
        if (has_lists || has_nodes) && is_listed(label) {
            continue;
        } else if !has_nodes || !label.is_taken() {
            since.push(at);
            continue;
        }
        let is_new_search =
            kept.is_empty() || finder.is_start(at) && since.iter().any(|&it| finder.is_goal(it));
        if is_new_search {
            kept.extend(&since);
        }
        since.clear();
        kept.push(at);
    }
    // The last node's children come before any path.
    let is_child = |&&at: &&usize| {
        labels[at].label != Label::Path && kept.last().is_some_and(|&node| finder.is_near(node, at))
    };
    let children = since.iter().take(5).take_while(is_child).count();
    let is_path = |piece: &Piece| piece.boards[0] == since[0] && piece.boards.len() > children;
    if finder.pieces(&since).first().is_some_and(is_path) {
        kept.extend(since);
    } else {
        kept.extend(since[..children].iter().find(|&&at| finder.is_goal(at)));
        kept.extend(&since[children..]);
    }
    kept
}
