//! Solve, when it is played with hints.

use jiugong_app::page;
use jiugong_app::practice::Msg;
use jiugong_app::practice::game::Standing;
use jiugong_words::slides;

use super::board::{Scene, board};
use super::outcome::{self, Status};
use super::prelude::*;
use super::{boards, fields, solve, work};

const MOST_DETOURS_SHOWN: usize = 60;

pub fn view(ui: &Ui) -> Html {
    let (setup, played) = (&ui.app.setup, &ui.lessons().practice.game);
    let game = played.standing();
    let hint = if played.is_hint_shown { game.as_ref().and_then(|game| game.hint) } else { None };
    let hinted = hint.map(|slide| slide.tile);
    let scene = Scene { hinted, ..Scene::new(*played.position.board(), setup.goal()) };
    let status = outcome::obstacle(ui).unwrap_or_else(|| match (&game, hint) {
        (None, _) => work::needs_three(ui),
        (Some(game), Some(slide)) => {
            Status::saying("", &game.hint_in_words(&slide, ui.app.hides_numbers(), ui.lang))
        }
        (Some(game), None) => {
            let class = if game.is_won() { "headline good" } else { "" };
            Status::saying(class, &game.headline(ui.lang))
        }
    });
    let leave = page::Msg::Hints(false);
    let controls = vec![
        solve::under_board(ui, &played.position, &ui.app.setup.goal(), None),
        status.draw(),
        game.as_ref().map_or_else(nothing, |game| actions(ui, game)),
        div("suggestions", vec![ui.chip(ui.lang.stop_hints(), leave)]),
        solve::announcement(ui, ui.app.solve.announcement()),
    ];
    let play = vec![board(ui, &scene), div("play-controls", controls)];
    let side = vec![
        game.as_ref().map_or_else(nothing, |game| detours(ui, game)),
        ui.setup_card(vec![fields::view(ui)]),
    ];
    div("columns", vec![div("play game", play), div("side", side)])
}

fn actions(ui: &Ui, game: &Standing) -> Html {
    let (lang, distance) = (ui.lang, game.shortest.max(1));
    let deal = move |text: String| Msg::Deal(text.parse().unwrap_or(distance));
    let menu =
        ui.labelled_menu(lang.distance(), numbers(1..=game.greatest), &distance.to_string(), deal);
    let hint = ui.optional_button("primary", lang.hint(), game.hint.map(|_| Msg::Hint));
    let another = ui.button("", lang.shuffle(), Msg::Deal(distance));
    div("game-actions", vec![menu, another, hint])
}

fn detours(ui: &Ui, game: &Standing) -> Html {
    if !game.is_won() || game.detours.is_empty() {
        return nothing();
    }
    let lang = ui.lang;
    let boards = game.detours.iter().take(MOST_DETOURS_SHOWN).map(|(number, slide)| {
        let caption = format!("{number}. {}", slides::in_words(slide, lang));
        boards::captioned(&slide.board, Some(slide.tile), &caption)
    });
    let note = match game.costs {
        Some(_) => detail(lang.dear_moves_note()),
        None => detail(&lang.detours_note(game.detours.len())),
    };
    div("card", vec![heading(lang.detours()), div("boards", boards.collect()), note])
}
