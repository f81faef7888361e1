//! A class's table: where its header is, if it has one, and what its columns are called.

use std::rc::Rc;

use super::header::{self, is_remark};
use crate::read;
use crate::read::headings::{Heading, board_columns};
use crate::read::printed::only_directions;
use crate::read::table::{Record, Records};
use crate::refusal::{Expected, Refusal, excerpt};

/// The columns are judged by this many rows, or by as many as fill this many bytes.
const ROWS_SAMPLED: usize = 300;
const BYTES_SAMPLED: usize = 512 * 1024;

pub struct Sheet {
    pub records: Records,
    pub header: Option<Record>,
    /// The first rows below the header.
    pub sample: Vec<Record>,
    pub width: usize,
}

impl Sheet {
    pub fn new(text: Rc<str>) -> Self {
        let records = Records::new(text);
        let mut bytes = 0;
        let has_room = |record: &Record| {
            let had_room = bytes < BYTES_SAMPLED;
            bytes += record.cells.iter().map(|cell| cell.len() + 1).sum::<usize>();
            had_room
        };
        let rows = records.clone().filter(|it| !it.is_empty() && !is_remark(it));
        let mut sample: Vec<Record> = rows.take(ROWS_SAMPLED).take_while(has_room).collect();
        let header = header::take(&mut sample);
        let width = match &header {
            Some(header) => header.cells.len(),
            None => sample.iter().map(|row| row.cells.len()).max().unwrap_or(0),
        };
        Self { records, header, sample, width }
    }

    pub fn is_header(&self, row: &Record) -> bool {
        let is_it = |header: &Record| header.line == row.line || header.filled().eq(row.filled());
        self.header.as_ref().is_some_and(is_it)
    }

    /// Whether a row is in the table's body, and is no title, header, comment or gap.
    pub fn is_in_body(&self, row: &Record) -> bool {
        self.sample.first().is_some_and(|first| row.line >= first.line)
            && !(row.is_empty() || is_remark(row) || self.is_header(row))
    }

    /// A column's cells in the sample, less the empty ones.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.sample.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Whether every row of the sample has the same in this column.
    pub fn is_constant(&self, column: usize) -> bool {
        self.sample.windows(2).all(|pair| pair[0].cell(column) == pair[1].cell(column))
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
        let only =
            |fits: &dyn Fn(usize) -> bool| read::only((0..self.width).filter(|&at| fits(at)));
        let is_heading = |at: usize| squeezed(self.heading(at)) == key;
        let is_place = |at: usize| {
            key == (at + 1).to_string() || at < 26 && key.as_bytes() == [b'a' + at as u8]
        };
        let is_in_heading = |at: usize| {
            squeezed(self.heading(at)).contains(&key)
                && (wanted.ends_with('…') || !Heading::new(self.heading(at)).is_key())
        };
        let found = only(&is_heading).or_else(|| only(&is_place)).or_else(|| only(&is_in_heading));
        let names = || (0..self.width.min(40)).map(|at| self.name(at)).collect();
        found.ok_or_else(|| Refusal::bad_option("column", wanted, Expected::OneOf(names())))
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
            let is_board = |cell: &str| matches!(read::boards(cell, None), Ok((_, None)));
            is_named && cells().any(|cell| cell.matches(char::is_numeric).count() > 1)
                || cells().take(20).any(is_board)
        };
        let is_candidate =
            |at: usize| headings[at].role().is_some() || headings[at].names_a_board() > 0;
        board_columns(&headings, &|at| is_candidate(at) && may_be(at))
    }

    /// Whether this is many students' answers, and not one answer that has labels and commas.
    pub fn is_class(&self) -> bool {
        if self.width < 2 {
            return false;
        }
        let headings = self.headings();
        // "Name: Ann" is no heading.
        let is_heading = |&at: &usize| !has_value(self.heading(at)) || !headings[at].is_short();
        let find = |is_it: fn(&Heading) -> bool| {
            (0..self.width).filter(is_heading).find(|&at| is_it(&headings[at]))
        };
        let id = find(|it| it.id_word().or(it.lesser_id_word()).is_some() || it.is("序号"));
        let answers = find(|it| it.answer_word().is_some() && it.id_word().is_none());
        let has_starts = || self.board_columns()[0].is_some_and(|at| headings[at].role().is_some());
        match (id, answers) {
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
