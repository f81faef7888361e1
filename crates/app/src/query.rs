//! One question of a view: its job while that runs, and what it has found.

use jiugong_core::experiment::audit::Audited;
use jiugong_core::job::Task;
use jiugong_core::question::{Findings, Progress, Question};

use crate::{Effects, JobId};

#[derive(Default)]
pub struct Query {
    question: Option<Question>,
    job: Option<JobId>,
    pub has_failed: bool,
    pub progress: Progress,
}

impl Query {
    pub(crate) fn has_begun(&self) -> bool {
        self.question.is_some()
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn answers(&self, question: &Question) -> bool {
        self.question.as_ref() == Some(question)
    }

    /// The latest audit, and whether it is of the present question.
    pub fn audited(&self) -> Option<(&Audited, bool)> {
        let Findings::Audit(audited) = &self.progress.findings else { return None };
        Some((audited, self.answers(&Question::Audit(audited.request))))
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn was_stopped(&self) -> bool {
        self.has_begun() && !self.is_running() && !self.progress.is_done
    }

    pub(crate) fn ask(&mut self, question: Question, effects: &mut Effects) {
        let before = std::mem::take(&mut self.progress.findings);
        let asked = self.question.take();
        self.forget(effects);
        // An audit stays on screen while a formula is typed, or it would blink at each key. So do the
        // parts of a program's output, while the user corrects how they were read.
        self.progress.findings = match before {
            Findings::Audit(_) => before,
            Findings::Program(judged) if is_same_text(asked.as_ref(), &question) => {
                Findings::Program(Box::new(judged.only_parts()))
            }
            _ => Findings::NoneYet,
        };
        self.job = Some(effects.run(Task::Study(question.clone())));
        self.question = Some(question);
    }

    /// Returns whether the question is new.
    pub(crate) fn ask_if_new(&mut self, question: Question, effects: &mut Effects) -> bool {
        let is_new = !self.answers(&question);
        if is_new {
            self.ask(question, effects);
        }
        is_new
    }

    /// What was found so far stays.
    pub(crate) fn cancel(&mut self, effects: &mut Effects) {
        effects.cancel(self.job.take());
    }

    pub(crate) fn forget(&mut self, effects: &mut Effects) {
        self.cancel(effects);
        *self = Self::default();
    }

    pub(crate) fn fail(&mut self, job: JobId) {
        self.has_failed |= self.job.take_if(|it| *it == job).is_some();
    }

    pub(crate) fn receive(&mut self, job: JobId, progress: &Progress) {
        if self.job == Some(job) {
            // Each run of a program is reported as a job of its own.
            let goes_on = matches!(&progress.findings, Findings::Grade(it) if !it.is_over())
                || matches!(&progress.findings, Findings::Trial(it) if it.run.is_none());
            let is_done = progress.is_done && !goes_on;
            self.job = (!is_done).then_some(job);
            let before =
                std::mem::replace(&mut self.progress, Progress { is_done, ..progress.clone() });
            if progress.findings == Findings::NoneYet {
                self.progress.findings = before.findings;
            }
        }
    }
}

fn is_same_text(old: Option<&Question>, new: &Question) -> bool {
    matches!((old, new), (Some(Question::Program(_, old, ..)), Question::Program(_, new, ..)) if old == new)
}
