//! Which of a student's files use which others.

use std::collections::{BTreeMap, BTreeSet};

use crate::grade::{Language, SourceFile};

pub const HEADERS: [&str; 4] = ["h", "hpp", "hh", "hxx"];
const IMPORTING: [&str; 5] = ["import", "require", "include \"", "include\"", "from "];

/// By each file's name: the file, and those that it uses.
pub struct Imports<'a>(BTreeMap<&'a str, (&'a SourceFile, Vec<&'a SourceFile>)>);

impl<'a> Imports<'a> {
    pub fn among(files: &[&'a SourceFile]) -> Self {
        let used = |file: &'a SourceFile| {
            let (words, own) = (imported_words(file), family(file));
            let is_used = |it: &&SourceFile| {
                it.name != file.name && words.contains(it.stem()) && family(it) == own
            };
            (file.name.as_str(), (file, files.iter().copied().filter(is_used).collect()))
        };
        Self(files.iter().copied().map(used).collect())
    }

    pub fn users_of(&self, file: &SourceFile) -> impl Iterator<Item = &'a SourceFile> {
        self.0.values().filter(|it| it.1.iter().any(|it| it.name == file.name)).map(|it| it.0)
    }

    /// The entry, and all that it uses, however indirectly.
    pub fn used_by(&self, entry: &SourceFile) -> Vec<&'a SourceFile> {
        let mut used = Vec::from_iter(self.0.get(entry.name.as_str()).map(|it| it.0));
        let (mut seen, mut next) = (BTreeSet::from([entry.name.as_str()]), 0);
        while let Some(file) = used.get(next) {
            used.extend(self.0[file.name.as_str()].1.iter().filter(|it| seen.insert(&it.name)));
            next += 1;
        }
        used
    }
}

/// A Java class is used without being imported.
fn imported_words(file: &SourceFile) -> BTreeSet<&str> {
    let is_java = file.language() == Language::Java;
    let lines =
        file.text.lines().filter(|line| is_java || IMPORTING.iter().any(|it| line.contains(it)));
    lines
        .flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_' && it != '-'))
        .collect()
}

/// The same for files that can use each other.
fn family(file: &SourceFile) -> (Language, String) {
    let ending = file.ending();
    match file.language() {
        Language::Cpp => (Language::C, String::new()),
        Language::Other if HEADERS.contains(&ending.as_str()) => (Language::C, String::new()),
        Language::Other => (Language::Other, ending),
        language => (language, String::new()),
    }
}
