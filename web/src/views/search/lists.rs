//! OPEN as a row of boards, and OPEN and CLOSED as tables.

use jiugong_app::search::{LIST_IDS, Msg, ROW_HEIGHT};
use jiugong_core::number::{figure, grouped, sort_by_key};
use jiugong_core::solver::Size;
use jiugong_core::trace::scene::{List, Scene};
use jiugong_core::trace::sheet::has_f;
use jiugong_core::trace::{Node, Standing};
use jiugong_words::evaluation::Priority;
use jiugong_words::naming::node_name;
use jiugong_words::refusal::message;
use jiugong_words::search::narration::{fate_word, move_letter};
use web_sys::Element;

use super::narration::is_asking;
use crate::views::boards;
use crate::views::prelude::*;

/// So few that all are in sight, and so the right answer is.
const MOST_CANDIDATES: usize = 8;

/// A button that selects a node, with its picture, its name and a note.
fn node_button(ui: &Ui, scene: &Scene, node: &Node, picture: Html, note: Html) -> Html {
    let is_selected = scene.selected == Some(node.state);
    let select = Msg::Select((!is_selected).then_some(node.state));
    let name = text("b", "", &node_name(node.name, &scene.request, ui.lang));
    let words = tag("span", "", vec![name, " ".into(), note]);
    Button::new("", vec![picture, words], Some(select)).pressed(is_selected).draw(ui)
}

/// A vertex has only its name.
fn board(node: &Node) -> Html {
    node.state.board().map_or_else(nothing, boards::small)
}

/// In order of removal, unless the audience is to find that out.
pub fn queue(ui: &Ui, scene: &Scene) -> Html {
    let (lang, is_secret) = (ui.lang, is_asking(ui, scene));
    let name = if scene.account.iteration.is_some() { lang.stack() } else { lang.open_list() };
    let mut nodes: Vec<&Node> = scene.next.iter().collect();
    if is_secret {
        nodes.truncate(MOST_CANDIDATES);
        sort_by_key(&mut nodes, |node| node.name);
    }
    let priority = Priority::of(&scene.options());
    let item = |node: &Node| {
        let value = if node.is_stray { "g ?".into() } else { priority.short_value(node) };
        let picture = board(node);
        let button = node_button(ui, scene, node, picture, text("span", "", &value));
        let class = if node.is_goal_side { Some("goal-side") } else { node.fresh.map(|_| "fresh") };
        html! { <div key={node.name.number} role="row" {class}><div role="cell">{ button }</div></div> }
    };
    let all = scene.lists[0].len;
    let more = all - nodes.len();
    let note = scene.account.iteration.as_ref().map(|it| lang.bound_is(figure(it.bound)));
    let is_inferred = scene.program.is_some();
    let note = note
        .unwrap_or_else(|| if is_inferred { lang.inferred().into() } else { grouped(all as u64) });
    html! {
        <div class={if is_secret || is_inferred { "queue" } else { "queue in-order" }}>
            <p class="queue-name">{ text("b", "", name) }{ " " }{ text("span", "detail", &note) }</p>
            <div class="queue-row">
                <div role="table" aria-label={name}>{ for nodes.into_iter().map(item) }</div>
                { when(more > 0, || text("span", "detail", &lang.more_on_list(more))) }
            </div>
        </div>
    }
}

pub fn tables(ui: &Ui, scene: &Scene) -> Html {
    let (model, lang) = (ui.stage(), ui.lang);
    let open_caption = match scene.program {
        Some(_) => lang.open_is_inferred(scene.lists[0].len),
        None => lang.open_caption(scene.lists[0].len),
    };
    let lists = match &scene.account.iteration {
        Some(iteration) => vec![(lang.stack(), lang.stack_caption(figure(iteration.bound)))],
        None => vec![
            (lang.open_list(), open_caption),
            (lang.closed_list(), lang.closed_caption(scene.lists[1].len)),
        ],
    };
    let found = match (&model.find_refusal, scene.selected_row) {
        (Some(refusal), _) => message(refusal, lang),
        (None, Some((list, row))) => lang.say(texts::FoundIn { list: lists[list].0, row: row + 1 }),
        (None, None) => scene.selected.map_or("", |_| lang.not_listed()).into(),
    };
    let is_wrong = model.find_refusal.is_some();
    let label =
        if scene.request.as_graph().is_some() { lang.find_vertex() } else { lang.find_board() };
    let field = ui.line_field(label, "text", model.find_text.clone(), is_wrong, Msg::Find);
    // The field comes first, so that its message cannot move it.
    let mut parts = vec![div("find", vec![field, polite_text("p", "detail", &found)])];
    for (place, (name, caption)) in lists.iter().enumerate() {
        parts.push(table(ui, scene, place, name, caption));
    }
    parts.resize(3, nothing());
    div("panel side-panel tables", parts)
}

