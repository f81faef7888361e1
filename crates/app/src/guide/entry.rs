//! Entering a puzzle by taps: its size, its tiles, and its goal.

use jiugong_core::link::Pairs;
use jiugong_core::solver::{Board, Size};

/// A board that is being filled in reading order.
#[derive(Clone, Debug, PartialEq)]
pub struct Pad {
    pub size: Size,
    pub tiles: Vec<u8>,
}

impl Pad {
    fn new(size: Size) -> Self {
        Self { size, tiles: Vec::new() }
    }

    fn unused(&self) -> Vec<u8> {
        (0..self.size.cells() as u8).filter(|tile| !self.tiles.contains(tile)).collect()
    }

    fn put(&mut self, tile: u8) {
        if self.unused().contains(&tile) {
            self.tiles.push(tile);
        }
    }

    /// Once all but one are in: the last tile needs no tap.
    pub fn board(&self) -> Option<Board> {
        let unused = Some(self.unused()).filter(|unused| unused.len() == 1)?;
        Board::new(self.size, &[&self.tiles[..], &unused].concat()).ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// None, the start's, or that and the goal's. The last one takes the taps.
    pads: Vec<Pad>,
}

pub enum Question<'a> {
    Size,
    Start(&'a Pad),
    /// Which goal, for this start.
    Goal(Board),
    OwnGoal(&'a Pad),
}

impl Entry {
    const KEYS: [&str; 2] = ["entered-start", "entered-goal"];

    pub fn question(&self) -> Question<'_> {
        match &self.pads[..] {
            [] => Question::Size,
            [start] => start.board().map_or(Question::Start(start), Question::Goal),
            [.., goal] => Question::OwnGoal(goal),
        }
    }

    pub(super) fn of_size(size: Size) -> Self {
        Self { pads: vec![Pad::new(size)] }
    }

    pub(super) fn start(&self) -> Option<Board> {
        self.pads.first()?.board()
    }

    pub(super) fn begin_own_goal(&mut self) {
        if let Question::Goal(start) = self.question() {
            self.pads.push(Pad::new(start.size()));
        }
    }

    /// Gives the user's own goal, if this tile completes it. The pad then stays as it was, so that
    /// Back finds a question to answer.
    pub(super) fn put(&mut self, tile: u8) -> Option<Board> {
        match &mut self.pads[..] {
            [start] if start.board().is_none() => start.put(tile),
            [_, goal] => {
                goal.put(tile);
                return goal.board().inspect(|_| _ = goal.tiles.pop());
            }
            _ => {}
        }
        None
    }

    pub(super) fn undo(&mut self) {
        self.pads.pop_if(|pad| pad.tiles.pop().is_none());
    }

    pub(super) fn write_memo(&self, pairs: &mut Pairs) {
        for (key, Pad { size, tiles }) in Self::KEYS.into_iter().zip(&self.pads) {
            let tiles: String = tiles.iter().map(|tile| format!(",{tile}")).collect();
            pairs.push(key, format!("{},{}{tiles}", size.rows(), size.cols()));
        }
    }

    pub(super) fn from_memo(pairs: &Pairs) -> Self {
        let pad = |key| {
            let mut numbers = pairs.get(key)?.split(',').filter_map(|it| it.parse::<u8>().ok());
            let mut pad = Pad::new(Size::new(numbers.next()?.into(), numbers.next()?.into()).ok()?);
            numbers.take(pad.size.cells() - 1).for_each(|tile| pad.put(tile));
            Some(pad)
        };
        Self { pads: Self::KEYS.into_iter().map_while(pad).collect() }
    }
}
