//! IDA* and IDS: depth-first searches within a bound that rises until the goal lies inside it.
//!
//! They remember only the path that they are on, so moves are made and taken back on one board.

use super::stepper::{Observer, Stepper};
use super::{Event, Fate, Node, Stats, Status};
use crate::heuristic::{Guide, Slide};
use crate::memory::vec_bytes;
use crate::space::Exits;
use crate::{Algorithm, Board, Direction, Options, Puzzle};

/// A node on the stack.
#[derive(Clone, Copy)]
struct Frame<Change> {
    /// The move that led here. The root's is never read.
    direction: Direction,
    blank: u8,
    h: u32,
    untried: Exits,
    /// Takes the heuristic back to the parent.
    undo: Change,
}

#[derive(Clone)]
pub(super) struct Deepening<G: Guide> {
    heuristic: G,
    /// IDS knows only whether a board is the goal: any other is at least one move away. So its
    /// bound on `f` is a limit on depth, and a node at the limit is tested but not expanded.
    is_blind: bool,
    is_optimal: bool,
    /// The moves from each cell, by the move that led there, less the one straight back.
    onward: Vec<[Exits; 4]>,
    root: Frame<G::Change>,
    /// The board of `top`.
    board: Board,
    top: Frame<G::Change>,
    /// The ancestors of `top`.
    stack: Vec<Frame<G::Change>>,
    bound: u32,
    /// The least `f` that this iteration has cut off.
    next_bound: u32,
    stats: Stats,
}

impl<G: Guide> Deepening<G> {
    /// `proven` is a length that no solution is known to beat, or 0.
    pub fn new(heuristic: G, puzzle: &Puzzle, options: &Options, proven: u32) -> Self {
        let (board, size, order) = (*puzzle.start(), puzzle.size(), options.order.directions());
        let onward = |cell| {
            Direction::ALL.map(|came| {
                Exits::new(size, cell, order.into_iter().filter(|&next| next != came.opposite()))
            })
        };
        let root = Frame {
            direction: Direction::Up,
            blank: board.blank() as u8,
            h: heuristic.estimate(&board),
            undo: Default::default(),
            untried: Exits::new(size, board.blank(), order.into_iter()),
        };
        let is_blind = options.algorithm == Algorithm::Ids;
        Self {
            heuristic,
            is_blind,
            is_optimal: options.is_optimal(),
            onward: (0..size.cells()).map(onward).collect(),
            root,
            board,
            top: root,
            stack: Vec::new(),
            bound: if is_blind { root.h.min(1) } else { root.h.max(proven) },
            next_bound: u32::MAX,
            stats: Stats::default(),
        }
    }

    #[inline]
    fn node(&self, g: usize, h: u32) -> Node {
        Node { id: 0, g: g as u32, h: if self.is_blind { 0 } else { h } }
    }

    #[inline]
    fn descend(&mut self, direction: Direction, to: usize, h: u32, mut undo: G::Change) {
        self.heuristic.exchange(&mut undo);
        let untried = self.onward[to][direction as usize];
        self.stack.push(self.top);
        self.top = Frame { direction, blank: to as u8, h, untried, undo };
        self.board.move_blank(to);
        self.stats.max_depth = self.stats.max_depth.max(self.stack.len() as u32);
    }

    #[cold]
    fn solved(&self) -> Status {
        let frames = self.stack.iter().chain([&self.top]);
        Status::Solved(frames.skip(1).map(|frame| frame.direction).collect())
    }
}

impl<G: Guide> Stepper for Deepening<G> {
    /// Expands the top of the stack, and goes on until another node is due for expansion.
    #[inline]
    fn step(&mut self, observer: &mut impl Observer) -> Status {
        if self.top.h == 0 {
            return self.solved();
        }
        self.stats.expanded += 1;
        observer.tell(|| Event::Expanded { node: self.node(self.stack.len(), self.top.h) });

        loop {
            if let Some((direction, to)) = self.top.untried.next() {
                let tile = self.board.tile(to);
                let slide = Slide { tile, from: to, to: self.top.blank.into() };
                let enough = self.bound.saturating_sub(self.stack.len() as u32 + 1);
                let (h, change) = self.heuristic.look_ahead(self.top.h, slide, &self.board, enough);
                let node = self.node(self.stack.len() + 1, h);
                let f = node.g + if self.is_blind { h.min(1) } else { h };
                let fate = if f <= self.bound { Fate::New } else { Fate::CutOff };
                self.stats.generated += 1;
                observer.tell(|| Event::Generated { node, direction, fate });

                if fate == Fate::New {
                    self.descend(direction, to, h, change);
                    return Status::Running;
                }
                self.next_bound = self.next_bound.min(f);
            } else if let Some(parent) = self.stack.pop() {
                self.board.move_blank(parent.blank.into());
                self.heuristic.exchange(&mut self.top.undo);
                self.top = parent;
                observer.tell(|| Event::Backtracked);
            } else {
                self.bound = std::mem::replace(&mut self.next_bound, u32::MAX);
                self.top = self.root;
                observer.tell(|| Event::Deepened { bound: self.bound });
                return Status::Running;
            }
        }
    }

    fn counts(&self) -> Stats {
        let held = u64::from(self.stats.max_depth) + 1;
        Stats { stored: held, max_open: held, ..self.stats }
    }

    fn bytes(&self, _more: usize) -> usize {
        vec_bytes(&self.stack, 1)
            + vec_bytes(&self.onward, 0)
            + size_of::<Board>()
            + self.heuristic.bytes()
    }

    /// Every earlier iteration failed.
    fn lower_bound(&self) -> u32 {
        if self.is_optimal { self.bound } else { 0 }
    }

    fn board(&self, _id: u32) -> Option<Board> {
        None
    }
}
