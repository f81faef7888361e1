//! What a program may reach.

use std::path::PathBuf;

/// The exit code where a program could not be confined, or not started once it was.
pub const NOT_STARTED: i32 = 125;

#[derive(Clone)]
pub struct Access {
    pub scratch: PathBuf,
    pub readable: Vec<PathBuf>,
    /// For the teacher's own commands, which may link a program. What we link, we make executable ourselves.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub may_make_executable: bool,
}
