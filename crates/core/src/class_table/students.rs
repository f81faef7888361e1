//! Whose a row is.

use serde::{Deserialize, Serialize};

use super::{Sheet, times};
use crate::number::has_digits;
use crate::read::headings::{Heading, id_of};
use crate::read::single_spaced;
use crate::read::table::Record;

/// A running number is shorter than a student's.
const LONGEST_RUNNING_NUMBER: usize = 5;

const NOBODY: [&str; 5] = ["", "-", "anonymous", "匿名", "(空)"];

/// In small letters, with single spaces.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Student {
    /// Student numbers, addresses and logins: what no other student has.
    pub ids: Vec<String>,
    /// Two students may share a name.
    pub name: String,
}

impl Student {
    pub fn named(name: &str) -> Self {
        Self { ids: Vec::new(), name: plain(name) }
    }

    pub fn is_anonymous(&self) -> bool {
        self.ids.is_empty() && self.name.is_empty()
    }
}

pub(super) fn plain(text: &str) -> String {
    single_spaced(text).to_lowercase()
}

/// The columns that say whose each row is, and when it was handed in.
pub struct StudentColumns {
    pub ids: Vec<usize>,
    /// Whether headings name `ids`. Otherwise they are a guess, which is good only for a label.
    pub are_named: bool,
    /// The columns in which two rows of one student agree: `ids` or, where that is a guess, all the rest too.
    identifying: Vec<usize>,
    /// Those of `ids` whose headings promise that no two students share a value.
    unique: Vec<usize>,
    pub(super) attempt: Option<usize>,
    pub(super) times: Vec<usize>,
}

impl StudentColumns {
    /// Among the columns that are `free`.
    pub fn new(sheet: &Sheet, free: &[usize]) -> Self {
        let headings = sheet.headings();
        let filled = || free.iter().copied().filter(|&at| sheet.cells(at).next().is_some());
        let is_time = |cell: &str| times::readings(cell) != [None; 2];
        let times: Vec<usize> =
            filled().filter(|&at| sheet.cells(at).any(is_time)).take(4).collect();
        let is_small =
            |cell: &str| cell.len() <= LONGEST_RUNNING_NUMBER && cell.parse::<u32>().is_ok();
        let is_short = |cell: &str| {
            cell.trim_end_matches(".0").chars().count() <= LONGEST_RUNNING_NUMBER
                && cell.chars().all(|it| it.is_numeric() || it == '.')
        };
        let counts_rows =
            |at| (1..).zip(sheet.cells(at)).all(|(row, cell)| cell.parse() == Ok(row));
        // Microsoft Forms calls its running number "ID".
        let is_running = |at: usize| {
            let is_forms = at == 0 && headings[at].is("id") && !times.is_empty();
            (headings[at].is_running_number() || is_forms) && sheet.cells(at).any(is_short)
                || sheet.header.is_none() && sheet.sample.len() > 1 && counts_rows(at)
        };
        let says_who =
            |at: usize| sheet.cells(at).any(|cell| !NOBODY.contains(&plain(cell).as_str()));
        let others =
            || filled().filter(|&at| !is_running(at) && !times.contains(&at) && says_who(at));
        let headed = |is: fn(&Heading) -> bool| -> Vec<usize> {
            others().filter(|&at| is(&headings[at])).collect()
        };
        let mut ids = headed(|it| it.id_word().is_some() || it.is("序号"));
        if ids.is_empty() {
            ids = headed(|it| it.lesser_id_word().is_some());
        }
        let are_named = !ids.is_empty();
        if !are_named {
            ids.extend(others().next().or(filled().next()));
        }
        let unique = ids.iter().copied().filter(|&at| headings[at].names_a_unique_id()).collect();
        let attempt =
            filled().find(|&at| headings[at].is_attempt() && sheet.cells(at).all(is_small));
        let identifying = if are_named {
            ids.clone()
        } else {
            others().filter(|&at| Some(at) != attempt).collect()
        };
        Self { ids, are_named, identifying, unique, attempt, times }
    }

    /// As the table has it. `None` if the table has no such column.
    pub fn label(&self, row: &Record) -> Option<String> {
        id_of(&row.cells, &self.ids)
    }

    pub fn student(&self, row: &Record) -> Student {
        let (mut ids, mut names) = (Vec::new(), Vec::new());
        for &at in &self.identifying {
            let cell = plain(row.cell(at));
            if NOBODY.contains(&cell.as_str()) {
                continue;
            }
            if self.unique.contains(&at)
                || cell.contains('@')
                || has_digits(&cell, 6) && self.are_named
            {
                ids.push(cell);
            } else {
                names.push(cell);
            }
        }
        Student { ids, name: names.join(" ") }
    }
}
