//! `jiugong grade`, on real programs. It needs Python, gcc, g++, Java and Node.js.
#![cfg(target_os = "linux")]

mod class;
#[path = "../common/mod.rs"]
mod common;
mod confinement;
mod elsewhere;
mod one_program;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use common::Ran;
use serde_json::Value;
use tempfile::TempDir;

const PYTHON: &str = include_str!("../../../../web/tests/programs/heap.py");
const C: &str = include_str!("../programs/astar.c");
const JAVA: &str = include_str!("../programs/Solver.java");
const JAVASCRIPT: &str = include_str!("../programs/astar.js");
/// Only the two parts that every lab has, for a test that is about something else.
const QUICK_LAB: &str = "--lab=v1.bidirectional.manhattan.line.any.0-1-0-0-1-0-0-0";

/// The source, with each first text of a pair replaced by the second.
fn changed(source: &str, pairs: &[(&str, &str)]) -> String {
    pairs.iter().fold(source.replace("\r\n", "\n"), |text, (old, new)| {
        assert!(text.contains(old), "there is no {old}");
        text.replacen(old, new, 1)
    })
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::with_prefix("class").unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }
}

fn zip(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    jiugong_files::zip(&files.iter().map(|it| (it.0, &it.1[..])).collect::<Vec<_>>()).unwrap()
}

fn grade(flags: &str, path: &Path, more: &[&dyn AsRef<OsStr>]) -> Ran {
    let words: Vec<&OsStr> =
        [path.as_os_str()].into_iter().chain(more.iter().map(|it| it.as_ref())).collect();
    common::run_with(&format!("grade {flags}"), &words, "")
}

/// "failed no-h", or "not-built entry-in-doubt, no points".
fn outcome(reply: &Value) -> String {
    let words =
        [&reply["status"], &reply["cause"]].map(|it| it.as_str().unwrap_or_default()).join(" ");
    format!("{}{}", words.trim(), if reply["points"].is_null() { ", no points" } else { "" })
}
