//! The folder of the site that runs students' Python, and the tools that check our own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::bundle::{Bundler, fingerprint, licences};
use crate::shell::{SearchPath, cache, root, run};
use crate::tools::from_conda;

/// `web/scripts/python/python.js` asks for these by name.
const PYODIDE: [&str; 4] =
    ["pyodide.mjs", "pyodide-lock.json", "pyodide.asm.mjs", "pyodide.asm.wasm"];
const LIBRARY: &str = "python_stdlib.zip";
const PRECOMPILE: &str = "web/scripts/python/precompile.js";
/// It must be built for the Python and the Emscripten of Pyodide's version.
const NUMPY: [&str; 5] =
    ["numpy==2.6.0", "--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"];
const NUMPY_FILE: &str = "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl";
const LINTERS: [&str; 2] = ["ruff==0.16.9", "mypy==1.20.0"];
const NOTICE: &str = "Pyodide is under the Mozilla Public License 2.0, and is unchanged here, but that part of Python's library is compiled. Its source is at \
    https://github.com/pyodide/pyodide. Python is under the PSF licence. numpy.zip holds numpy's licences.\n\n";

/// Returns the folder's name, which changes whenever a file in it does.
pub fn write(site: &Path, bundler: &Bundler) -> Result<String> {
    let pyodide = root().join("web/node_modules/pyodide");
    let (worker, editor) = (bundler.python_worker()?, bundler.editor()?);
    let version = (fs::read(pyodide.join("package.json"))?, fs::read(root().join(PRECOMPILE))?);
    let name = format!("python.{}", fingerprint((&worker, &editor, &version, NUMPY_FILE)));
    let folder = site.join(&name);
    fs::create_dir_all(&folder)?;
    for file in PYODIDE {
        fs::copy(pyodide.join(file), folder.join(file))?;
    }
    fs::copy(library(bundler.path, &fingerprint(&version))?, folder.join(LIBRARY))?;
    // Some servers give out no file whose ending they do not know.
    fs::copy(numpy()?, folder.join("numpy.zip"))?;
    fs::write(folder.join("worker.js"), worker)?;
    fs::write(folder.join("editor.js"), editor)?;
    let editor_licences =
        licences(&["@codemirror/view", "@lezer/python", "style-mod", "crelt", "w3c-keyname"])?;
    fs::write(folder.join("licences.txt"), NOTICE.to_owned() + &editor_licences)?;
    Ok(name)
}

fn library(path: &SearchPath, version: &str) -> Result<PathBuf> {
    let file = root().join(format!("target/python-library-{version}.zip"));
    if !file.exists() {
        let made = path.command("node").arg(PRECOMPILE).output()?;
        ensure!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        fs::write(&file, made.stdout)?;
    }
    Ok(file)
}

fn numpy() -> Result<PathBuf> {
    let folder = cache()?.join("numpy");
    if !folder.join(NUMPY_FILE).exists() {
        let (path, python) = with_pip()?;
        let download = ["-m", "pip", "download", "--quiet", "--no-deps", "--only-binary", ":all:"];
        run(path.command(python).args(download).args(NUMPY).arg("--dest").arg(&folder))?;
    }
    Ok(folder.join(NUMPY_FILE))
}

/// Installs these into a folder of the cache, and gives the command that runs a module from there.
pub fn module_of(packages: &[&str]) -> Result<impl Fn(&str) -> Command + use<>> {
    let (mut path, python) = with_pip()?;
    let version = path.output(python, &["--version"]);
    let folder = cache()?.join(format!("python-tools-{}", fingerprint((packages, version))));
    if !folder.join("bin").exists() {
        let install = ["-m", "pip", "install", "--quiet", "--upgrade", "--target"];
        run(path.command(python).args(install).arg(&folder).args(packages))?;
    }
    path.prefer(folder.join("bin"));
    Ok(move |line: &str| {
        let mut command = path.command(&format!("{python} -m {line}"));
        command.env("PYTHONPATH", &folder);
        command
    })
}

pub fn lint() -> Result<()> {
    let module = module_of(&LINTERS)?;
    let settings = "crates/runner/pyproject.toml";
    run(module(&format!("ruff format --check --config {settings} --exclude *.md crates web")))?;
    run(module(&format!("ruff check --config {settings} crates web")))?;
    run(module("mypy --config-file").arg(settings))
}

/// A path that has a Python with pip, and what that Python is called.
fn with_pip() -> Result<(SearchPath, &'static str)> {
    let mut path = SearchPath::inherited();
    let has_pip = |python: &&str| path.output(python, &["-m", "pip", "--version"]).is_some();
    if let Some(python) = ["python3", "python"].into_iter().find(has_pip) {
        return Ok((path, python));
    }
    from_conda(&mut path, "python", &["python", "pip"]).context("Install Python 3, with pip")?;
    Ok((path, "python"))
}
