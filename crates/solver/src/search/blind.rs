//! Breadth-first and depth-first search. They differ only in the end of OPEN that they take from.

use std::collections::VecDeque;

use super::stepper::Stepper;
use super::tree::{Record, Tree};
use super::{Event, Fate, Node, Stats, Status};
use crate::memory::array_bytes;
use crate::space::{Moves, Ranked, Space, State};
use crate::{Algorithm, Board, GoalTest, Options, Puzzle};

#[derive(Clone)]
pub(super) struct Blind<S> {
    space: S,
    moves: Moves,
    start: State,
    goal: State,
    depth_first: bool,
    goal_test: GoalTest,
    /// Each state with its depth.
    open: VecDeque<(State, u32)>,
    tree: Tree<u8>,
    stats: Stats,
}

impl<S: Space> Blind<S> {
    pub fn new(mut space: S, puzzle: &Puzzle, options: &Options) -> Self {
        let (start, goal) = (space.state(puzzle.start()), space.state(puzzle.goal()));
        let depth_first = options.algorithm == Algorithm::Dfs;
        // A stack gives back the last push first, so DFS pushes the first move last.
        let order = if depth_first { options.order.reversed() } else { options.order };
        let mut tree = Tree::new::<S>();
        tree.set(start, Record::root());
        Self {
            space,
            moves: Moves::new(puzzle.size(), order),
            start,
            goal,
            depth_first,
            goal_test: options.goal_test,
            open: VecDeque::from([(start, 0)]),
            tree,
            stats: Stats::at_start(1),
        }
    }

    fn solved(&mut self) -> Status {
        self.stats.note_open(self.open.len());
        Status::Solved(self.tree.path(&mut self.space, self.start, self.goal))
    }
}

impl<S: Space> Stepper for Blind<S> {
    #[inline]
    fn step(&mut self, observer: &mut impl FnMut(Event)) -> Status {
        let next = if self.depth_first { self.open.pop_back() } else { self.open.pop_front() };
        let Some((state, g)) = next else { return Status::Unsolvable };
        if state == self.goal {
            self.open.push_front((state, g));
            return self.solved();
        }
        self.stats.expanded += 1;
        observer(Event::Expanded { node: Node { id: state, g, h: 0 } });

        for step in self.moves.from(self.space.blank(state)) {
            let child = self.space.successor(state, step);
            let fate = if self.tree.get(child).is_stored() { Fate::Duplicate } else { Fate::New };
            self.stats.generated += 1;
            let node = Node { id: child, g: g + 1, h: 0 };
            observer(Event::Generated { node, direction: step.direction, fate });

            if fate == Fate::New {
                self.tree.set(child, Record::new(step.direction, 0));
                self.open.push_back((child, g + 1));
                self.stats.note_stored(g + 1);
                if child == self.goal && self.goal_test == GoalTest::Generation {
                    return self.solved();
                }
            }
        }
        self.stats.note_open(self.open.len());
        Status::Running
    }

    fn counts(&self) -> Stats {
        self.stats
    }

    fn bytes(&self, more: usize) -> usize {
        self.space.bytes(more)
            + self.tree.bytes::<S>(more)
            + array_bytes::<(State, u32)>(self.open.capacity(), self.open.len() + more)
    }

    /// BFS has taken every board that is shallower than the front of its queue.
    fn lower_bound(&self) -> u32 {
        self.open.front().filter(|_| !self.depth_first).map_or(0, |&(_, g)| g)
    }

    fn board(&self, id: u32) -> Option<Board> {
        self.tree.board(&self.space, id)
    }
}

/// Every 3×3 state's distance from `source`, by a BFS that has no goal to stop at.
pub(crate) fn flood(source: &Board) -> Vec<u8> {
    let puzzle = Puzzle::new(*source, *source).expect("a board is its own size");
    let mut bfs = Blind::new(Ranked::new(source), &puzzle, &Options::new(Algorithm::Bfs));
    bfs.goal = State::MAX;
    let mut distances = vec![0; Ranked::KNOWN_STATES];
    let mut note = |event| {
        if let Event::Expanded { node } = event {
            distances[node.id as usize] = node.g as u8;
        }
    };
    while bfs.step(&mut note) == Status::Running {}
    distances
}
