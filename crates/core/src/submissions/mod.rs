//! A class's programs, from the files of a course site's zip or a folder: whose each file is, and
//! where each student's program begins.

mod entry;
mod imports;
mod owners;

pub use entry::{NoProgram, is_wanted, program_in, program_with_its_files};
use serde::{Deserialize, Serialize};

use crate::class_table::students::Student;
use crate::grade::{Program, SourceFile};
use crate::number::crc32;
use crate::read::digit_runs;

pub const MOST_SUBMISSIONS: usize = 2000;

/// One file of a class. Its path has `/` between its parts, and an archive that was opened is one of them.
#[derive(Clone, Debug, PartialEq)]
pub struct HandedIn {
    pub path: String,
    /// `None` for what is not read: a report, a picture, or an archive that cannot be opened.
    pub text: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    /// The course site's id for them, or else the name of their file or folder. No two have the same.
    pub id: String,
    /// Empty unless the course site gives one.
    pub name: String,
    pub is_late: bool,
}

impl Owner {
    /// For finding them in a gradebook.
    pub fn student(&self) -> Student {
        if !self.name.is_empty() {
            return Student { ids: vec![self.id.clone()], ..Student::named(&self.name) };
        }
        let numbers = digit_runs(&self.id).filter(|it| it.len() > 4);
        let name = self.id.replace(|it: char| !it.is_alphabetic(), " ");
        let ids = numbers.map(String::from).chain([self.id.to_lowercase()]).collect();
        Student { ids, ..Student::named(&name) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Submission {
    pub owner: Owner,
    pub files: Vec<SourceFile>,
    /// The names of the files that were not read.
    pub unread: Vec<String>,
    /// Empty unless the file in which it begins was named by itself.
    pub entry: String,
}

impl Submission {
    pub fn new(owner: Owner, files: Vec<HandedIn>) -> Self {
        let mut submission = Self { owner, ..Self::default() };
        for HandedIn { path, text } in files {
            match text {
                Some(text) => submission.files.push(SourceFile { name: path, text }),
                None => submission.unread.push(path),
            }
        }
        submission
    }

    /// `entry` is the name of the file in which programs begin, where the teacher says so.
    pub fn program(&self, entry: &str) -> Result<Program, NoProgram> {
        let entry = if self.entry.is_empty() { entry } else { &self.entry };
        program_in(&self.files, &self.unread, entry)
    }
}

/// One for each student, in the order of their names.
pub fn submissions(files: Vec<HandedIn>) -> Vec<Submission> {
    owners::by_owner(files)
        .into_iter()
        .map(|(owner, files)| Submission::new(owner, files))
        .collect()
}

/// It picks the fresh boards. No student can know it, and yet the same files always get the same marks.
pub fn seed_of<'a>(files: impl IntoIterator<Item = &'a SourceFile>) -> u32 {
    let hashes = files.into_iter().map(|it| crc32(it.text.as_bytes()));
    hashes.fold(0, u32::wrapping_add) >> 2
}
