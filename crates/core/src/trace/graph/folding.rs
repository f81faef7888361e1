//! Choosing the part of a search tree that can be read.

use super::{Entry, Graph, Moment, NEVER};
use crate::trace::{Branch, NodeRef, Step};

/// Keeping places for the nodes to come holds a tree still as it grows. In a larger one, it would
/// put the first children far from their parent.
const MOST_KEPT_PLACES: usize = 64;

impl Graph {
    pub fn tree(&self, step: &Step, focus: Option<NodeRef>) -> Vec<Branch> {
        let born = self.born_by(step.moment()).len();
        let by_end_of_step = self.born_by(Moment::of(step.number, None)).len();
        if by_end_of_step <= self.detail.nodes {
            let keeps_places = self.entries.len() <= MOST_KEPT_PLACES;
            let drawn = if keeps_places { self.entries.len() } else { by_end_of_step };
            let parent = |at: usize| {
                Some(self.entries[at].parent).filter(|&it| it != NEVER).map(|it| it as usize)
            };
            return (0..drawn).map(|at| self.branch(step, at as NodeRef, parent(at))).collect();
        }
        let mut sizes = vec![1u64; born];
        for (at, entry) in
            self.entries[..born].iter().enumerate().rev().filter(|(_, entry)| entry.parent != NEVER)
        {
            sizes[entry.parent as usize] += sizes[at];
        }
        let ends = self.ends.iter().copied().filter(|_| step.is_last);
        let recent = self.steps[1..=step.number].iter().rev().map(|step| step.entry);
        let candidates = focus.into_iter().chain(ends).chain(recent);
        let candidates = candidates.filter(|&at| (at as usize) < born);
        let mut tree = Vec::new();
        for (root, Entry { node, .. }) in (0..).zip(self.born_by(Moment::of(0, None))) {
            let is_on_side = |&at: &NodeRef| self.entries[at as usize].node.side == node.side;
            self.add_path(
                step,
                candidates.clone().find(is_on_side).unwrap_or(root),
                &sizes,
                &mut tree,
            );
        }
        tree
    }

    fn branch(&self, step: &Step, at: NodeRef, parent: Option<usize>) -> Branch {
        let meets = match self.ends[..] {
            [near, far] if step.is_last && near == at => Some(self.board(far)),
            _ => None,
        };
        Branch { node: self.node(at, step), parent, folded: 0, skipped: 0, meets }
    }

    /// Adds the root, the last levels of the path to `tip`, and their children.
    fn add_path(&self, step: &Step, tip: NodeRef, sizes: &[u64], tree: &mut Vec<Branch>) {
        let parent =
            |&at: &NodeRef| Some(self.entries[at as usize].parent).filter(|&it| it != NEVER);
        let mut path: Vec<NodeRef> = std::iter::successors(Some(tip), parent).collect();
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
            // A node's children were born in the step that expanded it, unless RBFS has renewed one.
            let expanded = self.entries[at as usize].expanded;
            let end = Moment::of(expanded.step as usize, None).min(step.moment());
            let born = match expanded <= end {
                true => self.born_by(expanded).len()..self.born_by(end).len(),
                false => 0..0,
            };
            let next = path.get(level + 1).map(|&it| it as usize).filter(|it| !born.contains(it));
            let children = born.chain(next).filter(|&child| self.entries[child].parent == at);
            let parent = place;
            for child in children {
                let is_on_the_way = path.get(level + 1) == Some(&(child as NodeRef));
                place = if is_on_the_way { tree.len() } else { place };
                let folded = if is_on_the_way { 0 } else { sizes[child] - 1 };
                tree.push(Branch { folded, ..self.branch(step, child as NodeRef, Some(parent)) });
            }
        }
    }
}
