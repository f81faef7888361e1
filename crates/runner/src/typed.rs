//! A program that is built once, and then started afresh for each test, with the boards on its standard input.

use std::io;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, thread};

use jiugong_core::grade::{Choice, Ending, Language, Order, Run, SourceFile};
use tempfile::TempDir;

use crate::access::{Access, NOT_STARTED};
use crate::building::{self, Planned, Step, TeachersCommands, missing, scratch_folder};
use crate::keyboard::Keyboard;
use crate::machine::Machine;
use crate::process::{Budget, End, Process};
use crate::python::Server;
use crate::screen::Screen;

const TIME_TO_BUILD: Duration = Duration::from_secs(60);
/// For a runtime that is not known, or a command that compiles as it runs.
const TIME_TO_START_A_COMMAND: Duration = Duration::from_secs(3);
/// A shell's exit codes: it could not start the program, or a signal ended it.
const NOT_FOUND: [i32; 2] = [126, 127];
const BY_SIGNAL: std::ops::RangeInclusive<i32> = 129..=159;
const LONGEST_ERROR: usize = 3000;
/// What stands before and after the name of a library that is not there, for Node.js, gcc, clang and javac.
const LACKING: [(&str, &str); 4] = [
    ("Error: Cannot find module '", "'"),
    ("fatal error: ", ": No such file"),
    ("fatal error: '", "' file not found"),
    ("error: package ", " does not exist"),
];
const OUT_OF_MEMORY: [&str; 3] = ["OutOfMemoryError", "heap out of memory", "bad_alloc"];
const OUT_OF_INPUT: [&str; 2] = ["java.util.Scanner", "EOFError"];

pub struct Built<'a> {
    language: Language,
    commands: Option<&'a TeachersCommands>,
    /// With the source that it was built from. Boards that are written into that change with each test.
    ready: Option<(String, Folder, Step)>,
    menus: Server,
}

/// Each build has a new one. Nothing is written there once a program has run, since it may have left links.
struct Folder {
    path: PathBuf,
    /// The entry's name, without its folders.
    entry: String,
    _scratch: TempDir,
}

struct Ran {
    end: End,
    printed: String,
    errors: String,
    is_cut: bool,
    has_read: bool,
}

impl<'a> Built<'a> {
    pub fn new(language: Language, commands: Option<&'a TeachersCommands>) -> Self {
        Self { language, commands, ready: None, menus: Server::default() }
    }

    pub fn run(&mut self, order: &Order, machine: &Machine) -> io::Result<Run> {
        if order.call.is_some() {
            return Ok(Run { ending: Ending::NoFunction, ..Run::default() });
        }
        let (source, folder, step) = match self.ready.take().filter(|it| it.0 == order.source) {
            Some(ready) => ready,
            None => match self.build(order, machine)? {
                Ok((folder, step)) => (order.source.clone(), folder, step),
                Err(run) => return Ok(*run),
            },
        };
        let extra = if self.commands.is_some() { TIME_TO_START_A_COMMAND } else { Duration::ZERO };
        let allowed = Duration::from_secs(order.seconds.into()) + extra;
        let ran =
            self.execute(&step, &folder, &order.stdin, order.choose.as_ref(), allowed, machine)?;
        let run = self.as_run(ran, &folder.entry);
        self.ready = Some((source, folder, step));
        Ok(run)
    }

    fn build(&mut self, order: &Order, machine: &Machine) -> io::Result<Planned<(Folder, Step)>> {
        let files = building::files_of(order, self.commands.is_none());
        let folder = Folder::with(&files)?;
        let build = match self.commands {
            Some(commands) => {
                commands.build.as_ref().map(|it| building::shell_step(it, false, &files, machine))
            }
            None => Some(building::build_step(self.language, &files)),
        };
        let build = match build.transpose() {
            Ok(build) => build,
            Err(run) => return Ok(Err(run)),
        };
        if let Some(build) = build {
            let ran = self.execute(&build, &folder, "", None, TIME_TO_BUILD, machine)?;
            if let Some(run) = self.missing_tool(&ran) {
                return Ok(Err(run.into()));
            } else if !matches!(ran.end, End::Exited(status) if status.success()) {
                if self.commands.is_none() && order.source.to_lowercase().contains("<windows.h>") {
                    return Ok(Err(missing("Windows").into()));
                }
                let error = first_of(&(ran.errors + &ran.printed));
                let line = line_in(&error, &folder.entry);
                return Ok(Err(
                    Run { ending: Ending::NotBuilt, error, line, ..Run::default() }.into()
                ));
            }
        }
        let step = match self.commands {
            Some(commands) => {
                building::shell_step(&commands.run, commands.are_from_here, &files, machine)
            }
            None => building::run_step(self.language, &files[0], &folder.path),
        };
        #[cfg(unix)]
        if self.commands.is_none() && matches!(self.language, Language::C | Language::Cpp) {
            let executable = std::os::unix::fs::PermissionsExt::from_mode(0o700);
            fs::set_permissions(folder.path.join(building::EXECUTABLE), executable)?;
        }
        Ok(step.map(|step| (folder, step)))
    }

