//! Entering a puzzle by taps or keys: its size, its tiles, and its goal.

use jiugong_core::link::Pairs;
use jiugong_core::solver::{Board, Size};

use super::keypad::Keypad;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TypedBoard {
    /// None, the start's, or that and the goal's. The last one takes the taps.
    pads: Vec<Keypad>,
}

pub enum Question<'a> {
    Size,
    Start(&'a Keypad),
    /// Which goal, for this start.
    Goal(Board),
    OwnGoal(&'a Keypad),
}

impl TypedBoard {
    const KEYS: [&str; 2] = ["entered-start", "entered-goal"];

    pub fn question(&self) -> Question<'_> {
        match &self.pads[..] {
            [] => Question::Size,
            [start] => start.board().map_or(Question::Start(start), Question::Goal),
            [.., goal] => Question::OwnGoal(goal),
        }
    }

    pub(super) fn of_size(size: Size) -> Self {
        Self { pads: vec![Keypad::new(size)] }
    }

    pub(super) fn start(&self) -> Option<Board> {
        self.pads.first()?.board()
    }

    pub(super) fn own_goal(&self) -> Option<Board> {
        self.pads.get(1)?.board()
    }

    pub(super) fn pad_mut(&mut self) -> Option<&mut Keypad> {
        self.pads.last_mut()
    }

    pub(super) fn begin_own_goal(&mut self) {
        if let Question::Goal(start) = self.question() {
            self.pads.push(Keypad::new(start.size()));
        }
    }

    /// Erases a tile, or returns from an empty pad to the question before.
    pub(super) fn back(&mut self) {
        match self.pads.last_mut() {
            Some(pad) if !pad.is_empty() => pad.erase(),
            _ => _ = self.pads.pop(),
        }
    }

    pub(super) fn write_memo(&self, pairs: &mut Pairs) {
        for (key, pad) in Self::KEYS.into_iter().zip(&self.pads) {
            pad.write_memo(key, pairs);
        }
    }

    pub(super) fn from_memo(pairs: &Pairs) -> Self {
        Self {
            pads: Self::KEYS.into_iter().map_while(|key| Keypad::from_memo(key, pairs)).collect(),
        }
    }
}
