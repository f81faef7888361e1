//! A path through a sliding puzzle. There is one board, and moves are made on it and taken back. No node
//! has its parent as a successor.

use super::pruning::Pruner;
use super::{NodeOn, Path, Successor, SuccessorOn};
use crate::board::Slide;
use crate::heuristic::IncrementalHeuristic;
use crate::memory::vec_bytes;
use crate::node::SearchNode;
use crate::tiles::{Action, Actions};
use crate::{Board, Direction, MoveOrder, Puzzle};

#[derive(Clone, Copy)]
struct PathNode<C> {
    /// The root's is never read.
    last_move: Direction,
    blank: u8,
    h: u32,
    untried: Actions,
    /// Takes the heuristic back to the parent.
    undo: C,
}

/// The blank goes three times round a square of four cells.
const SHORTEST_CYCLE: usize = 12;

/// If it `AVOIDS_CYCLES`, no node has any board of its path as a successor.
#[derive(Clone)]
pub(crate) struct BoardPath<H: IncrementalHeuristic, const AVOIDS_CYCLES: bool = false> {
    heuristic: H,
    /// The actions in each cell, by the move that led there.
    actions: Vec<[Actions; 4]>,
    pruner: Option<Pruner>,
    root: PathNode<H::Change>,
    ancestors: Vec<PathNode<H::Change>>,
    last: PathNode<H::Change>,
    /// The board of `last`.
    board: Board,
    goal: Board,
    /// A board with another `h` is not the goal, which spares nearly every comparison of boards.
    h_of_goal: u32,
}

impl<H: IncrementalHeuristic, const AVOIDS_CYCLES: bool> BoardPath<H, AVOIDS_CYCLES> {
    /// If it `prunes`, it leaves out more than the move straight back. IDA* then finds the same path with
    /// fewer nodes, and so not with the textbook's counts.
    #[inline(never)]
    pub fn new(puzzle: &Puzzle, heuristic: H, order: MoveOrder, prunes: bool) -> Self {
        let (board, goal, size) = (*puzzle.start(), *puzzle.goal(), puzzle.size());
        let root = PathNode {
            last_move: Direction::Up,
            h: heuristic.of(&board),
            blank: board.blank() as u8,
            untried: Actions::new(size, board.blank(), order, None),
            undo: H::Change::default(),
        };
        let onward = |cell| Direction::ALL.map(|last| Actions::new(size, cell, order, Some(last)));
        Self {
            h_of_goal: heuristic.of(&goal),
            heuristic,
            actions: (0..size.cells()).map(onward).collect(),
            pruner: prunes.then(|| Pruner::new(order)),
            root,
            ancestors: Vec::new(),
            last: root,
            board,
            goal,
        }
    }

    /// Whether an action leads to a board of the path. Those boards are not kept, so a copy of the last is
    /// walked back, but only if one that is far enough away has its blank in the right cell.
    fn closes_a_cycle(&self, action: Action) -> bool {
        let far_enough = (self.ancestors.len() + 2).saturating_sub(SHORTEST_CYCLE);
        if self.ancestors[..far_enough].iter().all(|node| usize::from(node.blank) != action.to) {
            return false;
        }
        let (mut child, mut earlier) = (self.board, self.board);
        child.move_blank(action.to);
        self.ancestors.iter().rev().any(|node| {
            earlier.move_blank(node.blank.into());
            earlier == child
        })
    }
}

impl<H: IncrementalHeuristic, const AVOIDS_CYCLES: bool> Path for BoardPath<H, AVOIDS_CYCLES> {
    type State = Board;
    type Action = Direction;
    type Cost = u32;
    type Step = (Action, H::Change);

    #[inline]
    fn depth(&self) -> u32 {
        self.ancestors.len() as u32
    }

    fn last_node(&self) -> NodeOn<Self> {
        let depth = self.depth();
        SearchNode { depth, g: depth, ..SearchNode::root(self.board, self.last.h) }
    }

    #[inline]
    fn is_at_goal(&self) -> bool {
        self.last.h == self.h_of_goal && self.board == self.goal
    }

    #[inline(always)]
    fn next_successor(&mut self, bound: u32) -> Option<SuccessorOn<Self>> {
        let g = self.depth() + 1;
        let action = loop {
            let action = self.last.untried.next()?;
            let is_allowed = self.pruner.as_mut().is_none_or(|it| it.allows(g, action.direction));
            if is_allowed && !(AVOIDS_CYCLES && self.closes_a_cycle(action)) {
                break action;
            }
        };
        let slide =
            Slide { tile: self.board.tile(action.to), from: action.to, to: self.last.blank.into() };
        let (h, change) =
            self.heuristic.look_ahead(self.last.h, slide, &self.board, bound.saturating_sub(g));
        Some(Successor { g, h, step: (action, change) })
    }

    fn node(&self, &Successor { g, h, step: (action, _) }: &SuccessorOn<Self>) -> NodeOn<Self> {
        let mut node = self.last_node().child(action.direction, self.board, g, h);
        node.state.move_blank(action.to);
        node
    }

    #[inline]
    fn is_goal(&self, successor: &SuccessorOn<Self>) -> bool {
        successor.h == self.h_of_goal
            && self.board.after(successor.step.0.direction) == Some(self.goal)
    }

    #[inline(always)]
    fn push(&mut self, Successor { h, step: (action, mut undo), .. }: SuccessorOn<Self>) {
        self.heuristic.exchange(&mut undo);
        let untried = self.actions[action.to][action.direction as usize];
        self.ancestors.push(self.last);
        self.last =
            PathNode { last_move: action.direction, blank: action.to as u8, h, untried, undo };
        self.board.move_blank(action.to);
    }

    #[inline]
    fn pop(&mut self) -> bool {
        let Some(parent) = self.ancestors.pop() else { return false };
        self.board.move_blank(parent.blank.into());
        self.heuristic.exchange(&mut self.last.undo);
        self.last = parent;
        true
    }

    fn begin_again(&mut self) {
        self.last = self.root;
    }

    #[cold]
    fn actions(&self) -> Vec<Direction> {
        self.ancestors.iter().chain([&self.last]).skip(1).map(|node| node.last_move).collect()
    }

    fn bytes(&self) -> usize {
        vec_bytes(&self.ancestors, 1)
            + vec_bytes(&self.actions, 0)
            + size_of::<Board>()
            + self.pruner.as_ref().map_or(0, Pruner::bytes)
    }
}
