//! Turns Trunk's output into the files that are shipped.
//!
//! `jiugong.js` keeps its name, for course pages to point at. Each engine, a script and a wasm file
//! that must match, is named by its content, so no cache can pair one version with another.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::*;

use crate::shell::root;

const ENGINE_SCRIPTS: [&str; 6] =
    ["jobs.js", "viewport.js", "files.js", "site.js", "host.js", "engine.js"];

pub fn run() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("Only Trunk runs this")?);
    let take = |name: &str| -> Result<Vec<u8>> {
        let bytes = fs::read(site.join(name)).with_context(|| format!("Trunk wrote no {name}"))?;
        fs::remove_file(site.join(name))?;
        Ok(bytes)
    };
    let engine = |name: &str| -> Result<(String, Vec<u8>)> {
        let bindings = String::from_utf8(take(&format!("jiugong-{name}.js"))?)?;
        Ok((engine_script(&bindings)?, take(&format!("jiugong-{name}_bg.wasm"))?))
    };
    let engines = [("solve", engine("solve")?), ("lessons", engine("lessons")?)];
    let build = fingerprint(&engines);
    let loader = script("loader.js")?.replace("%BUILD%", &build);

    for (name, (script, wasm)) in &engines {
        fs::write(site.join(format!("engine.{build}.{name}.js")), script)?;
        fs::write(site.join(format!("engine.{build}.{name}.wasm")), wasm)?;
    }
    let [_, (_, (engine, wasm))] = engines;
    fs::write(site.join("jiugong.js"), &loader)?;
    fs::write(site.join("jiugong.d.ts"), script("jiugong.d.ts")?)?;
    let page = read(&site.join("index.html"))?;
    fs::write(site.join("offline.js"), service_worker(&site)?)?;
    fs::write(site.join("jiugong.html"), single_file(&page, &engine, &wasm, &loader)?)?;
    Ok(())
}

/// It names every file of the site, and changes whenever one of them does.
fn service_worker(site: &Path) -> Result<String> {
    let mut files = files_in(site)?;
    files.retain(|(name, _)| name != "example.html" && name != "jiugong.d.ts");
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let source = read(&root().join("web/offline/offline.js"))?;
    Ok(source.replace("%FILES%", &names.join(" ")).replace("%VERSION%", &fingerprint(&files)))
}

/// The page with everything inside it, and no link to any other file.
fn single_file(page: &str, engine: &str, wasm: &[u8], loader: &str) -> Result<String> {
    ensure!(
        ![engine, loader].iter().any(|code| code.contains("</script")),
        "a script would end early"
    );
    let icon = BASE64_STANDARD.encode(read(&root().join("web/static/icon.svg"))?);
    let mut page = page.replace("icon.svg", &format!("data:image/svg+xml;base64,{icon}"));
    for tag in [
        r#"<script src="jiugong.js" defer></script>"#,
        r#"<link rel="apple-touch-icon" href="icon-192.png" />"#,
        r#"<link rel="manifest" href="manifest.webmanifest" />"#,
    ] {
        ensure!(page.contains(tag), "index.html no longer has {tag}");
        page = page.replace(tag, "");
    }
    let wasm = BASE64_STANDARD.encode(wasm);
    let scripts = format!(
        "<script data-jiugong-wasm=\"{wasm}\">{engine}</script>\n<script>{loader}</script>"
    );
    Ok(page.replace("</body>", &(scripts + "\n</body>")))
}

/// Each file's name and content, in order of name.
pub fn files_in(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            files.push((entry.file_name().to_string_lossy().into(), fs::read(entry.path())?));
        }
    }
    files.sort();
    Ok(files)
}

fn script(name: &str) -> Result<String> {
    read(&root().join("web/scripts").join(name))
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("Cannot read {}", file.display()))
}

/// One named function, so that it adds nothing to the page's globals and can hand its own source
/// to a worker.
fn engine_script(bindings: &str) -> Result<String> {
    let mut body = format!("const STYLES = {:?};\n{}", styles()?, compact(bindings));
    for name in ENGINE_SCRIPTS {
        body += &compact(&script(name)?);
    }
    Ok(format!("(function wholeEngine() {{\n\"use strict\";\n{body}}})();\n"))
}

/// The sheets that `index.css` imports, in its order.
fn styles() -> Result<String> {
    let folder = root().join("web/styles");
    let index = read(&folder.join("index.css"))?;
    let names = index.lines().filter_map(|line| line.strip_prefix("@import \"")?.split('"').next());
    names.map(|name| Ok(compact(&read(&folder.join(name))?))).collect()
}

/// Drops indents, and comments that have whole lines to themselves.
fn compact(source: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = in_comment || line.starts_with("/*");
        in_comment = is_comment && !line.contains("*/");
        let has_code_after = is_comment && !in_comment && !line.ends_with("*/");
        has_code_after || !(is_comment || line.is_empty() || line.starts_with("//"))
    };
    source.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

fn fingerprint(content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
