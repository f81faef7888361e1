//! Choosing the part of a search tree that can be read.

use super::{Entry, Graph, NEVER};
use crate::trace::{Branch, NodeRef, READABLE_NODES, Step};

/// The nodes at the end of a long path that are drawn with their neighbours.
const LEVELS_SHOWN: usize = 5;

impl Graph {
    pub fn tree(&self, step: &Step, focus: Option<NodeRef>) -> Vec<Branch> {
        let born = self.born_by(step.number).len();
        if born <= READABLE_NODES {
            // Keeping places for the nodes to come holds a small tree still as it grows.
            let drawn =
                if self.entries.len() <= READABLE_NODES { self.entries.len() } else { born };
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
        let mut tree = Vec::new();
        for (root, Entry { node, .. }) in (0..).zip(self.born_by(0)) {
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
        Branch {
            node: self.node(at, step.number, step.is_last),
            parent,
            folded: 0,
            skipped: 0,
            meets,
        }
    }

    /// Adds the root, the last levels of the path to `tip`, and their children.
    fn add_path(&self, step: &Step, tip: NodeRef, sizes: &[u64], tree: &mut Vec<Branch>) {
        let parent =
            |&at: &NodeRef| Some(self.entries[at as usize].parent).filter(|&it| it != NEVER);
        let mut path: Vec<NodeRef> = std::iter::successors(Some(tip), parent).collect();
        path.reverse();
        let first = if path.len() > LEVELS_SHOWN + 1 { path.len() - LEVELS_SHOWN + 1 } else { 0 };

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
            let expanded = self.entries[at as usize].expanded as usize;
            let born = match expanded <= step.number {
                true => self.born_by(expanded - 1).len()..self.born_by(expanded).len(),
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
