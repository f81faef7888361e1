//! Submissions, from the disk.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use jiugong_core::grade::stem_and_ending;
use jiugong_core::refusal::Refusal;
use jiugong_core::submissions::{Submission, is_wanted, program_with_its_files};
use jiugong_files::ClassFiles;
use walkdir::WalkDir;

use crate::context::Context;
use crate::input::unreadable;

/// Of the files beside a program, no more are looked at.
const MOST_NEIGHBOURS: usize = 500;

pub fn class(path: &str, context: Context) -> Result<Vec<Submission>, Refusal> {
    folder_or_zip(path, context)?.submissions()
}

pub fn program(path: &str, context: Context) -> Result<Submission, Refusal> {
    let file = Path::new(path);
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    if file.is_dir() || stem_and_ending(&name).1 == "zip" {
        return Ok(folder_or_zip(path, context)?.submission());
    }
    let (mut own, mut beside) = (ClassFiles::new(context.files), ClassFiles::new(context.files));
    let mut content = File::open(file).map_err(unreadable(path))?;
    let size = content.metadata().map_err(unreadable(path))?.len();
    own.add(name.trim_start_matches('.'), size, &mut content)?;
    let mut submission = own.submission();
    let Some(entry) = submission.files.first() else { return Ok(submission) };

    let folder = file.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    let is_akin = |it: &fs::DirEntry| {
        let ending = stem_and_ending(&it.file_name().to_string_lossy()).1;
        ending == entry.ending() || ["h", "hpp"].contains(&ending.as_str())
    };
    for it in
        fs::read_dir(folder).into_iter().flatten().flatten().filter(is_akin).take(MOST_NEIGHBOURS)
    {
        add(&mut beside, &it.file_name().to_string_lossy(), &it.path())?;
    }
    let program = program_with_its_files(entry, &beside.submission().files);
    submission.files = program.files().cloned().collect();
    submission.entry = program.entry.name;
    Ok(submission)
}

/// A link is never followed, since a student's may lead to the teacher's files.
fn folder_or_zip(path: &str, context: Context) -> Result<ClassFiles, Refusal> {
    let mut files = ClassFiles::new(context.files);
    if !Path::new(path).is_dir() {
        files.add_zip(path, BufReader::new(File::open(path).map_err(unreadable(path))?))?;
        return Ok(files);
    }
    let walk = WalkDir::new(path).min_depth(1).into_iter();
    for entry in walk.filter_entry(|it| is_wanted(&it.file_name().to_string_lossy())).flatten() {
        let inside = entry.path().strip_prefix(path).unwrap_or(entry.path());
        let parts: Vec<_> = inside.iter().map(|it| it.to_string_lossy()).collect();
        add(&mut files, &parts.join("/"), entry.path())?;
    }
    Ok(files)
}

fn add(files: &mut ClassFiles, name: &str, path: &Path) -> Result<(), Refusal> {
    let Ok(about) = fs::symlink_metadata(path) else { return Ok(()) };
    if about.is_file()
        && let Ok(mut file) = File::open(path)
    {
        files.add(name, about.len(), &mut file)?;
    } else if !about.is_dir() {
        files.add_unread(name);
    }
    Ok(())
}
