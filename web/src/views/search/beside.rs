//! What stands beside the tree: the pseudocode, one board's h and the counts; or the map.

use jiugong_app::Lesson;
use jiugong_app::page::{Panel, View};
use jiugong_app::search::Msg;
use jiugong_core::number::{figure, grouped};
use jiugong_core::solver::Board;
use jiugong_core::trace::account::Estimate;
use jiugong_core::trace::scene::Scene;
use jiugong_words::graph::of_vertex;
use jiugong_words::naming::{node_name, state_name};
use jiugong_words::report;
use jiugong_words::search::code::{Line, pseudocode};
use jiugong_words::search::explanation::Explanation;
use jiugong_words::search::summary;

use super::pick;
use crate::views::prelude::*;
use crate::views::{icons, terms};

pub fn code_panel(ui: &Ui, scene: &Scene) -> Html {
    let page = &ui.app.page;
    let (has_code, has_board) = (page.shows(Panel::Pseudocode), page.shows(Panel::Board));
    if !has_code && !has_board {
        return nothing();
    }
    let parts = vec![
        when(has_code, || code(ui, scene)),
        when(has_board, || inspector(ui, scene)),
        when(has_code && has_board && !page.is_presenting(), || counters(ui, scene)),
    ];
    let label = if has_code { ui.lang.pseudocode() } else { ui.lang.node() };
    scroll_box("panel side-panel code-panel", label, list(parts))
}

fn code(ui: &Ui, scene: &Scene) -> Html {
    let line = |Line { indent, text: words, is_lit }| {
        let note = when(is_lit, || text("span", "unseen", ui.lang.acted()));
        html! { <li class={is_lit.then_some("acted")} style={format!("--indent:{indent}")}>{ terms::within(ui, words) }{ note }</li> }
    };
    let lines = pseudocode(&scene.account, scene.substep, ui.lang).into_iter().map(line).collect();
    tag("ol", if scene.substep.is_some() { "code by-lines" } else { "code" }, lines)
}

/// Explains the h of the selected board, or else of this step's.
pub fn inspector(ui: &Ui, scene: &Scene) -> Html {
    let (lang, account) = (ui.lang, &scene.account);
    let node = match scene.selected {
        Some(_) => scene.selected_node,
        None => account.expanded.or(account.roots.first().copied()),
    };
    let title = match (node, scene.selected) {
        (Some(node), _) if node.is_stray => node.name.to_string(),
        (Some(node), _) => {
            let name = node_name(node.name, &scene.request, lang);
            format!("{name}{}g = {}", lang.comma(), figure(node.g))
        }
        (None, Some(it)) if it.vertex().is_some() => state_name(&it, &scene.request, lang),
        (None, _) => lang.board().into(),
    };
    let unselect = || ui.icon_button(icons::CROSS, lang.unselect(), Some(Msg::Select(None)));
    let unselect = when(scene.selected.is_some(), unselect);
    let head = div("inspector-head", vec![heading(&title), unselect]);
    let Some(estimate) = &scene.estimate.parts else {
        let vertex = scene.estimate.board.vertex();
        let lines =
            vertex.zip(scene.request.as_graph()).map(|(it, request)| of_vertex(it, request, lang));
        let lines = lines.iter().flatten().map(|line| paragraph(line)).collect();
        return div("inspector", vec![head, div("explained", vec![div("lines", lines)])]);
    };
    let explanation = if scene.options().algorithm.uses_heuristic() {
        Explanation::new(estimate, lang)
    } else {
        Explanation::without_h(estimate, lang)
    };
    div("inspector", vec![head, tile_costs(&estimate.board, explanation)])
}

/// The board with each tile's cost, and the sum in words.
pub fn explained(ui: &Ui, estimate: &Estimate) -> Html {
    tile_costs(&estimate.board, Explanation::new(estimate, ui.lang))
}

fn tile_costs(board: &Board, Explanation { notes, marked, lines }: Explanation) -> Html {
    let cell = |(&tile, note): (&u8, String)| {
        let (class, number) = match tile {
            0 => ("gap", nothing()),
            _ => (if marked.contains(&tile) { "marked" } else { "" }, tile.to_string().into()),
        };
        tag("span", class, vec![number, when(!note.is_empty(), || text("sup", "", &note))])
    };
    let cells: Vec<Html> = board.cells().iter().zip(notes).map(cell).collect();
    let style = format!("--cols:{}", board.size().cols());
    let grid = html! { <div class="costs" role="img" aria-label={board.to_string()} {style}>{ list(cells) }</div> };
    let lines = lines.iter().map(|line| paragraph(&line.replace("h = ", "h\u{a0}=\u{a0}")));
    div("explained", vec![grid, div("lines", lines.collect())])
}

fn counters(ui: &Ui, scene: &Scene) -> Html {
    let (lang, defined) = (ui.lang, ui.stage().defined);
    let counters = report::counters(&scene.account.counts, scene.options().algorithm, lang);
    // Midway through a step, only the first two counts are known.
    let midway = scene.substep.filter(|&substep| substep + 1 < scene.account.substeps.len());
    let midway = midway.map(|substep| <[u64; 2]>::from(scene.account.counts_after(substep)));
    let button = |(at, &(name, count, _)): (usize, &(&str, u64, &str))| {
        let count = midway.map_or(Some(count), |counts| counts.get(at).copied());
        let count = count.map_or("…".into(), grouped);
        let content = vec![text("span", "label", name), " ".into(), text("b", "", &count)];
        Button::new("counter", content, Some(Msg::Define(at))).pressed(defined == Some(at)).draw(ui)
    };
    // The check is of the user's own puzzle.
    let can_check = ui.app.page.views().contains(&View::Practice)
        && ui.app.visit().is_none()
        && !ui.app.shows_graph();
    let explain = Lesson::ExplainCount;
    let explain = when(can_check, || ui.chip(lang.count_differs(), explain));
    let definition =
        defined.and_then(|at| counters.get(at)).map_or_else(nothing, |it| reason_line(it.2));
    let buttons = div("counters", counters.iter().enumerate().map(button).collect());
    div("stack tight counting", vec![buttons, definition, explain])
}

pub fn map(ui: &Ui, scene: &Scene) -> Html {
    let lang = ui.lang;
    let content = match summary::map(scene, lang) {
        Some((conclusion, map, caption)) => html! {
            <div class="scaled" onclick={pick(ui, "data-place", |place| place.parse().ok().map(Msg::SelectPlace))}>
                { paragraph(&conclusion) }
                { drawing(map.inline(lang.map())) }
                { detail(&caption) }
            </div>
        },
        None if ui.stage().viewer.is_busy() => nothing(),
        None => detail(lang.map_needs_three()),
    };
    let selected = when(scene.selected.is_some(), || inspector(ui, scene));
    scroll_box("panel side-panel map", lang.map(), list(vec![content, selected]))
}
