//! Breadth-first and depth-first search. They differ only in the end of OPEN that they take from.

use super::deque::{Deque, Waiting};
use super::stepper::{Observer, Stepper, Watcher};
use super::tree::{Record, Tree};
use super::{Event, Fate, Node, Stats, Status};
use crate::space::{Moves, Ranked, Space, State};
use crate::{Algorithm, Board, GoalTest, Options, Puzzle};

#[derive(Clone)]
pub(super) struct Blind<S: Space> {
    space: S,
    moves: Moves<S::Recipe>,
    start: State,
    goal: State,
    depth_first: bool,
    /// The goal, if it is tested on generation. Otherwise no state at all.
    early_goal: State,
    open: Deque,
    tree: Tree<S, u8>,
    stats: Stats,
}

impl<S: Space> Blind<S> {
    pub fn new(mut space: S, puzzle: &Puzzle, options: &Options) -> Self {
        let (start, goal) = (space.state(puzzle.start()), space.state(puzzle.goal()));
        let depth_first = options.algorithm == Algorithm::Dfs;
        // A stack gives back the last push first, so DFS pushes the first move last.
        let order = if depth_first { options.order.reversed() } else { options.order };
        let mut tree = Tree::new(&space);
        tree.set(start, Record::root());
        Self {
            moves: space.moves(order),
            space,
            start,
            goal,
            depth_first,
            early_goal: if options.goal_test == GoalTest::Generation { goal } else { State::MAX },
            open: Deque::new(&[start]),
            tree,
            stats: Stats::at_start(1),
        }
    }

    fn solved(&mut self) -> Status {
        Status::Solved(self.tree.path(&mut self.space, self.start, self.goal))
    }
}

impl<S: Space> Stepper for Blind<S> {
    #[inline]
    fn step(&mut self, observer: &mut impl Observer) -> Status {
        let next = if self.depth_first { self.open.pop_back() } else { self.open.pop_front() };
        let Some(node) = next else { return Status::Unsolvable };
        let (state, g) = (node.state, node.g());
        if state == self.goal {
            return self.solved();
        }
        observer.tell(|| Event::Expanded { node: Node { id: state, g, h: 0 } });
        self.tree.make_room(&self.space);
        self.open.make_room();

        let moves = self.moves.from(self.space.blank(state), observer.skipping(node.came()));
        let (waiting, mut generated, mut has_goal) = (self.open.len(), moves.count, false);
        for step in &moves.onward {
            let child = self.space.successor(state, step);
            let is_new = !self.tree.set_if_new(child, Record::new(step.direction, 0)).is_stored();
            self.open.push_if(is_new, node.child(child, step.direction));

            let fate = if is_new { Fate::New } else { Fate::Duplicate };
            observer.tell(|| Event::Generated {
                node: Node { id: child, g: g + 1, h: 0 },
                direction: step.direction,
                fate,
            });
            if child == self.early_goal {
                (generated, has_goal) = (step.number, true);
                break;
            }
        }
        self.stats.note_expansion(generated, self.open.len() - waiting, g + 1, self.open.len());
        if has_goal { self.solved() } else { Status::Running }
    }

    fn counts(&self) -> Stats {
        self.stats
    }

    fn bytes(&self, more: usize) -> usize {
        self.space.bytes(more) + self.tree.bytes(more) + self.open.bytes(more)
    }

    /// BFS has taken every board that is shallower than the front of its queue.
    fn lower_bound(&self) -> u32 {
        self.open.front().filter(|_| !self.depth_first).map_or(0, Waiting::g)
    }

    fn board(&self, id: u32) -> Option<Board> {
        self.space.checked_board(id)
    }
}

/// Every 3×3 state's distance from `source`, by a BFS that has no goal to stop at.
pub(crate) fn flood(source: &Board) -> Vec<u8> {
    let puzzle = Puzzle::new(*source, *source).expect("a board is its own size");
    let mut bfs = Blind::new(Ranked::new(source), &puzzle, &Options::new(Algorithm::Bfs));
    bfs.goal = State::MAX;
    let mut distances = vec![0; Ranked::STATES];
    let mut note = |event| {
        if let Event::Expanded { node } = event {
            distances[Ranked::slot(node.id)] = node.g as u8;
        }
    };
    while bfs.step(&mut Watcher(&mut note)) == Status::Running {}
    distances
}
