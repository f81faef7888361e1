//! A class's move lists, from a table with a header.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::moves::Checking;
use super::verdict::{Mark, Verdict};
use crate::job::Clock;
use crate::problem::{Problem, excerpt};
use crate::read::batch::Entry;
use crate::read::feed::EntryFeed;
use crate::request::Request;
use crate::study::{Findings, Refusal, Study};
use crate::table::Table;
use crate::text::Lang;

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

    fn record(&mut self, Entry { line, id, moves, .. }: Entry, verdict: Result<Verdict, Problem>) {
        let (id, verdict) = (id.unwrap_or_default(), verdict.map_err(Refusal::from));
        self.marks.0.push(Marked {
            line,
            id,
            answer: excerpt(&moves.unwrap_or_default().replace(['\n', '\t'], " ")),
            verdict,
        });
    }
}

impl Study for Marking {
    fn step(&mut self, clock: Clock) -> Result<bool, Problem> {
        if let Some((entry, mut checking)) = self.current.take() {
            match (checking.step(clock), checking.verdict().cloned()) {
                (Ok(true), Some(verdict)) => self.record(entry, Ok(verdict)),
                (Ok(_), _) => self.current = Some((entry, checking)),
                (Err(problem), _) => self.record(entry, Err(problem)),
            }
            return Ok(false);
        }
        let Some(entry) = self.entries.next() else {
            return if self.marks.0.is_empty() { Err(Problem::NoAnswers) } else { Ok(true) };
        };
        if self.marks.0.len() == MOST_ROWS {
            return Err(Problem::TooManyRows(MOST_ROWS));
        }
        let moves = entry.moves.as_deref().ok_or(Problem::NoAnswers)?.into();
        match entry.boards.clone().and_then(|boards| self.request.with_boards(boards)) {
            Ok(request) => self.current = Some((entry, Checking::new(request, moves))),
            Err(problem) => self.record(entry, Err(problem)),
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        self.entries.lines.part_done()
    }

    fn findings(&self, is_done: bool) -> Findings {
        if is_done { Findings::Class(self.marks.clone()) } else { Findings::NoneYet }
    }
}

impl Marked {
    pub fn is_correct(&self) -> bool {
        self.verdict.as_ref().is_ok_and(|verdict| verdict.mark() == Mark::Correct)
    }
}

impl Marks {
    pub fn headline(&self, lang: Lang) -> String {
        let count = |wanted: fn(&Marked) -> bool| self.0.iter().filter(|row| wanted(row)).count();
        tally(count(Marked::is_correct), count(|row| row.verdict.is_err()), self.0.len(), lang)
    }

    pub fn table(&self, lang: Lang) -> Table {
        let mut table = Table::new(&[
            lang.line(),
            lang.student(),
            lang.correct(),
            lang.answer(),
            lang.result(),
        ]);
        for row in &self.0 {
            let message = match &row.verdict {
                Ok(verdict) => verdict.reply(lang).message,
                Err(refusal) => refusal.message(lang).into(),
            };
            let mark = row.verdict.as_ref().map_or("?", |verdict| verdict.mark().in_words(lang));
            table.rows.push(vec![
                row.line.to_string(),
                row.id.clone(),
                mark.into(),
                row.answer.clone(),
                message,
            ]);
        }
        table
    }
}

/// "15 of 30 correct; 2 could not be read".
pub fn tally(correct: usize, unread: usize, total: usize, lang: Lang) -> String {
    let marks = lang.so_many_correct(correct, total);
    if unread == 0 { marks } else { lang.and_unread(marks, unread) }
}
