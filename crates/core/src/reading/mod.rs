//! The one reader of whatever a student typed or a program printed. It says what each part of the text
//! is, and the judges in [`crate::check`] see that and never the text.
//!
//! The puzzle is the evidence. A path is a chain of single moves, and a log is a sequence in which each
//! board is a child of an earlier one. Words only say which boards to try together.
//!
//! Each step hides what it has read from the next: source code, then boards, then moves, then the
//! claims and the counts. A reading is about one puzzle, so [`puzzles`] first parts a text that has several.

mod answer;
mod code;
pub mod counts;
mod directions;
mod headings;
mod labels;
pub mod log;
mod numbers;
mod openings;
mod parts;
pub mod puzzles;
pub mod python;
mod runs;
mod sequences;
mod statements;
pub mod summary;
mod times;
mod trace_table;
mod walk;

pub(crate) use statements::EXAMPLE_WORDS;
use std::ops::RangeInclusive;

use crate::limits::{MAX_TEXT_BYTES, check_file_length};
use crate::read::printed::Printed;
use crate::read::printed::boards::Boards;
use crate::refusal::Refusal;
use crate::request::Request;
pub use answer::{Answer, Form};
use counts::{Row, RunName};
use headings::Headings;
use log::Log;
use parts::Lines;
pub use parts::{Overrule, Part, Role};
use puzzles::Sections;
use runs::Run;
pub use walk::{Walk, Written};

pub struct Reading {
    request: Request,
    /// The text, less the boards and the code.
    rest: Printed,
    lines: Lines,
    headings: Headings,
    overrules: Vec<Overrule>,
    /// One for each run that gives a path, its length, or "no solution". Never empty.
    pub answers: Result<Vec<Answer>, Refusal>,
    /// Each way to read the log of the intended algorithm, the likeliest first. Empty if there is none.
    pub logs: Result<Vec<Log>, Refusal>,
    pub is_code: bool,
    /// Its log is a table of the kind that `jiugong trace` prints.
    pub is_trace: bool,
    has_runs: bool,
    pub has_log: bool,
}

impl Reading {
    pub fn new(text: &str, request: &Request, overrules: &[Overrule]) -> Result<Self, Refusal> {
        check_file_length(text.len() as u64)?;
        let mut rest = Printed::new(text);
        let mut lines = Lines::of(rest.text());
        let mut hide = |rest: &mut Printed, span: RangeInclusive<usize>, role| {
            rest.take([lines.bytes(&span)]);
            lines.mark(span, role);
        };
        for overrule in overrules.iter().filter(|it| it.role == Role::Noise) {
            hide(&mut rest, overrule.lines.clone(), Role::Noise);
        }
        let code = code::lines(rest.text());
        code.iter().for_each(|span| hide(&mut rest, span.clone(), Role::Code));

        let table = trace_table::find(rest.text()).map(|table| {
            rest.take(table.others);
            table.lines
        });
        let headings = Headings::read(rest.text());
        let mut boards = Boards::all_in(rest.text(), request.puzzle().start());
        let runs =
            runs::find(&mut boards, rest.text(), request, &headings, table.as_ref(), overrules);
        rest.take(std::mem::take(&mut boards.spans));
        mark_boards(&mut lines, &boards, &runs, request);
        table.iter().for_each(|it| lines.mark(it.clone(), lines.role(*it.end())));
        // What is said of a node in a log, such as its move or its depth, is no part of an answer.
        rest.take(runs.iter().filter(|it| !it.is_path).map(|it| lines.bytes(&it.lines)));

        let logs = log::readings(&runs, &boards, request);
        let has_log = runs.iter().any(|run| run.is_log);
        let found = answer::Found { boards: &boards, runs: &runs, headings: &headings, overrules };
        let mut answers = answer::read(&rest, found, request, &mut lines);
        let solves = |it: &Answer| it.walk.reaches(request.puzzle().goal());
        let is_code = code.is_some() && !has_log && !answers.iter().flatten().any(solves);
        if is_code {
            answers = Err(Refusal::SourceCode);
        } else if has_log && answers == Err(Refusal::NoPath) {
            answers = Err(Refusal::LogWithoutPath);
        }
        Ok(Self {
            request: *request,
            rest,
            lines,
            headings,
            overrules: overrules.to_vec(),
            answers,
            has_log: has_log || logs.is_err(),
            logs,
            is_code,
            is_trace: table.is_some(),
            has_runs: runs.iter().any(Run::is_connected),
        })
    }

    /// `text` is the one that was read.
    pub fn sections(&self, text: &str) -> Sections {
        Sections::of(text, &self.request, &self.overrules)
    }

    /// Another text, read in the same way.
    pub fn of_text(&self, text: &str) -> Result<Self, Refusal> {
        Self::new(text, &self.request, &self.overrules)
    }

    pub fn mark_other_puzzles(&mut self, sections: &Sections) {
        for lines in sections.lines_of_others() {
            self.lines.mark(lines.start..=lines.end - 1, Role::OtherPuzzle);
        }
    }