/// Only the rows near the visible ones are drawn; padding stands for the rest.
fn table(ui: &Ui, scene: &Scene, place: usize, name: &'static str, caption: &str) -> Html {
    let lang = ui.lang;
    let List { len, first, rows, .. } = &scene.lists[place];
    let [above, below] = [*first, len - first - rows.len()].map(|rows| rows * ROW_HEIGHT);
    let padding = format!("padding:{above}px 0 {below}px");
    let rows: Vec<Html> =
        (*first..).zip(rows).map(|(at, node)| row(ui, scene, (place, at), node)).collect();
    let mut titles = vec![lang.node(), "g", "h", "f", lang.parent()];
    titles.extend(scene.request.puzzle().map(|_| lang.move_column()));
    titles.extend((place > 0).then(|| lang.turn_column()));
    titles.extend((!is_drawn(scene)).then(|| lang.board_column()));
    let onscroll = ui.send.reform(move |event: Event| {
        let pixels = event.target_unchecked_into::<Element>().scroll_top();
        Msg::Scrolled(place, pixels.max(0) as usize / ROW_HEIGHT).into()
    });
    html! {
        <div class="list">
            { div("list-head", vec![heading(name), text("span", "detail", caption)]) }
            <div id={LIST_IDS[place]} class="scroller" tabindex="0" {onscroll}>
                <div style={padding}>
                    <table aria-label={name} aria-rowcount={(len + 1).to_string()}>
                        <thead><tr aria-rowindex="1">{ for titles.into_iter().map(|title| text("th", "", title)) }</tr></thead>
                        <tbody>{ for rows }</tbody>
                    </table>
                </div>
            </div>
        </div>
    }
}

/// A larger board is too small to read in a row, so it is spelled out, after its figures.
fn is_drawn(scene: &Scene) -> bool {
    let fits = |size: Size| size.rows() <= Size::THREE.rows() && size.cols() <= Size::THREE.cols();
    scene.request.puzzle().is_none_or(|it| fits(it.size()))
}

fn row(ui: &Ui, scene: &Scene, (list, at): (usize, usize), node: &Node) -> Html {
    let (lang, options) = (ui.lang, scene.options());
    let (class, change) = match node.fresh {
        _ if node.standing == Standing::Current => ("current", lang.legend_current()),
        Some(fate) => ("fresh", fate_word(fate, &options, lang)),
        None if node.is_goal_side => ("goal-side", lang.legend_goal_side()),
        None => ("", ""),
    };
    let board = when(is_drawn(scene), || board(node));
    let button = node_button(ui, scene, node, board, text("small", "", change));
    let known = |is_known, value| if is_known { figure(value) } else { "–".into() };
    let figures = [
        known(!node.is_stray, node.g),
        known(options.algorithm.uses_heuristic(), node.h),
        known(has_f(&options) && !node.is_stray, node.f),
        node.parent_name.map(|name| node_name(name, &scene.request, lang)).unwrap_or_default(),
    ];
    let mut cells = vec![tag("td", "", vec![button])];
    cells.extend(figures.map(|it| text("td", "", &it)));
    if scene.request.puzzle().is_some() {
        cells.push(text("td", "", &move_letter(node, scene.request.method().letters())));
    }
    if list > 0
        && let Some(order) = node.order
    {
        cells.push(text("td", "", &order.to_string()));
    }
    if !is_drawn(scene) {
        cells.push(text("td", "spelled", &scene.request.spell(&node.state)));
    }
    html! { <tr key={at} {class} aria-rowindex={(at + 2).to_string()}>{ cells }</tr> }
}
