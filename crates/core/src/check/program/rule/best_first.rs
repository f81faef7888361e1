//! The rule of BFS and the best-first searches: no board that must be on OPEN has a lower `f`.
//!
//! A program may keep the first path to a board, or the cheapest, or all of them. So the board that is
//! taken gets the benefit of its cheapest path, and each of its rivals is judged by its first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use jiugong_solver::Board;

use super::{Judgement, ROUNDING, Rule};
use crate::reading::log::{Key, Log, key};

struct Seen {
    least_g: u32,
    greatest_g: u32,
    /// By the first path to it, or `None` while only a doubtful move has led to it.
    first_g: Option<u32>,
    /// How many times it has been produced and not yet taken.
    copies: u32,
    is_expanded: bool,
}

struct Follower<'a> {
    rule: &'a Rule,
    log: &'a Log,
    root: Board,
    seen: HashMap<Key, Seen>,
    /// The boards that must be on OPEN, unless they have been expanded since: `f` in billionths, and the
    /// entry of the log that produced it.
    waiting: BinaryHeap<Reverse<(i64, usize, Key)>>,
}

pub fn judge(rule: &Rule, log: &Log) -> Judgement {
    let mut follower = Follower::new(rule, log, rule.start);
    log.boards(0).try_for_each(|(index, board)| follower.take(index, &board))
}

/// The two searches may take turns in any way.
pub fn judge_both_sides(rule: &Rule, log: &Log) -> Judgement {
    let mut forward = Follower::new(rule, log, rule.start);
    let mut backward = Follower::new(rule, log, rule.goal.unwrap_or(rule.start));
    for (index, board) in log.boards(0) {
        let is_waiting = |side: &Follower| side.seen.get(&key(&board)).map(|it| !it.is_expanded);
        let (likely, other) = if is_waiting(&backward) > is_waiting(&forward) {
            (&mut backward, &mut forward)
        } else {
            (&mut forward, &mut backward)
        };
        likely.take(index, &board).or_else(|fault| other.take(index, &board).or(Err(fault)))?;
    }
    Ok(())
}

impl<'a> Follower<'a> {
    fn new(rule: &'a Rule, log: &'a Log, root: Board) -> Self {
        let seen =
            Seen { least_g: 0, greatest_g: 0, first_g: Some(0), copies: 1, is_expanded: false };
        Self { rule, log, root, seen: [(key(&root), seen)].into(), waiting: BinaryHeap::new() }
    }

    /// The least `f` that must be on OPEN.
    fn least_f(&mut self) -> f64 {
        while self.waiting.peek().is_some_and(|Reverse((.., key))| self.seen[key].is_expanded) {
            self.waiting.pop();
        }
        self.waiting.peek().map_or(f64::INFINITY, |Reverse((f, ..))| *f as f64 * ROUNDING)
    }

    /// The board that has the least `f`, and its `g`.
    fn due(&self) -> Option<(Board, u32)> {
        let Some(&Reverse((_, parent, due))) = self.waiting.peek() else {
            return (self.seen.len() == 1).then_some((self.root, 0));
        };
        let successors = self.rule.successors(&self.log.get(parent)?);
        let board = successors.into_iter().find(|it| key(&it.board) == due)?.board;
        Some((board, self.seen[&due].first_g?))
    }

    /// A board that breaks the rule changes nothing.
    fn take(&mut self, index: usize, board: &Board) -> Judgement {
        let rule = self.rule;
        let h = rule.h(board);
        let least_f = self.least_f();
        let Some(seen) = self.seen.get_mut(&key(board)).filter(|it| it.copies > 0) else {
            return Err(rule.fault(index, *board, None, self.due()));
        };
        let is_due = |g: &u32| rule.f(*g, h) <= least_f + 4.0 * ROUNDING;
        let (least_g, greatest_g) = (seen.least_g, seen.greatest_g);
        if !is_due(&least_g) && !is_due(&greatest_g) && !rule.is_early_goal(self.log, index, board)
        {
            return Err(rule.fault(index, *board, Some(least_g), self.due()));
        }
        // The longest path by which it can have been taken.
        let first_g =
            (least_g..=seen.first_g.unwrap_or(greatest_g)).rev().find(is_due).unwrap_or(greatest_g);
        seen.copies -= 1;
        seen.is_expanded = true;

        let added_h = if rule.adds_h_to_g { h as u32 } else { 0 };
        for successor in rule.successors(board) {
            let cost = rule.cost(board, &successor.board) + added_h;
            let fresh = Seen {
                least_g: least_g + cost,
                greatest_g: 0,
                first_g: None,
                copies: 0,
                is_expanded: false,
            };
            let child = self.seen.entry(key(&successor.board)).or_insert(fresh);
            child.least_g = child.least_g.min(least_g + cost);
            child.greatest_g = child.greatest_g.max(first_g + cost);
            child.copies += 1;
            if successor.is_certain && child.first_g.is_none() {
                child.first_g = Some(child.greatest_g);
                let f = rule.f(child.greatest_g, rule.h(&successor.board));
                self.waiting.push(Reverse(((f / ROUNDING) as i64, index, key(&successor.board))));
            }
        }
        Ok(())
    }
}
