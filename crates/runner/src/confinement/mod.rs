//! Landlock keeps a program to its own files, and a seccomp filter refuses what Landlock does not cover.
//!
//! Both must be put on between starting a process and running the program. So the command starts itself
//! again with [`MARK`], puts them on, and becomes the program.

mod calls;

use std::error::Error;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use procfs::Current;
use rustix::process::{Resource, Rlimit, Signal, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use crate::access::{Access, NOT_STARTED};

const MARK: &str = "--enter-confinement";
/// Its own process's file, which stays good even if the command is replaced on the disk.
const OURSELVES: &str = "/proc/self/exe";
const LONGEST_FILE: u64 = 64 << 20;
/// On the whole machine, beyond those that there are. It holds between two looks at the group.
const MOST_NEW_THREADS: u64 = 2048;

/// What runtimes read, besides their installations.
const READABLE: [&str; 11] = [
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/ssl/openssl.cnf",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/usr/local/share",
    "/usr/share",
];
/// How the names of their folders in `/etc` begin.
const SETTINGS: [&str; 4] = ["java", "perl", "python", "crypto-policies"];

/// Tries it. The error says why this system cannot confine a program.
pub fn check() -> Result<(), String> {
    let tried = Command::new(OURSELVES).arg(MARK).stdin(Stdio::null()).output();
    let tried = tried.map_err(|error| error.to_string())?;
    if tried.status.success() {
        Ok(())
    } else {
        Err(String::from_utf8_lossy(&tried.stderr).trim().into())
    }
}

/// Arguments that are added go to `program`.
pub fn command(program: &Path, access: &Access) -> io::Result<Command> {
    let mut command = Command::new(OURSELVES);
    command.args([MARK, if access.may_make_executable { "1" } else { "0" }]).arg(&access.scratch);
    command.arg(env::join_paths(&access.readable).map_err(io::Error::other)?).arg(program);
    Ok(command)
}

/// Call it first in `main`. In a process that [`command`] started, it does not return.
pub fn enter_if_asked() {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let result = match &arguments[..] {
        [mark] if mark == MARK => confine(&Access {
            scratch: PathBuf::new(),
            readable: Vec::new(),
            may_make_executable: false,
        }),
        [mark, executable, scratch, readable, program, rest @ ..] if mark == MARK => {
            let readable = env::split_paths(readable).collect();
            let access = Access {
                scratch: scratch.into(),
                readable,
                may_make_executable: executable == "1",
            };
            confine(&access).and_then(|()| Err(Command::new(program).args(rest).exec().into()))
        }
        _ => return,
    };
    if let Err(error) = &result {
        eprintln!("{error}");
    }
    std::process::exit(if result.is_ok() { 0 } else { NOT_STARTED });
}

fn confine(access: &Access) -> Result<(), Box<dyn Error>> {
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    rustix::process::umask(0o077.into());
    let threads = u64::from(procfs::LoadAverage::current()?.max) + MOST_NEW_THREADS;
    for (resource, most) in
        [(Resource::Fsize, LONGEST_FILE), (Resource::Core, 0), (Resource::Nproc, threads)]
    {
        let most =
            Some(rustix::process::getrlimit(resource).maximum.map_or(most, |it| it.min(most)));
        setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    keep_to_files(access)?;
    // Landlock has also barred gaining any, so even root's programs have none.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    calls::refuse(access)
}

fn keep_to_files(access: &Access) -> Result<(), Box<dyn Error>> {
    let abi = ABI::V6;
    let settings = fs::read_dir("/etc")?.flatten().filter(|entry| {
        SETTINGS.iter().any(|it| entry.file_name().to_string_lossy().starts_with(it))
    });
    let readable = settings.map(|it| it.path()).chain(READABLE.map(PathBuf::from));
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .scope(Scope::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(
            readable.chain(access.readable.clone()),
            AccessFs::from_read(abi),
        ))?
        .add_rules(path_beneath_rules(
            [Path::new("/dev/null"), &access.scratch],
            AccessFs::from_all(abi),
        ))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced { Err("no Landlock".into()) } else { Ok(()) }
}
