//! Marking a class's codes: each paper is dealt again, and judged from its answers.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use super::assignment::Assignment;
use super::code::HandIn;
use super::paper::{Dealer, Question};
pub use super::results::{CommonMistake, Line, Marked, Results, Standing};
use super::roster::{HandIns, Roster, Row};
use super::slip::{Score, Slip, slips};
use crate::class_table::MOST_STUDENTS;
use crate::class_table::attempts::{self, Attempt, Choice, Counted};
use crate::refusal::Refusal;
use crate::solving::Clock;
use crate::study::{Share, Study};

pub struct Marking {
    dealer: Dealer,
    rows: std::vec::IntoIter<Row>,
    header: Option<usize>,
    /// For each row that is a student's: whether it counts.
    choices: std::vec::IntoIter<Choice>,
    /// The ids whose mistakes have been counted.
    counted_ids: HashSet<String>,
    /// The ids that this core marks. The others' codes get no score.
    share: Share,
    results: Results,
}

/// Of a row's codes for this assignment, the last of the student's own.
fn own_code(student: &HandIns, fingerprint: u32) -> Option<&HandIn> {
    let codes = student.codes.iter().filter(|it| it.fingerprint == fingerprint);
    codes.max_by_key(|it| student.is(&it.id))
}

fn is_named_above(row: &Row) -> bool {
    let text = row.cells.join(" ");
    let first_word = row.hand_ins.as_ref().and_then(|it| it.name.split_whitespace().next());
    first_word.is_some_and(|it| !text.contains(it))
}

impl Marking {
    /// It marks against `assignment`, unless more codes are for one of `others`. Of those, it takes the
    /// name and points that the students had.
    pub fn new(
        assignment: &Assignment,
        others: &[Assignment],
        text: Rc<str>,
        share: Share,
    ) -> Result<Self, Refusal> {
        let Roster { mut rows, header } = Roster::read(text)?;
        let codes = rows.iter().flat_map(|it| &it.hand_ins).flat_map(|it| &it.codes);
        let fit = |it: &&Assignment| {
            let (fingerprint, edition) = (it.fingerprint(), Some(it.edition()));
            let own = codes.clone().filter(|code| code.fingerprint == fingerprint);
            let as_handed_out = own.clone().filter(|code| code.edition == edition).count();
            Reverse((own.count(), *it == assignment, as_handed_out))
        };
        // Of equals, `min_by_key` takes the first.
        let assignment =
            [assignment].into_iter().chain(others).min_by_key(fit).unwrap_or(assignment);
        let fingerprint = assignment.fingerprint();
        let mut attempts = Vec::new();
        // How many rows have a code for the assignment, and how many of those name the id in it.
        let (mut codes, mut named) = (0, 0);
        for row in &mut rows {
            let Some(student) = &mut row.hand_ins else { continue };
            let signature = own_code(student, fingerprint).map(|it| it.id.clone());
            if let Some(id) = &signature {
                codes += 1;
                named += usize::from(student.is(id));
            }
            attempts.push(Attempt {
                line: row.line,
                student: student.student.clone(),
                question: String::new(),
                signature,
                is_blank: student.codes.is_empty() && !student.has_damaged,
                when: std::mem::take(&mut student.when),
            });
        }
        if attempts.iter().all(|it| it.is_blank) {
            return Err(Refusal::NoCodes);
        }
        let choices = attempts::choose(&attempts);
        if choices.iter().filter(|it| matches!(it, Choice::Counted(_))).count() > MOST_STUDENTS {
            return Err(Refusal::TooManyStudents(MOST_STUDENTS));
        }
        // A table of names says nothing about codes that hold numbers.
        let are_ids_checked = named > 0 && 3 * named >= codes;
        let results = Results {
            assignment: assignment.clone(),
            lines: Vec::new(),
            is_chat: header.is_none() && rows.iter().any(is_named_above),
            are_ids_checked,
            mistakes: Vec::new(),
        };
        Ok(Self {
            dealer: Dealer::new(assignment)?,
            rows: rows.into_iter(),
            header,
            choices: choices.into_iter(),
            counted_ids: HashSet::new(),
            share,
            results,
        })
    }

    fn mark(&mut self, student: &HandIns, counted: Counted) -> Marked {
        let assignment = &self.dealer.assignment;
        let unmarked = |standing, id: &str| Marked {
            name: student.name.clone(),
            id: id.into(),
            standing,
            student: student.student.clone(),
            counted,
            has_several: false,
            score: None,
        };
        let code = match (own_code(student, assignment.fingerprint()), student.codes.last()) {
            (Some(code), _) => code,
            _ if student.has_damaged => return unmarked(Standing::Damaged, ""),
            (_, Some(other)) => return unmarked(Standing::OtherAssignment, &other.id),
            _ => return unmarked(Standing::Missing, ""),
        };
        let has_several = student.has_damaged
            || student.codes.iter().any(|it| it.fingerprint == code.fingerprint && it != code);
        if !self.share.has(code.id.bytes().map(usize::from).sum()) {
            return unmarked(Standing::Marked, &code.id);
        }
        let paper = self.dealer.paper(&code.id);
        let score = Score::new(assignment, &paper, &code.answers);
        let is_others =
            self.results.are_ids_checked && !student.name.is_empty() && !student.is(&code.id);
        if !is_others && self.counted_ids.insert(code.id.clone()) {
            self.count_mistakes(&score, &paper, code);
        }
        let standing = if is_others { Standing::OtherId } else { Standing::Marked };
        Marked { has_several, score: Some(score), ..unmarked(standing, &code.id) }
    }

    /// Each kind of slip counts once for a student.
    fn count_mistakes(&mut self, score: &Score, paper: &[Question], code: &HandIn) {
        for (place, &(at, slip)) in score.slips.iter().enumerate() {
            if slip == Slip::Unanswered || score.slips[..place].iter().any(|it| it.1 == slip) {
                continue;
            }
            if let Some(common) = self.results.mistakes.iter_mut().find(|it| it.slip == slip) {
                common.students += 1;
                continue;
            }
            let question = paper[at].clone();
            let marks = slips(&question, code.answers.get(at));
            let mark = marks.iter().position(|&it| it == Some(slip)).unwrap_or_default();
            let row = self.results.lines.len();
            self.results.mistakes.push(CommonMistake { slip, students: 1, row, question, mark });
        }
    }
}

impl Study for Marking {
    type Findings = Box<Results>;

    fn step(&mut self, _: Clock) -> Result<bool, Refusal> {
        let Some(row) = self.rows.next() else {
            self.results.sort_mistakes();
            return Ok(true);
        };
        let (mut marked, mut passed_over_for) = (None, None);
        if let Some(hand_ins) = &row.hand_ins {
            match self.choices.next() {
                Some(Choice::Counted(counted)) => marked = Some(self.mark(hand_ins, counted)),
                Some(Choice::PassedOver(line)) => passed_over_for = Some(line),
                None => {}
            }
        }
        let is_header = self.header == Some(row.line);
        let line = Line { number: row.line, cells: row.cells, is_header, marked, passed_over_for };
        self.results.lines.push(line);
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        let done = self.results.lines.len();
        done as f64 / (done + self.rows.len()) as f64
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        is_done.then(|| Box::new(self.results.clone()))
    }
}
