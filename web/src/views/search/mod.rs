//! The Search view: a stage of fixed height, with the tree in all the room that the rest leaves.

mod bar;
mod beside;
mod lists;
mod narration;
mod race;
mod stepper;
mod tree;

pub use beside::explained;
use jiugong_app::page::Panel;
use jiugong_app::search::{self, Pane};
use jiugong_app::{Lesson, Msg};
use jiugong_core::names::Named;
use jiugong_core::trace::scene::Scene;
use web_sys::Element;
use yew::prelude::*;

use super::controls::{classes, div, list, nothing};
use super::{Ui, outcome};

fn msg(msg: search::Msg) -> Msg {
    Msg::Lesson(Lesson::Search(msg))
}

/// Sends a message made from an attribute of the shape that was clicked.
fn pick(
    ui: &Ui,
    attribute: &'static str,
    make: fn(&str) -> Option<search::Msg>,
) -> Callback<MouseEvent> {
    let send = ui.send.clone();
    Callback::from(move |event: MouseEvent| {
        let shape = event.target_unchecked_into::<Element>().closest(&format!("[{attribute}]"));
        if let Some(picked) =
            shape.ok().flatten().and_then(|shape| make(&shape.get_attribute(attribute)?))
        {
            send.emit(msg(picked));
        }
    })
}

/// What lies between the bar and the controls.
#[derive(Default)]
struct Middle {
    pictures: Vec<Html>,
    told: Vec<Html>,
}

/// The panes on offer. The first is shown unless another is chosen.
fn panes(ui: &Ui) -> Vec<Pane> {
    let page = &ui.app.page;
    let (has_tree, has_choice) = (page.shows(Panel::Tree), !page.is_presenting());
    let has_code = page.shows(Panel::Pseudocode) || page.shows(Panel::Board);
    let offers = [
        (has_tree, Pane::Tree),
        (has_code && (has_choice || !has_tree), Pane::Code),
        (page.shows(Panel::Open) && has_choice, Pane::Tables),
        (Panel::all().all(|it| page.shows(it)) && has_choice, Pane::Map),
    ];
    offers.into_iter().filter_map(|(is_offered, pane)| is_offered.then_some(pane)).collect()
}

fn pane(ui: &Ui) -> Option<Pane> {
    let panes = panes(ui);
    panes.iter().find(|&&it| it == ui.stage().pane).or(panes.first()).copied()
}

pub fn view(ui: &Ui) -> Html {
    let (model, page) = (ui.stage(), &ui.app.page);
    let obstacle = outcome::obstacle(ui);
    // While a field cannot be read, the last search stays in sight above the problem.
    let is_unsolvable = ui.app.shown_setup().request().is_ok_and(|it| !it.puzzle().is_solvable());
    let scene = model.scene().filter(|_| !is_unsolvable && !model.race.is_on);
    let Middle { mut pictures, mut told } = match scene {
        _ if model.race.is_on && obstacle.is_none() => race::view(ui),
        Some(scene) => of_search(ui, scene, obstacle.is_none()),
        None => Middle::default(),
    };
    let shows_settings = model.shows_settings && !page.is_presenting();
    pictures.insert(0, if shows_settings { bar::settings(ui) } else { nothing() });
    told.insert(0, obstacle.map_or_else(|| narration::waiting(ui), outcome::Status::draw));
    let class = classes(&[
        (true, "search"),
        (shows_settings, "shows-settings"),
        (pane(ui) == Some(Pane::Tree), "shows-tree"),
        (pane(ui) == Some(Pane::Tables) && !model.race.is_on, "shows-tables"),
        (model.race.is_on, "is-race"),
        (scene.is_some_and(|it| narration::is_asking(ui, it)), "is-asking"),
        (model.is_behind() && !model.race.is_on, "is-behind"),
        (scene.is_some_and(|it| it.selected.is_some()), "has-selection"),
    ]);
    let stepper = if page.shows(Panel::Controls) { stepper::view(ui, scene) } else { nothing() };
    let parts = vec![bar::view(ui), div("scene", pictures), div("told", told), stepper];
    html! { <div {class}>{ list(parts) }</div> }
}

/// The stage with nothing to set, for a chapter. `is_secret` while the reader is to say what is next.
pub fn figure(ui: &Ui, is_secret: bool) -> Html {
    let (model, scene) = (ui.stage(), ui.stage().scene());
    let Middle { pictures, mut told } = match scene {
        _ if model.race.is_on => race::view(ui),
        Some(scene) if is_secret => {
            Middle { pictures: vec![tree::view(ui, scene)], told: Vec::new() }
        }
        Some(scene) => Middle {
            pictures: vec![tree::view(ui, scene)],
            told: vec![narration::view(ui, scene, true), lists::queue(ui, scene)],
        },
        None => Middle::default(),
    };
    told.push(narration::waiting(ui));
    let stepper = if is_secret { nothing() } else { stepper::view(ui, scene) };
    div("search shows-tree", vec![div("scene", pictures), stepper, div("told", told)])
}

/// `is_current` unless the fields have a problem, which then has the status to itself.
fn of_search(ui: &Ui, scene: &Scene, is_current: bool) -> Middle {
    let (page, pane) = (&ui.app.page, pane(ui));
    let beside = match pane {
        Some(Pane::Tables) => lists::tables(ui, scene),
        Some(Pane::Map) => beside::map(ui, scene),
        _ => beside::working(ui, scene),
    };
    let tree = if page.shows(Panel::Tree) { tree::view(ui, scene) } else { nothing() };
    let has_queue = page.shows(Panel::Open) && pane != Some(Pane::Tables) && is_current;
    let queue = if has_queue { lists::queue(ui, scene) } else { nothing() };
    Middle {
        pictures: vec![tree, beside],
        told: vec![narration::view(ui, scene, is_current), queue],
    }
}
