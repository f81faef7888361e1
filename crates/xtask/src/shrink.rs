//! Takes the wording of panics out of an engine.
//!
//! A panic ends in a trap, which is all that the page needs to recover. So each function that words one
//! becomes that trap, and Binaryen then drops all that prepares their messages. A debug build keeps them.

use std::fs;
use std::path::Path;

use anyhow::Result;
use walrus::{FunctionKind, ModuleConfig};

use crate::shell::{SearchPath, run};

/// Parts of the names of the standard library's functions that never return.
const PANICS: [&str; 9] = [
    "core::panicking::",
    "core::option::unwrap_failed",
    "core::option::expect_failed",
    "core::result::unwrap_failed",
    "core::str::slice_error_fail",
    "core::slice::index::slice_index_fail",
    "core::cell::panic_already",
    "alloc::raw_vec::handle_error",
    "alloc::raw_vec::capacity_overflow",
];

/// Without `wasm-opt` on the path the result is as right, but larger.
pub fn engine(file: &Path) -> Result<Vec<u8>> {
    if std::env::var("TRUNK_PROFILE").is_ok_and(|it| it == "debug") {
        return Ok(fs::read(file)?);
    }
    let path = SearchPath::inherited();
    let has_binaryen = path.find("wasm-opt").is_some();
    let mut module = ModuleConfig::new().generate_name_section(has_binaryen).parse_file(file)?;
    for function in module.funcs.iter_mut() {
        let name = without_hashes(function.name.as_deref().unwrap_or_default());
        if let FunctionKind::Local(local) = &mut function.kind
            && PANICS.iter().any(|it| name.starts_with(it))
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    module.emit_wasm_file(file)?;
    if has_binaryen {
        let features = [
            "bulk-memory",
            "nontrapping-float-to-int",
            "sign-ext",
            "mutable-globals",
            "reference-types",
            "multivalue",
        ];
        let mut optimiser = path.command("wasm-opt");
        optimiser.args(features.map(|it| format!("--enable-{it}")));
        optimiser.args([
            "--one-caller-inline-max-function-size=20",
            "--zero-filled-memory",
            "-Oz",
            "--strip-target-features",
        ]);
        // Functions of like names are alike, and compress better side by side.
        optimiser.args(["--reorder-functions-by-name", "--strip-debug", "--strip-producers"]);
        run(optimiser.arg(file).arg("-o").arg(file))?;
    }
    Ok(fs::read(file)?)
}

/// `core[c5930c85]::option` is `core::option`.
fn without_hashes(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}
