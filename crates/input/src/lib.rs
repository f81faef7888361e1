//! What people type, paste and print, read as boards, moves and tables, or refused with a cause.
//! `jiugong-core` builds on these modules, and hands them on as its own.

pub mod letters;
pub mod limits;
pub mod names;
pub mod read;
pub mod refusal;
pub mod wire;
