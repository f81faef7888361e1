//! Turns Trunk's output into the files that are shipped.
//!
//! `jiugong.js` keeps its name, for course pages to point at. Each engine, a script and a wasm file
//! that must match, is named by its content, so no cache can pair one version with another.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::*;

use crate::bundle::{self, BUILD, Bundler, fingerprint};
use crate::description::Description;
use crate::shell::root;
use crate::{python, tools};

pub fn run() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("Only Trunk runs this")?);
    let modules = bundle::folder().join("modules");
    fs::create_dir_all(&modules)?;
    let path = tools::node()?;
    let description =
        Description::ask(&path, &site.join("lessons.js"), &site.join("lessons_bg.wasm"))?;
    let bundler = Bundler { path: &path, description: &description };
    let python = python::write(&site, &bundler)?;
    let engine = |part: &str| -> Result<(String, Vec<u8>)> {
        let name = if part == "files" { "jiugong-files-part" } else { part };
        let [bindings, wasm] = [".js", "_bg.wasm"].map(|end| site.join(format!("{name}{end}")));
        let engine = (bundler.engine(part, &bindings, &python)?, fs::read(&wasm)?);
        [bindings, wasm].iter().try_for_each(fs::remove_file)?;
        Ok(engine)
    };
    let with_wasm = ["solve", "lessons", "files"].into_iter();
    let mut engines = with_wasm.clone().map(engine).collect::<Result<Vec<_>>>()?;
    engines.push((bundler.documents()?, Vec::new()));
    let parts = with_wasm.chain(["documents"]);
    let build = fingerprint(&engines);
    let loader = bundler.classic_loader()?.replace(BUILD, &build);

    fs::write(modules.join("jiugong.mjs"), bundler.module_loader()?)?;
    let mut inline = String::new();
    for (part, (function, wasm)) in parts.zip(&engines) {
        let (function, base64) = (function.replace(BUILD, &build), BASE64_STANDARD.encode(wasm));
        let script = format!("({function})().announce();\n");
        ensure!(!script.contains("</script"), "a script would end early");
        if part != "solve" {
            inline += &format!(
                "<script data-jiugong-part=\"{part}\" data-jiugong-wasm=\"{base64}\">{script}</script>\n"
            );
        }
        fs::write(site.join(format!("engine.{build}.{part}.js")), &script)?;
        if !wasm.is_empty() {
            fs::write(site.join(format!("engine.{build}.{part}.wasm")), wasm)?;
        }
        let module = format!("export default {function}\nexport const wasm = \"{base64}\";\n");
        fs::write(modules.join(format!("engine.{part}.mjs")), module)?;
    }
    fs::write(site.join("jiugong.js"), &loader)?;
    let types = description.types(&read(&root().join("web/scripts/jiugong.d.ts"))?)?;
    fs::write(site.join("jiugong.d.ts"), types)?;
    let page = read(&site.join("index.html"))?;
    fs::write(site.join("offline.js"), service_worker(&site)?.replace("%PYTHON%", &python))?;
    fs::write(site.join("jiugong.html"), single_file(&page, &inline, &loader)?)?;
    Ok(())
}

/// It names the files of the site, and changes whenever one of them does.
fn service_worker(site: &Path) -> Result<String> {
    let mut files = files_in(site)?;
    files.retain(|(name, _)| name != "example.html" && name != "jiugong.d.ts");
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let source = read(&root().join("web/offline/offline.js"))?;
    Ok(source.replace("%FILES%", &names.join(" ")).replace("%VERSION%", &fingerprint(&files)))
}

/// Added to the words that a page shows when no script has run.
const BARRED: &str = "<br />If this server bars inline scripts, put the other files of Jiugong beside this one. \
    <span lang=\"zh-Hans\">若服务器禁止内联脚本，请把九宫的其他文件放在本文件旁边。</span>";

/// The page with everything inside it, and no link to any other file.
fn single_file(page: &str, engines: &str, loader: &str) -> Result<String> {
    ensure!(!loader.contains("</script"), "a script would end early");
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
    // Where a policy bars inline scripts, the last tag loads `jiugong.js` from beside the file.
    // Elsewhere the template makes it inert; it is SVG's, so that no browser fetches it in advance.
    let scripts = format!(
        "{engines}<script>{loader}document.write(\"<template>\")</script>\n\
         <svg width=\"0\" height=\"0\" aria-hidden=\"true\"><script href=\"jiugong.js\"></script></svg>"
    );
    let page = page.replace("</p>", &format!("{BARRED}</p>"));
    Ok(page.replace("</body>", &(scripts + "\n</body>")))
}

/// Each file's name and content, in order of name. Hidden files, such as `.DS_Store`, are left out.
pub fn files_in(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            files.push((entry.file_name().to_string_lossy().into(), fs::read(entry.path())?));
        }
    }
    files.sort();
    Ok(files)
}

/// With the same line ends on every system.
fn read(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file);
    Ok(text.with_context(|| format!("Cannot read {}", file.display()))?.replace("\r\n", "\n"))
}
