//! What an assignment or an exam asks.

use jiugong_app::teach::Msg;
use jiugong_core::homework::assignment::{
    ALGORITHMS, Assignment, HEURISTICS, MOST_POINTS, SIZES, TIES, Task,
};
use jiugong_core::method::{all_orders, write_order};
use jiugong_core::names::Named;
use jiugong_words::labels::Labelled;
use yew::prelude::*;

use super::msg;
use crate::views::Ui;
use crate::views::controls::{Choices, div, labelled, nothing, numbers, text};

fn offered<T: Labelled>(ui: &Ui, values: &[T]) -> Choices {
    values.iter().map(|it| (it.name().into(), it.label(ui.lang).into())).collect()
}

pub fn view(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().teach, ui.lang);
    let Assignment { rules, size, name, .. } = &model.assignment;
    let menu = |key: &'static str, title, choices, chosen: &str| {
        labelled(
            title,
            ui.menu(title, choices, chosen, Box::new(move |it| msg(Msg::Choose(key, it)))),
        )
    };
    let is_informed = rules.algorithm.uses_heuristic();
    let has_h = is_informed || model.assignment.points[Task::Estimate as usize] > 0;
    let orders = all_orders().map(write_order).map(|it| (it.clone(), it)).collect();
    let menus = vec![
        menu("algorithm", lang.algorithm(), offered(ui, &ALGORITHMS), rules.algorithm.name()),
        menu("size", lang.assignment_size(), numbers(SIZES), &size.to_string()),
        if has_h {
            menu("heuristic", lang.heuristic(), offered(ui, &HEURISTICS), rules.heuristic.name())
        } else {
            nothing()
        },
        if is_informed {
            menu("ties", lang.among_equals(), offered(ui, &TIES), rules.ties.name())
        } else {
            nothing()
        },
        menu("order", lang.order(), orders, &write_order(rules.order)),
        labelled(
            lang.assignment_name(),
            ui.line_field(
                lang.assignment_name(),
                "text",
                name.clone(),
                false,
                Box::new(|it| msg(Msg::TypeName(it))),
            ),
        ),
    ];
    let problem =
        Task::all().any(|it| model.are_points_wrong(it)).then(|| lang.needs_points(MOST_POINTS));
    let parts = vec![
        div(
            "row spread",
            vec![
                text("h2", "", lang.tasks_and_points()),
                text("span", "detail", &lang.out_of_points(model.assignment.total())),
            ],
        ),
        div("tasks", Task::all().map(|it| task(ui, it)).collect()),
        html! { <p class="problem" aria-live="polite">{ problem }</p> },
        div("pairs", menus),
        div("row", vec![ui.button("chip", lang.new_puzzles(), msg(Msg::NewPuzzles))]),
    ];
    div("card on-screen", parts)
}

fn task(ui: &Ui, task: Task) -> Html {
    let (model, label) = (&ui.lessons().teach, task.label(ui.lang));
    let points = model.assignment.points[task as usize];
    let typed = model.points_typed[task as usize].clone().unwrap_or(points.to_string());
    let field = (points > 0).then(|| {
        let type_in = Box::new(move |it| msg(Msg::TypePoints(task, it)));
        ui.line_field(
            &ui.lang.points_for(label),
            "numeric",
            typed,
            model.are_points_wrong(task),
            type_in,
        )
    });
    div(
        "task",
        vec![ui.toggle(label, points > 0, msg(Msg::ToggleTask(task))), field.unwrap_or_default()],
    )
}
