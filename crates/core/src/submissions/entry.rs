//! Which of a student's files is the program, and which others it needs.

use super::HandedIn;
use super::imports::{HEADERS, Imports};
use crate::grade::{Language, Program, SourceFile, stem_and_ending};

/// What editors, tools and systems leave in a project.
const LITTER: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "Thumbs.db",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "venv",
];
/// A program may open one of these.
const DATA: [&str; 5] = ["txt", "in", "dat", "csv", "json"];
const OTHER_CODE: [&str; 22] = [
    "clj", "cs", "dart", "go", "hs", "jl", "kt", "lisp", "lua", "m", "ml", "pas", "php", "pl", "r",
    "rb", "rkt", "rs", "scala", "swift", "tcl", "ts",
];
const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "gz", "tgz", "tar"];
const MOST_FILES: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum NoProgram {
    /// With the names of the files that there are.
    NoCode(Vec<String>),
    /// An archive that could not be opened, or code that could not be read.
    Unopened(String),
    /// The files in which it could begin.
    InDoubt(Vec<String>),
    TooManyFiles(usize),
}

/// Whether a file at this path could be the student's own work.
pub fn is_wanted(path: &str) -> bool {
    !path.split('/').any(|it| it.starts_with('.') || LITTER.contains(&it))
}

/// Text that is no document, data or header is taken for code only where no usual language is found.
pub(super) fn is_code(file: &HandedIn) -> bool {
    let ending = stem_and_ending(&file.path).1;
    is_known_code(&ending) || file.text.is_some() && may_be_code(&ending)
}

fn is_known_code(ending: &str) -> bool {
    Language::of_ending(ending) != Language::Other || OTHER_CODE.contains(&ending)
}

fn may_be_code(ending: &str) -> bool {
    let documents =
        ["", "md", "html", "htm", "css", "xml", "tex", "log", "out", "ini", "svg", "rtf", "tsv"];
    ![&HEADERS[..], &DATA, &ARCHIVES, &documents].concat().contains(&ending)
}

/// `chosen` is the name of the entry, and is passed over if no file has it.
pub fn program_in(
    files: &[SourceFile],
    unread: &[String],
    chosen: &str,
) -> Result<Program, NoProgram> {
    let mut code: Vec<&SourceFile> =
        files.iter().filter(|it| is_known_code(&it.ending())).collect();
    let is_chosen =
        |it: &&SourceFile| it.name == chosen || it.name.ends_with(&format!("/{chosen}"));
    let named: Vec<&SourceFile> = files.iter().filter(is_chosen).collect();
    if let Some(entry) = named.iter().find(|it| it.name == chosen || named.len() == 1) {
        return Ok(with_others(entry, files));
    }
    let is_unopened = |name: &&String| {
        let ending = stem_and_ending(name).1;
        ARCHIVES.contains(&ending.as_str()) || is_known_code(&ending)
    };
    if code.is_empty() {
        if let Some(name) = unread.iter().find(is_unopened) {
            return Err(NoProgram::Unopened(name.clone()));
        }
        code = files.iter().filter(|it| may_be_code(&it.ending())).collect();
    }
    if code.len() > MOST_FILES {
        return Err(NoProgram::TooManyFiles(MOST_FILES));
    }
    let names = |files: &[&SourceFile]| files.iter().map(|it| it.name.clone()).collect();
    match entries(&code)[..] {
        [] => {
            let all = files.iter().map(|it| &it.name).chain(unread);
            Err(NoProgram::NoCode(all.cloned().collect()))
        }
        [entry] => Ok(with_others(entry, files)),
        ref several => Err(NoProgram::InDoubt(names(several))),
    }
}

/// The files in which the program could begin. Each sign narrows them, unless none shows it.
fn entries<'a>(code: &[&'a SourceFile]) -> Vec<&'a SourceFile> {
    let mut entries: Vec<&SourceFile> = Vec::new();
    for file in code {
        // A file that was sent twice is one file.
        if !entries.iter().any(|it| it.text.trim() == file.text.trim()) {
            entries.push(file);
        }
    }
    let imports = Imports::among(code);
    let is_root = |file: &SourceFile| match file.language() {
        Language::C | Language::Cpp | Language::Java => has_main(file),
        _ => imports.users_of(file).all(is_aside),
    };
    // An editor's "Hello, world" does neither.
    let reads_or_loops = |file: &SourceFile| {
        imports
            .used_by(file)
            .iter()
            .any(|it| it.language().reads_input(&it.text) || it.text.contains("while"))
    };
    let signs: [&dyn Fn(&SourceFile) -> bool; 3] = [&|it| !is_aside(it), &is_root, &reads_or_loops];
    for sign in signs {
        if entries.iter().any(|it| sign(it)) {
            entries.retain(|it| sign(it));
        }
    }
    entries
}

/// A test, or what only makes a package.
fn is_aside(file: &SourceFile) -> bool {
    let stem = file.stem();
    ["setup", "__init__", "module-info"].contains(&stem)
        || stem.starts_with("test_")
        || stem.to_lowercase().contains("test")
            && ["unittest", "pytest", "org.junit"].iter().any(|it| file.text.contains(it))
        || file.text.trim().is_empty()
}

fn has_main(file: &SourceFile) -> bool {
    let is_live =
        |line: &&str| !["//", "*", "/*"].iter().any(|it| line.trim_start().starts_with(it));
    let declares = |line: &str| {
        let line = line.replace([' ', '\t'], "");
        line.starts_with("main(")
            || ["int", "void", "signed", "_t"].iter().any(|it| line.contains(&format!("{it}main(")))
    };
    file.text.lines().filter(is_live).any(declares)
}

/// With the student's other code and data, less any other program that the entry does not use.
fn with_others(entry: &SourceFile, files: &[SourceFile]) -> Program {
    let is_akin = |it: &&SourceFile| {
        let ending = it.ending();
        is_known_code(&ending)
            || HEADERS.contains(&ending.as_str())
            || DATA.contains(&ending.as_str())
            || ending == entry.ending()
    };
    let akin: Vec<&SourceFile> = files.iter().filter(is_akin).take(2 * MOST_FILES).collect();
    let used = Imports::among(&akin).used_by(entry);
    let is_needed = |it: &SourceFile| match it.language() {
        Language::C | Language::Cpp | Language::Java => {
            !has_main(it) && !is_aside(it) || it.language() == Language::Java && used.contains(&it)
        }
        _ => true,
    };
    let mut others: Vec<SourceFile> = Vec::new();
    for file in akin {
        let is_copy = |it: &SourceFile| {
            it.text == file.text
                && file.language() != Language::Python
                && is_known_code(&file.ending())
        };
        if file.name != entry.name
            && is_needed(file)
            && !is_copy(entry)
            && !others.iter().any(is_copy)
        {
            others.push(file.clone());
        }
    }
    Program { entry: entry.clone(), others }
}

/// For a file that is named by itself, among files that may be anyone's: only those that it uses go with it.
pub fn program_with_its_files(entry: &SourceFile, neighbours: &[SourceFile]) -> Program {
    let is_library = |it: &&SourceFile| it.language() == Language::Java || !has_main(it);
    let others = neighbours.iter().filter(|it| it.name != entry.name).filter(is_library);
    let used =
        Imports::among(&[entry].into_iter().chain(others).collect::<Vec<_>>()).used_by(entry);
    Program { entry: entry.clone(), others: used[1..].iter().map(|&it| it.clone()).collect() }
}
