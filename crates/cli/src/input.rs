//! Files and standard input, in any encoding, within the limits.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use jiugong_core::limits::{self, MAX_FILE_BYTES, MAX_TEXT_BYTES};
use jiugong_core::read::encoding;
use jiugong_core::refusal::Refusal;

use crate::context::Context;

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    Encoding::for_label(encoding::sniff(bytes).as_bytes()).unwrap_or(UTF_8)
}

fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes).decode(bytes).0.into()
}

fn unreadable(name: &str) -> impl Fn(io::Error) -> Refusal {
    move |error| Refusal::Unreadable { file: name.into(), cause: error.to_string() }
}

/// The file, or standard input for `-`, and its length if that is known.
fn open(name: &str) -> Result<(Box<dyn Read>, Option<u64>), Refusal> {
    if name == "-" {
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(name).map_err(unreadable(name))?;
    let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
    Ok((Box::new(file), length))
}

/// At most one byte past `limit` is read.
fn text(name: &str, limit: u64, too_long: Refusal) -> Result<String, Refusal> {
    let mut bytes = Vec::new();
    open(name)?.0.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable(name))?;
    if bytes.len() as u64 > limit { Err(too_long) } else { Ok(decode(&bytes)) }
}

pub fn puzzle_text(name: &str, context: Context) -> Result<String, Refusal> {
    if name == "-" && io::stdin().is_terminal() {
        let _ = writeln!(io::stderr(), "{}", context.lang.type_a_board());
    }
    text(name, MAX_TEXT_BYTES as u64, limits::TEXT_TOO_LONG)
}

/// A move list, or a table that is needed whole.
pub fn file_text(name: &str) -> Result<String, Refusal> {
    text(name, MAX_FILE_BYTES, limits::FILE_TOO_LONG)
}

/// A file's lines as they arrive, whichever way they end.
pub struct Lines {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    pub length: Option<u64>,
    pub bytes_read: u64,
    /// What each byte that is read stood for in the file: 2 after decoding UTF-16.
    scale: u64,
    after_return: bool,
}

impl Lines {
    pub fn open(name: &str) -> Result<Self, Refusal> {
        let (source, length) = open(name)?;
        limits::check_file_length(length.unwrap_or(0))?;
        let mut reader = BufReader::new(source);
        let encoding = encoding_of(reader.fill_buf().map_err(unreadable(name))?);
        // UTF-8 and GBK are told apart line by line, since a file may begin in plain ASCII.
        let is_wide = !encoding.is_ascii_compatible();
        if is_wide {
            reader = BufReader::new(Box::new(
                DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(reader),
            ));
        }
        let scale = if is_wide { 2 } else { 1 };
        Ok(Self { name: name.into(), reader, length, bytes_read: 0, scale, after_return: false })
    }

    pub fn of_text(text: String) -> Self {
        let length = Some(text.len().min(MAX_FILE_BYTES as usize) as u64);
        let reader = BufReader::new(Box::new(io::Cursor::new(text)) as Box<dyn Read>);
        Self { name: String::new(), reader, length, bytes_read: 0, scale: 1, after_return: false }
    }

    pub fn is_typed(&self) -> bool {
        self.name == "-" && io::stdin().is_terminal()
    }

    pub fn next(&mut self) -> Result<Option<String>, Refusal> {
        let mut line = Vec::new();
        loop {
            let Some(&byte) = self.reader.fill_buf().map_err(unreadable(&self.name))?.first()
            else {
                return Ok((!line.is_empty()).then(|| decode(&line)));
            };
            self.reader.consume(1);
            self.bytes_read += self.scale;
            limits::check_file_length(
                self.bytes_read.min(self.length.unwrap_or(MAX_FILE_BYTES + 1)),
            )?;
            match (std::mem::replace(&mut self.after_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => return Ok(Some(decode(&line))),
                _ => line.push(byte),
            }
        }
    }
}
