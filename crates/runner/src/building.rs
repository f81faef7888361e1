//! The commands that build and run each language.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io, path};

use jiugong_core::grade::{Ending, Language, Order, Run, SourceFile};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::machine::{Machine, Tool};

pub const EXECUTABLE: &str = if cfg!(windows) { "jiugong-built.exe" } else { "jiugong-built" };
const CLASSES: &str = "jiugong-classes";
const STAND_INS: &str = "jiugong-stand-ins";
/// Most students write C on Windows, for a terminal.
const FOR_C: [(&str, &str); 7] = [
    ("terminal.c", include_str!("../c/terminal.c")),
    ("conio.h", include_str!("../c/conio.h")),
    ("windows.h", include_str!("../c/windows.h")),
    ("Windows.h", include_str!("../c/windows.h")),
    ("stdafx.h", "#include <stdio.h>"),
    ("pch.h", ""),
    ("process.h", "#include <stdlib.h>"),
];
const VISUAL_C: [&str; 3] = ["-Dscanf_s=scanf", "-Dsscanf_s=sscanf", "-Dprintf_s=printf"];
/// Java then starts soonest, writes nothing outside its folder, and fails within the limit on memory.
const JAVA_OPTIONS: [&str; 5] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx768m", "-Xss64m"];
const JAVA_TEXT: [&str; 2] = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];

/// The teacher's commands, for a shell. `{file}` is the entry.
pub struct TeachersCommands {
    pub build: Option<String>,
    pub run: String,
    /// A relative path in them may be from our own folder. In a class it must not: the teacher's `./solver`
    /// would be marked in place of a student's.
    pub are_from_here: bool,
}

/// A tool and its arguments.
pub struct Step {
    pub tool: Tool,
    pub arguments: Vec<String>,
}

impl Step {
    pub fn give_arguments(&self, command: &mut Command) {
        // `cmd` reads quotes by rules of its own.
        #[cfg(windows)]
        if self.arguments.first().is_some_and(|it| it == "/C") {
            std::os::windows::process::CommandExt::raw_arg(command, self.arguments.join(" "));
            return;
        }
        command.args(&self.arguments);
    }
}

/// A step, or the run that says what the machine lacks for it.
pub type Planned<T> = Result<T, Box<Run>>;

pub fn missing(name: &str) -> Run {
    Run { ending: Ending::NoRunner, error: name.into(), ..Run::default() }
}

/// With its real path, which is how programs will name it.
pub fn scratch_folder() -> io::Result<(TempDir, PathBuf)> {
    let folder = tempfile::Builder::new().prefix("jiugong-").tempdir()?;
    let path = if cfg!(unix) { fs::canonicalize(folder.path())? } else { folder.path().into() };
    Ok((folder, path))
}

fn step(names: &[&str], arguments: &[&[&str]]) -> Planned<Step> {
    let tool = names.iter().find_map(|it| Tool::find(it)).ok_or_else(|| missing(names[0]))?;
    Ok(Step { tool, arguments: arguments.concat().into_iter().map(String::from).collect() })
}

/// The order's files, the entry first. Java wants a file to have the name of its public class.
pub fn files_of(order: &Order, is_built_by_us: bool) -> Vec<SourceFile> {
    let entry = SourceFile { name: order.name.clone(), text: order.source.clone() };
    let mut files = [&[entry][..], &order.others].concat();
    for file in files.iter_mut().filter(|it| is_built_by_us && it.language() == Language::Java) {
        let folder = file.name.rsplit_once('/').map_or(".", |it| it.0);
        file.name = format!("{folder}/{}.java", public_class(file));
    }
    if is_built_by_us && matches!(files[0].language(), Language::C | Language::Cpp) {
        let file = |(name, text): (&str, &str)| SourceFile {
            name: format!("{STAND_INS}/{name}"),
            text: text.into(),
        };
        files.extend(FOR_C.map(file));
    }
    files
}

fn public_class(file: &SourceFile) -> &str {
    let declared = file.text.lines().filter_map(|line| {
        let words = line.split(|it: char| it.is_whitespace() || "{<(".contains(it));
        let mut words = words.filter(|it| !["", "final", "abstract"].contains(it));
        let is_type = words.next()? == "public"
            && ["class", "enum", "interface", "record"].contains(&words.next()?);
        let name = words.next().filter(|it| {
            is_type && it.chars().all(|it| it.is_alphanumeric() || "_$".contains(it))
        })?;
        Some((name != file.stem(), line.len() - line.trim_start().len(), name))
    });
    declared.min().map_or(file.stem(), |it| it.2)
}

