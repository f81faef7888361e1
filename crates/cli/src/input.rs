//! Files and standard input, within the limits.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};

use jiugong_core::limits::{self, MAX_FILE_BYTES, MAX_TEXT_BYTES};
use jiugong_core::read::feed::LineFeed;
use jiugong_core::refusal::Refusal;

use crate::context::Context;

pub fn unreadable(name: &str) -> impl Fn(io::Error) -> Refusal {
    move |error| Refusal::Unreadable { file: name.into(), cause: error.to_string() }
}

/// The file, or standard input for `-`.
fn open(name: &str) -> Result<Box<dyn Read>, Refusal> {
    match name {
        "-" => Ok(Box::new(io::stdin())),
        _ => Ok(Box::new(File::open(name).map_err(unreadable(name))?)),
    }
}

/// At most one byte past `limit` is read.
fn text(name: &str, limit: u64, too_long: Refusal, context: Context) -> Result<String, Refusal> {
    let mut bytes = Vec::new();
    open(name)?.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable(name))?;
    if bytes.len() as u64 > limit { Err(too_long) } else { context.files.text(name, &bytes) }
}

pub fn puzzle_text(name: &str, context: Context) -> Result<String, Refusal> {
    if name == "-" && io::stdin().is_terminal() {
        let _ = writeln!(io::stderr(), "{}", context.lang.type_a_board());
    }
    text(name, MAX_TEXT_BYTES as u64, limits::TEXT_TOO_LONG, context)
}

/// An answer, or a table that is needed whole.
pub fn file_text(name: &str, context: Context) -> Result<String, Refusal> {
    text(name, MAX_FILE_BYTES, limits::FILE_TOO_LONG, context)
}

/// A file's lines, whichever way they end.
///
/// A program may wait for each answer before it sends the next line, so a pipe's lines are passed on as
/// they come.
pub struct Lines {
    name: String,
    pipe: Option<BufReader<io::Take<Box<dyn Read>>>>,
    ready: LineFeed,
    pub is_file: bool,
}

impl Lines {
    pub fn open(name: &str, context: Context) -> Result<Self, Refusal> {
        let is_file = name != "-" && std::path::Path::new(name).is_file();
        let (text, pipe) = if is_file {
            (file_text(name, context)?, None)
        } else {
            let text: Box<dyn Read> = Box::new(context.files.stream(open(name)?));
            (String::new(), Some(BufReader::new(text.take(MAX_FILE_BYTES + 1))))
        };
        Ok(Self { name: name.into(), pipe, ready: LineFeed::new(text.into()), is_file })
    }

    pub fn is_typed(&self) -> bool {
        self.name == "-" && io::stdin().is_terminal()
    }

    pub fn part_done(&self) -> f64 {
        self.ready.part_done()
    }

    /// Whether the next line may not have been sent yet.
    pub fn may_wait(&self) -> bool {
        self.pipe.as_ref().is_some_and(|pipe| !pipe.buffer().contains(&b'\n'))
    }

    pub fn next(&mut self) -> Result<Option<String>, Refusal> {
        loop {
            if let Some(line) = self.ready.next_line() {
                return Ok(Some(line.into()));
            }
            let Some(pipe) = &mut self.pipe else { return Ok(None) };
            let mut line = String::new();
            if pipe.read_line(&mut line).map_err(unreadable(&self.name))? == 0 {
                return Ok(None);
            }
            if pipe.get_ref().limit() == 0 {
                return Err(limits::FILE_TOO_LONG);
            }
            self.ready = LineFeed::new(line.into());
        }
    }
}
