//! Python is run by the harness that the page uses, so that both give the same verdicts. One process
//! serves all of a program's tests, unless a test has to kill it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fs, thread};

use jiugong_core::grade::{Choice, Ending, Order, Run};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use crate::access::Access;
use crate::building::{missing, scratch_folder};
use crate::machine::{Machine, Tool};
use crate::process::{Budget, End, Process};

macro_rules! harness {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../harness/", $name)))),+]
    };
}
const HARNESS: [(&str, &str); 10] = harness![
    "calling.py",
    "describing.py",
    "menus.py",
    "naming.py",
    "project.py",
    "running.py",
    "serving.py",
    "streams.py",
    "trying.py",
    "watching.py"
];
/// Python stops a program itself, unless that is stuck inside one long operation.
const GRACE: Duration = Duration::from_secs(3);
const TIME_TO_START: Duration = Duration::from_secs(20);
const LONGEST_REPLY: u64 = 16 << 20;

/// What to type at a menu, a question or a pause.
#[derive(Deserialize)]
pub struct Answer {
    pub typed: String,
    /// The end of the prompt, from where the question begins.
    pub question: String,
}

#[derive(Default)]
pub struct Server(Option<Started>);

struct Started {
    process: Process,
    orders: Sender<String>,
    replies: Receiver<String>,
    /// It is dropped after the process.
    _scratch: TempDir,
}

impl Server {
    pub fn run(&mut self, order: &Order, machine: &Machine) -> io::Result<Run> {
        let Some(python) = machine.python() else { return Ok(missing("Python 3.10+")) };
        let allowed = Duration::from_secs(order.seconds.into()) + GRACE;
        Ok(self.ask(order.json(), allowed, python, machine)?.unwrap_or_else(|run| *run))
    }

    /// The harness knows menus, whatever language prints them. Without Python, none is answered.
    pub fn answer(
        &mut self,
        prompt: &str,
        choose: Option<&Choice>,
        machine: &Machine,
    ) -> io::Result<Option<Answer>> {
        let Some(python) = machine.python() else { return Ok(None) };
        let question = serde_json::json!({ "prompt": prompt, "choose": choose });
        Ok(self.ask(question.to_string(), GRACE, python, machine)?.unwrap_or_default())
    }

    /// The reply, or else the run that says how Python ended without one.
    fn ask<T: DeserializeOwned>(
        &mut self,
        order: String,
        allowed: Duration,
        python: &Tool,
        machine: &Machine,
    ) -> io::Result<Result<T, Box<Run>>> {
        let mut started = self.0.take().map_or_else(|| Started::new(python, machine), Ok)?;
        // A program may have left it unable to read. Then the writing hangs, and the limits end the test.
        let _ = started.orders.send(order);
        let garbled = |_| Run { ending: Ending::Crash, has_read: true, ..Run::default() };
        let reply = started.reply(allowed, machine)?.map_err(|end| end.as_run());
        let reply = reply.and_then(|it| serde_json::from_str(&it).map_err(garbled));
        self.0 = reply.is_ok().then_some(started);
        Ok(reply.map_err(Box::new))
    }
}

impl Started {
    fn new(python: &Tool, machine: &Machine) -> io::Result<Self> {
        let (scratch, path) = scratch_folder()?;
        fs::create_dir(path.join("harness"))?;
        for (name, source) in HARNESS {
            fs::write(path.join("harness").join(name), source)?;
        }
        let access = Access {
            scratch: path.clone(),
            readable: python.readable.clone(),
            may_make_executable: false,
        };
        let mut command = machine.command(&python.program, access)?;
        command.args(["-B", "-X", "utf8", "harness/serving.py"]).current_dir(&path);
        command.envs([
            ("PYTHONHASHSEED", "0"),
            ("OPENBLAS_NUM_THREADS", "1"),
            ("MPLBACKEND", "agg"),
        ]);
        command.envs(python.own_packages.iter().map(|it| ("PYTHONPATH", it)));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = Process::start(command, path)?;

        let mut stdin = process.child.stdin().take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (orders, waiting) = mpsc::channel::<String>();
        thread::spawn(move || waiting.iter().try_for_each(|order| writeln!(stdin, "{order}")));
        let mut stdout =
            BufReader::new(process.child.stdout().take().ok_or(io::ErrorKind::BrokenPipe)?);
        let (sender, replies) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut line = String::new();
            while stdout.by_ref().take(LONGEST_REPLY).read_line(&mut line).is_ok_and(|it| it > 0)
                && sender.send(std::mem::take(&mut line)).is_ok()
            {}
        });
        let mut started = Self { process, orders, replies, _scratch: scratch };
        match started.reply(TIME_TO_START, machine)? {
            Ok(_) => Ok(started),
            Err(end) => Err(io::Error::other(format!(
                "{}: {}",
                python.program.display(),
                end.as_run().error
            ))),
        }
    }

    /// Its next line, or how it ended without one.
    fn reply(&mut self, allowed: Duration, machine: &Machine) -> io::Result<Result<String, End>> {
        let mut reply = None;
        let end = self.process.watch(&mut Budget::new(allowed), machine, &mut |time| {
            match self.replies.recv_timeout(time) {
                Ok(line) => reply = Some(line),
                Err(RecvTimeoutError::Disconnected) => thread::sleep(time),
                Err(RecvTimeoutError::Timeout) => {}
            }
            reply.is_some()
        })?;
        Ok(reply.ok_or(end))
    }
}
