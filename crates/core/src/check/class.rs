//! A class's move lists, from a table with a header.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::moves::Checking;
use super::verdict::{Mark, Verdict};
use crate::read::batch::Entry;
use crate::read::feed::EntryFeed;
use crate::refusal::{Refusal, excerpt};
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;

/// The page keeps every row's result. The command keeps none, and has no such limit.
const MOST_ROWS: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks(pub Vec<Marked>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub line: usize,
    pub id: String,
    /// The start of it.
    pub answer: String,
    pub verdict: Result<Verdict, Refusal>,
}

pub struct Marking {
    /// Its boards serve the rows that have none.
    request: Request,
    entries: EntryFeed,
    current: Option<(Entry, Checking)>,
    marks: Marks,
}

impl Marking {
    pub fn new(request: Request, text: Rc<str>) -> Self {
        let entries = EntryFeed::new(text, Some(*request.puzzle().start()));
        Self { request, entries, current: None, marks: Marks::default() }
    }

    fn record(&mut self, Entry { line, id, moves, .. }: Entry, verdict: Result<Verdict, Refusal>) {
        let id = id.unwrap_or_default();
        self.marks.0.push(Marked {
            line,
            id,
            answer: excerpt(&moves.unwrap_or_default().replace(['\n', '\t'], " ")),
            verdict,
        });
    }
}

impl Study for Marking {
    type Findings = Marks;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        if let Some((entry, mut checking)) = self.current.take() {
            match (checking.step(clock), checking.verdict().cloned()) {
                (Ok(true), Some(verdict)) => self.record(entry, Ok(verdict)),
                (Ok(_), _) => self.current = Some((entry, checking)),
                (Err(refusal), _) => self.record(entry, Err(refusal)),
            }
            return Ok(false);
        }
        let Some(entry) = self.entries.next() else {
            return if self.marks.0.is_empty() { Err(Refusal::NoAnswers) } else { Ok(true) };
        };
        if self.marks.0.len() == MOST_ROWS {
            return Err(Refusal::TooManyRows(MOST_ROWS));
        }
        let moves = entry.moves.as_deref().ok_or(Refusal::NoAnswers)?.into();
        match entry.boards.clone().and_then(|boards| self.request.with_boards(boards)) {
            Ok(request) => self.current = Some((entry, Checking::new(request, moves))),
            Err(refusal) => self.record(entry, Err(refusal)),
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        self.entries.lines.part_done()
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        is_done.then(|| self.marks.clone())
    }
}

impl Marked {
    pub fn is_correct(&self) -> bool {
        self.verdict.as_ref().is_ok_and(|verdict| verdict.mark() == Mark::Correct)
    }
}
