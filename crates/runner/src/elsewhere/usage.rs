//! Without Linux's `/proc`, the clock stands in for processor time, and nothing else is known.

use std::time::{Duration, Instant};

pub fn sees_reading() -> bool {
    false
}

pub struct Meter(Instant);

#[derive(Default)]
pub struct Usage {
    pub processor: Duration,
    pub is_idle: bool,
    pub is_reading: bool,
    pub bytes: u64,
    pub processes: usize,
    pub threads: usize,
}

impl Meter {
    pub fn new(_group: u32) -> Self {
        Self(Instant::now())
    }

    pub fn read(&mut self, _most_processes: usize) -> Usage {
        let processor = std::mem::replace(&mut self.0, Instant::now()).elapsed();
        Usage { processor, ..Usage::default() }
    }
}
