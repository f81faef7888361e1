//! `jiugong diagnose`.

use std::io::{self, Write};

use jiugong_core::check::program::counts::Explained;
use jiugong_core::check::program::following::Diagnosis;
use jiugong_core::check::program::{Output, summary, table};
use jiugong_core::moves::grid;
use jiugong_core::question::{Findings, Question};
use jiugong_core::refusal::Refusal;
use jiugong_core::reply::json;
use jiugong_core::request::Request;
use jiugong_words::Lang;
use jiugong_words::check::{counts, log};
use jiugong_words::method::conventions;

use crate::context::{Context, Exit, Failure};
use crate::flags::{MethodFlags, board_text};
use crate::{input, output};

#[derive(clap::Args)]
#[command(
    after_help = "Give --goal, --algorithm [default here: astar] and --heuristic as the program intends them."
)]
pub struct Arguments {
    /// The start board
    #[arg(allow_hyphen_values = true, required_unless_present = "counts")]
    start: Option<String>,
    /// A file with the boards that the program expanded, in order, or with its counts [default: standard input]
    #[arg(conflicts_with = "counts")]
    log: Option<String>,
    /// A file with the columns start and count, or with the counts printed for START; - for standard input
    #[arg(long, value_name = "TABLE")]
    counts: Option<String>,
    #[command(flatten)]
    method: MethodFlags,
}

pub fn run(
    Arguments { start, log, counts, method }: Arguments,
    context: Context,
) -> Result<Exit, Failure> {
    let request =
        start.map(|start| method.request(&board_text(&start, context)?, None)).transpose()?;
    let (options, lang) = (method.method()?, context.lang);
    let text = input::file_text(counts.as_deref().or(log.as_deref()).unwrap_or("-"), context)?;
    let question = match request {
        Some(request) if counts.is_none() && is_log(&text, &request) => {
            Question::Log(request, text.into())
        }
        Some(request) => Question::Counts(request, text.into()),
        None => {
            let (start, goal) = table::read(&text, None)?.first().ok_or(Refusal::NotACount)?.boards;
            Question::Counts(Request::new(start, method.goal()?.or(goal), options)?, text.into())
        }
    };
    let bar = output::progress_bar(Some(100));
    let findings =
        question.answer(&output::clock(), &|percent| bar.set_position(percent.into()))?;
    bar.finish_and_clear();
    let (lines, is_good) = match findings {
        Findings::Log(it) if context.json => {
            (vec![json(&log::reply(&it, lang))], it.fault.is_none())
        }
        Findings::Log(it) => (of_log(&it, lang), it.fault.is_none()),
        Findings::Counts(it) if context.json => {
            (vec![json(&counts::reply(&it, lang))], it.is_explained())
        }
        Findings::Counts(it) => (of_counts(&it, lang), it.is_explained()),
        _ => unreachable!("each question has its own findings"),
    };
    // A grader may read only the exit code, so a closed pipe must not turn it into "sound".
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
    Ok(if is_good { Exit::Yes } else { Exit::No })
}

/// Of a path with counts beside it, the counts are explained.
fn is_log(text: &str, request: &Request) -> bool {
    match Output::of(text, request, Output::Log) {
        Output::Answer => summary::counts(text).is_empty(),
        output => output == Output::Log,
    }
}

fn of_log(it: &Diagnosis, lang: Lang) -> Vec<String> {
    let mut lines = [vec![log::headline(it, lang)], log::reasons(it, lang)].concat();
    for (board, caption) in log::pictures(it, lang) {
        lines.push(format!("\n{caption}\n{}", grid(&board).trim_end()));
    }
    if let Some(request) = &it.conventions {
        lines.push(format!("\n{}", lang.same_log()));
        lines.extend(with_command(conventions(request, &it.request, lang), request));
        lines.extend(log::goal_note(it, lang));
    }
    lines
}

fn of_counts(it: &Explained, lang: Lang) -> Vec<String> {
    let mut lines = [vec![counts::headline(it, lang)], counts::reasons(it, lang)].concat();
    if let Some(found) = it.matches.first() {
        lines.extend(with_command(counts::description(found, &it.request, lang), &found.request));
        lines.extend((it.fitting > 1).then(|| lang.more_ways(it.fitting - 1)));
    }
    if !it.telling.is_empty() {
        lines.push(format!("\n{}", lang.try_these_boards()));
        lines.extend(it.telling.iter().map(ToString::to_string));
    }
    lines
}

/// Indented, and followed by the command that prints that search.
fn with_command(lines: Vec<String>, request: &Request) -> impl Iterator<Item = String> {
    let flag = |(key, value): (&str, &str)| {
        if key == "start" { format!(" {value}") } else { format!(" --{key} {value}") }
    };
    let command = format!("jiugong trace{}", request.pairs().iter().map(flag).collect::<String>());
    lines.into_iter().chain([command]).map(|line| format!("  {line}"))
}
