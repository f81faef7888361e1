//! `jiugong diagnose`.

use std::io::{self, Write};

use jiugong_core::check::program::counts::CountsDiagnosis;
use jiugong_core::check::program::following::Diagnosis;
use jiugong_core::moves::grid;
use jiugong_core::question::{Findings, Question};
use jiugong_core::reading;
use jiugong_core::reply::json;
use jiugong_core::request::Request;
use jiugong_words::Lang;
use jiugong_words::check::{counts, log};
use jiugong_words::method::conventions;

use crate::context::{Context, Exit, Failure};
use crate::cores;
use crate::flags::{MethodFlags, board_text};
use crate::input;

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

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let Arguments { start, log, counts, method } = arguments;
    let request =
        start.map(|start| method.request(&board_text(&start, context)?, None)).transpose()?;
    let (options, lang) = (method.method()?, context.lang);
    let text = input::file_text(counts.as_deref().or(log.as_deref()).unwrap_or("-"), context)?;
    let question = match request {
        Some(request) if counts.is_none() => Question::Log(request, text.into()),
        Some(request) => Question::Counts(request, text.into()),
        None => {
            let (start, goal) = reading::counts::table(&text)?[0].boards;
            Question::Counts(Request::new(start, method.goal()?.or(goal), options)?, text.into())
        }
    };
    let (lines, exit) = match cores::answer(&question)? {
        Findings::Log(it) => {
            let lines =
                if context.json { vec![json(&log::reply(&it, lang))] } else { of_log(&it, lang) };
            (lines, if it.fault.is_none() { Exit::Yes } else { Exit::No })
        }
        Findings::Counts(it) => {
            let lines = if context.json {
                vec![json(&counts::reply(&it, lang))]
            } else {
                of_counts(&it, lang)
            };
            let exit = match (it.found, it.cause) {
                (Some(_), None) => Exit::Yes,
                _ if it.is_out_of_time => Exit::Limit,
                _ => Exit::No,
            };
            (lines, exit)
        }
        _ => unreachable!("each question has its own findings"),
    };
    // A grader may read only the exit code, so a closed pipe must not turn it into "sound".
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
    Ok(exit)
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

fn of_counts(it: &CountsDiagnosis, lang: Lang) -> Vec<String> {
    let mut lines = [vec![counts::headline(it, lang)], counts::reasons(it, lang)].concat();
    lines.extend(counts::what_is_not_judged(it, lang));
    if let Some(found) = &it.found {
        lines.extend(with_command(counts::description(found, &it.request, lang), &found.request));
    }
    if it.found.is_some() && !it.telling.is_empty() {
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
