//! Parts a text by the puzzles that it is about, so that no run is judged against another's boards.
//!
//! A part is about another puzzle if words call another board its start or its goal, or if its path
//! solves another that it prints. A part that prints no puzzle is about the one that was asked about.

use std::borrow::Cow;
use std::ops::Range;

use jiugong_solver::Board;
use serde::{Deserialize, Serialize};

use super::openings::{self, Opening};
use super::parts::Lines;
use super::statements::{LEAST_TELLING_CELLS, Statements, all_sizes};
use super::{Overrule, Reading, Role, code, counts};
use crate::boards::from_cells;
use crate::limits::check_file_length;
use crate::method::{Method, Preset};
use crate::read::printed::Printed;
use crate::read::printed::boards::move_between;
use crate::read::printed::claims::Claims;
use crate::request::Request;

/// Further ones are not named, and not judged either.
const MOST_OTHERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherPuzzle {
    pub request: Request,
    /// The text has a path from its start to its goal.
    pub is_solved: bool,
}

struct Section {
    /// Counted from 1.
    lines: Range<usize>,
    /// `None` if it is about the puzzle that was asked about.
    other: Option<OtherPuzzle>,
}

/// In order, they cover the text. There are none if it prints no puzzle.
#[derive(Default)]
pub struct Sections(Vec<Section>);

impl Sections {
    pub fn of(text: &str, request: &Request, overrules: &[Overrule]) -> Self {
        if check_file_length(text.len() as u64).is_err() || is_table_of_counts(text) {
            return Self::default();
        }
        let mut printed = Printed::new(text);
        let places = Lines::of(printed.text());
        let ignored = overrules.iter().filter(|it| it.role == Role::Noise);
        printed.take(ignored.map(|it| places.bytes(&it.lines)));
        printed.take(code::lines(printed.text()).map(|it| places.bytes(&it)));
        let lines: Vec<&str> = printed.text().split('\n').collect();
        let boards = Statements::read(printed.text(), request.puzzle().start());
        let mut sections = Splitter { request, lines: &lines, boards: &boards }.sections();
        for overrule in overrules.iter().filter(|it| it.role == Role::Echo) {
            let (first, last) = (*overrule.lines.start(), *overrule.lines.end());
            let meets = |it: &&mut Section| it.lines.start <= last && first < it.lines.end;
            sections.iter_mut().filter(meets).for_each(|it| it.other = None);
        }
        Self(sections)
    }

    /// The other puzzles that the text is about, each named once.
    pub fn others(&self) -> Vec<OtherPuzzle> {
        let mut others: Vec<OtherPuzzle> = Vec::new();
        for other in self.0.iter().filter_map(|it| it.other) {
            if others.len() < MOST_OTHERS && others.iter().all(|it| it.request != other.request) {
                others.push(other);
            }
        }
        others
    }

    /// The first puzzle, if no part is about the one that was asked about.
    pub fn instead(&self) -> Option<OtherPuzzle> {
        if self.0.iter().all(|it| it.other.is_some()) { self.0.first()?.other } else { None }
    }

    pub(super) fn lines_of_others(&self) -> impl Iterator<Item = Range<usize>> {
        self.0.iter().filter(|it| it.other.is_some()).map(|it| it.lines.clone())
    }

    /// The text with the other puzzles' lines emptied. It is borrowed if there are none.
    pub fn own_text<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.lines_of_others().next().is_none() {
            return text.into();
        }
        let printed = Printed::new(text);
        let lines: Vec<&str> = printed.text().split('\n').collect();
        let mut kept = vec![""; lines.len()];
        let mut last_heading = None;
        for section in &self.0 {
            let places = section.lines.start - 1..section.lines.end - 1;
            let heading = places.clone().rfind(|&at| openings::names_method(lines[at]));
            if section.other.is_none() {
                kept[places.clone()].copy_from_slice(&lines[places]);
                // One heading may stand above a method's runs on several puzzles.
                if let (None, Some(at)) = (heading, last_heading)
                    && !openings::is_result(lines[at])
                {
                    kept[at] = lines[at];
                }
            }
            last_heading = heading.or(last_heading);
        }
        kept.join("\n").into()
    }
}

