//! `jiugong solve`.

use std::io::{self, BufWriter, Write};

use jiugong_lab::outcome::{Ending, Outcome, why_unsolvable};
use jiugong_lab::reply::{Reply, json};
use jiugong_lab::request::Request;
use jiugong_lab::text::Lang;
use jiugong_lab::write::{self, Notation};

use crate::flags::{NotationFlag, PuzzleArguments};
use crate::{Context, Exit, Failure, output};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    notation: NotationFlag,
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let notation = arguments.notation.get()?;
    let request = arguments.puzzle.request(context)?;
    let outcome = output::solve(&request, &output::progress_bar(None), context.lang);
    let mut out = BufWriter::new(io::stdout().lock());
    if context.json {
        writeln!(out, "{}", json(&Reply::new(&request, &outcome)))?;
    } else {
        describe(&mut out, &request, &outcome, notation, context.lang)?;
    }
    out.flush()?;
    Ok(output::exit_for(&outcome))
}

/// The summary comes last, where it is still on screen after the boards have scrolled by.
fn describe(
    out: &mut impl Write,
    request: &Request,
    outcome: &Outcome,
    notation: Notation,
    lang: Lang,
) -> io::Result<()> {
    let (start, whose) = (request.puzzle().start(), request.method().letters());
    if let Some(moves) = outcome.moves() {
        writeln!(out, "{}", write::boards(start, moves, lang))?;
        if !moves.is_empty() {
            writeln!(
                out,
                "{}",
                lang.labelled(notation.subject(whose, lang), notation.write(start, moves, whose))
            )?;
        }
    }
    writeln!(out, "{}", outcome.headline(lang))?;
    match outcome.ending {
        Ending::Unsolvable => return writeln!(out, "{}", why_unsolvable(request.puzzle(), lang)),
        Ending::Solved => {}
        _ => writeln!(
            out,
            "{}\n{}",
            outcome.length_in_words(lang).unwrap_or_default(),
            outcome.bound_in_words(lang)
        )?,
    }
    if outcome.ending == Ending::OutOfMemory {
        writeln!(out, "{}", lang.needs_little_memory())?;
    }
    writeln!(out, "{}", outcome.cost(lang))
}
