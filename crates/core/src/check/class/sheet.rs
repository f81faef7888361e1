//! A class's table: where its header is, if it has one, and what its columns are called.

use std::rc::Rc;

use crate::read::headings::{Heading, board_columns};
use crate::read::printed::only_directions;
use crate::read::table::{Record, Records};
use crate::refusal::{Expected, Refusal, excerpt};

/// A header may have this many rows of titles above it.
const MOST_TITLES: usize = 24;
/// The columns are judged by this many rows, or by as many as fill this many bytes.
const ROWS_SAMPLED: usize = 300;
const BYTES_SAMPLED: usize = 512 * 1024;

pub struct Sheet {
    pub records: Records,
    pub header: Option<Record>,
    /// The header has words that headers have. Otherwise it may yet prove to be a student's row.
    pub is_header_sure: bool,
    /// The first rows below the header.
    pub sample: Vec<Record>,
    pub width: usize,
}

impl Sheet {
    pub fn new(text: Rc<str>) -> Self {
        let (records, mut bytes) = (Records::new(text), 0);
        let has_room = |record: &Record| {
            let had_room = bytes < BYTES_SAMPLED;
            bytes += record.cells.iter().map(|cell| cell.len() + 1).sum::<usize>();
            had_room
        };
        let rows = records.clone().filter(|it| !it.is_empty() && !is_remark(it));
        let mut sample: Vec<Record> = rows.take(ROWS_SAMPLED).take_while(has_room).collect();
        let widest = sample.iter().map(|row| row.filled().count()).max().unwrap_or(0);

        let has_answer =
            |row: &Record| row.filled().any(|it| only_directions(it) > 1 && it != "URL");
        let above_answers =
            sample.iter().take(MOST_TITLES).take_while(|row| !has_answer(row)).count();
        let likeness = |&at: &usize| {
            let filled = sample[at].filled().count();
            (
                heading_words(&sample[at], sample.get(at + 1)).min(2).min(filled),
                filled > 1,
                2 * filled > widest,
            )
        };
        let at = (0..above_answers).rev().max_by_key(likeness);
        let is_header_sure = at.is_some_and(|at| likeness(&at).0 > 0);
        // One cell is a title or, if it has an empty one beside it, a student who did not answer.
        let is_header = |&at: &usize| {
            let is_name = |cell: &str| is_header_sure && !cell.contains(' ');
            sample[at].filled().count() > 1 || widest == 1 || sample[at].filled().all(is_name)
        };
        let header = at.filter(is_header).and_then(|at| sample.drain(..=at).next_back());
        if header.is_none() && widest > 1 {
            sample.drain(..sample.iter().take_while(|row| row.cells.len() == 1).count());
        }
        let width = match &header {
            Some(header) => header.cells.len(),
            None => sample.iter().map(|row| row.cells.len()).max().unwrap_or(0),
        };
        Self { records, header, is_header_sure, sample, width }
    }

