//! Enter my puzzle.

use jiugong_app::guide::Msg;
use jiugong_app::guide::entry::Question;
use jiugong_app::guide::keypad::{Keypad, Typing};
use jiugong_app::guide::swapping::Swapping;
use jiugong_app::page::{self, Screen};
use jiugong_app::remedies::Remedies;
use jiugong_core::method::toy_goals;
use jiugong_core::solver::{Board, Direction, Puzzle, Size};
use web_sys::Element;

use super::grid::{Square, Taps, grid, square, squares, swappable};
use super::{navigation, prompt, screen, screen_with_keys, size_menus};
use crate::views::prelude::*;
use crate::views::{boards, icons};

pub fn view(ui: &Ui) -> Html {
    let model = &ui.lessons().guide;
    match (&model.unsolvable, model.entry.question()) {
        (Some(entered), _) => unsolvable(ui, entered),
        (_, Question::Size) => sizes(ui),
        (_, Question::Start(pad)) => tiles(ui, pad, false),
        (_, Question::Goal(start)) => goals(ui, &start),
        (_, Question::OwnGoal(pad)) => tiles(ui, pad, true),
    }
}

fn choice(ui: &Ui, figure: Html, label: &str, msg: Msg) -> Html {
    Button::new("offer", vec![figure, label.into()], Some(msg)).label(label).draw(ui)
}

fn sizes(ui: &Ui) -> Html {
    let offer = |size: Size| {
        let figure = boards::small(&Board::ordered(size));
        choice(ui, figure, &size.to_string(), Msg::Enter(size))
    };
    let squares = (3..=6).filter_map(|side| Size::new(side, side).ok()).map(offer).collect();
    let size = ui.lessons().guide.size(&ui.app.setup);
    let by_photo = page::Msg::Guide(Some(Screen::Picture));
    let next = ui.button("", ui.lang.next_screen(), Msg::Enter(size));
    let panel = vec![
        prompt(ui.lang.which_size()),
        div("offers", squares),
        text("h3", "", ui.lang.another_size()),
        div("other-size", vec![size_menus(ui, size), next]),
        ui.chip(ui.lang.has_a_picture(), by_photo),
    ];
    screen("sizes", nothing(), panel)
}

/// `back` is the label of the button that Backspace stands for.
fn back_buttons(ui: &Ui, back: &str, can_start_again: bool) -> Html {
    let start_again = can_start_again.then_some(Msg::StartAgain);
    let buttons = vec![
        ui.button("", back, Msg::Back),
        ui.optional_button("", ui.lang.start_entry_again(), start_again),
    ];
    div("halves", buttons)
}

/// `cursor` is the cell that the arrow keys move on from.
fn keyboard(ui: &Ui, size: Size, cursor: Option<usize>) -> Callback<KeyboardEvent> {
    let send = ui.send.clone();
    Callback::from(move |event: KeyboardEvent| {
        if event.alt_key() || event.ctrl_key() || event.meta_key() {
            return;
        }
        let is_on_button = event.target_unchecked_into::<Element>().tag_name() == "BUTTON";
        let beside = |direction| Some(Msg::Tap(size.neighbour(cursor?, direction)?));
        let msg = match event.key().as_str() {
            "ArrowUp" => beside(Direction::Up),
            "ArrowDown" => beside(Direction::Down),
            "ArrowLeft" => beside(Direction::Left),
            "ArrowRight" => beside(Direction::Right),
            _ if event.repeat() => None,
            " " | "Enter" if is_on_button => None,
            "Backspace" | "Delete" => Some(Msg::Back),
            "Enter" => Some(Msg::Type('\n')),
            key => key.parse().ok().map(Msg::Type),
        };
        if let Some(msg) = msg {
            event.prevent_default();
            send.emit(msg.into());
        }
    })
}

fn pad_square(ui: &Ui, pad: &Keypad, cell: usize) -> Square {
    let empty = |face| Square { cell, class: "empty", label: ui.lang.not_entered().into(), face };
    match (pad.cursor == Some(cell), pad.typing, pad.cells[cell]) {
        (true, Typing::FirstDigit(digit), _) => empty(format!("{digit}_").into()),
        (.., Some(tile)) => square(ui, cell, tile),
        (.., None) => empty(nothing()),
    }
}

fn pad_key(ui: &Ui, pad: &Keypad, tile: u8) -> Html {
    let label = if tile == 0 { ui.lang.gap_key().into() } else { tile.to_string() };
    let class = classes(&[(tile == 0, "gap"), (pad.has(tile), "used")]);
    // When this changes between the two taps of a double tap, the host drops the second.
    let description = pad.has(tile).then(|| ui.lang.entered_already());
    let onclick = ui.click(Msg::Put(tile));
    html! { <button type="button" {class} aria-description={description} {onclick}>{ label }</button> }
}

