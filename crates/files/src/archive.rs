//! Zip files. Google Forms gives its CSV in one, and a workbook is one too.

use std::io::{self, Cursor, Read, Write};

use jiugong_core::limits::MAX_FILE_BYTES;
use jiugong_core::refusal::excerpt;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::fault::Fault;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The bytes of the one table in it. `None` if it is itself a workbook.
pub fn table_in(bytes: &[u8]) -> Result<Option<Vec<u8>>, Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    if archive.index_for_name("[Content_Types].xml").is_some() {
        return Ok(None);
    }
    let mut tables = Vec::new();
    for at in 0..archive.len() {
        let name = String::from_utf8_lossy(archive.by_index_raw(at)?.name_raw()).into_owned();
        let is_table =
            [".csv", ".tsv", ".txt", ".xlsx"].iter().any(|it| name.to_lowercase().ends_with(it));
        if is_table && !name.starts_with("__MACOSX") {
            tables.push((at, excerpt(&name)));
        }
    }
    let [(at, _)] = tables[..] else {
        return Err(Fault::NotOneTable(tables.into_iter().take(8).map(|it| it.1).collect()));
    };
    let mut table = Vec::new();
    archive.by_index(at)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut table)?;
    if table.len() as u64 > MAX_FILE_BYTES {
        return Err(Fault::UnpacksTooLarge(MAX_FILE_BYTES));
    }
    Ok(Some(table))
}

/// From each file's name and content. A script can be run once it is unpacked.
pub fn write(files: &[(&str, &[u8])]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        let mode = if content.starts_with(b"#!") { 0o755 } else { 0o644 };
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(content)?;
    }
    Ok(zip.finish()?.into_inner())
}
