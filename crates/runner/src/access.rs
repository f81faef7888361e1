//! What a program may reach.

use std::path::PathBuf;

#[derive(Clone)]
pub struct Access {
    pub scratch: PathBuf,
    pub readable: Vec<PathBuf>,
    /// For the teacher's own commands, which may link a program. What we link, we make executable ourselves.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub may_make_executable: bool,
}