fn tiles(ui: &Ui, pad: &Keypad, is_goal: bool) -> Html {
    let (lang, size) = (ui.lang, pad.size);
    let keys = Board::ordered(size).cells().iter().map(|&tile| pad_key(ui, pad, tile)).collect();
    let across = (size.cells() - 1).isqrt().min(6) + 1;
    let is_changing = pad.cursor.is_some_and(|cell| pad.cells[cell].is_some());
    let line = match pad.cursor {
        None => lang.is_this_the_goal(),
        Some(_) if is_changing => lang.which_tile_here(),
        Some(_) if is_goal => lang.tap_goal_tiles(),
        Some(_) => lang.tap_tiles(),
    };
    let typing = if pad.has_two_digit_tiles() { lang.type_numbers() } else { lang.type_digits() };
    let back = if pad.is_empty() { lang.go_back() } else { lang.erase_tile() };
    let panel = vec![
        prompt(line),
        match pad.cursor {
            Some(_) => styled_div("pad", format!("--keys:{across}"), keys),
            None => ui.button("primary", lang.solve(), Msg::GoOn),
        },
        back_buttons(ui, back, !pad.is_empty()),
        detail(lang.tap_to_change()),
        text("p", "detail for-keyboard", typing),
    ];
    let squares = (0..size.cells()).map(|cell| pad_square(ui, pad, cell)).collect();
    let name = classes(&[(true, "entering"), (is_goal, "own"), (across > 5, "many-keys")]);
    let figure = grid(ui, size, squares, Taps::Taken(pad.cursor));
    screen_with_keys(&name, figure, panel, Some(keyboard(ui, size, pad.cursor)))
}

fn goal_choices(ui: &Ui, size: Size, is_offered: &dyn Fn(&Board) -> bool) -> Vec<Html> {
    let (lang, present) = (ui.lang, ui.app.setup.goal());
    let names = [lang.blank_last(), lang.blank_first(), lang.spiral()];
    let mut goals: Vec<(Board, &str)> = toy_goals(size).into_iter().zip(names).collect();
    if present.size() == size && !toy_goals(size).contains(&present) {
        goals.push((present, lang.goal_in_use()));
    }
    let offer = |(goal, name)| choice(ui, boards::small(&goal), name, Msg::Goal(goal));
    goals.into_iter().filter(|(goal, _)| is_offered(goal)).map(offer).collect()
}

fn goals(ui: &Ui, start: &Board) -> Html {
    let mut choices = goal_choices(ui, start.size(), &|_| true);
    choices.push(choice(ui, icons::icon(icons::EDIT), ui.lang.own_goal(), Msg::OwnGoal));
    let panel = vec![
        prompt(ui.lang.which_goal()),
        div("offers", choices),
        back_buttons(ui, ui.lang.go_back(), true),
        detail(ui.lang.tap_to_change()),
    ];
    let square = |(cell, &tile): (usize, &u8)| square(ui, cell, tile);
    let squares = start.cells().iter().enumerate().map(square).collect();
    let figure = grid(ui, start.size(), squares, Taps::Taken(None));
    screen_with_keys("goals", figure, panel, Some(keyboard(ui, start.size(), None)))
}

/// The board that was entered cannot reach its goal, so a tile may have been misread.
fn unsolvable(ui: &Ui, entered: &Swapping) -> Html {
    let (lang, start) = (ui.lang, entered.board);
    let is_mended = entered.is_solvable();
    let broken = Puzzle::new(start, entered.other).ok().filter(|_| !is_mended);
    let advice = broken.map_or_else(nothing, |puzzle| {
        let (first, second, _) = Remedies::new(&puzzle).swap;
        let if_no_slip = lang.say(texts::IfNoSlip { first, second });
        div("stack tight", vec![detail(lang.slip_advice()), detail(&if_no_slip)])
    });
    let mut panel = vec![
        prompt(if is_mended { lang.slip_mended() } else { lang.check_for_slip() }),
        advice,
        navigation(ui, Some(lang.solve()), is_mended),
    ];
    let is_reached = |goal: &Board| Puzzle::new(start, *goal).is_ok_and(|it| it.is_solvable());
    let others = goal_choices(ui, start.size(), &is_reached);
    if broken.is_some() && !others.is_empty() {
        panel.extend([text("h3", "", lang.or_this_goal()), div("offers", others)]);
    }
    panel.push(ui.chip(lang.start_entry_again(), Msg::StartAgain));
    screen("slip", swappable(ui, entered, squares(ui, &start)), panel)
}
