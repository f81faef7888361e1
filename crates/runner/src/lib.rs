//! Builds and runs students' programs for the command, as the grader orders. Each has a scratch folder of
//! its own, and on Linux can reach nothing else.

mod access;
mod building;
#[cfg_attr(not(target_os = "linux"), path = "confinement/elsewhere.rs")]
mod confinement;
mod keyboard;
mod machine;
mod process;
mod python;
mod screen;
mod typed;
mod usage;

use std::io;

pub use building::TeachersCommands;
pub use confinement::{check as check_confinement, enter_if_asked};
use jiugong_core::grade::{Language, Order, Run};
pub use machine::Machine;

/// Runs one program. When it is dropped, nothing that it started is left, and neither is its folder.
pub struct Runner<'a> {
    machine: &'a Machine,
    kind: Kind<'a>,
}

enum Kind<'a> {
    Python(python::Server),
    Typed(Box<typed::Built<'a>>),
}

impl<'a> Runner<'a> {
    /// `commands` stand in for the language's usual commands.
    pub fn new(
        machine: &'a Machine,
        language: Language,
        commands: Option<&'a TeachersCommands>,
    ) -> Self {
        let kind = if language == Language::Python && commands.is_none() {
            Kind::Python(python::Server::default())
        } else {
            Kind::Typed(Box::new(typed::Built::new(language, commands)))
        };
        Self { machine, kind }
    }

    /// An error is the machine's, and says nothing of the program.
    pub fn run(&mut self, order: &Order) -> io::Result<Run> {
        match &mut self.kind {
            Kind::Python(server) => server.run(order, self.machine),
            Kind::Typed(built) => built.run(order, self.machine),
        }
    }
}
