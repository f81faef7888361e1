//! Functions from state to HTML. They hold no logic, and are plain functions because each Yew
//! component adds several kilobytes to the download.

mod board;
mod compare;
mod controls;
mod downloads;
mod fields;
mod frame;
mod gesture;
mod icons;
mod options;
mod outcome;
mod path;
mod practice;
mod search;
mod share;
mod solve;
mod study;

use std::rc::Rc;

pub use frame::frame;
pub use gesture::Gesture;
use jiugong_lab::app::{App, Msg};
use jiugong_lab::text::Lang;
use yew::Callback;

/// What every view is given.
pub struct Ui<'a> {
    pub app: &'a App,
    pub lang: Lang,
    pub send: &'a Callback<Msg>,
    pub gesture: &'a Rc<Gesture>,
}
