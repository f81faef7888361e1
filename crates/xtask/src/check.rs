//! Everything that must pass before a change lands.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::shell::{SearchPath, root, run};
use crate::tools::{self, WASM_TARGET, WebTools};
use crate::{browsers, grading, layers, python, site};

pub fn test() -> Result<()> {
    layers::check()?;
    let web = WebTools::find()?;
    let mut path = tools::node()?;
    browsers::others(&mut path)?;
    grading::install_compilers(&mut path)?;
    let chromium = browsers::chromium(&path)?;
    if ["fmt", "clippy"].iter().any(|tool| path.output("cargo", &[tool, "--version"]).is_none()) {
        run(path.command("rustup component add rustfmt clippy"))
            .context("Install rustfmt and clippy")?;
    }
    let in_web = |line: &str| {
        let mut command = path.command(line);
        command.current_dir(root().join("web"));
        command.envs(chromium.iter().map(|program| ("CHROMIUM", program)));
        command
    };
    let deny_warnings = ["--locked", "--all-targets", "--", "-D", "warnings"];

    run(path.command("cargo fmt --all --check"))?;
    let fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
    run(path.command("cargo fmt --check").args(fuzz))?;
    run(path.command("cargo clippy").args(deny_warnings))?;
    let shared = ["--target-dir", "target"];
    run(path.command("cargo clippy").args(fuzz).args(shared).args(deny_warnings))?;
    let mut clippy = web.command("cargo");
    clippy.args(["clippy", "--target", WASM_TARGET]);
    for package in ["web", "engines", "files-part", "bench", "bench-wasm"] {
        clippy.args(["--package", &format!("jiugong-{package}")]);
    }
    run(clippy.args(deny_warnings))?;
    run(in_web("biome ci --error-on-warnings"))?;
    run(in_web("tsc"))?;
    for project in ["offline", "scripts/documents"] {
        run(in_web("tsc").args(["--project", project]))?;
    }
    python::lint()?;
    // Each of these often leaves a core idle. The browser's tests use the command too.
    together(|| run(path.command("cargo test --locked --no-run")), || site::build(&web))?;
    together(|| native_tests(&path), || run(in_web("playwright test")))?;
    grading::wheel("dev")
}

fn together(
    first: impl FnOnce() -> Result<()> + Send,
    second: impl FnOnce() -> Result<()>,
) -> Result<()> {
    std::thread::scope(|scope| {
        let (first, second) = (scope.spawn(first), second());
        first.join().expect("running a command does not panic").and(second)
    })
}

/// What they print is held back, so that it comes in one piece. If one fails, it comes last of all.
fn native_tests(path: &SearchPath) -> Result<()> {
    eprintln!("> cargo test --locked --no-fail-fast");
    let output = path.command("cargo test --locked --no-fail-fast").output()?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let complaints = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{printed}{complaints}`cargo test` failed");
    eprint!("{printed}");
    Ok(())
}

pub fn verify(folder: &Path) -> Result<()> {
    let folder =
        folder.canonicalize().with_context(|| format!("Cannot open {}", folder.display()))?;
    // They are the ignored tests. Naming their files would change the build, and compile it all again.
    let mut cargo =
        SearchPath::inherited().command("cargo test --locked --tests --quiet -- --ignored");
    run(cargo.env("JIUGONG_DATA", folder))
}
