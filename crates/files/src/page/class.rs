//! A class that is dropped on the page, made ready to be run.

use std::io::Cursor;

use jiugong_core::grade::{Lab, Language, Program, ProgrammingLab};
use jiugong_core::limits::check_length;
use jiugong_core::refusal::{Refusal, excerpt};
use jiugong_core::reply::json;
use jiugong_core::submissions::{NoProgram, Submission, seed_of};
use jiugong_words::grade::exchange::{Class, Reply, Work};
use jiugong_words::grade::{NotRun, Row};
use jiugong_words::texts;

use super::{Browser, marks};
use crate::{ClassFiles, Reader};

/// The page must hold a zip in memory.
const MOST_ZIP_BYTES: u64 = 512 << 20;
/// Of the files in which one student's program could begin.
const MOST_ENTRIES_OFFERED: usize = 12;

pub struct DroppedClass {
    name: String,
    reader: Reader,
    pub files: ClassFiles,
}

impl DroppedClass {
    /// `name` is the zip's or the folder's.
    pub fn new(name: &str, reader: Reader) -> Self {
        Self { name: name.into(), reader, files: ClassFiles::new(reader) }
    }

    /// Before a file that comes by itself is read.
    pub fn check_size(&self, file: &str, bytes: u64) -> Result<(), Refusal> {
        if bytes <= MOST_ZIP_BYTES {
            return Ok(());
        }
        let (file, mebibytes) = (excerpt(file), MOST_ZIP_BYTES >> 20);
        Err(Refusal::File(self.reader.lang.say(texts::ClassTooLarge { file, mebibytes })))
    }

    pub fn add_zip(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        self.files.add_zip(&self.name, Cursor::new(bytes))
    }

    /// A quiz tool's export may be a zip too. So unless programs are `expected`, it is a class only if it has one.
    pub fn finish(
        self,
        is_expected: bool,
        cores: usize,
        browser: &dyn Browser,
    ) -> Result<Option<Reply>, Refusal> {
        let submissions = match self.files.submissions() {
            Err(Refusal::File(_)) if !is_expected => return Ok(None),
            submissions => submissions?,
        };
        let files = || submissions.iter().flat_map(|it| &it.files);
        if !is_expected && files().all(|it| it.language() == Language::Other) {
            return Ok(None);
        }
        let mut fingerprint = crc32fast::Hasher::new();
        submissions.iter().for_each(|it| fingerprint.update(json(it).as_bytes()));
        // The page gives each row the total of the lab that it marks for.
        let lab = ProgrammingLab::default().lab(0);
        let class = Class {
            name: self.name,
            fingerprint: fingerprint.finalize(),
            seed: seed_of(files()),
            students: submissions.iter().map(|it| works_of(it, &lab)).collect(),
        };
        Ok(Some(Reply::Class(class, marks::recall(browser), cores)))
    }
}

fn works_of(submission: &Submission, lab: &Lab) -> Vec<Work> {
    let work = |found: Result<Program, NoProgram>| {
        let file = found.as_ref().map_or(String::new(), |it| it.entry.name.clone());
        let (why, program) = match found.map_err(NotRun::NoProgram).and_then(for_the_page) {
            Ok(program) => (NotRun::Waiting, Some(program)),
            Err(why) => (why, None),
        };
        let mut row = Row::not_run(submission.owner.clone(), &why, lab);
        row.file = file;
        Work { row, program }
    };
    let found = submission.program("");
    let entries = if let Err(NoProgram::InDoubt(names)) = &found { names.clone() } else { vec![] };
    let chosen = entries.iter().take(MOST_ENTRIES_OFFERED).map(|it| submission.program(it));
    [found].into_iter().chain(chosen).map(work).collect()
}

fn for_the_page(program: Program) -> Result<Program, NotRun> {
    if program.language() != Language::Python {
        return Err(NotRun::NeedsTheCommand(program.language(), program.entry.name));
    }
    check_length(&program.entry.text).map_err(NotRun::Refused)?;
    Ok(program)
}
