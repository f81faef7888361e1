//! Moodle's grading worksheet. It is imported as it was exported, with its column of grades filled in.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::gradebook::{Filled, Grade, number};
use super::students::plain;
use crate::number::decimal;
use crate::read::table::{Record, Records};

const GRADE: [&str; 2] = ["grade", "成绩"];
const MAXIMUM: [&str; 4] = ["maximum grade", "最高成绩", "最高分", "满分"];

pub struct Worksheet {
    header: Record,
    grade: usize,
    maximum: usize,
    students: Vec<Record>,
}

impl Worksheet {
    pub fn read(text: Rc<str>) -> Option<Self> {
        let mut rows = Records::new(text).filter(|row| !row.is_empty());
        let place = |row: &Record, titles: &[&str]| {
            row.cells.iter().position(|it| titles.contains(&plain(it).as_str()))
        };
        let (grade, maximum, header) = rows
            .by_ref()
            .take(5)
            .find_map(|row| Some((place(&row, &GRADE)?, place(&row, &MAXIMUM)?, row)))?;
        Some(Self { header, grade, maximum, students: rows.collect() })
    }

    /// A row begins with "Participant 1234", whose number is in the name of that student's folder.
    pub fn filled(&self, total: u32, grades: &[Grade]) -> Filled {
        let number_of = |row: &Record| {
            row.cell(0).trim_start_matches(|it: char| !it.is_ascii_digit()).to_owned()
        };
        let mut places: BTreeMap<String, usize> =
            self.students.iter().map(number_of).zip(0..).collect();
        let maximum = self.students.iter().find_map(|row| number(row.cell(self.maximum)));
        let scaled_to = maximum.filter(|&it| it > 0.0 && it != f64::from(total));
        let scale = scaled_to.map_or(1.0, |it| it / f64::from(total));
        let has_commas = self.students.iter().any(|row| row.cell(self.maximum).contains(','));

        let mut rows: Vec<Vec<String>> = self.students.iter().map(|it| it.cells.clone()).collect();
        let (mut replaced, mut unmatched) = (Vec::new(), Vec::new());
        for grade in grades {
            // A row takes one mark. A second is reported, and does not replace it.
            let place = grade.student.ids.iter().find_map(|id| places.remove(id));
            let Some(row) = place.map(|at| &mut rows[at]).filter(|it| it.len() > self.grade) else {
                unmatched.push(grade.line);
                continue;
            };
            let points = decimal(grade.points * scale, 2);
            if number(&row[self.grade]).is_some_and(|it| Some(it) != number(&points)) {
                replaced.push((row[0].clone(), row[self.grade].clone()));
            }
            row[self.grade] = if has_commas { points.replace('.', ",") } else { points };
        }
        rows.insert(0, self.header.cells.clone());
        let (column, entered) =
            (self.header.cell(self.grade).into(), grades.len() - unmatched.len());
        Filled { rows, column, scaled_to, entered, replaced, kept: 0, unmatched }
    }
}
