//! Without Linux's `/proc`, the clock stands in for processor time, and nothing else is known.

use std::time::Instant;

use super::Usage;

pub fn sees_reading() -> bool {
    false
}

pub struct Meter(Instant);

impl Meter {
    pub fn new(_group: u32) -> Self {
        Self(Instant::now())
    }

    pub fn read(&mut self, _most_processes: usize) -> Usage {
        let processor = std::mem::replace(&mut self.0, Instant::now()).elapsed();
        Usage { processor, ..Usage::default() }
    }
}
