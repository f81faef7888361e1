//! `jiugong check`.

use std::io::{self, Write};
use std::rc::Rc;

use jiugong_core::check::class::Class;
use jiugong_core::check::moves::Checking;
use jiugong_core::check::verdict::Verdict;
use jiugong_core::class_table::Sheet;
use jiugong_core::reading::Reading;
use jiugong_core::reply::json;
use jiugong_core::request::Request;
use jiugong_core::study::Study;
use jiugong_words::Lang;
use jiugong_words::check::verdict;
use jiugong_words::table::csv_line;

use crate::class;
use crate::context::{Context, Exit, Failure};
use crate::flags::{MethodFlags, board_text, is_file};
use crate::rows::{Format, FormatFlags};
use crate::saving::SavingFlags;
use crate::{input, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// The start board, or a class's file that has a column of starts
    #[arg(allow_hyphen_values = true)]
    start: String,
    /// The answer, a file of it, or a class's CSV or .xlsx [default: standard input]
    #[arg(allow_negative_numbers = true)]
    moves: Option<String>,
    /// The column to mark: its heading, its number or its letter [default: chosen by its cells]
    #[arg(long)]
    column: Option<String>,
    #[command(flatten)]
    saving: SavingFlags,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    method: MethodFlags,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let Arguments { start, moves, column, saving, format, method } = arguments;
    let (format, options) = (format.get(context)?, method.method()?);
    let saving = saving.begin(moves.as_ref().unwrap_or(&start), context)?;
    let is_asked = column.is_some() || saving.is_some();
    let is_class = |text: &Rc<str>| Sheet::new(text.clone()).is_class();
    let column = column.unwrap_or_default();

    let start_text: Rc<str> = match moves {
        None if names_a_file(&start) => input::file_text(&start, context)?.into(),
        _ => board_text(&start, context)?.into(),
    };
    if moves.is_none() && is_class(&start_text) {
        let class =
            Class { table: start_text, column, start: None, goal: method.goal()?, method: options };
        return class::run(class, format, saving, context.lang);
    }
    let request = method.request(&start_text, None)?;
    let moves = moves.unwrap_or("-".into());
    let is_spreadsheet = [".csv", ".tsv", ".xlsx"].iter().any(|end| moves.ends_with(end));
    let text: Rc<str> =
        if names_a_file(&moves) { input::file_text(&moves, context)?.into() } else { moves.into() };
    if is_asked || is_class(&text) || is_spreadsheet && text.trim().is_empty() {
        return class::run(Class::new(text, &column, &request), format, saving, context.lang);
    }
    one(request, &text, format, context.lang)
}

fn names_a_file(argument: &str) -> bool {
    let endings = [".csv", ".tsv", ".txt", ".xlsx", ".zip"];
    is_file(argument)
        || !argument.contains('\n')
            && endings.iter().any(|end| argument.to_lowercase().ends_with(end))
}

fn one(request: Request, text: &str, format: Format, lang: Lang) -> Result<Exit, Failure> {
    // A grader may read only the exit code, so a closed pipe must not turn it into "correct".
    let print = |text: &str| drop(io::stdout().write_all(text.as_bytes()));
    let mut said = Vec::new();
    let mut say_what_is_new = |verdict: &Verdict| {
        let mut lines = vec![verdict::headline(verdict, lang)];
        lines.extend(verdict::reasons(verdict, lang));
        lines.extend(verdict::paths_in_words(verdict, lang));
        lines.extend(verdict::reading(verdict, lang));
        for line in lines {
            if format == Format::Table && !said.contains(&line) {
                print(&format!("{line}\n"));
                said.push(line);
            }
        }
    };
    let mut checking = Checking::new(request, &Reading::new(text, &request, &[])?, text)?;
    let is_interrupted = output::catch_interrupt();
    let (bar, clock) = (output::progress_bar(None), output::clock());
    while !checking.step(&clock)? && !is_interrupted() {
        match checking.findings(false) {
            _ if clock() < 100.0 => {}
            Some(wrong) => say_what_is_new(&wrong),
            None if request.method().has_costs() => bar.set_message(lang.searching()),
            None => bar.set_message(
                lang.reaches_goal_so_far(lang.moves(checking.verdict().answer.length())),
            ),
        }
    }
    bar.finish_and_clear();
    let verdict = &checking.verdict();
    match format {
        Format::Json => print(&(json(&verdict::reply(verdict, lang)) + "\n")),
        Format::Csv => print(
            &(class::columns(request.method()).join(",")
                + "\n"
                + &csv_line(&class::fields(verdict, lang))),
        ),
        Format::Table => {
            say_what_is_new(verdict);
            if let Some(words) = verdict::what_is_not_shown(verdict, lang) {
                print(&(words + "\n"));
            }
        }
    }
    Ok(class::exit_for(verdict))
}
