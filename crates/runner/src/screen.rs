//! What a program prints. Of a long output the two ends are kept, as `harness/streams.py` keeps them.
//!
//! It goes to a file and not a pipe, so that all of it is there once the program is seen to wait.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

/// A confined program cannot make any file longer.
const MOST_BYTES: u64 = 64 << 20;
const HEAD_BYTES: u64 = 1 << 20;
const TAIL_BYTES: u64 = 1 << 17;

pub struct Screen {
    file: File,
    taken: u64,
    pub is_cut: bool,
}

impl Screen {
    /// With the stream to give the program.
    pub fn new() -> io::Result<(Self, File)> {
        let named = tempfile::Builder::new().append(true).tempfile()?;
        Ok((Self { file: named.reopen()?, taken: 0, is_cut: false }, named.into_file()))
    }

    pub fn is_full(&self) -> bool {
        self.file.metadata().is_ok_and(|it| it.len() >= MOST_BYTES)
    }

    /// What has been printed since this was last called.
    pub fn take(&mut self) -> io::Result<String> {
        let end = self.file.metadata()?.len();
        let start = std::mem::replace(&mut self.taken, end).min(end);
        if end - start <= HEAD_BYTES + TAIL_BYTES {
            return self.read(start, end - start);
        }
        self.is_cut = true;
        Ok(self.read(start, HEAD_BYTES)?
            + "\n\n...\n\n"
            + &self.read(end - TAIL_BYTES, TAIL_BYTES)?)
    }

    fn read(&mut self, start: u64, length: u64) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.file.seek(SeekFrom::Start(start))?;
        Read::by_ref(&mut self.file).take(length).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into())
    }
}
