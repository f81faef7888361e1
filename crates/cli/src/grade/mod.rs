//! `jiugong grade`.

mod class;
mod files;
mod gradescope;
mod grading;
mod settings;

use std::fs;
use std::io::{self, Write};

use jiugong_core::grade::Status;
use jiugong_core::submissions::seed_of;
use jiugong_words::Lang;
use jiugong_words::grade::{self as words, Row, feedback};
use jiugong_words::table::{csv_line, without_controls};

use crate::context::{Context, Exit, Failure};
use crate::rows::{Format, FormatFlags};
use crate::saving::{SavingFlags, named};
use grading::Grading;
use settings::Settings;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("what").required(true).args(["program", "class", "gradescope"])))]
pub struct Arguments {
    /// A .py, .c, .cpp, .java or .js file, or one student's folder or zip
    program: Option<String>,
    /// A whole class: Canvas's or Moodle's zip, or a folder with a file or a folder for each student
    #[arg(long, value_name = "ZIP|FOLDER")]
    class: Option<String>,
    /// Grade nothing, but write an autograder for Gradescope with these settings
    #[arg(long, value_name = "ZIP")]
    gradescope: Option<String>,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    saving: SavingFlags,
    /// The gradebook's column, and the feedback's heading [default: the lab's name]
    #[arg(long)]
    title: Option<String>,
    /// Write a page of feedback for each student into this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<String>,
    /// Write the program's results.json for Gradescope
    #[arg(long, value_name = "FILE", requires = "program")]
    gradescope_results: Option<String>,
    /// How many programs run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<std::num::NonZeroUsize>,
    /// Let programs read this file or folder too, for a tool that needs it
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<std::path::PathBuf>,
    /// Run programs with all your own rights. Only for a machine that you can throw away
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let Arguments { program, class, format, saving, settings, .. } = arguments;
    let (format, lang) = (format.get(context)?, context.lang);
    let (mut lab, name) = settings.lab()?;
    let title = arguments.title.unwrap_or(name);
    if let Some(file) = arguments.gradescope {
        return gradescope::write(&file, &settings, lang);
    }
    let is_class = class.is_some();
    let path = class.or(program).unwrap_or_default();
    let saving = saving.begin(&path, context)?;
    let is_confined = !arguments.unconfined && grading::can_confine(is_class, lang)?;
    let submissions = if is_class {
        files::class(&path, context)?
    } else {
        vec![files::program(&path, context)?]
    };
    if settings.seed.is_none() {
        lab.seed = seed_of(submissions.iter().flat_map(|it| &it.files));
    }
    let grading = Grading::new(lab, &settings, &submissions, is_confined, arguments.allow_read)?;
    let rows = class::grade(&grading, &submissions, arguments.jobs, format, lang)?;
    let left = submissions.len() - rows.len();

    let mut notes = if is_class { class::notes(&rows, lang) } else { Vec::new() };
    notes.extend(hints(&rows, &settings, is_class, lang));
    notes.extend(
        (is_class && settings.seed.is_none()).then(|| lang.seed_was(grading.lab.seed.to_string())),
    );
    notes.extend((left > 0).then(|| lang.grading_was_stopped(left)));
    let printed = match (format, &rows[..]) {
        (Format::Json, _) => String::new(),
        (Format::Csv, _) => words::class::file(&rows, lang).iter().map(|it| csv_line(it)).collect(),
        (Format::Table, [row]) if !is_class => in_full(row, lang),
        (Format::Table, _) => crate::output::aligned(&words::class::table(&rows, lang)) + "\n",
    };
    // The rows took minutes, so they are saved even if they cannot be printed, and printed if they cannot be saved.
    let is_printed = io::stdout().write_all(printed.as_bytes()).is_ok();
    if let Some(mut saving) = saving {
        let total = grading.lab.total();
        words::class::file(&rows, lang).into_iter().try_for_each(|row| saving.push(row))?;
        notes.extend(saving.finish(&title, total, &words::class::grades(&rows, total), lang)?);
    }
    if let Some(folder) = &arguments.feedback {
        fs::create_dir_all(folder).map_err(named(folder))?;
        for (name, page) in feedback::pages(&rows, &title, lang) {
            fs::write(std::path::Path::new(folder).join(name), page).map_err(named(folder))?;
        }
        notes.push(lang.feedback_saved(folder));
    }
    if let (Some(file), [row]) = (&arguments.gradescope_results, &rows[..]) {
        fs::write(file, words::gradescope::results(row, &grading.lab, lang))
            .map_err(named(file))?;
    }
    // Standard output holds only the rows, if a program is to read it.
    let notes = safe_lines(&notes);
    let _ = if format == Format::Table {
        io::stdout().write_all(notes.as_bytes())
    } else {
        io::stderr().write_all(notes.as_bytes())
    };
    Ok(if !is_printed || left > 0 {
        Exit::Error
    } else if rows.iter().all(|it| it.status == Status::Passed) {
        Exit::Yes
    } else {
        Exit::No
    })
}

/// One program's verdict, with its evidence.
fn in_full(row: &Row, lang: Lang) -> String {
    let mut lines = vec![[row.verdict(lang), &row.score()].join("  ")];
    lines.extend(feedback::lines(row, lang));
    lines.extend((!row.parts.is_empty()).then(String::new));
    lines.extend(row.parts.iter().map(|it| feedback::part_in_words(it, lang)));
    safe_lines(&lines)
}

/// A program's output cannot steer the terminal through them.
fn safe_lines(lines: &[String]) -> String {
    lines
        .iter()
        .map(|it| without_controls(it).collect::<String>().trim_end().to_owned() + "\n")
        .collect()
}

/// The flags that bear on these rows.
fn hints(rows: &[Row], settings: &Settings, is_class: bool, lang: Lang) -> Vec<String> {
    let has = |cause| rows.iter().any(|it| it.cause.as_deref() == Some(cause));
    let is_free = settings.lab.is_none();
    let hints = [
        (has("entry-in-doubt"), lang.name_the_entry()),
        (has("entry-in-doubt") && !is_class, lang.is_it_a_class()),
        (has("ignores-input") && is_free && !settings.feed_source, lang.how_to_feed_source()),
        (has("other-goal") && is_free && settings.goal.is_none(), lang.how_to_give_goal()),
        (rows.iter().any(|it| it.status == Status::Unreadable), lang.how_to_give_input()),
    ];
    hints.into_iter().filter(|it| it.0).map(|it| it.1.into()).collect()
}
