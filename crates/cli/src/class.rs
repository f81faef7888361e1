//! `jiugong check`, given a class's table.

use std::io::{self, ErrorKind, Write};

use jiugong_core::check::class::{Class, Marked, Marker, MarkerStep, Tally};
use jiugong_core::check::verdict::{Mark, Verdict};
use jiugong_core::method::Method;
use jiugong_core::read::table::Record;
use jiugong_core::reply::json;
use jiugong_words::Lang;
use jiugong_words::check::{class, verdict};
use jiugong_words::class_table::unlike;
use jiugong_words::table::{board_cell, csv_line};

use crate::context::{Exit, Failure};
use crate::output;
use crate::rows::{self, Aligned, Format};
use crate::saving::Saving;

const FIELDS: [&str; 11] = [
    "start",
    "goal",
    "status",
    "legal",
    "reaches_goal",
    "length",
    "shortest_length",
    "first_illegal_move",
    "first_wasted_move",
    "works_exchanged",
    "message",
];

/// The CSV columns of a verdict.
pub fn columns(method: &Method) -> Vec<&'static str> {
    let costs: &[&str] = if method.has_costs() { &["cost", "least_cost"] } else { &[] };
    [&FIELDS, costs].concat()
}

pub fn fields(verdict: &Verdict, lang: Lang) -> Vec<String> {
    let (puzzle, reply) = (verdict.request.puzzle(), verdict::reply(verdict, lang));
    let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
    let mut fields = vec![
        board_cell(&puzzle.start().to_string()),
        board_cell(&puzzle.goal().to_string()),
        json(&reply.status).replace('"', ""),
        reply.legal.to_string(),
        reply.reaches_goal.to_string(),
        reply.length.to_string(),
        number(reply.shortest_length),
        number(reply.first_illegal_move),
        number(reply.first_wasted_move),
        reply.works_exchanged.to_string(),
        reply.message,
    ];
    fields.extend(reply.costs.iter().flat_map(|it| [Some(it.cost), it.least_cost].map(number)));
    fields
}

pub fn exit_for(verdict: &Verdict) -> Exit {
    match verdict.mark() {
        Mark::Correct => Exit::Yes,
        Mark::Wrong => Exit::No,
        Mark::Limit => Exit::Limit,
    }
}

/// The exit code is the most serious of the rows'.
pub fn run(
    class: Class,
    format: Format,
    mut saving: Option<Saving>,
    lang: Lang,
) -> Result<Exit, Failure> {
    let columns = columns(&class.method);
    let mut marker = Marker::new(class)?;
    let (clock, bar) = (output::clock(), output::progress_bar(Some(100)));
    let (mut exit, mut tally, mut printed) = (Exit::Yes, Tally::default(), Ok(()));
    let mut grades = Vec::new();
    let column = marker.layout.sheet.name(marker.layout.answers);
    let mut table = Aligned::new(vec![(lang.verdict(), 12), (lang.reason(), 0)], lang);
    // Standard output holds only the rows, if a program is to read it.
    let tell = |words: String| match format {
        Format::Table => rows::print(&(words + "\n"), &bar),
        _ => bar.suspend(|| writeln!(io::stderr(), "{words}")),
    };
    let _ = tell(lang.column_marked(&column));
    if format == Format::Csv {
        printed = rows::print(&csv_header(&marker, &columns, lang), &bar);
    }
    while printed.is_ok() || saving.is_some() {
        let (row, mark) = match marker.step(&clock) {
            MarkerStep::Working => continue,
            MarkerStep::Row(row, mark) => (row, mark),
            MarkerStep::Done => break,
        };
        bar.set_position((100.0 * marker.records.part_done()) as u64);
        if let Some(mark) = &mark {
            tally.add(mark);
            grades.extend(mark.grade());
            exit = exit.max(mark.verdict.as_ref().map_or(Exit::Error, exit_for));
            let text = match format {
                Format::Json => json(&class::row_reply(mark, &column, lang)) + "\n",
                Format::Csv => csv_row(&row, mark, &columns, lang),
                Format::Table => {
                    let cells = vec![class::standing(mark, lang).into(), class::reason(mark, lang)];
                    table.row(mark.line, mark.id.as_deref(), cells)
                }
            };
            printed = printed.and_then(|()| rows::print(&text, &bar));
        }
        if let Some(saving) = &mut saving {
            saving.push(class::marked_row(&marker.layout, row, mark.as_deref(), lang))?;
        }
    }
    bar.finish_and_clear();
    if format == Format::Table {
        let _ = tell(class::headline(tally, lang));
    }
    let mut notes = class::notes(tally, lang);
    if let Some(saving) = saving {
        notes.extend(saving.finish("", 1, &grades, lang)?);
    }
    notes.into_iter().for_each(|note| drop(tell(note)));
    match printed {
        // A grader may read only the exit code, so a closed pipe must not turn it into "correct".
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Exit::Error),
        printed => Ok(printed.map(|()| exit)?),
    }
}

/// The verdict's columns, and then the teacher's own.
fn csv_header(marker: &Marker, columns: &[&str], lang: Lang) -> String {
    let ours = [&["line", "id"][..], columns, &["error", "verdict", "points"]].concat();
    let mut titles: Vec<String> = ours.into_iter().map(String::from).collect();
    let sheet = &marker.layout.sheet;
    for column in 0..sheet.width {
        let title = match sheet.heading(column) {
            "" => lang.column_number(column + 1),
            title => title.into(),
        };
        titles.push(unlike(&title, &titles[..titles.len().min(200)]));
    }
    csv_line(&titles)
}

fn csv_row(row: &Record, mark: &Marked, columns: &[&str], lang: Lang) -> String {
    let (fields, error) = match &mark.verdict {
        Ok(verdict) => (fields(verdict, lang), String::new()),
        Err(_) => (rows::refused_fields(columns), class::reason(mark, lang)),
    };
    let first = vec![mark.line.to_string(), mark.id.clone().unwrap_or_default()];
    let last = vec![error, class::standing(mark, lang).into(), class::points(mark)];
    csv_line(&[first, fields, last, row.cells.clone()].concat())
}
