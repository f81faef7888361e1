//! `jiugong trace`.

use std::io::{self, BufWriter, Write};

use jiugong_core::reply::{Reply, json};
use jiugong_core::trace::sheet::{DEFAULT_STEPS, Row};
use jiugong_core::trace::{NodeRef, Step, Trace};
use jiugong_words::outcome::why_unsolvable;
use jiugong_words::search::step_table;
use jiugong_words::table::{self, TableFormat};
use serde::Serialize;

use crate::context::{Context, Exit, Failure};
use crate::flags::PuzzleArguments;
use crate::rows::{Format, FormatFlags};

#[derive(clap::Args)]
pub struct Arguments {
    /// Stop after this step
    #[arg(long, default_value_t = DEFAULT_STEPS as u32, value_parser = clap::value_parser!(u32).range(..=10_000))]
    steps: u32,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let (format, lang) = (arguments.format.get(context)?, context.lang);
    let request = arguments.puzzle.request(context)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut trace, steps) = (Trace::new(&request), arguments.steps as usize);
    // One more, to learn whether the search ends there.
    while trace.is_recording() && trace.last_step() <= steps {
        trace.record(steps + 1 - trace.last_step());
    }
    let is_solvable = request.puzzle().is_solvable();
    match format {
        Format::Json if !is_solvable => {
            writeln!(out, "{}", json(&Reply::new(&request, &trace.outcome())))?
        }
        _ if !is_solvable => {
            writeln!(out, "{}\n{}", lang.unsolvable(), why_unsolvable(request.puzzle(), lang))?
        }
        Format::Table | Format::Csv => {
            let (head, last) =
                (step_table::head(trace.request(), lang), trace.last_step().min(steps));
            let (format, head) = match format {
                Format::Csv => (TableFormat::Csv, head.csv()),
                _ => (TableFormat::Markdown, head.markdown()),
            };
            write!(out, "{head}")?;
            for number in 0..=last {
                let cells = step_table::cells(number, &Row::new(&trace, number), lang);
                write!(out, "{}", table::line(&cells, format))?;
            }
            let ending = trace.step(last).is_last.then(|| trace.outcome());
            let note = step_table::note(trace.request(), last, ending.as_ref(), lang);
            write!(out, "{}", table::note_line(&note, format))?;
        }
        Format::Json => {
            for number in 0..=trace.last_step().min(steps) {
                writeln!(out, "{}", json(&Line::new(&trace, &trace.step(number))))?;
            }
        }
    }
    out.flush()?;
    Ok(if is_solvable { Exit::Yes } else { Exit::No })
}

#[derive(Serialize)]
struct Line {
    step: usize,
    node: Option<String>,
    open: Vec<String>,
    closed: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<u32>,
}

impl Line {
    fn new(trace: &Trace, step: &Step) -> Self {
        let boards = |list: &[NodeRef]| {
            list.iter().map(|&at| trace.node(step, at).board.to_string()).collect()
        };
        Self {
            step: step.number,
            node: step.expanded.map(|node| node.board.to_string()),
            open: boards(&step.open),
            closed: boards(&step.closed),
            bound: step.iteration.as_ref().map(|iteration| iteration.bound),
        }
    }
}
