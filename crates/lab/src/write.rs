//! Boards and moves as text.

use jiugong_solver::{Board, Direction};

use crate::method::Letters;
use crate::names::{Entry, Named};
use crate::read::moves::{ARROWS, CHINESE, WORDS};
use crate::text::Lang;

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

    /// "Tile 6 down".
    pub fn in_words(&self, lang: Lang) -> String {
        lang.tile_slides(self.tile, direction_word(self.direction.opposite(), lang))
    }

    /// "Tile 6 down (blank up)".
    pub fn in_full(&self, lang: Lang) -> String {
        lang.move_in_full(
            self.in_words(lang),
            lang.blank_goes(direction_word(self.direction, lang)),
        )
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

pub fn direction_word(direction: Direction, lang: Lang) -> &'static str {
    match direction {
        Direction::Up => lang.up(),
        Direction::Down => lang.down(),
        Direction::Left => lang.left(),
        Direction::Right => lang.right(),
    }
}

pub fn letters(moves: &[Direction], whose: Letters) -> String {
    moves.iter().map(|&direction| whose.turn(direction).letter()).collect()
}

/// A way to write a list of moves on one line. `read::moves` reads them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    #[default]
    Letters,
    Counts,
    Words,
    Arrows,
    Chinese,
    Tiles,
}

impl Named for Notation {
    const ALL: &[Entry<Self>] = &[
        (Self::Letters, "letters", Lang::as_letters),
        (Self::Counts, "counts", Lang::as_counts),
        (Self::Words, "words", Lang::as_words),
        (Self::Arrows, "arrows", Lang::as_arrows),
        (Self::Chinese, "chinese", Lang::as_chinese),
        (Self::Tiles, "tiles", Lang::as_tiles),
    ];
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
            Self::Words => format!(
                "[{}]",
                named.map(|at| format!("'{}'", WORDS[at])).collect::<Vec<_>>().join(", ")
            ),
            Self::Arrows => named.map(|at| ARROWS[at]).collect(),
            Self::Chinese => named.map(|at| CHINESE[at]).collect(),
            Self::Tiles => slides(start, moves)
                .map(|slide| slide.tile.to_string())
                .collect::<Vec<_>>()
                .join(" "),
        }
    }

    /// What moves, to stand before the list.
    pub fn subject(self, whose: Letters, lang: Lang) -> &'static str {
        if whose == Letters::Tile || self == Self::Tiles {
            lang.tiles_move()
        } else {
            lang.blank_moves()
        }
    }
}

/// One numbered move a line.
pub fn list(start: &Board, moves: &[Direction], lang: Lang) -> String {
    let line = |(index, slide): (usize, Slide)| format!("{}. {}\n", index + 1, slide.in_full(lang));
    slides(start, moves).enumerate().map(line).collect()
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

/// Every board of the path, each under the move that made it.
pub fn boards(start: &Board, moves: &[Direction], lang: Lang) -> String {
    let mut text = format!("{}\n{}", lang.start(), grid(start));
    for (index, slide) in slides(start, moves).enumerate() {
        text += &format!("\n{}. {}\n{}", index + 1, slide.in_full(lang), grid(&slide.board));
    }
    text
}
