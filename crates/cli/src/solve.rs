//! `jiugong solve`.

use std::cell::Cell;
use std::io::{self, BufWriter, Write};

use jiugong_core::graph::GraphRequest;
use jiugong_core::moves::Notation;
use jiugong_core::outcome::{Ending, Outcome};
use jiugong_core::problem::AnyRequest;
use jiugong_core::reply::{Reply, json};
use jiugong_core::request::Request;
use jiugong_core::solving::AnySolving;
use jiugong_words::naming::route_in_words;
use jiugong_words::outcome::{bound_in_words, cost, headline, length_in_words, why_unsolvable};
use jiugong_words::{Lang, graph, slides};

use crate::context::{Context, Exit, Failure};
use crate::flags::{NotationFlag, ProblemArguments};
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    notation: NotationFlag,
    #[command(flatten)]
    problem: ProblemArguments,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let notation = arguments.notation.get()?;
    let request = match arguments.problem.request(context)? {
        AnyRequest::Puzzle(request) => request,
        AnyRequest::Graph(request) => return on_graph(&request, context),
    };
    let is_interrupted = output::catch_interrupt();
    let (bar, clock) = (output::progress_bar(None), output::clock());
    let has_advised =
        Cell::new(request.method().time_limit.is_some() || context.json && bar.is_hidden());
    let outcome = output::solve(&request, &bar, context.lang, &|| {
        if clock() > 1000.0 && !has_advised.replace(true) {
            let _ = bar.suspend(|| writeln!(io::stderr(), "{}", context.lang.ctrl_c_stops()));
        }
        is_interrupted()
    });
    bar.finish_and_clear();
    outcome.checked(&request)?;
    let mut out = BufWriter::new(io::stdout().lock());
    if context.json {
        writeln!(out, "{}", json(&Reply::new(&request, &outcome)))?;
    } else {
        describe(&mut out, &request, &outcome, notation, is_interrupted(), context.lang)?;
    }
    out.flush()?;
    Ok(output::exit_for(&outcome))
}

fn on_graph(request: &GraphRequest, Context { lang, json, .. }: Context) -> Result<Exit, Failure> {
    let (mut solving, clock) = (AnySolving::new(&request.clone().into()), output::clock());
    let outcome = loop {
        if let Some(outcome) = solving.step(&clock) {
            break outcome;
        }
    };
    let lines = if json {
        vec![graph::reply(request, &outcome, lang)]
    } else if outcome.ending == Ending::Unsolvable {
        vec![graph::no_path(request, lang)]
    } else {
        let route = outcome.route.as_ref().map(|it| route_in_words(it, request, lang));
        let lines = [
            route,
            Some(headline(&outcome, lang)),
            graph::note(request, lang),
            Some(cost(&outcome, lang)),
        ];
        lines.into_iter().flatten().collect()
    };
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    Ok(output::exit_for(&outcome))
}

/// The summary comes last, where it is still on screen after the boards have scrolled by.
fn describe(
    out: &mut impl Write,
    request: &Request,
    outcome: &Outcome,
    notation: Notation,
    is_interrupted: bool,
    lang: Lang,
) -> io::Result<()> {
    let (start, whose) = (request.puzzle().start(), request.method().letters());
    if let Some(moves) = outcome.moves() {
        writeln!(out, "{}", slides::boards(start, moves, lang))?;
        if !moves.is_empty() {
            let label = slides::subject(notation, whose, lang);
            writeln!(out, "{}", lang.labelled(label, notation.write(start, moves, whose)))?;
        }
    }
    match outcome.ending {
        Ending::OutOfTime if is_interrupted => writeln!(out, "{}", lang.interrupted())?,
        _ => writeln!(out, "{}", headline(outcome, lang))?,
    }
    match outcome.ending {
        Ending::Unsolvable => return writeln!(out, "{}", why_unsolvable(request.puzzle(), lang)),
        Ending::Solved => {}
        _ if outcome.has_failed() => writeln!(out, "{}", lang.has_a_solution())?,
        _ => {
            let best = length_in_words(outcome, lang).unwrap_or_default();
            writeln!(out, "{best}\n{}", bound_in_words(outcome, lang))?;
        }
    }
    if outcome.ending == Ending::OutOfMemory {
        writeln!(out, "{}", lang.needs_little_memory())?;
    }
    writeln!(out, "{}", cost(outcome, lang))
}
