//! The algorithm and, behind one disclosure, everything else about the method.

use jiugong_lab::app::page::View;
use jiugong_lab::app::setup::{Field, OptionDraft};
use jiugong_lab::app::{Msg, setup};
use jiugong_lab::method::{Letters, Preset, all_orders, write_order, write_weight};
use jiugong_lab::names::{Named, heuristic_label};
use jiugong_lab::solver::{Algorithm, GoalTest, Heuristic, Size, Ties};
use jiugong_lab::text::decimal;
use yew::prelude::*;

use super::Ui;
use super::controls::{Choices, choices, disclosure, div, labelled, nothing, numbers, text};

pub fn view(ui: &Ui) -> Html {
    let answer = ui.app.solve.answer().filter(|_| ui.app.page.view() == View::Solve);
    let counts = answer.and_then(|it| it.outcome.as_ref()).map_or_else(nothing, |outcome| {
        text(
            "p",
            "detail counts",
            &ui.lang.node_counts(outcome.counts.expanded, outcome.counts.generated),
        )
    });
    div("method", vec![div("pairs", main_menus(ui, true)), counts, advanced(ui)])
}

pub fn main_menus(ui: &Ui, with_labels: bool) -> Vec<Html> {
    let (lang, options) = (ui.lang, ui.app.shown_setup().method().options());
    let menu = |key, label, choices, chosen| match with_labels {
        true => menu(ui, key, label, choices, chosen),
        false => ui.menu(label, choices, chosen, choose(key)),
    };
    let heuristics = heuristics(ui, options.heuristic);
    vec![
        menu("algorithm", lang.algorithm(), choices::<Algorithm>(ui), options.algorithm.name()),
        match options.algorithm.uses_heuristic() {
            true => menu("heuristic", lang.heuristic(), heuristics, options.heuristic.name()),
            false => nothing(),
        },
    ]
}

pub fn advanced(ui: &Ui) -> Html {
    let (lang, method) = (ui.lang, ui.app.shown_setup().method());
    let options = method.options();
    let (algorithm, is_for_many) = (options.algorithm, ui.app.page.view() == View::Compare);
    let only_if = |applies, control| if applies { control } else { nothing() };
    let mut presets = choices::<Preset>(ui);
    presets.insert(0, (String::new(), lang.none().into()));
    let orders = all_orders().map(|order| (write_order(order), write_order(order))).collect();
    let seconds = method.time_limit.map(|millis| decimal(f64::from(millis) / 1e3, 3));
    let preset = menu(ui, "preset", lang.preset(), presets, method.preset.map_or("", Preset::name));
    let rest = vec![
        size(ui),
        div("stack tight", vec![preset, goal_of_preset(ui)]),
        menu(ui, "order", lang.order(), orders, &write_order(options.order)),
        only_if(
            is_for_many || algorithm.uses_goal_test(),
            menu(
                ui,
                "goal-test",
                lang.goal_test(),
                choices::<GoalTest>(ui),
                options.goal_test.name(),
            ),
        ),
        only_if(
            is_for_many || algorithm.uses_ties(),
            menu(ui, "ties", lang.ties(), choices::<Ties>(ui), options.ties.name()),
        ),
        // Text with a problem stays on screen, whatever the algorithm.
        only_if(
            is_for_many
                || algorithm == Algorithm::AStar
                || ui
                    .app
                    .shown_setup()
                    .option_draft("weight")
                    .is_some_and(|it| it.problem.is_some()),
            number(ui, "weight", lang.weight(), write_weight(options.weight)),
        ),
        letters(ui),
        number(ui, "time-limit", lang.time_limit(), seconds.unwrap_or_default()),
    ];
    disclosure(lang.options(), vec![div("pairs", rest)])
}

pub fn letters(ui: &Ui) -> Html {
    let chosen = ui.app.shown_setup().method().letters().name();
    menu(ui, "letters", ui.lang.letters(), choices::<Letters>(ui), chosen)
}

fn goal_of_preset(ui: &Ui) -> Html {
    let goal = ui.app.setup.goal_of_preset().filter(|_| ui.app.visit().is_none());
    goal.map_or_else(nothing, |goal| {
        ui.button("chip", &ui.lang.use_goal(goal), Msg::Setup(setup::Msg::Use(Field::Goal, goal)))
    })
}

fn size(ui: &Ui) -> Html {
    let size = ui.app.setup.start().size();
    let side = |label, is_rows: bool| {
        let resize = move |value: String| {
            let value = value.parse().unwrap_or(0);
            let (rows, cols) = if is_rows { (value, size.cols()) } else { (size.rows(), value) };
            Msg::Setup(setup::Msg::Resize(Size::new(rows, cols).unwrap_or(size)))
        };
        let chosen = if is_rows { size.rows() } else { size.cols() };
        labelled(label, ui.menu(label, numbers(2..=10), &chosen.to_string(), Box::new(resize)))
    };
    div("halves", vec![side(ui.lang.rows(), true), side(ui.lang.columns(), false)])
}

pub fn heuristics(ui: &Ui, chosen: Heuristic) -> Choices {
    let size = ui.app.shown_setup().start().size();
    let choice = |it: Heuristic| (it.name().into(), heuristic_label(it, ui.lang));
    Heuristic::all().filter(|&it| it.supports(size) || it == chosen).map(choice).collect()
}

fn choose(key: &'static str) -> Box<dyn Fn(String) -> Msg> {
    Box::new(move |value| Msg::Setup(setup::Msg::Choose(key, value)))
}

fn menu(ui: &Ui, key: &'static str, label: &str, choices: Choices, chosen: &str) -> Html {
    labelled(label, ui.menu(label, choices, chosen, choose(key)))
}

fn number(ui: &Ui, key: &'static str, label: &'static str, value: String) -> Html {
    number_field(ui, label, value, ui.app.shown_setup().option_draft(key), choose(key))
}

/// It shows the draft, if there is one, with its problem beneath.
pub fn number_field(
    ui: &Ui,
    label: &'static str,
    value: String,
    draft: Option<&OptionDraft>,
    msg: Box<dyn Fn(String) -> Msg>,
) -> Html {
    let problem = draft.and_then(|draft| draft.problem.as_ref());
    let value = draft.map_or(value, |draft| draft.text.clone());
    let input = ui.line_field(label, "decimal", value, problem.is_some(), msg);
    let note =
        problem.map_or_else(nothing, |problem| text("p", "problem", &problem.message(ui.lang)));
    div("", vec![labelled(label, input), note])
}
