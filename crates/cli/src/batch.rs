//! `jiugong batch`.

use std::io::{self, Write};
use std::sync::Arc;

use indicatif::ProgressBar;
use jiugong_core::method::Method;
use jiugong_core::moves::Notation;
use jiugong_core::outcome::{Counts, Ending, Outcome};
use jiugong_core::read::batch::{Batch, PuzzleEntry};
use jiugong_core::refusal::Refusal;
use jiugong_core::reply::{Reply, json};
use jiugong_core::request::Request;
use jiugong_core::solver::{Algorithm, Board, Size};
use jiugong_words::outcome::headline;
use jiugong_words::refusal::{self, message};
use jiugong_words::table::{board_cell, csv_line};
use jiugong_words::{Lang, texts};
use serde::Serialize;

use crate::context::{Context, Exit, Failure};
use crate::cores::{Queue, room};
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
    let mut lines = Lines::open(file, context)?;
    let bar = if lines.is_typed() {
        ProgressBar::hidden()
    } else {
        output::progress_bar(lines.is_file.then_some(100))
    };
    let solver = Solver { method, goal, notation, format, lang, names, bar: bar.clone() };
    let header = format!("line,id,{},error\n", solver.names.join(","));
    let writer = Writer {
        header: (format == Format::Csv).then_some(header),
        table: Aligned::new(columns, lang),
        bar,
    };
    // The boards' sizes are not known yet, so there must be room for large ones.
    let sizes = [3, 4].into_iter().flat_map(|side| Size::new(side, side));
    let requests: Vec<Request> =
        sizes.flat_map(|it| Request::new(Board::ordered(it), None, method)).collect();
    let (queue, solved) = Queue::new(room().for_searches(&requests));
    std::thread::scope(|scope| {
        let writing = scope.spawn(|| writer.write_all(solved));
        let read = read_all(&mut lines, queue, solver.into());
        let exit = writing.join().expect("writing does not panic")?;
        read?;
        Ok(exit.ok_or(Refusal::NoBoard)?)
    })
}

/// Rows that are solved together, and the part of the input that has been read with them.
type Chunk = (Vec<Row>, f64);

fn read_all(lines: &mut Lines, queue: Queue<Chunk>, solver: Arc<Solver>) -> Result<(), Refusal> {
    let (mut batch, mut entries) = (Batch::default(), Vec::new());
    loop {
        let line = lines.next();
        match &line {
            Ok(Some(line)) => batch.push(line, &mut |entry| entries.push(entry)),
            Ok(None) => batch.finish(&mut |entry| entries.push(entry)),
            Err(_) => {}
        }
        let (is_last, size) =
            (!matches!(line, Ok(Some(_))), entries.last().map_or(1, |it| solver.chunk_size(it)));
        while entries.len() >= size || !entries.is_empty() && (is_last || lines.may_wait()) {
            let chunk: Vec<PuzzleEntry> = entries.drain(..size.min(entries.len())).collect();
            let (solver, part_done) = (solver.clone(), lines.part_done());
            if !queue
                .begin(move || (chunk.into_iter().map(|it| solver.row(it)).collect(), part_done))
            {
                return Ok(());
            }
        }
        if is_last {
            return line.map(drop);
        }
    }
}

struct Solver {
    method: Method,
    goal: Option<Board>,
    notation: Notation,
    format: Format,
    lang: Lang,
    /// Of the CSV's columns.
    names: Vec<&'static str>,
    bar: ProgressBar,
}

struct Row {
    printed: Printed,
    /// For standard error.
    problem: Option<String>,
    exit: Exit,
}

enum Printed {
    Text(String),
    /// A table's line, id and cells. Its widths depend on the first row.
    Cells(usize, Option<String>, Vec<String>),
}

#[derive(Serialize)]
struct Numbered<'a, T> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(flatten)]
    reply: T,
}

impl Solver {
    /// Passing one 3×3 board to another core would take longer than solving it.
    fn chunk_size(&self, entry: &PuzzleEntry) -> usize {
        let is_small = entry.boards.as_ref().is_ok_and(|(start, _)| start.size().cells() <= 9);
        match self.method.options().algorithm {
            _ if !is_small => 1,
            Algorithm::Auto => 256,
            _ => 16,
        }
    }

    fn row(&self, PuzzleEntry { line, id, boards }: PuzzleEntry) -> Row {
        let lang = self.lang;
        let solved = boards.and_then(|(start, own_goal)| {
            let request = Request::new(start, own_goal.or(self.goal), self.method)?;
            let outcome = output::solve(&request.into(), &self.bar, lang, &mut |_| {});
            outcome.checked(&request)?;
            Ok(Solved { outcome, request, notation: self.notation })
        });
        let printed = match (self.format, &solved) {
            (Format::Json, Ok(it)) => {
                let reply = Reply::new(&it.request, &it.outcome);
                Printed::Text(json(&Numbered { line, id: id.as_deref(), reply }) + "\n")
            }
            (Format::Json, Err(it)) => {
                let reply = refusal::reply(it, lang);
                Printed::Text(json(&Numbered { line, id: id.as_deref(), reply }) + "\n")
            }
            (Format::Csv, _) => Printed::Text(self.csv(line, id, &solved)),
            (Format::Table, Ok(it)) => Printed::Cells(line, id, it.cells(lang)),
            (Format::Table, Err(_)) => Printed::Text(String::new()),
        };
        let problem = solved.as_ref().err().filter(|_| self.format != Format::Json);
        let problem =
            problem.map(|it| lang.say(texts::AtLine { line, problem: message(it, lang) }));
        Row { printed, problem, exit: solved.as_ref().map_or(Exit::Error, Solved::exit) }
    }

    fn csv(&self, line: usize, id: Option<String>, solved: &Result<Solved, Refusal>) -> String {
        let (mut fields, error) = match solved {
            Ok(solved) => (solved.fields(), String::new()),
            Err(refusal) => (rows::refused_fields(&self.names), message(refusal, self.lang)),
        };
        fields.resize(self.names.len(), String::new());
        fields.splice(..0, [line.to_string(), id.unwrap_or_default()]);
        fields.push(error);
        csv_line(&fields)
    }
}

struct Writer {
    /// Of CSV, until it has been written.
    header: Option<String>,
    table: Aligned,
    bar: ProgressBar,
}

impl Writer {
    /// The exit code is the most serious of the rows'.
    fn write_all(mut self, chunks: impl Iterator<Item = Chunk>) -> io::Result<Option<Exit>> {
        let mut exit = None;
        for (rows, part_done) in chunks {
            let mut text = self.header.take().unwrap_or_default();
            for row in rows {
                exit = exit.max(Some(row.exit));
                if let Some(problem) = row.problem {
                    rows::print(&std::mem::take(&mut text), &self.bar)?;
                    let _ = self.bar.suspend(|| writeln!(io::stderr(), "{problem}"));
                }
                text += &match row.printed {
                    Printed::Text(text) => text,
                    Printed::Cells(line, id, cells) => self.table.row(line, id.as_deref(), cells),
                };
            }
            rows::print(&text, &self.bar)?;
            self.bar.set_position((100.0 * part_done) as u64);
        }
        Ok(exit)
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
