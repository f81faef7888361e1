//! Canvas's gradebook. It imports only a file that begins with its own export's columns, from
//! `Student` to `Section`, so the marks are written into that export.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::header::has_answer;
use super::students::{Student, plain};
use crate::number::{decimal, sort};
use crate::read::only;
use crate::read::table::{Record, Records};

const POINTS_POSSIBLE: &str = "points possible";

pub struct Gradebook {
    header: Record,
    /// The columns before this one say who the student is.
    first_grade: usize,
    /// How many columns, from the first, hold the student's name.
    name_columns: usize,
    points_possible: Option<Record>,
    students: Vec<Record>,
}

/// One student's mark.
pub struct Grade {
    pub line: usize,
    pub student: Student,
    pub points: f64,
    /// The student handed in nothing.
    pub is_blank: bool,
}

pub struct Filled {
    pub rows: Vec<Vec<String>>,
    /// The heading of the column that has the marks.
    pub column: String,
    /// That column's own points, if they are others than the marks are out of.
    pub scaled_to: Option<f64>,
    pub entered: usize,
    /// Each student whose mark differs from the grade that the column had, with that grade.
    pub replaced: Vec<(String, String)>,
    /// How many students handed in nothing, and keep the grade that the column had.
    pub kept: usize,
    /// The lines of the marks that fit no student, or more than one, or the same as another mark.
    pub unmatched: Vec<usize>,
}

impl Gradebook {
    pub fn read(text: Rc<str>) -> Option<Self> {
        let mut rows = Records::new(text).filter(|row| !row.is_empty());
        let place =
            |row: &Record, title: &str| row.cells.iter().take(9).position(|it| plain(it) == title);
        let (name_columns, first_grade, header) = rows.by_ref().take(5).find_map(|row| {
            let has_name_first = place(&row, "student").or(place(&row, "lastname")) == Some(0);
            let (id, section) = (place(&row, "id")?, place(&row, "section")?);
            (has_name_first && id <= 2 && id < section).then_some((id, section + 1, row))
        })?;
        let (students, others): (Vec<_>, Vec<_>) =
            rows.partition(|row| !row.cell(name_columns).is_empty());
        let points_possible = others.into_iter().find(|row| plain(row.cell(0)) == POINTS_POSSIBLE);
        Some(Self { header, first_grade, name_columns, points_possible, students })
    }

    /// Whether the teacher has put the answers into it too.
    pub fn has_answers(&self) -> bool {
        let grades = |row: &Record| row.cells.get(self.first_grade..).unwrap_or_default().to_vec();
        self.students.iter().any(|row| has_answer(&Record { line: row.line, cells: grades(row) }))
    }

    /// The marks go into the column that has this title, or else into a new one. A student who has no
    /// mark keeps what the column held. So does one who handed in nothing, and may have been marked another way.
    pub fn filled(&self, title: &str, total: u32, grades: &[Grade]) -> Filled {
        // Canvas adds the assignment's id to its title: "Week 3 (1234)".
        let has_title = |&at: &usize| {
            let heading = self.header.cell(at);
            plain(heading.rsplit_once(" (").map_or(heading, |it| it.0)) == plain(title)
        };
        let own = (self.first_grade..self.header.cells.len()).find(has_title);
        let own_cell = |row: &Record| own.map_or("", |at| row.cell(at)).to_owned();
        let possible = self.points_possible.as_ref().and_then(|row| number(&own_cell(row)));
        let scaled_to = possible.filter(|&it| it > 0.0 && it != f64::from(total));
        let scale = scaled_to.map_or(1.0, |it| it / f64::from(total));

        let index = self.index();
        let mut unmatched = Vec::new();
        let mut marks = vec![Vec::new(); self.students.len()];
        for grade in grades {
            match index.find(&grade.student) {
                Some(at) => marks[at].push(grade),
                None => unmatched.push(grade.line),
            }
        }
        unmatched.extend(marks.iter().filter(|it| it.len() > 1).flatten().map(|it| it.line));
        sort(&mut unmatched);

        let with_grade = |cells: &[String], last: String| {
            let mut cells = cells.to_vec();
            cells.resize(self.first_grade, String::new());
            cells.push(last);
            cells
        };
        let column = own.map_or(title, |at| self.header.cell(at)).to_owned();
        let out_of = decimal(scaled_to.unwrap_or(total.into()), 2);
        let mut rows = vec![
            with_grade(&self.header.cells, column.clone()),
            with_grade(&["Points Possible".into()], out_of),
        ];
        let (mut replaced, mut kept) = (Vec::new(), 0);
        for (row, marks) in self.students.iter().zip(&marks) {
            let points = match marks[..] {
                [only] if only.is_blank && !own_cell(row).is_empty() => {
                    kept += 1;
                    own_cell(row)
                }
                [only] => decimal(only.points * scale, 2),
                _ => own_cell(row),
            };
            if number(&own_cell(row)).is_some_and(|it| Some(it) != number(&points)) {
                replaced.push((row.cells[..self.name_columns].join(" "), own_cell(row)));
            }
            rows.push(with_grade(&row.cells, points));
        }
        let entered = grades.len() - unmatched.len() - kept;
        Filled { rows, column, scaled_to, entered, replaced, kept, unmatched }
    }

