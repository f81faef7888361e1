//! Types to a program as its student would: a line each time that it waits, and never the end of the input
//! to one that has answered and asks again. Many would then loop for ever.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::str::Lines;

use jiugong_core::grade::END_OF_INPUT;

use crate::python::Answer;
use crate::usage::sees_reading;

const MOST_ANSWERS: usize = 300;
const MOST_PROMPT_CHARACTERS: usize = 600;
/// Of all that is kept from before its last wait.
const MOST_SHOWN_BYTES: usize = 4 << 20;

pub struct Keyboard<'a> {
    lines: Lines<'a>,
    /// `None` once the input has ended.
    keys: Option<PipeWriter>,
    /// We keep a reading end too, to see afterwards whether the program has read anything.
    unread: PipeReader,
    typed_bytes: usize,
    questions: Vec<String>,
    /// What it has printed so far, without its menus.
    shown: String,
}

impl<'a> Keyboard<'a> {
    /// With the stream to give the program.
    pub fn new(input: &'a str) -> io::Result<(Self, PipeReader)> {
        let (unread, keys) = io::pipe()?;
        let stream = unread.try_clone()?;
        let (lines, keys) = (input.lines(), Some(keys));
        let mut keyboard = Self {
            lines,
            keys,
            unread,
            typed_bytes: 0,
            questions: Vec::new(),
            shown: String::new(),
        };
        while keyboard.is_open() && (input.is_empty() || !sees_reading()) {
            keyboard.type_next_line()?;
        }
        Ok((keyboard, stream))
    }

    pub fn is_open(&self) -> bool {
        self.keys.is_some()
    }

    /// The end of what it has printed, which may be a menu.
    pub fn prompt_in(printed: &str) -> &str {
        &printed[printed.char_indices().nth_back(MOST_PROMPT_CHARACTERS).map_or(0, |it| it.0)..]
    }

    /// It has `printed` this since it last waited. Returns whether the run goes on.
    pub fn reply(&mut self, printed: &str, answer: Option<Answer>) -> io::Result<bool> {
        let question = answer.as_ref().map_or("", |it| &it.question);
        // A menu's numbers and algorithms are no part of the result.
        self.shown += printed.strip_suffix(question).unwrap_or(printed);
        if !printed.is_empty() && !self.shown.ends_with('\n') {
            self.shown.push('\n');
        }
        if self.shown.len() > MOST_SHOWN_BYTES {
            return Ok(false);
        }
        let Some(Answer { typed, question }) = answer else {
            let asks_again = self.lines.clone().next().is_none() && !printed.trim().is_empty();
            return if asks_again { Ok(false) } else { self.type_next_line().map(|()| true) };
        };
        // A menu that comes round again is offering another puzzle.
        let is_again = typed.parse::<u8>().is_ok() && self.questions.contains(&question);
        self.questions.push(question);
        self.type_line(&typed)?;
        Ok(!is_again && self.questions.len() < MOST_ANSWERS)
    }

    fn type_next_line(&mut self) -> io::Result<()> {
        match self.lines.next() {
            None | Some(END_OF_INPUT) => self.keys = None,
            Some(line) => self.type_line(line)?,
        }
        Ok(())
    }

    fn type_line(&mut self, line: &str) -> io::Result<()> {
        self.typed_bytes += line.len() + 1;
        self.keys.as_mut().map_or(Ok(()), |keys| keys.write_all(format!("{line}\n").as_bytes()))
    }

    /// What was shown, and whether the program has read anything. Call it once that has been ended.
    pub fn finish(mut self) -> (String, bool) {
        self.keys = None;
        // Node.js makes the pipe one that does not wait, and then an empty one may give an error.
        let unread = self.unread.read(&mut vec![0; self.typed_bytes]).unwrap_or(0);
        (self.shown, unread < self.typed_bytes)
    }
}
