//! Is a list of moves legal, does it reach the goal, and is it a shortest one?

use std::ops::Range;
use std::rc::Rc;

use jiugong_solver::{Board, Direction, DistanceTable, Puzzle};
use serde::{Deserialize, Serialize};

use crate::job::{Clock, Solving};
use crate::method::Letters;
use crate::outcome::{Ending, Path};
use crate::problem::Problem;
use crate::read::moves::{self, Written};
use crate::request::Request;
use crate::study::{Findings, Study};
use crate::text::Lang;
use crate::write::{self, Slide, direction_word};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub request: Request,
    /// Of the list as written.
    pub length: usize,
    /// The moves before the first illegal one.
    pub legal_moves: Path,
    /// What the first illegal move names: a tile, and the index of the blank's direction.
    illegal: Option<(Option<u8>, Option<u8>)>,
    pub reaches_goal: bool,
    /// It fails, but would reach the goal if U, D, L and R named the other one's direction.
    pub works_exchanged: bool,
    /// Unknown if there is no solution, or if the search was stopped.
    pub shortest_length: Option<usize>,
    /// The first move that is on no shortest path, counted from 1.
    pub first_wasted: Option<usize>,
    /// Only on 3×3.
    pub shortest_paths: Option<u64>,
}

/// A search finds the shortest length. Further ones, from boards along the list, close in on the
/// first wasted move: once a list has left the shortest paths, it never catches up.
pub struct Checking {
    request: Request,
    text: Rc<str>,
    verdict: Option<Verdict>,
    solving: Solving,
    /// This many moves may be the longest start of the list that wastes none.
    candidates: Range<usize>,
}

impl Checking {
    pub fn new(request: Request, text: Rc<str>) -> Self {
        let solving = Solving::new(request.automatic());
        Self { request, text, verdict: None, solving, candidates: 0..0 }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }
}

impl Study for Checking {
    fn step(&mut self, clock: Clock) -> Result<bool, Problem> {
        let Some(verdict) = &mut self.verdict else {
            self.verdict = Some(Verdict::by_playing(self.request, &self.text)?);
            return Ok(false);
        };
        let Some(outcome) = self.solving.step(clock) else { return Ok(false) };
        if outcome.ending != Ending::Solved {
            return Ok(true);
        }
        let (moves, distance) = (&verdict.legal_moves.0, outcome.lower_bound as usize);
        let middle = |range: &Range<usize>| (range.start + range.end) / 2;
        match verdict.shortest_length {
            None if verdict.reaches_goal && moves.len() == distance => {
                self.candidates = distance..distance + 1;
            }
            None => self.candidates = 0..moves.len().min(distance) + 1,
            Some(shortest) if middle(&self.candidates) + distance == shortest => {
                self.candidates.start = middle(&self.candidates);
            }
            Some(_) => self.candidates.end = middle(&self.candidates),
        }
        verdict.shortest_length.get_or_insert(distance);
        if self.candidates.len() == 1 {
            verdict.first_wasted = Some(self.candidates.end).filter(|&at| at <= moves.len());
            return Ok(true);
        }
        let board =
            write::board_after(self.request.puzzle().start(), &moves[..middle(&self.candidates)]);
        self.solving = Solving::new(self.request.automatic().with_boards((board, None))?);
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        0.0
    }

    fn findings(&self, is_done: bool) -> Findings {
        let verdict = self.verdict.clone().filter(|_| is_done);
        verdict.map_or(Findings::NoneYet, |verdict| Findings::Moves(Box::new(verdict)))
    }
}

/// The moves as far as they are legal, and the board that they lead to.
fn play(start: &Board, written: &[Written]) -> (Vec<Direction>, Board) {
    let (mut board, mut moves) = (*start, Vec::new());
    for slide in written {
        let Some(slide) = slide.on(&board).and_then(|way| Slide::new(&board, way)) else { break };
        moves.push(slide.direction);
        board = slide.board;
    }
    (moves, board)
}

/// How many different shortest solutions a solvable 3×3 puzzle has.
pub fn shortest_paths(puzzle: &Puzzle) -> Option<u64> {
    fn count(table: &DistanceTable, board: &Board, distance: u32) -> u64 {
        let Some(nearer) = distance.checked_sub(1) else { return 1 };
        let next = Direction::ALL.into_iter().filter_map(|direction| board.after(direction));
        let next = next.filter(|next| table.distance(next) == Some(nearer));
        next.map(|next| count(table, &next, nearer)).sum()
    }
    let table = DistanceTable::new(puzzle.goal())?;
    Some(count(&table, puzzle.start(), table.distance(puzzle.start())?))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Correct,
    Wrong,
    /// It solves the puzzle, but the shortest length was not found in time.
    Limit,
}

impl Mark {
    /// The answer to "correct?".
    pub fn in_words(self, lang: Lang) -> &'static str {
        match self {
            Self::Correct => lang.yes(),
            Self::Wrong => lang.no(),
            Self::Limit => "?",
        }
    }
}

/// The JSON of `jiugong check --json` and `Jiugong.check`. Its fields are a promise to users.
#[derive(Serialize)]
pub struct CheckReply {
    pub status: Mark,
    pub legal: bool,
    pub reaches_goal: bool,
    pub length: usize,
    pub shortest_length: Option<usize>,
    pub first_illegal_move: Option<usize>,
    pub first_wasted_move: Option<usize>,
    pub works_exchanged: bool,
    pub shortest_paths: Option<u64>,
    pub message: String,
}

