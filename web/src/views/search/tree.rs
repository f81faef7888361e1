//! The tree: as boards, or whole as dots. `web/scripts/stage/camera.js` pans and zooms it, works its
//! buttons and draws the dots.

use std::cell::Cell;
use std::rc::Rc;

use jiugong_app::search::{Msg, OVERVIEW_SLOT};
use jiugong_core::problem::AnyRequest;
use jiugong_core::trace::Standing;
use jiugong_core::trace::scene::Scene;
use jiugong_words::evaluation::Priority;
use jiugong_words::figure::{PlacedNode, TreeFigure};
use jiugong_words::search::summary;
use yew::virtual_dom::VTag;

use super::pick;
use super::program::Mark;
use crate::views::prelude::*;
use crate::views::{icons, work};

thread_local! {
    /// A step changes few nodes, and the markup of the others need not be made again.
    static LAST_DRAWN: Cell<Option<(AnyRequest, Vec<Rc<PlacedNode>>)>> = Cell::default();
}

pub fn view(ui: &Ui, scene: &Scene) -> Html {
    let (model, lang) = (ui.stage(), ui.lang);
    let camera = |(action, label, icon): (&'static str, &'static str, &'static str)| {
        html! { <button type="button" class="icon-button" data-camera={action} aria-label={label} title={label}>{ icons::icon(icon) }</button> }
    };
    let cameras = [
        ("in", lang.zoom_in(), icons::PLUS),
        ("out", lang.zoom_out(), icons::MINUS),
        ("fit", lang.fit(), icons::CORNERS),
        ("follow", lang.follow(), icons::TARGET),
    ];
    let (picture, key) = if model.shows_overview {
        (dots(ui, scene), dots_note(ui))
    } else {
        (boards(ui, scene), legend(ui, scene))
    };
    let request = scene.request.clone();
    let onclick =
        pick(ui, "data-node", move |state| Some(Msg::Select(request.read_state(state).ok())));
    let viewport = html! {
        <div class="viewport" role="group" tabindex="0" aria-label={lang.tree()} {onclick}>{ picture }</div>
    };
    let is_visit = ui.app.visit().is_some() && model.visit().is_some() && model.program().is_none();
    let back = when(is_visit && !model.shows_settings, || {
        ui.button("chip own-puzzle", lang.back_to_own(), Msg::EndVisit)
    });
    div("panel tree", vec![viewport, div("cameras", cameras.map(camera).into()), key, back])
}

fn boards(ui: &Ui, scene: &Scene) -> Html {
    let before = LAST_DRAWN.take().filter(|it| it.0 == scene.request).map(|it| it.1);
    let TreeFigure { width, height, reach, edges, nodes } =
        summary::tree(scene, &before.unwrap_or_default(), ui.lang);
    LAST_DRAWN.set(Some((scene.request.clone(), nodes.clone())));
    let produced = scene.tree.iter().filter(|it| it.node.standing != Standing::Future);
    let marks = produced.map(|it| Mark::of(&it.node, scene));
    let node = |(node, mark): (Rc<PlacedNode>, Option<Mark>)| {
        let PlacedNode { state, transform, class, shapes, .. } = &*node;
        let class = &mark.map_or(class.clone(), |it| format!("{class} {}", it.class()).into());
        let mut group = VTag::new("g");
        for (name, value) in [("transform", transform), ("class", class), ("data-node", state)] {
            group.add_attribute(name, value.clone());
        }
        let sign = mark.map_or_else(nothing, Mark::beside_board);
        group.add_children([drawing(shapes.clone()), sign]);
        group.into()
    };
    // The camera moves when this changes.
    let moment = format!("{} {:?} {}", scene.account.number, scene.substep, scene.request.pairs());
    html! {
        <svg
            class="figure" viewBox={format!("0 0 {width} {height}")} role="img" aria-label={ui.lang.tree()}
            data-moment={moment} data-reach={reach.to_string()} data-folded={scene.is_folded().then_some("")}
        >
            <g>{ drawing(edges) }</g>
            <g>{ list(nodes.into_iter().zip(marks).map(node).collect()) }</g>
        </svg>
    }
}

/// Until the dots have come, the canvas names no slot, and so is left blank.
fn dots(ui: &Ui, scene: &Scene) -> Html {
    let has_dots = !ui.stage().overview.dots().is_empty();
    html! {
        <div class="overview" role="img" aria-label={ui.lang.whole_tree()}>
            <canvas data-slot={has_dots.then(|| OVERVIEW_SLOT.to_string())} data-step={scene.account.number.to_string()} />
        </div>
    }
}

fn dots_note(ui: &Ui) -> Html {
    let (overview, lang) = (&ui.stage().overview, ui.lang);
    let Some(dots) = overview.dots().first() else {
        let status = work::unfinished(ui, &overview.work).unwrap_or_default();
        return div("legend dots-note", status.announced);
    };
    let count =
        dots.cut_at.map_or_else(|| lang.dots_note(dots.count()), |step| lang.dots_cut(step));
    text("p", "legend dots-note", &count)
}

pub fn legend(ui: &Ui, scene: &Scene) -> Html {
    let (lang, options, tree) = (ui.lang, scene.options(), &scene.tree);
    let descriptor = options.algorithm.descriptor();
    let priority = Priority::of(&options);
    let open = if scene.account.iteration.is_some() { lang.stack() } else { lang.legend_open() };
    let has_dropped = tree.iter().any(|it| it.node.standing == Standing::Dropped);
    let entries = [
        (true, "key open", open),
        (true, "key closed", lang.legend_closed()),
        (true, "key current", lang.legend_current()),
        (descriptor.is_two_sided, "key goal-side", lang.legend_goal_side()),
        (has_dropped, "key dropped", lang.legend_dropped()),
        (scene.account.is_last && scene.program.is_none(), "key on-path", lang.legend_path()),
        (priority.has_g_and_h(), "", priority.legend(false, lang)),
        (descriptor.forgets && !descriptor.deepens, "", lang.legend_weighted()),
        (tree.iter().any(|it| it.folded > 0), "", lang.legend_folded()),
    ];
    let shown = entries.into_iter().filter(|&(is_shown, ..)| is_shown);
    tag("ul", "legend", shown.map(|(_, class, name)| text("li", class, name)).collect())
}
