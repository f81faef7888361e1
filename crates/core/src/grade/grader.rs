//! The work that takes a grading one run further.

use super::cause::LongPathCause;
use super::effort::EffortJudge;
use super::progress::Grade;
use super::run::{Order, Run};
use super::test::Part;
use crate::refusal::Refusal;
use crate::solving::Clock;
use crate::study::Study;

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
    effort: Option<EffortJudge>,
    lengthening: Option<LongPathCause>,
}

impl Grader {
    /// `run` is `None` before the first order.
    pub fn new(grade: Grade, run: Option<Run>) -> Self {
        Self { grade, run, effort: None, lengthening: None }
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
            self.effort = Some(EffortJudge::new(&grade.results, &grade.lab));
        }
    }
}

impl Study for Grader {
    type Findings = Box<Grade>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        if let Some(run) = self.run.take() {
            self.record(&run);
        } else if let Some(judge) = &mut self.effort {
            if judge.step(&self.grade.results, &self.grade.lab, clock)? {
                self.grade.conventions = judge.conventions;
                self.grade.settle_effort(judge.effort, judge.count);
                self.effort = None;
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
