//! What an assignment or an exam asks.

use jiugong_app::teach::Msg;
use jiugong_core::homework::assignment::{
    Assignment, HEURISTICS, MOST_POINTS, Rules, SIZES, TIES, Task,
};
use jiugong_core::method::{all_orders, write_order};

use crate::views::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().teach, ui.lang);
    let Assignment { rules, size, name, .. } = &model.assignment;
    let menu = |key, title, choices, chosen: &str| {
        ui.labelled_menu(title, choices, chosen, move |it| Msg::Choose(key, it))
    };
    let is_informed = rules.algorithm.uses_heuristic() && !rules.is_on_graphs;
    let has_h = is_informed || model.assignment.points[Task::Estimate as usize] > 0;
    let has_moves = model.assignment.points[Task::Moves as usize] > 0 && !rules.is_on_graphs;
    let orders = all_orders().map(write_order).map(|it| (it.clone(), it)).collect();
    let name = ui.line_field(lang.assignment_name(), "text", name.clone(), false, Msg::TypeName);
    let kinds = vec![(String::new(), lang.puzzles().into()), ("1".into(), lang.graphs().into())];
    let algorithms = choices(ui, Rules::algorithms(rules.is_on_graphs));
    let menus = vec![
        menu("graph", lang.problem_kind(), kinds, if rules.is_on_graphs { "1" } else { "" }),
        menu("algorithm", lang.algorithm(), algorithms, rules.algorithm.name()),
        menu("size", lang.assignment_size(), numbers(SIZES), &size.to_string()),
        when(has_h, || {
            menu("heuristic", lang.heuristic(), choices(ui, &HEURISTICS), rules.heuristic.name())
        }),
        when(is_informed, || {
            menu("ties", lang.among_equals(), choices(ui, &TIES), rules.ties.name())
        }),
        when(!rules.is_on_graphs, || {
            menu("order", lang.order(), orders, &write_order(rules.order))
        }),
        labelled(lang.assignment_name(), name),
    ];
    let problem =
        Task::all().any(|it| model.are_points_wrong(it)).then(|| lang.needs_points(MOST_POINTS));
    let total = text("span", "detail", &lang.out_of_points(model.assignment.total()));
    let parts = vec![
        div("row spread", vec![heading(lang.tasks_and_points()), total]),
        div("tasks", rules.tasks().iter().map(|&it| task(ui, it)).collect()),
        super::live_problem(problem),
        div("pairs", menus),
        when(has_moves, || detail(&lang.depth_of_moves_task(*size))),
        div("row", vec![ui.chip(lang.new_puzzles(), Msg::NewPuzzles)]),
    ];
    div("card on-screen", parts)
}

fn task(ui: &Ui, task: Task) -> Html {
    let (model, label) = (&ui.lessons().teach, task.label(ui.lang));
    let points = model.assignment.points[task as usize];
    let typed = model.points_typed[task as usize].clone().unwrap_or(points.to_string());
    let field = when(points > 0, || {
        let type_in = move |it| Msg::TypePoints(task, it);
        let is_wrong = model.are_points_wrong(task);
        ui.line_field(&ui.lang.points_for(label), "numeric", typed, is_wrong, type_in)
    });
    div("task", vec![ui.toggle(label, points > 0, Msg::ToggleTask(task)), field])
}
