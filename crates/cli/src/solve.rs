//! `jiugong solve`.

use std::io::{self, Write};

use jiugong_core::moves::Notation;
use jiugong_core::outcome::{Ending, Outcome};
use jiugong_core::problem::AnyRequest;
use jiugong_core::request::Request;
use jiugong_words::naming::route_in_words;
use jiugong_words::outcome::{bound_in_words, cost, headline, length_in_words};
use jiugong_words::{Lang, graph, slides};

use crate::context::{Context, Exit, Failure};
use crate::flags::{NotationFlag, ProblemArguments};
use crate::helpers::Helpers;
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    notation: NotationFlag,
    #[command(flatten)]
    problem: ProblemArguments,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let (notation, lang) = (arguments.notation.get()?, context.lang);
    let request = arguments.problem.request(context)?;
    let is_interrupted = output::catch_interrupt();
    let (bar, clock) = (output::progress_bar(None), output::clock());
    let mut has_advised = request.method().time_limit.is_some() || context.json && bar.is_hidden();
    let mut helpers = request.as_puzzle().map(Helpers::new);
    let outcome = output::solve(&request, &bar, lang, &mut |outcome| {
        if outcome.ending == Ending::Running {
            if clock() > 1000.0 && !std::mem::replace(&mut has_advised, true) {
                let _ = bar.suspend(|| writeln!(io::stderr(), "{}", lang.ctrl_c_stops()));
            }
            // A puzzle always has some solution to give within a moment.
            if is_interrupted() && (outcome.path.is_some() || helpers.is_none()) {
                outcome.ending = Ending::OutOfTime;
            }
        }
        if let Some(helpers) = &mut helpers {
            helpers.help(outcome);
        }
    });
    drop(helpers);
    bar.finish_and_clear();
    if let Some(request) = request.as_puzzle() {
        outcome.checked(request)?;
    }
    let is_stopped = outcome.ending == Ending::OutOfTime && is_interrupted();
    let headline = if is_stopped { lang.interrupted().into() } else { headline(&outcome, lang) };
    let lines = match &request {
        _ if context.json => vec![output::reply(&request, &outcome, lang)],
        _ if outcome.ending == Ending::Unsolvable => vec![output::unsolvable(&request, lang)],
        AnyRequest::Puzzle(request) => of_puzzle(request, &outcome, notation, headline, lang),
        AnyRequest::Graph(request) => {
            let route = outcome.route.as_ref().map(|it| route_in_words(it, request, lang));
            let lines =
                [route, Some(headline), graph::note(request, lang), Some(cost(&outcome, lang))];
            lines.into_iter().flatten().collect()
        }
    };
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    Ok(output::exit_for(&outcome))
}

/// The summary comes last, where it is still on screen after the boards have scrolled by.
fn of_puzzle(
    request: &Request,
    outcome: &Outcome,
    notation: Notation,
    headline: String,
    lang: Lang,
) -> Vec<String> {
    let (start, whose) = (request.puzzle().start(), request.method().letters());
    let mut lines = Vec::new();
    if let Some(moves) = outcome.moves() {
        lines.push(slides::boards(start, moves, lang));
        if !moves.is_empty() {
            let label = slides::subject(notation, whose, lang);
            lines.push(lang.labelled(label, notation.write(start, moves, whose)));
        }
    }
    lines.push(headline);
    if outcome.has_failed() {
        lines.push(lang.has_a_solution().into());
    } else if outcome.ending != Ending::Solved {
        lines.extend(length_in_words(outcome, lang));
        lines.push(bound_in_words(outcome, lang));
    }
    if outcome.ending == Ending::OutOfMemory {
        lines.push(lang.needs_little_memory().into());
    }
    lines.push(cost(outcome, lang));
    lines
}
