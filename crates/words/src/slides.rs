//! Moves in words.

use jiugong_core::letters::Letters;
use jiugong_core::moves::{Notation, Slide, grid, slides};
use jiugong_core::solver::{Board, Direction};

use crate::language::{Lang, texts};

/// "Tile 6 down".
pub fn in_words(slide: &Slide, lang: Lang) -> String {
    lang.say(texts::TileSlides { tile: slide.tile, direction: tiles_direction(slide, lang) })
}

/// "Down", where the blank goes up.
pub fn tiles_direction(slide: &Slide, lang: Lang) -> &'static str {
    direction_word(slide.direction.opposite(), lang)
}

/// "Tile 6 down (blank up)".
fn in_full(slide: &Slide, lang: Lang) -> String {
    let blank = lang.blank_goes(direction_word(slide.direction, lang));
    lang.say(texts::MoveInFull { tile: in_words(slide, lang), blank })
}

pub fn direction_word(direction: Direction, lang: Lang) -> &'static str {
    match direction {
        Direction::Up => lang.up(),
        Direction::Down => lang.down(),
        Direction::Left => lang.left(),
        Direction::Right => lang.right(),
    }
}

/// What moves, to stand before the list.
pub fn subject(notation: Notation, whose: Letters, lang: Lang) -> &'static str {
    if whose == Letters::Tile || notation == Notation::Tiles {
        lang.tiles_move()
    } else {
        lang.blank_moves()
    }
}

/// One numbered move a line.
pub fn list(start: &Board, moves: &[Direction], lang: Lang) -> String {
    let line =
        |(index, slide): (usize, Slide)| format!("{}. {}\n", index + 1, in_full(&slide, lang));
    slides(start, moves).enumerate().map(line).collect()
}

/// Every board of the path, each under the move that made it.
pub fn boards(start: &Board, moves: &[Direction], lang: Lang) -> String {
    let mut text = format!("{}\n{}", lang.start(), grid(start));
    for (index, slide) in slides(start, moves).enumerate() {
        text += &format!("\n{}. {}\n{}", index + 1, in_full(&slide, lang), grid(&slide.board));
    }
    text
}

/// The numbers of some tiles, with this between them.
pub(crate) fn joined(tiles: &[u8], between: &str) -> String {
    tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(between)
}
