//! The compilers and interpreters that there are, and how a program is started among them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::{env, fs, io};

use crate::access::Access;
use crate::confinement;

const SYSTEM: [&str; 3] = ["/", "/usr", "/usr/local"];
/// The parts of an installation that hold programs and libraries. Its other parts may hold anything.
const PARTS: [&str; 9] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
const ASK_PYTHON: &str = "import site, sys\nassert sys.version_info >= (3, 10)\n\
    print(sys.executable, site.getusersitepackages(), sys.prefix, sys.base_prefix, sep='\\n')";

pub struct Machine {
    is_confined: bool,
    /// What the teacher lets programs read.
    readable: Vec<PathBuf>,
    must_stop: Arc<AtomicBool>,
    python: OnceLock<Option<Tool>>,
}

/// A program, and the folders that it needs.
#[derive(Clone)]
pub(crate) struct Tool {
    pub program: PathBuf,
    pub readable: Vec<PathBuf>,
    /// Python's packages in the home folder.
    pub own_packages: Option<PathBuf>,
}

impl Tool {
    pub fn find(name: &str) -> Option<Self> {
        let program = which::which(name).ok()?;
        let real = fs::canonicalize(&program).ok()?;
        let mut readable = vec![real.clone()];
        for folder in [program.parent()?, real.parent()?] {
            if folder.ends_with("bin") {
                readable.extend(parts_of(folder.parent()?));
            }
        }
        Some(Self { program, readable, own_packages: None })
    }

    /// The one on the PATH may be only a script that chooses another.
    fn python(name: &str) -> Option<Self> {
        let mut ask = Command::new(which::which(name).ok()?);
        let answer =
            ask.args(["-I", "-X", "utf8", "-c", ASK_PYTHON]).stdin(Stdio::null()).output().ok()?;
        let answer = String::from_utf8(answer.stdout).ok()?;
        let [program, packages, prefix, base] = answer.lines().collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut readable = [parts_of(Path::new(prefix)), parts_of(Path::new(base))].concat();
        readable.push(packages.into());
        Some(Self { program: program.into(), readable, own_packages: Some(packages.into()) })
    }
}

fn parts_of(installation: &Path) -> Vec<PathBuf> {
    PARTS.iter().map(|it| installation.join(it)).collect()
}

impl Machine {
    /// Once `must_stop` is set, each run ends at once with an error.
    pub fn new(is_confined: bool, readable: Vec<PathBuf>, must_stop: Arc<AtomicBool>) -> Self {
        Self { is_confined, readable, must_stop, python: OnceLock::new() }
    }

    pub fn must_stop(&self) -> bool {
        self.must_stop.load(Ordering::Relaxed)
    }

    pub(crate) fn python(&self) -> Option<&Tool> {
        let names = ["python3", "python", "py"];
        self.python.get_or_init(|| names.into_iter().find_map(Tool::python)).as_ref()
    }

    /// It has none of our environment, which may hold secrets, unless it is unconfined anyway.
    pub(crate) fn command(&self, program: &Path, mut access: Access) -> io::Result<Command> {
        if !self.is_confined {
            return Ok(Command::new(program));
        }
        access.readable.extend(self.readable.iter().cloned());
        access.readable.extend(SYSTEM.iter().flat_map(|it| parts_of(Path::new(it))));
        let programs = access.readable.iter().filter(|it| it.ends_with("bin") && it.is_dir());
        let path = env::join_paths(programs).map_err(io::Error::other)?;
        let mut command = confinement::command(program, &access)?;
        command.env_clear().env("PATH", path).env("LANG", "C.UTF-8");
        command.env("HOME", &access.scratch).env("TMPDIR", &access.scratch);
        Ok(command)
    }
}
