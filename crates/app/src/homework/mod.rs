//! Questions that are answered one after another: the hand trace in Practice, and an assignment.

pub mod desk;
pub mod sitting;
pub mod tracing;
