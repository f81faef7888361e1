//! The rule of DFS, IDS and IDA*: a search goes back from a node only when that has no child left.
//!
//! Programs differ in when a child stops counting, so a log is sound if one [`Habit`] fits all of it.

use std::collections::HashMap;

use jiugong_solver::{Board, Bound, MoveCost};

use super::{Depths, Judgement, ROUNDING, Rule, Visited, in_any_way};
use crate::number::sort_by;
use crate::reading::log::{Key, Log, key};

/// How a program treats a board that it has met before, and what it prints.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    /// A board belongs to the first node that produced it.
    Marks,
    /// A board may be taken as the child of any node, but never of its own child.
    GoesOn,
    /// As `GoesOn`, and the start may come again within an iteration, at the end of a circle of moves.
    Circles,
    /// A board may be taken even as the child of its own child.
    Returns,
    /// As `Returns`, and the nodes beyond the bound are printed too.
    ReturnsAndPrintsAll,
    /// A board that was expanded before is printed, and then passed over.
    Skips,
    /// As `GoesOn`, and no node beyond the bound is printed. One of them may be due from an earlier node.
    StaysWithin,
}

const HABITS: [Habit; 7] = [
    Habit::GoesOn,
    Habit::Marks,
    Habit::Returns,
    Habit::Skips,
    Habit::ReturnsAndPrintsAll,
    Habit::Circles,
    Habit::StaysWithin,
];

/// A shallower limit would explain almost any short log.
const LEAST_LIMIT_GUESSED: u32 = 3;

/// How many bounds are tried for one iteration.
const MOST_BOUNDS: usize = 12;
/// Tile costs spread the values of `f`, and of the bounds, about this many times as wide.
const SPREAD_OF_COSTS: u32 = 4;

/// How the bound may go from one iteration to the next.
#[derive(Clone, Copy, PartialEq)]
enum BoundRise {
    AnyWay,
    ToLeastCutOff,
}

struct Frame {
    index: usize,
    key: Key,
    children: Vec<Child>,
}

struct Child {
    key: Key,
    g: u32,
    /// It need not be taken: it is beyond the bound, or the program may have met it already.
    is_optional: bool,
}

/// One depth-first search.
struct Pass<'a> {
    rule: &'a Rule,
    log: &'a Log,
    habit: Habit,
    /// Whether it is one iteration of several, so that the start may come again.
    deepens: bool,
    /// The greatest `f` that is expanded. Where there is no heuristic, `f` is the depth.
    bound: f64,
    /// The least `f` beyond the bound.
    next_bound: f64,
    stack: Vec<Frame>,
    /// Of the entries that it has followed.
    depths: Depths,
    deepest: u32,
    /// The boards that have been produced, each with whether that is certain.
    marked: HashMap<Key, bool>,
    /// Each board with the least `g` at which it was expanded.
    expanded: HashMap<Key, u32>,
}

/// Also gives the depth of the deepest boards, if the log shows a limit that the options do not name.
pub fn judge(rule: &Rule, log: &Log) -> Judgement<(Depths, Option<u32>)> {
    in_any_way(HABITS, |habit| {
        let within = |bound: f64| {
            let mut pass = Pass::new(rule, log, habit, bound);
            pass.follow(0).map(|_| pass.depths)
        };
        // The nodes at the limit may be printed or not.
        if let Some(limit) = rule.options.depth_limit.map(f64::from) {
            return in_any_way([limit, limit - 1.0], within).map(|depths| (depths, None));
        }
        let mut pass = Pass::new(rule, log, habit, f64::INFINITY);
        let Err(fault) = pass.follow(0) else { return Ok((pass.depths, None)) };
        if pass.deepest < LEAST_LIMIT_GUESSED {
            return Err(fault);
        }
        within(pass.deepest.into()).map(|depths| (depths, Some(pass.deepest))).or(Err(fault))
    })
}

