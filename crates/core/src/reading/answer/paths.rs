//! The paths in a text: as boards, as directions, or as tiles.

use std::ops::Range;

use super::{Answer, Form, Reader};
use crate::read::printed::boards::move_between;
use crate::read::printed::phrases::Phrases;
use crate::read::printed::tiles::Tiles;
use crate::reading::directions::{self, Directions};
use crate::reading::runs::Run;
use crate::reading::sequences::Shape;
use crate::reading::summary;
use crate::reading::{Role, Walk, Written};
use crate::refusal::Refusal;

impl Reader<'_> {
    pub fn paths(&mut self) -> Result<Vec<Answer>, Refusal> {
        let drawn = self.found.runs.iter().filter(|run| run.is_path);
        let mut drawn = drawn.map(|run| self.drawn(run)).collect::<Result<Vec<_>, _>>()?;
        let phrases = Phrases::read(self.rest.text());
        let in_words = |letters| {
            let phrases = phrases.as_ref().map_err(Refusal::clone)?;
            directions::read(&self.rest, phrases, self.puzzle, letters)
        };
        let letters = self.request.method().letters();
        let said = match in_words(letters) {
            Err(refusal) if drawn.is_empty() => return Err(refusal),
            said => said.unwrap_or_default(),
        };
        let exchanged = if said.iter().all(|it| self.solves(&it.walk)) {
            Vec::new()
        } else {
            in_words(letters.other()).unwrap_or_default()
        };
        if let ([boards], [words]) = (&drawn[..], &said[..]) {
            // The boards show whose direction the words name.
            let agrees =
                words.walk == boards.walk || exchanged.iter().any(|it| it.walk == boards.walk);
            // A mark such as `↓` may only lead from each board to the next.
            let is_decoration = words.spans.iter().all(|it| {
                let (before, after) = self.rest.text().split_at(it.start);
                let label = before.rsplit('\n').next().unwrap_or_default();
                after[..it.len()].contains('↓')
                    && (label.trim().is_empty()
                        || self.lines.role(self.lines.at(it.start)) == Role::Path)
            });
            let is_remark =
                2 * words.walk.length < boards.walk.length || boards.form == Form::BoardsReversed;
            let are_examples =
                boards.walk.illegal.is_some() || boards.walk.length == 1 && words.walk.length > 1;
            if are_examples && (self.solves(&words.walk) || boards.walk.length == 1) {
                drawn.clear();
            } else if agrees {
                self.take(&words.spans);
            } else if !is_decoration
                && !is_remark
                && (self.solves(&boards.walk) || self.solves(&words.walk))
            {
                return Err(Refusal::BoardsAndMovesDiffer);
            }
        }
        if !drawn.is_empty() {
            return Ok(drawn);
        }
        if said.is_empty() {
            return self.without_directions(phrases.ok()).map(|it| vec![it]);
        }
        let answer = |(at, Directions { walk, spans }): (usize, Directions)| {
            let working = exchanged.get(at).filter(|it| self.solves(&it.walk));
            let works_exchanged = !self.solves(&walk) && working.is_some();
            let exchanged_tile_sum = working.map_or(0, |it| it.walk.tile_sum);
            self.take(&spans);
            let line = self.lines.at(spans[0].start);
            Answer {
                works_exchanged,
                exchanged_tile_sum,
                ..Answer::new(Form::Directions, walk, line)
            }
        };
        Ok(said.into_iter().enumerate().map(answer).collect())
    }

    fn take(&mut self, spans: &[Range<usize>]) {
        for span in spans {
            self.lines.mark(self.lines.at(span.start)..=self.lines.at(span.end - 1), Role::Path);
        }
        self.rest.take(spans.iter().cloned());
        self.moves.extend(spans.iter().take(1000).cloned());
    }

    fn drawn(&self, run: &Run) -> Result<Answer, Refusal> {
        let (boards, start) = (self.found.boards, *self.puzzle.start());
        let mut order = run.piece.boards.clone();
        let is_end =
            |at: usize| [start.cells(), self.puzzle.goal().cells()].contains(&boards.cells(at));
        // A malformed board counts inside the path, or just beyond an end that is neither start nor goal.
        let (first, last) = run.piece.ends();
        let from = if is_end(first) { first + 1 } else { first };
        let to = if is_end(last) { last } else { last + 1 };
        boards.check_faults(|before| (from..=to).contains(&before))?;
        let form =
            if run.piece.shape == Shape::Reversed { Form::BoardsReversed } else { Form::Boards };
        if form == Form::BoardsReversed {
            order.reverse();
        }
        let (mut walk, mut here) = (Walk::new(&start, []), start);
        for (at, board) in order.iter().filter_map(|&at| Some((at, boards.get(at)?))) {
            if board != here {
                let jump = Written::Jump(boards.places[at].line);
                walk.push(move_between(&here, &board).map_or(jump, Written::Direction));
            }
            here = board;
        }
        match order.into_iter().find(|&at| boards.places[at].is_guess) {
            Some(guess) if !self.solves(&walk) && !boards.keeps_spacing => {
                Err(Refusal::BlankUnclear.at_line(boards.places[guess].line as usize))
            }
            _ => Ok(Answer::new(form, walk, *run.lines.start())),
        }
    }

    fn without_directions(&mut self, phrases: Option<Phrases>) -> Result<Answer, Refusal> {
        let boards = self.found.boards;
        if self.puzzle.start() == self.puzzle.goal() && boards.count() > 0 {
            return Ok(self.without_path(Form::Boards, boards.places[0].line as usize));
        }
        if self.found.runs.iter().any(|run| run.is_log) {
            return self.tiles()?.ok_or(Refusal::NoPath);
        }
        let unknown = phrases.and_then(|it| it.first_unknown(self.rest.text()));
        let is_after_start =
            |before: usize| before > 0 && boards.cells(before - 1) == self.puzzle.start().cells();
        let sound = boards.check_faults(is_after_start);
        match (self.tiles(), sound) {
            (Ok(Some(answer)), sound) if self.solves(&answer.walk) || sound.is_ok() => Ok(answer),
            (_, Err(malformed)) => Err(malformed),
            (tiles, Ok(())) => Err(tiles.err().or(unknown).unwrap_or(Refusal::NoPath)),
        }
    }

    fn tiles(&mut self) -> Result<Option<Answer>, Refusal> {
        let tiles = Tiles::read(self.rest.text(), self.puzzle.size().cells());
        let lists = tiles.lists();
        let start = self.puzzle.start();
        let mut walks =
            lists.iter().map(|it| (it, Walk::new(start, it.numbers().map(Written::Tile))));
        let solving = walks.clone().find(|(_, walk)| self.solves(walk));
        let Some((list, walk)) = solving.or_else(|| walks.next()) else { return Ok(None) };
        let spans: Vec<Range<usize>> = list.spans().collect();
        if !self.solves(&walk) {
            // Beside a log or a length, or under a table's header, numbers that hardly begin a path are figures.
            let line = self.lines.at(spans[0].start);
            let has_other_answer = summary::in_table(self.rest.text(), &(line..=line)).is_some()
                || self.states_length
                || self.found.runs.iter().any(|run| run.is_log);
            if has_other_answer && walk.legal_moves() <= 2 {
                return Ok(None);
            } else if spans.iter().map(Range::len).sum::<usize>() <= 2 && spans.len() == 1 {
                return Err(Refusal::OnlyANumber);
            }
        }
        list.check()?;
        self.take(&spans);
        Ok(Some(Answer::new(Form::Tiles, walk, self.lines.at(spans[0].start))))
    }
}
