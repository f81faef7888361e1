//! What is to be compared, and the button that runs it.

use jiugong_app::Lesson;
use jiugong_app::compare::{Experiment, Msg};
use jiugong_app::setup::FORMULA;
use jiugong_core::experiment::boards::Depths;
use jiugong_core::solver::{Algorithm, Heuristic};
use jiugong_words::compare::means::sample_in_words;
use jiugong_words::method::entrants_in_words;

use crate::views::prelude::*;
use crate::views::{boards, formula, options, paste, watch};

pub fn view(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().compare, ui.lang);
    let goal = || boards::captioned(&ui.app.setup.goal(), None, lang.goal());
    let parts = match model.experiment {
        Experiment::Board => {
            let race = model.question(&ui.app.setup).ok().map(|_| Lesson::RaceCompared);
            let race = when(watch::is_offered(ui), || ui.optional_button("", lang.race(), race));
            vec![div("lead", vec![boards::of_setup(ui), run(ui), race]), entrants(ui)]
        }
        Experiment::Many => {
            let textbook = ui.chip(lang.textbook_experiment(), Msg::RunTextbook);
            vec![div("lead", vec![goal(), run(ui), textbook]), entrants(ui), boards(ui)]
        }
        Experiment::Heuristics if ui.app.shows_graph() => {
            vec![div("lead", vec![boards::of_setup(ui)])]
        }
        Experiment::Heuristics => vec![div("lead", vec![goal(), heuristic(ui)]), own_formula(ui)],
    };
    div("choices", parts)
}

fn run(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().compare, ui.lang);
    let question = model.question(&ui.app.setup).ok();
    let has_run = question.as_ref().is_some_and(|question| model.work().answers(question));
    let is_rerun = has_run && !model.work().is_running();
    let label = if is_rerun { lang.run_again() } else { lang.run_comparison() };
    ui.optional_button("primary", label, question.map(|_| Msg::Run))
}

/// The audit has a heuristic of its own, so that looking at a bad heuristic does not make Solve use it.
fn heuristic(ui: &Ui) -> Html {
    let label = ui.lang.heuristic();
    let chosen = ui.lessons().compare.audited(&ui.app.setup);
    let choose = |name: String| Msg::Audit(Heuristic::from_name(&name));
    let choices = options::heuristics(ui, chosen.unwrap_or_default());
    ui.labelled_menu(label, choices, chosen.map_or(FORMULA, Heuristic::name), choose)
}

fn own_formula(ui: &Ui) -> Html {
    let setup = &ui.app.setup;
    let is_refused = setup.option_draft(FORMULA).is_some_and(|it| it.refusal.is_some());
    if ui.lessons().compare.audited(setup).is_some() && !is_refused {
        return div("row", vec![ui.chip(ui.lang.make_your_own(), Msg::Audit(None))]);
    }
    let aids = div("formula-aids", vec![formula::examples(ui, setup), formula::help(ui)]);
    div("stack tight", vec![formula::field(ui, setup), aids])
}

fn entrants(ui: &Ui) -> Html {
    let (chosen, lang) = (&ui.lessons().compare.entrants, ui.lang);
    let size = ui.app.setup.start().size();
    let algorithms: Vec<_> =
        Algorithm::all().filter(|&it| it != Algorithm::Auto || !ui.app.shows_graph()).collect();
    let heuristics: Vec<_> =
        Heuristic::all().filter(|it| it.supports(size) || chosen.heuristics.contains(it)).collect();
    let group = |label, toggles| {
        group("field", label, vec![text("span", "label", label), div("row", toggles)])
    };
    let algorithms = ui.toggles(&algorithms, &chosen.algorithms, Msg::ToggleAlgorithm);
    let mut heuristics = ui.toggles(&heuristics, &chosen.heuristics, Msg::ToggleHeuristic);
    let setup = &ui.app.setup;
    let other =
        if setup.has_formula() { setup.method().options().heuristic.name() } else { FORMULA };
    let choose_other = options::choose("heuristic")(other.into());
    heuristics.push(ui.toggle(lang.your_formula(), setup.has_formula(), choose_other));
    // A formula that has a problem stops any comparison, so the way to drop it stays.
    let has_heuristics =
        chosen.algorithms.iter().any(|it| it.uses_heuristic()) || setup.has_formula();
    let groups = vec![
        group(lang.algorithms(), algorithms),
        when(has_heuristics && !ui.app.shows_graph(), || group(lang.heuristics(), heuristics)),
        when(!ui.app.shows_graph(), || formula::field(ui, setup)),
    ];
    let value = entrants_in_words(chosen, &ui.app.shown_method(), lang);
    disclosure(&lang.labelled(lang.methods(), value), groups)
}

fn boards(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().compare, ui.lang);
    let type_in = |text| Msg::Choose("boards", text).into();
    let example = "283104765\n867254301";
    let own = paste::field(ui, lang.own_boards(), example, &model.boards, type_in, nothing());
    if model.has_own_boards() {
        disclosure(lang.your_boards(), vec![nothing(), own])
    } else {
        disclosure(&sample_in_words(&model.sample, lang), vec![sample(ui), own])
    }
}

fn sample(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().compare, ui.lang);
    let depths = model.sample.depths;
    let menu = |label, value: u32, most, change: fn(Depths, u32) -> Depths| {
        let choose = move |text: String| {
            Msg::Choose("depths", change(depths, text.parse().unwrap_or(value)).to_string())
        };
        ui.labelled_menu(label, numbers(1..=most), &value.to_string(), choose)
    };
    let field = |key, label| {
        let draft = model.drafts.iter().find(|draft| draft.key == key);
        let choose = move |text| Msg::Choose(key, text);
        options::number_field(ui, label, model.sample.text(key), draft, choose)
    };
    let with_step = |depths, step| Depths { step, ..depths };
    let fields = vec![
        menu(lang.first_depth(), depths.first, Depths::GREATEST, Depths::starting_at),
        menu(lang.last_depth(), depths.last, Depths::GREATEST, Depths::ending_at),
        menu(lang.depth_step(), depths.step, depths.step.max(5), with_step),
        field("count", lang.boards_per_depth()),
        field("seed", lang.seed()),
    ];
    div("sample", fields)
}
