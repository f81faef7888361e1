//! Which of a text's boards are the path. Programs echo the start and the goal, log their search,
//! and follow parent links backwards.

use std::ops::Range;

use jiugong_solver::{Board, Puzzle};

use super::walk::{Walk, Written};
use crate::read::printed::boards::{Boards, move_between};
use crate::refusal::Refusal;

pub struct BoardPath {
    pub walk: Walk,
    pub is_reversed: bool,
}

struct Reader<'a> {
    boards: &'a Boards,
    start: Board,
    goal: Board,
}

/// `None` if there are no boards but the start and the goal.
pub fn read(boards: &Boards, puzzle: &Puzzle) -> Result<Option<BoardPath>, Refusal> {
    let reader = Reader { boards, start: *puzzle.start(), goal: *puzzle.goal() };
    let mut paths: Vec<(Range<usize>, BoardPath)> =
        reader.parts().into_iter().map(|part| (part.clone(), reader.play(part))).collect();
    // A part that jumps about is the log of a search, if a path follows it.
    let is_walk = |path: &BoardPath| path.walk.illegal.is_none();
    let last_walk = paths.iter().rposition(|(_, path)| is_walk(path)).unwrap_or(0);
    let mut place = 0;
    paths.retain(|(_, path)| {
        place += 1;
        is_walk(path) || place > last_walk
    });
    let line = |index: usize| boards.places[index].line as usize;
    let mark = |path: &BoardPath| path.walk.reaches(&reader.goal).then_some(path.walk.length);
    if let Some((other, _)) = paths.iter().find(|(_, path)| mark(path) != mark(&paths[0].1)) {
        return Err(Refusal::SeveralAnswers(line(paths[0].0.start), line(other.start)));
    }
    let Some((part, path)) = paths.pop() else { return Ok(None) };

    // Outside a whole path, what only looks like a board is a figure.
    let is_end = |index| reader.is(index, &reader.start) || reader.is(index, &reader.goal);
    let first = part.start + usize::from(is_end(part.start));
    let last = part.end - usize::from(is_end(part.end - 1));
    if let Some(fault) = boards.faults.iter().find(|it| (first..=last).contains(&it.boards_before))
    {
        return Err(boards.refusal(fault));
    }
    match part.into_iter().find(|&index| boards.places[index].is_guess) {
        Some(guess) if !path.walk.reaches(&reader.goal) && !boards.keeps_spacing => {
            Err(Refusal::BlankUnclear.at_line(line(guess)))
        }
        _ => Ok(Some(path)),
    }
}

impl Reader<'_> {
    fn is(&self, index: usize, board: &Board) -> bool {
        self.boards.get(index).as_ref() == Some(board)
    }

    fn is_end(&self, board: &Board) -> bool {
        *board == self.start || *board == self.goal
    }

    /// The stretches that are each one path or one log, less the echoes of the start and the goal.
    fn parts(&self) -> Vec<Range<usize>> {
        let (mut parts, mut from, mut last) = (Vec::new(), 0, None);
        let mut has_jumped = false;
        for (index, board) in (0..).map_while(|index| Some((index, self.boards.get(index)?))) {
            let Some(before) = last.replace(board) else { continue };
            let is_jump = before != board && move_between(&before, &board).is_none();
            let is_fresh = match is_jump {
                // From one end to the other, or from the last board of a log to the start.
                true if board == self.start => before == self.goal || has_jumped,
                true => {
                    self.is_end(&before) && board == self.goal
                        || before == self.goal && move_between(&self.start, &board).is_some()
                }
                false => {
                    board == self.start && before != board && has_jumped && self.is_restart(index)
                }
            };
            if is_fresh {
                parts.push(from..index);
                (from, has_jumped) = (index, false);
            }
            has_jumped |= is_jump && !is_fresh;
        }
        parts.push(from..self.boards.count());
        let is_echo = |part: &Range<usize>| {
            part.clone().all(|at| {
                self.boards.get(at) == self.boards.get(part.start)
                    && self.boards.get(at).is_some_and(|it| self.is_end(&it))
            })
        };
        parts.retain(|part| !is_echo(part));
        parts
    }

    /// Whether more lines than usual stand before this board, as they do where a heading is.
    fn is_restart(&self, index: usize) -> bool {
        let lines = |at: usize| self.boards.places[at].line - self.boards.places[at - 1].line;
        index + 1 < self.boards.count() && lines(index) > lines(index + 1)
    }

    fn play(&self, part: Range<usize>) -> BoardPath {
        // A path of one move is two boards, so an echo of them looks like a path.
        let is_one_move = move_between(&self.start, &self.goal).is_some();
        if is_one_move
            && part.len() <= 5
            && part.clone().filter_map(|at| self.boards.get(at)).all(|it| self.is_end(&it))
        {
            let way = move_between(&self.start, &self.goal).map(Written::Direction);
            return BoardPath { walk: Walk::new(&self.start, way), is_reversed: false };
        }
        let is_reversed = self.is(part.start, &self.goal)
            && !self.is(part.end - 1, &self.goal)
            && self.start != self.goal;
        let (mut walk, mut here) = (Walk::new(&self.start, []), self.start);
        for place in 0..part.len() {
            let index = if is_reversed { part.end - 1 - place } else { part.start + place };
            let Some(board) = self.boards.get(index).filter(|&board| board != here) else {
                continue;
            };
            let jump = Written::Jump(self.boards.places[index].line);
            walk.push(move_between(&here, &board).map_or(jump, Written::Direction));
            here = board;
        }
        BoardPath { walk, is_reversed }
    }
}
