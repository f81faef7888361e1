//! Enter my puzzle.

use jiugong_app::guide::Msg;
use jiugong_app::guide::entry::{Pad, Question};
use jiugong_app::guide::swapping::Swapping;
use jiugong_app::page::{self, Screen};
use jiugong_app::ways_out::WaysOut;
use jiugong_core::method::toy_goals;
use jiugong_core::solver::{Board, Puzzle, Size};
use jiugong_words::figure::small_board;
use jiugong_words::texts;
use yew::prelude::*;

use super::grid::{Square, Taps, grid, square, squares, swappable};
use super::{leaflet, prompt, send, size_menus, ways_on};
use crate::views::controls::{Button, div, drawing, list, nothing, text};
use crate::views::{Ui, icons};

pub fn view(ui: &Ui) -> Html {
    let model = &ui.lessons().guide;
    match (&model.slip, model.entry.question()) {
        (Some(entered), _) => slip(ui, entered),
        (_, Question::Size) => sizes(ui),
        (_, Question::Start(pad)) => tiles(ui, "entering", ui.lang.tap_tiles(), pad),
        (_, Question::Goal(start)) => goals(ui, &start),
        (_, Question::OwnGoal(pad)) => tiles(ui, "entering own", ui.lang.tap_goal_tiles(), pad),
    }
}

fn choice(ui: &Ui, figure: Html, label: &str, msg: Msg) -> Html {
    let content = vec![figure, label.into()];
    let (label, msg) = (Some(label), Some(send(msg)));
    ui.custom_button(Button { class: "offer", content, label, msg, pressed: None })
}

fn sizes(ui: &Ui) -> Html {
    let offer = |size: Size| {
        let figure = drawing(small_board(&Board::ordered(size), None));
        choice(ui, figure, &size.to_string(), Msg::Enter(size))
    };
    let squares = (3..=6).filter_map(|side| Size::new(side, side).ok()).map(offer).collect();
    let (size, menus) = size_menus(ui);
    let by_photo = jiugong_app::Msg::Page(page::Msg::Guide(Some(Screen::Picture)));
    let other = div(
        "other-size",
        vec![menus, ui.button("", ui.lang.next_screen(), send(Msg::Enter(size)))],
    );
    let panel = vec![
        prompt(ui.lang.which_size()),
        div("offers", squares),
        text("h3", "", ui.lang.another_size()),
        other,
        ui.button("chip", ui.lang.has_a_picture(), by_photo),
    ];
    leaflet("sizes", nothing(), panel)
}

fn undo(ui: &Ui) -> Html {
    let content = vec![icons::icon(icons::UNDO), ui.lang.undo().into()];
    ui.custom_button(Button { content, msg: Some(send(Msg::Back)), ..Button::default() })
}

fn tiles(ui: &Ui, name: &'static str, line: &str, Pad { size, tiles }: &Pad) -> Html {
    let mut filled: Vec<Square> =
        tiles.iter().enumerate().map(|(cell, &tile)| square(ui, cell, tile)).collect();
    filled.push(Square { cell: tiles.len(), class: "next", label: "?".into(), face: nothing() });
    let key = |&tile: &u8| {
        let label = if tile == 0 { ui.lang.gap_key().into() } else { tile.to_string() };
        let msg = (!tiles.contains(&tile)).then(|| send(Msg::Put(tile)));
        ui.optional_button(if tile == 0 { "gap" } else { "" }, &label, msg)
    };
    let keys = list(Board::ordered(*size).cells().iter().map(key).collect());
    let across = (size.cells() - 1).isqrt().min(6) + 1;
    let pad = html! { <div class="pad" style={format!("--keys:{across}")}>{ keys }</div> };
    let name = format!("{name} {}", if across > 5 { "many-keys" } else { "" });
    leaflet(&name, grid(ui, *size, filled, Taps::Ignored), vec![prompt(line), pad, undo(ui)])
}

fn goal_choices(ui: &Ui, size: Size, is_offered: &dyn Fn(&Board) -> bool) -> Vec<Html> {
    let (lang, present) = (ui.lang, ui.app.setup.goal());
    let names = [lang.blank_last(), lang.blank_first(), lang.spiral()];
    let mut goals: Vec<(Board, &str)> = toy_goals(size).into_iter().zip(names).collect();
    if present.size() == size && !toy_goals(size).contains(&present) {
        goals.push((present, lang.goal_in_use()));
    }
    let offer = |(goal, name)| choice(ui, drawing(small_board(&goal, None)), name, Msg::Goal(goal));
    goals.into_iter().filter(|(goal, _)| is_offered(goal)).map(offer).collect()
}

fn goals(ui: &Ui, start: &Board) -> Html {
    let mut choices = goal_choices(ui, start.size(), &|_| true);
    choices.push(choice(ui, icons::icon(icons::EDIT), ui.lang.own_goal(), Msg::OwnGoal));
    let panel = vec![prompt(ui.lang.which_goal()), div("offers", choices), undo(ui)];
    leaflet("goals", grid(ui, start.size(), squares(ui, start), Taps::Ignored), panel)
}

fn slip(ui: &Ui, entered: &Swapping) -> Html {
    let (lang, start, is_mended) = (ui.lang, entered.board, entered.is_solvable());
    let mut panel = vec![
        prompt(if is_mended { lang.slip_mended() } else { lang.check_for_slip() }),
        if is_mended { nothing() } else { text("p", "detail", lang.slip_advice()) },
        ways_on(ui, Some(lang.solve()), is_mended),
    ];
    if let Some(puzzle) = Puzzle::new(start, entered.other).ok().filter(|_| !is_mended) {
        let is_reached = |goal: &Board| Puzzle::new(start, *goal).is_ok_and(|it| it.is_solvable());
        let others = goal_choices(ui, start.size(), &is_reached);
        if !others.is_empty() {
            panel.extend([text("h3", "", lang.or_this_goal()), div("offers", others)]);
        }
        let (first, second, _) = WaysOut::new(&puzzle).swap;
        panel.push(text("p", "detail", &lang.say(texts::IfNoSlip { first, second })));
    }
    leaflet("slip", swappable(ui, entered, squares(ui, &start)), panel)
}
