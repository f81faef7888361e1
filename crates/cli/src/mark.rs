//! `jiugong mark`.

use std::io::{self, Write};

use jiugong_core::homework::assignment::Assignment;
use jiugong_core::question::{Findings, Question};
use jiugong_core::reply::json;
use jiugong_words::homework::marks;
use jiugong_words::labels::Labelled;
use jiugong_words::table::csv_line;
use jiugong_words::texts;

use crate::context::{Context, Exit, Failure};
use crate::cores;
use crate::rows::{Format, FormatFlags};
use crate::saving::SavingFlags;
use crate::{input, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// The link that the class was given, in quotes
    assignment: String,
    /// A quiz tool's export (CSV or .xlsx), or any text with the codes in it
    #[arg(default_value = "-")]
    file: String,
    #[command(flatten)]
    saving: SavingFlags,
    #[command(flatten)]
    format: FormatFlags,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let Arguments { assignment, file, saving, format } = arguments;
    let assignment = Assignment::read(&assignment)?;
    let (format, lang) = (format.get(context)?, context.lang);
    let saving = saving.begin(&file, context)?;
    let question =
        Question::HandIns(assignment, Vec::new(), input::file_text(&file, context)?.into());
    let Findings::HandIns(results) = cores::answer(&question)? else {
        return Ok(Exit::Error);
    };
    let mut notes = marks::summary(&results, lang);
    let mistakes = results.mistakes.iter().take(5);
    notes.extend(mistakes.map(|it| {
        lang.say(texts::CommonMistake { mistake: it.slip.label(lang), count: it.students })
    }));
    if let Some(mut saving) = saving {
        marks::marked_file(&results, lang).into_iter().try_for_each(|row| saving.push(row))?;
        let (name, total) = (&results.assignment.name, results.assignment.total());
        notes.extend(saving.finish(name, total, &results.grades(), lang)?);
    }
    let rows: String = match format {
        Format::Json => marks::replies(&results, lang).map(|it| json(&it) + "\n").collect(),
        Format::Csv => marks::marked_file(&results, lang).iter().map(|it| csv_line(it)).collect(),
        Format::Table => output::aligned(&marks::table(results.students(), lang)),
    };
    // Standard output holds only the rows, if a program is to read it.
    let notes = notes.join("\n") + "\n";
    let is_printed = io::stdout().write_all(rows.as_bytes()).is_ok();
    let _ = if format == Format::Table {
        io::stdout().write_all(notes.as_bytes())
    } else {
        io::stderr().write_all(notes.as_bytes())
    };
    if !is_printed {
        return Ok(Exit::Error);
    }
    Ok(if results.students().any(|it| it.1.is_flagged()) { Exit::No } else { Exit::Yes })
}