    pub fn headings(&self) -> Vec<Heading> {
        (0..self.width).map(|at| Heading::new(self.heading(at))).collect()
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column))
    }

    /// Its heading on one line or, for want of one, its number.
    pub fn name(&self, column: usize) -> String {
        match self.heading(column) {
            "" => (column + 1).to_string(),
            heading => excerpt(&heading.split_whitespace().take(40).collect::<Vec<_>>().join(" ")),
        }
    }

    /// A column by its heading, its number, its letter in a spreadsheet, or a part of its heading.
    pub fn column(&self, wanted: &str) -> Result<usize, Refusal> {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
        let key = squeezed(wanted.trim_end_matches('…'));
        let only = |fits: &dyn Fn(usize) -> bool| {
            let mut columns = (0..self.width).filter(|&at| fits(at));
            columns.next().filter(|_| columns.next().is_none())
        };
        only(&|at| squeezed(self.heading(at)) == key)
            .or_else(|| {
                only(&|at| {
                    key == (at + 1).to_string() || at < 26 && key.as_bytes() == [b'a' + at as u8]
                })
            })
            .or_else(|| {
                only(&|at| {
                    squeezed(self.heading(at)).contains(&key)
                        && (wanted.ends_with('…') || !Heading::new(self.heading(at)).is_key())
                })
            })
            .ok_or_else(|| {
                let names = (0..self.width.min(40)).map(|at| self.name(at));
                Refusal::bad_option("column", wanted, Expected::OneOf(names.collect()))
            })
    }

    /// What to give as `column` to get this one.
    pub fn key(&self, column: usize) -> String {
        let letter = char::from(b'A' + (column % 26) as u8).to_string();
        let mut keys = [self.name(column), (column + 1).to_string(), letter].into_iter();
        keys.find(|key| self.column(key) == Ok(column)).unwrap_or_default()
    }

    /// The columns of each row's own start and goal. "State" may be "Finished", which is no board.
    pub fn board_columns(&self) -> [Option<usize>; 2] {
        let headings = self.headings();
        let may_be = |at: usize| {
            let cells = || self.sample.iter().map(|row| row.cell(at));
            let is_named = headings[at].is("start") || headings[at].is("goal");
            is_named && cells().any(|cell| cell.matches(char::is_numeric).count() > 1)
                || cells()
                    .take(20)
                    .any(|cell| matches!(crate::read::boards(cell, None), Ok((_, None))))
        };
        let is_candidate =
            |at: usize| headings[at].role().is_some() || headings[at].names_a_board() > 0;
        board_columns(&headings, &|at| is_candidate(at) && may_be(at))
    }

    /// Whether this is many students' answers, and not one answer that has labels and commas.
    pub fn is_class(&self) -> bool {
        let headings = self.headings();
        // "Name: Ann" is no heading.
        let is_heading = |&at: &usize| !has_value(self.heading(at)) || !headings[at].is_short();
        let find = |is_it: fn(&Heading) -> bool| {
            (0..self.width).filter(is_heading).find(|&at| is_it(&headings[at]))
        };
        let id = find(|it| it.id_word().or(it.lesser_id_word()).is_some());
        let answers = find(|it| it.answer_word().is_some() && it.id_word().is_none());
        let has_starts = || self.board_columns()[0].is_some_and(|at| headings[at].role().is_some());
        match (id, answers) {
            _ if self.width < 2 => false,
            (_, Some(_)) if has_starts() => true,
            (Some(id), Some(answers)) => !self.is_list_of_steps(id, answers),
            (Some(id), None) => {
                self.sample.first().is_some_and(|row| row.cells.len() > 1 && is_name(row.cell(id)))
            }
            (None, answers) => self.has_students(answers.is_some_and(|at| headings[at].is_short())),
        }
    }

    /// `id,move` above `1,Up` and `2,Left`.
    fn is_list_of_steps(&self, id: usize, answers: usize) -> bool {
        let is_step = |row: &Record| {
            let is_counted = row.cell(id).parse().is_ok_and(|it: usize| it <= self.sample.len());
            is_counted && only_directions(row.cell(answers)) <= 1
        };
        let has_move = self.sample.iter().any(|row| only_directions(row.cell(answers)) == 1);
        self.sample.len() > 1 && has_move && self.sample.iter().all(is_step)
    }

    /// Whether rows have a name and then a list of moves.
    fn has_students(&self, is_headed: bool) -> bool {
        let has_list = |row: &&Record| row.filled().any(|cell| only_directions(cell) > 1);
        let is_named = |row: &&Record| row.filled().next().is_some_and(is_name);
        let is_figure = |row: &Record| row.cell(1).parse::<u64>().is_ok() || row.cells.len() < 2;
        match self.sample.iter().filter(has_list).filter(is_named).count() {
            0 => false,
            // `moves,UULDR` above `expanded,34` is one answer.
            1 => is_headed || self.sample.len() > 1 && !self.sample.iter().any(is_figure),
            _ => true,
        }
    }
}

fn has_value(cell: &str) -> bool {
    cell.contains([':', '：', '='])
}

/// Whether a cell may be a student's name or number.
fn is_name(cell: &str) -> bool {
    only_directions(cell) == 0 && !has_value(cell) && !cell.starts_with(['(', '[', '{'])
}

/// `# a comment`, a Markdown fence, the `sep=;` by which Excel is told the delimiter, a row of units, or
/// one of totals.
pub fn is_remark(row: &Record) -> bool {
    const TOTALS: [&str; 8] = [
        "total",
        "average",
        "overall average",
        "points possible",
        "合计",
        "总计",
        "平均",
        "平均分",
    ];
    let first = row.filled().next().unwrap_or_default();
    let is_comment = first.starts_with("# ") && row.cells.len() == 1;
    let is_unit = |cell: &str| {
        cell == "-"
            || cell.starts_with(['(', '[']) && cell.len() < 12 && !cell.contains(char::is_numeric)
    };
    let is_aside =
        TOTALS.iter().any(|it| it.eq_ignore_ascii_case(first)) || row.filled().all(is_unit);
    row.width() == 1 && (is_comment || first.starts_with("sep=") || first.starts_with("```"))
        || is_aside
            && row
                .filled()
                .all(|cell| only_directions(cell) == 0 && cell.split_whitespace().count() < 3)
}

/// How many of a row's cells name a column. "Student A" does not, if "Student B" is below it.
fn heading_words(row: &Record, below: Option<&Record>) -> usize {
    let word = |cell: &str| {
        let heading = Heading::new(cell);
        let word = heading.id_word().or(heading.lesser_id_word()).or(heading.answer_word());
        word.or(heading.role().map(|_| "board")).map(|word| (word, heading.is(word)))
    };
    let names_column = |(at, cell): &(usize, &String)| match word(cell) {
        Some((word_above, is_all)) => {
            is_all || below.and_then(|it| word(it.cell(*at))) != Some((word_above, false))
        }
        None => false,
    };
    row.cells.iter().enumerate().filter(names_column).count()
}
