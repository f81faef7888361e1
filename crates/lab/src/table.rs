//! Tables as CSV, Markdown and LaTeX.

use jiugong_solver::Board;

use crate::text::{columns, decimal};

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

    /// It needs no package, and fits the text of an `article` page: titles wrap, and columns that
    /// still do not fit go on in a further table that repeats the first column.
    pub fn latex(&self) -> String {
        /// The 345 pt of that page, in the widths of a digit in `\footnotesize`.
        const PAGE: usize = 81;
        const BETWEEN_COLUMNS: usize = 1;
        let widths: Vec<usize> = (0..self.header.len()).map(|at| self.width_of(at)).collect();
        let mut parts: Vec<Vec<usize>> = Vec::new();
        for column in 1..widths.len() {
            let room = |part: &[usize]| -> usize {
                part.iter().chain([&column]).map(|&at| widths[at] + BETWEEN_COLUMNS).sum()
            };
            match parts.last_mut() {
                Some(part) if room(part) <= PAGE => part.push(column),
                _ => parts.push(vec![0, column]),
            }
        }
        let mut text = "\\begingroup\\footnotesize\\setlength{\\tabcolsep}{2pt}\n".to_owned();
        for part in &parts {
            text += &self.tabular(part, &widths);
        }
        if let Some(note) = &self.note {
            text += &format!("\\noindent\\raggedright {}\\par\n", escaped(note, &latex_symbol));
        }
        text + "\\endgroup\n"
    }

    /// In digits' widths: that of its longest word, or of a whole cell up to a point.
    fn width_of(&self, column: usize) -> usize {
        const LONGEST_UNBROKEN: usize = 12;
        let words = |text: &str| text.split(' ').map(columns).max().unwrap_or(0);
        let cells = self.rows.iter().filter_map(|row| row.get(column));
        let widths = cells.map(|cell| words(cell).max(columns(cell).min(LONGEST_UNBROKEN)));
        // Capitals and `≥` are wider than digits.
        widths.chain([words(&self.header[column])]).max().unwrap_or(0) + 1
    }

    fn tabular(&self, part: &[usize], widths: &[usize]) -> String {
        let form = |&at: &usize| format!("p{{{}pt}}", decimal(widths[at] as f64 * 4.25, 2));
        let line = |row: &Vec<String>| {
            let cell = |&at: &usize| {
                let side = if at == 0 { "right" } else { "left" };
                let text = row.get(at).map_or("", String::as_str);
                format!("\\ragged{side} {}", escaped(text, &latex_symbol))
            };
            part.iter().map(cell).collect::<Vec<_>>().join(" & ") + " \\tabularnewline\n"
        };
        format!(
            "\\noindent\\begin{{tabular}}{{{}}}\n\\hline\n{}\\hline\n{}\\hline\n\\end{{tabular}}\\par\\medskip\n",
            part.iter().map(form).collect::<String>(),
            line(&self.header),
            self.rows.iter().map(line).collect::<String>(),
        )
    }
}

fn latex_symbol(symbol: char) -> String {
    match symbol {
        '\\' => r"\textbackslash{}".into(),
        '~' | '^' => format!("\\{symbol}{{}}"),
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{symbol}"),
        '<' | '>' | '|' => format!("${symbol}$"),
        'µ' => r"$\mu$".into(),
        '≥' => r"$\geq$".into(),
        '×' => r"$\times$".into(),
        _ => symbol.to_string(),
    }
}

fn escaped(text: &str, escape: &dyn Fn(char) -> String) -> String {
    text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }).map(escape).collect()
}
