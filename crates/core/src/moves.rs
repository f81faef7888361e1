//! Moves, the boards that they lead through, and their notations.

use jiugong_solver::{Board, Direction};

use crate::letters::{ARROWS, CHINESE, Letters, WORDS};
use crate::names::named;

/// One move of a path, and the board that it leads to.
#[derive(Clone, Copy)]
pub struct Slide {
    pub tile: u8,
    /// The blank's direction.
    pub direction: Direction,
    pub board: Board,
}

impl Slide {
    pub fn new(before: &Board, direction: Direction) -> Option<Self> {
        let board = before.after(direction)?;
        Some(Self { tile: before.cells()[board.blank()], direction, board })
    }
}

/// Plays the moves, as far as they are legal.
pub fn slides<'a>(start: &Board, moves: &'a [Direction]) -> impl Iterator<Item = Slide> + use<'a> {
    moves.iter().scan(*start, |board, &direction| {
        let slide = Slide::new(board, direction)?;
        *board = slide.board;
        Some(slide)
    })
}

pub fn board_after(start: &Board, moves: &[Direction]) -> Board {
    slides(start, moves).last().map_or(*start, |slide| slide.board)
}

pub fn letters(moves: &[Direction], whose: Letters) -> String {
    moves.iter().map(|&direction| whose.turn(direction).letter()).collect()
}

named! {
    /// A way to write a list of moves on one line. `reading` reads them all.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Notation {
        #[default]
        Letters = "letters",
        Counts = "counts",
        Words = "words",
        Arrows = "arrows",
        Chinese = "chinese",
        Tiles = "tiles",
    }
}

impl Notation {
    pub fn write(self, start: &Board, moves: &[Direction], whose: Letters) -> String {
        let named = moves.iter().map(|&direction| whose.turn(direction) as usize);
        let run = |run: &[Direction]| match run.len() {
            1 => letters(run, whose),
            count => format!("{}{count}", letters(&run[..1], whose)),
        };
        match self {
            Self::Letters => letters(moves, whose),
            Self::Counts => moves.chunk_by(Direction::eq).map(run).collect(),
            Self::Words => {
                let words: Vec<_> = named.map(|at| format!("'{}'", WORDS[at])).collect();
                format!("[{}]", words.join(", "))
            }
            Self::Arrows => named.map(|at| ARROWS[at]).collect(),
            Self::Chinese => named.map(|at| CHINESE[at]).collect(),
            Self::Tiles => {
                let tiles: Vec<_> = slides(start, moves).map(|it| it.tile.to_string()).collect();
                tiles.join(" ")
            }
        }
    }
}

/// One row a line, with 0 for the blank.
pub fn grid(board: &Board) -> String {
    let width = if board.size().cells() > 10 { 2 } else { 1 };
    let mut text = String::new();
    for (cell, tile) in board.cells().iter().enumerate() {
        let end = if (cell + 1) % board.size().cols() == 0 { '\n' } else { ' ' };
        text += &format!("{tile:>width$}{end}");
    }
    text
}