pub fn judge_iterations(rule: &Rule, log: &Log) -> Judgement<Depths> {
    let h = rule.h(&rule.start);
    let is_last_only = log.boards(1).all(|(_, board)| board != rule.start);
    // A first round that expands only the start may be read as an echo of it. One move raises `f` by at
    // most twice its cost.
    let dearest = rule.move_cost.map_or(1, |it| it.of_tile(rule.start.cells().len() as u8 - 1));
    let choices = if is_last_only { 40 * spread(rule) } else { 1 + 2 * dearest };
    let first = rule.f(0, h);
    iterations(rule, log, first, choices, BoundRise::AnyWay).or_else(|fault| {
        if rule.estimator.is_none() {
            return Err(fault);
        }
        if rule.options.has_costs() && rule.options.bound == Bound::F {
            // Among so many bounds, too high a one may take the next iteration for a return to the start.
            let from =
                |more| iterations(rule, log, first + f64::from(more), 1, BoundRise::ToLeastCutOff);
            return in_any_way(0..=2 * dearest, from).or(Err(fault));
        }
        // Some programs take only their first bound from `h`, and limit the depth.
        let by_depth = Rule { estimator: None, move_cost: Some(MoveCost::Unit), ..rule.clone() };
        iterations(&by_depth, log, h - 1.0, 2, BoundRise::AnyWay).or(Err(fault))
    })
}

fn spread(rule: &Rule) -> u32 {
    if rule.move_cost == Some(MoveCost::Tile) { SPREAD_OF_COSTS } else { 1 }
}

/// The first bound is one of so many `choices`, from `first` up.
fn iterations(
    rule: &Rule,
    log: &Log,
    first: f64,
    choices: u32,
    rise: BoundRise,
) -> Judgement<Depths> {
    in_any_way(HABITS, |habit| {
        let (mut from, mut depths) = (0, Depths::new());
        let mut expanded = HashMap::new();
        let mut bounds: Vec<f64> = (0..choices).map(|more| first + f64::from(more)).collect();
        while from < log.len() {
            let follow = |&bound: &f64| {
                let mut pass = Pass {
                    deepens: true,
                    expanded: expanded.clone(),
                    ..Pass::new(rule, log, habit, bound)
                };
                pass.follow(from).map(|next| (next, pass))
            };
            // Too low a bound may take a return to the start for the next iteration, so the longest wins.
            let reach = |it: &Judgement<(usize, Pass)>| {
                it.as_ref().map_or_else(|fault| (false, fault.step), |it| (true, it.0))
            };
            let passes: Vec<_> = bounds.iter().rev().map(follow).collect();
            // Several bounds may fit one iteration. Each may rise by a fixed step, or to the least `f`
            // that it cut off.
            let farthest = passes.iter().map(reach).max();
            let fitting = passes.iter().filter(|it| Some(reach(it)) == farthest).flatten();
            bounds = fitting
                .flat_map(|(_, it)| match rise {
                    BoundRise::AnyWay => [it.bound, it.bound + 1.0, it.bound + 2.0, it.next_bound],
                    BoundRise::ToLeastCutOff => [it.next_bound; 4],
                })
                .filter(|bound| bound.is_finite())
                .collect();
            sort_by(&mut bounds, f64::total_cmp);
            bounds.dedup_by(|a, b| *a - *b < ROUNDING);
            bounds.truncate(MOST_BOUNDS * spread(rule) as usize);
            let Some(longest) = passes.into_iter().max_by_key(reach) else { break };
            let (next, pass) = longest?;
            from = next;
            depths.extend(pass.depths);
            if rule.visited == Visited::ForEver {
                expanded = pass.expanded;
            }
        }
        Ok(depths)
    })
}

impl<'a> Pass<'a> {
    fn new(rule: &'a Rule, log: &'a Log, habit: Habit, bound: f64) -> Self {
        Self {
            rule,
            log,
            habit,
            deepens: false,
            bound,
            next_bound: f64::INFINITY,
            stack: Vec::new(),
            depths: Depths::new(),
            deepest: 0,
            marked: [(key(&rule.start), true)].into(),
            expanded: HashMap::new(),
        }
    }

    /// Gives the entry at which the next iteration begins, or else the log's end.
    fn follow(&mut self, from: usize) -> Judgement<usize> {
        let rule = self.rule;
        for (index, board) in self.log.boards(from) {
            if index == from && board != rule.start {
                return Err(rule.fault(index, board, None, Some((rule.start, 0))));
            }
            if rule.is_early_goal(self.log, index, &board) {
                break;
            }
            let g = if index > from { self.go_back_to_parent(index, board)? } else { Some(0) };
            let Some(g) = g else { return Ok(index) };
            self.depths.push(self.stack.len() as u32);
            if self.habit != Habit::Skips || !self.expanded.contains_key(&key(&board)) {
                self.expand(index, &board, g);
            }
        }
        Ok(self.log.len())
    }