    fn execute(
        &mut self,
        step: &Step,
        folder: &Folder,
        input: &str,
        choose: Option<&Choice>,
        allowed: Duration,
        machine: &Machine,
    ) -> io::Result<Ran> {
        let (scratch, readable) = (folder.path.clone(), step.tool.readable.clone());
        let access = Access { scratch, readable, may_make_executable: self.commands.is_some() };
        let (mut keyboard, stdin) = Keyboard::new(input)?;
        let ((mut screen, stdout), (mut errors, stderr)) = (Screen::new()?, Screen::new()?);
        let mut command = machine.command(&step.tool.program, access)?;
        step.give_arguments(command.current_dir(&folder.path));
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        let (mut process, mut budget) =
            (Process::start(command, folder.path.clone())?, Budget::new(allowed));
        let end = loop {
            process.is_typed_to = keyboard.is_open();
            let end = process.watch(&mut budget, machine, &mut |time| {
                thread::sleep(time);
                screen.is_full() || errors.is_full()
            })?;
            if !matches!(end, End::AwaitsInput) {
                break if screen.is_full() || errors.is_full() { End::WroteTooMuch } else { end };
            }
            let printed = screen.take()?;
            let prompt = Keyboard::prompt_in(&printed);
            let answer = if prompt.is_empty() {
                None
            } else {
                self.menus.answer(prompt, choose, machine)?
            };
            if !keyboard.reply(&printed, answer)? {
                break end;
            }
        };
        drop(process);
        let (shown, has_read) = keyboard.finish();
        let errors = errors.take()?.replace(&format!("{}/", folder.path.display()), "");
        if matches!(end, End::Exited(status) if status.code() == Some(NOT_STARTED))
            && errors.contains("os error")
        {
            return Err(io::Error::other(first_of(&errors)));
        }
        Ok(Ran { end, printed: shown + &screen.take()?, errors, is_cut: screen.is_cut, has_read })
    }

    /// What the teacher's command or a script needs, and the machine lacks.
    fn missing_tool(&self, ran: &Ran) -> Option<Run> {
        let End::Exited(status) = ran.end else { return None };
        if self.commands.is_some() && NOT_FOUND.contains(&status.code()?) {
            // "sh: 1: ruby: not found"
            return Some(missing(ran.errors.lines().last()?.rsplit(": ").nth(1)?));
        }
        let named = LACKING.iter().find_map(|(before, after)| {
            ran.errors
                .lines()
                .find_map(|line| Some(line.split_once(before)?.1.split_once(after)?.0))
        })?;
        (!status.success() && !named.starts_with('.'))
            .then(|| Run { ending: Ending::MissingModule, ..missing(named) })
    }

    fn as_run(&self, ran: Ran, entry: &str) -> Run {
        if let Some(run) = self.missing_tool(&ran) {
            return run;
        }
        let Ran { end, printed, errors, is_cut, has_read } = ran;
        let mentions = |signs: &[&str]| signs.iter().any(|it| errors.contains(it));
        let run = Run { has_read, is_cut, ..Run::default() };
        let End::Exited(status) = end else {
            return Run { output: printed, has_read, is_cut, ..end.as_run() };
        };
        let is_by_signal =
            status.code().is_none_or(|it| self.commands.is_some() && BY_SIGNAL.contains(&it));
        // A C program's exit code is often whatever was left over, and others use one to say "no solution".
        let has_thrown = !status.success()
            && !errors.trim().is_empty()
            && !matches!(self.language, Language::C | Language::Cpp);
        if !is_by_signal && !has_thrown {
            return Run { output: errors + &printed, ..run };
        }
        let ending = if mentions(&OUT_OF_MEMORY) {
            Ending::OutOfMemory
        } else if mentions(&OUT_OF_INPUT) && !mentions(&["Mismatch"]) {
            Ending::OutOfInput
        } else {
            Ending::Crash
        };
        let error =
            if is_by_signal { format!("{}{status}", first_of(&errors)) } else { first_of(&errors) };
        Run { ending, output: printed, line: line_in(&error, entry), error, ..run }
    }
}

impl Folder {
    fn with(files: &[SourceFile]) -> io::Result<Self> {
        let (scratch, path) = scratch_folder()?;
        // Where two have one name, the entry stands.
        for file in files.iter().rev() {
            let place = path.join(&file.name);
            fs::create_dir_all(place.parent().unwrap_or(&path))?;
            fs::write(&place, &file.text)?;
            #[cfg(unix)]
            if file.text.starts_with("#!") {
                fs::set_permissions(place, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
            }
        }
        let entry = files[0].name.rsplit('/').next().unwrap_or_default().into();
        Ok(Self { path, entry, _scratch: scratch })
    }
}

fn first_of(text: &str) -> String {
    text.chars().take(LONGEST_ERROR).collect()
}

/// Compilers and stack traces alike write `Main.java:12`.
fn line_in(error: &str, entry: &str) -> Option<u32> {
    let place = format!("{entry}:");
    error
        .split(&place)
        .skip(1)
        .find_map(|it| it.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok())
}
