//! With the true distance of every board at hand, a shortest path is a walk downhill.
//!
//! This is A* with the exact heuristic and the default ties, less the bookkeeping that it would
//! never use. Its events and counts are the same.

use super::stepper::{Observer, Stepper};
use super::{Event, Fate, Node, Stats, Status};
use crate::space::{Came, Moves, Ranked, Space, Window};
use crate::{Board, Direction, DistanceTable, Options, Puzzle};

#[derive(Clone)]
pub(super) struct Descent {
    table: DistanceTable,
    moves: Moves<Window>,
    here: Node,
    came_from: u32,
    path: Vec<Direction>,
    stats: Stats,
}

impl Descent {
    pub fn new(mut table: DistanceTable, puzzle: &Puzzle, options: &Options) -> Self {
        let id = table.space.state(puzzle.start());
        let here = Node { id, g: 0, h: table.of_state(id) };
        Self {
            table,
            moves: table.space.moves(options.order),
            here,
            came_from: id,
            path: Vec::with_capacity(here.h as usize),
            stats: Stats::at_start(1),
        }
    }
}

impl Stepper for Descent {
    #[inline]
    fn step(&mut self, observer: &mut impl Observer) -> Status {
        let node = self.here;
        if node.h == 0 {
            return Status::Solved(std::mem::take(&mut self.path));
        }
        self.stats.expanded += 1;
        observer.tell(|| Event::Expanded { node });

        let mut downhill = (node.id, Direction::Up);
        for step in &self.moves.from(self.table.space.blank(node.id), Came::NOWHERE).onward {
            let id = self.table.space.successor(node.id, step);
            let child = Node { id, g: node.g + 1, h: self.table.of_state(id) };
            // The shortest cycle has 12 moves, so only the way back leads to a stored board.
            let fate = if id == self.came_from { Fate::Duplicate } else { Fate::New };
            self.stats.generated += 1;
            self.stats.stored += u64::from(fate == Fate::New);
            observer.tell(|| Event::Generated { node: child, direction: step.direction, fate });
            downhill =
                std::hint::select_unpredictable(child.h < node.h, (id, step.direction), downhill);
        }
        self.came_from = node.id;
        self.here = Node { id: downhill.0, g: node.g + 1, h: node.h - 1 };
        self.path.push(downhill.1);
        Status::Running
    }

    fn counts(&self) -> Stats {
        let max_open = self.stats.stored - self.stats.expanded;
        Stats { max_open, max_depth: self.here.g, ..self.stats }
    }

    /// The table, a byte a board, and the path.
    fn bytes(&self, _more: usize) -> usize {
        Ranked::STATES + (self.here.g + self.here.h) as usize
    }

    fn lower_bound(&self) -> u32 {
        self.here.g + self.here.h
    }

    fn board(&self, id: u32) -> Option<Board> {
        self.table.space.checked_board(id)
    }
}
