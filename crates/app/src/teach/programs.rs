//! Marking a class's programs, several at a time. Each is a job of its own, and so has a Python of its own.

use jiugong_core::grade::{Ending, Grade, ProgrammingLab};
use jiugong_core::question::{Findings, Question};
use jiugong_words::Lang;
use jiugong_words::grade::Row;
use jiugong_words::grade::exchange::{Class, Format, GradebookNote, Marks, Reply, Request, Work};

use super::lab::LabForm;
use crate::effect::Effects;
use crate::query::Query;

/// After so many, the rest would fail too. One alone may be that program's doing, and must not stop the class.
const MOST_FAILURES_IN_A_ROW: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Cancel,
    Resume,
    /// For the lab as it is now.
    MarkAgain,
    /// Goes back to the lab that the marks are for.
    RestoreLab,
    Clear,
    /// Whether the class that is offered replaces the marks.
    Replace(bool),
    /// Opens or closes a row's evidence.
    Toggle(usize),
    /// Marks one student afresh, from the file of this name.
    RunEntry(usize, String),
    Save(Format),
}

/// A student is known by their place among the rows.
#[derive(Default)]
pub struct Programs {
    marks: Option<Marks>,
    /// The programs that the marks are of. A reload loses them.
    class: Option<Class>,
    /// Another class, which would replace the marks.
    offered: Option<Class>,
    cores: usize,
    /// The next is first.
    queue: Vec<usize>,
    running: Vec<(usize, Query)>,
    /// Those whose run broke off. Their rows still wait.
    failed: Vec<usize>,
    failures_in_a_row: usize,
    /// Why Python could not be loaded.
    pub no_python: Option<Ending>,
    /// The marks have changed since the device was given them.
    has_changed: bool,
    pub could_not_be_stored: bool,
    has_recalled: bool,
    pub open: Option<usize>,
    pub gradebook: Option<GradebookNote>,
}

/// A lab's name and form of input change no mark.
fn marks_alike(one: &ProgrammingLab, other: &ProgrammingLab) -> bool {
    one.lab(0) == other.lab(0)
}

/// The one with this entry, or else the one that was found.
fn work_of<'a>(works: &'a [Work], entry: &str) -> &'a Work {
    works.iter().find(|it| it.row.file == entry).unwrap_or(&works[0])
}

fn unmarked(work: &Work, lab: &ProgrammingLab) -> Row {
    let mut row = work.row.clone();
    row.total = lab.lab(0).total();
    row
}

impl Programs {
    pub fn marks_for(&self, lab: &ProgrammingLab) -> Option<&Marks> {
        self.marks.as_ref().filter(|it| marks_alike(&it.lab, lab))
    }

    /// Whether the marks are for this lab, or for one that differs only in what its parts are worth.
    pub fn has_run_tests_of(&self, lab: &ProgrammingLab) -> bool {
        self.marks.as_ref().is_some_and(|it| it.lab.lab(0).tests_the_same_as(&lab.lab(0)))
    }

    /// The name of the class, whichever lab it was marked for.
    pub fn name(&self) -> Option<&str> {
        Some(&self.marks.as_ref()?.name)
    }

    pub fn offered(&self) -> Option<&str> {
        Some(&self.offered.as_ref()?.name)
    }

    pub fn has_files(&self) -> bool {
        self.class.is_some()
    }

