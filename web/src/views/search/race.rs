//! The race: a lane for each method. `web/scripts/stage/dots.js` draws the trees, and `squares.js` the squares.

use jiugong_app::search::race::{self, Entrant, FEWEST, FIRST_SLOT, MOST};
use jiugong_app::setup::FORMULA;
use jiugong_core::number::figure;
use jiugong_core::solver::{Algorithm, Heuristic};
use jiugong_core::trace::dots::Dots;
use jiugong_words::figure::graph::Look;
use jiugong_words::graph::note;
use jiugong_words::method::{has_heuristic, heuristic_of, label, short_label};
use jiugong_words::outcome::headline;
use jiugong_words::refusal;

use super::Content;
use crate::views::outcome::Status;
use crate::views::prelude::*;
use crate::views::{graph, icons, options, work};

pub(super) fn view(ui: &Ui) -> Content {
    let race = &ui.stage().race;
    let lanes = (FIRST_SLOT..).zip(race.lanes()).map(|(slot, dots)| lane(ui, slot, dots));
    let class = if ui.app.shows_graph() { "lanes of-graph" } else { "lanes" };
    let lanes = html! {
        <div {class} data-count={race.entrants.len().to_string()}>{ list(lanes.collect()) }</div>
    };
    Content { pictures: vec![lanes], commentary: vec![race_status(ui).draw()] }
}

fn race_status(ui: &Ui) -> Status {
    let (race, lang) = (&ui.stage().race, ui.lang);
    if let Some(refusal) = &race.refusal {
        return Status::saying("problem", &refusal::of_request(refusal, lang));
    }
    if let Some(status) = work::unfinished(ui, &race.plots.work) {
        let action = if race.plots.work.is_running() {
            ui.chip(lang.cancel(), race::Msg::Cancel)
        } else {
            ui.chip(lang.try_again(), race::Msg::TryAgain)
        };
        return status.above(action);
    }
    let is_over = Some(race.replay.step) >= race.last_step();
    let status = match race.conclusion(lang) {
        Some(conclusion) if is_over => Status::saying("conclusion", &conclusion),
        _ => Status::saying("hint", lang.race_is_ready()),
    };
    if ui.app.shows_graph() {
        let note = race.lanes().iter().find_map(|it| note(it.request.as_graph()?, lang));
        return status.above(note.map_or_else(nothing, |it| detail(&it)));
    }
    status.above(detail(&lang.square_is(race.nodes_per_square())))
}

fn lane(ui: &Ui, slot: usize, dots: &Dots) -> Html {
    let (race, lang, outcome) = (&ui.stage().race, ui.lang, &dots.outcome);
    let options = dots.request.method().options();
    let expanded = race.expanded(dots);
    let is_over = race.replay.step >= outcome.counts.expanded as usize;
    let (name, full) = (label(dots.request.method(), lang), headline(outcome, lang));
    let short = match (outcome.solved_length(), outcome.cost) {
        (None, _) => full.clone(),
        (Some(_), Some(cost)) => lang.labelled(lang.edge_cost(), figure(cost)),
        (Some(moves), None) => lang.moves(moves),
    };
    let ending = || vec![text("span", "in-short", &short), text("span", "in-full", &full)];
    let cut = dots.cut_at.filter(|&step| expanded > step as usize);
    // Each tree is scaled to fit its lane, but these bars share one scale.
    let share = 100 * expanded as u64 / race.last_step().unwrap_or(0).max(1) as u64;
    // One step beyond its last, no node is the present one.
    let step = if is_over { expanded + 1 } else { expanded };
    let [squares, most] =
        [expanded, race.last_step().unwrap_or(0)].map(|it| race.squares(it).to_string());
    let picture = match dots.request.as_graph() {
        Some(request) => graph::picture(ui, request, &Look::of_dots(request, dots, expanded)),
        None => html! {
            <div class="lane-tree">
                <canvas data-slot={slot.to_string()} data-step={step.to_string()} data-squares={squares} data-most-squares={most} aria-hidden="true" />
            </div>
        },
    };
    let parts = vec![
        heading(&short_label(dots.request.method(), &[], lang)),
        detail(if has_heuristic(dots.request.method()) {
            heuristic_of(&options, lang)
        } else {
            ""
        }),
        picture,
        cut.map_or_else(nothing, |step| detail(&lang.dots_cut(step))),
        div("share-of-work", vec![styled_div("", format!("width:{share}%"), Vec::new())]),
        text("b", "lane-count", &lang.expanded_count(expanded)),
        tag("p", "detail", if is_over { ending() } else { Vec::new() }),
    ];
    group(if is_over { "panel lane is-over" } else { "panel lane" }, &name, parts)
}

/// The menus of each method.
pub fn entrants(ui: &Ui) -> Html {
    let (entrants, lang) = (&ui.stage().race.entrants, ui.lang);
    let row = |(at, &entrant): (usize, &Entrant)| {
        let mut algorithms = choices(ui, Algorithm::VALUES);
        algorithms
            .retain(|it| it.0 != Algorithm::Auto.name() || entrant.algorithm == Algorithm::Auto);
        let with_algorithm = move |name: String| {
            let algorithm = Algorithm::from_name(&name).unwrap_or(entrant.algorithm);
            race::Msg::Choose(at, Entrant { algorithm, ..entrant })
        };
        let with_heuristic = move |name: String| {
            let heuristic = Heuristic::from_name(&name);
            race::Msg::Choose(at, Entrant { heuristic, ..entrant })
        };
        let method = entrant.method(&ui.app.shown_setup().method());
        let chosen = method.options().heuristic;
        let mut heuristics = options::heuristics(ui, chosen);
        heuristics.retain(|it| it.0 != FORMULA || ui.app.shown_setup().has_formula());
        let remove = (entrants.len() > FEWEST).then_some(race::Msg::Remove(at));
        let algorithm = entrant.algorithm.name();
        let heuristic = if method.formula.is_some() { FORMULA } else { chosen.name() };
        let parts = vec![
            ui.menu(&lang.entrant(at + 1), algorithms, algorithm, with_algorithm),
            when(entrant.algorithm.uses_heuristic() && !ui.app.shows_graph(), || {
                let label = lang.heuristic_of_entrant(at + 1);
                ui.menu(&label, heuristics, heuristic, with_heuristic)
            }),
            ui.icon_button(icons::CROSS, &lang.remove_entrant(at + 1), remove),
        ];
        div("entrant", parts)
    };
    let add = (entrants.len() < MOST).then_some(race::Msg::Add);
    let rows = div("stack tight", entrants.iter().enumerate().map(row).collect());
    div("stack tight", vec![rows, ui.optional_button("chip", lang.add_entrant(), add)])
}
