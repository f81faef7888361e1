//! Choosing the part of a search tree that can be read. A node is drawn once, so here it goes by its
//! first visit, however often RBFS has renewed it.

use std::ops::Range;

use super::OpenClosed;
use crate::trace::recorder::{Moment, NEVER, Visit};
use crate::trace::{Branch, Node, NodeRef, Step};

impl OpenClosed {
    pub fn tree(&self, step: &Step, focus: Option<NodeRef>) -> Vec<Branch> {
        // The step's children have their places from its first line, so they do not move as they come.
        let visits = self.born_by(Moment::of(step.number, None)).len();
        let nodes: Vec<NodeRef> = self.origins(0..visits).take(self.detail.nodes + 1).collect();
        if nodes.len() <= self.detail.nodes {
            // Names count the nodes in this very order.
            let place = |parent: NodeRef| self.visit(parent).name.number as usize;
            return nodes
                .into_iter()
                .map(|at| self.branch(step, at, self.parent(at).map(place)))
                .collect();
        }
        let born = self.born_by(step.moment()).len();
        let mut sizes = vec![1u64; born];
        for at in self.origins(0..born).rev() {
            if let Some(parent) = self.parent(at) {
                sizes[parent as usize] += sizes[at as usize];
            }
        }
        let ends = if step.is_last { &self.tree.ends[..] } else { &[] };
        let recent = self.steps[1..=step.number].iter().rev().map(|step| step.visit);
        let candidates = focus
            .into_iter()
            .chain(ends.iter().copied())
            .chain(recent)
            .filter(|&at| (at as usize) < born);
        let candidates = candidates.map(|at| self.visit(at));
        let mut tree = Vec::new();
        for root in self.born_by(Moment::of(0, None)) {
            let tip = candidates.clone().find(|it| it.node.side == root.node.side).unwrap_or(root);
            self.add_path(step, tip.origin, &sizes, &mut tree);
        }
        if let Some(due) = self.due(step) {
            self.add_node(step, self.visit(due).origin, &sizes, &mut tree);
        }
        tree
    }

    /// Brings one node out of the folds, beneath the nearest of its ancestors that is drawn.
    fn add_node(&self, step: &Step, at: NodeRef, sizes: &[u64], tree: &mut Vec<Branch>) {
        let place_of = |at: NodeRef| tree.iter().position(|it| it.node.name == self.visit(at).name);
        let mut ancestors = (0u32..).zip(std::iter::successors(Some(at), |&at| self.parent(at)));
        match ancestors.find_map(|(levels, at)| Some((levels, place_of(at)?))) {
            Some((0, _)) => {}
            Some((levels, parent)) => {
                let size = sizes[at as usize];
                let branch = self.branch(step, at, Some(parent));
                tree[parent].folded = tree[parent].folded.saturating_sub(size);
                tree.push(Branch { folded: size - 1, skipped: levels - 1, ..branch });
            }
            None => self.add_path(step, at, sizes, tree),
        }
    }

    fn origins(&self, visits: Range<usize>) -> impl DoubleEndedIterator<Item = NodeRef> {
        visits.map(|at| at as NodeRef).filter(|&at| self.visit(at).origin == at)
    }

    fn parent(&self, at: NodeRef) -> Option<NodeRef> {
        self.tree.visits.get(self.visit(at).parent as usize).map(|parent| parent.origin)
    }

    /// A node's first visit, and those of its renewals that have happened.
    fn renewals(&self, origin: NodeRef, now: Moment) -> impl Iterator<Item = (NodeRef, &Visit)> {
        let next = move |&at: &NodeRef| {
            let next = self.visit(at).renewal;
            (next != NEVER && self.visit(next).born <= now).then_some(next)
        };
        std::iter::successors(Some(origin), next).map(|at| (at, self.visit(at)))
    }

    fn last_expansion(&self, origin: NodeRef, now: Moment) -> Option<(NodeRef, &Visit)> {
        self.renewals(origin, now).filter(|(_, visit)| visit.expanded <= now).last()
    }

    fn branch(&self, step: &Step, at: NodeRef, parent: Option<usize>) -> Branch {
        let meets = match self.tree.ends[..] {
            [near, far] if step.is_last && near == at => Some(self.state(far)),
            _ => None,
        };
        let (now, expansion) = (step.moment(), self.last_expansion(at, step.moment()));
        let current = expansion.filter(|(_, visit)| visit.expanded.step == now.step);
        let shown = current.or_else(|| self.renewals(at, now).last()).map_or(at, |(at, _)| at);
        let order = expansion.map(|(_, visit)| visit.expanded.step as usize);
        Branch {
            node: Node { order, ..self.node(shown, step) },
            parent,
            folded: 0,
            skipped: 0,
            meets,
        }
    }

    /// Those of its last expansion. They were all born in that step.
    fn children(&self, at: NodeRef, now: Moment) -> Vec<NodeRef> {
        let Some((_, &Visit { expanded, .. })) = self.last_expansion(at, now) else {
            return Vec::new();
        };
        let end = Moment::of(expanded.step as usize, None).min(now);
        self.origins(self.born_by(expanded).len()..self.born_by(end).len()).collect()
    }

    /// Adds the root, the last levels of the path to `tip`, and their children.
    fn add_path(&self, step: &Step, tip: NodeRef, sizes: &[u64], tree: &mut Vec<Branch>) {
        let mut path: Vec<NodeRef> =
            std::iter::successors(Some(tip), |&at| self.parent(at)).collect();
        path.reverse();
        let levels = self.detail.levels;
        let first = if path.len() > levels + 1 { path.len() - levels + 1 } else { 0 };

        let mut place = tree.len();
        tree.push(self.branch(step, path[0], None));
        if first > 0 {
            tree[place].folded = sizes[path[0] as usize] - 1 - sizes[path[first] as usize];
            tree.push(Branch {
                skipped: first as u32 - 1,
                ..self.branch(step, path[first], Some(place))
            });
            place += 1;
        }
        for (level, &at) in path.iter().enumerate().skip(first) {
            let (parent, next) = (place, path.get(level + 1).copied());
            let mut children = self.children(at, step.moment());
            children.extend(next.filter(|next| !children.contains(next)));
            // What RBFS has forgotten beneath it, and produced again.
            let drawn: u64 = children.iter().map(|&child| sizes[child as usize]).sum();
            tree[parent].folded += sizes[at as usize] - 1 - drawn;
            for child in children {
                let is_on_the_way = next == Some(child);
                place = if is_on_the_way { tree.len() } else { place };
                let folded = if is_on_the_way { 0 } else { sizes[child as usize] - 1 };
                tree.push(Branch { folded, ..self.branch(step, child, Some(parent)) });
            }
        }
    }
}