impl Verdict {
    /// All that takes no search.
    fn by_playing(request: Request, text: &str) -> Result<Self, Problem> {
        let (puzzle, letters) = (request.puzzle(), request.method().letters());
        let read = |letters| moves::read(text, letters, puzzle.size().cells());
        let solves = |written: &[Written]| {
            let (moves, end) = play(puzzle.start(), written);
            moves.len() == written.len() && end == *puzzle.goal()
        };
        let written = read(letters)?;
        let (legal_moves, reaches_goal) = (play(puzzle.start(), &written).0, solves(&written));
        let illegal = written.get(legal_moves.len());
        Ok(Self {
            request,
            length: written.len(),
            illegal: illegal.map(|it| (it.tile, it.direction.map(|direction| direction as u8))),
            legal_moves: Path(legal_moves),
            reaches_goal,
            works_exchanged: !reaches_goal && read(letters.other()).is_ok_and(|it| solves(&it)),
            shortest_length: None,
            first_wasted: None,
            shortest_paths: shortest_paths(puzzle),
        })
    }

    pub fn mark(&self) -> Mark {
        match self.shortest_length {
            _ if !self.reaches_goal => Mark::Wrong,
            Some(shortest) if shortest == self.length => Mark::Correct,
            Some(_) => Mark::Wrong,
            None => Mark::Limit,
        }
    }

    pub fn first_illegal(&self) -> Option<usize> {
        self.illegal.map(|_| self.legal_moves.0.len() + 1)
    }

    /// The board before a move that is counted from 1, and the slide if that move is legal.
    fn before(&self, number: usize) -> (Board, Option<Slide>) {
        let moves = &self.legal_moves.0;
        let board = write::board_after(self.request.puzzle().start(), &moves[..number - 1]);
        (board, moves.get(number - 1).and_then(|&direction| Slide::new(&board, direction)))
    }

    /// The boards that show what went wrong, each with a tile to mark and a caption.
    pub fn pictures(&self, lang: Lang) -> Vec<(Board, Option<u8>, String)> {
        let mut pictures = Vec::new();
        if let Some(number) = self.first_wasted
            && let (board, Some(slide)) = self.before(number)
        {
            pictures.push((board, Some(slide.tile), lang.before_move(number)));
            pictures.push((slide.board, Some(slide.tile), lang.after_move(number)));
        }
        let played = self.legal_moves.0.len();
        let end = self.before(played + 1).0;
        if let Some((tile, _)) = self.illegal {
            pictures.push((end, tile, lang.before_move(played + 1)));
        } else if !self.reaches_goal && self.first_wasted != Some(played) {
            pictures.push((end, None, lang.after_move(played)));
        }
        pictures
    }

    pub fn headline(&self, lang: Lang) -> String {
        let moves = lang.moves(self.length);
        match (self.first_illegal(), self.mark(), self.shortest_length) {
            (Some(number), ..) => lang.move_is_illegal(number),
            _ if !self.reaches_goal => lang.misses_the_goal(moves),
            (_, Mark::Correct, _) => lang.is_correct(moves),
            (_, _, Some(shortest)) => lang.is_too_long(moves, lang.moves(shortest)),
            (_, _, None) => lang.is_not_judged(moves),
        }
    }

    /// The sentences that follow the headline.
    pub fn reasons(&self, lang: Lang) -> Vec<String> {
        let whose = self.request.method().letters();
        let mut reasons = Vec::new();
        let word = |index: u8, whose: Letters| {
            direction_word(whose.turn(Direction::ALL[usize::from(index) % 4]), lang)
        };
        reasons.extend(match (self.illegal, whose) {
            (Some((Some(tile), None)), _) => Some(lang.tile_not_beside(tile)),
            (Some((Some(tile), Some(way))), _) => {
                Some(lang.tile_cannot_go(tile, word(way, Letters::Tile)))
            }
            (Some((_, Some(way))), Letters::Blank) => Some(lang.blank_cannot_go(word(way, whose))),
            (Some((_, Some(way))), Letters::Tile) => Some(lang.no_tile_can_go(word(way, whose))),
            _ => None,
        });
        if self.works_exchanged {
            reasons.push(match whose {
                Letters::Blank => lang.works_as_tile().into(),
                Letters::Tile => lang.works_as_blank().into(),
            });
        }
        if !self.request.puzzle().is_solvable() {
            reasons.push(lang.cannot_reach().into());
        }
        if let Some(number) = self.first_wasted
            && let (_, Some(slide)) = self.before(number)
        {
            reasons.push(lang.first_wasted(number, slide.in_words(lang)));
        } else if let (Some(shortest), None, false) =
            (self.shortest_length, self.illegal, self.reaches_goal)
            && self.length < shortest
        {
            reasons.push(lang.stops_short(lang.moves(shortest - self.length)));
        }
        reasons
    }

    pub fn reply(&self, lang: Lang) -> CheckReply {
        let sentences = [vec![self.headline(lang)], self.reasons(lang)].concat();
        CheckReply {
            status: self.mark(),
            legal: self.illegal.is_none(),
            reaches_goal: self.reaches_goal,
            length: self.length,
            shortest_length: self.shortest_length,
            first_illegal_move: self.first_illegal(),
            first_wasted_move: self.first_wasted,
            works_exchanged: self.works_exchanged,
            shortest_paths: self.shortest_paths,
            message: sentences.join(lang.between_sentences()),
        }
    }

    /// "The shortest has 5 moves, and there is 1 such path."
    pub fn paths_in_words(&self, lang: Lang) -> Option<String> {
        let moves = lang.moves(self.shortest_length?);
        Some(lang.shortest_paths(self.shortest_paths?, moves))
    }
}
