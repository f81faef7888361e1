//! The browsers that the tests drive.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::shell::{SearchPath, run};

/// Chromium's program, or `None` if Playwright has installed a copy of its own.
pub fn chromium(path: &SearchPath) -> Result<Option<PathBuf>> {
    let find = || {
        let names = ["chromium", "chromium-browser", "google-chrome"];
        let on_path = || names.into_iter().find_map(|name| path.find(name));
        std::env::var_os("CHROMIUM").map(PathBuf::from).or_else(on_path)
    };
    if find().is_none() && from_apt(path, &["chromium", "fonts-noto-cjk"]).is_err() {
        run(path.command("playwright").args(["install", "chromium"]))
            .context("Install Chromium or Chrome, and put it on PATH or name it in CHROMIUM")?;
    }
    Ok(find())
}

/// Only where no password is needed.
fn from_apt(path: &SearchPath, packages: &[&str]) -> Result<()> {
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
