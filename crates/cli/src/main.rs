//! The `jiugong` command: a thin shell over `jiugong-core` and `jiugong-words`.

mod audit;
mod batch;
mod check;
mod class;
mod compare;
mod context;
mod cores;
mod diagnose;
mod flags;
mod generate;
mod grade;
mod helpers;
mod input;
mod mark;
mod output;
mod rows;
mod saving;
mod solve;
mod trace;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use jiugong_core::names::Named;
use jiugong_core::reply::{ErrorReply, json};
use jiugong_files::Reader;
use jiugong_words::Lang;
use jiugong_words::refusal::{self, message};

use context::{Context, Exit, Failure};

/// Shortest solutions to the 8-puzzle and its larger kin.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  jiugong solve 283164705 123804765 --algorithm bfs")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, errors included
    #[arg(long, global = true)]
    json: bool,
    #[arg(long, global = true, help = flags::help::<Lang>("The language of messages, if not the terminal's"))]
    lang: Option<String>,
    /// Of the files that are read, where the guess is wrong: utf-8, gbk, big5, windows-1252, …
    #[arg(long, global = true, value_name = "NAME")]
    encoding: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Solve one puzzle, or find a path in a weighted graph
    Solve(solve::Arguments),
    /// Solve every puzzle in a file
    Batch(batch::Arguments),
    /// Print each step of a search: its node, OPEN and CLOSED
    Trace(trace::Arguments),
    /// Check an answer, or mark a class's file; exit 0 only if all are correct
    Check(Box<check::Arguments>),
    /// Mark the hand-in codes of an assignment; exit 1 if a code is damaged, copied or for something else
    Mark(mark::Arguments),
    /// Test a student's program, or a whole class's; exit 0 only if all pass
    Grade(Box<grade::Arguments>),
    /// Say why a program's log or node counts are what they are; exit 0 only if sound, or explained
    Diagnose(Box<diagnose::Arguments>),
    /// Compare algorithms and heuristics on one board, or on many
    Compare(Box<compare::Arguments>),
    /// Test a heuristic or a formula on all 181,440 boards, or a graph's h: is it admissible, and consistent?
    Audit(audit::Arguments),
    /// Print different 3×3 puzzles of one exact depth, or one exact number of expansions
    Generate(Box<generate::Arguments>),
}

fn main() -> ExitCode {
    jiugong_runner::enter_if_asked();
    let exit = match Arguments::try_parse() {
        Ok(arguments) => run(arguments),
        Err(error) if error.use_stderr() && std::env::args_os().any(|word| word == "--json") => {
            let message =
                error.to_string().lines().next().unwrap_or_default().replace("error: ", "");
            let _ = writeln!(io::stdout(), "{}", json(&ErrorReply::new("bad-option", message)));
            Exit::Error
        }
        Err(error) => error.exit(),
    };
    ExitCode::from(match exit {
        Exit::Yes => 0,
        Exit::No => 1,
        Exit::Error => 2,
        Exit::Limit => 3,
    })
}

fn run(arguments: Arguments) -> Exit {
    let locale =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let lang = locale.into_iter().find(|tag| !tag.is_empty()).and_then(|tag| Lang::from_tag(&tag));
    let mut context =
        Context { lang: lang.unwrap_or_default(), json: arguments.json, files: Reader::default() };
    let result = run_command(arguments, &mut context);
    // If a message cannot be written either, the exit code still tells.
    let _ = match result {
        Ok(exit) => return exit,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return Exit::Yes,
        Err(Failure::Output(error)) => writeln!(io::stderr(), "jiugong: {error}"),
        Err(Failure::Input(refusal)) if context.json => {
            writeln!(io::stdout(), "{}", json(&refusal::reply(&refusal, context.lang)))
        }
        Err(Failure::Input(refusal)) => {
            writeln!(io::stderr(), "{}", message(&refusal, context.lang))
        }
    };
    Exit::Error
}

/// Completes `context` first, so that the caller words a failure in the language that was asked for.
fn run_command(arguments: Arguments, context: &mut Context) -> Result<Exit, Failure> {
    if let Some(tag) = &arguments.lang {
        context.lang = Lang::from_tag(tag).map_or_else(|| Lang::parse("lang", tag), Ok)?;
    }
    context.files = Reader::new(&arguments.encoding.unwrap_or_default(), context.lang)?;
    match arguments.command {
        Command::Solve(arguments) => solve::run(arguments, *context),
        Command::Trace(arguments) => trace::run(arguments, *context),
        Command::Batch(arguments) => batch::run(arguments, *context),
        Command::Check(arguments) => check::run(*arguments, *context),
        Command::Mark(arguments) => mark::run(arguments, *context),
        Command::Grade(arguments) => grade::run(*arguments, *context),
        Command::Diagnose(arguments) => diagnose::run(*arguments, *context),
        Command::Compare(arguments) => compare::run(*arguments, *context),
        Command::Audit(arguments) => audit::run(arguments, *context),
        Command::Generate(arguments) => generate::run(*arguments, *context),
    }
}
