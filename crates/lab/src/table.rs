//! Tables as CSV, Markdown and LaTeX.

use jiugong_solver::{Board, Size};

/// A spreadsheet would drop the leading 0 of `012345678`, so that is written `012/345/678`.
pub fn board_cell(board: &Board) -> String {
    let text = board.to_string();
    if board.size() == Size::THREE && board.blank() == 0 {
        return format!("{}/{}/{}", &text[..3], &text[3..6], &text[6..]);
    }
    text
}

/// A cell that a spreadsheet would run as a formula gets a `'` before it.
pub fn csv_line(cells: &[String]) -> String {
    let cell = |text: &String| {
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        if text.contains([',', ';', '"', '\t', '\n', '\r']) {
            format!("\"{guard}{}\"", text.replace('"', "\"\""))
        } else {
            format!("{guard}{text}")
        }
    };
    cells.iter().map(cell).collect::<Vec<_>>().join(",") + "\n"
}
