//! Beam search and hill climbing. They keep only the most promising nodes, so either can get stuck.
//!
//! ```text
//! the layer is only the start
//! while the layer is not empty:
//!     for each node of the layer, least h first:
//!         if it is a goal, return its path
//!         gather those of its successors whose states no layer has had
//!     the next layer is the `width` of those that have the least h
//! ```
//!
//! Hill climbing has a width of 1, and gathers only successors whose `h` is below their parent's.

use std::collections::VecDeque;

use super::stepper::{Progress, Stepper};
use crate::memory::vec_bytes;
use crate::node::{Observer, start_node};
use crate::numbering::Numbering;
use crate::reached::{Serial, Tree};
use crate::stats::Successors;
use crate::{Fate, Options, Problem, Stats};

#[derive(Clone)]
pub(crate) struct Beam<P: Problem, N> {
    pub problem: P,
    tree: Tree<P, N>,
    layer: VecDeque<Serial>,
    gathered: Vec<Serial>,
    /// By the number of the state: its node, if that is gathered or has been in a layer.
    kept: Vec<Option<Serial>>,
    width: usize,
    must_improve: bool,
    stats: Stats,
}

impl<P: Problem, N: Numbering<P::State>> Stepper for Beam<P, N> {
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    fn step<O: Observer<P::State, P::Action>>(
        &mut self,
        observer: &mut O,
    ) -> Progress<P::Action, P::Cost> {
        let Some(serial) = self.layer.pop_front() else { return Progress::Exhausted };
        let node = self.tree.node(serial);
        if self.problem.is_goal(&node.state) {
            return Progress::Solved(self.tree.path_to(serial), node.g);
        }
        observer.expanded(&node);

        let mut successors = Successors::default();
        for (action, state, cost) in self.problem.successors(&node.state) {
            let h = self.problem.heuristic_after(&node.state, node.h, action, &state);
            let mut child = node.child(action, state, node.g + cost, h);
            child.id = self.tree.states.number(&child.state);
            self.kept.resize(self.tree.states.slots(), None);

            let fate = if let Some(known) = self.kept[child.id as usize] {
                child.serial = known;
                Fate::Duplicate
            } else {
                self.tree.add(&mut child, serial);
                if self.must_improve && h >= node.h { Fate::CutOff } else { Fate::New }
            };
            if fate == Fate::New {
                self.kept[child.id as usize] = Some(child.serial);
                self.gathered.push(child.serial);
            }
            successors.count(fate);
            observer.generated(&node, &child, fate);
        }
        if self.layer.is_empty() {
            self.begin_layer(observer);
        }
        self.stats.note_expansion(successors, node.depth, self.layer.len() + self.gathered.len());
        Progress::Running
    }

    fn counts(&self) -> Stats {
        self.stats
    }

    fn bytes(&self, more: usize) -> usize {
        self.tree.bytes(more) + vec_bytes(&self.kept, more) + 2 * vec_bytes(&self.gathered, more)
    }

    fn state(&self, id: u32) -> Option<P::State> {
        self.tree.states.checked_state(id)
    }
}

impl<P: Problem, N: Numbering<P::State>> Beam<P, N> {
    pub fn new(problem: P, states: N, options: &Options) -> Self {
        let must_improve = options.algorithm.descriptor().climbs;
        let width = if must_improve { 1 } else { options.width.max(1) as usize };
        let (mut tree, mut start) = (Tree::new(states), start_node(&problem));
        start.id = tree.states.number(&start.state);
        tree.add(&mut start, 0);
        let (layer, kept, stats) =
            ([start.serial].into(), vec![Some(start.serial)], Stats::at_start(1));
        Self { problem, tree, layer, gathered: Vec::new(), kept, width, must_improve, stats }
    }

    /// Among equals, the one gathered first is kept.
    fn begin_layer(&mut self, observer: &mut impl Observer<P::State, P::Action>) {
        let h = |serial: Serial| -> f64 { self.tree.get(serial).h.into() };
        self.gathered.sort_by(|&a, &b| h(a).total_cmp(&h(b)));
        for (place, serial) in self.gathered.drain(..).enumerate() {
            if place < self.width {
                self.layer.push_back(serial);
            } else {
                self.kept[self.tree.get(serial).id as usize] = None;
                observer.dropped(&self.tree.node(serial));
            }
        }
    }
}
