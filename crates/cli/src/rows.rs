//! Answering a file row by row, as a table, CSV or JSON lines. Each answer is written as soon as it
//! is known, and none is kept.

use std::io::{self, IsTerminal, Write};

use indicatif::ProgressBar;
use jiugong_core::read::batch::{Batch, Entry};
use jiugong_core::refusal::{Expected, Refusal};
use jiugong_core::reply::json;
use jiugong_core::solver::Board;
use jiugong_words::refusal::{self, message};
use jiugong_words::table::csv_line;
use jiugong_words::{Lang, texts, width};
use serde::Serialize;

use crate::context::{Context, Exit, Failure};
use crate::input::Lines;
use crate::output;

#[derive(clap::Args)]
pub struct FormatFlags {
    /// Print CSV
    #[arg(long)]
    csv: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Table,
    Csv,
    Json,
}

impl FormatFlags {
    pub fn get(&self, context: Context) -> Result<Format, Refusal> {
        match (self.csv, context.json) {
            (true, true) => Err(Refusal::bad_option(
                "format",
                "--csv --json",
                Expected::one_of(["--csv", "--json"]),
            )),
            (true, false) => Ok(Format::Csv),
            (false, true) => Ok(Format::Json),
            (false, false) => Ok(Format::Table),
        }
    }
}

/// The answer to one row, in each format.
pub trait Row {
    fn exit(&self) -> Exit;
    fn reply(&self) -> impl Serialize;
    /// For CSV. Those left off the end are empty.
    fn fields(&self) -> Vec<String>;
    /// For people.
    fn cells(&self, lang: Lang) -> Vec<String>;
}

pub struct Layout {
    /// The CSV header, between `line,id` and `error`. One of them is `status`.
    pub fields: &'static [&'static str],
    /// The table's titles, with the width that each column needs.
    pub titles: Vec<(&'static str, usize)>,
    /// Whether a bad row has a line in the table, and none on standard error.
    pub lists_errors: bool,
}

#[derive(Serialize)]
struct Numbered<'a, T> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(flatten)]
    reply: T,
}

pub struct Rows {
    lines: Lines,
    batch: Batch,
    writer: Writer,
}

struct Writer {
    layout: Layout,
    format: Format,
    lang: Lang,
    bar: ProgressBar,
    /// The table's, from its first row on.
    widths: Option<Vec<usize>>,
}

impl Rows {
    pub fn new(
        lines: Lines,
        start: Option<Board>,
        layout: Layout,
        format: Format,
        lang: Lang,
    ) -> Self {
        let bar = if lines.is_typed() {
            ProgressBar::hidden()
        } else {
            output::progress_bar(lines.length)
        };
        Self {
            lines,
            batch: Batch::new(start),
            writer: Writer { layout, format, lang, bar, widths: None },
        }
    }

    /// The exit code is the most serious of the rows'.
    pub fn answer<R: Row>(
        self,
        mut answer: impl FnMut(&Entry, &ProgressBar) -> Result<R, Refusal>,
    ) -> Result<Exit, Failure> {
        let Self { mut lines, mut batch, mut writer } = self;
        let (mut exit, mut written) = (None, Ok(()));
        loop {
            let line = lines.next()?;
            writer.bar.set_position(lines.bytes_read);
            let sink = &mut |entry: Entry| {
                if written.is_ok() {
                    let row = answer(&entry, &writer.bar);
                    exit = exit.max(Some(row.as_ref().map_or(Exit::Error, Row::exit)));
                    written = writer.write(&entry, &row);
                }
            };
            match &line {
                Some(line) => batch.push(line, sink),
                None => batch.finish(sink),
            }
            if line.is_none() || written.is_err() {
                written?;
                return Ok(exit.ok_or(Refusal::NoBoard)?);
            }
        }
    }
}

impl Writer {
    fn write(&mut self, entry: &Entry, row: &Result<impl Row, Refusal>) -> io::Result<()> {
        let (line, id, lang) = (entry.line, entry.id.as_deref(), self.lang);
        let is_listed =
            self.format == Format::Json || self.format == Format::Table && self.layout.lists_errors;
        let text = match (self.format, row) {
            (Format::Json, Ok(row)) => json(&Numbered { line, id, reply: row.reply() }) + "\n",
            (Format::Json, Err(refusal)) => {
                json(&Numbered { line, id, reply: refusal::reply(refusal, lang) }) + "\n"
            }
            (Format::Csv, _) => self.csv(entry, row),
            (Format::Table, Ok(row)) => self.table(entry, row.cells(lang)),
            (Format::Table, Err(refusal)) if is_listed => {
                self.table(entry, vec!["?".into(), message(refusal, lang)])
            }
            (Format::Table, Err(_)) => String::new(),
        };
        let print = || {
            if let (Err(refusal), false) = (row, is_listed) {
                let _ = writeln!(
                    io::stderr(),
                    "{}",
                    lang.say(texts::AtLine { line, problem: message(refusal, lang) })
                );
            }
            io::stdout().write_all(text.as_bytes())
        };
        if row.is_err() || io::stdout().is_terminal() { self.bar.suspend(print) } else { print() }
    }

    fn csv(&mut self, entry: &Entry, row: &Result<impl Row, Refusal>) -> String {
        let names = self.layout.fields;
        let (mut fields, error) = match row {
            Ok(row) => (row.fields(), String::new()),
            Err(refusal) => {
                let field =
                    |&name: &&str| if name == "status" { "error".into() } else { String::new() };
                (names.iter().map(field).collect(), message(refusal, self.lang))
            }
        };
        fields.resize(names.len(), String::new());
        let line = csv_line(
            &[
                vec![entry.line.to_string(), entry.id.clone().unwrap_or_default()],
                fields,
                vec![error],
            ]
            .concat(),
        );
        match self.widths.replace(Vec::new()) {
            Some(_) => line,
            None => format!("line,id,{},error\n{line}", names.join(",")),
        }
    }

    fn table(&mut self, entry: &Entry, cells: Vec<String>) -> String {
        let cells: Vec<String> =
            [entry.line.to_string()].into_iter().chain(entry.id.clone()).chain(cells).collect();
        let mut text = String::new();
        let widths = self.widths.get_or_insert_with(|| {
            let id = entry.id.as_ref().map(|_| ("ID", 12));
            let titles: Vec<_> = [(self.lang.line(), 6)]
                .into_iter()
                .chain(id)
                .chain(self.layout.titles.clone())
                .collect();
            let width = |((title, least), cell): (&(&str, usize), &String)| {
                width::columns(title).max(width::columns(cell)).max(*least)
            };
            let widths: Vec<usize> = titles.iter().zip(&cells).map(width).collect();
            text = output::columns(
                &titles.iter().map(|(title, _)| title.to_string()).collect::<Vec<_>>(),
                &widths,
            );
            widths
        });
        text + &output::columns(&cells, widths)
    }
}
