//! One submission, from its files to its row.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use jiugong_core::grade::{Ending, Grade, Lab, Language, Program, Run, SourceFile, grade_with};
use jiugong_core::refusal::Refusal;
use jiugong_core::submissions::{NoProgram, Submission};
use jiugong_runner::{Machine, Runner, TeachersCommands, check_confinement};
use jiugong_words::Lang;
use jiugong_words::grade::{NotRun, Row};
use signal_hook::consts::TERM_SIGNALS;

use super::settings::Settings;

pub struct Grading {
    pub lab: Lab,
    entry: String,
    commands: Option<TeachersCommands>,
    /// In a class that has other languages, the teacher's commands are for those alone.
    are_commands_for_all: bool,
    machine: Machine,
}

/// A class is refused where it cannot be. One program is run, as its author would run it.
pub fn can_confine(is_class: bool, lang: Lang) -> Result<bool, Refusal> {
    let Err(cause) = check_confinement() else { return Ok(true) };
    let said = |more: &str| [&lang.cannot_confine(&cause), more].join(lang.between_sentences());
    if is_class {
        return Err(Refusal::Unconfined(said(lang.safe_ways())));
    }
    let _ = writeln!(io::stderr(), "{}", said(lang.runs_unconfined()));
    Ok(false)
}

impl Grading {
    pub fn new(
        lab: Lab,
        settings: &Settings,
        all: &[Submission],
        is_confined: bool,
        readable: Vec<PathBuf>,
    ) -> io::Result<Self> {
        // Programs are in groups of their own, so only we can end them.
        let must_stop = Arc::new(AtomicBool::new(false));
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, must_stop.clone())?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, must_stop.clone())?;
        let readable = readable.into_iter().map(std::path::absolute).collect::<io::Result<_>>()?;
        let entry = settings.entry.clone().unwrap_or_default();
        let are_from_here = settings.build.is_none() && all.iter().all(|it| it.owner.id.is_empty());
        let is_other =
            |it: &Submission| it.program(&entry).is_ok_and(|it| it.language() == Language::Other);
        Ok(Self {
            lab,
            commands: settings.run.clone().map(|run| TeachersCommands {
                build: settings.build.clone(),
                are_from_here,
                run,
            }),
            are_commands_for_all: !all.iter().any(is_other),
            entry,
            machine: Machine::new(is_confined, readable, must_stop),
        })
    }

    /// `None` if the command is being stopped.
    pub fn row(&self, submission: &Submission) -> Option<Row> {
        let graded = (!self.machine.must_stop()).then(|| self.grade(submission))?;
        let owner = submission.owner.clone();
        match graded {
            Err(_) if self.machine.must_stop() => None,
            Err(why) => Some(Row::not_run(owner, &why, &self.lab)),
            Ok(grade) => Some(Row::graded(owner, &grade)),
        }
    }

    fn grade(&self, submission: &Submission) -> Result<Grade, NotRun> {
        let program = self.program(submission).map_err(NotRun::NoProgram)?;
        let language = program.language();
        let commands = if self.are_commands_for_all || language == Language::Other {
            self.commands.as_ref()
        } else {
            None
        };
        if language == Language::Other && commands.is_none() {
            return Err(NotRun::NeedsRun(program.entry.name));
        }
        let grade = Grade::of(program, self.lab.clone()).map_err(NotRun::Refused)?;
        let (mut runner, mut failure) = (Runner::new(&self.machine, language, commands), None);
        let graded = grade_with(grade, &mut |order| {
            runner.run(order).unwrap_or_else(|error| {
                failure = Some(error);
                Run { ending: Ending::NoRunner, ..Run::default() }
            })
        });
        match failure {
            Some(error) => Err(NotRun::RunnerFailed(error.to_string())),
            None => graded.map_err(NotRun::Refused),
        }
    }

    /// A command that does not ask for the entry runs what it names, even a program that has no source here.
    fn program(&self, submission: &Submission) -> Result<Program, NoProgram> {
        let found = submission.program(&self.entry);
        let Some(commands) = self.commands.as_ref().filter(|it| !it.run.contains("{file}")) else {
            return found;
        };
        let is_by_itself = submission.owner.id.is_empty();
        match found {
            Err(NoProgram::InDoubt(names)) => {
                let named = names.iter().find(|it| commands.run.contains(it.as_str()));
                named.map_or(Err(NoProgram::InDoubt(names.clone())), |it| submission.program(it))
            }
            Err(_) if is_by_itself => {
                let entry = SourceFile { name: "program".into(), text: String::new() };
                Ok(Program { entry, others: submission.files.clone() })
            }
            found => found,
        }
    }
}
