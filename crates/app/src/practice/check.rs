//! One of the "Check my answer" boxes: its text, and the work on it.

use std::rc::Rc;

use jiugong_core::check::class::{Class, Sheet};
use jiugong_core::limits;
use jiugong_core::question::Question;
use jiugong_core::refusal::Refusal;

use super::Exercise;
use crate::Effects;
use crate::setup::Setup;
use crate::work::Work;

pub struct Check {
    exercise: Exercise,
    text: Rc<str>,
    /// A class's table that is pasted where one list belongs is still a class's table.
    pub is_class: bool,
    /// Of a class's table: what to give as `column` for each, and its name.
    pub columns: Vec<(String, String)>,
    pub work: Work,
}

const MOST_COLUMNS_OFFERED: usize = 200;

impl Check {
    pub(crate) fn new(exercise: Exercise) -> Self {
        let is_class = exercise == Exercise::Class;
        Self { exercise, text: Rc::default(), is_class, columns: Vec::new(), work: Work::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// With whether it is private, as students' names and marks are.
    pub(crate) fn text_to_keep(&self) -> (&Rc<str>, bool) {
        (&self.text, self.is_class)
    }

    pub(crate) fn set_text(&mut self, text: &str) {
        self.text = text.into();
        let sheet = Some(Sheet::new(self.text.clone()))
            .filter(|sheet| self.exercise == Exercise::Class || sheet.is_class());
        self.is_class = sheet.is_some();
        let columns = |sheet: Sheet| {
            (0..sheet.width.min(MOST_COLUMNS_OFFERED))
                .map(|at| (sheet.key(at), sheet.name(at)))
                .collect()
        };
        self.columns = sheet.map(columns).unwrap_or_default();
    }

    /// `None` while there is nothing to check.
    pub fn question(
        &self,
        setup: &Setup,
        column: &str,
        shown: Exercise,
    ) -> Option<Result<Question, Refusal>> {
        let text = Some(self.text.clone()).filter(|text| !text.trim_start().is_empty())?;
        let request = setup.request().ok()?.with_usual_time_limit();
        if let Err(refusal) = limits::check_file_length(text.len() as u64) {
            return Some(Err(refusal));
        }
        Some(Ok(match self.is_class {
            true => Question::Class(Class::new(text, column, &request)),
            false => Question::Program(request, text, shown == Exercise::Order),
        }))
    }

    /// While a field cannot be read, its problem is shown and the findings wait behind it.
    pub(crate) fn follow(
        &mut self,
        setup: &Setup,
        column: &str,
        shown: Exercise,
        effects: &mut Effects,
    ) {
        match self.question(setup, column, shown) {
            Some(Ok(question)) if self.work.answers(&question) => {}
            Some(Ok(question)) => self.work.ask(question, effects),
            _ if setup.request().is_err() => {}
            _ => self.work.forget(effects),
        }
    }
}
