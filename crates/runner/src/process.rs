//! A running program with all that it starts, held to its limits.

use std::io;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use jiugong_core::grade::{Ending, Run};
use process_wrap::std::{ChildWrapper, CommandWrap};
use walkdir::WalkDir;

use crate::machine::Machine;
use crate::usage::Meter;

/// Twice the page's limit, since a pointer takes twice the room here.
const MOST_BYTES: u64 = 1 << 30;
const MOST_PROCESSES: usize = 64;
const MOST_THREADS: usize = 512;
const MOST_BYTES_ON_DISK: u64 = 256 << 20;
const MOST_FILES_ON_DISK: usize = 10_000;
/// A program may sleep so much longer than it may work, to animate its path.
const EXTRA_SLEEP: Duration = Duration::from_secs(5);
/// Of the clock's time to the time that is allowed. Only a program that hides from the meter gets so far.
const MOST_SLOWING: u32 = 50;
const SHORTEST_WAIT: Duration = Duration::from_millis(1);
const LONGEST_WAIT: Duration = Duration::from_millis(10);
/// For a kernel that does not say what a thread waits for.
const IDLE_IF_READING: Duration = Duration::from_secs(3);
const LOOKS_BETWEEN_WALKS: u32 = 20;

pub enum End {
    /// What was waited for has come.
    Awaited,
    AwaitsInput,
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    WroteTooMuch,
    TooManyProcesses,
}

/// One test's time. It is the processor's, so the end does not depend on how busy the machine is.
pub struct Budget {
    allowed: Duration,
    worked: Duration,
    slept: Duration,
    began: Instant,
    looks: u32,
}

impl Budget {
    pub fn new(allowed: Duration) -> Self {
        Self {
            allowed,
            worked: Duration::ZERO,
            slept: Duration::ZERO,
            began: Instant::now(),
            looks: 0,
        }
    }

    fn is_spent(&self) -> bool {
        self.worked > self.allowed
            || self.slept > self.allowed + EXTRA_SLEEP
            || self.began.elapsed() > self.allowed * MOST_SLOWING
    }
}

pub struct Process {
    pub child: Box<dyn ChildWrapper>,
    /// Whether `watch` returns when the program waits for input.
    pub is_typed_to: bool,
    meter: Meter,
    scratch: PathBuf,
}

impl Process {
    pub fn start(command: Command, scratch: PathBuf) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn()?;
        Ok(Self { meter: Meter::new(child.id()), child, scratch, is_typed_to: false })
    }

    /// Until it exits, or passes a limit, or `has_come` says so. That is given the longest that it may wait.
    pub fn watch(
        &mut self,
        budget: &mut Budget,
        machine: &Machine,
        has_come: &mut dyn FnMut(Duration) -> bool,
    ) -> io::Result<End> {
        let (began, mut idle) = (Instant::now(), Duration::ZERO);
        loop {
            // Most runs are over in a few milliseconds.
            let wait = (began.elapsed() / 2).clamp(SHORTEST_WAIT, LONGEST_WAIT);
            if has_come(wait) {
                return Ok(End::Awaited);
            } else if let Some(status) = self.child.try_wait()? {
                return Ok(End::Exited(status));
            } else if machine.must_stop() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            let usage = self.meter.read(MOST_PROCESSES);
            budget.looks += 1;
            budget.worked += usage.processor;
            // Only the wait that was asked for counts. On a busy machine the real one is longer.
            idle = if usage.is_idle { idle + wait } else { Duration::ZERO };
            if usage.is_idle {
                budget.slept += wait;
            }
            if usage.processes > MOST_PROCESSES || usage.threads > MOST_THREADS {
                return Ok(End::TooManyProcesses);
            } else if usage.bytes > MOST_BYTES {
                return Ok(End::OutOfMemory);
            } else if budget.looks.is_multiple_of(LOOKS_BETWEEN_WALKS) && self.fills_the_disk() {
                return Ok(End::WroteTooMuch);
            } else if budget.is_spent() {
                return Ok(End::OutOfTime);
            } else if self.is_typed_to && (usage.is_reading || idle > IDLE_IF_READING) {
                return Ok(End::AwaitsInput);
            }
        }
    }

    fn fills_the_disk(&self) -> bool {
        let files: Vec<_> =
            WalkDir::new(&self.scratch).into_iter().take(MOST_FILES_ON_DISK + 1).collect();
        // A folder that we may not look into could hold anything.
        let is_hidden = |error: &walkdir::Error| {
            error.io_error().is_some_and(|it| it.kind() == io::ErrorKind::PermissionDenied)
        };
        if files.iter().any(|it| it.as_ref().is_err_and(is_hidden)) {
            return true;
        }
        let sizes: Vec<u64> =
            files.iter().flatten().map(|it| it.metadata().map_or(0, |it| it.len())).collect();
        sizes.len() > MOST_FILES_ON_DISK || sizes.iter().sum::<u64>() > MOST_BYTES_ON_DISK
    }
}

impl Drop for Process {
    /// The whole group is killed, even if its first process has already exited.
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

impl End {
    /// How the grader is told of a limit that was passed.
    pub fn as_run(&self) -> Run {
        let (ending, error) = match self {
            Self::OutOfTime => (Ending::Timeout, String::new()),
            Self::AwaitsInput => (Ending::OutOfInput, String::new()),
            Self::OutOfMemory => (Ending::OutOfMemory, String::new()),
            Self::Awaited | Self::WroteTooMuch => (Ending::TooMuchOutput, String::new()),
            Self::TooManyProcesses => (Ending::Crash, "Killed: too many processes".into()),
            Self::Exited(status) => (Ending::Crash, status.to_string()),
        };
        Run { ending, error, has_read: true, ..Run::default() }
    }
}
