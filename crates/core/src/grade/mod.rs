//! The grader of students' programs. It never runs one: it gives an [`Order`], is told the [`Run`], and
//! reads that with the one reader.
//!
//! 1. `feed` finds how the program takes its boards, by trying each usual way on an easy puzzle.
//! 2. `boards` chooses the tests, by running each usual bug.
//! 3. `result` judges each run by itself.
//! 4. `effort` judges h by the log or the counts, since its bugs leave the path shortest.
//! 5. `cause` names a bug, if it explains all the results.

mod boards;
mod cause;
mod effort;
mod feed;
mod grader;
mod lab;
mod result;
mod run;
mod source;
mod wrapping;

pub use boards::{Part, Test};
pub use cause::Bug;
pub use effort::Effort;
pub use feed::Feed;
pub use grader::{Grade, Grader, Obstacle, PartMark, Status};
pub use lab::Lab;
pub use result::{Fault, Mark, TestResult};
pub use run::{Call, Choice, Ending, Order, Run};
pub use source::{Side, WrittenBoard};
