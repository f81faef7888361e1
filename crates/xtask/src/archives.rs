//! The site as a zip, and as a tarball that npm installs.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::assemble::files_in;
use crate::shell::root;
use crate::{bundle, source};

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn write(site: &Path) -> Result<()> {
    let mut files = files_in(site)?;
    files.push(("LICENSE".into(), fs::read(root().join("LICENSE"))?));
    // It comes after the service worker has listed its files, and the npm package goes without it.
    let source = (source::NAME.to_owned(), source::zip()?);
    fs::write(site.join(&source.0), &source.1)?;

    let mut zip = ZipWriter::new(File::create(site.join(format!("jiugong-{VERSION}.zip")))?);
    for (name, content) in files.iter().chain([&source]).chain(&files_in_folders(site)?) {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(content)?;
    }
    zip.finish()?;

    files.extend(files_in(&bundle::folder().join("modules"))?);
    files.push(("package.json".into(), manifest().into()));
    // With the reference beside it, the README's links work in the package too.
    files.push(("README.md".into(), fs::read(root().join("docs/embedding.md"))?));
    let reference = files_in(&root().join("docs/reference"))?.into_iter();
    files.extend(reference.map(|(name, content)| (format!("reference/{name}"), content)));
    let file = File::create(site.join(format!("jiugong-{VERSION}.tgz")))?;
    let mut tar = tar::Builder::new(GzEncoder::new(file, Compression::best()));
    for (name, content) in &files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        header.set_mode(0o644);
        tar.append_data(&mut header, format!("package/{name}"), &content[..])?;
    }
    tar.into_inner()?.finish()?;
    Ok(())
}

/// Python's. The npm package goes without them.
fn files_in_folders(site: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(site)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            let folder = entry.file_name().to_string_lossy().into_owned();
            let inside = files_in(&entry.path())?.into_iter();
            files.extend(inside.map(|(name, content)| (format!("{folder}/{name}"), content)));
        }
    }
    Ok(files)
}

fn manifest() -> String {
    format!(
        r#"{{
  "name": "jiugong",
  "version": "{VERSION}",
  "description": "An 8-puzzle solver and teaching tool, as a custom element",
  "license": "MIT",
  "browser": "jiugong.js",
  "types": "jiugong.d.ts",
  "exports": {{
    ".": {{ "types": "./jiugong.d.ts", "import": "./jiugong.mjs", "default": "./jiugong.js" }},
    "./jiugong.js": {{ "import": "./jiugong.mjs", "default": "./jiugong.js" }},
    "./*": "./*"
  }}
}}
"#
    )
}
