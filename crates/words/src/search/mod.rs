//! A search's steps in words.

pub mod code;
pub mod explanation;
pub mod narration;
pub mod program;
pub mod step_table;
pub mod summary;
pub mod wording;
