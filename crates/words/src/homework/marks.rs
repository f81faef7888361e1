//! The marks of a class's hand-in codes: in a sentence, as tables, and as replies.

use jiugong_core::homework::marking::{Marked, Results, Standing};
use jiugong_core::homework::slip::{Score, Slip};
use jiugong_core::names::Named;
use jiugong_core::number::{decimal, sort};
use serde::Serialize;

use crate::class_table::{attempt, unlike};
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::table::Table;

/// The first is the headline.
pub fn summary(results: &Results, lang: Lang) -> Vec<String> {
    let students = || results.students().map(|it| it.1);
    let count = |standing| students().filter(|it| it.standing == standing).count();
    let (marked, total) = (count(Standing::Marked), students().count());
    let mut lines = vec![lang.say(texts::SoManyMarked { marked, total })];
    if marked > 0 {
        let sum: f64 = students().filter_map(Marked::points).sum();
        let mean = decimal(sum / marked as f64, 2);
        lines.push(lang.say(texts::MeanPoints { mean, total: results.assignment.total() }));
    }
    if let count @ 1.. = students().filter(|it| it.is_flagged()).count() {
        lines.push(lang.rows_flagged(count));
    }
    if let count @ 1.. = students().filter(|it| it.counted.attempts > 1).count() {
        lines.push(lang.several_attempts(count));
    }
    match marked {
        0 if results.are_all_of_another() => lines.push(lang.all_for_another().into()),
        1.. if !results.are_ids_checked => lines.push(lang.ids_unchecked().into()),
        _ => {}
    }
    lines
}

fn flags(marked: &Marked, lang: Lang) -> String {
    let mut flags: Vec<String> = Vec::new();
    flags.extend((marked.standing != Standing::Marked).then(|| marked.standing.label(lang).into()));
    flags.extend(marked.counted.look_alike.map(|line| {
        if marked.counted.is_copied {
            lang.same_code_on_line(line)
        } else {
            lang.also_on_line(line)
        }
    }));
    flags.extend(marked.has_several.then(|| lang.several_codes().into()));
    flags.join(lang.semicolon())
}

/// The points of each task that lost some, and then each kind of slip.
fn reason(score: &Score, lang: Lang) -> String {
    let shares = score.shares.iter().filter(|it| it.earned < it.marks).map(|it| {
        let earned = decimal(f64::from(it.hundredths) / 100.0, 2);
        format!("{} {earned}/{}", it.task.label(lang), it.points)
    });
    let mut slips = score.slips.clone();
    // An unsolved puzzle costs two marks, but is one slip.
    slips.dedup_by(|a, b| a == b && a.1 == Slip::NotSolved);
    let mut kinds: Vec<_> = slips.iter().map(|it| it.1).collect();
    sort(&mut kinds);
    let kinds =
        kinds.chunk_by(|a, b| a == b).map(|it| format!("{} ×{}", it[0].label(lang), it.len()));
    shares.chain(kinds).collect::<Vec<_>>().join(lang.semicolon())
}

fn titles(lang: Lang) -> [&'static str; 4] {
    [lang.id_in_code(), lang.points(), lang.flag(), lang.reason()]
}

fn added(marked: &Marked, lang: Lang) -> [String; 4] {
    let points = marked.points().map(|it| decimal(it, 2)).unwrap_or_default();
    let slips = marked.score.as_ref().map(|it| reason(it, lang)).filter(|it| !it.is_empty());
    let reasons: Vec<String> = attempt(&marked.counted, lang).into_iter().chain(slips).collect();
    [marked.id.clone(), points, flags(marked, lang), reasons.join(lang.semicolon())]
}

/// To be read on a screen, in the order of `students`.
pub fn table<'a>(students: impl Iterator<Item = (usize, &'a Marked)>, lang: Lang) -> Table {
    let row = |(line, it): (usize, &Marked)| {
        [line.to_string(), it.name.clone()].into_iter().chain(added(it, lang)).collect()
    };
    Table {
        rows: students.map(row).collect(),
        ..Table::new(&[&[lang.line(), lang.student()], &titles(lang)[..]].concat())
    }
}

/// The teacher's own table, with our columns after it. A chat becomes a table of senders and codes.
pub fn marked_file(results: &Results, lang: Lang) -> Vec<Vec<String>> {
    if results.is_chat {
        let header = [&[lang.line(), lang.student(), ""], &titles(lang)[..]].concat();
        let rows = results.lines.iter().filter_map(|line| {
            let it = line.marked.as_ref()?;
            let first = [line.number.to_string(), it.name.clone(), line.cells.join(" ")];
            Some(first.into_iter().chain(added(it, lang)).collect())
        });
        return [header.into_iter().map(String::from).collect()].into_iter().chain(rows).collect();
    }
    let lines = results.lines.iter();
    let rows =
        lines.filter(|it| it.is_header || it.marked.is_some() || it.passed_over_for.is_some());
    let width = rows.map(|it| it.cells.len()).max().unwrap_or(0);
    let filled = |cells: &[String], added: [String; 4]| {
        let mut cells = cells.to_vec();
        cells.resize(width, String::new());
        [cells, added.into()].concat()
    };
    let header = |cells: &[String]| filled(cells, titles(lang).map(|it| unlike(it, cells)));
    let lines =
        results.lines.iter().filter_map(|line| match (&line.marked, line.passed_over_for) {
            (Some(marked), _) => Some(filled(&line.cells, added(marked, lang))),
            (_, Some(other)) => {
                let none = String::new;
                Some(filled(&line.cells, [none(), none(), none(), lang.passed_over_for(other)]))
            }
            _ if line.is_header => Some(header(&line.cells)),
            // Excel's `sep=;` line would be untrue of the saved file, which has commas.
            _ => Some(line.cells.clone()).filter(|it| !it[0].starts_with("sep=")),
        });
    let own_header = results.lines.iter().all(|it| !it.is_header).then(|| header(&[]));
    own_header.into_iter().chain(lines).collect()
}

/// A line of `jiugong mark --json`. Its fields are a promise to users.
#[derive(Serialize)]
pub struct RowReply<'a> {
    line: usize,
    name: &'a str,
    id: &'a str,
    status: &'static str,
    points: Option<f64>,
    total: u32,
    attempt: usize,
    attempts: usize,
    also_on_line: Option<usize>,
    slips: Vec<&'static str>,
    message: String,
}

pub fn replies(results: &Results, lang: Lang) -> impl Iterator<Item = RowReply<'_>> {
    results.students().map(move |(line, marked)| {
        let [_, _, flags, reason] = added(marked, lang);
        let parts: Vec<String> = [flags, reason].into_iter().filter(|it| !it.is_empty()).collect();
        RowReply {
            line,
            name: &marked.name,
            id: &marked.id,
            status: marked.standing.name(),
            points: marked.points(),
            total: results.assignment.total(),
            attempt: marked.counted.attempt,
            attempts: marked.counted.attempts,
            also_on_line: marked.counted.look_alike,
            slips: marked.score.iter().flat_map(|it| &it.slips).map(|it| it.1.name()).collect(),
            message: parts.join(lang.semicolon()),
        }
    })
}
