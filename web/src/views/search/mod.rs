//! The Search view.

mod lists;
mod pictures;
mod stepper;

pub use pictures::explained;

use jiugong_lab::app::search::examples::Example;
use jiugong_lab::app::search::{self, Picture, Run};
use jiugong_lab::app::{Msg, lessons};
use jiugong_lab::names::Named;
use jiugong_lab::table::TableFormat;
use jiugong_lab::trace::narration::pseudocode;
use jiugong_lab::trace::step_table::{BOARDS_PER_LIST, DEFAULT_STEPS};
use yew::prelude::*;

use super::controls::{choices, div, nothing, tag, text};
use super::downloads::{image_buttons, table_buttons};
use super::{Ui, fields, options, outcome};

fn msg(msg: search::Msg) -> Msg {
    Msg::Lessons(lessons::Msg::Search(msg))
}

pub fn view(ui: &Ui) -> Html {
    let mut examples = choices::<Example>(ui);
    examples.insert(0, (String::new(), ui.lang.examples_prompt().into()));
    let open = |name: String| {
        let link = Example::from_name(&name).map_or("", Example::link);
        Msg::Lessons(lessons::Msg::Visit(format!("step=0&{link}")))
    };
    let mut menus = options::main_menus(ui, false);
    menus.push(ui.action_menu(ui.lang.examples(), examples, Box::new(open)));

    let (above, below) = match &ui.app.lessons.search.run {
        Some(run) => (stepper::view(ui, run), stage(ui, run)),
        None => {
            let percent =
                ui.app.lessons.search.waiting.as_ref().and_then(|search| search.tables_progress());
            let waiting = || text("p", "waiting", &ui.lang.building_tables(percent.unwrap_or(99)));
            (outcome::obstacle(ui).map_or_else(waiting, outcome::Status::draw), nothing())
        }
    };
    // A frame opens on the teacher's example, with the menus put away.
    let menus = div("menus", menus);
    let (top, inside) =
        if ui.app.page.is_embedded { (nothing(), menus) } else { (menus, nothing()) };
    div(
        "search",
        vec![
            top,
            above,
            below,
            ui.setup_card(vec![inside, fields::view(ui), options::advanced(ui)]),
        ],
    )
}

fn stage(ui: &Ui, run: &Run) -> Html {
    let (lang, shown) = (ui.lang, ui.app.lessons.search.picture);
    let pictures =
        [(Picture::Tree, lang.tree()), (Picture::Tables, lang.lists()), (Picture::Map, lang.map())];
    let tabs =
        pictures.map(|(picture, label)| (label, picture == shown, msg(search::Msg::Show(picture))));
    let class = ["pictures show-tree", "pictures show-tables", "pictures show-map"][shown as usize];
    div(
        class,
        vec![
            ui.tabs("tabs picture-tabs", lang.pictures(), tabs.into()),
            pictures::tree(ui, run),
            lists::view(ui, run),
            pictures::map(ui, run),
            div("stack aside", vec![stepper::counters(ui, run), pictures::explanation(ui, run)]),
            div("stack aside", vec![code(ui, run), downloads(ui)]),
        ],
    )
}

fn code(ui: &Ui, run: &Run) -> Html {
    let line = |(indent, line, acted): (usize, &str, bool)| {
        let note = if acted { text("span", "unseen", ui.lang.acted()) } else { nothing() };
        html! { <li class={acted.then_some("acted")} style={format!("--indent:{indent}")}>{ line }{ note }</li> }
    };
    let lines = pseudocode(&run.trace, &run.step, ui.lang).into_iter().map(line).collect();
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
            text("p", "detail", &lang.step_table_cap(DEFAULT_STEPS, BOARDS_PER_LIST)),
        ],
    )
}
