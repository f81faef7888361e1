//! The benchmark, natively and in Chromium.

use std::fs;

use anyhow::{Context, Result};

use crate::shell::{SearchPath, root, run};
use crate::tools::{self, WASM_TARGET, WebTools};
use crate::{browsers, site};

pub fn command() -> Result<()> {
    let path = SearchPath::inherited();
    run(path.command("cargo build --quiet --release --package jiugong"))?;
    println!("\n## The command\n");
    let bench = "cargo run --quiet --release --package jiugong-bench --bin command --";
    run(path.command(bench).arg(root().join("target/release/jiugong")))
}

pub fn bench(files: &[&str]) -> Result<()> {
    let files = files
        .iter()
        .map(|file| fs::canonicalize(file).with_context(|| format!("Cannot open {file}")))
        .collect::<Result<Vec<_>>>()?;
    let (web, path) = (WebTools::find()?, tools::node()?);
    let chromium = browsers::chromium(&path)?;
    site::build(&web)?;

    let built = web.target_folder().join(WASM_TARGET).join("web/jiugong_bench_wasm.wasm");
    let module = "target/bench/bench_bg.wasm";
    let page = fs::read_to_string(root().join("index.html"))?;
    let shipped = |attribute| {
        page.split(attribute)
            .nth(1)
            .and_then(|rest| rest.split('"').nth(1))
            .context("index.html has changed")
    };
    let build = "cargo build --package jiugong-bench-wasm --profile web --target";
    run(web.command(build).arg(WASM_TARGET))?;
    run(web
        .command("wasm-bindgen --target web --out-dir target/bench --out-name bench")
        .arg(built))?;
    let mut optimise = web.command("wasm-opt");
    optimise
        .arg(format!("-O{}", shipped("data-wasm-opt=")?))
        .args(shipped("data-wasm-opt-params=")?.split(' '));
    run(optimise.args([module, "--output", module]))
        .context("The benchmark needs Binaryen's wasm-opt on PATH")?;

    println!("## Native\n");
    let native = "cargo run --quiet --release --package jiugong-bench --bin jiugong-bench --";
    run(path.command(native).args(&files))?;
    command()?;
    println!("\n## WebAssembly in Chromium\n");
    let mut node = path.command("node web/tests/support/bench.js");
    run(node.args(&files).envs(chromium.iter().map(|program| ("CHROMIUM", program))))
}
