//! Checking a student's work, for the Practice view, the command and the API.

pub mod answer;
pub mod class;
pub mod distances;
pub mod moves;
mod other_puzzle;
pub mod program;
pub mod verdict;
