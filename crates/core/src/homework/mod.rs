//! Homework: an [`assignment`] gives each student a [`paper`] of their own [`puzzles`]; their answers
//! come back as a [`code`]; and [`marking`] judges each again, and names its [`slip`]s.
//!
//! Links and codes are released formats. Whatever decides a version's puzzles or questions must never
//! change; `core/tests/homework.rs` holds them to that.

pub mod assignment;
mod chat;
pub mod code;
pub mod graphs;
mod ids;
mod joining;
pub mod marking;
pub mod paper;
pub mod puzzles;
mod results;
mod roster;
pub mod slip;
