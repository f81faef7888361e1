//! What marking a class's codes finds: each student's mark, and the common mistakes.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::assignment::Assignment;
use super::paper::{Ask, Question};
use super::slip::{Score, Slip};
use crate::class_table::attempts::Counted;
use crate::class_table::gradebook::Grade;
use crate::class_table::students::Student;
use crate::names::named;
use crate::number::sort_by_key;
use crate::problem::State;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Standing {
        Marked = "marked",
        Missing = "missing",
        Damaged = "damaged",
        OtherAssignment = "other-assignment",
        /// The code's id is not that of the row's student.
        OtherId = "other-id",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    /// What the table calls the student.
    pub name: String,
    /// The id in the code.
    pub id: String,
    pub standing: Standing,
    pub student: Student,
    pub counted: Counted,
    /// The row has other codes for this assignment.
    pub has_several: bool,
    /// Given for any whole code for this assignment, even one with another's id.
    pub score: Option<Score>,
}

impl Marked {
    /// `None` where it is for the teacher to decide.
    pub fn points(&self) -> Option<f64> {
        match self.standing {
            Standing::Marked => self.score.as_ref().map(Score::points),
            Standing::Missing => Some(0.0),
            _ => None,
        }
    }

    pub fn is_flagged(&self) -> bool {
        self.counted.look_alike.is_some() || self.has_several || self.points().is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub number: usize,
    pub cells: Vec<String>,
    pub is_header: bool,
    pub marked: Option<Marked>,
    /// The line of the same student's attempt that counts instead.
    pub passed_over_for: Option<usize>,
}

/// How many students made a slip, and where the first of them made it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CommonMistake {
    pub slip: Slip,
    pub students: usize,
    /// Among the table's lines.
    pub row: usize,
    pub question: Question,
    /// Which of the question's marks it cost.
    pub mark: usize,
}

impl CommonMistake {
    /// The state that the slip is about.
    pub fn state(&self) -> State {
        match &self.question.ask {
            Ask::Pick { open, right } => open[*right].state,
            Ask::Make { node, .. } => node.state,
            Ask::Fill { children, .. } => children[self.mark].state,
            _ => self.question.request.ends()[0],
        }
    }

    /// The step of the stage that shows it: a pick is still to be made, and a path has been found.
    pub fn step(&self) -> usize {
        match self.question.ask {
            Ask::Pick { .. } => self.question.step - 1,
            Ask::Solvable | Ask::Moves(_) => usize::MAX,
            _ => self.question.step,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub assignment: Assignment,
    /// The teacher's whole table.
    pub lines: Vec<Line>,
    /// Some student's name stands above their code, and not beside it.
    pub is_chat: bool,
    /// Whether the table has the ids that the codes have.
    pub are_ids_checked: bool,
    /// The most common first.
    pub mistakes: Vec<CommonMistake>,
}

impl Results {
    pub(super) fn sort_mistakes(&mut self) {
        sort_by_key(&mut self.mistakes, |it| (Reverse(it.students), it.slip));
    }

    /// With those of another share of the same class.
    pub(crate) fn joined(mut self, other: Self) -> Self {
        for (line, other) in self.lines.iter_mut().zip(other.lines) {
            if other.marked.as_ref().is_some_and(|it| it.score.is_some()) {
                *line = other;
            }
        }
        for other in other.mistakes {
            let Some(own) = self.mistakes.iter_mut().find(|it| it.slip == other.slip) else {
                self.mistakes.push(other);
                continue;
            };
            let students = own.students + other.students;
            if other.row < own.row {
                *own = other;
            }
            own.students = students;
        }
        self.sort_mistakes();
        self
    }

    /// If so, the codes were most likely marked against the wrong link.
    pub fn are_all_of_another(&self) -> bool {
        let has = |standing| self.students().any(|it| it.1.standing == standing);
        has(Standing::OtherAssignment) && !has(Standing::Marked)
    }

    pub fn students(&self) -> impl Iterator<Item = (usize, &Marked)> {
        self.lines.iter().filter_map(|it| Some((it.number, it.marked.as_ref()?)))
    }

    /// A gradebook may know a student only by the id in their code.
    pub fn grades(&self) -> Vec<Grade> {
        let grade = |(line, it): (usize, &Marked)| {
            let mut student = it.student.clone();
            student.ids.push(it.id.clone());
            let is_blank = it.standing == Standing::Missing;
            Some(Grade { line, student, points: it.points()?, is_blank })
        };
        self.students().filter_map(grade).collect()
    }
}
