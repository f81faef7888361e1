//! Follow along.

use jiugong_app::guide::Msg;
use jiugong_app::guide::route::{Push, Route};
use jiugong_app::guide::swapping::Swapping;
use jiugong_app::solve;
use jiugong_words::outcome::{bound_in_words, length_in_words};
use jiugong_words::slides::direction_word;

use super::grid::{Taps, face, grid, pictured_squares, swappable};
use super::{fault, navigation, prompt, screen};
use crate::views::prelude::*;
use crate::views::{icons, outcome};

/// Classes, in the order of `Direction`.
const PUSHED: [&str; 4] = ["pushed up", "pushed down", "pushed left", "pushed right"];
const GAP: [&str; 4] = ["aim up", "aim down", "aim left", "aim right"];

pub fn view(ui: &Ui) -> Html {
    let model = &ui.lessons().guide;
    match (&model.correction, &model.route) {
        (Some(correction), _) => lost(ui, correction),
        (_, Some(route)) => following(ui, route),
        _ => waiting(ui),
    }
}

/// While the answer may still get shorter.
fn waiting(ui: &Ui) -> Html {
    let (lang, answer) = (ui.lang, ui.app.solve.followed());
    let found = answer.and_then(|it| it.better.as_ref().or(it.outcome.as_ref()));
    let length = found.and_then(|found| length_in_words(found, lang));
    let panel = match outcome::obstacle(ui) {
        Some(obstacle) => vec![obstacle.draw()],
        None if length.is_none() && answer.is_some_and(|it| !it.is_working()) => vec![
            prompt(lang.job_failed()),
            ui.button("primary", lang.try_again(), solve::Msg::Solve),
        ],
        None => vec![
            prompt(if length.is_some() { lang.finding_shorter() } else { lang.searching() }),
            text("p", "headline", length.as_deref().unwrap_or_default()),
            detail(&found.map(|it| bound_in_words(it, lang)).unwrap_or_default()),
            ui.optional_button("primary", lang.start_now(), length.map(|_| Msg::GoOn)),
        ],
    };
    let board = answer.map_or(*ui.app.setup.start(), |it| *it.from.board());
    let figure = grid(ui, board.size(), pictured_squares(ui, &board), Taps::Ignored);
    screen("shortening", figure, panel)
}

fn following(ui: &Ui, route: &Route) -> Html {
    let (lang, board) = (ui.lang, route.board());
    let push = route.next_push();
    let mut squares = pictured_squares(ui, &board);
    if let Some(Push { tiles, direction }) = &push {
        for (nth, &tile) in tiles.iter().rev().enumerate() {
            squares[usize::from(tile)].class = match nth {
                0 => PUSHED[*direction as usize],
                _ if ui.app.hides_numbers() => "",
                _ => "carried",
            };
        }
        squares[0].class = GAP[*direction as usize];
        squares[0].face = icons::icon(icons::ARROW);
    }
    let (count, moves) = (route.pushes(), route.moves().len());
    // When this changes between the two taps of a double tap, the host drops the second.
    let place = lang.say(texts::PushOf { number: count.min(route.done + 1), count });
    let (counter, instruction, note) = match &push {
        Some(push) if push.tiles.len() == 1 => (place.as_str(), sentence(ui, push), String::new()),
        Some(push) => {
            (place.as_str(), sentence(ui, push), lang.tiles_move_together(push.tiles.len()))
        }
        None => {
            ("", lang.route_done().into(), lang.say(texts::RouteLength { moves, pushes: count }))
        }
    };
    let class = if ui.app.hides_numbers() { "instruction long" } else { "instruction" };
    let lines = vec![text("p", "count", counter), text("p", class, &instruction), detail(&note)];
    let back = ui.optional_button("", lang.previous_push(), (route.done > 0).then_some(Msg::Back));
    let lost = ui.button("", lang.i_am_lost(), Msg::Lost);
    let panel = vec![
        // It lies under the other buttons, and fills the screen. The host gives it the keys.
        html! { <button type="button" class="anywhere" aria-label={lang.next_move()} aria-description={place} onclick={ui.click(Msg::GoOn)} /> },
        fault(ui),
        status("", lines),
        html! { <progress aria-hidden="true" max={count.max(1).to_string()} value={route.done.to_string()} /> },
        div("steps", vec![back, lost]),
        text("p", "hint", if push.is_some() { lang.tap_to_go_on() } else { "" }),
    ];
    screen("following", grid(ui, board.size(), squares, Taps::Ignored), panel)
}

fn sentence(ui: &Ui, Push { tiles, direction }: &Push) -> String {
    let (tile, direction) = (tiles[tiles.len() - 1], direction_word(*direction, ui.lang));
    if ui.app.hides_numbers() {
        ui.lang.push_piece(direction)
    } else {
        ui.lang.say(texts::PushTile { tile, direction })
    }
}

fn lost(ui: &Ui, correction: &Swapping) -> Html {
    let (lang, board) = (ui.lang, correction.board);
    let is_solvable = correction.is_solvable();
    // The pad has only numbers, which a picture's pieces may lack.
    let enter = Msg::Enter(board.size());
    let afresh = when(face(ui, 1).is_none(), || ui.chip(lang.enter_afresh(), enter));
    let panel = vec![
        prompt(lang.should_look_so()),
        detail(lang.correct_it()),
        navigation(ui, Some(lang.solve_from_here()), is_solvable),
        status_line("problem", if is_solvable { "" } else { lang.no_slides_lead_here() }),
        afresh,
    ];
    screen("lost", swappable(ui, correction, pictured_squares(ui, &board)), panel)
}
