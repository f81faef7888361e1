//! Finding and running other programs.

use std::borrow::BorrowMut;
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in crates/")
}

/// Where tools are installed: outside the checkout, and shared by all checkouts.
pub fn cache() -> Result<PathBuf> {
    let folder = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let base = folder("XDG_CACHE_HOME").or(folder("LOCALAPPDATA"));
    let base = base.or(env::home_dir().map(|home| home.join(".cache")));
    let cache = folder("JIUGONG_CACHE").or(base.map(|base| base.join("jiugong")));
    Ok(std::path::absolute(cache.context("Set JIUGONG_CACHE to a folder for tools.")?)?)
}

/// The folders that programs are looked for in.
#[derive(Clone)]
pub struct SearchPath(Vec<PathBuf>);

impl SearchPath {
    pub fn inherited() -> Self {
        Self(env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect())
    }

    pub fn prefer(&mut self, folder: PathBuf) {
        self.0.insert(0, folder);
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd", ".bat"] } else { &[""] };
        let files =
            |folder| endings.iter().map(move |end| Path::join(folder, format!("{program}{end}")));
        self.0.iter().map(PathBuf::as_path).flat_map(files).find(|file| file.is_file())
    }

    /// A command that runs in the repository's root, with this as its `PATH`. `line` is a program and
    /// any arguments, with spaces between. One that may hold a space, as a path may, is added by `arg`.
    pub fn command(&self, line: &str) -> Command {
        let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
        let mut command = Command::new(self.find(program).unwrap_or(program.into()));
        command.current_dir(root()).env("PATH", env::join_paths(&self.0).unwrap_or_default());
        // These name the toolchain that built xtask, which may not be the one on this path.
        command.env_remove("CARGO").env_remove("RUSTC");
        command.args(arguments.split_whitespace());
        command
    }

    /// What a program prints, if it is there and succeeds.
    pub fn output(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self.command(program).args(arguments).stderr(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

pub fn run(mut command: impl BorrowMut<Command>) -> Result<()> {
    let command = command.borrow_mut();
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> =
        [program].into_iter().chain(command.get_args()).map(OsStr::to_string_lossy).collect();
    let line = words.join(" ");
    eprintln!("> {line}");
    let status = command.status().with_context(|| format!("Could not start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}
