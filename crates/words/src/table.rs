//! Tables as CSV, Markdown and LaTeX.

mod latex;

use jiugong_core::solver::Board;

/// Excel would drop the leading 0 of the board `012345678`, so a board of ours is written
/// `012/345/678`. A user's own cell never is: it may be a student's number.
pub fn board_cell(text: &str) -> String {
    if text.len() == 9 && text.starts_with('0') && text.parse::<Board>().is_ok() {
        format!("{}/{}/{}", &text[..3], &text[3..6], &text[6..])
    } else {
        text.into()
    }
}

/// A cell that a spreadsheet would run as a formula gets a `'` before it.
pub fn csv_line(cells: &[String]) -> String {
    let mut line = String::with_capacity(cells.iter().map(|it| it.len() + 1).sum());
    for (at, text) in cells.iter().enumerate() {
        let is_formula = match text.trim_start().split_at_checked(1) {
            Some(("-", rest)) => !rest.chars().all(|it| it.is_ascii_digit() || it == '.'),
            Some((first, _)) => matches!(first, "=" | "+" | "@"),
            None => false,
        };
        let guard = if is_formula { "'" } else { "" };
        line.extend((at > 0).then_some(','));
        if text.contains([',', ';', '"', '\t', '\n', '\r']) {
            line.extend(["\"", guard, &text.replace('"', "\"\""), "\""]);
        } else {
            line.extend([guard, text]);
        }
    }
    line + "\n"
}

/// Without this at its start, Excel garbles all but English in a CSV file.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The cells go in as they are, since they may be a user's own.
pub fn csv_file(rows: &[Vec<String>]) -> String {
    [BYTE_ORDER_MARK.into()].into_iter().chain(rows.iter().map(|row| csv_line(row))).collect()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// A line to stand beneath it.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableFormat {
    Csv,
    Markdown,
    Latex,
}

impl TableFormat {
    pub fn label(self) -> &'static str {
        match self {
            Self::Csv => "CSV",
            Self::Markdown => "Markdown",
            Self::Latex => "LaTeX",
        }
    }
}

impl Table {
    pub fn new(header: &[&str]) -> Self {
        Self { header: header.iter().map(|&title| title.into()).collect(), ..Self::default() }
    }

    /// A file's name and content.
    pub fn file(&self, stem: &str, format: TableFormat) -> (String, String) {
        match format {
            TableFormat::Csv => (format!("{stem}.csv"), [BYTE_ORDER_MARK, &self.csv()].concat()),
            TableFormat::Markdown => (format!("{stem}.md"), self.markdown()),
            TableFormat::Latex => (format!("{stem}.tex"), self.latex()),
        }
    }

    pub fn csv(&self) -> String {
        self.text(TableFormat::Csv)
    }

    pub fn markdown(&self) -> String {
        self.text(TableFormat::Markdown)
    }

    fn text(&self, format: TableFormat) -> String {
        let rule = "| --- ".repeat(self.header.len()) + "|\n";
        let rule = (format == TableFormat::Markdown).then_some(rule);
        let rows = self.rows.iter().map(|row| line(row, format));
        let note = self.note.as_ref().map(|note| note_line(note, format));
        [line(&self.header, format)].into_iter().chain(rule).chain(rows).chain(note).collect()
    }
}

/// A row in CSV or Markdown, for a table that is too long to be kept whole.
pub fn line(row: &[String], format: TableFormat) -> String {
    let cells = |write: fn(&str) -> String| row.iter().map(|it| write(it)).collect::<Vec<_>>();
    match format {
        TableFormat::Csv => csv_line(&cells(board_cell)),
        _ => format!("| {} |\n", cells(in_markdown).join(" | ")),
    }
}

pub fn note_line(note: &str, format: TableFormat) -> String {
    match format {
        TableFormat::Csv => csv_line(&[note.into()]),
        _ => format!("\n{}\n", in_markdown(note)),
    }
}

fn in_markdown(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    for symbol in without_controls(text) {
        if r"\|*_`<>[]&~$".contains(symbol) {
            result.push('\\');
        }
        result.push(symbol);
    }
    result
}

/// Each control character becomes a space, so that a cell can neither break its row nor steer a terminal.
pub fn without_controls(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol })
}
