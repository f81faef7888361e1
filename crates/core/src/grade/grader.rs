//! The work that takes a grading one run further.

use super::cause::LongPathCause;
use super::effort::{self, Effort};
use super::progress::Grade;
use super::run::{Order, Run};
use super::test::Part;
use crate::check::program::counts::CountsJudge;
use crate::refusal::Refusal;
use crate::solving::Clock;
use crate::study::Study;

/// A few seconds. A large number that is no count at all would have every convention run to its end.
const MOST_COUNTING_STEPS: u32 = 120_000;

/// Grades to the end, for a runner that can be waited for.
pub fn grade_with(mut grade: Grade, run: &mut dyn FnMut(&Order) -> Run) -> Result<Grade, Refusal> {
    while let Some(order) = grade.order() {
        let mut grader = Grader::new(grade, Some(run(&order)));
        while !grader.step(&|| 0.0)? {}
        grade = grader.grade;
    }
    Ok(grade)
}

/// Takes a [`Grade`] past the run that it ordered.
pub struct Grader {
    grade: Grade,
    run: Option<Run>,
    counting: Option<CountsJudge>,
    counting_steps: u32,
    counts_tried: usize,
    has_unexplained: bool,
    lengthening: Option<LongPathCause>,
}

impl Grader {
    /// `run` is `None` before the first order.
    pub fn new(grade: Grade, run: Option<Run>) -> Self {
        Self {
            grade,
            run,
            counting: None,
            counting_steps: 0,
            counts_tried: 0,
            has_unexplained: false,
            lengthening: None,
        }
    }

    fn record(&mut self, run: &Run) {
        let grade = &mut self.grade;
        let is_quick = |grade: &Grade| grade.running().is_some_and(|it| !it.is_slow());
        let was_quick = is_quick(grade);
        grade.record(run);
        if !was_quick || is_quick(grade) || grade.obstacle.is_some() {
            return;
        }
        self.lengthening = Some(LongPathCause::new(&grade.results, &grade.lab));
        if grade.results.iter().any(|it| it.test.part == Part::Heuristic) {
            self.judge_count();
        }
    }

    /// Judges h by the logs, or by the first of each test's counts.
    fn judge_count(&mut self) {
        let Grade { results, lab, .. } = &self.grade;
        let known = effort::at_a_glance(results, lab);
        self.counting = if known.is_none() { effort::counting(results, lab) } else { None };
        if self.counting.is_none() {
            self.conclude(known.unwrap_or(Effort::Unexplained));
        }
    }

    /// A program may print several numbers, and only one of them need be a count of nodes.
    fn conclude(&mut self, effort: Effort) {
        self.counting = None;
        self.counts_tried += 1;
        self.has_unexplained |= effort == Effort::Unexplained;
        let is_open = matches!(effort, Effort::Unexplained | Effort::NothingPrinted);
        if is_open && effort::turn_to_next_count(&mut self.grade.results, self.counts_tried) {
            return self.judge_count();
        }
        self.grade.settle_effort(if is_open && self.has_unexplained {
            Effort::Unexplained
        } else {
            effort
        });
    }
}

impl Study for Grader {
    type Findings = Box<Grade>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        if let Some(run) = self.run.take() {
            self.record(&run);
        } else if let Some(counting) = &mut self.counting {
            self.counting_steps += 1;
            if self.counting_steps > MOST_COUNTING_STEPS {
                self.counting_steps = 0;
                self.conclude(Effort::Unexplained);
            } else if counting.step(clock)?
                && let Some(diagnosis) = self.counting.take().and_then(|it| it.findings(true))
            {
                let effort = effort::by_counts(&diagnosis, &self.grade.results, &self.grade.lab);
                self.conclude(effort);
            }
        } else if let Some(lengthening) = &mut self.lengthening {
            if lengthening.step() {
                self.grade.lengthening = self.lengthening.take().and_then(|it| it.bug());
            }
        } else {
            return Ok(true);
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        let Grade { results, waiting, .. } = &self.grade;
        results.len() as f64 / (results.len() + waiting.len()).max(1) as f64
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        is_done.then(|| Box::new(self.grade.clone()))
    }
}
