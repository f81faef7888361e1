//! OPEN and CLOSED. Only the rows near the visible ones are drawn; padding stands for the rest.

use jiugong_lab::app::search::{LIST_IDS, Msg, ROW_HEIGHT, Run};
use jiugong_lab::trace::narration::{fate_word, move_letter};
use jiugong_lab::trace::{Node, Standing, f_text};
use web_sys::Element;
use yew::prelude::*;

use super::msg;
use crate::views::Ui;
use crate::views::controls::{Button, div, nothing, tag, text};

/// Drawn above and below the top row.
const ROWS_AROUND: usize = 10;
/// A list of a textbook's length is drawn whole, for printing and for screen readers.
const SHORT_LIST: usize = 64;

pub fn view(ui: &Ui, run: &Run) -> Html {
    let (model, lang) = (&ui.app.lessons.search, ui.lang);
    let lists = match &run.step.dive {
        Some(dive) => vec![(lang.stack(), lang.stack_caption(dive.bound))],
        None => vec![
            (lang.open_list(), lang.open_caption(run.step.open.len())),
            (lang.closed_list(), lang.closed_caption(run.step.closed.len())),
        ],
    };
    let found = match (&model.find_problem, run.selected_row()) {
        (Some(problem), _) => problem.message(lang),
        (None, Some((is_closed, row))) => lang.found_in(lists[usize::from(is_closed)].0, row + 1),
        (None, None) => run.selected.map_or("", |_| lang.not_listed()).into(),
    };
    let is_wrong = model.find_problem.is_some();
    let field = ui.line_field(
        lang.find_board(),
        "text",
        model.find_text.clone(),
        is_wrong,
        Box::new(|text| msg(Msg::Find(text))),
    );
    let mut parts: Vec<Html> = lists
        .iter()
        .enumerate()
        .map(|(at, (name, caption))| list(ui, run, at == 1, name, caption))
        .collect();
    parts.resize(2, nothing());
    parts.push(div(
        "find",
        vec![field, html! { <p class="detail" aria-live="polite">{ found }</p> }],
    ));
    div("panel tables", parts)
}

fn list(ui: &Ui, run: &Run, is_closed: bool, name: &'static str, caption: &str) -> Html {
    let (lang, nodes) = (ui.lang, run.list(is_closed));
    let top = ui.app.lessons.search.top_rows[usize::from(is_closed)].min(nodes.len());
    let around = if nodes.len() <= SHORT_LIST { SHORT_LIST } else { ROWS_AROUND };
    let drawn = top.saturating_sub(around)..(top + around).min(nodes.len());
    let padding = format!(
        "padding:{}px 0 {}px",
        drawn.start * ROW_HEIGHT,
        (nodes.len() - drawn.end) * ROW_HEIGHT
    );
    let rows: Vec<Html> = drawn.map(|at| row(ui, run, at, &run.node(nodes[at]))).collect();
    let titles = [lang.board_column(), "g", "h", "f", lang.parent(), lang.move_column()];
    let onscroll = ui.send.reform(move |event: Event| {
        let pixels = event.target_unchecked_into::<Element>().scroll_top();
        msg(Msg::Scrolled(is_closed, pixels.max(0) as usize / ROW_HEIGHT))
    });
    html! {
        <div class="list">
            { div("list-head", vec![text("h2", "", name), text("span", "detail", caption)]) }
            <div id={LIST_IDS[usize::from(is_closed)]} class="scroller" tabindex="0" {onscroll}>
                <div style={padding}>
                    <table aria-label={name} aria-rowcount={(nodes.len() + 1).to_string()}>
                        <thead><tr aria-rowindex="1">{ titles.map(|title| text("th", "", title)).to_vec() }</tr></thead>
                        <tbody>{ for rows }</tbody>
                    </table>
                </div>
            </div>
        </div>
    }
}

fn row(ui: &Ui, run: &Run, at: usize, node: &Node) -> Html {
    let (lang, options) = (ui.lang, run.trace.options());
    let (class, change) = match node.fresh {
        _ if node.standing == Standing::Current => ("current", lang.legend_current()),
        Some(fate) => ("fresh", fate_word(fate, lang)),
        None if node.is_goal_side => ("goal-side", lang.legend_goal_side()),
        None => ("", ""),
    };
    let is_selected = run.selected == Some(node.board);
    let board = ui.custom_button(Button {
        class: "",
        content: vec![
            text("code", "", &node.board.to_string()),
            if change.is_empty() { nothing() } else { text("small", "", change) },
        ],
        label: None,
        pressed: Some(is_selected),
        msg: Some(msg(Msg::Select((!is_selected).then_some(node.board)))),
    });
    let has_h = options.algorithm.uses_heuristic();
    let cells = vec![
        tag("td", "", vec![board]),
        text("td", "", &node.g.to_string()),
        text("td", "", &if has_h { node.h.to_string() } else { "–".into() }),
        text(
            "td",
            "",
            &if has_h || options.algorithm.uses_ties() {
                f_text(node, &options)
            } else {
                "–".into()
            },
        ),
        text("td", "parent", &node.parent().map(|board| board.to_string()).unwrap_or_default()),
        text("td", "", &move_letter(node, run.request.method().letters())),
    ];
    html! { <tr key={at} {class} aria-rowindex={(at + 2).to_string()}>{ cells }</tr> }
}
