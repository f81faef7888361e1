//! Facts, with no words: reading what people write, recording searches, running experiments and
//! checking answers. `jiugong-words` says them in each language.

pub mod check;
pub mod experiment;
pub mod job;
pub mod letters;
pub mod limits;
pub mod link;
pub mod method;
pub mod moves;
pub mod names;
pub mod number;
pub mod outcome;
pub mod question;
pub mod random;
pub mod read;
pub mod refusal;
pub mod reply;
pub mod request;
pub mod solving;
pub mod study;
pub mod trace;
mod wire;

pub use jiugong_solver as solver;
