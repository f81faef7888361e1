//! Recursive best-first search (RBFS). It takes new nodes in A*'s order, but holds only one path and
//! the children of the nodes on it.
//!
//! ```text
//! search(node, limit):
//!     if the node is a goal, return its path
//!     produce its successors, each with an f of at least the node's own
//!     while the least f among them is within the limit:
//!         search(that child, the lesser of the limit and the second least f)
//!     forget the children, and give the node the least of their f
//! ```
//!
//! The way straight back is not produced; nor, if it is to avoid cycles, is any state of the path. The calls
//! are kept in a list, so that it can pause.

use super::stepper::{Progress, Stepper};
use crate::memory::vec_bytes;
use crate::node::{NodeOf, Observer, start_node};
use crate::problem::Arithmetic;
use crate::stats::Successors;
use crate::{Fate, Problem, Stats};

#[derive(Clone)]
pub(crate) struct RecursiveBestFirst<P: Problem> {
    pub problem: P,
    /// The start, and then the children of each call in turn.
    nodes: Vec<NodeOf<P>>,
    /// The last one has not produced its children yet.
    calls: Vec<Call<P::Cost>>,
    /// How many of the path's last states a successor may not have.
    avoided: usize,
    stats: Stats,
}

#[derive(Clone, Copy)]
struct Call<C> {
    node: usize,
    limit: C,
    first_child: usize,
}

impl<P: Problem> Stepper for RecursiveBestFirst<P> {
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    fn step<O: Observer<P::State, P::Action>>(
        &mut self,
        observer: &mut O,
    ) -> Progress<P::Action, P::Cost> {
        let Some(call) = self.calls.last() else { return Progress::Exhausted };
        let node = self.nodes[call.node].clone();
        if self.problem.is_goal(&node.state) {
            let actions = self.calls.iter().filter_map(|call| self.nodes[call.node].action);
            return Progress::Solved(actions.collect(), node.g);
        }
        observer.expanded(&node);

        let avoided = self.calls.len().saturating_sub(self.avoided)..;
        let mut successors = Successors::default();
        for (action, state, cost) in self.problem.successors(&node.state) {
            if self.calls[avoided.clone()].iter().any(|call| self.nodes[call.node].state == state) {
                continue;
            }
            let g = node.g + cost;
            let h = self.problem.heuristic_after(&node.state, node.h, action, &state);
            let mut child = node.child(action, state, g, h);
            child.backed_up_f = (g + h).greater(node.backed_up_f);
            child.serial = self.nodes.len() as u32;
            child.id = self.nodes.iter().take_while(|it| it.state != child.state).count() as u32;

            successors.count(Fate::New);
            observer.generated(&node, &child, Fate::New);
            self.nodes.push(child);
        }
        self.stats.note_expansion(successors, node.depth, self.nodes.len());
        self.call_next(observer);
        Progress::Running
    }

    /// Like IDA*, it stores no more than it holds at once.
    fn counts(&self) -> Stats {
        Stats { stored: self.stats.max_open, ..self.stats }
    }

    fn bytes(&self, _more: usize) -> usize {
        vec_bytes(&self.nodes, 0) + vec_bytes(&self.calls, 0)
    }

    fn lower_bound(&self) -> u32 {
        self.calls.last().map_or(0, |call| self.nodes[call.node].backed_up_f.rounded_down())
    }

    fn state(&self, id: u32) -> Option<P::State> {
        self.nodes.get(id as usize).map(|node| node.state.clone())
    }
}

impl<P: Problem> RecursiveBestFirst<P> {
    pub fn new(problem: P, avoids_cycles: bool) -> Self {
        let mut start = start_node(&problem);
        start.backed_up_f = start.h;
        let calls = vec![Call { node: 0, limit: P::Cost::INFINITY, first_child: 1 }];
        let avoided = if avoids_cycles { usize::MAX } else { 2 };
        Self { problem, nodes: vec![start], calls, avoided, stats: Stats::at_start(1) }
    }

    /// Returns from each call whose best child is beyond its limit, and begins the next call.
    fn call_next(&mut self, observer: &mut impl Observer<P::State, P::Action>) {
        while let Some(&Call { node, limit, first_child }) = self.calls.last() {
            let (children, f) =
                (first_child..self.nodes.len(), |at: usize| self.nodes[at].backed_up_f);
            let best = children.clone().reduce(|a, b| if f(b) < f(a) { b } else { a });
            let least = best.map_or(P::Cost::INFINITY, f);
            if let Some(best) = best
                && least <= limit
                && least < P::Cost::INFINITY
            {
                let limit =
                    children.filter(|&at| at != best).map(f).fold(limit, Arithmetic::lesser);
                return self.calls.push(Call { node: best, limit, first_child: self.nodes.len() });
            }
            self.nodes.drain(first_child..).for_each(|child| observer.dropped(&child));
            self.nodes[node].backed_up_f = least;
            observer.backed_up(&self.nodes[node]);
            self.calls.pop();
        }
    }
}
