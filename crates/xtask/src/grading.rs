//! What `jiugong grade` needs beyond Rust: compilers for its tests, its wheel, and its benchmark.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::browsers::from_apt;
use crate::python;
use crate::shell::{SearchPath, root, run};
use crate::tools::from_conda;

const MATURIN: [&str; 1] = ["maturin==1.17.3"];
const PROGRAMS: &str = "web/tests/programs";

/// The command's tests run real programs, and only on Linux.
pub fn install_compilers(path: &mut SearchPath) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    for (program, package) in [("g++", "g++"), ("javac", "default-jdk-headless"), ("curl", "curl")]
    {
        if path.find(program).is_none() {
            from_apt(path, &[package]).with_context(|| format!("Install {program}"))?;
        }
    }
    if path.output("python3", &["-c", "from itertools import pairwise"]).is_none() {
        from_conda(path, "python", &["python", "pip"]).context("Install Python 3.10 or later")?;
    }
    Ok(())
}

/// Writes the wheel, and tries it in a new virtual environment outside the checkout.
pub fn wheel(profile: &str) -> Result<()> {
    let folder = root().join("target/wheels").join(profile);
    let _ = fs::remove_dir_all(&folder);
    let build = "maturin build --quiet --locked --manifest-path crates/cli/Cargo.toml";
    let module = python::module_of(&MATURIN)?;
    run(module(build).args(["--profile", profile, "--out"]).arg(&folder))?;
    let wheel = fs::read_dir(&folder)?.next().context("maturin wrote no wheel")??.path();

    let outside = outside("wheel")?;
    let programs = outside.join(if cfg!(windows) { "Scripts" } else { "bin" });
    run(module("venv --without-pip").arg(&outside))?;
    let install = ["install", "--quiet", "--no-index"];
    run(module("pip --python").arg(&outside).args(install).arg(&wheel))?;
    fs::copy(root().join(PROGRAMS).join("heap.py"), outside.join("mine.py"))?;
    // Nothing but the environment is on the PATH, so neither is Rust.
    let mut command = Command::new(programs.join("jiugong"));
    run(command.args(["grade", "mine.py"]).current_dir(&outside).env("PATH", &programs))?;
    println!("{}", wheel.display());
    Ok(fs::remove_dir_all(outside)?)
}

fn outside(name: &str) -> Result<PathBuf> {
    let folder = env::temp_dir().join(format!("jiugong-{name}-{}", std::process::id()));
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// How many of a hundred students have each: a file, and a change to it.
const CLASS: [(usize, &str, &str, &str); 14] = [
    (20, "heap", "", ""),
    (20, "heap", "parity(start) != parity(goal)", "False"),
    (8, "chinese_lab", "", ""),
    (5, "function", "", ""),
    (5, "menu", "", ""),
    (5, "written_in", "", ""),
    (8, "with_numpy", "", ""),
    (10, "heap", "g + 1 < best.get(child, 99999)", "child not in best"),
    (6, "heap", "if tile != 0", "if True"),
    (3, "heap", " + manhattan(child, goal)", ""),
    (3, "heap", "f = g + 1 + ", "f = "),
    (3, "heap", "col > 0", "blank > 0"),
    (2, "heap", "row < 2", "row < 3"),
    (2, "heap", "expanded += 1", "while True: pass"),
];

/// Of those, for goals that vary.
const SOUND: usize = 66;

pub fn bench() -> Result<()> {
    let mut path = SearchPath::inherited();
    run(path.command("cargo build --release --package jiugong"))?;
    let class = outside("class")?;
    for (kind, (count, name, old, new)) in CLASS.into_iter().enumerate() {
        let source = fs::read_to_string(root().join(PROGRAMS).join(format!("{name}.py")))?;
        ensure!(source.contains(old), "{name}.py has no {old}");
        for student in 0..count {
            fs::write(class.join(format!("{student}-{kind}.py")), source.replacen(old, new, 1))?;
        }
    }
    let environment = outside("numpy")?;
    run(path.command("python3 -m venv").arg(&environment))?;
    path.prefer(environment.join("bin"));
    run(path.command("python3 -m pip install --quiet numpy"))?;
    path.prefer(root().join("target/release"));

    println!("\n## A class of 100 Python programs\n\n| Cores | Time |\n| --- | ---: |");
    let (all, rows) = time_class(&path, &class, &[])?;
    let (one, same_rows) = time_class(&path, &class, &["--jobs", "1"])?;
    ensure!(rows == same_rows, "the rows differ");
    ensure!(rows.matches(",passed,").count() == SOUND, "not just the sound programs pass");
    let cores = std::thread::available_parallelism()?;
    println!("| All {cores} | {all:.0} s |\n| One | {one:.0} s |");
    [class, environment].iter().try_for_each(fs::remove_dir_all)?;
    Ok(())
}

/// The seconds, and the rows.
fn time_class(path: &SearchPath, class: &Path, flags: &[&str]) -> Result<(f64, String)> {
    let (mut command, began) = (path.command("jiugong"), Instant::now());
    command.args(["grade", "--csv", "--feed-source", "--class"]).arg(class).args(flags);
    let rows = command.stderr(Stdio::null()).output()?.stdout;
    Ok((began.elapsed().as_secs_f64(), String::from_utf8(rows)?))
}
