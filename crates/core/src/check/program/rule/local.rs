//! The rules of hill climbing and beam search: what is left behind is no better than what is kept.

use std::collections::HashSet;

use jiugong_solver::Board;

use super::{Judgement, ROUNDING, Rule};
use crate::reading::log::{Key, Log, key};

pub fn judge(rule: &Rule, log: &Log) -> Judgement {
    let is_beam = !rule.options.algorithm.descriptor().climbs;
    let logged: HashSet<Key> = log.boards(0).map(|(_, board)| key(&board)).collect();
    let f = |board: &Board| rule.f(0, rule.h(board));
    let best_but = |boards: &[Board], barred: &HashSet<Key>| {
        boards
            .iter()
            .copied()
            .filter(|it| !barred.contains(&key(it)))
            .min_by(|a, b| f(a).total_cmp(&f(b)))
    };
    // The boards that may be in the present layer, and those that the log has put in it.
    let mut offered = vec![rule.start];
    let mut layer: Vec<(usize, Board)> = Vec::new();
    let mut depth = 0;
    let mut taken = HashSet::new();
    for (index, board) in log.boards(0) {
        let mut previous = None;
        if !offered.contains(&board) || !is_beam && index > 0 {
            if is_beam
                && let Some(passed_over) = best_but(&offered, &logged)
                && let Some(&(index, worse)) =
                    layer.iter().find(|(_, it)| f(&passed_over) + ROUNDING < f(it))
            {
                return Err(rule.fault(index, worse, Some(depth), Some((passed_over, depth))));
            }
            previous = layer.last().map(|&(_, board)| board);
            let successors = layer.drain(..).flat_map(|(_, it)| rule.successors(&it));
            offered = successors.map(|it| it.board).collect();
            depth += 1;
        }
        let due = best_but(&offered, &taken).map(|it| (it, depth));
        if !offered.contains(&board) {
            return Err(rule.fault(index, board, None, due));
        }
        // A climber may take the first step that improves, or the best even if it does not.
        let is_fair = previous.is_none_or(|it| f(&board) < f(&it))
            || due.is_none_or(|(it, _)| f(&board) <= f(&it) + ROUNDING);
        if !is_beam && !is_fair {
            return Err(rule.fault(index, board, Some(depth), due));
        }
        layer.push((index, board));
        taken.insert(key(&board));
    }
    Ok(())
}
