//! Building and serving the site, through Trunk.

use std::io::{IsTerminal, stderr};

use anyhow::Result;

use crate::shell::{root, run};
use crate::tools::{self, WASM_TARGET, WebTools};
use crate::{archives, browsers};

/// Trunk would link the engines one at a time, and does not fetch crates when it is offline.
fn compile_engines(tools: &WebTools, profile: &str) -> Result<()> {
    run(tools.command("cargo fetch --locked"))?;
    let engines = ["--package", "jiugong-engines", "--profile", profile, "--target", WASM_TARGET];
    run(tools.command("cargo build").args(engines))
}

pub fn build(tools: &WebTools) -> Result<()> {
    compile_engines(tools, "web")?;
    run(tools.command("trunk build --release"))?;
    archives::write(&root().join("dist"))
}

pub fn pictures() -> Result<()> {
    build(&WebTools::find()?)?;
    let path = tools::node()?;
    let chromium = browsers::chromium(&path)?;
    let mut node = path.command("node");
    node.envs(chromium.iter().map(|program| ("CHROMIUM", program)));
    run(node.arg("web/tests/support/pictures.js"))
}

pub fn serve(port: &str) -> Result<()> {
    eprintln!("Step 1 of 3: finding the tools, and installing any that are missing.");
    let tools = WebTools::find()?;
    // Trunk does not start until `web/node_modules`, which it is told not to watch, is there.
    tools::node()?;
    eprintln!("Step 2 of 3: compiling. The first time, this takes a minute or so.");
    compile_engines(&tools, "serve")?;
    eprintln!("Step 3 of 3: putting the site together. It will be at http://127.0.0.1:{port}/");
    // This build is large, so it is kept apart from the one that is shipped.
    let mut trunk = tools.command("trunk");
    trunk.args(["serve", "--no-autoreload", "--dist", "target/served", "--port", port]);
    run(trunk.args(stderr().is_terminal().then_some("--open")))
}
