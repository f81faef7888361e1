//! What is known about a list of moves, as facts, in words and as JSON.

use jiugong_solver::{Board, Direction, DistanceTable, Puzzle};
use serde::{Deserialize, Serialize};

use super::answer::{self, play};
use crate::method::Letters;
use crate::outcome::Path;
use crate::problem::Problem;
use crate::read::moves::Written;
use crate::request::Request;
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
    /// Proven, which `first_wasted` being `None` is not if a search was stopped.
    pub(super) wastes_none: bool,
    /// Only on 3×3.
    pub shortest_paths: Option<u64>,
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
    pub(super) fn by_playing(request: Request, text: &str) -> Result<Self, Problem> {
        let (puzzle, letters) = (request.puzzle(), request.method().letters());
        let read = |letters| answer::read(text, puzzle.start(), letters);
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
            wastes_none: false,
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
            _ if !self.reaches_goal && self.length == 0 => lang.no_moves_given().into(),
            _ if !self.reaches_goal => lang.misses_the_goal(moves, self.request.puzzle().goal()),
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
            reasons.push(
                lang.no_moves_lead(self.request.puzzle().start(), self.request.puzzle().goal()),
            );
        }
        if let Some(number) = self.first_wasted
            && let (_, Some(slide)) = self.before(number)
        {
            reasons.push(lang.first_wasted(number, slide.in_words(lang)));
        } else if let (Some(shortest), None, false) =
            (self.shortest_length, self.illegal, self.reaches_goal)
            && self.wastes_none
            && self.length > 0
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
