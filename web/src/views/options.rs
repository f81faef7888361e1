//! The algorithm and, behind a disclosure, whatever else about the method the task uses.

use jiugong_app::Msg;
use jiugong_app::page::View;
use jiugong_app::setup::{self, FORMULA, Field, OptionDraft};
use jiugong_core::method::{Method, MethodOption, OPTIONS, Values, all_orders, write_order};
use jiugong_core::solver::{Heuristic, Size};
use jiugong_words::labels::of_option;
use jiugong_words::method::{heuristic_label, value_label};
use jiugong_words::refusal;

use super::fields;
use super::prelude::*;

/// Whether an option has any effect on the task on screen.
pub type IsUsed<'a> = &'a dyn Fn(&MethodOption) -> bool;

pub fn view(ui: &Ui, is_used: IsUsed) -> Html {
    let counts = match ui.app.solve.answer().and_then(|it| it.outcome.as_ref()) {
        Some(outcome) if ui.app.page.view() == View::Solve => {
            let (expanded, generated) = (outcome.counts.expanded, outcome.counts.generated);
            text("p", "detail counts", &ui.lang.say(texts::NodeCounts { expanded, generated }))
        }
        _ => nothing(),
    };
    let formula = when(!ui.app.shows_graph(), || (ui.views.formula)(ui));
    div("method", vec![div("pairs", main_menus(ui)), formula, counts, folded(ui, true, is_used)])
}

/// These stand outside the disclosure.
const MAIN: [&str; 2] = ["algorithm", "heuristic"];
/// Few users need these, so they lie within a second disclosure.
const ADVANCED: [&str; 6] = ["stop", "ties", "prefer", "duplicates", "bound", "move-cost"];

pub fn main_menus(ui: &Ui) -> Vec<Html> {
    let is_used = of_algorithm(ui);
    let main = |option: &MethodOption| when(is_used(option), || control(ui, option));
    OPTIONS.iter().filter(|option| MAIN.contains(&option.key)).map(main).collect()
}

/// No student's program is `auto`, so that is not offered.
pub fn menus_of_a_program(ui: &Ui, method: Method) -> Vec<Html> {
    let main = |option: &MethodOption| {
        let mut choices = choices(ui, option, method);
        choices
            .retain(|(name, _)| name != "auto" && (name != FORMULA || ui.app.setup.has_formula()));
        when((option.applies_to)(method.options().algorithm), || menu(ui, option, method, choices))
    };
    OPTIONS.iter().filter(|option| MAIN.contains(&option.key)).map(main).collect()
}

/// For a task that runs the chosen algorithm, just as it is.
pub fn of_algorithm(ui: &Ui) -> impl Fn(&MethodOption) -> bool + use<> {
    let method = ui.app.shown_method();
    move |option| (option.applies_to)(method.options().algorithm) && method.offers(option)
}

/// The disclosure. `offers_starts` adds the buttons that deal a new start.
pub fn folded(ui: &Ui, offers_starts: bool, is_used: IsUsed) -> Html {
    let resize = |size| setup::Msg::Resize(size).into();
    let method = ui.app.shown_method();
    let mut usual =
        vec![when(!method.is_for_graph, || size_menus(ui, ui.app.setup.start().size(), resize))];
    let (mut advanced, mut has_advanced) = (Vec::new(), false);
    for option in OPTIONS.iter().filter(|it| !MAIN.contains(&it.key) && it.key != FORMULA) {
        let is_shown = method.offers(option) && (is_used(option) || is_refused(ui, option));
        let field = when(is_shown, || match option.key {
            "preset" => div("stack tight", vec![control(ui, option), goal_of_preset(ui)]),
            _ => control(ui, option),
        });
        if ADVANCED.contains(&option.key) {
            has_advanced |= is_shown;
            advanced.push(field);
        } else {
            usual.push(field);
        }
    }
    let advanced =
        when(has_advanced, || disclosure(ui.lang.advanced(), vec![div("pairs", advanced)]));
    let starts = when(offers_starts && !method.is_for_graph, || fields::new_starts(ui));
    disclosure(ui.lang.options(), vec![starts, div("pairs", usual), advanced])
}

/// Text with a problem stops any task, so its field stays on screen.
fn is_refused(ui: &Ui, option: &MethodOption) -> bool {
    ui.app.shown_setup().option_draft(option.key).is_some_and(|it| it.refusal.is_some())
}

