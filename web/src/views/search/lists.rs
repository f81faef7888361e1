//! OPEN and CLOSED. Only the rows near the visible ones are drawn; padding stands for the rest.

use jiugong_app::search::{LIST_IDS, Msg, ROW_HEIGHT};
use jiugong_core::trace::scene::List;
use jiugong_core::trace::{Node, Standing, figure};
use jiugong_words::refusal::message;
use jiugong_words::search::narration::{fate_word, move_letter};
use jiugong_words::texts;
use web_sys::Element;
use yew::prelude::*;

use super::msg;
use crate::views::Ui;
use crate::views::controls::{Button, div, nothing, tag, text};
use jiugong_core::trace::scene::Scene;

pub fn view(ui: &Ui, scene: &Scene) -> Html {
    let (model, lang) = (&ui.lessons().search, ui.lang);
    let lists = match &scene.account.iteration {
        Some(iteration) => vec![(lang.stack(), lang.stack_caption(figure(iteration.bound)))],
        None => vec![
            (lang.open_list(), lang.open_caption(scene.lists[0].len)),
            (lang.closed_list(), lang.closed_caption(scene.lists[1].len)),
        ],
    };
    let found = match (&model.find_refusal, scene.selected_row) {
        (Some(refusal), _) => message(refusal, lang),
        (None, Some((list, row))) => lang.say(texts::FoundIn { list: lists[list].0, row: row + 1 }),
        (None, None) => scene.selected.map_or("", |_| lang.not_listed()).into(),
    };
    let is_wrong = model.find_refusal.is_some();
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
        .map(|(at, (name, caption))| list(ui, scene, at, name, caption))
        .collect();
    parts.resize(2, nothing());
    parts.push(div(
        "find",
        vec![field, html! { <p class="detail" aria-live="polite">{ found }</p> }],
    ));
    div("panel tables", parts)
}

fn list(ui: &Ui, scene: &Scene, place: usize, name: &'static str, caption: &str) -> Html {
    let (lang, List { len, first, rows, .. }) = (ui.lang, &scene.lists[place]);
    let [above, below] = [*first, len - first - rows.len()].map(|rows| rows * ROW_HEIGHT);
    let padding = format!("padding:{above}px 0 {below}px");
    let rows: Vec<Html> = (*first..).zip(rows).map(|(at, node)| row(ui, scene, at, node)).collect();
    let titles = [lang.board_column(), "g", "h", "f", lang.parent(), lang.move_column()];
    let onscroll = ui.send.reform(move |event: Event| {
        let pixels = event.target_unchecked_into::<Element>().scroll_top();
        msg(Msg::Scrolled(place, pixels.max(0) as usize / ROW_HEIGHT))
    });
    html! {
        <div class="list">
            { div("list-head", vec![text("h2", "", name), text("span", "detail", caption)]) }
            <div id={LIST_IDS[place]} class="scroller" tabindex="0" {onscroll}>
                <div style={padding}>
                    <table aria-label={name} aria-rowcount={(len + 1).to_string()}>
                        <thead><tr aria-rowindex="1">{ titles.map(|title| text("th", "", title)).to_vec() }</tr></thead>
                        <tbody>{ for rows }</tbody>
                    </table>
                </div>
            </div>
        </div>
    }
}

fn row(ui: &Ui, scene: &Scene, at: usize, node: &Node) -> Html {
    let (lang, options) = (ui.lang, scene.options());
    let (class, change) = match node.fresh {
        _ if node.standing == Standing::Current => ("current", lang.legend_current()),
        Some(fate) => ("fresh", fate_word(fate, lang)),
        None if node.is_goal_side => ("goal-side", lang.legend_goal_side()),
        None => ("", ""),
    };
    let is_selected = scene.selected == Some(node.board);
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
        text("td", "", &if has_h { figure(node.h) } else { "–".into() }),
        text(
            "td",
            "",
            &if has_h || options.algorithm.uses_ties() { figure(node.f) } else { "–".into() },
        ),
        text("td", "parent", &node.parent().map(|board| board.to_string()).unwrap_or_default()),
        text("td", "", &move_letter(node, scene.request.method().letters())),
    ];
    html! { <tr key={at} {class} aria-rowindex={(at + 2).to_string()}>{ cells }</tr> }
}
