//! Moves played from the start, as far as they are legal.

use jiugong_solver::{Board, Direction, MoveCost};
use serde::{Deserialize, Serialize};

use crate::outcome::Path;
use crate::wire;

/// Of a longer walk, only this many moves are kept. No shortest path is as long.
const MOST_KEPT: usize = 4000;

/// A move as written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Written {
    /// The blank's direction.
    Direction(#[serde(with = "wire")] Direction),
    Tile(u8),
    /// A tile, and the blank's direction.
    Both(u8, #[serde(with = "wire")] Direction),
    /// A board, on this line, that is not one move from the board before it.
    Jump(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    /// As written, with any illegal moves.
    pub length: usize,
    /// The first of the legal moves.
    pub opening: Path,
    /// The numbers of the tiles that all the legal moves slide, added up.
    pub tile_sum: usize,
    /// Where the legal moves lead.
    #[serde(with = "wire")]
    pub end: Board,
    /// The first illegal move, with its number, counted from 1.
    pub illegal: Option<(usize, Written)>,
}

impl Written {
    /// The blank's direction, if this is a legal move on `board`.
    fn on(self, board: &Board) -> Option<Direction> {
        let tile = |way| board.size().neighbour(board.blank(), way).map(|cell| board.cells()[cell]);
        match self {
            Self::Direction(way) => tile(way).map(|_| way),
            Self::Tile(named) => Direction::ALL.into_iter().find(|&way| tile(way) == Some(named)),
            Self::Both(named, way) => (tile(way) == Some(named)).then_some(way),
            Self::Jump(_) => None,
        }
    }
}

impl Walk {
    pub fn new(start: &Board, moves: impl IntoIterator<Item = Written>) -> Self {
        let mut walk =
            Self { length: 0, opening: Path::default(), tile_sum: 0, end: *start, illegal: None };
        moves.into_iter().for_each(|written| walk.push(written));
        walk
    }

    pub fn push(&mut self, written: Written) {
        self.length += 1;
        if self.illegal.is_some() {
            return;
        }
        match written.on(&self.end).and_then(|way| Some((way, self.end.after(way)?))) {
            Some((way, board)) => {
                self.opening.0.extend((self.length <= MOST_KEPT).then_some(way));
                self.tile_sum += usize::from(self.end.cells()[board.blank()]);
                self.end = board;
            }
            None => self.illegal = Some((self.length, written)),
        }
    }

    pub fn legal_moves(&self) -> usize {
        self.illegal.map_or(self.length, |(number, _)| number - 1)
    }

    /// Where each move costs 1, this is the length.
    pub fn cost(&self, move_cost: MoveCost) -> usize {
        if move_cost == MoveCost::Tile { self.tile_sum } else { self.length }
    }

    pub fn reaches(&self, goal: &Board) -> bool {
        self.illegal.is_none() && self.end == *goal
    }
}