    fn index(&self) -> Index {
        let mut index = Index::default();
        for (at, row) in self.students.iter().enumerate() {
            let is_id = |&column: &usize| plain(self.header.cell(column)).ends_with("id");
            for column in (self.name_columns..self.first_grade).filter(is_id) {
                for id in forms_of_id(&plain(row.cell(column))) {
                    index.ids.entry(id).or_default().insert(at);
                }
            }
            let name = row.cells[..self.name_columns].join(" ");
            index.names.entry(form_of_name(&name)).or_default().insert(at);
        }
        index
    }
}

/// The gradebook's students, by their places.
#[derive(Default)]
struct Index {
    ids: BTreeMap<String, BTreeSet<usize>>,
    names: BTreeMap<String, BTreeSet<usize>>,
}

impl Index {
    /// The one student that every id and name which the gradebook knows points to.
    fn find(&self, student: &Student) -> Option<usize> {
        let in_name =
            student.name.split(' ').filter(|it| it.len() > 4 && it.contains(char::is_numeric));
        let ids = student.ids.iter().chain([&student.name]).map(String::as_str).chain(in_name);
        let by_id = ids.filter_map(|id| forms_of_id(id).find_map(|it| self.ids.get(&it)));
        let name = (!student.name.is_empty()).then(|| form_of_name(&student.name));
        let by_name = name.and_then(|it| self.names.get(&it));
        let fitting = by_id.chain(by_name).cloned().reduce(|fitting, clue| &fitting & &clue)?;
        only(fitting.into_iter())
    }
}

/// An address, and then the login in it. A spreadsheet drops the zeros before a number.
fn forms_of_id(id: &str) -> impl Iterator<Item = String> {
    let forms = [Some(id), id.split_once('@').map(|it| it.0)].into_iter().flatten();
    forms.map(|it| it.trim_start_matches('0').to_owned()).filter(|it| !it.is_empty())
}

/// The same for "Lee, Ann" and "Ann Lee", and for "张, 三" and "张三".
fn form_of_name(name: &str) -> String {
    let name = name.to_lowercase();
    let mut words: Vec<&str> = name.split(|it: char| !it.is_alphanumeric()).collect();
    let is_chinese = |word: &&str| word.chars().all(|it| it > '\u{2e80}');
    if !words.iter().all(is_chinese) {
        sort(&mut words);
    }
    words.concat()
}

/// To two decimals, which may follow a point or a comma.
pub(super) fn number(text: &str) -> Option<f64> {
    if text.is_empty() {
        return None;
    }
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let hundredths: u32 = format!("{whole}{fraction:0<2.2}").parse().ok()?;
    Some(f64::from(hundredths) / 100.0)
}
