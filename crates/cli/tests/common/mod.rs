#![allow(dead_code, reason = "each test file uses its own share")]

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn replies(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of each reply, as a JSON array.
    pub fn field(&self, name: &str) -> Value {
        self.replies().iter().map(|reply| reply[name].clone()).collect()
    }
}

pub fn start(arguments: &str) -> Child {
    start_with(arguments, &[])
}

fn start_with(arguments: &str, files: &[&OsStr]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jiugong"));
    command.args(arguments.split_whitespace()).args(files).env("LC_ALL", "C");
    // More than a small machine has, so that work is always divided.
    command.env("RAYON_NUM_THREADS", "3");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run_with(arguments, &[], input)
}

/// The names of files may have spaces in them.
pub fn run_with(arguments: &str, files: &[&OsStr], input: impl AsRef<[u8]>) -> Ran {
    let mut child = start_with(arguments, files);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may rightly stop reading early.
    let feeder = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
