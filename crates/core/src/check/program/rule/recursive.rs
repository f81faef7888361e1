//! The rule of RBFS: a search takes a node's best child, and goes back when that is worse than the best
//! that it has left behind.

use jiugong_solver::Board;

use super::{Depths, Judgement, ROUNDING, Rule, in_any_way};
use crate::reading::log::Log;

/// How far back along its path a program looks for a board that it has met: at the parent, at all of it, or at none.
const ANCESTORS_CHECKED: [usize; 3] = [1, usize::MAX, 0];

struct Frame {
    board: Board,
    g: u32,
    /// The best `f` that was left behind.
    limit: f64,
    /// Each child with its own `f`, or with the best that was found below it.
    children: Vec<(Board, f64)>,
}

impl Frame {
    fn best(&self, but: Option<&Board>) -> Option<(Board, f64)> {
        let children = self.children.iter().copied().filter(|it| Some(&it.0) != but);
        children.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}

pub fn judge(rule: &Rule, log: &Log) -> Judgement<Depths> {
    let ways = ANCESTORS_CHECKED.into_iter().flat_map(|it| [(it, true), (it, false)]);
    in_any_way(ways, |(ancestors, inherits)| follow(rule, log, ancestors, inherits))
}

/// If a child `inherits`, its `f` is at least its parent's.
fn follow(rule: &Rule, log: &Log, ancestors: usize, inherits: bool) -> Judgement<Depths> {
    let mut path: Vec<Frame> = Vec::new();
    let mut depths = Depths::new();
    for (index, board) in log.boards(0) {
        if rule.is_early_goal(log, index, &board) {
            break;
        }
        back_up(&mut path);
        let g_of = |board: &Board| path.last().map_or(0, |it| it.g + rule.cost(&it.board, board));
        let g = g_of(&board);
        let (f, limit) = match path.last() {
            None if index == 0 && board == rule.start => (0.0, f64::INFINITY),
            None => {
                let due = (index == 0).then_some((rule.start, 0));
                return Err(rule.fault(index, board, None, due));
            }
            Some(frame) => {
                let (due, least) = frame.best(None).unwrap_or((board, f64::INFINITY));
                let Some(&(_, f)) = frame.children.iter().find(|it| it.0 == board) else {
                    return Err(rule.fault(index, board, None, Some((due, g_of(&due)))));
                };
                if f > least + ROUNDING {
                    return Err(rule.fault(index, board, Some(g), Some((due, g_of(&due)))));
                }
                (f, frame.best(Some(&board)).map_or(frame.limit, |it| it.1.min(frame.limit)))
            }
        };
        let successors =
            rule.successors(&board).into_iter().filter(|it| it.is_certain).map(|it| it.board);
        let children = successors
            .filter(|child| path.iter().rev().take(ancestors).all(|it| it.board != *child));
        let least = if inherits { f } else { 0.0 };
        let children = children
            .map(|child| (child, rule.f(g + rule.cost(&board, &child), rule.h(&child)).max(least)))
            .collect();
        depths.push(path.len() as u32);
        path.push(Frame { board, g, limit, children });
    }
    Ok(depths)
}

/// Leaves each node whose best child is over its limit, and remembers that child's `f` in its place.
fn back_up(path: &mut Vec<Frame>) {
    let least = |frame: &Frame| frame.best(None).map_or(f64::INFINITY, |it| it.1);
    while let Some(left) =
        path.pop_if(|it| least(it) > it.limit + ROUNDING || least(it).is_infinite())
    {
        let siblings = path.last_mut().into_iter().flat_map(|parent| &mut parent.children);
        siblings.filter(|it| it.0 == left.board).for_each(|it| it.1 = least(&left));
    }
}
