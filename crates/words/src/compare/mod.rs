//! What the experiments found, as tables and charts.

pub mod audit;
pub mod caption;
pub mod means;
pub mod race;
