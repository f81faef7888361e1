//! What the checks of an answer say.

pub mod class;
pub mod counts;
pub mod log;
pub mod verdict;
