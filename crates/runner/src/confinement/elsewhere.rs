//! Only Linux can confine a program.

use std::io;
use std::path::Path;
use std::process::Command;

use crate::access::Access;

pub fn check() -> Result<(), String> {
    Err(std::env::consts::OS.into())
}

pub fn command(_: &Path, _: &Access) -> io::Result<Command> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn enter_if_asked() {}