    /// Leaves nodes until one has `board` as a child, and gives that child's `g`. `None` if the board
    /// begins the next iteration instead.
    fn go_back_to_parent(&mut self, index: usize, board: Board) -> Judgement<Option<u32>> {
        let Self { rule, habit, deepens, .. } = *self;
        let taken = key(&board);
        let may_restart = deepens && board == rule.start;
        let may_be = |child: &Child| match habit {
            Habit::Returns | Habit::Circles => !child.is_optional || !may_restart,
            Habit::Skips | Habit::ReturnsAndPrintsAll => true,
            Habit::Marks | Habit::GoesOn | Habit::StaysWithin => !may_restart,
        };
        while let Some(frame) = self.stack.last() {
            let depth = self.stack.len();
            if let Some(at) =
                frame.children.iter().position(|child| child.key == taken && may_be(child))
            {
                return Ok(Some(self.stack[depth - 1].children.remove(at).g));
            }
            let is_closed_for_good = !deepens || rule.visited != Visited::UntilShorterPath;
            // A program that keeps the least `g` of all that it has produced leaves such a child for later.
            let waits_below = |child: &Child| {
                let mut below = self.stack[..depth - 1].iter().flat_map(|frame| &frame.children);
                below.any(|it| it.key == child.key && it.g <= child.g)
            };
            let is_done = |child: &Child| {
                self.expanded.get(&child.key).is_some_and(|&g| g <= child.g || is_closed_for_good)
            };
            let is_owed = |it: &&Child| !it.is_optional && !is_done(it) && !waits_below(it);
            if let Some(left) = frame.children.iter().find(is_owed) {
                let successors =
                    self.log.get(frame.index).into_iter().flat_map(|it| rule.successors(&it));
                let due = successors.map(|it| it.board).find(|it| key(it) == left.key);
                let mut children = self.stack.iter().flat_map(|frame| &frame.children);
                let g = children.rfind(|child| child.key == taken).map(|child| child.g);
                let g = g.or(may_restart.then_some(0));
                return Err(rule.fault(index, board, g, due.map(|it| (it, left.g))));
            }
            self.stack.pop();
        }
        if may_restart { Ok(None) } else { Err(rule.fault(index, board, None, None)) }
    }

    fn expand(&mut self, index: usize, board: &Board, g: u32) {
        let rule = self.rule;
        let depth = self.stack.len();
        let f = |g: u32, board: &Board| rule.f(g, rule.h(board));
        // IDA* may print a node before it finds that it is beyond the bound.
        if f(g, board) > self.bound + ROUNDING {
            self.stack.push(Frame { index, key: key(board), children: Vec::new() });
            return;
        }
        let parent = self.stack.last().map(|frame| frame.key);
        let mut children = Vec::new();
        for successor in rule.successors(board) {
            let child = key(&successor.board);
            let is_barred =
                matches!(self.habit, Habit::GoesOn | Habit::Circles | Habit::StaysWithin)
                    && Some(child) == parent;
            let child_g = g + rule.cost(board, &successor.board);
            let f = f(child_g, &successor.board);
            let is_beyond = f > self.bound + ROUNDING;
            let mut is_optional = is_beyond || !successor.is_certain;
            if is_beyond && !is_barred {
                self.next_bound = self.next_bound.min(f);
            }
            if self.habit == Habit::Marks {
                match self.marked.get(&child) {
                    Some(true) => continue,
                    Some(false) => is_optional = true,
                    None => {
                        self.marked.insert(child, !is_optional);
                    }
                }
            }
            let may_be_printed = rule.estimator.is_some()
                && !matches!(self.habit, Habit::Returns | Habit::StaysWithin);
            if !is_barred && (!is_beyond || may_be_printed) {
                children.push(Child { key: child, g: child_g, is_optional });
            }
        }
        self.deepest = self.deepest.max(depth as u32);
        self.expanded.entry(key(board)).and_modify(|it| *it = g.min(*it)).or_insert(g);
        self.stack.push(Frame { index, key: key(board), children });
    }
}
