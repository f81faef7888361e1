//! What `web/scripts/python/grading.js` needs, to run a program between one job and the next.

use jiugong_core::job::{Report, Task};
use jiugong_core::question::{Findings, Question};
use jiugong_core::writing;
use wasm_bindgen::prelude::*;

use crate::engine::{Grading, engine};

pub(crate) static GRADING: Grading = Grading {
    is_grading: |task| matches!(question_in(task), Some(Question::Grade(..) | Question::Trial(_))),
    is_of_chapter: |task| match question_in(task) {
        Some(Question::Grade(grade, _)) => grade.lab == writing::lab(),
        question => matches!(question, Some(Question::Trial(_))),
    },
    order_in: |report| match findings_in(report)? {
        Findings::Grade(grade) => Some(grade.order()?.json()),
        Findings::Trial(trial) => trial.order(),
        _ => None,
    },
    after_run: |report, run| {
        let question = match findings_in(report)? {
            Findings::Grade(grade) => Question::Grade(grade, Some(run.parse().ok()?)),
            Findings::Trial(trial) => Question::Trial(Box::new(trial.after(run)?)),
            _ => return None,
        };
        postcard::to_allocvec(&Task::Study(question)).ok()
    },
};

fn question_in(task: &[u8]) -> Option<Question> {
    let Ok(Task::Study(question)) = postcard::from_bytes(task) else { return None };
    Some(question)
}

fn findings_in(report: &[u8]) -> Option<Findings> {
    let Ok(Report::Study(progress)) = postcard::from_bytes(report) else { return None };
    Some(progress.findings)
}

#[wasm_bindgen(js_name = isGrading)]
pub fn is_grading(task: &[u8]) -> bool {
    engine().grading.is_some_and(|it| (it.is_grading)(task))
}

/// Whether it runs the program that the reader is writing in Learn.
#[wasm_bindgen(js_name = isOfChapter)]
pub fn is_of_chapter(task: &[u8]) -> bool {
    engine().grading.is_some_and(|it| (it.is_of_chapter)(task))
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
