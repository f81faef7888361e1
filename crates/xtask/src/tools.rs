//! The programs that build and test the site. Each is used from `PATH` if it is there, and
//! otherwise installed in the cache.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{SearchPath, cache, root, run};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
/// An older `wasm-opt` cannot read what Rust now writes.
const BINARYEN_VERSION: u32 = 121;
const CONDA_RUST: [&str; 4] =
    ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0", "trunk=0.21.14", "binaryen=121"];

/// Its default features add TLS, which takes longer to compile than all the rest.
const WASM_BINDGEN: [&str; 2] = ["wasm-bindgen-cli", "--no-default-features"];

/// A Rust that can build wasm, with Trunk and wasm-bindgen.
pub struct WebTools {
    path: SearchPath,
    /// Whether its Rust is another than the one that built xtask.
    is_other_rust: bool,
}

impl WebTools {
    pub fn find() -> Result<Self> {
        let mut path = SearchPath::inherited();
        // Checked first, so that a rustup that cannot download is asked only once.
        let has_conda_rust = cache()?.join("rust-1.96.0").join(INSTALLED).exists();
        let add_target = || path.output("rustup", &["target", "add", WASM_TARGET]).is_some();
        let is_other_rust = !has_wasm_target(&path) && (has_conda_rust || !add_target());
        if is_other_rust {
            from_conda(&mut path, "rust-1.96.0", &CONDA_RUST).context(
                "This Rust has no WebAssembly target. Run `rustup target add \
                 wasm32-unknown-unknown`, or install micromamba so that conda-forge can supply one",
            )?;
        }
        if path.find("trunk").is_none() || !has_wasm_opt(&path) {
            // Ready-made programs come in seconds. Without them, Trunk is compiled.
            if let Err(error) = from_conda(&mut path, "trunk-binaryen", &CONDA_RUST[2..]) {
                eprintln!(
                    "{error:#}. Trunk will download wasm-opt; if it cannot, install Binaryen."
                );
            }
        }
        if path.find("trunk").is_none() {
            from_cargo(&mut path, "trunk", TRUNK_VERSION, &["trunk", "--locked"])?;
        }
        let version = locked_version("wasm-bindgen")?;
        if !path.output("wasm-bindgen", &["--version"]).is_some_and(|said| said.contains(&version))
        {
            from_cargo(&mut path, "wasm-bindgen", &version, &WASM_BINDGEN)?;
        }
        // Trunk's hook runs this very program.
        path.prefer(std::env::current_exe()?.parent().context("xtask is in a folder")?.into());
        Ok(Self { path, is_other_rust })
    }

    /// Where it builds. Two compilers in one folder would undo each other's work.
    pub fn target_folder(&self) -> PathBuf {
        root().join(if self.is_other_rust { "target/web-toolchain" } else { "target" })
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.path.command(line);
        command.env("CARGO_TARGET_DIR", self.target_folder());
        if has_wasm_opt(&self.path) {
            command.env("TRUNK_OFFLINE", "true");
        } else {
            // Trunk then passes over an old one, and downloads this.
            command.env("TRUNK_TOOLS_WASM_OPT", format!("version_{BINARYEN_VERSION}"));
        }
        // Trunk reads NO_COLOR as a flag of its own, and refuses the usual value, 1.
        if std::env::var_os("NO_COLOR").is_some() {
            command.env("NO_COLOR", "true");
        }
        command
    }
}

fn has_wasm_target(path: &SearchPath) -> bool {
    let libraries = path.output("rustc", &["--print", "target-libdir", "--target", WASM_TARGET]);
    libraries.is_some_and(|folder| Path::new(&folder).is_dir())
}

fn has_wasm_opt(path: &SearchPath) -> bool {
    let said = path.output("wasm-opt", &["--version"]).unwrap_or_default();
    let version = said.split_whitespace().find_map(|word| word.parse::<u32>().ok());
    version.is_some_and(|version| version >= BINARYEN_VERSION)
}

/// The wasm-bindgen program must be the very version of the library.
fn locked_version(package: &str) -> Result<String> {
    let lock = fs::read_to_string(root().join("Cargo.lock"))?;
    let mut entry = lock.lines().skip_while(|line| *line != format!("name = \"{package}\""));
    let version = entry.nth(1).and_then(|line| line.split('"').nth(1));
    Ok(version.with_context(|| format!("{package} is not in Cargo.lock"))?.to_owned())
}

fn from_cargo(path: &mut SearchPath, program: &str, version: &str, source: &[&str]) -> Result<()> {
    let folder = cache()?.join(format!("{program}-{version}"));
    path.prefer(folder.join("bin"));
    if !path.find(program).is_some_and(|file| file.starts_with(&folder)) {
        eprintln!("Installing {program}. This takes a few minutes, once.");
        let install = ["install", "--version", version, "--bin", program, "--debug"];
        run(path.command("cargo").args(install).args(source).arg("--root").arg(&folder))
            .with_context(|| format!("Install {program} {version} and put it on PATH"))?;
    }
    Ok(())
}

/// Written last, so that an install that was cut short is done again.
const INSTALLED: &str = ".installed";

pub fn from_conda(path: &mut SearchPath, name: &str, packages: &[&str]) -> Result<()> {
    let folder = cache()?.join(name);
    if !folder.join(INSTALLED).exists() {
        let conda = ["micromamba", "mamba", "conda"].into_iter().find(|it| path.find(it).is_some());
        let mut create =
            path.command(conda.context("micromamba, mamba and conda are not on PATH")?);
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        create.args("create --yes --quiet --override-channels --channel conda-forge".split(' '));
        run(create.arg("--prefix").arg(&folder).args(packages))?;
        fs::write(folder.join(INSTALLED), "")?;
    }
    // On Windows, packages differ in where they put their programs: Node.js is at the top.
    let places: &[&str] =
        if cfg!(windows) { &["", "Scripts", "Library/bin", "bin"] } else { &["bin"] };
    places.iter().for_each(|place| path.prefer(folder.join(place)));
    Ok(())
}

/// A path with Node.js 20 or later, after installing the packages in `package-lock.json`.
pub fn node() -> Result<SearchPath> {
    let mut path = SearchPath::inherited();
    let version = path.output("node", &["--version"]).unwrap_or_default();
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    if major.unwrap_or(0) < 20 || path.find("npm").is_none() {
        from_conda(&mut path, "node-22", &["nodejs=22"])
            .context("Install Node.js 20 or later, with npm")?;
    }
    let lock = fs::read(root().join("web/package-lock.json"))?;
    let installed = root().join("web/node_modules").join(INSTALLED);
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        run(path.command("npm ci").current_dir(root().join("web")))?;
        fs::write(installed, lock)?;
    }
    path.prefer(root().join("web/node_modules/.bin"));
    // On Windows that folder has batch files, which would mangle the arguments of esbuild. Its own
    // program is in the one package that npm installed for this machine.
    for package in fs::read_dir(root().join("web/node_modules/@esbuild"))? {
        path.prefer(package?.path());
    }
    Ok(path)
}
