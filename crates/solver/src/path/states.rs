//! A path of whole states.

use std::ops::Range;

use super::{Path, Successor, SuccessorOn};
use crate::memory::vec_bytes;
use crate::node::{NodeOf, SearchNode, start_node};
use crate::{Duplicates, Problem};

#[derive(Clone)]
pub(crate) struct StatePath<P: Problem> {
    pub problem: P,
    /// The start, and then the successors of each node of the path in turn. A state may be large, so it
    /// stays here when it joins the path.
    arrivals: Vec<Arrival<P::State, P::Action, P::Cost>>,
    /// The start first.
    ancestors: Vec<PathNode<P::Cost>>,
    last: PathNode<P::Cost>,
    duplicates: Duplicates,
}

/// A state, with the action that leads to it and that action's cost.
type Arrival<S, A, C> = (Option<A>, S, C);

#[derive(Clone)]
struct PathNode<C> {
    /// Its place in `arrivals`.
    place: usize,
    g: C,
    h: C,
    /// The places of the successors that have not been tried.
    untried: Range<usize>,
}

impl<P: Problem> StatePath<P> {
    pub fn new(problem: P, duplicates: Duplicates) -> Self {
        let SearchNode { state, g, h, .. } = start_node(&problem);
        let (arrivals, last) = (vec![(None, state, g)], PathNode { place: 0, g, h, untried: 1..1 });
        let mut path = Self { problem, arrivals, ancestors: Vec::new(), last, duplicates };
        path.list_successors();
        path
    }

    fn state(&self, place: usize) -> &P::State {
        &self.arrivals[place].1
    }

    fn list_successors(&mut self) {
        let (last_action, state, _) = self.arrivals[self.last.place].clone();
        let (avoided, way_back) = match self.duplicates {
            Duplicates::Path => (&self.ancestors[..], last_action),
            Duplicates::Parent => {
                (&self.ancestors[self.ancestors.len().saturating_sub(1)..], last_action)
            }
            _ => (&[][..], None),
        };
        let first = self.arrivals.len();
        for (action, next, cost) in self.problem.successors_not_undoing(&state, way_back) {
            let stays = self.duplicates == Duplicates::Path && next == state;
            if !stays && avoided.iter().all(|node| self.arrivals[node.place].1 != next) {
                self.arrivals.push((Some(action), next, cost));
            }
        }
        self.last.untried = first..self.arrivals.len();
    }
}

impl<P: Problem> Path for StatePath<P> {
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;
    /// Its place in `arrivals`.
    type Step = usize;

    fn depth(&self) -> u32 {
        self.ancestors.len() as u32
    }

    fn last_node(&self) -> NodeOf<P> {
        let (action, state, _) = self.arrivals[self.last.place].clone();
        SearchNode {
            action,
            depth: self.depth(),
            g: self.last.g,
            ..SearchNode::root(state, self.last.h)
        }
    }

    fn is_at_goal(&self) -> bool {
        self.problem.is_goal(self.state(self.last.place))
    }

    fn next_successor(&mut self, _bound: P::Cost) -> Option<SuccessorOn<Self>> {
        let step = self.last.untried.next()?;
        let (action, state, cost) = &self.arrivals[step];
        let h = self.problem.heuristic_after(
            self.state(self.last.place),
            self.last.h,
            (*action)?,
            state,
        );
        Some(Successor { g: self.last.g + *cost, h, step })
    }

    fn node(&self, &Successor { g, h, step }: &SuccessorOn<Self>) -> NodeOf<P> {
        let (action, state, _) = self.arrivals[step].clone();
        SearchNode { action, depth: self.depth() + 1, g, ..SearchNode::root(state, h) }
    }

    fn is_goal(&self, successor: &SuccessorOn<Self>) -> bool {
        self.problem.is_goal(self.state(successor.step))
    }

    fn push(&mut self, Successor { g, h, step }: SuccessorOn<Self>) {
        let node = PathNode { place: step, g, h, untried: 0..0 };
        self.ancestors.push(std::mem::replace(&mut self.last, node));
        self.list_successors();
    }

    fn pop(&mut self) -> bool {
        let Some(parent) = self.ancestors.pop() else { return false };
        self.arrivals.truncate(parent.untried.end);
        self.last = parent;
        true
    }

    fn begin_again(&mut self) {
        self.last.untried.start = 1;
    }

    fn actions(&self) -> Vec<P::Action> {
        let path = self.ancestors.iter().chain([&self.last]);
        path.filter_map(|node| self.arrivals[node.place].0).collect()
    }

    fn bytes(&self) -> usize {
        vec_bytes(&self.arrivals, 0) + vec_bytes(&self.ancestors, 1)
    }
}
