//! A*, weighted A*, uniform-cost and greedy search: one loop, with `f` left to the open list.

use super::open::Open;
use super::stepper::{Observer, Stepper};
use super::tree::{Record, Tree};
use super::{Event, Fate, Node, Stats, Status};
use crate::heuristic::{Guide, Slide};
use crate::space::{Came, Moves, Space, State};
use crate::{Board, Estimator, Options, Puzzle};

#[derive(Clone)]
pub(super) struct BestFirst<S: Space, O: Open> {
    space: S,
    moves: Moves<S::Recipe>,
    /// Uniform-cost search has none.
    heuristic: Option<Estimator>,
    start: State,
    goal: State,
    /// When a board is improved its old entry stays here, and is skipped when it comes up.
    open: O,
    live_entries: usize,
    /// A record's flag is set while the board is closed.
    tree: Tree<S, O::Word>,
    is_optimal: bool,
    highest_f: u32,
    stats: Stats,
}

impl<S: Space, O: Open> BestFirst<S, O> {
    pub fn new(
        mut space: S,
        heuristic: Option<Estimator>,
        puzzle: &Puzzle,
        options: &Options,
    ) -> Self {
        let (start, goal) = (space.state(puzzle.start()), space.state(puzzle.goal()));
        let h = heuristic.as_ref().map_or(0, |heuristic| heuristic.of(puzzle.start()));
        let mut open = O::new(options);
        open.push(Node { id: start, g: 0, h });
        let mut tree = Tree::new(&space);
        tree.set(start, Record::root());
        Self {
            moves: space.moves(options.order),
            space,
            heuristic,
            start,
            goal,
            open,
            live_entries: 1,
            tree,
            is_optimal: options.is_optimal(),
            highest_f: h,
            stats: Stats::at_start(1),
        }
    }

    /// Moves the best live entry from OPEN to CLOSED. It comes with the move that led to it.
    #[inline]
    fn close_best(&mut self) -> Option<(Node, Came)> {
        loop {
            let node = self.open.pop()?;
            let record = self.tree.get(node.id);
            if !record.is_shorter_than(node.g) {
                self.tree.set(node.id, record.flagged(true));
                self.live_entries -= 1;
                let came = if node.g == 0 { Came::NOWHERE } else { Came::by(record.direction()) };
                return Some((node, came));
            }
        }
    }
}

impl<S: Space, O: Open> Stepper for BestFirst<S, O> {
    #[inline]
    fn step(&mut self, observer: &mut impl Observer) -> Status {
        let Some((node, came)) = self.close_best() else { return Status::Unsolvable };
        self.highest_f = self.highest_f.max(node.g + node.h);
        if node.id == self.goal {
            return Status::Solved(self.tree.path(&mut self.space, self.start, self.goal));
        }
        observer.tell(|| Event::Expanded { node });

        self.tree.make_room(&self.space);

        let blank = self.space.blank(node.id);
        let (moves, mut new) = (self.moves.from(blank, observer.skipping(came)), 0);
        for step in &moves.onward {
            let (id, g) = (self.space.successor(node.id, step), node.g + 1);
            // A duplicate's h is worked out only if somebody is watching.
            let child = || {
                let h = self.heuristic.as_ref().map_or(0, |heuristic| {
                    let tile = self.space.tile_moved(node.id, step);
                    let slide = Slide { tile, from: step.to.into(), to: blank };
                    heuristic.after(node.h, slide, || self.space.board(node.id))
                });
                Node { id, g, h }
            };
            let fate = match self.tree.get(id) {
                known if !known.is_stored() => Fate::New,
                known if !known.is_longer_than(g) => Fate::Duplicate,
                known if known.flag() => Fate::Reopened,
                _ => Fate::Improved,
            };
            observer.tell(|| Event::Generated { node: child(), direction: step.direction, fate });

            if fate != Fate::Duplicate {
                self.tree.set(id, Record::new(step.direction, g));
                self.open.push(child());
                new += usize::from(fate == Fate::New);
                self.live_entries += usize::from(fate != Fate::Improved);
            }
        }
        self.stats.note_expansion(moves.count, new, node.g + 1, self.live_entries);
        Status::Running
    }

    fn counts(&self) -> Stats {
        self.stats
    }

    fn bytes(&self, more: usize) -> usize {
        self.space.bytes(more)
            + self.tree.bytes(more)
            + self.open.bytes(more)
            + self.heuristic.as_ref().map_or(0, Guide::bytes)
    }

    /// An admissible search never takes a node whose `f` is above the shortest length.
    fn lower_bound(&self) -> u32 {
        if self.is_optimal { self.highest_f } else { 0 }
    }

    fn board(&self, id: u32) -> Option<Board> {
        self.space.checked_board(id)
    }
}
