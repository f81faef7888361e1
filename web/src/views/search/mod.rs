//! The Search view.

mod lists;
mod pictures;
mod stepper;

pub use pictures::explained;

use jiugong_app::search::examples::Example;
use jiugong_app::search::{self, Picture};
use jiugong_app::{Lesson, Msg};
use jiugong_core::names::Named;
use jiugong_core::trace::scene::Scene;
use jiugong_core::trace::sheet::{BOARDS_PER_LIST, DEFAULT_STEPS};
use jiugong_words::search::narration::pseudocode;
use jiugong_words::table::TableFormat;
use jiugong_words::texts;
use yew::prelude::*;

use super::controls::{choices, div, nothing, tag, text};
use super::downloads::{image_buttons, table_buttons};
use super::{Ui, fields, options, outcome, study};

fn msg(msg: search::Msg) -> Msg {
    Msg::Lesson(Lesson::Search(msg))
}

pub fn view(ui: &Ui) -> Html {
    let (model, setup, lang) = (&ui.lessons().search, ui.app.shown_setup(), ui.lang);
    let mut menus = options::main_menus(ui, false);
    menus.push(examples(ui));
    let visit = match ui.app.visit() {
        Some(_) => study::borrowed(ui, lang.visiting(), msg(search::Msg::EndVisit)),
        None => nothing(),
    };
    let obstacle = outcome::obstacle(ui).map(outcome::Status::draw);
    // While a field cannot be read, the last search stays in sight beneath the problem.
    let is_unsolvable = setup.request().is_ok_and(|request| !request.puzzle().is_solvable());
    let (above, below) = match model.scene().filter(|_| !is_unsolvable) {
        Some(scene) => (stepper::view(ui, scene, obstacle.is_none()), stage(ui, scene)),
        None => (nothing(), nothing()),
    };
    // A frame opens on the teacher's example, with the menus put away.
    let menus = div("menus", menus);
    let (top, inside) =
        if ui.app.page.is_embedded { (nothing(), menus) } else { (menus, nothing()) };
    div(
        if model.is_behind() { "search is-behind" } else { "search" },
        vec![
            top,
            visit,
            obstacle.unwrap_or_else(|| stepper::waiting(ui)),
            above,
            div("scene", vec![below]),
            ui.setup_card(vec![inside, fields::view(ui), options::advanced(ui)]),
        ],
    )
}

/// It names the example on show, so the arrow keys go on to the next.
fn examples(ui: &Ui) -> Html {
    let mut examples = choices::<Example>(ui);
    examples.insert(0, (String::new(), ui.lang.examples_prompt().into()));
    let shown = ui.app.shown_setup().request().ok();
    let is_shown =
        |it: &Example| it.request().zip(shown).is_some_and(|(it, shown)| it.is_same_search(&shown));
    let open = |name: String| match Example::from_name(&name).and_then(Example::request) {
        Some(request) => study::watch(request, 0),
        None => msg(search::Msg::EndVisit),
    };
    let chosen = Example::all().find(is_shown).map_or("", Example::name);
    ui.menu(ui.lang.examples(), examples, chosen, Box::new(open))
}

fn stage(ui: &Ui, scene: &Scene) -> Html {
    let (lang, shown) = (ui.lang, ui.lessons().search.picture);
    let pictures =
        [(Picture::Tree, lang.tree()), (Picture::Tables, lang.lists()), (Picture::Map, lang.map())];
    let tabs =
        pictures.map(|(picture, label)| (label, picture == shown, msg(search::Msg::Show(picture))));
    let class = ["pictures show-tree", "pictures show-tables", "pictures show-map"][shown as usize];
    div(
        class,
        vec![
            ui.tabs("tabs picture-tabs", lang.pictures(), tabs.into()),
            pictures::tree(ui, scene),
            lists::view(ui, scene),
            pictures::map(ui, scene),
            div(
                "stack aside",
                vec![stepper::counters(ui, scene), pictures::explanation(ui, scene)],
            ),
            div("stack aside", vec![code(ui, scene), downloads(ui)]),
        ],
    )
}

fn code(ui: &Ui, scene: &Scene) -> Html {
    let line = |(indent, line, acted): (usize, &str, bool)| {
        let note = if acted { text("span", "unseen", ui.lang.acted()) } else { nothing() };
        html! { <li class={acted.then_some("acted")} style={format!("--indent:{indent}")}>{ line }{ note }</li> }
    };
    let lines = pseudocode(&scene.account, ui.lang).into_iter().map(line).collect();
    div("card", vec![text("h2", "", ui.lang.pseudocode()), tag("ol", "code", lines)])
}

fn downloads(ui: &Ui) -> Html {
    let lang = ui.lang;
    let formats = [TableFormat::Markdown, TableFormat::Csv];
    div(
        "card",
        vec![
            text("h2", "", lang.take_away()),
            image_buttons(ui, lang.this_tree(), &|format| msg(search::Msg::SaveTree(format))),
            table_buttons(ui, lang.step_table(), &formats, &|format| {
                msg(search::Msg::SaveSteps(format))
            }),
            text(
                "p",
                "detail",
                &lang.say(texts::StepTableCap { steps: DEFAULT_STEPS, boards: BOARDS_PER_LIST }),
            ),
        ],
    )
}