struct Splitter<'a> {
    request: &'a Request,
    lines: &'a [&'a str],
    boards: &'a Statements<'a>,
}

impl Splitter<'_> {
    /// From the last opening to the first, as one that proves to be none leaves its lines to the one before.
    fn sections(&self) -> Vec<Section> {
        let openings = openings::find(self.boards, self.lines, self.request.puzzle().goal());
        let mut sections: Vec<Section> = Vec::new();
        let (mut end, mut next_board) = (self.lines.len() + 1, self.boards.count());
        for (at, opening) in openings.iter().enumerate().rev() {
            let is_own = self.is_own(opening);
            let before = openings[..at].iter().rfind(|it| it.start.size() == opening.start.size());
            // The rest of a path that jumps is no run of its own.
            let interrupts = |before: &Opening| {
                self.solved(before, before.line..opening.line, opening.at).is_none()
                    && !self.is_rightly_denied(before, opening.line)
            };
            if !is_own && !opening.is_announced && before.is_some_and(interrupts) {
                continue;
            }
            let precedes_own = sections.iter().any(|it| it.other.is_none());
            let is_run =
                at == 0 && precedes_own && self.any_line(opening.line..end, openings::is_result);
            let opening = &Opening {
                is_announced: opening.is_announced || self.is_rightly_denied(opening, end),
                ..*opening
            };
            let other =
                if is_own { None } else { self.other(opening, end, next_board, at == 0, is_run) };
            if other.is_some() || is_own || opening.is_announced {
                sections.push(Section { lines: opening.line..end, other });
                (end, next_board) = (opening.line, opening.at);
            }
        }
        if let Some(first) = sections.last_mut() {
            if first.other.is_some() && self.solves(self.request, 1..end) {
                sections.push(Section { lines: 1..end, other: None });
            } else {
                first.lines.start = 1;
            }
        }
        sections.reverse();
        sections
    }

    /// A program may print its boards column by column.
    fn is_own(&self, opening: &Opening) -> bool {
        let own = self.request.puzzle();
        let is_own = |turn: fn(&Board) -> Board| {
            opening.start == turn(own.start())
                && opening.goal.is_none_or(|goal| goal == turn(own.goal()))
        };
        is_own(|board| *board) || is_own(by_columns)
    }

    /// `is_run` says that results follow it, and then the start that was asked about.
    fn other(
        &self,
        opening: &Opening,
        end: usize,
        next_board: usize,
        is_first: bool,
        is_run: bool,
    ) -> Option<OtherPuzzle> {
        let (own, start) = (self.request.puzzle(), opening.start);
        let lines = opening.line..end;
        // A path may leave out its start, or run backwards.
        let may_be_own_path = start == *own.goal() || move_between(own.start(), &start).is_some();
        if may_be_own_path
            && !opening.is_announced
            && opening.goal.is_none_or(|it| it == *own.goal())
        {
            return None;
        }
        if let Some(request) = self.solved(opening, lines.clone(), next_board) {
            let is_own_path = may_be_own_path && self.solves(self.request, lines);
            let is_other = request.puzzle() != own && !is_own_path;
            return is_other.then_some(OtherPuzzle { request, is_solved: true });
        }
        let size = start.size();
        let is_of_other_size = size != own.size()
            && size.cells() >= LEAST_TELLING_CELLS
            && (is_first || size.cells() > own.size().cells())
            && opening.at + 1 < next_board
            && self.boards.board(opening.at + 1).size() == size;
        // Two rows of a malformed board may pass for a small one, but that has no goal.
        let is_whole =
            size == own.size() || size.cells() >= LEAST_TELLING_CELLS || opening.goal.is_some();
        let has_other_goal = start == *own.start() && opening.goal.is_some();
        let is_stated =
            opening.is_announced && is_whole || is_of_other_size || has_other_goal || is_run;
        if !is_stated || self.solves(self.request, lines) {
            return None;
        }
        let request = self.request_for(start, opening.goal)?;
        Some(OtherPuzzle { request, is_solved: false })
    }

    /// The puzzle from this start that these lines solve. A goal that no word names is the one asked
    /// about, a usual one, the next board or the last.
    fn solved(&self, opening: &Opening, lines: Range<usize>, next_board: usize) -> Option<Request> {
        let start = opening.start;
        let mut goals = vec![opening.goal];
        // From the start asked about, another board is only where the path stopped.
        if opening.goal.is_none() && start != *self.request.puzzle().start() {
            let printed =
                [opening.at + 1, next_board - 1].into_iter().filter(|&at| at < next_board);
            let usual = |preset| Method { preset, ..Method::default() }.default_goal(start.size());
            goals.extend([None, Some(Preset::Nilsson), Some(Preset::Korf)].map(usual).map(Some));
            goals.extend(printed.map(|at| Some(self.boards.board(at))));
            goals.dedup();
        }
        // Cells on one line do not show an oblong's shape.
        let size = start.size();
        let may_differ = size.rows() != size.cols() && size != self.request.puzzle().size();
        let shapes =
            all_sizes().filter(|it| may_differ && it.cells() == size.cells() && *it != size);
        let mut requests = [size].into_iter().chain(shapes).flat_map(|shape| {
            let reshaped = move |board: Board| Board::new(shape, board.cells()).ok();
            goals
                .iter()
                .filter_map(move |goal| self.request_for(reshaped(start)?, goal.and_then(reshaped)))
        });
        // One move from board to board is too little to show a puzzle that no word states.
        let least = if opening.is_announced { 1 } else { 2 };
        requests.find(|it| self.longest_solution(it, lines.clone()) >= Some(least))
    }

    /// It has no solution, and the lines down to `end` say so.
    fn is_rightly_denied(&self, opening: &Opening, end: usize) -> bool {
        self.request_for(opening.start, opening.goal).is_some_and(|it| !it.puzzle().is_solvable())
            && self.any_line(opening.line..end, |it| Claims::read(it).denies_outright)
    }

    fn any_line(&self, lines: Range<usize>, holds: fn(&str) -> bool) -> bool {
        self.lines[lines.start - 1..lines.end - 1].iter().any(|it| holds(it))
    }

    fn solves(&self, request: &Request, lines: Range<usize>) -> bool {
        self.longest_solution(request, lines) > Some(0)
    }

    fn longest_solution(&self, request: &Request, lines: Range<usize>) -> Option<usize> {
        let text = self.lines[lines.start - 1..lines.end - 1].join("\n");
        let answers = Reading::new(&text, request, &[]).ok()?.answers.ok()?;
        let solving = answers
            .iter()
            .filter(|it| it.walk.reaches(request.puzzle().goal()) || it.works_exchanged);
        solving.map(|it| it.walk.length).max()
    }

    /// The heuristic that was asked for may not suit another size.
    fn request_for(&self, start: Board, goal: Option<Board>) -> Option<Request> {
        let plain = Method { heuristic: None, formula: None, ..*self.request.method() };
        self.request.with_boards((start, goal)).or_else(|_| Request::new(start, goal, plain)).ok()
    }
}

/// Its rows are each judged on their own boards.
fn is_table_of_counts(text: &str) -> bool {
    match counts::table(text).as_deref() {
        // Any four figures may pass for a small board.
        Ok([only]) if only.boards.0.size().cells() < LEAST_TELLING_CELLS => false,
        Ok(rows) => !rows.iter().any(counts::Row::is_only_boards),
        Err(_) => false,
    }
}

fn by_columns(board: &Board) -> Board {
    let (size, cells) = (board.size(), board.cells());
    let columns = (0..size.cols()).flat_map(|col| cells[col..].iter().step_by(size.cols()));
    from_cells(size, &Vec::from_iter(columns.copied()))
}
