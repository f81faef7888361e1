//! Tables as CSV, Markdown and LaTeX.

mod latex;

use jiugong_core::solver::Board;

/// A cell that a spreadsheet would run as a formula gets a `'` before it. It would also drop the
/// leading 0 of the board `012345678`, so that is written `012/345/678`.
pub fn csv_line(cells: &[String]) -> String {
    let cell = |text: &String| {
        if text.len() == 9 && text.starts_with('0') && text.parse::<Board>().is_ok() {
            return format!("{}/{}/{}", &text[..3], &text[3..6], &text[6..]);
        }
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        if text.contains([',', ';', '"', '\t', '\n', '\r']) {
            format!("\"{guard}{}\"", text.replace('"', "\"\""))
        } else {
            format!("{guard}{text}")
        }
    };
    cells.iter().map(cell).collect::<Vec<_>>().join(",") + "\n"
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
        ["CSV", "Markdown", "LaTeX"][self as usize]
    }
}

impl Table {
    pub fn new(header: &[&str]) -> Self {
        Self { header: header.iter().map(|&title| title.into()).collect(), ..Self::default() }
    }

    /// A file's name and content. Without the byte-order mark, Excel garbles Chinese.
    pub fn file(&self, stem: &str, format: TableFormat) -> (String, String) {
        match format {
            TableFormat::Csv => (format!("{stem}.csv"), format!("\u{feff}{}", self.csv())),
            TableFormat::Markdown => (format!("{stem}.md"), self.markdown()),
            TableFormat::Latex => (format!("{stem}.tex"), self.latex()),
        }
    }

    pub fn csv(&self) -> String {
        let note = self.note.iter().map(|note| csv_line(std::slice::from_ref(note)));
        [&self.header].into_iter().chain(&self.rows).map(|row| csv_line(row)).chain(note).collect()
    }

    pub fn markdown(&self) -> String {
        let escape = |symbol: char| {
            if r"\|*_`<>[]&~$".contains(symbol) { format!("\\{symbol}") } else { symbol.into() }
        };
        let line = |row: &Vec<String>| {
            let cells: Vec<String> = row.iter().map(|cell| escaped(cell, &escape)).collect();
            format!("| {} |\n", cells.join(" | "))
        };
        let rule = "| --- ".repeat(self.header.len()) + "|\n";
        let note = self.note.as_ref().map(|note| format!("\n{}\n", escaped(note, &escape)));
        [line(&self.header), rule]
            .into_iter()
            .chain(self.rows.iter().map(line))
            .chain(note)
            .collect()
    }
}

fn escaped(text: &str, escape: &dyn Fn(char) -> String) -> String {
    text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }).map(escape).collect()
}
