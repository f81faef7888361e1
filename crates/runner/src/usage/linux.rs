//! The meter that reads `/proc`.

use std::fs;
use std::time::Duration;

use nix::unistd::{Pid, getpgid};
use procfs::process::{Process, Task};

use super::Usage;

/// Whether a program can be seen to wait for input. Otherwise it is given all of that at once.
pub fn sees_reading() -> bool {
    fs::exists("/proc/self/wchan").unwrap_or(false)
}

/// In the names of the kernel's functions in which a thread waits to read.
const READING: [&str; 4] = ["pipe_read", "pipe_wait", "poll", "select"];

pub struct Meter {
    group: Pid,
    ticks: u64,
}

impl Meter {
    pub fn new(group: u32) -> Self {
        Self { group: Pid::from_raw(group as i32), ticks: 0 }
    }

    /// It looks no further than one process past the most, since there may be thousands.
    pub fn read(&mut self, most_processes: usize) -> Usage {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = entries.filter_map(|it| it.file_name().to_str()?.parse::<i32>().ok());
        let ids = ids.filter(|&id| getpgid(Some(Pid::from_raw(id))) == Ok(self.group));
        let members: Vec<Process> =
            ids.take(most_processes + 1).filter_map(|id| Process::new(id).ok()).collect();

        let (mut usage, mut ticks) = (Usage { processes: members.len(), ..Usage::default() }, 0);
        for stat in members.iter().filter_map(|it| it.stat().ok()) {
            ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
            usage.bytes += stat.rss * procfs::page_size();
            usage.threads += stat.num_threads as usize;
        }
        let more = ticks.saturating_sub(std::mem::replace(&mut self.ticks, ticks));
        usage.processor = Duration::from_secs(more) / procfs::ticks_per_second() as u32;
        let threads = || members.iter().filter_map(|it| it.tasks().ok()).flatten().flatten();
        let is_awake = |it: Task| it.stat().is_ok_and(|it| "RD".contains(it.state));
        let reads = |it: Task| {
            let place = fs::read_to_string(format!("/proc/{}/task/{}/wchan", it.pid, it.tid));
            place.is_ok_and(|place| READING.iter().any(|it| place.contains(it)))
        };
        usage.is_idle = more == 0 && !threads().any(is_awake);
        // A thread may have been woken by one that fell asleep before it was looked at.
        usage.is_reading = usage.is_idle && threads().any(reads) && !threads().any(is_awake);
        usage
    }
}
