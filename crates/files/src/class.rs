//! A class's zip or folder, read into memory. Nothing is unpacked to a disk, and only text is kept.

use std::io::{Cursor, Read, Seek};

use jiugong_core::grade::stem_and_ending;
use jiugong_core::refusal::{Refusal, excerpt};
use jiugong_core::submissions::{self, HandedIn, MOST_SUBMISSIONS, Submission, is_wanted};
use zip::ZipArchive;

use crate::{Reader, guess, notebook};

const MIB: u64 = 1 << 20;
/// Of the class's zip, when unpacked.
const MOST_BYTES: u64 = 1024 * MIB;
const MOST_FILES: usize = 100_000;
/// Of all the class's text.
const MOST_TEXT: u64 = 128 * MIB;
/// A longer file is not read. A notebook holds its pictures too.
const LONGEST_TEXT: u64 = MIB / 4;
const LONGEST_NOTEBOOK: u64 = 16 * MIB;
/// A student's zip is left unopened if more than this must be read from it, or is text in it.
const MOST_BYTES_OF_ONE: u64 = 128 * MIB;
const MOST_TEXT_OF_ONE: u64 = 8 * MIB;
const DEEPEST_ZIP: usize = 3;

pub struct ClassFiles {
    reader: Reader,
    files: Vec<HandedIn>,
    text_bytes: u64,
    bytes_read: u64,
}

impl ClassFiles {
    pub fn new(reader: Reader) -> Self {
        Self { reader, files: Vec::new(), text_bytes: 0, bytes_read: 0 }
    }

    /// The course site's zip.
    pub fn add_zip(&mut self, name: &str, zip: impl Read + Seek) -> Result<(), Refusal> {
        let lang = self.reader.lang;
        let unreadable = |cause| Refusal::Unreadable { file: excerpt(name), cause };
        let mut archive = ZipArchive::new(zip).map_err(|_| unreadable(lang.not_a_zip().into()))?;
        if archive.len() > MOST_FILES {
            return Err(unreadable(lang.too_many_files(MOST_FILES)));
        }
        if archive.decompressed_size().is_some_and(|it| it > MOST_BYTES.into()) {
            return Err(too_large(MOST_BYTES));
        }
        for (at, path) in paths_in(&archive) {
            match archive.by_index(at) {
                Ok(mut file) => self.add(&path, file.size(), &mut file)?,
                Err(_) => self.add_unread(&path),
            }
        }
        Ok(())
    }

    /// One file of a folder, by its path from there. It is read only if it may be code, or a zip of code.
    pub fn add(&mut self, path: &str, size: u64, content: &mut dyn Read) -> Result<(), Refusal> {
        let mut room = MOST_BYTES_OF_ONE;
        let files = self.read(path, size, content, &mut room, 0);
        let files = files.filter(|it| text_bytes(it) <= MOST_TEXT_OF_ONE);
        let files = files.unwrap_or_else(|| vec![HandedIn { path: path.into(), text: None }]);
        self.bytes_read += MOST_BYTES_OF_ONE - room;
        self.text_bytes += text_bytes(&files);
        self.files.extend(files);
        if self.files.len() > MOST_FILES {
            Err(Refusal::File(self.reader.lang.too_many_files(MOST_FILES)))
        } else if self.text_bytes > MOST_TEXT {
            Err(too_large(MOST_TEXT))
        } else if self.bytes_read > MOST_BYTES {
            Err(too_large(MOST_BYTES))
        } else {
            Ok(())
        }
    }

    pub fn add_unread(&mut self, path: &str) {
        self.files.push(HandedIn { path: path.into(), text: None });
    }

    /// The file, or those in it. `None` if it cannot be read.
    fn read(
        &self,
        path: &str,
        size: u64,
        content: &mut dyn Read,
        room: &mut u64,
        depth: usize,
    ) -> Option<Vec<HandedIn>> {
        if !is_wanted(path) {
            return Some(Vec::new());
        }
        let ending = stem_and_ending(path).1;
        let longest = match ending.as_str() {
            "zip" if depth < DEEPEST_ZIP => MOST_BYTES_OF_ONE,
            "ipynb" => LONGEST_NOTEBOOK,
            "pdf" | "doc" | "docx" | "png" | "jpg" | "class" | "exe" | "o" | "zip" => return None,
            _ => LONGEST_TEXT,
        };
        if size > longest.min(*room) {
            return None;
        }
        // A zip may say less than it holds.
        let mut bytes = Vec::new();
        let read = content.take(size + 1).read_to_end(&mut bytes);
        *room = room.saturating_sub(bytes.len() as u64);
        if read.ok()? as u64 > size {
            return None;
        }
        if ending == "zip" {
            return self.read_zip(path, bytes, room, depth);
        }
        let text = self.reader.decoded(&bytes).ok()?.replace("\r\n", "\n");
        let text = if ending == "ipynb" { notebook::code_of(&text)? } else { text };
        Some(vec![HandedIn { path: path.into(), text: Some(text) }])
    }

    fn read_zip(
        &self,
        path: &str,
        bytes: Vec<u8>,
        room: &mut u64,
        depth: usize,
    ) -> Option<Vec<HandedIn>> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
        let (mut files, mut kept) = (Vec::new(), 0);
        for (at, inner) in paths_in(&archive) {
            let (path, mut file) = (format!("{path}/{inner}"), archive.by_index(at).ok()?);
            let more = self.read(&path, file.size(), &mut file, room, depth + 1);
            let more = more.unwrap_or_else(|| vec![HandedIn { path, text: None }]);
            kept += text_bytes(&more);
            files.extend(more);
            if kept > MOST_TEXT_OF_ONE || files.len() > MOST_FILES / 20 {
                return None;
            }
        }
        // An empty zip is still somebody's.
        (!files.is_empty()).then_some(files)
    }

    /// All that has been added, as one student's.
    pub fn submission(self) -> Submission {
        Submission::new(Default::default(), self.files)
    }

    pub fn submissions(self) -> Result<Vec<Submission>, Refusal> {
        let all = submissions::submissions(self.files);
        match all.len() {
            0 => Err(Refusal::File(self.reader.lang.no_submissions().into())),
            1..=MOST_SUBMISSIONS => Ok(all),
            _ => Err(Refusal::TooManyStudents(MOST_SUBMISSIONS)),
        }
    }
}

fn too_large(bytes: u64) -> Refusal {
    Refusal::UnpacksTooLarge { mebibytes: (bytes / MIB) as u32 }
}

fn text_bytes(files: &[HandedIn]) -> u64 {
    files.iter().map(|it| it.text.as_ref().map_or(0, String::len) as u64).sum()
}

/// Each wanted file's place, and a path for it that leads nowhere outside. Windows names files in its own
/// encoding and does not say which, and one zip may have names in UTF-8 too.
fn paths_in<R: Read + Seek>(archive: &ZipArchive<R>) -> Vec<(usize, String)> {
    let others: Vec<&[u8]> =
        archive.file_names_raw().filter(|it| str::from_utf8(it).is_err()).collect();
    let encoding = guess(&others.join(&b'\n'));
    let path = |(at, raw): (usize, &[u8])| {
        let name = str::from_utf8(raw).map_or_else(|_| encoding.decode(raw).0, Into::into);
        let name = name.replace('\\', "/").replace([':', '\0'], "_");
        let parts: Vec<&str> = name.split('/').filter(|it| !["", ".", ".."].contains(it)).collect();
        let path = parts.join("/");
        (!name.ends_with('/') && !path.is_empty() && is_wanted(&path)).then_some((at, path))
    };
    archive.file_names_raw().enumerate().filter_map(path).collect()
}
