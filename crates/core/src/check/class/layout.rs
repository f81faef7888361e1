//! Which column of a class's table holds the answers. Its cells decide: they are walks from the start.

use jiugong_solver::Board;

use super::Class;
use super::sheet::{Sheet, is_remark};
use crate::check::answer::{Answer, Form};
use crate::read;
use crate::read::headings::id_of;
use crate::read::table::{LINE_IN_CELL, Record};
use crate::refusal::Refusal;
use crate::request::Request;

pub struct Layout {
    pub sheet: Sheet,
    /// The column that is marked.
    pub answers: usize,
    /// Those of each row's own start and goal.
    boards: [Option<usize>; 2],
    ids: Vec<usize>,
}

/// Of a column's cells, how many are answers at all, and how many of those reach the goal.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    solving: usize,
    answers: usize,
}

impl Layout {
    pub fn new(class: &Class) -> Result<Self, Refusal> {
        let sheet = Sheet::new(class.table.clone());
        let (boards, headings) = (sheet.board_columns(), sheet.headings());
        if class.start.is_none() && boards[0].is_none() {
            return Err(Refusal::NoStarts);
        }
        let is_free = |at: &usize| !boards.contains(&Some(*at));
        let ids = (0..sheet.width)
            .filter(is_free)
            .filter(|&at| headings[at].id_word().is_some())
            .collect();
        let mut layout = Self { sheet, answers: 0, boards, ids };
        layout.answers = match class.column.trim() {
            "" => layout.choose(class)?,
            wanted => layout.sheet.column(wanted)?,
        };
        layout.reconsider_header(class);

        let Self { sheet, answers, ids, .. } = &mut layout;
        ids.retain(|at| at != answers);
        if ids.is_empty() {
            let is_filled = |at: &usize| sheet.sample.iter().any(|row| !row.cell(*at).is_empty());
            let others =
                || (0..sheet.width).filter(|at| at != answers && is_free(at) && is_filled(at));
            let named = others().find(|&at| headings[at].lesser_id_word().is_some());
            ids.extend(named.or_else(|| others().next()));
        }
        Ok(layout)
    }

    fn choose(&self, class: &Class) -> Result<usize, Refusal> {
        let (sheet, headings) = (&self.sheet, self.sheet.headings());
        let rows: Vec<(Record, Request)> =
            (sheet.sample.iter().map(|row| self.fitted(row.clone())))
                .filter_map(|row| self.request(class, &row).ok().map(|request| (row, request)))
                .collect();
        let is_free = |at: &usize| !self.boards.contains(&Some(*at)) && !headings[*at].is_key();
        let evidence = |at: usize| {
            let cells = rows.iter().filter_map(|(row, request)| solves(row.cell(at), request));
            cells.fold(Evidence::default(), |sum, solves| Evidence {
                solving: sum.solving + usize::from(solves),
                answers: sum.answers + 1,
            })
        };
        let mut columns: Vec<(Evidence, usize)> =
            (0..sheet.width).filter(is_free).map(|at| (evidence(at), at)).collect();
        // A name such as "Lu" is no answer.
        columns.retain(|(it, at)| it.solving > 0 || it.answers > 0 && !self.ids.contains(at));
        let best = columns.iter().map(|&(evidence, _)| evidence).max().unwrap_or_default();
        columns.retain(|(it, _)| 4 * it.solving >= best.solving && 2 * it.answers >= best.answers);
        let mut columns: Vec<usize> = columns.into_iter().map(|(_, at)| at).collect();
        if columns.is_empty() {
            // No cell can be read, so only a heading can say.
            let is_named =
                |at: &usize| headings[*at].answer_word().is_some() && !self.ids.contains(at);
            columns.extend((0..sheet.width).filter(is_free).filter(is_named));
        }
        match columns[..] {
            [] => Err(Refusal::NoAnswers),
            [column] => Ok(column),
            _ => Err(Refusal::ColumnsAlike(
                columns.iter().take(8).map(|&at| sheet.key(at)).collect(),
            )),
        }
    }

