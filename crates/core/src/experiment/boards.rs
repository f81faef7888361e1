//! Seeded boards at exact distances. Links and graders keep seeds, so what a seed gives never
//! changes.

use std::fmt;

use jiugong_solver::{Board, DistanceTable};
use serde::{Deserialize, Serialize};

use crate::boards::as_number;
use crate::number::sort_by_cached_key;
use crate::random::Random;
use crate::read;
use crate::refusal::{Expected, Refusal};

/// `count` different boards at this distance from the goal, or all if there are fewer.
pub fn at_depth(goal: &Board, depth: u32, count: usize, seed: u32) -> Result<Vec<Board>, Refusal> {
    let table = DistanceTable::new(goal).ok_or(Refusal::NeedsThree)?;
    let mut boards: Vec<Board> = table.boards_at(depth).collect();
    sort_by_cached_key(&mut boards, as_number);
    Random::new(u64::from(seed) << 8 | u64::from(depth)).shuffle(&mut boards);
    boards.truncate(count);
    Ok(boards)
}

/// Written `6-28/2`, `6-28` or `6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Depths {
    pub first: u32,
    pub last: u32,
    pub step: u32,
}

impl Depths {
    pub const GREATEST: u32 = 31;

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let plain = read::plain(text);
        let (range, step) = plain.split_once('/').unwrap_or((&plain, "1"));
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |it: &str| it.trim().parse().ok().filter(|n| (1..=Self::GREATEST).contains(n));
        match [first, last, step].map(number) {
            [Some(first), Some(last), Some(step)] if first <= last => {
                Ok(Self { first, last, step })
            }
            _ => Err(Refusal::bad_option("depths", text, Expected::Depths)),
        }
    }

    pub fn starting_at(self, first: u32) -> Self {
        Self { first, last: self.last.max(first), ..self }
    }

    pub fn ending_at(self, last: u32) -> Self {
        Self { first: self.first.min(last), last, ..self }
    }

    pub fn all(self) -> Vec<u32> {
        (self.first..=self.last).step_by(self.step as usize).collect()
    }
}

impl fmt::Display for Depths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}/{}", self.first, self.last, self.step)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    pub depths: Depths,
    /// At each depth.
    pub count: u32,
    pub seed: u32,
}

impl Default for Sample {
    fn default() -> Self {
        Self { depths: Depths { first: 2, last: 24, step: 2 }, count: 20, seed: 1 }
    }
}

impl Sample {
    pub const KEYS: [&str; 3] = ["depths", "count", "seed"];

    /// An empty value restores the default.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let usual = Self::default().text(key);
        let text = if value.trim().is_empty() { &usual } else { value.trim() };
        let within = |key, least, most| {
            let number = read::digits(text).and_then(|it| it.parse().ok());
            let number = number.filter(|number| (least..=most).contains(number));
            number.ok_or(Refusal::bad_option(key, text, Expected::Between(least, most)))
        };
        match key {
            "depths" => self.depths = Depths::parse(text)?,
            "count" => self.count = within("count", 1, 100_000)?,
            _ => self.seed = within("seed", 0, u32::MAX)?,
        }
        Ok(())
    }

    pub fn text(&self, key: &str) -> String {
        match key {
            "depths" => self.depths.to_string(),
            "count" => self.count.to_string(),
            _ => self.seed.to_string(),
        }
    }
}
