//! The Search view: a stage of fixed height, with the tree in all the room that the rest leaves.

mod bar;
mod beside;
mod graph;
mod lists;
mod narration;
mod program;
mod race;
mod stepper;
mod tree;

pub use beside::explained;
use jiugong_app::Msg;
use jiugong_app::page::Panel;
use jiugong_app::search::{self, Pane};
use jiugong_core::trace::scene::Scene;

use super::prelude::*;
use super::{outcome, work};

fn pick(
    ui: &Ui,
    attribute: &'static str,
    make: impl Fn(&str) -> Option<search::Msg> + 'static,
) -> Callback<MouseEvent> {
    ui.click_on_shape(attribute, move |value| make(value).map(Msg::from))
}

/// What lies between the bar and the controls.
#[derive(Default)]
struct Content {
    pictures: Vec<Html>,
    commentary: Vec<Html>,
}

/// The panes on offer. The first is shown unless another is chosen.
fn panes(ui: &Ui) -> Vec<Pane> {
    let page = &ui.app.page;
    let (has_tree, has_choice) = (page.shows(Panel::Tree), !page.is_presenting());
    // The pseudocode and the map are of the solver's searches.
    let is_ours = ui.stage().program().is_none();
    let is_of_graph = ui.app.shows_graph();
    let has_code =
        is_ours && (page.shows(Panel::Pseudocode) || page.shows(Panel::Board) && !is_of_graph);
    let offers = [
        (is_of_graph && page.shows(Panel::Board), Pane::Graph),
        (has_tree, Pane::Tree),
        (has_code && (has_choice || !has_tree), Pane::Code),
        (page.shows(Panel::Open) && has_choice, Pane::Tables),
        (is_ours && !is_of_graph && Panel::all().all(|it| page.shows(it)) && has_choice, Pane::Map),
    ];
    offers.into_iter().filter_map(|(is_offered, pane)| is_offered.then_some(pane)).collect()
}

fn pane(ui: &Ui) -> Option<Pane> {
    let panes = panes(ui);
    panes.iter().find(|&&it| it == ui.stage().pane).or(panes.first()).copied()
}

pub fn view(ui: &Ui) -> Html {
    let (model, page) = (ui.stage(), &ui.app.page);
    // A program may search a puzzle that has no solution.
    let obstacle = if model.program().is_some() { None } else { work::obstacle(ui) };
    // While a field cannot be read, the last search stays in sight above the problem.
    let is_unsolvable =
        obstacle.is_some() && ui.app.shown_setup().any_request().is_ok_and(|it| !it.is_solvable());
    let scene = if is_unsolvable || model.race.is_on { None } else { model.scene() };
    let Content { mut pictures, mut commentary } = match scene {
        _ if model.race.is_on && obstacle.is_none() => race::view(ui),
        Some(scene) => search_content(ui, scene, obstacle.is_none()),
        None => Content { pictures: Vec::from_iter(graph::unsearched(ui)), ..Content::default() },
    };
    let shows_settings = model.shows_settings && !page.is_presenting();
    pictures.insert(0, when(shows_settings, || bar::settings(ui)));
    commentary.insert(0, obstacle.map_or_else(|| narration::waiting(ui), outcome::Status::draw));
    let shows = |it| pane(ui) == Some(it) && !model.race.is_on;
    let class = classes(&[
        (true, "search"),
        (shows_settings, "shows-settings"),
        (shows(Pane::Graph), "shows-graph"),
        (ui.app.shows_graph(), "of-graph"),
        (pane(ui) == Some(Pane::Tree), "shows-tree"),
        (shows(Pane::Tables), "shows-tables"),
        (shows(Pane::Map), "shows-map"),
        (model.race.is_on, "is-race"),
        (scene.is_some_and(|it| narration::is_asking(ui, it)), "is-asking"),
        (model.is_behind() && !model.race.is_on, "is-behind"),
        (scene.is_some_and(|it| it.selected.is_some()), "has-selection"),
        (scene.is_some_and(|it| it.fault().is_some()), "has-fault"),
        (scene.is_some_and(|it| it.program.is_some() && it.account.number == 0), "begins-log"),
    ]);
    let stepper = when(page.shows(Panel::Controls), || stepper::view(ui, scene));
    let bar = model.program().map_or_else(|| bar::view(ui), |it| program::bar(ui, it));
    let parts = vec![bar, div("scene", pictures), div("commentary", commentary), stepper];
    html! { <div {class}>{ list(parts) }</div> }
}

/// The stage with nothing to set, for a chapter. `is_secret` while the reader is to say what is next.
pub fn figure(ui: &Ui, is_secret: bool) -> Html {
    let (model, scene) = (ui.stage(), ui.stage().scene());
    let picture = |scene| graph::view(ui, scene).unwrap_or_else(|| tree::view(ui, scene));
    let Content { pictures, mut commentary } = match scene {
        _ if model.race.is_on => race::view(ui),
        Some(scene) if is_secret => {
            Content { pictures: vec![picture(scene)], commentary: Vec::new() }
        }
        Some(scene) => Content {
            pictures: vec![picture(scene)],
            commentary: vec![narration::view(ui, scene, true), lists::queue(ui, scene)],
        },
        None => Content::default(),
    };
    commentary.push(narration::waiting(ui));
    let stepper = when(!is_secret, || stepper::view(ui, scene));
    div("search shows-tree", vec![div("scene", pictures), stepper, div("commentary", commentary)])
}

/// `is_current` unless the fields have a problem, which then has the status to itself.
fn search_content(ui: &Ui, scene: &Scene, is_current: bool) -> Content {
    let (page, pane) = (&ui.app.page, pane(ui));
    let beside = match pane {
        Some(Pane::Tables) => lists::tables(ui, scene),
        Some(Pane::Graph) => nothing(),
        Some(Pane::Map) => beside::map(ui, scene),
        _ if scene.program.is_some() => program::panel(ui, scene),
        _ => beside::code_panel(ui, scene),
    };
    // Beside the tables, a graph says more than its tree.
    let has_graph = page.shows(Panel::Board) && matches!(pane, Some(Pane::Graph | Pane::Tables));
    let graph = has_graph.then(|| graph::view(ui, scene)).flatten();
    let has_tree = page.shows(Panel::Tree) && (graph.is_none() || pane == Some(Pane::Graph));
    let tree = when(has_tree, || tree::view(ui, scene));
    let has_queue = page.shows(Panel::Open) && pane != Some(Pane::Tables) && is_current;
    let queue = when(has_queue, || lists::queue(ui, scene));
    let commentary = vec![narration::view(ui, scene, is_current), queue];
    Content { pictures: vec![graph.unwrap_or_default(), tree, beside], commentary }
}
