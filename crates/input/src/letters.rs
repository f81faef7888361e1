//! U, D, L and R, and the other names of the four directions.

use jiugong_solver::Direction;

use crate::names::named;

named! {
    /// Whose direction U, D, L and R name.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Letters {
        #[default]
        Blank = "blank",
        Tile = "tile",
    }
}

impl Letters {
    pub fn other(self) -> Self {
        if self == Self::Blank { Self::Tile } else { Self::Blank }
    }

    /// Turns the blank's direction into the named one, or back.
    pub fn turn(self, direction: Direction) -> Direction {
        match self {
            Self::Blank => direction,
            Self::Tile => direction.opposite(),
        }
    }
}

pub const ARROWS: [char; 4] = ['↑', '↓', '←', '→'];
pub const CHINESE: [char; 4] = ['上', '下', '左', '右'];
pub const WORDS: [&str; 4] = ["Up", "Down", "Left", "Right"];

pub fn read_letter(letter: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
}
