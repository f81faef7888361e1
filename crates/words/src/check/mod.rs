//! What the checks of an answer say.

pub mod class;
pub mod count;
pub mod order;
pub mod verdict;
