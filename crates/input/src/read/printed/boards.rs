//! Finds the boards of a known size, whatever stands round them: on one line or as grids, one under
//! another or side by side. Cells are a board if they hold each tile once.

use std::ops::Range;

use jiugong_solver::{Board, Direction, Puzzle, Size};

use super::cells::{self, Cell};
use crate::refusal::Refusal;

/// Of the runs on a line that could be rows, no more than these are tried.
const MOST_ROWS_ON_A_LINE: usize = 48;

/// Something that looks like a board, or a row of one, and is none.
#[derive(Clone, Copy)]
struct Fault {
    line: usize,
    boards_before: usize,
}

#[derive(Clone, Copy)]
pub struct Place {
    /// The first line that the board is on, counted from 1.
    pub line: u32,
    pub last_line: u32,
    /// In bytes, from its first cell to its last.
    pub begin: u32,
    pub end: u32,
    /// Its blank was not written, and the spacing did not show where it is.
    pub is_guess: bool,
}

#[derive(Clone)]
pub struct Boards {
    /// The board that the next one is likeliest to be, or to be beside.
    last: Board,
    /// All the boards, packed: a `Board` has room for 100 cells, and a text can have a million boards.
    cells: Vec<u8>,
    pub places: Vec<Place>,
    /// The parts of the text that the boards fill.
    pub spans: Vec<Range<usize>>,
    /// The malformed boards. Only the first in each gap between boards is kept.
    faults: Vec<Fault>,
    line: usize,
    offset: usize,
    /// The latest lines, while they may yet make a grid.
    pending: Vec<Line>,
    /// A blank has been seen as a space within a row, so nothing has collapsed the spaces.
    pub keeps_spacing: bool,
}

#[derive(Clone, Default)]
struct Line {
    number: usize,
    /// Whole rows, and rows that lack only an unwritten blank.
    rows: Vec<Vec<Cell>>,
    has_words: bool,
    has_nearly_a_board: bool,
}

impl Boards {
    /// `text` is that of a [`super::Printed`].
    pub fn all_in(text: &str, start: &Board) -> Self {
        let mut boards = Self {
            last: *start,
            cells: Vec::new(),
            places: Vec::new(),
            spans: Vec::new(),
            faults: Vec::new(),
            line: 0,
            offset: 0,
            pending: Vec::new(),
            keeps_spacing: false,
        };
        text.split('\n').for_each(|line| boards.push(line));
        boards.finish();
        boards
    }

