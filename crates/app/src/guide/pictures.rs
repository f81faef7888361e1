//! Pictures on the tiles, and the way from a photo of a scrambled puzzle to its start. The pixels
//! stay in the browser's hands: here a piece is only a cell of some picture.

use std::fmt;

use jiugong_core::link::Pairs;
use jiugong_core::names::{Named, named, switch};
use jiugong_core::refusal::{Expected, Refusal};
use jiugong_core::solver::{Board, Size};

use super::crop::{Crop, Slot};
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
    /// The browser no longer has a picture.
    Lost,
}

named!(Fault { NoPicture: "no-picture", TooLarge: "too-large", Lost: "lost" });
jiugong_words::labelled!(Fault: PICTURE_FAULT);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Choose,
    Crop,
    FindGap,
    Assemble,
}

named!(Step { Choose: "choose", Crop: "crop", FindGap: "find-gap", Assemble: "assemble" });

impl Step {
    pub(super) const KEY: &str = "photo-step";

    /// A memo that names no step is as far as its pieces show.
    pub(super) fn from_memo(pairs: &Pairs) -> Self {
        let reached = if pairs.get("pieces").is_some() { Self::Assemble } else { Self::Choose };
        pairs.get(Self::KEY).and_then(Self::from_name).unwrap_or(reached)
    }
}

/// What the browser cuts pieces from. Its text is how a canvas asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Plain(Source),
    Photo(Crop),
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(source) => f.write_str(source.name()),
            Self::Photo(crop) => crop.fmt(f),
        }
    }
}

/// A photo whose picture has been made whole.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Photo {
    crop: Crop,
    /// The start that it shows, and the goal.
    puzzle: Swapping,
}

/// A photo that is being worked on. Nothing else changes until its picture is whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub crop: Crop,
    /// That of the page's puzzle, until one is chosen or accepted.
    pub size: Option<Size>,
    /// The pieces as the user has laid them, beside the photo's. They are numbered as in the photo.
    pub pieces: Option<Swapping>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pictures {
    pub source: Option<Source>,
    photo: Option<Photo>,
    pub draft: Option<Draft>,
    pub has_numbers: bool,
    pub step: Step,
    /// The user has said that the picture is whole, and no slides can make it so.
    pub is_refused: bool,
    pub fault: Option<Fault>,
}

impl Pictures {
    /// The picture in use for this goal, and which tile has each of its cells.
    pub fn faces(&self, goal: &Board) -> Option<(Picture, Board)> {
        match self.source? {
            Source::Photo => Some((Picture::Photo(self.photo?.crop), self.photo_for(goal)?)),
            source => Some((Picture::Plain(source), *goal)),
        }
    }

    pub fn hides_numbers(&self, goal: &Board) -> bool {
        !self.has_numbers && self.faces(goal).is_some()
    }

    /// The board that the photo shows, if it is of a puzzle with this goal.
    pub fn photo_for(&self, goal: &Board) -> Option<Board> {
        let puzzle = self.photo?.puzzle;
        (puzzle.other == *goal).then_some(puzzle.board)
    }

    /// Where the browser is to put a new photo.
    pub fn spare_slot(&self) -> Slot {
        self.photo.map_or(Slot::First, |photo| photo.crop.slot.other())
    }

    /// `news` is the name of a picture that was read, `cropped` and a [`Crop`], `lost` and the name
    /// of a picture, or another [`Fault`]. A new photo has `size` at first.
    pub(super) fn receive_news(&mut self, news: &str, size: Option<Size>) {
        let (word, rest) = news.split_once(' ').unwrap_or((news, ""));
        self.fault = Fault::from_name(word);
        if let Some(slot) = Slot::from_name(word) {
            self.draft = Some(Draft { crop: Crop::whole(slot), size, pieces: None });
            self.go_to(Step::Crop);
        } else if word == Source::Own.name() {
            self.source = Some(Source::Own);
        } else if self.fault == Some(Fault::Lost) {
            self.forget(rest);
        } else if let (Some(draft), Some(crop)) = (&mut self.draft, Crop::parse(rest)) {
            draft.crop = crop;
        }
    }

    fn forget(&mut self, name: &str) {
        self.draft.take_if(|draft| draft.crop.slot.name() == name);
        self.photo.take_if(|photo| photo.crop.slot.name() == name);
        self.source.take_if(|source| match source {
            Source::Photo => self.photo.is_none(),
            _ => source.name() == name,
        });
        self.go_to(self.step);
    }

    /// Goes to `step`, or to the nearest step before it that the draft is ready for.
    pub(super) fn go_to(&mut self, step: Step) {
        self.is_refused = false;
        self.step = match self.draft {
            None => Step::Choose,
            Some(Draft { pieces: None, .. }) if step == Step::Assemble => Step::FindGap,
            Some(_) => step,
        };
    }

    pub(super) fn resize(&mut self, size: Size) {
        if let Some(draft) = &mut self.draft {
            draft.size = Some(size);
            draft.pieces.take_if(|pieces| pieces.board.size() != size);
        }
    }

