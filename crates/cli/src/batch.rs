//! `jiugong batch`.

use std::io::{self, Write};

use indicatif::ProgressBar;
use jiugong_core::moves::Notation;
use jiugong_core::outcome::{Counts, Ending, Outcome};
use jiugong_core::read::batch::{Batch, PuzzleEntry};
use jiugong_core::refusal::Refusal;
use jiugong_core::reply::{Reply, json};
use jiugong_core::request::Request;
use jiugong_words::outcome::headline;
use jiugong_words::refusal::{self, message};
use jiugong_words::table::{board_cell, csv_line};
use jiugong_words::{Lang, texts};
use serde::Serialize;

use crate::context::{Context, Exit, Failure};
use crate::flags::{MethodFlags, NotationFlag};
use crate::input::Lines;
use crate::output;
use crate::rows::{self, Aligned, Format, FormatFlags};

#[derive(clap::Args)]
pub struct Arguments {
    /// Lines, grids, JSON lines, a table with a header, or a judge's file [default: standard input]
    file: Option<String>,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    notation: NotationFlag,
    #[command(flatten)]
    method: MethodFlags,
}

const FIELDS: [&str; 13] = [
    "start",
    "goal",
    "status",
    "length",
    "moves",
    "optimal",
    "lower_bound",
    "expanded",
    "generated",
    "stored",
    "max_open",
    "max_depth",
    "peak_bytes",
];

/// Where moves differ in cost, `cost` comes after `length`.
const PLACE_OF_COST: usize = 4;

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let (method, goal) = (arguments.method.method()?, arguments.method.goal()?);
    let (notation, lang) = (arguments.notation.get()?, context.lang);
    let (file, format) = (arguments.file.as_deref().unwrap_or("-"), arguments.format.get(context)?);
    let titles = [lang.start(), lang.goal(), lang.length(), lang.expanded(), lang.result()];
    let mut columns: Vec<_> = titles.into_iter().zip([9, 9, 6, 9, 0]).collect();
    let mut names = FIELDS.to_vec();
    if method.has_costs() {
        columns.insert(3, (lang.cost_column(), 4));
        names.insert(PLACE_OF_COST, "cost");
    }
    let table = Aligned::new(columns, lang);
    let (mut lines, mut batch) = (Lines::open(file, context)?, Batch::default());
    let bar = if lines.is_typed() {
        ProgressBar::hidden()
    } else {
        output::progress_bar(lines.is_file.then_some(100))
    };
    let mut writer = Writer { format, lang, names, table, bar, has_begun: false };
    // The exit code is the most serious of the rows'.
    let (mut exit, mut written) = (None, Ok(()));
    loop {
        let line = lines.next()?;
        writer.bar.set_position((100.0 * lines.part_done()) as u64);
        let sink = &mut |entry: PuzzleEntry| {
            if written.is_ok() {
                let row = entry.boards.clone().and_then(|(start, own_goal)| {
                    let request = Request::new(start, own_goal.or(goal), method)?;
                    let outcome = output::solve(&request, &writer.bar, lang, &|| false);
                    outcome.checked(&request)?;
                    Ok(Solved { outcome, request, notation })
                });
                exit = exit.max(Some(row.as_ref().map_or(Exit::Error, Solved::exit)));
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

struct Writer {
    format: Format,
    lang: Lang,
    /// Of the CSV's columns.
    names: Vec<&'static str>,
    table: Aligned,
    bar: ProgressBar,
    has_begun: bool,
}

#[derive(Serialize)]
struct Numbered<'a, T> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(flatten)]
    reply: T,
}

impl Writer {
    fn write(&mut self, entry: &PuzzleEntry, row: &Result<Solved, Refusal>) -> io::Result<()> {
        let (line, id, lang) = (entry.line, entry.id.as_deref(), self.lang);
        let text = match (self.format, row) {
            (Format::Json, Ok(row)) => {
                json(&Numbered { line, id, reply: Reply::new(&row.request, &row.outcome) }) + "\n"
            }
            (Format::Json, Err(it)) => {
                json(&Numbered { line, id, reply: refusal::reply(it, lang) }) + "\n"
            }
            (Format::Csv, _) => self.csv(entry, row),
            (Format::Table, Ok(row)) => self.table.row(line, id, row.cells(lang)),
            (Format::Table, Err(_)) => String::new(),
        };
        if self.format != Format::Json
            && let Err(refusal) = row
        {
            let problem = lang.say(texts::AtLine { line, problem: message(refusal, lang) });
            let _ = self.bar.suspend(|| writeln!(io::stderr(), "{problem}"));
        }
        rows::print(&text, &self.bar)
    }

    fn csv(&mut self, entry: &PuzzleEntry, row: &Result<Solved, Refusal>) -> String {
        let (mut fields, error) = match row {
            Ok(row) => (row.fields(), String::new()),
            Err(refusal) => (rows::refused_fields(&self.names), message(refusal, self.lang)),
        };
        fields.resize(self.names.len(), String::new());
        let first = vec![entry.line.to_string(), entry.id.clone().unwrap_or_default()];
        let line = csv_line(&[first, fields, vec![error]].concat());
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if is_first { format!("line,id,{},error\n{line}", self.names.join(",")) } else { line }
    }
}

struct Solved {
    request: Request,
    outcome: Outcome,
    notation: Notation,
}

impl Solved {
    fn moves(&self) -> String {
        let (start, whose) = (self.request.puzzle().start(), self.request.method().letters());
        let Some(moves) = self.outcome.moves() else { return String::new() };
        self.notation.write(start, moves, whose)
    }

    fn length(&self) -> String {
        self.outcome.moves().map(|moves| moves.len().to_string()).unwrap_or_default()
    }

    /// `None` where each move costs 1.
    fn cost(&self) -> Option<String> {
        let cost = self.outcome.cost.map(|it| it.to_string()).unwrap_or_default();
        self.request.method().has_costs().then_some(cost)
    }

    /// In a batch, "unsolvable" is an answer like any other.
    fn exit(&self) -> Exit {
        match output::exit_for(&self.outcome) {
            Exit::No => Exit::Yes,
            exit => exit,
        }
    }

    /// Those left off the end are empty.
    fn fields(&self) -> Vec<String> {
        let (puzzle, outcome) = (self.request.puzzle(), &self.outcome);
        let status = Reply::new(&self.request, outcome).status;
        let [start, goal] = [puzzle.start(), puzzle.goal()].map(|it| board_cell(&it.to_string()));
        let mut fields = vec![start, goal, status.into()];
        if outcome.ending != Ending::Unsolvable {
            let Counts { expanded, generated, stored, max_open, max_depth, peak_bytes, .. } =
                outcome.counts;
            let bound = outcome.bound().to_string();
            fields.push(self.length());
            fields.extend(self.cost());
            fields.extend([self.moves(), outcome.optimal.to_string(), bound]);
            let counts = [expanded, generated, stored, max_open, max_depth, peak_bytes];
            fields.extend(counts.map(|count| count.to_string()));
        }
        fields
    }

    fn cells(&self, lang: Lang) -> Vec<String> {
        let (puzzle, outcome) = (self.request.puzzle(), &self.outcome);
        let result = if outcome.optimal {
            self.moves()
        } else {
            format!("{} {}", headline(outcome, lang), self.moves())
        };
        let [start, goal] = [puzzle.start(), puzzle.goal()].map(|board| board.to_string());
        let mut cells = vec![start, goal, self.length()];
        cells.extend(self.cost());
        cells.extend([outcome.counts.expanded.to_string(), result]);
        cells
    }
}
