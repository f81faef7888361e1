//! What `web/scripts/python/grading.js` needs, to run a program between one job and the next.

use jiugong_core::grade::Grade;
use jiugong_core::job::{Report, Task};
use jiugong_core::question::{Findings, Question};
use wasm_bindgen::prelude::*;

use crate::engine::engine;

/// Only the full engine has these, so the small one links none of the grader.
pub(crate) struct Grading {
    is_grading: fn(&[u8]) -> bool,
    order_in: fn(&[u8]) -> Option<String>,
    after_run: fn(&[u8], &str) -> Option<Vec<u8>>,
}

pub(crate) static GRADING: Grading = Grading {
    is_grading: |task| matches!(postcard::from_bytes(task), Ok(Task::Study(Question::Grade(..)))),
    order_in: |report| Some(grade_in(report)?.order()?.json()),
    after_run: |report, run| {
        let question = Question::Grade(grade_in(report)?, Some(run.parse().ok()?));
        postcard::to_allocvec(&Task::Study(question)).ok()
    },
};

fn grade_in(report: &[u8]) -> Option<Box<Grade>> {
    let Ok(Report::Study(progress)) = postcard::from_bytes(report) else { return None };
    let Findings::Grade(grade) = progress.findings else { return None };
    Some(grade)
}

#[wasm_bindgen(js_name = isGrading)]
pub fn is_grading(task: &[u8]) -> bool {
    engine().grading.is_some_and(|it| (it.is_grading)(task))
}

/// What to run next, as JSON. `None` once the grading is over.
#[wasm_bindgen(js_name = orderIn)]
pub fn order_in(report: &[u8]) -> Option<String> {
    (engine().grading?.order_in)(report)
}

/// The task that takes the grading past this run.
#[wasm_bindgen(js_name = afterRun)]
pub fn after_run(report: &[u8], run: &str) -> Option<Vec<u8>> {
    (engine().grading?.after_run)(report, run)
}
