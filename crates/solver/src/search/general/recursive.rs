//! Recursive best-first search (RBFS). It takes new nodes in A*'s order, but holds only one path and
//! the children of the nodes on it.
//!
//! ```text
//! search(node, limit):
//!     if the node is the goal, return its path
//!     produce its successors, each with an f of at least the node's own
//!     while the least f among them is within the limit:
//!         search(that child, the lesser of the limit and the second least f)
//!     forget the children, and give the node the least of their f
//! ```
//!
//! The move straight back is not produced. The calls are kept in a list, so that it can pause.

use std::ops::Range;

use super::tree::{Serial, Tree};
use crate::memory::vec_bytes;
use crate::problem::Problem;
use crate::search::observer::Observer;
use crate::search::stepper::Stepper;
use crate::search::{Event, Fate, Stats, Status};
use crate::{Board, Options};

#[derive(Clone)]
pub(super) struct RecursiveBestFirst {
    tree: Tree,
    calls: Vec<Call>,
    /// The node to search next, and its limit.
    next: (Serial, f64),
    is_optimal: bool,
    stats: Stats,
}

#[derive(Clone)]
struct Call {
    node: Serial,
    limit: f64,
    children: Range<Serial>,
    /// How many boards were known before the children.
    boards: usize,
}

impl Stepper for RecursiveBestFirst {
    const IS_QUICK: bool = false;

    fn step<'a>(&mut self, observer: &mut impl Observer<'a>) -> Status {
        let ((serial, limit), first) = (self.next, self.tree.nodes.len() as Serial);
        let node = self.tree.get(serial);
        if self.tree.is_goal(&node) {
            return self.tree.solved(serial);
        }
        self.tree.tell_expanded(serial, observer);
        let boards = self.tree.problem.slots();
        for (mut child, board) in self.tree.successors(serial).into_iter().flatten() {
            if !self.tree.is_return(&child) {
                child.f = child.f.max(node.f);
                let at = self.tree.add(child);
                self.tree.tell_generated(&(child, board), at, Fate::New, observer);
            }
        }
        let children = first..self.tree.nodes.len() as Serial;
        let held = self.tree.nodes.len();
        self.stats.note_expansion(children.len() as u8, 1, node.g + 1, held);
        self.calls.push(Call { node: serial, limit, children, boards });
        self.choose_next(observer);
        Status::Running
    }

    /// Like IDA*, it stores no more than it holds at once.
    fn counts(&self) -> Stats {
        Stats { stored: self.stats.max_open, ..self.stats }
    }

    fn bytes(&self, more: usize) -> usize {
        self.tree.bytes(more) + vec_bytes(&self.calls, 1)
    }

    fn lower_bound(&self) -> u32 {
        if self.is_optimal { self.tree.get(self.next.0).f as u32 } else { 0 }
    }

    fn board(&self, id: u32) -> Option<Board> {
        self.tree.problem.checked_board(id)
    }
}

impl RecursiveBestFirst {
    pub fn new(tree: Tree, options: &Options) -> Self {
        let (next, is_optimal) = ((Tree::ROOT, f64::INFINITY), options.is_optimal());
        Self { tree, calls: Vec::new(), next, is_optimal, stats: Stats::at_start(1) }
    }

    /// Returns from each call whose best child is beyond its limit. The start's call has none.
    fn choose_next<'a>(&mut self, observer: &mut impl Observer<'a>) {
        while let Some(Call { node, limit, children, boards }) = self.calls.last().cloned() {
            let f = |child: Serial| self.tree.get(child).f;
            let best =
                children.clone().reduce(|a, b| if f(b) < f(a) { b } else { a }).unwrap_or(node);
            let least = f(best);
            if least <= limit {
                let others = children.filter(|&child| child != best);
                self.next = (best, others.map(f).fold(limit, f64::min));
                return;
            }
            for child in children.clone() {
                observer.tell(|| Event::Dropped { node: self.tree.shown(child) });
            }
            self.tree.problem.truncate(boards);
            self.tree.nodes.truncate(children.start as usize);
            self.tree.nodes[node as usize].f = least;
            observer.tell(|| Event::BackedUp { node: self.tree.shown(node) });
            self.calls.pop();
        }
    }
}
