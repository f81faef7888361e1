//! Bidirectional BFS: one tree grows from the start and one from the goal, a whole layer in turn.
//!
//! The first meeting gives a shortest path. Had there been a shorter one, its middle board would
//! lie in layers that both sides finished earlier, and they would have met there.

use super::deque::Deque;
use super::stepper::{Observer, Stepper};
use super::tree::{Record, Tree};
use super::{Event, Fate, Node, Stats, Status};
use crate::space::{Moves, Space, State};
use crate::{Board, Direction, Options, Puzzle};

#[derive(Clone)]
pub(super) struct Bidirectional<S: Space> {
    space: S,
    moves: Moves<S::Recipe>,
    start: State,
    goal: State,
    /// One queue serves both sides: the rest of this layer, then the other side's layer, then the
    /// children of this one. So the sides take turns by themselves.
    open: Deque,
    /// Layers finished, on both sides together. It is the start's turn while this is even.
    layers: u32,
    left_in_layer: usize,
    next_layer: usize,
    /// A record's flag is set on the goal's side.
    tree: Tree<S, u8>,
    stats: Stats,
}

impl<S: Space> Bidirectional<S> {
    pub fn new(mut space: S, puzzle: &Puzzle, options: &Options) -> Self {
        let (start, goal) = (space.state(puzzle.start()), space.state(puzzle.goal()));
        let mut tree = Tree::new(&space);
        tree.set(goal, Record::root().flagged(true));
        tree.set(start, Record::root());
        Self {
            moves: space.moves(options.order),
            space,
            start,
            goal,
            open: Deque::new(&[start, goal]),
            layers: 0,
            left_in_layer: 1,
            next_layer: 1,
            tree,
            stats: Stats::at_start(if start == goal { 1 } else { 2 }),
        }
    }

    /// Joins the two trees by a move from the start's side to the goal's.
    #[inline(never)]
    fn join(&mut self, forward: State, bridge: Direction, backward: State) -> Status {
        let mut moves = self.tree.path(&mut self.space, self.start, forward);
        moves.push(bridge);
        let from_goal = self.tree.path(&mut self.space, self.goal, backward);
        moves.extend(from_goal.iter().rev().map(|direction| direction.opposite()));
        Status::Solved(moves)
    }
}

impl<S: Space> Stepper for Bidirectional<S> {
    #[inline]
    fn step(&mut self, observer: &mut impl Observer) -> Status {
        if self.start == self.goal {
            return Status::Solved(Vec::new());
        }
        let Some(node) = self.open.pop_front() else { return Status::Unsolvable };
        let (state, g, from_goal) = (node.state, node.g(), self.layers % 2 == 1);
        observer.tell(|| Event::Expanded { node: Node { id: state, g, h: 0 } });

        self.tree.make_room(&self.space);
        self.open.make_room();

        let moves = self.moves.from(self.space.blank(state), observer.skipping(node.came()));
        let (waiting, mut generated, mut meeting) = (self.open.len(), moves.count, None);
        for step in &moves.onward {
            let child = self.space.successor(state, step);
            let fate = match self.tree.get(child) {
                known if !known.is_stored() => Fate::New,
                known if known.flag() == from_goal => Fate::Duplicate,
                _ => Fate::Met,
            };
            observer.tell(|| Event::Generated {
                node: Node { id: child, g: g + 1, h: 0 },
                direction: step.direction,
                fate,
            });

            if fate == Fate::New {
                self.tree.set(child, Record::new(step.direction, 0).flagged(from_goal));
                self.open.push(node.child(child, step.direction));
            } else if fate == Fate::Met {
                (generated, meeting) = (step.number, Some((step.direction, child)));
                break;
            }
        }
        self.stats.note_expansion(generated, self.open.len() - waiting, g + 1, self.open.len());
        match meeting {
            Some((bridge, child)) if from_goal => {
                return self.join(child, bridge.opposite(), state);
            }
            Some((bridge, child)) => return self.join(state, bridge, child),
            None => {}
        }

        self.left_in_layer -= 1;
        if self.left_in_layer == 0 {
            self.layers += 1;
            self.left_in_layer = self.next_layer;
            self.next_layer = self.open.len() - self.left_in_layer;
        }
        Status::Running
    }

    fn counts(&self) -> Stats {
        self.stats
    }

    fn bytes(&self, more: usize) -> usize {
        self.space.bytes(more) + self.tree.bytes(more) + self.open.bytes(more)
    }

    fn lower_bound(&self) -> u32 {
        self.layers + u32::from(self.start != self.goal)
    }

    fn board(&self, id: u32) -> Option<Board> {
        self.space.checked_board(id)
    }
}
