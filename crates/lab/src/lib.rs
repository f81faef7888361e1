//! What Jiugong does, without a browser: reading input, running jobs, wording results, and the
//! state of each view.

pub mod api;
pub mod app;
pub mod check;
pub mod experiment;
pub mod figure;
pub mod job;
pub mod link;
pub mod method;
pub mod names;
pub mod outcome;
pub mod problem;
pub mod random;
pub mod read;
pub mod reply;
pub mod request;
pub mod study;
pub mod table;
pub mod text;
pub mod trace;
pub mod write;

pub use jiugong_solver as solver;
