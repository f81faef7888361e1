//! The grader of students' programs. It never runs one: it gives an [`Order`], is told the [`Run`], and
//! reads that with the one reader.
//!
//! 1. `feed` finds how the program takes its boards, by trying each usual way on an easy puzzle.
//! 2. `boards` chooses the tests, by running each usual bug.
//! 3. `result` judges each run by itself.
//! 4. `effort` judges h by the log or the counts, since its bugs leave the path shortest.
//! 5. `cause` names a bug, if it explains all the results.

mod boards;
mod bounds;
mod cause;
mod effort;
mod feed;
mod figures;
mod grader;
mod lab;
mod own_puzzle;
mod program;
mod programming_lab;
mod progress;
mod result;
mod run;
mod source;
mod stale_heap;
mod test;
mod wrapping;

pub use cause::Bug;
pub use effort::Effort;
pub use feed::Feed;
pub use grader::{Grader, grade_with};
pub use lab::{Lab, Points};
pub use program::{Language, Program, SourceFile, stem_and_ending};
pub use programming_lab::{InputForm, ProgrammingLab};
pub use progress::{Grade, Obstacle, Status};
pub use result::{Fault, Mark, TestResult};
pub use run::{Call, Choice, END_OF_INPUT, Ending, Order, Run};
pub use source::{Side, WrittenBoard};
pub use test::{Part, PartMark, Test};
