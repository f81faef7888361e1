//! Checking a student's answer, for the Practice view, `jiugong check` and `Jiugong.check`.

pub mod answer;
pub mod class;
pub mod conventions;
pub mod count;
pub mod departure;
pub mod distances;
pub mod moves;
pub mod order;
pub mod verdict;
