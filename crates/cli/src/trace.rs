//! `jiugong trace`.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use jiugong_core::number::figure;
use jiugong_core::reply::json;
use jiugong_core::trace::sheet::{DEFAULT_STEPS, Row};
use jiugong_core::trace::{NodeRef, Trace};
use jiugong_words::graph;
use jiugong_words::search::step_table::{self, Naming};
use jiugong_words::table::{self, TableFormat};

use crate::context::{Context, Exit, Failure};
use crate::flags::ProblemArguments;
use crate::output;
use crate::rows::{Format, FormatFlags};

#[derive(clap::Args)]
pub struct Arguments {
    /// Stop after this step
    #[arg(long, default_value_t = DEFAULT_STEPS as u32, value_parser = clap::value_parser!(u32).range(..=10_000))]
    steps: u32,
    /// Add columns that call the nodes S0, S1, …, as the page does
    #[arg(long)]
    names: bool,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    problem: ProblemArguments,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let (format, lang) = (arguments.format.get(context)?, context.lang);
    let request = arguments.problem.request(context)?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let (mut trace, steps) = (Trace::new(&request), arguments.steps as usize);
    // One more, to learn whether the search ends there.
    while trace.is_recording() && trace.last_step() <= steps {
        trace.record(steps + 1 - trace.last_step());
    }
    request.checked(&trace.outcome())?;
    let is_solvable = request.is_solvable();
    let last = trace.last_step().min(steps);
    match format {
        Format::Json if !is_solvable => {
            writeln!(out, "{}", output::reply(&request, &trace.outcome(), lang))?
        }
        _ if !is_solvable => writeln!(out, "{}", output::unsolvable(&request, lang))?,
        Format::Table | Format::Csv => {
            let naming = if arguments.names { Naming::Both } else { Naming::Boards };
            let head = step_table::head(trace.request(), naming, lang);
            let (format, head) = match format {
                Format::Csv => (TableFormat::Csv, head.csv()),
                _ => (TableFormat::Markdown, head.markdown()),
            };
            write!(out, "{head}")?;
            for number in 0..=last {
                let cells = step_table::cells(
                    number,
                    &Row::new(&trace, number),
                    trace.request(),
                    naming,
                    lang,
                );
                write!(out, "{}", table::line(&cells, format))?;
            }
            let ending = trace.step(last).is_last.then(|| trace.outcome());
            let note = step_table::note(trace.request(), last, ending.as_ref(), lang);
            write!(out, "{}", table::note_line(&note, format))?;
        }
        Format::Json => {
            if let Some(note) = request.as_graph().and_then(|it| graph::note(it, lang)) {
                writeln!(io::stderr(), "{note}")?;
            }
            write_json(&mut out, &trace, last)?;
        }
    }
    out.flush()?;
    Ok(if is_solvable { Exit::Yes } else { Exit::No })
}

/// Each line has the whole lists, so a board's text is made once and then copied.
fn write_json(out: &mut impl Write, trace: &Trace, last: usize) -> io::Result<()> {
    let mut texts: HashMap<NodeRef, String> = HashMap::new();
    for step in (0..=last).map(|number| trace.step(number)) {
        // A stack's nodes are numbered afresh at each step.
        if step.iteration.is_some() {
            texts.clear();
        }
        let node = json(&step.expanded.map(|node| trace.request().spell(&node.state)));
        write!(out, "{{\"step\":{},\"node\":{node}", step.number)?;
        for (name, list) in [("open", &step.open), ("closed", &step.closed)] {
            write!(out, ",\"{name}\":[")?;
            for (place, &at) in list.iter().enumerate() {
                let text = texts.entry(at).or_insert_with(|| {
                    format!(",{}", json(&trace.request().spell(&trace.node(&step, at).state)))
                });
                let text = if place == 0 { &text[1..] } else { &text[..] };
                out.write_all(text.as_bytes())?;
            }
            write!(out, "]")?;
        }
        match &step.iteration {
            Some(iteration) => writeln!(out, ",\"bound\":{}}}", figure(iteration.bound))?,
            None => writeln!(out, "}}")?,
        }
    }
    Ok(())
}
