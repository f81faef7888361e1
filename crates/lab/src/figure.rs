//! Small boards as SVG. They take their colours from the style sheet, by class.

use jiugong_solver::Board;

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
