//! What the experiments found, as tables and charts.

pub mod audit;
pub mod caption;
pub mod conclusion;
pub mod means;
pub mod ranking;
