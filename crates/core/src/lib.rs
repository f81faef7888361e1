//! Facts, with no words: recording searches, running experiments and
//! checking answers. `jiugong-words` says them in each language.

pub mod boards;
pub mod check;
pub mod class_table;
pub mod experiment;
pub mod formula;
pub mod grade;
pub mod graph;
pub mod helping;
pub mod homework;
mod improving;
pub mod job;
pub mod lab;
pub mod link;
pub mod method;
pub mod moves;
pub mod number;
pub mod outcome;
pub mod problem;
pub mod question;
pub mod random;
pub mod reading;
pub mod reply;
pub mod request;
pub mod share;
pub mod solving;
pub mod study;
pub mod submissions;
pub mod trace;
pub mod writing;

use jiugong_input::wire;
pub use jiugong_input::{letters, limits, names, read, refusal};
pub use jiugong_solver as solver;
