//! A programming lab: what it asks, and what students are given.

use jiugong_app::page;
use jiugong_app::teach::lab::Msg;
use jiugong_app::teach::{self, Part as TeachPart};
use jiugong_core::grade::{InputForm, Part, ProgrammingLab};
use jiugong_core::homework::assignment::MOST_POINTS;
use jiugong_core::solver::MoveCost;
use jiugong_words::Lang;
use jiugong_words::grade::handout;

use super::live_problem;
use crate::views::grade;
use crate::views::prelude::*;

pub fn view(ui: &Ui) -> Html {
    div("teaching", vec![form(ui), hand_out(ui)])
}

fn has_wrong_points(ui: &Ui) -> bool {
    Part::all().any(|it| ui.lessons().teach.lab.are_points_wrong(it))
}

fn form(ui: &Ui) -> Html {
    let (lab, lang) = (&ui.lessons().teach.lab.lab, ui.lang);
    let marked = lab.lab(0);
    let menu = |key, title, choices, chosen: &str| {
        ui.labelled_menu(title, choices, chosen, move |it| Msg::Choose(key, it))
    };
    let (goals, goal) = grade::goals(ui, lab.goal);
    let name =
        ui.line_field(lang.assignment_name(), "text", lab.name.clone(), false, Msg::TypeName);
    let (algorithms, heuristics) = (&ProgrammingLab::ALGORITHMS, &ProgrammingLab::HEURISTICS);
    let costs = choices(ui, MoveCost::VALUES);
    let menus = vec![
        menu("algorithm", lang.algorithm(), choices(ui, algorithms), lab.algorithm.name()),
        when(lab.algorithm.uses_heuristic(), || {
            menu("heuristic", lang.heuristic(), choices(ui, heuristics), lab.heuristic.name())
        }),
        menu("move-cost", MoveCost::GROUP.title(lang), costs, lab.move_cost.name()),
        menu("input", lang.handout_input_title(), choices(ui, InputForm::VALUES), lab.form.name()),
        menu("goal", lang.goals_to_test(), goals, &goal),
        labelled(lang.assignment_name(), name),
    ];
    let total = text("span", "detail", &lang.out_of_points(marked.total()));
    let tests = Part::all().map(|it| when(marked.can_test(it), || test(ui, it)));
    let problem = has_wrong_points(ui).then(|| lang.needs_points(MOST_POINTS));
    let [first, second] = ProgrammingLab::ALWAYS_TESTED.map(|it| it.label(lang));
    let parts = vec![
        div("row spread", vec![heading(lang.tests_and_points()), total]),
        div("tasks", tests.collect()),
        live_problem(problem),
        detail(&lang.say(texts::AlwaysTested { first, second })),
        div("pairs", menus),
    ];
    div("card", parts)
}

fn test(ui: &Ui, part: Part) -> Html {
    let (form, label) = (&ui.lessons().teach.lab, part.label(ui.lang));
    let points = form.lab.points[part as usize];
    let typed = form.points_typed[part as usize].clone().unwrap_or(points.to_string());
    let field = when(points > 0, || {
        let type_in = move |it| Msg::TypePoints(part, it);
        let is_wrong = form.are_points_wrong(part);
        ui.line_field(&ui.lang.points_for(label), "numeric", typed, is_wrong, type_in)
    });
    div("task", vec![ui.toggle(label, points > 0, Msg::TogglePart(part)), field])
}

fn hand_out(ui: &Ui) -> Html {
    let (form, lang) = (&ui.lessons().teach.lab, ui.lang);
    let link = ui.app.page.home.link(&form.class_link());
    // These would have other points than the form shows.
    let is_ready = !has_wrong_points(ui);
    let copy = is_ready.then_some(page::Msg::Copy(link.clone()));
    let trying = link_to_new_tab("as-button", &link, lang.try_as_student());
    let handouts =
        Lang::all().map(|it| (it.own_name(), is_ready.then_some(Msg::SaveHandout(it).into())));
    let marking = vec![
        ui.chip(lang.mark_the_programs(), teach::Msg::Show(TeachPart::Programs)),
        ui.optional_button("chip", lang.autograder(), is_ready.then_some(Msg::SaveAutograder)),
    ];
    let no_source = form.lacks_source.then(|| lang.autograder_needs_source().into());
    let parts = vec![
        heading(lang.class_link()),
        paragraph(&handout::task(&form.lab, lang)),
        super::link_line(ui, &link),
        when(ui.app.page.home.is_local(), || detail(lang.only_on_this_device())),
        div("row", vec![ui.optional_button("primary", lang.copy_link(), copy), trying]),
        detail(lang.how_a_lab_goes()),
        grade::files_to_save(ui, lang.handout_file(), handouts.collect()),
        grade::starters(ui, |it| Msg::SaveStarter(it).into()),
        div("row ruled", marking),
        live_problem(no_source),
    ];
    div("card", parts)
}
