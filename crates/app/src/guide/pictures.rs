//! Pictures on the tiles, and the way from a photo of a scrambled puzzle to its start. The pixels
//! stay in the browser's hands: here a piece is only a cell of some picture.

use jiugong_core::link::Pairs;
use jiugong_core::names::{Named, named};
use jiugong_core::solver::{Board, Size};

use super::swapping::Swapping;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn,
    Own,
    /// Of a scrambled puzzle.
    Photo,
}

named!(Source { BuiltIn: "built-in", Own: "own", Photo: "photo" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoPicture,
    TooLarge,
    /// The browser no longer has the picture in use.
    Lost,
}

named!(Fault { NoPicture: "no-picture", TooLarge: "too-large", Lost: "lost" });
jiugong_words::labelled!(Fault: PICTURE_FAULT);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is only one")]
pub enum Step {
    #[default]
    Choose,
    Crop,
    FindGap,
    /// The pieces as the user has laid them, beside the photo's. They are numbered as in the photo.
    Assemble(Swapping),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pictures {
    pub source: Option<Source>,
    /// The start and the goal that the photo was found to show.
    photographed: Option<Swapping>,
    pub has_numbers: bool,
    pub step: Step,
    /// The photo to crop has not yet taken the last one's place.
    is_photo_new: bool,
    /// The pieces, while the user is back at an earlier step.
    set_aside: Option<Swapping>,
    /// The user has said that the picture is whole, and no slides can make it so.
    pub is_refused: bool,
    pub fault: Option<Fault>,
}

impl Pictures {
    /// The picture in use for this goal, and which tile has each of its cells.
    pub fn faces(&self, goal: &Board) -> Option<(Source, Board)> {
        match self.source? {
            Source::Photo => Some((Source::Photo, self.photo_for(goal)?)),
            source => Some((source, *goal)),
        }
    }

    /// The board that the photo shows, if it is of a puzzle with this goal.
    pub fn photo_for(&self, goal: &Board) -> Option<Board> {
        self.photographed.filter(|it| it.other == *goal).map(|it| it.board)
    }

    /// `news` names the [`Source`] that a file was read as, or a [`Fault`].
    pub(super) fn hear(&mut self, news: &str) {
        self.fault = Fault::from_name(news);
        match Source::from_name(news) {
            Some(Source::Photo) => (self.step, self.is_photo_new) = (Step::Crop, true),
            Some(source) => self.source = Some(source),
            None if self.fault == Some(Fault::Lost) => {
                (self.source, self.step) = (None, Step::Choose)
            }
            None => {}
        }
    }

    pub(super) fn tap(&mut self, cell: usize, size: Size) {
        self.is_refused = false;
        match &mut self.step {
            Step::FindGap => {
                let photo = numbered(size, cell);
                let laid = self.set_aside.filter(|pieces| pieces.other == photo);
                self.step = Step::Assemble(laid.unwrap_or(Swapping::new(photo, photo)));
            }
            Step::Assemble(pieces) => pieces.tap(cell),
            _ => {}
        }
    }

    pub(super) fn back(&mut self) {
        self.is_refused = false;
        self.step = match self.step {
            Step::Assemble(pieces) => {
                self.set_aside = Some(pieces);
                Step::FindGap
            }
            Step::FindGap => Step::Crop,
            _ => Step::Choose,
        };
    }

    /// Once the picture is whole, gives the start and the goal.
    pub(super) fn go_on(&mut self) -> Option<(Board, Board)> {
        if self.step == Step::Crop {
            self.step = Step::FindGap;
            if std::mem::take(&mut self.is_photo_new) {
                (self.photographed, self.set_aside) = (None, None);
            }
        }
        let Step::Assemble(pieces) = self.step else { return None };
        self.is_refused = !pieces.is_solvable();
        if self.is_refused {
            return None;
        }
        let goal = numbered(pieces.board.size(), pieces.board.blank());
        let number = |piece: &u8| goal.cells()[cell_of(&pieces.board, *piece)];
        let tiles: Vec<u8> = pieces.other.cells().iter().map(number).collect();
        let start = Board::new(goal.size(), &tiles).ok()?;
        (self.source, self.photographed) = (Some(Source::Photo), Some(Swapping::new(start, goal)));
        Some((start, goal))
    }

    pub(super) fn write_memo(&self, pairs: &mut Pairs) {
        pairs.push("picture", self.source.map_or("", Named::name));
        pairs.push("numbers", u8::from(self.has_numbers).to_string());
        self.photographed.iter().for_each(|it| it.write_memo("photographed", pairs));
        let pieces = match self.step {
            Step::Assemble(pieces) => Some(pieces),
            Step::Crop | Step::FindGap => self.set_aside,
            Step::Choose => None,
        };
        pieces.iter().for_each(|it| it.write_memo("pieces", pairs));
    }

    pub(super) fn from_memo(pairs: &Pairs) -> Self {
        Self {
            source: pairs.get("picture").and_then(Source::from_name),
            photographed: Swapping::from_memo("photographed", pairs),
            has_numbers: pairs.number("numbers") == Some(1),
            step: Swapping::from_memo("pieces", pairs).map_or(Step::Choose, Step::Assemble),
            ..Self::default()
        }
    }
}

pub fn cell_of(board: &Board, tile: u8) -> usize {
    board.cells().iter().position(|&it| it == tile).unwrap_or_default()
}

/// Tiles in reading order, round a blank in this cell.
fn numbered(size: Size, blank: usize) -> Board {
    let mut tiles: Vec<u8> = (1..size.cells() as u8).collect();
    tiles.insert(blank.min(tiles.len()), 0);
    Board::new(size, &tiles).expect("each number appears once")
}
