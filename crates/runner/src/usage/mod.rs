//! What the processes of one group are using.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod meter;

use std::time::Duration;

pub use meter::{Meter, sees_reading};

#[derive(Default)]
pub struct Usage {
    /// Since the last reading.
    pub processor: Duration,
    /// All of it is asleep. A thread that waits for its turn on a busy machine is not.
    pub is_idle: bool,
    pub is_reading: bool,
    pub bytes: u64,
    pub processes: usize,
    pub threads: usize,
}
