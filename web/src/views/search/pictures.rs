//! The tree, the map, and the explanation of one node's h.

use jiugong_app::search::Msg;
use jiugong_core::solver::{Evaluation, OpenKind};
use jiugong_core::trace::Standing;
use jiugong_core::trace::account::Estimate;
use jiugong_core::trace::scene::Scene;
use jiugong_words::search::explanation::Explanation;
use jiugong_words::search::summary;
use web_sys::Element;
use yew::prelude::*;

use super::msg;
use crate::views::controls::{div, drawing, list, nothing, tag, text};
use crate::views::{Ui, icons};

/// Sends a message made from an attribute of the shape that was clicked.
fn pick(ui: &Ui, attribute: &'static str, make: fn(&str) -> Option<Msg>) -> Callback<MouseEvent> {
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

/// `web/scripts/engine/viewport.js` pans and zooms it, and works its buttons.
pub fn tree(ui: &Ui, scene: &Scene) -> Html {
    let lang = ui.lang;
    let camera = |action: &'static str, label: &'static str, content: Html| {
        html! { <button type="button" class="quiet" data-camera={action} aria-label={label}>{ content }</button> }
    };
    let head = vec![
        text("h2", "", lang.tree()),
        camera("out", lang.zoom_out(), icons::icon(icons::MINUS)),
        camera("in", lang.zoom_in(), icons::icon(icons::PLUS)),
        camera("fit", lang.fit(), lang.fit().into()),
        camera("follow", lang.follow(), lang.follow().into()),
    ];
    let viewport = html! {
        <div class="viewport" role="group" tabindex="0" aria-label={lang.tree()} onclick={pick(ui, "data-node", |board| Some(Msg::Select(board.parse().ok())))}>
            { drawing(summary::tree(scene, lang).inline(lang.tree())) }
        </div>
    };
    div("panel tree", vec![div("panel-head", head), viewport, legend(ui, scene)])
}

fn legend(ui: &Ui, scene: &Scene) -> Html {
    let (lang, options, tree) = (ui.lang, scene.options(), &scene.tree);
    let descriptor = options.algorithm.descriptor();
    let has_sum = matches!(descriptor.evaluation, Evaluation::GPlusH | Evaluation::GPlusWeightedH);
    let entries = [
        (
            true,
            "key open",
            if scene.account.iteration.is_some() { lang.stack() } else { lang.legend_open() },
        ),
        (true, "key closed", lang.legend_closed()),
        (true, "key current", lang.legend_current()),
        (descriptor.open == OpenKind::TwoQueues, "key goal-side", lang.legend_goal_side()),
        (
            tree.iter().any(|it| it.node.standing == Standing::Dropped),
            "key dropped",
            lang.legend_dropped(),
        ),
        (scene.account.is_last, "key on-path", lang.legend_path()),
        (
            has_sum,
            "",
            if options.f_hundredths(0, 1) == 100 {
                lang.legend_sum()
            } else {
                lang.legend_weighted()
            },
        ),
        (tree.iter().any(|it| it.folded > 0), "", lang.legend_folded()),
    ];
    tag(
        "ul",
        "legend",
        entries
            .into_iter()
            .filter(|entry| entry.0)
            .map(|(_, class, name)| text("li", class, name))
            .collect(),
    )
}

pub fn map(ui: &Ui, scene: &Scene) -> Html {
    let lang = ui.lang;
    let content = match summary::map(scene, lang) {
        Some((map, caption)) => html! {
            <div class="scaled" onclick={pick(ui, "data-place", |place| place.parse().ok().map(Msg::SelectPlace))}>
                { drawing(map.inline(lang.map())) }
                { text("p", "detail", &caption) }
            </div>
        },
        None => text("p", "detail", lang.map_needs_three()),
    };
    div("panel map", vec![div("panel-head", vec![text("h2", "", lang.map())]), content])
}

pub fn explanation(ui: &Ui, scene: &Scene) -> Html {
    let lang = ui.lang;
    let head = match scene.selected {
        Some(_) => vec![
            text("h2", "", lang.selected_node()),
            ui.button("chip", lang.unselect(), msg(Msg::Select(None))),
        ],
        None => vec![text("h2", "", lang.current_node())],
    };

    div("card", vec![div("panel-head", head), explained(ui, &scene.estimate)])
}

/// The board with each tile's cost, and the sum in words.
pub fn explained(ui: &Ui, estimate: &Estimate) -> Html {
    let board = &estimate.board;
    let Explanation { costs, marked, lines } = Explanation::new(estimate, ui.lang);
    let cell = |(&tile, cost): (&u8, u32)| {
        let (class, number) = match tile {
            0 => ("gap", nothing()),
            _ => (if marked.contains(&tile) { "marked" } else { "" }, tile.to_string().into()),
        };
        let cost = if cost > 0 { text("sup", "", &cost.to_string()) } else { nothing() };
        tag("span", class, vec![number, cost])
    };
    let cells: Vec<Html> = board.cells().iter().zip(costs).map(cell).collect();
    let style = format!("--cols:{}", board.size().cols());
    let grid = html! { <div class="costs" role="img" aria-label={board.to_string()} {style}>{ list(cells) }</div> };
    let lines = div("lines", lines.iter().map(|line| text("p", "", line)).collect());
    div("explained", vec![grid, lines])
}