    pub fn get(&self, index: usize) -> Option<Board> {
        Board::new(self.size(), self.cells.chunks(self.size().cells()).nth(index)?).ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = Board> {
        (0..self.count()).filter_map(|at| self.get(at))
    }

    pub fn cells(&self, index: usize) -> &[u8] {
        let cells = self.size().cells();
        &self.cells[index * cells..][..cells]
    }

    /// Takes each board as printed column by column.
    pub fn transpose(&mut self) {
        let (rows, cols) = (self.size().rows(), self.size().cols());
        for board in self.cells.chunks_mut(rows * cols) {
            let printed = board.to_vec();
            (0..board.len()).for_each(|at| board[at] = printed[at % cols * rows + at / cols]);
        }
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// Refuses the first malformed board for which `counts` holds, given how many boards precede it.
    pub fn check_faults(&self, counts: impl Fn(usize) -> bool) -> Result<(), Refusal> {
        match self.faults.iter().find(|fault| counts(fault.boards_before)) {
            Some(fault) => Err(Refusal::NotABoard(self.size()).at_line(fault.line)),
            None => Ok(()),
        }
    }

    fn push(&mut self, text: &str) {
        self.line += 1;
        let mut line = Line { number: self.line, ..Line::default() };
        let (offset, size, found) = (self.offset, self.size(), self.count());
        line.has_words = cells::runs(text, offset, size, &mut |run| self.take_run(run, &mut line));
        self.offset += text.len() + 1;
        if self.count() > found {
            return;
        }
        if line.rows.is_empty() && !line.has_nearly_a_board {
            // Rules and empty lines may part the rows of a grid, but words may not.
            if line.has_words {
                self.finish();
            }
            return;
        }
        if self.pending.len() == size.rows() {
            let oldest = self.pending.remove(0);
            self.give_up(&oldest);
        }
        self.pending.push(line);
        if self.pending.len() == size.rows() {
            self.take_grids();
        }
    }

    /// Ends any grid that is under way.
    fn finish(&mut self) {
        std::mem::take(&mut self.pending).iter().for_each(|line| self.give_up(line));
    }

    fn size(&self) -> Size {
        self.last.size()
    }

    fn give_up(&mut self, line: &Line) {
        let has_row = !line.has_words && line.rows.iter().any(|it| it.len() == self.size().cols());
        let is_first = self.faults.last().is_none_or(|it| it.boards_before < self.count());
        if (has_row || line.has_nearly_a_board) && is_first {
            self.faults.push(Fault { line: line.number, boards_before: self.count() });
        }
    }

    fn take_run(&mut self, run: &[Cell], line: &mut Line) {
        let (cells, cols, found) = (self.size().cells(), self.size().cols(), self.count());
        self.take_flat(run);
        if self.count() > found {
            return;
        }
        line.has_nearly_a_board |=
            cells > 4 && run.len() <= cells + 1 && variety(run.iter()) + 2 >= cells;
        let rows: Vec<&[Cell]> = match run.len() {
            len if len % cols == 0 => run.chunks(cols).collect(),
            len if len + 1 == cols => vec![run],
            // A figure or a mark stands before the row, or after it.
            len if len > cols && len <= cols + 2 => {
                let windows = [0, len - cols].into_iter().filter_map(|at| window(run, at, cols));
                windows.collect()
            }
            _ => Vec::new(),
        };
        for row in rows {
            line.rows.drain(..line.rows.len().saturating_sub(MOST_ROWS_ON_A_LINE));
            line.rows.push(row.to_vec());
            // The rows of one board may follow each other on a line: `[[2, 8, 3], [1, 6, 4], …`.
            let Some(first) = line.rows.len().checked_sub(self.size().rows()) else { continue };
            let rows: Vec<&[Cell]> = line.rows[first..].iter().map(|row| &row[..]).collect();
            // In `Step 165: [[3, 7, 0], [4, 2, 8], …` the step's number is no row.
            let are_alike = rows.iter().all(|row| is_packed(row) == is_packed(rows[0]));
            if are_alike && let Some(board) = self.board_of(rows.iter().copied().flatten()) {
                self.finish();
                self.add(board, &rows, self.line, false);
                line.rows.clear();
            }
        }
    }

    /// Boards with no rows marked.
    fn take_flat(&mut self, run: &[Cell]) {
        let cells = self.size().cells();
        if run.len() + 1 == cells
            && let Some(board) = self.with_unwritten_blank(run)
        {
            self.finish();
            return self.add(board, &[run], self.line, false);
        }
        let mut at = 0;
        while at + cells <= run.len() {
            let board_at = |at| Some((at, self.board_of(window(run, at, cells)?.iter())?));
            let Some(first) = board_at(at) else {
                at += 1;
                continue;
            };
            // In `5 2 8 3 1 6 4 7 0 5` one 5 is a figure, and either would complete a board.
            let choices = (at..at + 3).filter_map(board_at);
            let likelihood = |&(from, board): &(usize, Board)| {
                let is_reachable = Puzzle::new(board, self.last).is_ok_and(|it| it.is_solvable());
                (self.is_near(&board), is_reachable, (run.len() - from).is_multiple_of(cells))
            };
            let (from, board) = choices.max_by_key(likelihood).unwrap_or(first);
            self.finish();
            self.add(board, &[&run[from..from + cells]], self.line, false);
            at = from + cells;
        }
    }

    /// `2831 4765`, or `23184765` where a number has lost its leading 0.
    fn with_unwritten_blank(&self, tiles: &[Cell]) -> Option<Board> {
        let gap = |at: usize| tiles[at].span.start - tiles[at - 1].span.end;
        let widest = (1..tiles.len()).max_by_key(|&at| gap(at))?;
        let is_clear = (1..tiles.len()).all(|at| at == widest || gap(at) < gap(widest));
        if is_clear && tiles.len() > 3 {
            return self.with_blank_at(tiles.iter(), widest);
        }
        let ends = [0, tiles.len()].map(|at| self.with_blank_at(tiles.iter(), at));
        ends.into_iter().flatten().find(|board| tiles.len() > 5 && self.is_near(board))
    }

    fn take_grids(&mut self) {
        let lines = std::mem::take(&mut self.pending);
        let lanes = lines[0].rows.len();
        let side_by_side = (0..lanes).map(|lane| {
            let rows = lines.iter().map(|line| line.rows.get(lane).map(|row| &row[..]));
            let rows: Vec<&[Cell]> = rows.collect::<Option<_>>()?;
            Some((self.board_of(rows.iter().copied().flatten())?, rows))
        });
        let side_by_side: Vec<_> = side_by_side.map_while(|lane| lane).collect();
        if side_by_side.len() > 1 {
            for (board, rows) in side_by_side {
                self.add(board, &rows, lines[0].number, false);
            }
        } else if !self.take_grid(&lines, &mut Vec::new()) {
            self.pending = lines;
        }
    }

    /// Chooses a row from each of the lines below `chosen`, so that together they are a board.
    fn take_grid<'a>(&mut self, lines: &'a [Line], chosen: &mut Vec<&'a [Cell]>) -> bool {
        let Some(line) = lines.get(chosen.len()) else {
            let Some((board, is_guess)) = self.grid_of(chosen) else { return false };
            self.add(board, chosen, lines[0].number, is_guess);
            return true;
        };
        // Beyond the first two and the last, a line's rows are figures.
        for row in line.rows.iter().take(2).chain(line.rows.iter().skip(2).last()) {
            chosen.push(row);
            let cells = || chosen.iter().copied().flatten();
            if variety(cells()) == cells().count() && self.take_grid(lines, chosen) {
                return true;
            }
            chosen.pop();
        }
        false
    }

    /// The board that these rows make, and whether its blank's place is a guess.
    fn grid_of(&mut self, rows: &[&[Cell]]) -> Option<(Board, bool)> {
        let (cols, cells) = (self.size().cols(), || rows.iter().copied().flatten());
        let whole = rows.iter().find(|row| row.len() == cols)?;
        let differs = |row: &&[Cell]| is_packed(row) != is_packed(whole);
        if rows.iter().filter(|row| row.len() == cols || is_packed(row)).any(differs) {
            return None;
        }
        let Some(short) = rows.iter().position(|row| row.len() < cols) else {
            return Some((self.board_of(cells())?, false));
        };
        let lines_up = |&gap: &usize| {
            (0..cols).filter(|&col| col != gap).zip(rows[short]).all(|(col, cell)| {
                let mut above_or_below = rows.iter().filter(|row| row.len() == cols);
                above_or_below.any(|row| row[col].middle.abs_diff(cell.middle) <= 1)
            })
        };
        let gap = (0..cols).find(lines_up);
        let with_gap = |gap| self.with_blank_at(cells(), short * cols + gap);
        if let Some(gap) = gap.filter(|&gap| self.keeps_spacing || gap + 1 < cols) {
            let board = with_gap(gap)?;
            self.keeps_spacing = true;
            return Some((board, false));
        }
        // `7 8` may be `_ 7 8` or `7 _ 8` after a web page took its spaces away.
        let is_next =
            |board: &Board| self.is_near(board) && (*board == self.last) == (self.count() == 0);
        let next = (0..cols).rev().filter_map(with_gap).find(is_next);
        Some((next.or(with_gap(gap?))?, true))
    }

    fn board_of<'a>(&self, cells: impl Iterator<Item = &'a Cell>) -> Option<Board> {
        Board::new(self.size(), &cells.map(|cell| cell.tile).collect::<Vec<_>>()).ok()
    }

