//! IDA* and IDS: depth-first searches within a bound that rises until a goal lies inside it.
//!
//! ```text
//! the bound is f of the start, and the path is only the start
//! until the path ends in a goal:
//!     if its last node has an untried successor:
//!         add that to the path if its f is within the bound, and otherwise cut it off
//!     else if that node is not the start, take it off the path
//!     else raise the bound to the least f that was cut off, and begin again
//! ```
//!
//! IDA* assumes nothing of `h`.

use super::stepper::{Progress, Stepper};
use crate::node::{Observer, SearchNode};
use crate::path::{NodeOn, Path, SuccessorOn};
use crate::problem::Arithmetic;
use crate::{Fate, Options, Stats};

#[derive(Clone)]
pub(crate) struct Deepening<T: Path> {
    pub path: T,
    bound: T::Cost,
    /// The least `f` that this iteration has cut off.
    next_bound: T::Cost,
    is_informed: bool,
    stats: Stats,
}

impl<T: Path> Stepper for Deepening<T> {
    type State = T::State;
    type Action = T::Action;
    type Cost = T::Cost;

    /// Expands the path's last node, and goes on until another node is due for expansion.
    #[inline]
    fn step<O: Observer<T::State, T::Action>>(
        &mut self,
        observer: &mut O,
    ) -> Progress<T::Action, T::Cost> {
        if self.path.is_at_goal() {
            return Progress::Solved(self.path.actions(), self.path.last_node().g);
        }
        self.stats.expanded += 1;
        if O::IS_WATCHING {
            observer.expanded(&self.for_events(self.path.last_node()));
        }

        loop {
            if let Some(child) = self.path.next_successor(self.bound) {
                let f = self.f(&child);
                let fate = if f.is_within(self.bound) { Fate::New } else { Fate::CutOff };
                self.stats.generated += 1;
                if O::IS_WATCHING {
                    let (parent, child) = (self.path.last_node(), self.path.node(&child));
                    observer.generated(&self.for_events(parent), &self.for_events(child), fate);
                }

                if fate == Fate::New {
                    self.path.push(child);
                    self.stats.max_depth = self.stats.max_depth.max(self.path.depth());
                    return Progress::Running;
                }
                self.next_bound = self.next_bound.lesser(f);
            } else if self.path.pop() {
                observer.backtracked();
            } else if self.next_bound == T::Cost::INFINITY {
                return Progress::Exhausted;
            } else {
                self.bound = std::mem::replace(&mut self.next_bound, T::Cost::INFINITY);
                self.path.begin_again();
                observer.deepened(self.bound.into());
                return Progress::Running;
            }
        }
    }

    fn counts(&self) -> Stats {
        let held = u64::from(self.stats.max_depth) + 1;
        Stats { stored: held, max_open: held, ..self.stats }
    }

    fn bytes(&self, _more: usize) -> usize {
        self.path.bytes()
    }

    /// Every earlier iteration failed.
    fn lower_bound(&self) -> u32 {
        self.bound.rounded_down()
    }
}

impl<T: Path> Deepening<T> {
    /// `proven` is a cost that no solution is below, or 0.
    pub fn new(path: T, options: &Options, proven: u32) -> Self {
        let is_informed = options.algorithm.uses_heuristic();
        let f = if is_informed { path.last_node().h } else { u32::from(!path.is_at_goal()).into() };
        let (bound, next_bound) = (f.greater(proven.into()), T::Cost::INFINITY);
        Self { path, bound, next_bound, is_informed, stats: Stats::default() }
    }

    /// IDS knows only that a state which is no goal is at least one action from one. So its bound is a
    /// limit on depth, and a node at the limit is tested but not expanded.
    #[inline(always)]
    fn f(&self, child: &SuccessorOn<T>) -> T::Cost {
        if self.is_informed {
            child.g + child.h
        } else {
            (self.path.depth() + 1 + u32::from(!self.path.is_goal(child))).into()
        }
    }

    /// A path has one node at each depth. IDS may be lent an `h` to spot the goal by, but has none.
    fn for_events(&self, node: NodeOn<T>) -> NodeOn<T> {
        let h = if self.is_informed { node.h } else { T::Cost::ZERO };
        SearchNode { serial: node.depth, h, ..node }
    }
}