    /// A first row with no word of a header, and an answer in it, is a student's.
    fn reconsider_header(&mut self, class: &Class) {
        let is_students = |row: &Record| {
            let (cell, request) = (row.cell(self.answers), self.request(class, row));
            let is_question = cell.split_whitespace().count() > 4 || cell.contains(['?', '？']);
            match request.ok().and_then(|request| solves(cell, &request)) {
                Some(solves) => solves && !self.sheet.is_header_sure || !is_question,
                None => cell.is_empty() && !self.sheet.is_header_sure,
            }
        };
        if let Some(row) = self.sheet.header.clone().filter(is_students) {
            self.sheet.header = None;
            self.sheet.sample.insert(0, row);
        }
    }

    pub fn is_header(&self, row: &Record) -> bool {
        self.sheet
            .header
            .as_ref()
            .is_some_and(|header| header.line == row.line || header.filled().eq(row.filled()))
    }

    /// Whether a row is a student's, and no title, header, comment or gap.
    pub fn is_student(&self, row: &Record) -> bool {
        self.sheet.sample.first().is_some_and(|first| row.line >= first.line)
            && !(row.is_empty() || is_remark(row) || self.is_header(row))
    }

    /// With as many cells as the header. The last takes in what its own unquoted commas cut off.
    pub fn fitted(&self, mut row: Record) -> Record {
        let (width, filled) = (self.sheet.width.max(1), row.width());
        if filled > width {
            let delimiter = char::from(self.sheet.records.delimiter).to_string();
            row.cells[width - 1] = row.cells[width - 1..filled].join(&delimiter);
        }
        row.cells.resize(width, String::new());
        for cell in row.cells.iter_mut().filter(|cell| cell.contains(LINE_IN_CELL)) {
            *cell = cell.replace(LINE_IN_CELL, "\n");
        }
        row
    }

    /// Refuses a row whose spare cells leave it unclear which one is the answer.
    pub fn check_width(&self, row: &Record) -> Result<(), Refusal> {
        let (found, expected) = (row.width(), self.sheet.width);
        match found > expected && self.answers + 1 < expected {
            true => Err(Refusal::TooManyCells { found, expected }),
            false => Ok(()),
        }
    }

    pub fn id(&self, row: &Record) -> Option<String> {
        id_of(&row.cells, &self.ids)
    }

    /// The row's own boards, or else the class's.
    pub fn request(&self, class: &Class, row: &Record) -> Result<Request, Refusal> {
        let [start, goal] =
            self.boards.map(|at| at.map(|at| row.cell(at)).filter(|it| !it.is_empty()));
        let (start, goal) = match (start, class.start) {
            (None, Some(shared)) if goal.is_none() => (shared, None),
            (None, Some(shared)) => read::puzzle(&shared.to_string(), goal)?,
            (start, _) => read::puzzle(start.unwrap_or_default(), goal)?,
        };
        let fits = |shared: &Board| shared.size() == start.size() || class.start.is_none();
        Request::new(start, goal.or(class.goal.filter(fits)), class.method)
    }
}

/// `None` if a cell is no answer. A count or a date may pass for a tile or two, but not for a walk.
fn solves(cell: &str, request: &Request) -> Option<bool> {
    let (puzzle, letters) = (request.puzzle(), request.method().letters());
    let answer = Answer::read(cell, puzzle, letters).ok()?;
    let reaches = |it: &Answer| it.form != Form::Nothing && it.walk.reaches(puzzle.goal());
    match answer.form {
        Form::Unsolvable => Some(!puzzle.is_solvable()),
        _ if reaches(&answer) => Some(true),
        Form::Directions
            if Answer::read(cell, puzzle, letters.other()).is_ok_and(|it| reaches(&it)) =>
        {
            Some(true)
        }
        Form::Directions => (answer.walk.length > 1).then_some(false),
        _ => (answer.walk.legal_moves() > 2).then_some(false),
    }
}
