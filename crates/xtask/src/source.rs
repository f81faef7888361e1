//! The command's source as a zip. Teach puts it into an autograder, which builds it on Gradescope.

use std::fs;
use std::io::{Cursor, Write};

use anyhow::{Result, ensure};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::shell::root;

/// `crates/words/src/grade/gradescope.rs` has the same name.
pub const NAME: &str = "jiugong-source.zip";
const CRATES: [&str; 7] = ["solver", "input", "core", "words", "files", "runner", "cli"];
const LEFT_OUT: [&str; 3] = ["tests", "target", "__pycache__"];

pub fn zip() -> Result<Vec<u8>> {
    let mut paths = vec!["Cargo.lock".to_owned(), "LICENSE".into()];
    for name in CRATES {
        add_paths(&format!("crates/{name}"), &mut paths)?;
    }
    paths.sort();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("Cargo.toml", SimpleFileOptions::default())?;
    zip.write_all(manifest()?.as_bytes())?;
    for path in paths {
        zip.start_file(&path, SimpleFileOptions::default())?;
        zip.write_all(&fs::read(root().join(&path))?)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn add_paths(folder: &str, paths: &mut Vec<String>) -> Result<()> {
    for entry in fs::read_dir(root().join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || LEFT_OUT.contains(&name.as_str()) {
            continue;
        }
        let path = format!("{folder}/{name}");
        if entry.file_type()?.is_dir() {
            add_paths(&path, paths)?;
        } else {
            paths.push(path);
        }
    }
    Ok(())
}

/// The workspace's own, with only these crates as its members.
fn manifest() -> Result<String> {
    let members = format!("members = {:?}", CRATES.map(|it| format!("crates/{it}")));
    let whole = fs::read_to_string(root().join("Cargo.toml"))?;
    let is_of_others = |line: &str| {
        ["exclude", "default-members", "jiugong-app"].iter().any(|it| line.starts_with(it))
    };
    let is_members = |line: &str| line.starts_with("members = [") && line.ends_with(']');
    let kept = whole.lines().filter(|line| !is_of_others(line));
    let lines: Vec<&str> =
        kept.map(|line| if is_members(line) { &members } else { line }).collect();
    ensure!(lines.contains(&members.as_str()), "Cargo.toml no longer has its members on one line");
    Ok(lines.join("\n") + "\n")
}
