//! Marking a class, from the table that a quiz tool exported or a teacher typed.

mod column;
mod layout;
mod marks;

use std::rc::Rc;

use jiugong_solver::Board;
use serde::{Deserialize, Serialize};

use super::distances::Distances;
use super::moves::AnswerJudge;
use super::verdict::Verdict;
use crate::class_table::MOST_STUDENTS;
use crate::class_table::attempts::{Choice, Counted};
use crate::method::Method;
use crate::read::table::{Record, Records};
use crate::reading::Answer;
use crate::refusal::{Refusal, excerpt};
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;
use crate::wire;
pub use layout::Layout;
pub use marks::{Marked, Marks, Standing, Tally};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub table: Rc<str>,
    /// The column to mark. If this is empty, it is chosen by its cells.
    pub column: String,
    /// For the rows that have no boards of their own.
    #[serde(with = "wire")]
    pub start: Option<Board>,
    #[serde(with = "wire")]
    pub goal: Option<Board>,
    #[serde(with = "wire")]
    pub method: Method,
}

impl Class {
    pub fn new(table: Rc<str>, column: &str, shared: &Request) -> Self {
        let (start, goal) = (*shared.puzzle().start(), *shared.puzzle().goal());
        Self {
            table,
            column: column.into(),
            start: Some(start),
            goal: Some(goal),
            method: *shared.method(),
        }
    }
}

/// Marks a table row by row. It keeps no verdict, so the table may be of any length.
pub struct Marker {
    class: Class,
    pub layout: Layout,
    pub records: Records,
    pub distances: Distances,
    current: Option<(Record, Counted, AnswerJudge)>,
}

pub enum MarkerStep {
    Working,
    /// With its mark, if it is the attempt that counts.
    Row(Record, Option<Box<Marked>>),
    Done,
}

impl Marker {
    pub fn new(class: Class) -> Result<Self, Refusal> {
        let layout = Layout::new(&class)?;
        if layout.choices.is_empty() {
            return Err(Refusal::NoAnswers);
        }
        let records = layout.sheet.records.clone();
        Ok(Self { class, layout, records, distances: Distances::default(), current: None })
    }

    pub fn step(&mut self, clock: Clock) -> MarkerStep {
        if let Some((row, counted, mut judging)) = self.current.take() {
            match judging.step(&mut self.distances, clock) {
                Ok(false) => self.current = Some((row, counted, judging)),
                done => return self.marked(row, counted, done.map(|_| judging.verdict)),
            }
            return MarkerStep::Working;
        }
        let Some(row) = self.records.next() else { return MarkerStep::Done };
        let width_check = self.layout.check_width(&row);
        let row = self.layout.fitted(row);
        let Some(&Choice::Counted(counted)) = self.layout.choices.get(&row.line) else {
            return MarkerStep::Row(row, None);
        };
        match width_check.and_then(|()| self.judging(&row)) {
            Ok(judging) => self.current = Some((row, counted, judging)),
            Err(refusal) => return self.marked(row, counted, Err(refusal)),
        }
        MarkerStep::Working
    }

    fn judging(&self, row: &Record) -> Result<AnswerJudge, Refusal> {
        let request = self.layout.request(&self.class, row)?;
        let text = &row.cells[self.layout.answers];
        Ok(AnswerJudge::new(request, Answer::of_student(text, &request)?, text))
    }

    fn marked(
        &self,
        row: Record,
        counted: Counted,
        verdict: Result<Verdict, Refusal>,
    ) -> MarkerStep {
        let words: Vec<&str> = row.cell(self.layout.answers).split_whitespace().take(41).collect();
        let marked = Marked {
            line: row.line,
            id: self.layout.students.label(&row),
            student: self.layout.students.student(&row),
            counted,
            answer: excerpt(&words.join(" ")),
            verdict,
        };
        MarkerStep::Row(row, Some(Box::new(marked)))
    }
}

/// A whole class, as a job.
pub struct ClassMarking {
    class: Class,
    marker: Option<Marker>,
    rows: Vec<Marked>,
}

impl ClassMarking {
    pub fn new(class: Class) -> Self {
        Self { class, marker: None, rows: Vec::new() }
    }
}

impl Study for ClassMarking {
    type Findings = Marks;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        let Some(marker) = &mut self.marker else {
            let marker = Marker::new(self.class.clone())?;
            let counted =
                marker.layout.choices.values().filter(|it| matches!(it, Choice::Counted(_)));
            if counted.count() > MOST_STUDENTS {
                return Err(Refusal::TooManyForThePage(MOST_STUDENTS));
            }
            self.marker = Some(marker);
            return Ok(false);
        };
        match marker.step(clock) {
            MarkerStep::Row(_, marked) => self.rows.extend(marked.map(|it| *it)),
            MarkerStep::Working => {}
            MarkerStep::Done => return Ok(true),
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        self.marker.as_ref().map_or(0.0, |marker| marker.records.part_done())
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        let Layout { sheet, answers, .. } = &self.marker.as_ref()?.layout;
        is_done.then(|| Marks { column: (*answers, sheet.name(*answers)), rows: self.rows.clone() })
    }
}
