//! Facts in words and pictures: every text in each language, and the tables, figures and exports
//! that are made from what `jiugong-core` finds. The texts themselves are in `languages/`.

pub mod check;
pub mod class_table;
pub mod compare;
pub mod document;
pub mod evaluation;
pub mod figure;
pub mod formula;
pub mod grade;
pub mod graph;
pub mod homework;
pub mod labels;
mod language;
pub mod learn;
pub mod method;
pub mod metric;
pub mod naming;
pub mod outcome;
pub mod refusal;
pub mod report;
pub mod search;
pub mod slides;
pub mod table;
pub mod units;
pub mod width;

pub use language::{Lang, groups, texts};
