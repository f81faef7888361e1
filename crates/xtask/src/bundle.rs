//! The scripts and styles, bundled by esbuild. All that it writes is ASCII: a browser decodes a
//! script in the encoding of the page that loads it, which may be GBK or Big5.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::description::Description;
use crate::shell::{SearchPath, root};

/// The oldest browsers that the engine runs in.
const BROWSERS: &str = "--target=chrome96,firefox97,safari15.1,ios15.1";
/// Stands for the build's name until that is known.
pub const BUILD: &str = "%BUILD%";

pub struct Bundler<'a> {
    pub path: &'a SearchPath,
    pub description: &'a Description,
}

impl Bundler<'_> {
    /// A function that makes a new engine at each call. Its source is also the worker's.
    pub fn engine(&self, part: &str, bindings: &Path, python: &str) -> Result<String> {
        let styles = folder().join("styles.txt");
        let is_files = part == "files";
        if !is_files {
            let sheet = if part == "solve" { "solve" } else { "lessons" };
            fs::write(&styles, self.bundle(&format!("styles/engines/{sheet}.css"), &[BROWSERS])?)?;
        }
        let body = self.bundle(
            if is_files { "scripts/files/files.js" } else { "scripts/engine/engine.js" },
            &[
                BROWSERS,
                "--global-name=engine",
                &format!("--alias:jiugong-bindings={}", bindings.display()),
                &format!("--alias:jiugong-file-bindings={}", bindings.display()),
                &format!("--alias:jiugong-styles={}", styles.display()),
                "--inject:./scripts/engine/crash.js",
                &format!("--define:PART='{part}'"),
                &format!("--define:PYTHON='{python}'"),
                // The bindings would look for their wasm by it, but they are always given it.
                "--define:import.meta.url=''",
            ],
        )?;
        Ok(format!("function wholeEngine(){{{body}return engine}}"))
    }

    /// The same for the part that writes Word files, with the notices of the libraries in it.
    pub fn documents(&self) -> Result<String> {
        let options = [BROWSERS, "--global-name=engine", "--legal-comments=none"];
        let body = self.bundle("scripts/documents/documents.js", &options)?;
        let notices = licences(&["docx", "fflate", "nanoid"])?;
        Ok(format!("function wholeEngine(){{/*!\n{notices}*/{body}return engine}}"))
    }

    pub fn python_worker(&self) -> Result<String> {
        self.bundle("scripts/python/worker.js", &["--format=esm", "--loader:.py=text"])
    }

    pub fn editor(&self) -> Result<String> {
        self.bundle("scripts/python/editor.js", &[BROWSERS, "--legal-comments=none"])
    }

    /// `jiugong.js`. A cached copy reads the first line of a newer one, to learn its build.
    pub fn classic_loader(&self) -> Result<String> {
        let body = self.bundle("scripts/loader/classic.js", &["--target=es2015"])?;
        Ok(format!("// Jiugong (MIT licence), BUILD = \"{BUILD}\"\n{body}"))
    }

    /// `jiugong.mjs`.
    pub fn module_loader(&self) -> Result<String> {
        self.bundle("scripts/loader/module.js", &[BROWSERS, "--format=esm", "--external:*.mjs"])
    }

    fn bundle(&self, entry: &str, options: &[&str]) -> Result<String> {
        let mut esbuild = self.path.command("esbuild");
        esbuild.current_dir(root().join("web")).args([entry, "--bundle", "--minify"]);
        esbuild.arg(format!("--define:BUILD='{BUILD}'"));
        esbuild.arg(format!("--define:KEYS='{}'", self.description.keys));
        esbuild.arg(format!("--define:WORDS={}", self.description.loader_words));
        let output = esbuild.args(options).output();
        let output = output.context("Could not start esbuild")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        ensure!(output.stdout.is_ascii(), "The bundle of {entry} is not ASCII");
        Ok(String::from_utf8(output.stdout)?)
    }
}

/// The notices of these npm packages.
pub fn licences(libraries: &[&str]) -> Result<String> {
    let mut notices = String::new();
    for library in libraries {
        let licence = root().join("web/node_modules").join(library).join("LICENSE");
        notices += &format!("{library}\n{}\n", fs::read_to_string(licence)?);
    }
    notices.retain(|symbol| symbol.is_ascii());
    Ok(notices)
}

/// For what is built on the way, and for the modules, which only the npm package has.
pub fn folder() -> PathBuf {
    root().join("target/bundle")
}

pub fn fingerprint(content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
