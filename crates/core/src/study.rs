//! What every experiment and check provides, so that it can run as a job.

use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;
use crate::solving::Clock;

/// It works in small steps, and can say at any time what it has found.
pub trait Study {
    type Findings;

    /// Does a few milliseconds of the work at most. Returns whether it is all done.
    fn step(&mut self, clock: Clock) -> Result<bool, Refusal>;
    /// From 0 to 1.
    fn part_done(&self) -> f64;
    /// `None` while there is nothing to show.
    fn findings(&self, is_done: bool) -> Option<Self::Findings>;
}

/// Of a list of independent items: those whose places leave this remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub remainder: usize,
    pub of: usize,
}

impl Share {
    pub const ALL: Self = Self { remainder: 0, of: 1 };

    pub fn has(self, place: usize) -> bool {
        place % self.of == self.remainder
    }
}

/// Work that has nothing to show until it gives its one result.
pub struct Awaiting<T, F> {
    step: F,
    result: Option<T>,
}

impl<T, F: FnMut(Clock) -> Option<T>> Awaiting<T, F> {
    pub fn new(step: F) -> Self {
        Self { step, result: None }
    }
}

impl<T: Clone, F: FnMut(Clock) -> Option<T>> Study for Awaiting<T, F> {
    type Findings = T;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        self.result = (self.step)(clock);
        Ok(self.result.is_some())
    }

    fn part_done(&self) -> f64 {
        0.0
    }

    fn findings(&self, _is_done: bool) -> Option<T> {
        self.result.clone()
    }
}
