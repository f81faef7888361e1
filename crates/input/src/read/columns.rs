//! The header and rows of a table of puzzles, which comes a line at a time.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::characters::is_invisible;
use super::entry::PuzzleEntry;
use super::headings::{Heading, board_columns, id_of};
use super::table::DELIMITERS;
use crate::refusal::Refusal;

#[derive(PartialEq)]
pub struct Columns {
    delimiter: u8,
    pub width: usize,
    start: usize,
    goal: Option<usize>,
    /// The columns that say whose row it is.
    ids: Vec<usize>,
}

impl Columns {
    /// A header names a start, and holds no board.
    pub fn from_header(line: &str) -> Option<Self> {
        let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
        super::check_length(line).ok()?;
        let delimiter =
            DELIMITERS.into_iter().rev().max_by_key(|&delimiter| cells(line, delimiter).0.len())?;
        let names = cells(line, delimiter).0;
        // Among several columns, some may be numbered: "Grade/10.00", "Response 1".
        let is_label = |name: &String| {
            digits(name) == 0 || digits(name) <= 4 && name.contains(char::is_alphabetic)
        };
        if digits(line) > 3 && !(names.len() > 3 && names.iter().all(is_label)) {
            return None;
        }
        let headings: Vec<Heading> = names.iter().map(|name| Heading::new(name)).collect();
        // A line of one cell is likelier a title, or the label of a grid.
        let is_alone = names.iter().filter(|name| !name.trim().is_empty()).count() == 1;
        let may_be = |at: usize| match headings[at].role() {
            _ if !is_alone => true,
            Some(_) => names[at].split_whitespace().count() <= 2,
            None => headings[at].names_a_board() == 2,
        };
        let [start, goal] = board_columns(&headings, &may_be);
        let is_id = |&at: &usize| {
            (headings[at].id_word().is_some() || headings[at].is("序号"))
                && ![start, goal].contains(&Some(at))
        };
        let ids = (0..names.len()).filter(is_id).collect();
        Some(Self { delimiter, width: names.len(), start: start?, goal, ids })
    }

    /// False while a quoted cell is still open.
    pub fn is_whole_row(&self, row: &str) -> bool {
        !row.contains('"') || cells(row, self.delimiter).1
    }

    /// Whether a row that begins as a comment does is one whose id is such as `#1001`.
    pub fn has_id_first(&self, row: &str) -> bool {
        let cells = cells(row, self.delimiter).0;
        self.start > 0 && cells.get(self.start).is_some_and(|it| it.contains(char::is_numeric))
    }

    pub fn entry(&self, line: usize, row: &str) -> PuzzleEntry {
        let (cells, _) = cells(row, self.delimiter);
        let cell = |at: usize| cells.get(at).map_or("", String::as_str);
        let found =
            cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        let has_only_boards = self.width == if self.goal.is_some() { 2 } else { 1 };
        let boards = if found <= self.width {
            let goal = self.goal.map(cell).filter(|text| !text.trim().is_empty());
            super::puzzle(cell(self.start), goal)
        } else if has_only_boards {
            // The extra cells come from the commas of a board that was not quoted.
            super::boards(row, None).map(|boards| match boards {
                (first, Some(second)) if self.goal == Some(0) => (second, Some(first)),
                boards => boards,
            })
        } else {
            Err(Refusal::TooManyCells { found, expected: self.width })
        };
        PuzzleEntry { line, id: id_of(&cells, &self.ids), boards }
    }
}

/// A row's cells, and whether its last quote is closed.
fn cells(row: &str, delimiter: u8) -> (Vec<String>, bool) {
    let row: String = row.chars().filter(|&symbol| !is_invisible(symbol)).chain(['\n']).collect();
    // A reader takes far longer to build than a board takes to solve.
    if !row.contains(['"', '\r']) {
        return (
            row.trim_end_matches('\n').split(char::from(delimiter)).map(String::from).collect(),
            true,
        );
    }
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut input, mut output) = (row.as_bytes(), vec![0; row.len()]);
    let mut cells = Vec::new();
    loop {
        let (result, read, written) = reader.read_field(input, &mut output);
        input = &input[read..];
        cells.push(String::from_utf8_lossy(&output[..written]).into());
        if !matches!(result, ReadFieldResult::Field { record_end: false }) {
            return (cells, matches!(result, ReadFieldResult::Field { .. }));
        }
    }
}