pub fn build_step(language: Language, files: &[SourceFile]) -> Planned<Step> {
    // A name may begin with a dash.
    let path = |file: &SourceFile| format!("./{}", file.name.trim_start_matches("./"));
    let is_included = |file: &SourceFile| {
        let name = format!("{}\"", file.name.rsplit('/').next().unwrap_or_default());
        files
            .iter()
            .flat_map(|it| it.text.lines())
            .any(|it| it.contains("include") && it.contains(&name))
    };
    let own = files.iter().filter(|it| {
        (it.language() == language || it.name == format!("{STAND_INS}/terminal.c"))
            && !is_included(it)
    });
    let sources: Vec<String> = own.map(path).collect();
    let sources: Vec<&str> = sources.iter().map(String::as_str).collect();
    let folders =
        files.iter().filter_map(|it| Some(format!("-iquote./{}", it.name.rsplit_once('/')?.0)));
    let folders: Vec<String> = folders.collect();
    let folders: Vec<&str> = folders.iter().map(String::as_str).collect();
    // As a student's editor builds it. Optimising breaks many programs that work there, such as one that lacks a `return`.
    let own = [
        "-w",
        "-fpermissive",
        "-iquote.",
        "-idirafter",
        STAND_INS,
        "-o",
        EXECUTABLE,
        "-lm",
        "-pthread",
    ];
    let link = [&VISUAL_C[..], &own].concat();
    match language {
        Language::C => {
            step(&["gcc", "cc", "clang"], &[&["-std=gnu11", "-fcommon"], &folders, &sources, &link])
        }
        Language::Cpp => {
            step(&["g++", "c++", "clang++"], &[&["-std=gnu++2a"], &folders, &sources, &link])
        }
        Language::Java => {
            let options = JAVA_OPTIONS.map(|it| format!("-J{it}"));
            let own = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", CLASSES];
            step(&["javac"], &[&options.each_ref().map(String::as_str), &own, &sources])
        }
        _ => step(&["node"], &[&["--check", &path(&files[0])]]),
    }
}

/// Once it is built in `folder`.
pub fn run_step(language: Language, entry: &SourceFile, folder: &Path) -> Planned<Step> {
    match language {
        Language::C | Language::Cpp => {
            let program = folder.join(EXECUTABLE);
            // The compiler's own libraries may lie beside it.
            let compiler = ["g++", "gcc"].iter().find_map(|it| Tool::find(it));
            let readable = compiler.map_or(Vec::new(), |it| it.readable);
            Ok(Step { tool: Tool { program, readable, own_packages: None }, arguments: Vec::new() })
        }
        Language::Java => {
            let class = main_class(entry, &folder.join(CLASSES)).unwrap_or(entry.stem().into());
            step(&["java"], &[&JAVA_OPTIONS, &JAVA_TEXT, &["-cp", CLASSES, &class]])
        }
        _ => step(&["node"], &[&["--max-old-space-size=768", &format!("./{}", entry.name)]]),
    }
}

/// With its package. A class file holds the names of its source and of its methods, each after its length.
fn main_class(entry: &SourceFile, classes: &Path) -> Option<String> {
    let holds = |bytes: &[u8], name: &str| {
        let wanted = [&(name.len() as u16).to_be_bytes(), name.as_bytes()].concat();
        bytes.windows(wanted.len()).any(|it| it == wanted)
    };
    let source = format!("{}.java", entry.stem());
    let mains = WalkDir::new(classes).into_iter().flatten().filter_map(|file| {
        let bytes =
            fs::read(file.path()).ok().filter(|it| holds(it, &source) && holds(it, "main"))?;
        let name = file.path().strip_prefix(classes).ok()?.with_extension("");
        let is_usual = holds(&bytes, "([Ljava/lang/String;)V");
        Some((
            !is_usual,
            !name.ends_with(entry.stem()),
            name.to_str()?.replace(path::MAIN_SEPARATOR, "."),
        ))
    });
    mains.min().map(|it| it.2)
}

/// The shell, with leave to read each tool and file that the command names.
pub fn shell_step(
    command: &str,
    is_from_here: bool,
    files: &[SourceFile],
    machine: &Machine,
) -> Planned<Step> {
    let quoted = |word: &str| {
        if cfg!(windows) { format!("\"{word}\"") } else { shell_words::quote(word).into() }
    };
    let words = shell_words::split(command).unwrap_or_default();
    let mut command = command.replace("{file}", &quoted(&format!("./{}", files[0].name)));
    let mut readable = Vec::new();
    for word in
        words.iter().filter(|word| files.iter().all(|it| it.name != word.trim_start_matches("./")))
    {
        if let Ok(file) = path::absolute(word)
            && file.is_file()
            && (is_from_here || Path::new(word).is_absolute())
        {
            // The program runs in another folder than ours.
            let parts: Vec<String> = command
                .split(' ')
                .map(|it| if it == word { quoted(&file.to_string_lossy()) } else { it.into() })
                .collect();
            command = parts.join(" ");
            readable.push(file);
        }
        let is_python = ["python", "python3"].contains(&word.as_str());
        let tool = if is_python {
            machine.python().cloned()
        } else if word.starts_with('.') {
            None
        } else {
            Tool::find(word)
        };
        readable.extend(tool.into_iter().flat_map(|it| it.readable));
    }
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut step = step(&[shell], &[&[flag, &command]])?;
    step.tool.readable.splice(..0, readable);
    Ok(step)
}
