//! Beam search and hill climbing. They keep only the most promising nodes, so either can get stuck.
//!
//! ```text
//! the layer is only the start
//! while the layer is not empty:
//!     for each node of the layer, least h first:
//!         if it is the goal, return its path
//!         gather those of its successors whose boards no layer has had
//!     the next layer is the `width` of those that have the least h
//! ```
//!
//! Hill climbing has a width of 1, and gathers only successors whose `h` is below their parent's.

use std::collections::VecDeque;

use super::tree::{Serial, Tree};
use crate::memory::vec_bytes;
use crate::problem::Problem;
use crate::search::observer::Observer;
use crate::search::stepper::Stepper;
use crate::search::{Event, Fate, Stats, Status};
use crate::{Board, Options};

#[derive(Clone)]
pub(super) struct Beam {
    tree: Tree,
    layer: VecDeque<Serial>,
    gathered: Vec<Serial>,
    /// By state: its node, if that is gathered or has been in a layer.
    kept: Vec<Option<Serial>>,
    width: usize,
    must_improve: bool,
    stats: Stats,
}

impl Stepper for Beam {
    const IS_QUICK: bool = false;

    fn step<'a>(&mut self, observer: &mut impl Observer<'a>) -> Status {
        let Some(serial) = self.layer.pop_front() else { return Status::Exhausted };
        let node = self.tree.get(serial);
        if self.tree.is_goal(&node) {
            return self.tree.solved(serial);
        }
        self.tree.tell_expanded(serial, observer);

        let (successors, before) = (self.tree.successors(serial), self.gathered.len());
        self.kept.resize(self.tree.problem.slots(), None);
        for successor @ (child, _) in successors.iter().flatten() {
            let (at, fate) = match self.kept[child.state as usize] {
                Some(known) => (known, Fate::Duplicate),
                None if self.must_improve && child.h >= node.h => {
                    (self.tree.add(*child), Fate::CutOff)
                }
                None => (self.tree.add(*child), Fate::New),
            };
            if fate == Fate::New {
                self.kept[child.state as usize] = Some(at);
                self.gathered.push(at);
            }
            self.tree.tell_generated(successor, at, fate, observer);
        }
        let (generated, new) =
            (successors.iter().flatten().count() as u8, self.gathered.len() - before);
        if self.layer.is_empty() {
            self.begin_layer(observer);
        }
        self.stats.note_expansion(
            generated,
            new,
            node.g + 1,
            self.layer.len() + self.gathered.len(),
        );
        Status::Running
    }

    fn counts(&self) -> Stats {
        self.stats
    }

    fn bytes(&self, more: usize) -> usize {
        self.tree.bytes(more) + vec_bytes(&self.kept, more) + 2 * vec_bytes(&self.gathered, more)
    }

    fn lower_bound(&self) -> u32 {
        0
    }

    fn board(&self, id: u32) -> Option<Board> {
        self.tree.problem.checked_board(id)
    }
}

impl Beam {
    pub fn new(tree: Tree, options: &Options) -> Self {
        let must_improve = !options.algorithm.uses_width();
        let width = if must_improve { 1 } else { options.width.max(1) as usize };
        let (layer, kept) = ([Tree::ROOT].into(), vec![Some(Tree::ROOT)]);
        Self {
            tree,
            layer,
            gathered: Vec::new(),
            kept,
            width,
            must_improve,
            stats: Stats::at_start(1),
        }
    }

    /// Among equals, the one gathered first is kept.
    fn begin_layer<'a>(&mut self, observer: &mut impl Observer<'a>) {
        self.gathered.sort_by(|&a, &b| self.tree.get(a).h.total_cmp(&self.tree.get(b).h));
        for (place, serial) in self.gathered.drain(..).enumerate() {
            if place < self.width {
                self.layer.push_back(serial);
            } else {
                self.kept[self.tree.get(serial).state as usize] = None;
                observer.tell(|| Event::Dropped { node: self.tree.shown(serial) });
            }
        }
    }
}