/// For a task that uses no option.
pub fn only_refused(ui: &Ui) -> Html {
    let has_refused = OPTIONS.iter().any(|it| it.key != FORMULA && is_refused(ui, it));
    when(has_refused, || folded(ui, false, &|_| false))
}

/// One option's control, outside the disclosure.
pub fn alone(ui: &Ui, key: &str) -> Html {
    OPTIONS.iter().find(|option| option.key == key).map_or_else(nothing, |it| control(ui, it))
}

/// An option's menu or field, with its title.
fn control(ui: &Ui, option: &MethodOption) -> Html {
    let title = of_option(option).title(ui.lang);
    let setup = ui.app.shown_setup();
    let method = ui.app.shown_method();
    match option.values {
        Values::Names(_) | Values::Order => {
            labelled(title, menu(ui, option, method, choices(ui, option, method)))
        }
        _ => {
            let value = option.text(&method.in_effect()).unwrap_or_default();
            number_field(ui, title, value, setup.option_draft(option.key), choose(option.key))
        }
    }
}

fn menu(ui: &Ui, option: &MethodOption, method: Method, choices: Choices) -> Html {
    let chosen = if option.key == "heuristic" && ui.app.shown_setup().has_formula() {
        FORMULA.into()
    } else {
        option.text(&method.in_effect()).unwrap_or_default()
    };
    ui.menu(of_option(option).title(ui.lang), choices, &chosen, choose(option.key))
}

fn choices(ui: &Ui, option: &MethodOption, method: Method) -> Choices {
    let mut choices: Choices = match option.values {
        _ if option.key == "heuristic" => heuristics(ui, method.options().heuristic),
        Values::Names(names) => names
            .iter()
            .map(|&name| (name.into(), value_label(option, name, &method, ui.lang).into()))
            .collect(),
        _ => all_orders().map(|order| (write_order(order), write_order(order))).collect(),
    };
    choices.retain(|(name, _)| !method.is_for_graph || name != "auto" && name != "move");
    if option.text(&Method::default().in_effect()).is_none() {
        choices.insert(0, (String::new(), ui.lang.none().into()));
    }
    choices
}

fn goal_of_preset(ui: &Ui) -> Html {
    let Some(goal) = ui.app.setup.goal_of_preset() else { return nothing() };
    let choose = setup::Msg::Use(Field::Goal, goal);
    let is_own_puzzle = ui.app.visit().is_none() && !ui.app.shows_graph();
    when(is_own_puzzle, || ui.chip(&ui.lang.use_goal(goal), choose))
}

/// The menus of rows and columns.
pub fn size_menus(ui: &Ui, size: Size, msg: fn(Size) -> Msg) -> Html {
    let side = |label, is_rows: bool| {
        let resize = move |value: String| {
            let value = value.parse().unwrap_or(0);
            let (rows, cols) = if is_rows { (value, size.cols()) } else { (size.rows(), value) };
            msg(Size::new(rows, cols).unwrap_or(size))
        };
        let chosen = if is_rows { size.rows() } else { size.cols() };
        ui.labelled_menu(label, numbers(2..=10), &chosen.to_string(), resize)
    };
    div("halves", vec![side(ui.lang.rows(), true), side(ui.lang.columns(), false)])
}

pub fn heuristics(ui: &Ui, chosen: Heuristic) -> Choices {
    let size = ui.app.shown_setup().start().size();
    let choice = |it: Heuristic| (it.name().into(), heuristic_label(it, ui.lang));
    let built_in = Heuristic::all().filter(|&it| it.supports(size) || it == chosen).map(choice);
    built_in.chain([(FORMULA.into(), ui.lang.your_formula().into())]).collect()
}

pub fn choose(key: &'static str) -> impl Fn(String) -> setup::Msg {
    move |value| setup::Msg::Choose(key, value)
}

/// It shows the draft, if there is one, with its problem beneath.
pub fn number_field(
    ui: &Ui,
    label: &'static str,
    value: String,
    draft: Option<&OptionDraft>,
    msg: impl OnValue,
) -> Html {
    let refusal = draft.and_then(|draft| draft.refusal.as_ref());
    let value = draft.map_or(value, |draft| draft.text.clone());
    let input = ui.line_field(label, "decimal", value, refusal.is_some(), msg);
    let note = refusal
        .map_or_else(nothing, |refusal| problem_line(&refusal::of_request(refusal, ui.lang)));
    div("", vec![labelled(label, input), note])
}
