//! Learn's chapters, which `build/` makes from `chapters/*.toml`, and what is said of an attempt.

pub mod terms;
pub mod writing;

use std::cmp::Ordering;

use jiugong_core::experiment::challenge::Challenge;
use jiugong_core::number::grouped;
use jiugong_core::solver::Board;
use jiugong_core::writing::Step;

use crate::language::{Lang, Translations, texts};
use terms::Term;

include!(concat!(env!("OUT_DIR"), "/chapters.rs"));

/// In each language. See [`terms::pieces`] for its marks.
#[derive(Debug)]
pub struct Text(Translations);

impl Text {
    const NONE: Self = Self("");

    pub fn said_in(&self, lang: Lang) -> &'static str {
        lang.pick(self.0)
    }
}

pub struct Chapter {
    /// In links and in stored progress, so it must never change.
    pub name: &'static str,
    pub title: Text,
    pub about: Text,
    /// The terms that it introduces.
    pub terms: &'static [Term],
    /// How many cards it has: at least one.
    pub length: usize,
    place: usize,
}

impl Chapter {
    /// The last card is the check. Cards are kept apart from their chapter, so that a download that only
    /// explains terms can leave them out.
    pub fn cards(&self) -> &'static [Card] {
        CARDS[self.place]
    }
}

/// One thing to do, and what is told once it is done.
pub struct Card {
    pub say: Text,
    pub figure: Option<Figure>,
    /// The figure afterwards.
    pub reveal: Option<Figure>,
    /// The figure's puzzle and method, as a link gives them.
    pub link: &'static str,
    pub ask: Ask,
    pub hint: Text,
    pub then: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// The start and the goal, to look at.
    Puzzle,
    Board,
    /// A 2×2 board, and its place among all its states.
    Ring,
    Neighbours,
    Inversions,
    Estimate,
    /// How many states lie at each distance.
    Layers,
    Stage,
    Race,
    Formula,
}

impl Figure {
    pub fn has_board_to_play(self) -> bool {
        matches!(
            self,
            Self::Board | Self::Ring | Self::Neighbours | Self::Inversions | Self::Estimate
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Ask {
    /// Reach the goal.
    Play,
    Moves(usize),
    /// Take the stage to this step, or to its end.
    Steps(Option<usize>),
    /// Say which node leaves OPEN next.
    Pick,
    /// See the race out.
    Watch,
    /// Take the layers' slider this far.
    Slide(usize),
    Number {
        answer: u64,
        must_be_right: bool,
    },
    Choose {
        choices: &'static [Choice],
        must_be_right: bool,
    },
    Challenge {
        challenge: Challenge,
        answer: &'static str,
    },
    /// Add to the program until it passes the step's tests. `answer` is our Python for the step.
    Write {
        step: Step,
        answer: &'static str,
    },
}

#[derive(Debug)]
pub struct Choice {
    pub say: Text,
    /// Empty unless it is shown in place of words.
    pub board: &'static str,
    pub is_right: bool,
    pub reply: Text,
}

/// How a guess stands to the truth. Within a quarter either way, it is close.
pub fn of_guess(guess: u64, answer: u64, lang: Lang) -> String {
    let (low, high) = (u128::from(guess.min(answer)), u128::from(guess.max(answer)));
    match guess.cmp(&answer) {
        Ordering::Equal => lang.is_right().into(),
        _ if high * 4 <= low * 5 => lang.guess_is_close(guess),
        Ordering::Less => lang.guess_is_low(guess),
        Ordering::Greater => lang.guess_is_high(guess),
    }
}

/// The pairs of tiles that stand with the larger first.
pub fn inversions(board: &Board) -> Vec<(u8, u8)> {
    let tiles: Vec<u8> = board.cells().iter().copied().filter(|&it| it != 0).collect();
    let pairs = (0..tiles.len()).flat_map(|a| (a + 1..tiles.len()).map(move |b| (a, b)));
    pairs.map(|(a, b)| (tiles[a], tiles[b])).filter(|(first, second)| first > second).collect()
}

/// `layers` are the numbers of states at each distance.
pub fn of_layer(layers: &[u32], distance: usize, lang: Lang) -> String {
    let within: u32 = layers.iter().take(distance + 1).sum();
    let count = grouped(layers.get(distance).copied().unwrap_or(0).into());
    lang.say(texts::LayerHas { moves: lang.moves(distance), count, within })
}
