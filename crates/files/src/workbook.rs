//! `.xlsx`, read into CSV and written from rows.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use jiugong_core::check::class::Sheet;
use jiugong_core::limits::{FILE_TOO_LONG, MAX_FILE_BYTES};
use jiugong_core::read::table::LINE_IN_CELL;
use jiugong_core::refusal::{Refusal, excerpt};
use jiugong_words::Lang;
use rust_xlsxwriter::{Workbook, XlsxError};
use zip::ZipArchive;

/// XML takes several times the room of the text in it.
const MOST_UNPACKED: u64 = 4 * MAX_FILE_BYTES;
/// In one cell, by Excel's rule.
const MOST_CHARACTERS: usize = 32_767;

pub enum Fault {
    TooLong,
    Damaged(String),
    SeveralSheets(Vec<String>),
}

impl Fault {
    pub fn refusal(self, lang: Lang, unreadable: impl Fn(String) -> Refusal) -> Refusal {
        match self {
            Self::TooLong => FILE_TOO_LONG,
            Self::Damaged(cause) => unreadable(lang.bad_workbook(excerpt(&cause))),
            Self::SeveralSheets(names) => {
                unreadable(lang.several_sheets(format!("“{}”", names.join("”, “"))))
            }
        }
    }
}

impl<E: std::error::Error> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// The sheet that has a class's answers or, if none has, the first that has anything.
pub fn read(bytes: &[u8]) -> Result<String, Fault> {
    let (mut archive, mut room) = (ZipArchive::new(Cursor::new(bytes))?, MOST_UNPACKED);
    for part in 0..archive.len() {
        let size = io::copy(&mut archive.by_index(part)?.take(room + 1), &mut io::sink())?;
        room = room.checked_sub(size).ok_or(Fault::TooLong)?;
    }
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    let (mut first, mut classes, mut room) = (None, Vec::new(), MAX_FILE_BYTES as usize);
    for sheet in book.sheets_metadata().to_vec() {
        if (sheet.typ, sheet.visible) == (SheetType::WorkSheet, SheetVisible::Visible) {
            let text = as_csv(&mut book, &sheet.name, room)?;
            room -= text.len();
            if Sheet::new(text.as_str().into()).is_class() {
                classes.push((excerpt(&sheet.name), text));
            } else if !text.trim().is_empty() {
                first.get_or_insert(text);
            }
        }
    }
    match classes.len() {
        0 | 1 => Ok(classes.pop().map(|(_, text)| text).or(first).unwrap_or_default()),
        _ => Err(Fault::SeveralSheets(classes.into_iter().take(8).map(|(name, _)| name).collect())),
    }
}

/// Cell by cell, because a sheet may claim a million rows and have two.
fn as_csv(book: &mut Xlsx<Cursor<&[u8]>>, sheet: &str, room: usize) -> Result<String, Fault> {
    let mut cells = book.worksheet_cells_reader(sheet)?;
    let (mut lines, mut widest, mut used) = (Vec::<(u32, u32, String)>::new(), 0, 0);
    while let Some(cell) = cells.next_cell()? {
        let ((row, column), text) = (cell.get_position(), text_of(cell.get_value()));
        if text.is_empty() {
            continue;
        }
        if lines.last().is_none_or(|line| line.0 != row) {
            lines.push((row, 0, String::new()));
        }
        // A line of the text stays a row of the sheet, so that messages give its number.
        let text = text.replace("\r\n", "\n").replace(['\n', '\r'], LINE_IN_CELL);
        used += text.len();
        widest = widest.max(column);
        if used as u64 + (lines.len() as u64) * u64::from(widest) + u64::from(row) > room as u64 {
            return Err(Fault::TooLong);
        }
        let Some((_, last_column, line)) = lines.last_mut() else { continue };
        *line +=
            &",".repeat(column.saturating_sub(std::mem::replace(last_column, column)) as usize);
        *line += &match text.contains([',', ';', '|', '"', '\t']) {
            true => format!("\"{}\"", text.replace('"', "\"\"")),
            false => text,
        };
    }
    let (mut csv, mut next_row) = (String::new(), 0);
    for (row, last_column, line) in lines {
        let gap = "\n".repeat(row.saturating_sub(next_row) as usize);
        csv.extend([&gap, &line, &",".repeat((widest - last_column) as usize), "\n"]);
        next_row = row.saturating_add(1);
        if csv.len() > room {
            return Err(Fault::TooLong);
        }
    }
    Ok(csv)
}

fn text_of(value: &DataRef) -> String {
    match value {
        DataRef::DateTime(when) if when.is_datetime() && (1.0..3e6).contains(&when.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = when.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            match when.as_f64().fract() == 0.0 {
                true => date,
                false => format!("{date} {hour:02}:{minute:02}:{second:02}"),
            }
        }
        DataRef::DateTime(time) => {
            let seconds = (time.as_f64() * 86_400.0).round() as u64;
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        value => Data::from(value.clone()).to_string(),
    }
}

/// Every cell is text, so none is run as a formula, unless Excel would show it the same as a number.
pub fn write(rows: &[Vec<String>]) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    for (row, cells) in (0..).zip(rows) {
        for (column, text) in (0..).zip(cells) {
            let is_same =
                |number: &f64| text.len() < 9 && number.is_finite() && number.to_string() == *text;
            match text.parse().ok().filter(is_same) {
                Some(number) => sheet.write_number(row, column, number)?,
                None => sheet.write_string(
                    row,
                    column,
                    text.chars().take(MOST_CHARACTERS).collect::<String>(),
                )?,
            };
        }
    }
    sheet.set_autofit_max_width(420).autofit();
    book.save_to_buffer()
}
