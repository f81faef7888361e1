//! Where a class's table has its answers, its puzzles and its students.

use std::collections::HashMap;

use jiugong_solver::Board;

use super::{Class, column};
use crate::class_table::Sheet;
use crate::class_table::attempts::{self, Attempt, Choice, When};
use crate::class_table::students::StudentColumns;
use crate::read;
use crate::read::table::{LINE_IN_CELL, Record};
use crate::reading::Answer;
use crate::refusal::Refusal;
use crate::request::Request;

pub struct Layout {
    pub sheet: Sheet,
    /// The column that is marked.
    pub answers: usize,
    /// The columns of each row's own start and goal.
    boards: [Option<usize>; 2],
    pub students: StudentColumns,
    /// By line, for each row that is a student's: whether it counts.
    pub choices: HashMap<usize, Choice>,
}

impl Layout {
    pub fn new(class: &Class) -> Result<Self, Refusal> {
        let sheet = Sheet::new(class.table.clone());
        let boards = sheet.board_columns();
        if class.start.is_none() && boards[0].is_none() {
            return Err(Refusal::NoStarts);
        }
        let mut free: Vec<usize> =
            (0..sheet.width).filter(|&at| !boards.contains(&Some(at))).collect();
        let students = StudentColumns::new(&sheet, &[]);
        let mut layout = Self { sheet, answers: 0, boards, students, choices: HashMap::new() };
        layout.answers = match class.column.trim() {
            "" => column::choose(&layout.sheet, &layout.sample(class), &free)?,
            wanted => layout.sheet.column(wanted)?,
        };
        free.retain(|&at| at != layout.answers);
        layout.students = StudentColumns::new(&layout.sheet, &free);
        let attempts = layout.attempts();
        layout.choices =
            attempts.iter().map(|it| it.line).zip(attempts::choose(&attempts)).collect();
        Ok(layout)
    }

    /// The first rows, each with its puzzle.
    fn sample(&self, class: &Class) -> Vec<(Record, Request)> {
        // A row with spare cells is out of step with the header. With two columns, they are all the answer.
        let Sheet { sample, width, .. } = &self.sheet;
        let rows = sample.iter().filter(|row| row.width() <= *width || *width <= 2);
        let rows = rows.map(|row| self.fitted(row.clone()));
        rows.filter_map(|row| self.request(class, &row).ok().map(|request| (row, request)))
            .collect()
    }

    /// A row with neither a student nor an answer has only a stray cell.
    fn attempts(&self) -> Vec<Attempt> {
        let attempt = |row: Record| Attempt {
            line: row.line,
            student: self.students.student(&row),
            question: self.boards.map(|at| at.map_or("", |at| row.cell(at))).join(" "),
            signature: None,
            is_blank: Answer::is_blank(row.cell(self.answers)),
            when: When::of(&row, &self.students),
        };
        let is_stray = |row: &Record| {
            row.cell(self.answers).is_empty()
                && self.students.label(row).is_some_and(|it| it.is_empty())
        };
        let rows =
            self.sheet.records.clone().filter(|row| self.sheet.is_in_body(row) && !is_stray(row));
        rows.map(attempt).collect()
    }

    /// With as many cells as the header. The last takes in what its own unquoted commas cut off.
    pub fn fitted(&self, mut row: Record) -> Record {
        let width = self.sheet.width.max(1);
        let filled = row.width();
        if filled > width {
            let delimiter = char::from(self.sheet.records.delimiter).to_string();
            row.cells[width - 1] = row.cells[width - 1..filled].join(&delimiter);
        }
        row.cells.resize(width, String::new());
        for cell in row.cells.iter_mut().filter(|cell| cell.contains(LINE_IN_CELL)) {
            *cell = cell.replace(LINE_IN_CELL, "\n");
        }
        row
    }

    /// Refuses a row whose spare cells leave it unclear which one is the answer.
    pub fn check_width(&self, row: &Record) -> Result<(), Refusal> {
        let (found, expected) = (row.width(), self.sheet.width);
        if found > expected && self.answers + 1 < expected {
            return Err(Refusal::TooManyCells { found, expected });
        }
        Ok(())
    }

    /// The row's own boards, or else the class's.
    pub fn request(&self, class: &Class, row: &Record) -> Result<Request, Refusal> {
        let [start, goal] =
            self.boards.map(|at| at.map(|at| row.cell(at)).filter(|it| !it.is_empty()));
        let (start, goal) = match (start, class.start) {
            (None, Some(shared)) if goal.is_none() => (shared, None),
            (None, Some(shared)) => read::puzzle(&shared.to_string(), goal)?,
            (start, _) => read::puzzle(start.unwrap_or_default(), goal)?,
        };
        let fits = |shared: &Board| shared.size() == start.size() || class.start.is_none();
        Request::new(start, goal.or(class.goal.filter(fits)), class.method)
    }
}
