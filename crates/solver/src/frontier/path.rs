//! All that a depth-first search in a tree must remember: the path from the start to the node that
//! it is at. There is one board, and moves are made on it and taken back.

use crate::board::Slide;
use crate::heuristic::IncrementalHeuristic;
use crate::memory::vec_bytes;
use crate::problem::{Action, Actions};
use crate::{Board, Direction, MoveOrder, Puzzle};

/// A successor of the path's last node.
pub(crate) struct Successor<H: IncrementalHeuristic> {
    action: Action,
    pub h: H::Value,
    change: H::Change,
}

#[derive(Clone, Copy)]
struct PathNode<V, C> {
    /// The root's is never read.
    last_move: Direction,
    blank: u8,
    h: V,
    untried: Actions,
    /// Takes the heuristic back to the parent.
    undo: C,
}

type NodeOf<H> = PathNode<<H as IncrementalHeuristic>::Value, <H as IncrementalHeuristic>::Change>;

#[derive(Clone)]
pub(crate) struct Path<H: IncrementalHeuristic> {
    heuristic: H,
    /// The actions in each cell, by the move that led there.
    actions: Vec<[Actions; 4]>,
    root: NodeOf<H>,
    ancestors: Vec<NodeOf<H>>,
    last: NodeOf<H>,
    /// The board of `last`.
    board: Board,
    goal: Board,
    h_of_goal: H::Value,
}

impl<H: IncrementalHeuristic> Path<H> {
    /// Only the start. Unless it `may_return`, no node has its parent as a successor.
    pub fn new(puzzle: &Puzzle, heuristic: H, order: MoveOrder, may_return: bool) -> Self {
        let (board, goal, size) = (*puzzle.start(), *puzzle.goal(), puzzle.size());
        let root = PathNode {
            last_move: Direction::Up,
            h: heuristic.of(&board),
            blank: board.blank() as u8,
            untried: Actions::new(size, board.blank(), order, None),
            undo: H::Change::default(),
        };
        let (h_of_goal, actions) = (heuristic.of(&goal), onward_actions(puzzle, order, may_return));
        Self { heuristic, actions, root, ancestors: Vec::new(), last: root, board, goal, h_of_goal }
    }

    /// The last node's depth.
    #[inline]
    pub fn g(&self) -> u32 {
        self.ancestors.len() as u32
    }

    /// The last node's estimate.
    #[inline]
    pub fn h(&self) -> H::Value {
        self.last.h
    }

    /// The last node's board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Other boards may have the goal's `h` too, so that alone proves nothing. But a board with
    /// another `h` is not the goal, which spares nearly every comparison of boards.
    #[inline]
    pub fn is_at_goal(&self) -> bool {
        self.last.h == self.h_of_goal && self.board == self.goal
    }

    /// The last node's next untried action.
    #[inline(always)]
    pub fn next_action(&mut self) -> Option<Action> {
        self.last.untried.next()
    }

    /// Where that action leads. If its `h` is more than `enough`, it must not be pushed.
    #[inline(always)]
    pub fn successor(&self, action: Action, enough: u32) -> Successor<H> {
        let slide =
            Slide { tile: self.board.tile(action.to), from: action.to, to: self.last.blank.into() };
        let (h, change) = self.heuristic.look_ahead(self.last.h, slide, &self.board, enough);
        Successor { action, h, change }
    }

    /// Whether an action leads back to a board of the path.
    pub fn closes_a_cycle(&self, action: Action) -> bool {
        let (mut child, mut earlier) = (self.board, self.board);
        child.move_blank(action.to);
        self.ancestors.iter().rev().any(|ancestor| {
            earlier.move_blank(ancestor.blank.into());
            earlier == child
        })
    }

    /// Goes down to a successor.
    #[inline(always)]
    pub fn push(&mut self, Successor { action, h, change: mut undo }: Successor<H>) {
        self.heuristic.exchange(&mut undo);
        let untried = self.actions[action.to][action.direction as usize];
        self.ancestors.push(self.last);
        self.last =
            PathNode { last_move: action.direction, blank: action.to as u8, h, untried, undo };
        self.board.move_blank(action.to);
    }

    /// Goes back up to the parent. False at the start.
    #[inline]
    pub fn pop(&mut self) -> bool {
        let Some(parent) = self.ancestors.pop() else { return false };
        self.board.move_blank(parent.blank.into());
        self.heuristic.exchange(&mut self.last.undo);
        self.last = parent;
        true
    }

    /// At the start: makes its successors untried again.
    pub fn begin_again(&mut self) {
        self.last = self.root;
    }

    #[cold]
    pub fn moves(&self) -> Vec<Direction> {
        self.ancestors.iter().chain([&self.last]).skip(1).map(|node| node.last_move).collect()
    }

    pub fn bytes(&self) -> usize {
        vec_bytes(&self.ancestors, 1)
            + vec_bytes(&self.actions, 0)
            + size_of::<Board>()
            + self.heuristic.bytes()
    }
}

#[inline(never)]
fn onward_actions(puzzle: &Puzzle, order: MoveOrder, may_return: bool) -> Vec<[Actions; 4]> {
    let size = puzzle.size();
    let actions = |cell| {
        Direction::ALL.map(|last| Actions::new(size, cell, order, (!may_return).then_some(last)))
    };
    (0..size.cells()).map(actions).collect()
}