    fn with_blank_at<'a>(&self, cells: impl Iterator<Item = &'a Cell>, at: usize) -> Option<Board> {
        let mut tiles: Vec<u8> = cells.map(|cell| cell.tile).collect();
        tiles.insert(at.min(tiles.len()), 0);
        Board::new(self.size(), &tiles).ok()
    }

    fn is_near(&self, board: &Board) -> bool {
        *board == self.last || move_between(&self.last, board).is_some()
    }

    fn add(&mut self, board: Board, rows: &[&[Cell]], line: usize, is_guess: bool) {
        self.last = board;
        self.cells.extend(board.cells());
        let begin = rows[0][0].span.start;
        let end = rows.last().and_then(|row| row.last()).map_or(0, |cell| cell.span.end);
        let [line, last_line, begin, end] = [line, self.line, begin, end].map(|it| it as u32);
        self.places.push(Place { line, last_line, begin, end, is_guess });
        for span in rows.iter().map(|row| row[0].span.start..row[row.len() - 1].span.end) {
            match self.spans.last_mut() {
                Some(last) if last.end + 1 == span.start => last.end = span.end,
                _ => self.spans.push(span),
            }
        }
    }
}

/// The blank's move that turns one board into the other.
pub fn move_between(from: &Board, to: &Board) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| from.after(direction).as_ref() == Some(to))
}

/// `len` cells, unless taking them would cut a packed number in two.
fn window(run: &[Cell], at: usize, len: usize) -> Option<&[Cell]> {
    let is_cut = |at: usize| run.get(at).is_some_and(|cell| cell.is_joined);
    if is_cut(at) || is_cut(at + len) { None } else { run.get(at..at + len) }
}

fn is_packed(row: &[Cell]) -> bool {
    row.iter().any(|cell| cell.is_joined)
}

/// How many different cells there are.
fn variety<'a>(cells: impl Iterator<Item = &'a Cell>) -> usize {
    cells.fold(0u128, |seen, cell| seen | 1 << cell.tile).count_ones() as usize
}
