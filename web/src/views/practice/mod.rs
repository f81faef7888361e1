//! The Practice view.

mod check;
mod class;
mod game;
mod program;
mod quiz;

use jiugong_app::practice::{self, Exercise};
use jiugong_app::{Lesson, Msg};
use yew::prelude::*;

use super::controls::div;
use super::{Ui, fields, options, study};

fn msg(msg: practice::Msg) -> Msg {
    Msg::Lesson(Lesson::Practice(msg))
}

pub fn view(ui: &Ui) -> Html {
    let (lang, shown) = (ui.lang, ui.lessons().practice.exercise.shown_as());
    let show = |exercise| msg(practice::Msg::Show(exercise));
    let groups = [
        (lang.play_yourself(), &[Exercise::Play][..]),
        (lang.be_the_algorithm(), &Exercise::QUIZZES),
        (lang.check_my_answer(), &Exercise::CHECKS),
    ];
    let tabs = groups.map(|(label, group)| {
        let is_shown = group.contains(&shown);
        (label, is_shown, show(if is_shown { ui.lessons().practice.exercise } else { group[0] }))
    });
    let beside = |group: &[Exercise], content: Html| {
        let kinds = div("kinds", study::toggles(ui, group, &[shown], &show));
        // A check has its own menus, for what bears on it.
        let method =
            if group == Exercise::QUIZZES { options::view(ui) } else { options::advanced(ui) };
        let setup = ui.setup_card(vec![fields::view(ui), method]);
        div("exercise", vec![div("stack", vec![kinds, content]), setup])
    };
    let content = match shown {
        Exercise::Play => game::view(ui),
        Exercise::Pick | Exercise::Estimate => beside(&Exercise::QUIZZES, quiz::view(ui)),
        _ => beside(&Exercise::CHECKS, check::view(ui)),
    };
    div("lesson", vec![ui.tabs("tabs", lang.exercises(), tabs.into()), content])
}
