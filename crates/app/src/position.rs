//! A board that is being played, and the moves that led to it. Playing never changes the puzzle.

use jiugong_core::letters::{Letters, read_letter};
use jiugong_core::link::{LONGEST_VALUE, Pairs};
use jiugong_core::moves::{self, Slide};
use jiugong_core::outcome::Outcome;
use jiugong_core::refusal::{Expected, Refusal};
use jiugong_core::request::Request;
use jiugong_core::solver::{Board, Direction};
use serde::{Deserialize, Serialize};

use crate::Effects;
use crate::events::{self, By};
use crate::setup::Setup;

/// What the user does to the board on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardAction {
    /// A cell was tapped or clicked.
    Tap(usize),
    /// An arrow key, or a swipe that began on this cell. The direction is the *tile's*.
    Push(Direction, Option<usize>),
    Undo,
    Restart,
}

/// Its text is the board, a space, and the letters of the blank's moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Position {
    board: Board,
    moves: Vec<Direction>,
}

impl Position {
    pub fn at(board: Board) -> Self {
        Self { board, moves: Vec::new() }
    }

    /// `letters` are the moves that led to `board`, as a link's `played` gives them.
    pub fn reached(board: Board, letters: &str) -> Result<Self, Refusal> {
        let moves: Option<Vec<Direction>> = letters.chars().map(read_letter).collect();
        moves
            .map(|moves| Self { board, moves })
            .filter(|position| position.walk_back().is_some())
            .ok_or_else(|| Refusal::bad_option("played", letters, Expected::Moves))
    }

    /// This position, after `moves` too.
    pub(crate) fn after(mut self, moves: &[Direction]) -> Self {
        for &direction in moves {
            self.slide(direction);
        }
        self
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (board, letters) = text.split_once(' ')?;
        Self::reached(board.parse().ok()?, letters).ok()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The board before the moves.
    pub fn origin(&self) -> Board {
        self.walk_back().unwrap_or(self.board)
    }

    fn walk_back(&self) -> Option<Board> {
        self.moves.iter().rev().try_fold(self.board, |board, step| board.after(step.opposite()))
    }

    pub fn slide(&mut self, direction: Direction) -> Option<Slide> {
        let slide = Slide::new(&self.board, direction)?;
        self.board = slide.board;
        self.moves.push(direction);
        Some(slide)
    }

    fn undo(&mut self) -> Option<Slide> {
        let slide = Slide::new(&self.board, self.moves.pop()?.opposite())?;
        self.board = slide.board;
        Some(slide)
    }

    /// Makes the user's moves and fires their events. Returns the last slide, if a tile slid.
    pub(crate) fn play(
        &mut self,
        action: BoardAction,
        setup: &Setup,
        effects: &mut Effects,
    ) -> Option<Slide> {
        let moves = match action {
            BoardAction::Tap(cell) => moves_to(&self.board, cell),
            BoardAction::Push(direction, from) => moves_for_push(&self.board, direction, from),
            BoardAction::Undo | BoardAction::Restart => Vec::new(),
        };
        let mut slides: Vec<Slide> = moves.iter().filter_map(|&it| self.slide(it)).collect();
        if action == BoardAction::Undo {
            slides.extend(self.undo());
        }
        for slide in &slides {
            effects.push(events::moved(slide, setup.method().letters(), By::User));
        }
        if !moves.is_empty()
            && self.board == setup.goal()
            && let Ok(request) = Request::new(self.origin(), Some(self.board), setup.method())
        {
            effects.push(events::solved(&request, &Outcome::from_moves(&self.moves), By::User));
        }
        slides.pop()
    }

    /// In a link, `start` is the board on screen and `played` the moves that led to it.
    pub(crate) fn write(&self, pairs: &mut Pairs) {
        pairs.set("start", self.board.to_string());
        let recent = &self.moves[self.moves.len().saturating_sub(LONGEST_VALUE)..];
        pairs.push_if_short("played", &moves::letters(recent, Letters::Blank));
    }
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        format!("{} {}", position.board, moves::letters(&position.moves, Letters::Blank))
    }
}

impl TryFrom<String> for Position {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a position")
    }
}

/// The moves that bring the blank to `cell` along its row or column, or none.
pub fn moves_to(board: &Board, cell: usize) -> Vec<Direction> {
    let line = |direction| {
        let next = |&cell: &usize| board.size().neighbour(cell, direction);
        let distance =
            std::iter::successors(Some(board.blank()), next).position(|at| at == cell)?;
        Some(vec![direction; distance])
    };
    Direction::ALL.into_iter().find_map(line).unwrap_or_default()
}

/// A swipe from a tile towards the blank takes all the tiles between along, and any other swipe
/// from a tile moves nothing. An arrow key moves the one tile that can go that way.
fn moves_for_push(board: &Board, direction: Direction, from: Option<usize>) -> Vec<Direction> {
    let blank_goes = direction.opposite();
    let mut moves = match from.filter(|&cell| cell != board.blank()) {
        Some(cell) => moves_to(board, cell),
        None if board.after(blank_goes).is_some() => vec![blank_goes],
        None => Vec::new(),
    };
    moves.retain(|&it| it == blank_goes);
    moves
}