    pub fn is_marking(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn is_running(&self, at: usize) -> bool {
        self.running.iter().any(|it| it.0 == at)
    }

    pub fn failures(&self) -> usize {
        self.failed.len()
    }

    /// The files in which this student's program could begin, if that is in doubt.
    pub fn entries(&self, at: usize) -> impl Iterator<Item = &str> {
        let works = self.class.iter().flat_map(move |it| &it.students[at][1..]);
        works.map(|it| it.row.file.as_str())
    }

    pub(crate) fn works(&mut self) -> impl Iterator<Item = &mut Query> {
        self.running.iter_mut().map(|it| &mut it.1)
    }

    pub(super) fn update(
        &mut self,
        msg: Msg,
        form: &mut LabForm,
        lang: Lang,
        effects: &mut Effects,
    ) {
        match msg {
            Msg::Cancel => self.stop(effects),
            Msg::Resume => self.resume(),
            Msg::MarkAgain => self.begin(&form.lab, effects),
            Msg::RestoreLab => {
                if let Some(marks) = &self.marks {
                    form.set(marks.lab.clone());
                }
            }
            Msg::Clear => {
                self.stop(effects);
                *self = Self { has_changed: true, has_recalled: true, ..Self::default() };
            }
            Msg::Replace(is_wanted) => {
                if let Some(class) = self.offered.take()
                    && is_wanted
                {
                    (self.class, self.marks) = (Some(class), None);
                    self.begin(&form.lab, effects);
                }
            }
            Msg::Toggle(at) => self.open = (self.open != Some(at)).then_some(at),
            Msg::RunEntry(at, entry) => self.run_entry(at, &entry, effects),
            Msg::Save(format) => {
                if let Some(marks) = self.marks_to_save(&form.lab) {
                    effects.ask_files(&Request::SaveMarks(marks, format), lang);
                }
            }
        }
    }

    /// Under the lab's present name.
    fn marks_to_save(&self, lab: &ProgrammingLab) -> Option<Marks> {
        Some(Marks { lab: lab.clone(), ..self.marks_for(lab)?.clone() })
    }

    pub(crate) fn fill_gradebook(
        &self,
        text: String,
        lab: &ProgrammingLab,
        lang: Lang,
        effects: &mut Effects,
    ) {
        if let Some(marks) = self.marks_to_save(lab) {
            effects.ask_files(&Request::FillGradebook(marks, text), lang);
        }
    }

    pub(super) fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Recalled(marks) if self.marks.is_none() => self.marks = Some(marks),
            Reply::Kept(is_kept) => self.could_not_be_stored = !is_kept,
            Reply::Gradebook(note) => self.gradebook = Some(note),
            _ => {}
        }
    }

    /// `kept` are the marks on the device.
    pub(super) fn take_class(
        &mut self,
        class: Class,
        kept: Option<Marks>,
        cores: usize,
        lab: &ProgrammingLab,
        effects: &mut Effects,
    ) {
        let is_of_class = |it: &Marks| {
            it.fingerprint == class.fingerprint && it.rows.len() == class.students.len()
        };
        self.marks = self.marks.take().or(kept);
        (self.cores, self.has_recalled, self.offered) = (cores, true, None);
        let would_be_lost =
            |it: &Marks| !is_of_class(it) && it.rows.iter().any(|it| it.points.is_some());
        if self.marks.as_ref().is_some_and(would_be_lost) {
            self.offered = Some(class);
            return;
        }
        self.marks = self.marks.take().filter(is_of_class);
        self.class = Some(class);
        self.begin(lab, effects);
    }

    /// Rows that were finished for these tests stay. For any lab, so do the entries that the teacher chose.
    fn begin(&mut self, lab: &ProgrammingLab, effects: &mut Effects) {
        self.stop(effects);
        if self.has_run_tests_of(lab)
            && let Some(marks) = &mut self.marks
        {
            let scoring = lab.lab(0);
            marks.rows.iter_mut().for_each(|it| it.count_points(&scoring));
            (marks.lab, self.has_changed) = (lab.clone(), true);
        }
        let Some(class) = &self.class else { return };
        let rows = match self.marks.take() {
            Some(old) if marks_alike(&old.lab, lab) => old.rows,
            old => {
                let entry = |at: usize| old.as_ref().map_or("", |it| &it.rows[at].file);
                let students = class.students.iter().enumerate();
                students.map(|(at, works)| unmarked(work_of(works, entry(at)), lab)).collect()
            }
        };
        let (name, fingerprint) = (class.name.clone(), class.fingerprint);
        self.marks = Some(Marks { lab: lab.clone(), name, fingerprint, rows });
        (self.has_changed, self.open) = (true, None);
        self.failed.clear();
        self.resume();
    }

    /// Those that failed come last, so that they cannot stop the others again.
    fn resume(&mut self) {
        let rows = self.marks.as_ref().map_or(&[][..], |it| &it.rows);
        let is_next = |at: &usize| {
            rows[*at].is_waiting() && !self.is_running(*at) && !self.failed.contains(at)
        };
        self.queue = (0..rows.len()).filter(is_next).collect();
        self.queue.append(&mut self.failed);
        (self.no_python, self.failures_in_a_row) = (None, 0);
    }

    fn stop(&mut self, effects: &mut Effects) {
        self.queue.clear();
        self.running.drain(..).for_each(|mut it| it.1.cancel(effects));
    }

    fn run_entry(&mut self, at: usize, entry: &str, effects: &mut Effects) {
        let (Some(marks), Some(class)) = (&mut self.marks, &self.class) else { return };
        marks.rows[at] = unmarked(work_of(&class.students[at], entry), &marks.lab);
        if let Some(place) = self.running.iter().position(|it| it.0 == at) {
            self.running.remove(place).1.cancel(effects);
        }
        self.failed.retain(|&it| it != at);
        self.queue.retain(|&it| it != at);
        self.queue.insert(0, at);
        (self.has_changed, self.failures_in_a_row) = (true, 0);
    }

    pub(super) fn follow(&mut self, is_shown: bool, lang: Lang, effects: &mut Effects) {
        if is_shown && !std::mem::replace(&mut self.has_recalled, true) {
            effects.ask_files(&Request::RecallMarks, lang);
        }
        while let Some(place) = self.running.iter().position(|it| !it.1.is_running()) {
            let (at, work) = self.running.remove(place);
            self.finish(at, &work);
        }
        if self.failures_in_a_row >= MOST_FAILURES_IN_A_ROW {
            self.queue.clear();
        }
        while self.running.len() < self.cores && !self.queue.is_empty() {
            let at = self.queue.remove(0);
            if let Some(grade) = self.grade_of(at) {
                let mut work = Query::default();
                work.ask(Question::Grade(Box::new(grade), None), effects);
                self.running.push((at, work));
            }
        }
        if std::mem::take(&mut self.has_changed) {
            self.gradebook = None;
            effects.ask_files(&Request::KeepMarks(self.marks.clone()), lang);
        }
    }

    fn grade_of(&self, at: usize) -> Option<Grade> {
        let (marks, class) = (self.marks.as_ref()?, self.class.as_ref()?);
        let program = work_of(&class.students[at], &marks.rows[at].file).program.clone()?;
        Grade::of(program, marks.lab.lab(class.seed)).ok()
    }

    fn finish(&mut self, at: usize, work: &Query) {
        if let (Some(marks), Findings::Grade(grade)) = (&mut self.marks, &work.progress.findings)
            && work.progress.is_done
        {
            let ending = grade.run_to_show().map(|it| it.ending);
            if !matches!(ending, Some(Ending::NoRunner | Ending::NoConnection)) {
                marks.rows[at] = Row::graded(marks.rows[at].owner.clone(), grade);
                (self.has_changed, self.failures_in_a_row) = (true, 0);
                return;
            }
            self.no_python = ending;
        }
        self.failed.push(at);
        self.failures_in_a_row += 1;
    }
}
