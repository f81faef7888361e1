//! A puzzle of any size. A state is a board.

use super::Tiles;
use crate::board::Slide;
use crate::heuristic::HeuristicFunction;
use crate::numbering::HashedBoards;
use crate::{Board, Direction, MoveCost, MoveOrder, Problem, Puzzle, Side};

#[derive(Clone)]
pub(crate) struct Boards<H, C = UnitCost> {
    pub puzzle: Puzzle,
    pub order: MoveOrder,
    pub heuristic: H,
    pub costs: C,
}

/// What it costs to move each tile.
pub(crate) trait TileCosts: Copy + Send + 'static {
    fn of(self, tile: u8) -> u32;
}

/// For the fast parts, which need not ask.
#[derive(Clone, Copy)]
pub(crate) struct UnitCost;

impl TileCosts for UnitCost {
    #[inline]
    fn of(self, _tile: u8) -> u32 {
        1
    }
}

impl TileCosts for MoveCost {
    #[inline]
    fn of(self, tile: u8) -> u32 {
        self.of_tile(tile)
    }
}

impl<H: HeuristicFunction, C: TileCosts> Problem for Boards<H, C> {
    type State = Board;
    type Action = Direction;
    type Cost = H::Value;
    const MAY_REPEAT_STATES: bool = true;

    fn start(&self) -> Board {
        *self.puzzle.start()
    }

    fn is_goal(&self, board: &Board) -> bool {
        board.blank() == self.puzzle.goal().blank() && board == self.puzzle.goal()
    }

    fn successors(&self, board: &Board) -> impl Iterator<Item = (Direction, Board, H::Value)> {
        self.successors_not_undoing(board, None)
    }

    fn successors_not_undoing(
        &self,
        board: &Board,
        last: Option<Direction>,
    ) -> impl Iterator<Item = (Direction, Board, H::Value)> {
        let onward =
            self.order.directions().into_iter().filter(move |it| Some(it.opposite()) != last);
        let blank = board.size().place(board.blank());
        onward.filter_map(move |direction| {
            let (cell, mut next) = (board.size().next_to(blank, direction)?, *board);
            next.move_blank(cell);
            Some((direction, next, self.costs.of(board.tile(cell)).into()))
        })
    }

    fn goal(&self) -> Option<Board> {
        Some(*self.puzzle.goal())
    }

    fn neighbours(
        &self,
        board: &Board,
        _side: Side,
        last: Option<Direction>,
    ) -> impl Iterator<Item = (Direction, Board, H::Value)> {
        self.successors_not_undoing(board, last)
    }

    fn towards_goal(&self, direction: Direction) -> Direction {
        direction.opposite()
    }

    fn heuristic(&self, board: &Board) -> H::Value {
        self.heuristic.of(board)
    }

    fn heuristic_after(
        &self,
        parent: &Board,
        parent_h: H::Value,
        _: Direction,
        board: &Board,
    ) -> H::Value {
        let (from, to) = (board.blank(), parent.blank());
        self.heuristic.after(parent_h, Slide { tile: parent.tile(from), from, to }, || parent)
    }
}

impl<H: HeuristicFunction, C: TileCosts> Tiles for Boards<H, C> {
    type Numbering = HashedBoards;

    fn numbering(&self) -> HashedBoards {
        HashedBoards::new(self.puzzle.size())
    }

    fn after(&self, board: &Board, direction: Direction) -> Board {
        let mut board = *board;
        board.make_move(direction);
        board
    }
}
