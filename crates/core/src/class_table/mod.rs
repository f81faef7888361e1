//! A class's table, whatever its answers are: its header, whose each row is, which of a student's
//! attempts counts, and the gradebook that the marks go into.

pub mod attempts;
pub mod export;
pub mod gradebook;
mod header;
mod sheet;
pub mod students;
mod times;
pub mod worksheet;

pub(crate) use header::is_remark;
pub use sheet::Sheet;

/// The most students that are marked where every row's result is kept.
pub const MOST_STUDENTS: usize = 10_000;
/// The most rows of such a table, with all its students' attempts.
pub const MOST_ROWS: usize = 100_000;