    /// The run that a row's count is of, if the text has counts of others too.
    pub fn run_among_several(&self, row: &Row) -> Option<RunName> {
        let count = row.labelled.first()?;
        let name = self.headings.name_above(count.line);
        summary::has_rival(self.rest.text(), count).then_some(RunName { name, line: count.line })
    }

    /// How long the run that has this line says that it took, if it gives just one time.
    pub fn time_of_run(&self, line: usize) -> Option<String> {
        let section = self.lines_of_method().into_iter().find(|it| it.contains(&line))?;
        let lines = (1..).zip(self.rest.text().split('\n')).filter(|it| section.contains(&it.0));
        crate::read::only(lines.flat_map(|it| times::in_line(it.1)))
    }

    /// Whether a heading names the intended method.
    pub fn names_method(&self) -> bool {
        self.headings.name(&self.request)
    }

    /// The lines that are about the intended method, the likeliest first.
    pub fn lines_of_method(&self) -> Vec<RangeInclusive<usize>> {
        self.headings.lines_of(&self.request)
    }

    /// Whether moves or boards are given as the answer.
    pub fn has_path(&self) -> bool {
        self.answers.iter().flatten().any(|it| it.walk.length > 0)
    }

    /// The counts of the intended algorithm. `text` is the one that was read, and may be a table of boards
    /// and counts. If a count `is_expected`, the text's only number is one, whatever it is called.
    pub fn counts(&mut self, text: &str, is_expected: bool) -> Result<Vec<Row>, Refusal> {
        if self.is_code {
            return Err(Refusal::SourceCode);
        }
        let start = *self.request.puzzle().start();
        let may_be_table = !self.has_runs || is_expected && !self.has_log;
        let table = if may_be_table { counts::table(text) } else { Err(Refusal::NotACount) };
        if may_be_table
            && table.is_err()
            && text.len() <= MAX_TEXT_BYTES
            && counts::with_header(text).is_some()
        {
            self.answers = Err(Refusal::NoPath);
            return table;
        }
        let sections = self.headings.lines_of(&self.request);
        let mut labelled = summary::counts(self.rest.text(), &sections);
        // Any four figures may pass for a small board.
        let table = table.and_then(|rows| match &rows[..] {
            [only] if only.boards.0.size() != start.size() && !labelled.is_empty() => {
                Err(Refusal::NotACount)
            }
            _ if rows.iter().any(Row::is_only_boards) && self.has_path() => Err(Refusal::NotACount),
            _ => Ok(rows),
        });
        if let Ok(rows) = &table
            && (rows.len() > 1 || rows[0].boards.0 != start || labelled.is_empty())
        {
            self.lines.mark_all(Role::Count);
            self.answers = Err(Refusal::NoPath);
            return table;
        }
        for Overrule { lines, role } in &self.overrules {
            match role {
                Role::Count => {
                    labelled = Vec::from_iter(summary::only_number(self.rest.text(), lines))
                }
                Role::Claim => labelled.retain(|it| !lines.contains(&it.line)),
                _ => {}
            }
        }
        if labelled.is_empty() && is_expected && self.logs.is_ok() {
            labelled.extend(summary::only_number(self.rest.text(), &sections[0]));
            // The digits of a count are no list of tiles.
            if !labelled.is_empty()
                && self.answers.iter().flatten().all(|it| it.form == Form::Tiles)
            {
                self.answers = Err(Refusal::NoPath);
            }
        }
        labelled.iter().for_each(|it| self.lines.mark(it.line..=it.line, Role::Count));
        match labelled.first() {
            Some(first) => Ok(vec![Row { boards: (start, None), count: first.value, labelled }]),
            None => table,
        }
    }

    /// Numbers that could be counts, though no word says so. Only several runs can show that one is.
    pub fn unnamed_counts(&self) -> Vec<summary::Count> {
        summary::unnamed(self.rest.text())
    }

    /// The text, part by part. Its counts are marked once they have been asked for.
    pub fn parts(&self, text: &str) -> Vec<Part> {
        // Markup or another kind of line end makes other lines.
        let plain = Printed::new(text);
        let is_alike = text.split('\n').count() == plain.text().split('\n').count()
            && !text.contains('\u{1b}');
        self.lines.parts(if is_alike { text } else { plain.text() }, &self.overrules)
    }
}

fn mark_boards(lines: &mut Lines, boards: &Boards, runs: &[Run], request: &Request) {
    let ends = [request.puzzle().start().cells(), request.puzzle().goal().cells()];
    for (at, place) in boards.places.iter().enumerate() {
        let role = if ends.contains(&boards.cells(at)) { Role::Echo } else { Role::Prompt };
        lines.mark(place.line as usize..=place.last_line as usize, role);
    }
    for run in runs {
        lines.mark(run.lines.clone(), if run.is_log { Role::Log } else { Role::Path });
    }
}

/// Whether the search is meant to begin at the goal too.
fn is_two_sided(request: &Request) -> bool {
    request.method().options().algorithm.descriptor().is_two_sided
}
