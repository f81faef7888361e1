//! One mark for each student: of their attempts, the latest that is not blank.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::students::{Student, StudentColumns};
use super::times::{self, Time};
use crate::number::sort;
use crate::read::table::Record;

/// One row of a table.
#[derive(Default)]
pub struct Attempt {
    pub line: usize,
    pub student: Student,
    /// Rows about different puzzles are no attempts at the same thing.
    pub question: String,
    /// The id that the answer itself holds, which tells namesakes apart.
    pub signature: Option<String>,
    pub is_blank: bool,
    pub when: When,
}

#[derive(Default)]
pub struct When {
    number: Option<u32>,
    /// For each column of times: read with the day first, and with the month first.
    times: Vec<[Option<Time>; 2]>,
}

impl When {
    pub fn of(row: &Record, columns: &StudentColumns) -> Self {
        Self {
            number: columns.attempt.and_then(|at| row.cell(at).parse().ok()),
            times: columns.times.iter().map(|&at| times::readings(row.cell(at))).collect(),
        }
    }
}

/// The row that gives a student's mark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counted {
    /// Counted from 1, in order of time.
    pub attempt: usize,
    pub attempts: usize,
    /// Nothing but the order of the rows tells which attempt is the latest.
    pub is_by_row: bool,
    /// The line of another mark that may be the same student's.
    pub look_alike: Option<usize>,
    /// That row names someone else, and only the id in its answer is the same.
    pub is_copied: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    Counted(Counted),
    /// The attempt on this line counts instead.
    PassedOver(usize),
}

/// What becomes of each row, in the same order.
pub fn choose(rows: &[Attempt]) -> Vec<Choice> {
    let mut alike = BTreeMap::<_, Vec<usize>>::new();
    // With the same ids, and the same in the answer, a name is only typed in another way.
    let mut first_typed = BTreeMap::new();
    for (at, row) in rows.iter().enumerate() {
        let student = match &row.signature {
            Some(id) if !row.student.ids.is_empty() => {
                *first_typed.entry((&row.student.ids, id)).or_insert(&row.student)
            }
            _ => &row.student,
        };
        alike.entry((&row.question, student)).or_default().push(at);
    }
    let ways = ways_to_read_dates(rows);
    let mut choices = vec![Choice::PassedOver(0); rows.len()];
    let mut counted = BTreeMap::new();
    for mut own in alike.into_values().flat_map(|alike| by_student(rows, alike)) {
        sort(&mut own);
        let by_time = in_order_of_time(rows, &ways, &own);
        let is_by_row =
            by_time.is_none() && own.iter().filter(|&&at| !rows[at].is_blank).count() > 1;
        let own = by_time.unwrap_or(own);
        let place = own.iter().rposition(|&at| !rows[at].is_blank).unwrap_or(own.len() - 1);
        for &at in &own {
            choices[at] = Choice::PassedOver(rows[own[place]].line);
        }
        let (attempt, attempts) = (place + 1, own.len());
        counted.insert(
            own[place],
            Counted { attempt, attempts, is_by_row, look_alike: None, is_copied: false },
        );
    }

    // For each id, and for each name that has no id, the counted rows that have it.
    let mut holders = BTreeMap::<_, Vec<usize>>::new();
    for &at in counted.keys() {
        for label in labels(&rows[at]) {
            holders.entry(label).or_default().push(at);
        }
    }
    for (at, counted) in counted {
        let mut others = labels(&rows[at]).flat_map(|label| &holders[&label]);
        let other = others.find(|&&other| other != at).map(|&other| &rows[other]);
        let is_copied = other.is_some_and(|other| {
            let mut shared = labels(&rows[at]).filter(|label| labels(other).any(|it| it == *label));
            shared.all(|(kind, ..)| kind == 0) && other.student != rows[at].student
        });
        choices[at] =
            Choice::Counted(Counted { look_alike: other.map(|it| it.line), is_copied, ..counted });
    }
    choices
}

/// What two students' rows should not share, each with its kind and the question.
fn labels(row: &Attempt) -> impl Iterator<Item = (usize, &str, &str)> {
    let Student { ids, name } = &row.student;
    let is_only_named = ids.is_empty() && row.signature.is_none() && !name.is_empty();
    let labels = [row.signature.as_ref(), is_only_named.then_some(name)].into_iter();
    let labels = labels.chain(ids.iter().map(Some)).enumerate();
    labels.filter_map(|(kind, label)| Some((kind, label?.as_str(), row.question.as_str())))
}

/// Groups rows that have the same ids and name. A name alone does not show that two answers are one student's.
fn by_student(rows: &[Attempt], alike: Vec<usize>) -> Vec<Vec<usize>> {
    let student = &rows[alike[0]].student;
    let mut numbers: Vec<_> = alike.iter().map(|&at| rows[at].when.number).collect();
    sort(&mut numbers);
    let are_numbered = numbers.into_iter().eq((1..=alike.len() as u32).map(Some));
    if !student.ids.is_empty() || are_numbered && !student.is_anonymous() {
        return vec![alike];
    }
    let mut signed = BTreeMap::<_, Vec<_>>::new();
    let mut students = Vec::new();
    let mut blanks = Vec::new();
    for at in alike {
        match &rows[at].signature {
            Some(id) => signed.entry(id).or_default().push(at),
            None if rows[at].is_blank && !student.is_anonymous() => blanks.push(at),
            None => students.push(vec![at]),
        }
    }
    students.extend(signed.into_values());
    match students.last_mut() {
        Some(last) => last.append(&mut blanks),
        None => students.push(blanks),
    }
    students
}

/// For each column of times, whether all its dates can have the day first, and the month first.
fn ways_to_read_dates(rows: &[Attempt]) -> Vec<[bool; 2]> {
    let columns = rows.first().map_or(0, |it| it.when.times.len());
    let dates = |column: usize| {
        rows.iter().map(move |it| it.when.times[column]).filter(|it| *it != [None; 2])
    };
    (0..columns).map(|column| [0, 1].map(|way| dates(column).all(|it| it[way].is_some()))).collect()
}

/// By the attempts' numbers, or else by their times. `None` if neither tells the order.
fn in_order_of_time(rows: &[Attempt], ways: &[[bool; 2]], own: &[usize]) -> Option<Vec<usize>> {
    let sorted = |key: &dyn Fn(&When) -> Option<Time>| {
        let keyed = own.iter().map(|&at| Some((key(&rows[at].when)?, at)));
        let mut keyed: Vec<_> = keyed.collect::<Option<_>>()?;
        sort(&mut keyed);
        let says_nothing = keyed[0].0 == keyed[keyed.len() - 1].0;
        (!says_nothing).then(|| keyed.into_iter().map(|it| it.1).collect::<Vec<_>>())
    };
    let by_time = |column: usize| {
        let read =
            |way: usize| if ways[column][way] { sorted(&|it| it.times[column][way]) } else { None };
        match (read(0), read(1)) {
            (Some(day_first), Some(month_first)) if day_first != month_first => None,
            (day_first, month_first) => day_first.or(month_first),
        }
    };
    let by_number = sorted(&|it| Some([it.number?, 0, 0, 0]));
    by_number.or_else(|| (0..ways.len()).find_map(by_time))
}
