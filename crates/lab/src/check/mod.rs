//! Checking a student's answer, for the Practice view, `jiugong check` and `Jiugong.check`.

pub mod class;
pub mod conventions;
pub mod count;
pub mod moves;
pub mod order;
