//! A student's Python: the button that tests it, and how it is run.

mod lab;
mod results;

use jiugong_app::check::program::{Msg, Program, Setting};
use jiugong_app::learn::writing::Writing;
use jiugong_app::page::View;
use jiugong_core::grade::{Feed, Grade, Obstacle};
use jiugong_core::method::common_goals;
use jiugong_core::solver::{Board, Size};
pub use lab::{command, files_to_save, starters, view as lab};
pub use results::{marks, printed, view as results};

use super::fields;
use super::prelude::*;

fn program<'a>(ui: &'a Ui) -> &'a Program {
    in_learn(ui).map_or(&ui.check().program, |it| &it.program)
}

/// Learn's last card shows these results too, of the program that was written there.
fn in_learn<'a>(ui: &'a Ui) -> Option<&'a Writing> {
    (ui.app.page.view() == View::Learn).then(|| &ui.lessons().learn.writing)
}

/// The grading, unless the code or the settings have changed since.
fn current<'a>(ui: &'a Ui) -> Option<&'a Grade> {
    let is_current = program(ui).is_current(ui.check().text(), &ui.app.setup);
    let is_current = in_learn(ui).map_or(is_current, |it| !it.is_stale());
    if is_current { program(ui).grade() } else { None }
}

/// It marks the lines that the verdict speaks of.
pub fn editor(ui: &Ui) -> Html {
    let lines: Vec<usize> = current(ui).map_or(Vec::new(), |grade| match grade.obstacle {
        Some(Obstacle::NoWayIn) => grade.written.iter().flat_map(|it| it.lines.clone()).collect(),
        _ => Vec::from_iter(grade.run_to_show().and_then(|it| Some(it.line? as usize))),
    });
    editor_marking(ui, &lines)
}

/// `web/scripts/python/editors.js` fills it.
pub fn editor_marking(ui: &Ui, lines: &[usize]) -> Html {
    let marked = lines.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
    html! { <div class="editor" data-marked={marked} data-hint={ui.lang.editor_keys()} /> }
}

pub fn controls(ui: &Ui) -> Vec<Html> {
    let (lang, setup) = (ui.lang, &ui.app.setup);
    let title = lang.your_puzzle(setup.start());
    let own = disclosure(&title, vec![detail(lang.own_puzzle_is_run()), fields::view(ui)]);
    vec![run_and_stop(ui), own, disclosure(lang.how_it_is_run(), settings(ui))]
}

/// They stand apart, so that a double press of the first is not a press of the second.
fn run_and_stop(ui: &Ui) -> Html {
    let (lang, is_running) = (ui.lang, program(ui).work.is_running());
    let run =
        ui.optional_button("primary", lang.run_the_tests(), (!is_running).then_some(Msg::Run));
    let stop = ui.optional_button("", lang.stop_tests(), is_running.then_some(Msg::Stop));
    div("run-tests", vec![run, stop])
}

/// A menu's choices of the one goal that programs are written for, and the value of `chosen`.
pub fn goals(ui: &Ui, chosen: Option<Board>) -> (Choices, String) {
    let mut goals = common_goals(Size::THREE);
    goals.extend(chosen.filter(|it| !goals.contains(it)));
    let mut choices = vec![(String::new(), ui.lang.any_goal().into())];
    choices.extend(goals.iter().map(|it| (it.to_string(), it.to_string())));
    (choices, chosen.map_or(String::new(), |it| it.to_string()))
}

fn settings(ui: &Ui) -> Vec<Html> {
    let (lang, program) = (ui.lang, program(ui));
    let (choices, chosen) = goals(ui, program.goal);
    let choose = move |it: String| Msg::Set(Setting::Goal(it.parse().ok()));
    let input = html! { <textarea
        rows="3" spellcheck="false" autocapitalize="off" placeholder="{start}\n{goal}"
        value={program.input.clone()} oninput={ui.input(move |it| Msg::Set(Setting::Input(it)))}
    /> };
    let feed = Msg::Set(Setting::FeedsSource(!program.feeds_source));
    vec![
        current(ui).map_or_else(nothing, |grade| how_it_was_fed(ui, grade)),
        ui.labelled_menu(lang.goals_to_test(), choices, &chosen, choose),
        super::options::alone(ui, "move-cost"),
        labelled(lang.what_it_reads(), input),
        detail(lang.what_it_reads_help()),
        div("row", vec![ui.toggle(lang.replace_written_boards(), program.feeds_source, feed)]),
    ]
}

fn how_it_was_fed(ui: &Ui, grade: &Grade) -> Html {
    let (Some(feed), Some(result)) = (&grade.feed, grade.results.last()) else { return nothing() };
    match feed {
        Feed::Called { .. } => {
            let called = grade.results.iter().map(|it| &it.run.function).find(|it| !it.is_empty());
            called.map_or_else(nothing, |name| detail(&ui.lang.function_was_called(name)))
        }
        Feed::Written => detail(ui.lang.boards_were_replaced()),
        Feed::Typed { .. } => {
            let stdin = text("pre", "printed", &feed.stdin(&result.test));
            div("", vec![detail(ui.lang.input_was_like()), stdin])
        }
    }
}
