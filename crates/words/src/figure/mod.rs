//! Figures as SVG. The page shows the very markup that is saved, styled by `board.css` and `figure.css` in both.

mod axes;
pub mod chart;
pub mod flowchart;
pub mod graph;
mod graph_look;
mod map;
mod node;
pub mod pages;
pub mod ring;
pub mod strip;
mod svg;
mod tidy;
mod tree;

use jiugong_core::solver::Board;
pub use map::map;
pub use tree::{PlacedNode, TreeFigure, TreeOptions, tree};

use crate::width::{columns, is_wide};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    Svg,
    Png,
}

impl ImageFormat {
    pub const ALL: [Self; 2] = [Self::Svg, Self::Png];

    pub fn label(self) -> &'static str {
        match self {
            Self::Svg => "SVG",
            Self::Png => "PNG",
        }
    }
}

#[derive(Clone, Default)]
pub struct Drawing {
    pub width: usize,
    pub height: usize,
    pub shapes: String,
}

impl Drawing {
    pub fn inline(&self, label: &str) -> String {
        let (Self { width, height, shapes }, label) = (self, escaped(label));
        format!(
            r#"<svg class="figure" viewBox="0 0 {width} {height}" style="--width:{width};--height:{height}" role="img" aria-label="{label}">{shapes}</svg>"#
        )
    }

    /// With words beneath it, so that a saved figure says what it shows.
    pub fn with_caption(mut self, caption: &str) -> Self {
        const MARGIN: usize = 8;
        const LINE: usize = 15;
        /// Wider than the mean letter of the common sans-serif fonts at this size.
        const LETTER: usize = 6;
        self.width = self.width.max(360);
        self.height += MARGIN;
        for line in wrapped(caption, (self.width - 2 * MARGIN) / LETTER) {
            self.height += LINE;
            self.shapes += &svg::text("note beside", MARGIN, self.height - 4, escaped(&line));
        }
        self.height += MARGIN;
        self
    }

    /// A file's name, and the SVG that it is or is drawn from. It is black on white, for reports.
    pub fn file(&self, stem: &str, format: ImageFormat) -> (String, String) {
        let (Self { width, height, shapes }, style) = (self, printed_style());
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" class="figure" viewBox="0 0 {width} {height}" width="{width}" height="{height}"><style>{style}</style><rect width="100%" height="100%" fill="#fff"/>{shapes}</svg>"##
        );
        (format!("{stem}.{}", if format == ImageFormat::Png { "png" } else { "svg" }), svg)
    }
}

/// Safe in markup, and between the quotes of an attribute. All that a user wrote must pass through it.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Lines of at most `width` letters, broken after a space or a Chinese character.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split_inclusive(|symbol| symbol == ' ' || symbol == '/' || is_wide(symbol)) {
        let is_mark = word.starts_with(['，', '。', '；', '：', '）']);
        match lines.last_mut() {
            Some(line) if is_mark || columns(line) + columns(word) <= width => *line += word,
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// The style sheet with each `var(--name, value)` replaced by its value, since word processors and
/// drawing programs know no variables.
fn printed_style() -> String {
    let sheets = [include_str!("board.css"), include_str!("figure.css")];
    let sheet = sheets.map(|it| it.split("@media").next().unwrap_or_default()).concat();
    let mut pieces = sheet.split("var(");
    let first = pieces.next().unwrap_or_default().to_owned();
    let values = pieces.filter_map(|piece| piece.split_once(", "));
    values.fold(first, |style, (_, rest)| style + &rest.replacen(')', "", 1))
}

/// The side of one cell, in SVG units.
pub const CELL: usize = 16;

/// A board's grid and numbers, with its top left corner at the origin. The tile `moved` is marked.
pub fn board_shapes(board: &Board, moved: Option<u8>) -> String {
    let class = if board.size().cells() > 10 { "digits small" } else { "digits" };
    let number = |(tile, x, y)| format!(r#"<tspan x="{x}" y="{y}">{tile}</tspan>"#);
    let numbers: String = numbers(board).map(number).collect();
    format!(r#"{}<text class="{class}">{numbers}</text>"#, grid(board, moved))
}

/// The same, but quicker for a browser to lay out. Not every drawing program reads it.
fn quick_board_shapes(board: &Board, moved: Option<u8>) -> String {
    // The quick form places each digit by itself, so it cannot write a tile of two digits.
    if board.size().cells() > 10 {
        return board_shapes(board, moved);
    }
    let (mut digits, mut xs, mut ys) = (String::new(), String::new(), String::new());
    for (tile, x, y) in numbers(board) {
        digits += &tile.to_string();
        xs += &format!("{x} ");
        ys += &format!("{y} ");
    }
    format!(r#"{}<text class="digits" x="{xs}" y="{ys}">{digits}</text>"#, grid(board, moved))
}

/// Each tile, and where its number stands.
fn numbers(board: &Board) -> impl Iterator<Item = (u8, usize, usize)> {
    board.cells().iter().enumerate().filter(|(_, tile)| **tile != 0).map(|(cell, &tile)| {
        let (row, col) = board.size().place(cell);
        (tile, col * CELL + CELL / 2, row * CELL + 12)
    })
}

fn grid(board: &Board, moved: Option<u8>) -> String {
    let size = board.size();
    let (width, height) = (size.cols() * CELL, size.rows() * CELL);
    let mut svg = format!(r#"<rect class="frame" width="{width}" height="{height}" rx="3"/>"#);
    for (cell, &tile) in board.cells().iter().enumerate() {
        if tile == 0 || Some(tile) == moved {
            let (class, (row, col)) = (if tile == 0 { "gap" } else { "moved" }, size.place(cell));
            let (x, y, side) = (col * CELL + 1, row * CELL + 1, CELL - 2);
            svg += &svg::rect(class, [x, y, side, side, 2]);
        }
    }
    svg
}

/// A whole `<svg>` of one board.
pub fn small_board(board: &Board, moved: Option<u8>) -> String {
    let (width, height) = (board.size().cols() * CELL + 2, board.size().rows() * CELL + 2);
    format!(
        r#"<svg class="figure small-board" viewBox="-1 -1 {width} {height}" width="{width}" height="{height}" role="img" aria-label="{board}">{}</svg>"#,
        quick_board_shapes(board, moved)
    )
}
