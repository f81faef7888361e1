//! The experiments of the Compare view and of `jiugong compare`.

pub mod audit;
pub mod boards;
pub mod challenge;
pub mod entrants;
pub mod means;
pub mod metric;
pub mod published;
pub mod ranking;
pub mod sweep;
pub mod trial;
