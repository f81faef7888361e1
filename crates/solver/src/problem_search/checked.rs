//! The caller's problem as one algorithm sees it, with its numbers checked.

use std::cell::Cell;

use crate::{Cost, Options, Problem};

#[derive(Clone)]
pub(super) struct Checked<P> {
    problem: P,
    options: Options,
    has_bad_cost: Cell<bool>,
}

impl<P> Checked<P> {
    pub fn new(problem: P, options: Options) -> Self {
        Self { problem, options, has_bad_cost: Cell::new(false) }
    }

    /// Whether any cost or estimate so far was negative or NaN.
    pub fn has_bad_cost(&self) -> bool {
        self.has_bad_cost.get()
    }

    /// A bad one counts as 0, so that the step under way can be finished.
    fn number(&self, cost: impl Cost) -> f64 {
        let cost = cost.into();
        if cost >= 0.0 {
            return cost;
        }
        self.has_bad_cost.set(true);
        0.0
    }
}

impl<P: Problem> Problem for Checked<P> {
    type State = P::State;
    type Action = P::Action;
    type Cost = f64;

    fn start(&self) -> P::State {
        self.problem.start()
    }

    fn is_goal(&self, state: &P::State) -> bool {
        self.problem.is_goal(state)
    }

    fn successors(&self, state: &P::State) -> impl Iterator<Item = (P::Action, P::State, f64)> {
        let checked = |(action, state, cost)| (action, state, self.number(cost));
        let mut successors: Vec<_> = self.problem.successors(state).map(checked).collect();
        // A stack gives back the last push first.
        if self.options.pushes_on_a_stack() {
            successors.reverse();
        }
        successors.into_iter()
    }

    fn heuristic(&self, state: &P::State) -> f64 {
        let is_informed = self.options.algorithm.uses_heuristic();
        if is_informed { self.number(self.problem.heuristic(state)) } else { 0.0 }
    }

    fn goal(&self) -> Option<P::State> {
        self.problem.goal()
    }

    fn predecessors(
        &self,
        state: &P::State,
    ) -> Option<impl Iterator<Item = (P::Action, P::State, f64)>> {
        let checked = |(action, state, cost)| (action, state, self.number(cost));
        Some(self.problem.predecessors(state)?.map(checked))
    }
}
