//! Building and serving the site, through Trunk.

use anyhow::Result;

use crate::package;
use crate::shell::{root, run};
use crate::tools::{WASM_TARGET, WebTools};

/// Trunk does not fetch crates when it is offline.
fn trunk(tools: &WebTools, arguments: &[&str]) -> Result<()> {
    run(tools.command("cargo").args(["fetch", "--locked"]))?;
    // Trunk would link the engines one at a time.
    let engines = ["--package", "jiugong-engines", "--profile", "web", "--target", WASM_TARGET];
    run(tools.command("cargo").arg("build").args(engines))?;
    run(tools.command("trunk").args(arguments).arg("--release"))
}

pub fn build(tools: &WebTools) -> Result<()> {
    trunk(tools, &["build"])?;
    package::write(&root().join("dist"))
}

pub fn serve(port: &str) -> Result<()> {
    let tools = WebTools::find()?;
    eprintln!("When the build is done, the site is at http://127.0.0.1:{port}/");
    trunk(&tools, &["serve", "--no-autoreload", "--port", port])
}
