//! The Practice view.

mod quiz;

use jiugong_app::check::Content;
use jiugong_app::practice::{self, Exercise};

use super::prelude::*;
use super::{check, fields, grade, graph, homework, options, report};

pub fn view(ui: &Ui) -> Html {
    let shown = ui.lessons().practice.exercise;
    let beside = |content, method| {
        let fields = if shown.takes_graph() { graph::fields(ui) } else { fields::view(ui) };
        div("exercise", vec![content, ui.setup_card(vec![fields, method])])
    };
    let is_used: options::IsUsed = &|option| ui.lessons().practice.uses(option, &ui.app.setup);
    if let Some(lab) = &ui.check().program.assigned
        && shown.is_check()
    {
        return div("lesson", vec![head(ui, shown), grade::lab(ui, lab)]);
    }
    let content = match shown {
        // A student has nothing else to choose.
        Exercise::Assignment if ui.app.page.views().len() == 1 => return homework::assignment(ui),
        Exercise::Assignment => homework::assignment(ui),
        Exercise::Trace => homework::trace(ui),
        Exercise::Pick | Exercise::Estimate => beside(quiz::view(ui), options::view(ui, is_used)),
        _ if ui.check().content == Content::Program => {
            div("exercise with-code", vec![check::of_a_program(ui), grade::results(ui)])
        }
        // A check has its own menus, for what bears on it.
        Exercise::Moves | Exercise::Count | Exercise::Order => {
            beside(check::of_a_program(ui), options::folded(ui, true, is_used))
        }
    };
    div("lesson", vec![head(ui, shown), content])
}

/// The two parts, and an assignment if a link brought one. By hand has a menu of how much to trace.
fn head(ui: &Ui, shown: Exercise) -> Html {
    let (lang, model) = (ui.lang, &ui.lessons().practice);
    let check = if shown.is_check() { shown } else { Exercise::Moves };
    let mut offered = vec![(lang.by_hand(), model.by_hand), (check.label(lang), check)];
    if model.session.is_some() {
        offered.push((Exercise::Assignment.label(lang), Exercise::Assignment));
    }
    let tabs =
        offered.into_iter().map(|(label, it)| (label, it == shown, practice::Msg::Show(it).into()));
    let menu = when(shown == model.by_hand, || {
        let choose =
            move |name: String| practice::Msg::Show(Exercise::from_name(&name).unwrap_or_default());
        let parts = choices(ui, &Exercise::BY_HAND);
        ui.menu(lang.what_to_practise(), parts, shown.name(), choose)
    });
    // Once there is a verdict, the way to the report is under it.
    let report = when(shown.is_check() && model.check.text().is_empty(), || report::button(ui));
    div("lesson-head", vec![ui.tabs("tabs", lang.exercises(), tabs.collect()), menu, report])
}
