//! Bidirectional BFS: one tree grows from the start and one from the goal, a whole layer in turn.
//!
//! ```text
//! if the start is the goal, return the empty path
//! put the start and the goal on OPEN
//! while both sides have nodes on OPEN:
//!     take the oldest node of the side whose turn it is
//!     for each successor or, on the goal's side, each predecessor:
//!         if its state is new, put it on OPEN
//!         else if the other side has reached its state, return the two paths joined
//! ```
//!
//! The first meeting gives a path with the fewest actions. Had there been a shorter one, its middle state
//! would lie in layers that both sides finished earlier, and they would have met there.

use super::stepper::{Progress, Stepper};
use crate::frontier::{Frontier, TwoQueues};
use crate::node::{Observer, SearchNode};
use crate::problem::Arithmetic;
use crate::reached::TwoTrees;
use crate::stats::Successors;
use crate::{Fate, Problem, Side, Stats};

#[derive(Clone)]
pub(crate) struct Bidirectional<P: Problem, R: TwoTrees<P>> {
    pub problem: P,
    open: TwoQueues<R::Entry>,
    /// Every state that has been on OPEN, with its side and the first path found to it.
    reached: R,
    starts_at_goal: bool,
    stats: Stats,
}

impl<P: Problem, R: TwoTrees<P>> Stepper for Bidirectional<P, R> {
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    #[inline]
    fn step<O: Observer<P::State, P::Action>>(
        &mut self,
        observer: &mut O,
    ) -> Progress<P::Action, P::Cost> {
        if self.starts_at_goal {
            return Progress::Solved(Vec::new(), P::Cost::ZERO);
        }
        let Some(entry) = self.open.pop(&self.reached) else { return Progress::Exhausted };
        let node = self.reached.node(entry, self.open.side());
        observer.expanded(&node);

        // The way back gives a duplicate. Unless it is watched, it is only counted.
        let way_back = if R::DROPS_THE_WAY_BACK && !O::IS_WATCHING { node.action } else { None };
        let (mut successors, mut meeting) = (Successors::besides(way_back), None);
        for (action, state, cost) in self.problem.neighbours(&node.state, node.side, way_back) {
            let mut child = node.child(action, state, node.g + cost, P::Cost::ZERO);
            let fate = match self.reached.side_or_add(&node, &mut child) {
                None => Fate::New,
                Some(side) if side == node.side => Fate::Duplicate,
                Some(_) => Fate::Met,
            };
            successors.count(fate);
            observer.generated(&node, &child, fate);

            if fate == Fate::New {
                self.open.push(&child, child.g, &self.reached);
            } else if fate == Fate::Met {
                meeting = Some((action, child.state, child.g));
                break;
            }
        }
        let Some((action, met, g)) = meeting else {
            self.stats.note_expansion(successors, node.depth, self.open.len());
            return Progress::Running;
        };
        if way_back.is_some() {
            // The way back does not count if it would have come later.
            let all = self.problem.neighbours(&node.state, node.side, None);
            successors.generated = 1 + all.take_while(|it| it.1 != met).count();
        }
        self.stats.note_expansion(successors, node.depth, self.open.len());
        self.join(node.state, action, met, g)
    }

    fn counts(&self) -> Stats {
        self.stats
    }

    fn bytes(&self, more: usize) -> usize {
        Frontier::<P, R>::bytes(&self.open, more) + self.reached.bytes(more)
    }

    fn lower_bound(&self) -> u32 {
        self.open.finished_layers() + u32::from(!self.starts_at_goal)
    }

    fn state(&self, id: u32) -> Option<P::State> {
        self.reached.state(id)
    }
}

impl<P: Problem, R: TwoTrees<P>> Bidirectional<P, R> {
    /// The problem must name its goal. `reached` is empty.
    pub fn new(problem: P, mut reached: R) -> Self {
        let (start, goal) = (problem.start(), problem.goal().expect("the caller has checked"));
        let starts_at_goal = start == goal;
        let roots = if starts_at_goal { 1 } else { 2 };
        let mut open = TwoQueues::new();
        for (state, side) in [(start, Side::Start), (goal, Side::Goal)].into_iter().take(roots) {
            let mut root = SearchNode { side, ..SearchNode::root(state, P::Cost::ZERO) };
            reached.add_root(&mut root);
            open.push(&root, root.g, &reached);
        }
        Self { problem, open, reached, starts_at_goal, stats: Stats::at_start(roots as u64) }
    }

    /// The whole path, when `action` links `state`, in this side's tree, with `met`, in the other's.
    /// `g` is the cost of this side's path to `met`.
    #[inline(never)]
    fn join(
        &mut self,
        state: P::State,
        action: P::Action,
        met: P::State,
        g: P::Cost,
    ) -> Progress<P::Action, P::Cost> {
        let (mut near, _) = self.reached.branch_to(state, &self.problem);
        near.push(action);
        let (far, far_cost) = self.reached.branch_to(met, &self.problem);
        let (mut actions, from_goal) = match self.open.side() {
            Side::Start => (near, far),
            Side::Goal => (far, near),
        };
        actions.extend(from_goal.iter().rev().map(|&action| self.problem.towards_goal(action)));
        Progress::Solved(actions, g + far_cost)
    }
}
