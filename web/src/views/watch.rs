//! The ways from other views to the stage in Search.

use std::rc::Rc;

use jiugong_app::Lesson;
use jiugong_app::page::View;
use jiugong_app::search::{Watch, WatchProgram};
use jiugong_core::check::program::run::Output;
use jiugong_core::problem::AnyRequest;
use jiugong_core::reading::Overrule;
use jiugong_core::request::Request;

use super::prelude::*;

pub fn is_offered(ui: &Ui) -> bool {
    ui.app.page.views().contains(&View::Search)
}

/// Nothing where the page has no Search.
pub fn button(ui: &Ui, label: &str, msg: Lesson) -> Html {
    when(is_offered(ui), || ui.chip(label, msg))
}

pub fn search(request: impl Into<AnyRequest>, step: usize) -> Lesson {
    Lesson::Watch(Box::new(Watch { request: request.into(), step, state: None }))
}

/// The log in a program's output. `request` is what the program is meant to be, and `overrules` are
/// the user's corrections to how the output is read.
pub fn program(request: Request, text: Rc<str>, overrules: &[Overrule]) -> Lesson {
    let output = Output { text, overrules: overrules.into() };
    Lesson::WatchProgram(Rc::new(WatchProgram { request, output }))
}
