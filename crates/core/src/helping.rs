//! What spare cores do for `auto` while its proof is out of reach: each looks for short solutions
//! with a shortener of its own. They count nothing and end no search, so one that ends by itself gives the same on any number of cores.

use jiugong_solver::{Puzzle, Shortener};

use crate::improving::MOST_USEFUL_NODES;
use crate::outcome::{Ending, Outcome};
use crate::solving::Clock;

pub struct Helper {
    puzzle: Puzzle,
    place: u8,
    /// Made in the first slice, since on a large board that outlasts a frame.
    shortener: Option<Shortener>,
}

impl Helper {
    /// The helpers' places count from 1.
    pub fn new(puzzle: Puzzle, place: u8) -> Self {
        Self { puzzle, place, shortener: None }
    }

    /// The best solution so far. It is running until more work would seldom gain.
    pub fn run(&mut self, clock: Clock, millis: f64) -> Outcome {
        let deadline = clock() + millis;
        let new = || Shortener::variant(&self.puzzle, self.place).expect("it has a solution");
        let shortener = self.shortener.get_or_insert_with(new);
        while clock() < deadline {
            shortener.advance();
        }
        let is_done = shortener.stats().expanded >= MOST_USEFUL_NODES;
        let ending = if is_done { Ending::Solved } else { Ending::Running };
        Outcome { ending, ..Outcome::from_moves(shortener.moves()) }
    }
}

impl Outcome {
    /// Whether the search has been slow enough to offer a solution that it has not proven.
    pub fn wants_help(&self) -> bool {
        self.path.is_some() && self.ending != Ending::Solved
    }

    /// Takes a helper's solution, if that is shorter.
    pub fn take_help(&mut self, help: &Self) {
        let (Some(own), Some(other)) = (self.moves(), help.moves()) else { return };
        let length = other.len() as u32;
        if !self.wants_help() || own.len() <= other.len() {
            return;
        }
        self.path = help.path.clone();
        match self.ending {
            _ if length > self.lower_bound => {}
            // The search goes on to its own answer. Meanwhile a bound of one step less (lengths differ by 2) keeps this one from looking proven.
            Ending::Running => self.lower_bound = length.saturating_sub(2),
            _ => (self.ending, self.optimal) = (Ending::Solved, true),
        }
    }
}
