//! Takes the wording and the places of panics out of an engine.
//!
//! A panic ends in a trap, which is all that the page needs to recover. So each function that words one
//! becomes that trap, and Binaryen then drops all that prepares their messages. A debug build keeps them.

use std::fs;
use std::path::Path;

use anyhow::Result;
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module, ModuleConfig};

use crate::imports;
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

/// Rewrites `bindings` to match. Without `wasm-opt` on the path the result is as right, but larger.
pub fn engine(file: &Path, bindings: &Path) -> Result<Vec<u8>> {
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
    edit_memory(&mut module, clear_places);
    fs::write(bindings, imports::shorten(&mut module, fs::read_to_string(bindings)?)?)?;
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

/// Lets `edit` change the bytes that the memory begins with.
fn edit_memory(module: &mut Module, edit: fn(&mut [u8])) {
    let (mut memory, mut segments) = (Vec::new(), Vec::new());
    for data in module.data.iter() {
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(at)), .. } = data.kind {
            let span = at as usize..at as usize + data.value.len();
            memory.resize(memory.len().max(span.end), 0);
            memory[span.clone()].copy_from_slice(&data.value);
            segments.push((data.id(), span));
        }
    }
    edit(&mut memory);
    for (id, span) in segments {
        module.data.get_mut(id).value = memory[span].to_vec();
    }
}

/// A `panic::Location` is four words: its file's address and length, its line and its column. Unlike
/// any other text, the file's name is followed by a zero. The names would also show where it was built.
fn clear_places(memory: &mut [u8]) {
    let file_at = |at: usize| {
        let (words, _) = memory.get(at..at + 16)?.as_chunks::<4>();
        let [from, length, line, column] =
            [0, 1, 2, 3].map(|it| u32::from_le_bytes(words[it]) as usize);
        let name = memory.get(from..=from + length)?.strip_suffix(b".rs\0")?;
        let is_place =
            !name.contains(&0) && (1..100_000).contains(&line) && (1..1000).contains(&column);
        is_place.then_some([at..at + 16, from..from + length])
    };
    let spans: Vec<_> = (0..memory.len()).step_by(4).filter_map(file_at).flatten().collect();
    spans.into_iter().for_each(|span| memory[span].fill(0));
}

/// `core[c5930c85]::option` is `core::option`.
fn without_hashes(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}

#[test]
fn a_panics_place_is_cleared_and_another_text_is_not() {
    let memory =
        |name: &[u8; 8]| [name, &[0u32, 6, 12, 5].map(u32::to_le_bytes).concat()[..]].concat();
    let [mut place, mut text] = [b"lib.rs\0\0", b"lib.rs, "].map(memory);
    clear_places(&mut place);
    clear_places(&mut text);
    assert_eq!((place, text), (vec![0; 24], memory(b"lib.rs, ")));
}
