//! What nearly every view uses.

pub use jiugong_core::names::Named;
pub use jiugong_words::labels::Labelled;
pub use jiugong_words::texts;
pub use yew::prelude::*;

pub use super::Ui;
pub use super::controls::{Button, Choices, OnValue, choice_class, choices, numbers};
pub use super::markup::*;
