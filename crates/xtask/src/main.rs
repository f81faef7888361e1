//! `cargo xtask`: everything that is done to this repository, on any machine with Rust.

mod archives;
mod assemble;
mod bench;
mod browsers;
mod bundle;
mod check;
mod description;
mod grading;
mod layers;
mod package;
mod python;
mod shell;
mod site;
mod source;
mod tools;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [PORT]    build the site quickly, serve it on 127.0.0.1 (port 8080) and rebuild on changes
  dist            build the site into dist/, with a zip of it and an npm tarball
  pictures        make the pictures in docs/ again, from the built site
  package         package the command and its libraries, and try installing from them
  wheel           build the command's wheel for pip, and try installing it
  test            check format and lints, then run the native and browser tests
  layers          check only the rules of the layout
  bench [A [B]]   measure the solver and the page; file A has 15-puzzles, and B 24-puzzles
  bench-command   only the part of that which times the command
  bench-class     time the grading of a class of 100 programs
  verify FOLDER   check against the reference data in FOLDER

Each command installs what it needs.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["serve"] => site::serve("8080"),
        ["serve", port] => site::serve(port),
        ["dist"] => site::build(&tools::WebTools::find()?),
        ["bench", files @ ..] if files.len() <= 2 => bench::bench(files),
        ["pictures"] => site::pictures(),
        ["package"] => package::try_installing(),
        ["wheel"] => grading::wheel("release"),
        ["bench-command"] => bench::command(),
        ["bench-class"] => grading::bench(),
        ["test"] => check::test(),
        ["layers"] => layers::check(),
        ["verify", folder] => check::verify(Path::new(folder)),
        // Trunk calls this after each build.
        ["assemble"] => assemble::run(),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!(USAGE),
    }
}
