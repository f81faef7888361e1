//! The browsers that the tests drive.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::shell::{SearchPath, run};
use crate::tools::from_conda;

/// Chromium's program, or `None` if Playwright has installed a copy of its own. The headless shell is
/// preferred: the tests take half as long in it.
pub fn chromium(path: &SearchPath) -> Result<Option<PathBuf>> {
    const SHELL: &str = "chromium-headless-shell";
    if let Some(chosen) = std::env::var_os("CHROMIUM") {
        return Ok(Some(chosen.into()));
    }
    if path.find(SHELL).is_none()
        && let Err(error) = from_apt(path, &[SHELL, "fonts-noto-cjk"])
    {
        eprintln!("{SHELL} was not installed: {error:#}");
    }
    let names = [SHELL, "chromium", "chromium-browser", "google-chrome"];
    let found = names.into_iter().find_map(|name| path.find(name));
    if found.is_none() {
        run(path.command("playwright install chromium"))
            .context("Install Chromium or Chrome, and put it on PATH or name it in CHROMIUM")?;
    }
    Ok(found)
}

/// Adds Firefox, WebKitGTK and their drivers to the path. They are needed only in CI; elsewhere,
/// the tests of a browser that cannot be had are skipped.
pub fn others(path: &mut SearchPath) -> Result<()> {
    let has =
        |path: &SearchPath, names: &[&str]| names.iter().any(|name| path.find(name).is_some());
    let packages = [
        ("firefox-esr", &["firefox-esr", "firefox"][..]),
        ("webkit2gtk-driver", &["WebKitWebDriver"]),
        ("xvfb", &["xvfb-run"]),
        ("xauth", &["xauth"]),
    ];
    let missing: Vec<&str> = packages
        .iter()
        .filter(|(_, names)| !has(path, names))
        .map(|(package, _)| *package)
        .collect();
    let mut result = if missing.is_empty() { Ok(()) } else { from_apt(path, &missing) };
    if !has(path, &["geckodriver"]) {
        result = result.and(from_conda(path, "geckodriver", &["geckodriver"]));
    }
    let advice = "To test in Firefox and WebKit, install firefox-esr, geckodriver, webkit2gtk-driver and xvfb";
    match result {
        Err(error) if std::env::var_os("CI").is_some() => return Err(error.context(advice)),
        Err(error) => eprintln!("{advice}: {error:#}"),
        Ok(()) => {}
    }
    Ok(())
}

/// Only where no password is needed.
pub fn from_apt(path: &SearchPath, packages: &[&str]) -> Result<()> {
    ensure!(path.find("apt-get").is_some(), "apt-get is not on PATH");
    let apt = || {
        let is_root = path.output("id", &["-u"]).as_deref() == Some("0");
        let mut command = path.command(if is_root { "env" } else { "sudo" });
        command.args((!is_root).then_some("--non-interactive"));
        command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
        command
    };
    run(apt().arg("update"))?;
    run(apt().args(["install", "--yes"]).args(packages))
}
