//! Boards in rows, with an arrow from each to the next.

use jiugong_core::solver::Board;

use super::{CELL, Drawing, board_shapes};

/// The width of a page's text.
const WIDTH: usize = 640;
/// A longer strip is cut into several figures, so that a page can break between them.
const MOST_HEIGHT: usize = 190;
const GAP: usize = 30;
const MARGIN: usize = 14;

pub struct CaptionedBoard {
    pub board: Board,
    pub moved: Option<u8>,
    /// Never a user's text, since it goes into the SVG unescaped.
    pub caption: String,
}

impl CaptionedBoard {
    /// With no tile marked.
    pub fn new(board: Board, caption: &str) -> Self {
        Self { board, moved: None, caption: caption.into() }
    }
}

pub fn strips(boards: &[CaptionedBoard]) -> Vec<Drawing> {
    let Some(size) = boards.first().map(|it| it.board.size()) else { return Vec::new() };
    let (width, height) = (size.cols() * CELL, size.rows() * CELL);
    let (pitch, row) = (width.max(3 * CELL) + GAP, height + 26);
    let columns = ((WIDTH - MARGIN) / pitch).min(boards.len());
    let at_once = columns * (MOST_HEIGHT / row).max(1);
    let strip = |(number, part): (usize, &[CaptionedBoard])| {
        let mut shapes = String::new();
        for (at, CaptionedBoard { board, moved, caption }) in part.iter().enumerate() {
            shapes += &format!(
                r#"<g transform="translate({} {})">{}<text class="note" x="{}" y="{}">{caption}</text>"#,
                MARGIN + at % columns * pitch,
                2 + at / columns * row,
                board_shapes(board, *moved),
                width / 2,
                height + 14,
            );
            if number * at_once + at + 1 < boards.len() {
                let (x, y) = ((width + pitch) / 2 - 8, height / 2);
                shapes += &format!(r#"<path class="edge" d="M{x} {y}h16m-5-4l5 4-5 4"/>"#);
            }
            shapes += "</g>";
        }
        let rows = part.len().div_ceil(columns);
        Drawing { width: MARGIN + columns * pitch, height: rows * row, shapes }
    };
    boards.chunks(at_once).enumerate().map(strip).collect()
}

/// Starts and their goals side by side, each pair beneath its title.
pub fn pairs(pairs: &[(String, [CaptionedBoard; 2])]) -> Drawing {
    const TITLE: usize = 24;
    let mut all = Drawing::default();
    for (title, boards) in pairs {
        for Drawing { width, height, shapes } in strips(boards) {
            all.shapes += &format!(
                r#"<g transform="translate({} {TITLE})"><text class="axis" x="{}" y="-8">{title}</text>{shapes}</g>"#,
                all.width,
                (width + MARGIN - GAP) / 2,
            );
            (all.width, all.height) = (all.width + width + GAP, all.height.max(TITLE + height));
        }
    }
    Drawing { width: all.width - 2 * GAP + MARGIN, ..all }
}
