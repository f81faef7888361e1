//! The tests of a learner who writes A* step by step. Like the grader, they never run a program: a
//! [`Trial`] orders some calls of its functions, and is told what each returned.
//!
//! 1. `cases` has each step's calls, and asks the solver what they should return.
//! 2. `judging` compares, and says what is amiss.
//! 3. `source` puts our code into the learner's.

mod cases;
mod judging;
pub mod source;
mod trial;

pub use cases::{Case, Function, Step, Value};
pub use judging::Flaw;
pub use trial::{Answer, Failure, Trial, TrialJob};

use crate::grade::Lab;
use crate::method::Method;

/// What the finished program is graded as. Its seed is fixed, so a mended program meets the same boards.
pub fn lab() -> Lab {
    Lab::new(&Method::default(), u32::MAX).expect("A* can be graded")
}
