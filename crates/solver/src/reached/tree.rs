//! A search tree in which every node is kept, with its parent. One state may have many nodes.

use crate::memory::vec_bytes;
use crate::node::{NodeOf, SearchNode};
use crate::numbering::Numbering;
use crate::{Problem, Side};

/// A node's place in the tree. The start's is 0.
pub(crate) type Serial = u32;

#[derive(Clone, Copy)]
pub(crate) struct TreeNode<A, C> {
    /// The number of its state.
    pub id: u32,
    pub parent: Serial,
    pub depth: u32,
    pub action: Option<A>,
    pub side: Side,
    pub g: C,
    pub h: C,
}

#[derive(Clone)]
pub(crate) struct Tree<P: Problem, N> {
    pub states: N,
    nodes: Vec<TreeNode<P::Action, P::Cost>>,
}

impl<P: Problem, N: Numbering<P::State>> Tree<P, N> {
    pub fn new(states: N) -> Self {
        Self { states, nodes: Vec::new() }
    }

    /// Gives a node its `serial`. It must have its `id`.
    #[inline]
    pub fn add(&mut self, node: &mut NodeOf<P>, parent: Serial) {
        node.serial = self.nodes.len() as Serial;
        let SearchNode { id, depth, action, side, g, h, .. } = *node;
        self.nodes.push(TreeNode { id, parent, depth, action, side, g, h });
    }

    /// The states keep their numbers.
    pub fn clear(&mut self) {
        self.nodes.clear();
    }

    #[inline]
    pub fn get(&self, serial: Serial) -> &TreeNode<P::Action, P::Cost> {
        &self.nodes[serial as usize]
    }

    /// The whole node, with its state.
    #[inline]
    pub fn node(&self, serial: Serial) -> NodeOf<P> {
        let TreeNode { id, depth, action, side, g, h, .. } = *self.get(serial);
        SearchNode {
            action,
            depth,
            g,
            side,
            id,
            serial,
            ..SearchNode::root(self.states.state(id), h)
        }
    }

    pub fn path_to(&self, mut serial: Serial) -> Vec<P::Action> {
        let mut actions = Vec::new();
        while let Some(action) = self.get(serial).action {
            actions.push(action);
            serial = self.get(serial).parent;
        }
        actions.reverse();
        actions
    }

    pub fn bytes(&self, more: usize) -> usize {
        self.states.bytes(more) + vec_bytes(&self.nodes, more)
    }
}
