//! What the checks of an answer say.

pub(crate) mod causes;
pub mod class;
pub mod counts;
pub mod log;
pub mod other_puzzles;
pub mod parts;
pub mod verdict;
