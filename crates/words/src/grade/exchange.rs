//! What passes between the page's state and its part that handles files, for a programming lab. That part
//! is loaded only when it is needed, so it does all that the views can do without.

use jiugong_core::grade::{Language, Program, ProgrammingLab};
use jiugong_core::names::Named;
use serde::{Deserialize, Serialize};

use super::Row;
use crate::language::Lang;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Python's, for the editor.
    Starter(ProgrammingLab),
    SaveStarter(ProgrammingLab, Language),
    /// With the students' link, and the example of output.
    SaveHandout(ProgrammingLab, String, String),
    SaveAutograder(ProgrammingLab),
    RecallMarks,
    /// `None` removes them from the device.
    KeepMarks(Option<Marks>),
    SaveMarks(Marks, Format),
    /// With the text of Canvas's export or Moodle's worksheet.
    FillGradebook(Marks, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Excel,
    Csv,
    Feedback,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Starter(String),
    /// This copy of the site lacks the source that an autograder is built from.
    NoSource,
    Recalled(Marks),
    /// Whether the device took the marks.
    Kept(bool),
    /// A class that was dropped, the marks on the device, and how many programs may run at once.
    Class(Class, Option<Marks>, usize),
    Gradebook(GradebookNote),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GradebookNote {
    pub words: String,
    pub is_problem: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    /// Of its zip or folder.
    pub name: String,
    /// The same only for the same students with the same files.
    pub fingerprint: u32,
    pub seed: u32,
    /// For each student, what was found. Where the entry is in doubt, one for each candidate follows it.
    pub students: Vec<Vec<Work>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Work {
    /// What the student's row says while the program has not been run.
    pub row: Row,
    /// `None` unless the page can run it.
    pub program: Option<Program>,
}

/// Devices hold these as JSON, so the names of its fields, and of all within them, must stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub lab: ProgrammingLab,
    /// These two are the class's.
    pub name: String,
    pub fingerprint: u32,
    pub rows: Vec<Row>,
}

impl Request {
    /// `lang` is that of the files and the reply.
    pub fn bytes(&self, lang: Lang) -> Vec<u8> {
        postcard::to_allocvec(&(lang.name(), self)).unwrap_or_default()
    }

    pub fn read(bytes: &[u8]) -> Option<(Self, Lang)> {
        let (lang, request) = postcard::from_bytes(bytes).ok()?;
        Some((request, Lang::from_name(lang)?))
    }
}

impl Reply {
    pub fn bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
