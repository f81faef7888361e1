//! A*, and every search that differs from it only in `f` or in OPEN.
//!
//! ```text
//! put the start on OPEN
//! while OPEN is not empty:
//!     move the node of least f from OPEN to CLOSED
//!     if it is a goal, return its path
//!     for each successor:
//!         work out its g, h and f
//!         if its state is new, or this path to it is cheaper, put it on OPEN
//! ```
//!
//! | Search | `f` | OPEN |
//! | --- | --- | --- |
//! | A* | `g + h` | a priority queue |
//! | uniform-cost | `g` | a priority queue |
//! | greedy | `h` | a priority queue |
//! | breadth-first | unused | a queue |
//! | depth-first | unused | a stack |
//!
//! The loop is given two parts. `open` settles ties. `reached` settles duplicates: the last line above is
//! its usual rule. Nothing is assumed of `h`; if it is not consistent, a closed state may be reopened.

use super::stepper::{Progress, Stepper};
use crate::frontier::Frontier;
use crate::node::{NodeOf, Observer, start_node};
use crate::problem::Arithmetic;
use crate::reached::{Reached, Turn};
use crate::stats::Successors;
use crate::{Evaluation, Options, Problem, Stats, Stop, Weight};

/// Unless it `MAY_STOP_EARLY`, [`Stop`] is taken to be the usual one, and its test compiles away.
#[derive(Clone)]
pub(crate) struct BestFirst<P: Problem, F, R, const MAY_STOP_EARLY: bool = true> {
    pub problem: P,
    open: F,
    /// Every state on OPEN or CLOSED, with a path to it.
    pub reached: R,
    /// Entries that have been replaced are not counted.
    on_open: usize,
    evaluation: Evaluation,
    weight: Weight,
    stop: Stop,
    /// The highest `g + h` that has left OPEN.
    proven_bound: P::Cost,
    stats: Stats,
}

impl<P: Problem, F: Frontier<P, R>, R: Reached<P>, const MAY_STOP_EARLY: bool> Stepper
    for BestFirst<P, F, R, MAY_STOP_EARLY>
{
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    #[inline]
    fn step<O: Observer<P::State, P::Action>>(
        &mut self,
        observer: &mut O,
    ) -> Progress<P::Action, P::Cost> {
        let Some(node) = self.close_best(observer) else { return Progress::Exhausted };
        if self.problem.is_goal(&node.state) {
            return self.solved(&node);
        }
        observer.expanded(&node);

        let way_back = self.way_back::<O>(&node);
        let (mut successors, mut goal) = (Successors::besides(way_back), None);
        for (action, state, cost) in self.problem.successors_not_undoing(&node.state, way_back) {
            let g = node.g + cost;
            let h = self.problem.heuristic_after(&node.state, node.h, action, &state);
            let f = self.f(g, h);

            let mut child = node.child(action, state, g, h);
            let Some(fate) = self.reached.add(&node, &mut child, observer) else { continue };
            self.open.push_if(fate.is_kept(), &child, f, &self.reached);
            successors.count(fate);
            observer.generated(&node, &child, fate);

            // Some courses do not wait for the goal to leave OPEN.
            if self.stop() != Stop::Usual && self.problem.is_goal(&child.state) {
                goal = Some(child);
                if self.stop() == Stop::Generation {
                    break;
                }
            }
        }
        self.on_open += successors.opened;
        self.stats.note_expansion(successors, node.depth, self.on_open);
        goal.map_or(Progress::Running, |goal| self.solved(&goal))
    }

    fn counts(&self) -> Stats {
        self.stats
    }

    fn bytes(&self, more: usize) -> usize {
        self.open.bytes(more) + self.reached.bytes(more)
    }

    /// An optimal search never takes a node whose `g + h` is above the least cost.
    fn lower_bound(&self) -> u32 {
        self.proven_bound.rounded_down()
    }

    fn state(&self, id: u32) -> Option<P::State> {
        self.reached.state(id)
    }
}

impl<P: Problem, F: Frontier<P, R>, R: Reached<P>, const MAY_STOP_EARLY: bool>
    BestFirst<P, F, R, MAY_STOP_EARLY>
{
    /// `open` and `reached` are empty.
    pub fn new(problem: P, open: F, reached: R, options: &Options) -> Self {
        let (weight, stop) = (options.weight, options.stop_in_effect());
        let evaluation = if options.has_plain_f() {
            Evaluation::GPlusH
        } else {
            options.algorithm.descriptor().evaluation
        };
        let (proven_bound, stats) = (P::Cost::ZERO, Stats::at_start(1));
        let mut search = Self {
            problem,
            open,
            reached,
            on_open: 0,
            evaluation,
            weight,
            stop,
            proven_bound,
            stats,
        };
        search.put_start_on_open();
        search
    }

    pub fn put_start_on_open(&mut self) {
        let mut start = start_node(&self.problem);
        self.reached.add_root(&mut start);
        self.open.push(&start, self.f(start.g, start.h), &self.reached);
        (self.on_open, self.proven_bound) = (1, start.h);
    }

    /// The evaluation function.
    #[inline(always)]
    fn f(&self, g: P::Cost, h: P::Cost) -> P::Cost {
        match self.evaluation {
            Evaluation::G => g,
            Evaluation::GPlusH => g + h,
            Evaluation::H => h,
            Evaluation::GPlusWeightedH => g.plus_weighted(h, self.weight.hundredths()),
        }
    }

    #[inline(always)]
    fn stop(&self) -> Stop {
        if MAY_STOP_EARLY { self.stop } else { Stop::Usual }
    }

    /// Moves the best node from OPEN to CLOSED.
    #[inline]
    fn close_best(
        &mut self,
        observer: &mut impl Observer<P::State, P::Action>,
    ) -> Option<NodeOf<P>> {
        loop {
            let entry = self.open.pop(&self.reached)?;
            match self.reached.close(entry, &self.problem) {
                Turn::Taken(node) => {
                    self.on_open -= 1;
                    if node.g + node.h > self.proven_bound {
                        self.proven_bound = node.g + node.h;
                    }
                    return Some(node);
                }
                Turn::Skipped(node, fate) => {
                    self.on_open -= 1;
                    observer.skipped(&node, fate);
                }
                Turn::Replaced => {}
            }
        }
    }

    /// The action whose undoing is sure to give a duplicate. That successor is counted but not made,
    /// unless it is watched or its place among the others matters.
    #[inline]
    fn way_back<O: Observer<P::State, P::Action>>(&self, node: &NodeOf<P>) -> Option<P::Action> {
        let may_spare = R::DROPS_THE_WAY_BACK && !O::IS_WATCHING && self.stop() != Stop::Generation;
        if may_spare { node.action } else { None }
    }

    #[inline]
    fn solved(&mut self, goal: &NodeOf<P>) -> Progress<P::Action, P::Cost> {
        Progress::Solved(self.reached.path_to(goal, &self.problem), goal.g)
    }
}
