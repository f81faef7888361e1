//! What is to be compared, and the button that runs it.

use jiugong_lab::app::compare::{Experiment, Msg};
use jiugong_lab::app::{self, lessons};
use jiugong_lab::experiment::boards::Depths;
use jiugong_lab::experiment::published;
use jiugong_lab::names::Named;
use jiugong_lab::solver::{Algorithm, Heuristic};
use yew::prelude::*;

use super::msg;
use crate::views::controls::{Button, disclosure, div, labelled, nothing, numbers, text};
use crate::views::{Ui, options, study};

pub fn view(ui: &Ui) -> Html {
    let (model, lang) = (&ui.app.lessons.compare, ui.lang);
    let goal = || study::captioned(&ui.app.setup.goal(), None, lang.goal());
    let parts = match model.experiment {
        Experiment::Board => {
            vec![div("lead", vec![study::start_and_goal(ui), run(ui)]), entrants(ui)]
        }
        Experiment::Many => {
            let link = format!("{}&boards=&autoplay=1", published::EXPERIMENT);
            let textbook = app::Msg::Lessons(lessons::Msg::Visit(link));
            let textbook = ui.button("chip", lang.textbook_experiment(), textbook);
            vec![div("lead", vec![goal(), run(ui), textbook]), entrants(ui), boards(ui)]
        }
        Experiment::Heuristics => vec![div("lead", vec![goal(), options::heuristic(ui)])],
    };
    div("choices", parts)
}

fn run(ui: &Ui) -> Html {
    let (model, lang) = (&ui.app.lessons.compare, ui.lang);
    let (label, action) = match model.work() {
        work if work.is_running() => (lang.cancel(), Msg::Cancel),
        work if work.has_begun() => (lang.run_again(), Msg::Run),
        _ => (lang.run_comparison(), Msg::Run),
    };
    let can_run = model.question(model.experiment, &ui.app.setup).is_ok();
    let (content, msg) = (vec![label.into()], can_run.then(|| msg(action)));
    ui.custom_button(Button { class: "primary", content, msg, ..Button::default() })
}

fn entrants(ui: &Ui) -> Html {
    let (chosen, lang) = (&ui.app.lessons.compare.entrants, ui.lang);
    let size = ui.app.setup.start().size();
    let algorithms: Vec<_> = Algorithm::all().collect();
    let heuristics: Vec<_> =
        Heuristic::all().filter(|it| it.supports(size) || chosen.heuristics.contains(it)).collect();
    let group = |label: &'static str, toggles: Vec<Html>| {
        html! {
            <div class="field" role="group" aria-label={label}>
                { text("span", "label", label) }{ div("row", toggles) }
            </div>
        }
    };
    let algorithms =
        study::toggles(ui, &algorithms, &chosen.algorithms, &|it| msg(Msg::ToggleAlgorithm(it)));
    let heuristics =
        study::toggles(ui, &heuristics, &chosen.heuristics, &|it| msg(Msg::ToggleHeuristic(it)));
    let groups = vec![group(lang.algorithms(), algorithms), group(lang.heuristics(), heuristics)];
    disclosure(&lang.labelled(lang.methods(), chosen.in_words(lang)), groups)
}

fn boards(ui: &Ui) -> Html {
    let (model, lang) = (&ui.app.lessons.compare, ui.lang);
    let own = study::sheet(ui, lang.own_boards(), "283104765\n867254301", &model.boards, |text| {
        msg(Msg::Choose("boards", text))
    });
    let (summary, sample) = match model.has_own_boards() {
        true => (lang.your_boards().into(), nothing()),
        false => (model.sample.in_words(lang), sample(ui)),
    };
    disclosure(&summary, vec![sample, own])
}

fn sample(ui: &Ui) -> Html {
    let (model, lang) = (&ui.app.lessons.compare, ui.lang);
    let depths = model.sample.depths;
    let menu = |label, value: u32, most, change: fn(Depths, u32) -> Depths| {
        let choose = move |text: String| {
            msg(Msg::Choose("depths", change(depths, text.parse().unwrap_or(value)).to_string()))
        };
        labelled(label, ui.menu(label, numbers(1..=most), &value.to_string(), Box::new(choose)))
    };
    let field = |key, label| {
        let draft = model.drafts.iter().find(|draft| draft.key == key);
        let choose = Box::new(move |text| msg(Msg::Choose(key, text)));
        options::number_field(ui, label, model.sample.text(key), draft, choose)
    };
    div(
        "sample",
        vec![
            menu(lang.first_depth(), depths.first, Depths::GREATEST, Depths::starting_at),
            menu(lang.last_depth(), depths.last, Depths::GREATEST, Depths::ending_at),
            menu(lang.depth_step(), depths.step, depths.step.max(5), |it, step| Depths {
                step,
                ..it
            }),
            field("count", lang.boards_per_depth()),
            field("seed", lang.seed()),
        ],
    )
}
