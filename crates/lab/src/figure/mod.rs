//! Figures as SVG. The page shows the very markup that is saved, styled by `figure.css` in both.

mod axes;
pub mod chart;
mod map;
mod tree;

use jiugong_solver::Board;
pub use map::map;
pub use tree::tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    Svg,
    Png,
}

#[derive(Default)]
pub struct Drawing {
    pub width: usize,
    pub height: usize,
    pub shapes: String,
}

impl Drawing {
    pub fn inline(&self, label: &str) -> String {
        let Self { width, height, shapes } = self;
        format!(
            r#"<svg class="figure" viewBox="0 0 {width} {height}" style="--width:{width}" role="img" aria-label="{label}">{shapes}</svg>"#
        )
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

/// The style sheet with each `var(--name, value)` replaced by its value, since word processors and
/// drawing programs know no variables.
fn printed_style() -> String {
    let sheet = include_str!("figure.css").split("@media").next().unwrap_or_default();
    let mut pieces = sheet.split("var(");
    let first = pieces.next().unwrap_or_default().to_owned();
    let values = pieces.filter_map(|piece| piece.split_once(", "));
    values.fold(first, |style, (_, rest)| style + &rest.replacen(')', "", 1))
}

/// The side of one cell, in SVG units.
pub const CELL: usize = 16;

/// A board's grid and numbers, with its top left corner at the origin. The tile `moved` is marked.
pub fn board_shapes(board: &Board, moved: Option<u8>) -> String {
    let size = board.size();
    let (width, height) = (size.cols() * CELL, size.rows() * CELL);
    let mut svg = format!(r#"<rect class="frame" width="{width}" height="{height}" rx="3"/>"#);
    let class = if size.cells() > 10 { "digits small" } else { "digits" };
    let mut digits = format!(r#"<text class="{class}">"#);
    for (cell, &tile) in board.cells().iter().enumerate() {
        let (row, col) = size.place(cell);
        let (x, y) = (col * CELL, row * CELL);
        if tile == 0 || Some(tile) == moved {
            let class = if tile == 0 { "gap" } else { "moved" };
            let (x, y, side) = (x + 1, y + 1, CELL - 2);
            svg += &format!(
                r#"<rect class="{class}" x="{x}" y="{y}" width="{side}" height="{side}" rx="2"/>"#
            );
        }
        if tile != 0 {
            digits += &format!(r#"<tspan x="{}" y="{}">{tile}</tspan>"#, x + CELL / 2, y + 12);
        }
    }
    svg + &digits + "</text>"
}

/// A whole `<svg>` of one board.
pub fn small_board(board: &Board, moved: Option<u8>) -> String {
    let (width, height) = (board.size().cols() * CELL + 2, board.size().rows() * CELL + 2);
    format!(
        r#"<svg class="figure small-board" viewBox="-1 -1 {width} {height}" width="{width}" height="{height}" role="img" aria-label="{board}">{}</svg>"#,
        board_shapes(board, moved)
    )
}
