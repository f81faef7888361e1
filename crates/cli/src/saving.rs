//! The marked file, on its way to the disk.

use std::fs;
use std::io::{self, Write};

use jiugong_core::class_table::export::Export;
use jiugong_core::class_table::gradebook::Grade;
use jiugong_core::refusal::{Expected, Refusal};
use jiugong_words::Lang;
use jiugong_words::class_table::{gradebook_notes, gradebook_title};
use jiugong_words::table::{BYTE_ORDER_MARK, csv_line};

use crate::context::{Context, Failure};
use crate::input;

/// A workbook is made in memory.
const MOST_CELLS_IN_A_WORKBOOK: usize = 400_000;

#[derive(clap::Args)]
pub struct SavingFlags {
    /// Save the class's rows with their points and reasons, as .xlsx or CSV
    #[arg(long, short, value_name = "FILE")]
    output: Option<String>,
    /// The export of Canvas's gradebook, or Moodle's grading worksheet. The file that is saved is then one to import there
    #[arg(long, value_name = "FILE", requires = "output")]
    gradebook: Option<String>,
}

pub struct Saving {
    file: String,
    gradebook: Option<Export>,
    csv: Option<io::BufWriter<fs::File>>,
    rows: Vec<Vec<String>>,
}

impl SavingFlags {
    /// `source` is the file that is being marked.
    pub fn begin(self, source: &str, context: Context) -> Result<Option<Saving>, Refusal> {
        let Some(file) = self.output else { return Ok(None) };
        let is_output = |input: &str| {
            fs::canonicalize(&file)
                .is_ok_and(|it| fs::canonicalize(input).is_ok_and(|other| it == other))
        };
        if is_output(source) || self.gradebook.as_deref().is_some_and(is_output) {
            return Err(Refusal::bad_option("output", &file, Expected::OtherFile));
        }
        // Marking may take minutes, and only then is the file written.
        let folder = std::path::absolute(&file).ok().and_then(|it| Some(it.parent()?.is_dir()));
        if folder != Some(true) {
            return Err(Refusal::File(context.lang.labelled(&file, context.lang.no_such_folder())));
        }
        let read = |name: String| {
            Export::read(input::file_text(&name, context)?.into()).ok_or(Refusal::NoGradebook)
        };
        let gradebook = self.gradebook.map(read).transpose()?;
        Ok(Some(Saving { file, gradebook, csv: None, rows: Vec::new() }))
    }
}

impl Saving {
    /// Takes a row of the teacher's own table, unless it is a gradebook that is saved.
    pub fn push(&mut self, row: Vec<String>) -> Result<(), Failure> {
        if row.is_empty() || self.gradebook.is_some() { Ok(()) } else { self.write(row) }
    }

    /// Completes the file, and gives the notes about it. Only a gradebook needs `name`, `total` and `grades`.
    pub fn finish(
        mut self,
        name: &str,
        total: u32,
        grades: &[Grade],
        lang: Lang,
    ) -> Result<Vec<String>, Failure> {
        let mut notes = Vec::new();
        if let Some(gradebook) = &self.gradebook {
            let filled = gradebook.filled(gradebook_title(name), total, grades);
            notes = gradebook_notes(&filled, lang);
            filled.rows.into_iter().try_for_each(|row| self.write(row))?;
        }
        let saved = match &mut self.csv {
            Some(csv) => csv.flush(),
            None => {
                let workbook = jiugong_files::workbook(&self.rows).map_err(io::Error::other)?;
                fs::write(&self.file, workbook)
            }
        };
        saved.map_err(named(&self.file))?;
        notes.push(lang.saved_as(&self.file));
        Ok(notes)
    }

    fn write(&mut self, row: Vec<String>) -> Result<(), Failure> {
        if self.file.to_lowercase().ends_with(".xlsx") {
            if self.rows.len() * row.len() > MOST_CELLS_IN_A_WORKBOOK {
                return Err(Refusal::WorkbookTooLarge(MOST_CELLS_IN_A_WORKBOOK).into());
            }
            self.rows.push(row);
            return Ok(());
        }
        let csv = match &mut self.csv {
            Some(csv) => csv,
            None => {
                let mut csv =
                    io::BufWriter::new(fs::File::create(&self.file).map_err(named(&self.file))?);
                csv.write_all(BYTE_ORDER_MARK.as_bytes())?;
                self.csv.insert(csv)
            }
        };
        Ok(csv.write_all(csv_line(&row).as_bytes())?)
    }
}

pub fn named(file: &str) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::other(format!("{file}: {error}"))
}
