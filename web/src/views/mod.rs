//! Functions from state to HTML. They hold no logic, and are plain functions because each Yew
//! component adds several kilobytes to the download.
//!
//! Begin with `frame`. All are made of the elements in `markup` and the buttons and menus in `controls`.

mod audit;
mod board;
mod boards;
mod check;
mod compare;
mod controls;
mod downloads;
mod fields;
mod formula;
mod frame;
mod game;
mod gesture;
mod grade;
mod graph;
mod guide;
mod homework;
mod icons;
mod learn;
mod markup;
mod options;
mod outcome;
mod paste;
mod path;
mod practice;
mod prelude;
mod present;
mod report;
mod saved;
mod search;
mod share;
mod solve;
mod tables;
mod teach;
mod terms;
mod watch;
mod work;

use std::rc::Rc;

use jiugong_app::lessons::All;
use jiugong_app::{App, Msg};
use jiugong_words::Lang;
use yew::Callback;

pub use frame::{LessonViews, frame};
pub use gesture::Gesture;

/// What every view is given.
pub struct Ui<'a> {
    pub app: &'a App,
    pub lang: Lang,
    pub send: &'a Callback<Msg>,
    pub gesture: &'a Rc<Gesture>,
    pub views: &'a LessonViews,
}

impl Ui<'_> {
    fn lessons(&self) -> &All {
        self.app.lessons().expect("only the engine that has these views draws them")
    }

    fn check(&self) -> &jiugong_app::check::Check {
        self.lessons().check(self.app.page.view())
    }

    fn stage(&self) -> &jiugong_app::search::Model {
        self.lessons().stage(self.app.page.view())
    }
}