    pub(super) fn tap(&mut self, cell: usize, size: Size) {
        let Some(Draft { pieces, .. }) = &mut self.draft else { return };
        match (self.step, pieces) {
            (Step::FindGap, pieces) => {
                let photo = numbered(size, cell);
                pieces.take_if(|laid| laid.other != photo);
                pieces.get_or_insert(Swapping::new(photo, photo));
            }
            (Step::Assemble, Some(pieces)) => pieces.tap(cell),
            _ => return,
        }
        self.go_to(Step::Assemble);
    }

    pub(super) fn back(&mut self) {
        self.go_to(match self.step {
            Step::Assemble => Step::FindGap,
            Step::FindGap => Step::Crop,
            Step::Crop | Step::Choose => Step::Choose,
        });
    }

    /// Once the picture is whole, gives the start and the goal.
    pub(super) fn go_on(&mut self, size: Size) -> Option<(Board, Board)> {
        match self.step {
            Step::Crop => {
                self.resize(size);
                self.go_to(Step::FindGap);
                None
            }
            Step::Assemble => self.accept_draft(),
            Step::Choose | Step::FindGap => None,
        }
    }

    fn accept_draft(&mut self) -> Option<(Board, Board)> {
        let Draft { crop, pieces: Some(pieces), .. } = self.draft? else { return None };
        self.is_refused = !pieces.is_solvable();
        if self.is_refused {
            return None;
        }
        let goal = numbered(pieces.board.size(), pieces.board.blank());
        let number = |piece: &u8| goal.cells()[cell_of(&pieces.board, *piece)];
        let tiles: Vec<u8> = pieces.other.cells().iter().map(number).collect();
        let start = Board::new(goal.size(), &tiles).ok()?;
        self.source = Some(Source::Photo);
        self.photo = Some(Photo { crop, puzzle: Swapping::new(start, goal) });
        Some((start, goal))
    }

    /// A draft that has become the photo stays only for Back.
    pub(super) fn put_away_accepted_draft(&mut self) {
        if let Some(photo) = self.photo {
            self.draft.take_if(|draft| draft.crop.slot == photo.crop.slot);
            self.go_to(self.step);
        }
    }

    /// Takes a link's `picture` or `numbers`.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let value = Some(value).filter(|value| !value.is_empty());
        if key == "numbers" {
            self.has_numbers = switch("numbers", value)?;
        } else if let Some(name) =
            value.filter(|&it| Source::from_name(it) != Some(Source::BuiltIn))
        {
            let expected = Expected::one_of([Source::BuiltIn.name()]);
            return Err(Refusal::bad_option("picture", name, expected));
        } else {
            self.source = value.map(|_| Source::BuiltIn);
        }
        Ok(())
    }

    /// The user's own pictures never leave the device.
    pub(crate) fn write_link(&self, link: &mut Pairs) {
        if self.source == Some(Source::BuiltIn) {
            link.push("picture", Source::BuiltIn.name());
            if self.has_numbers {
                link.push("numbers", "1");
            }
        }
    }

    pub(super) fn write_memo(&self, pairs: &mut Pairs) {
        pairs.push("picture", self.source.map_or("", Named::name));
        pairs.push("numbers", u8::from(self.has_numbers).to_string());
        if let Some(Photo { crop, puzzle }) = self.photo {
            pairs.push("photo-crop", crop.to_string());
            Swapping::write_memo(Some(puzzle), "photographed", pairs);
        }
        if let Some(Draft { crop, size, pieces }) = self.draft {
            pairs.push("draft-crop", crop.to_string());
            if let Some(size) = size {
                pairs.push("draft-rows", size.rows().to_string());
                pairs.push("draft-columns", size.cols().to_string());
            }
            Swapping::write_memo(pieces, "pieces", pairs);
        }
    }

    /// Where a memo gives no crop, it means the whole of the first slot.
    pub(super) fn from_memo(pairs: &Pairs) -> Self {
        let crop = |key| pairs.get(key).and_then(Crop::parse);
        let photo = |puzzle| Photo { crop: crop("photo-crop").unwrap_or_default(), puzzle };
        let size = || Size::new(pairs.number("draft-rows")?, pairs.number("draft-columns")?).ok();
        let draft = match (crop("draft-crop"), Swapping::from_memo("pieces", pairs)) {
            (crop, pieces @ Some(laid)) => Some(Draft {
                crop: crop.unwrap_or_default(),
                size: Some(laid.board.size()),
                pieces,
            }),
            (crop, None) => crop.map(|crop| Draft { crop, size: size(), pieces: None }),
        };
        let mut pictures = Self {
            source: pairs.get("picture").and_then(Source::from_name),
            photo: Swapping::from_memo("photographed", pairs).map(photo),
            draft,
            has_numbers: pairs.number("numbers") == Some(1),
            ..Self::default()
        };
        pictures.go_to(Step::from_memo(pairs));
        pictures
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
