//! A class's marks, and how many students have each.

use serde::{Deserialize, Serialize};

use crate::check::verdict::{Mark, Verdict};
use crate::class_table::attempts::Counted;
use crate::class_table::gradebook::Grade;
use crate::class_table::students::Student;
use crate::reading::Form;
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub line: usize,
    pub id: Option<String>,
    pub student: Student,
    pub counted: Counted,
    /// Only its beginning, if it is long.
    pub answer: String,
    pub verdict: Result<Verdict, Refusal>,
}

/// What a row comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Correct,
    Wrong,
    NotAnswered,
    /// It solves the puzzle, but the shortest length was not found in time.
    NotJudged,
    Unread,
}

impl Marked {
    pub fn grade(&self) -> Option<Grade> {
        let points = self.standing().points()?.into();
        let is_blank = self.standing() == Standing::NotAnswered;
        Some(Grade { line: self.line, student: self.student.clone(), points, is_blank })
    }

    pub fn standing(&self) -> Standing {
        match self.verdict.as_ref().map(|verdict| (verdict.mark(), verdict.answer.form)) {
            Ok((Mark::Correct, _)) => Standing::Correct,
            Ok((Mark::Wrong, Form::Nothing)) => Standing::NotAnswered,
            Ok((Mark::Wrong, _)) => Standing::Wrong,
            Ok((Mark::Limit, _)) => Standing::NotJudged,
            Err(_) => Standing::Unread,
        }
    }
}

impl Standing {
    /// `None` where it is for the teacher to decide.
    pub fn points(self) -> Option<u32> {
        match self {
            Self::Correct => Some(1),
            Self::Wrong | Self::NotAnswered => Some(0),
            Self::NotJudged | Self::Unread => None,
        }
    }
}

/// How many students have each [`Standing`].
#[derive(Clone, Copy, Default)]
pub struct Tally {
    standings: [usize; 5],
    pub with_several_attempts: usize,
    pub look_alikes: usize,
}

impl Tally {
    pub fn add(&mut self, row: &Marked) {
        self.standings[row.standing() as usize] += 1;
        self.with_several_attempts += usize::from(row.counted.attempts > 1);
        self.look_alikes += usize::from(row.counted.look_alike.is_some());
    }

    pub fn of(&self, standing: Standing) -> usize {
        self.standings[standing as usize]
    }

    pub fn total(&self) -> usize {
        self.standings.iter().sum()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// The place and the name of the column that was marked.
    pub column: (usize, String),
    pub rows: Vec<Marked>,
}

impl Marks {
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.rows.iter().for_each(|row| tally.add(row));
        tally
    }
}
