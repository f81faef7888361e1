//! What a card's reader answers with, and what they are told.

use jiugong_app::learn::attempt::{Attempt, Given, Msg};
use jiugong_core::trace::Node;
use jiugong_words::homework::clues;
use jiugong_words::learn::{Ask, Choice, of_guess};
use jiugong_words::naming::node_name;

use crate::views::prelude::*;
use crate::views::{boards, formula, terms};

pub fn view(ui: &Ui, attempt: &Attempt) -> Html {
    match attempt.card.ask {
        Ask::Choose { choices, .. } => choose(ui, attempt, choices),
        Ask::Number { must_be_right, .. } => number(ui, attempt, must_be_right),
        Ask::Pick if !attempt.is_done => pick(ui, attempt),
        Ask::Challenge { .. } => {
            div("stack tight", vec![formula::field(ui, &attempt.setup), formula::help(ui)])
        }
        _ => nothing(),
    }
}

fn choose(ui: &Ui, attempt: &Attempt, choices: &[Choice]) -> Html {
    let button = |(at, choice): (usize, &Choice)| {
        let is_given = attempt.given == Some(Given::Choice(at));
        let class = choice_class(choice.is_right && attempt.is_done, !choice.is_right && is_given);
        let content = match choice.board.parse() {
            Ok(board) => boards::small(&board),
            Err(_) => terms::label(ui, choice.say.said_in(ui.lang)),
        };
        Button::new(class, vec![content], Some(Msg::Choose(at))).pressed(is_given).draw(ui)
    };
    let has_boards = choices.iter().any(|it| !it.board.is_empty());
    let class = if has_boards { "answers of-boards large" } else { "answers" };
    div(class, choices.iter().enumerate().map(button).collect())
}

fn number(ui: &Ui, attempt: &Attempt, must_be_right: bool) -> Html {
    let label = if must_be_right { ui.lang.your_number() } else { ui.lang.your_guess() };
    let is_wrong = attempt.given == Some(Given::NoNumber);
    let field = ui.line_field(label, "numeric", attempt.text.clone(), is_wrong, Msg::Type);
    let submit =
        ui.optional_button("", ui.lang.submit(), (!attempt.is_done).then_some(Msg::Submit));
    let field = labelled_with_enter(label, field, Some(ui.enter(Msg::Submit)));
    div("numeric", vec![field, submit])
}

fn pick(ui: &Ui, attempt: &Attempt) -> Html {
    let Some(scene) = attempt.stage.scene() else { return nothing() };
    let has_h = attempt.setup.method().options().algorithm.uses_heuristic();
    let button = |node: &Node| {
        let content = boards::named_node(ui, node, &scene.request, &clues(node, has_h));
        Button::new("choice", content, Some(Msg::Pick(node.name))).draw(ui)
    };
    div("answers of-boards", attempt.candidates().into_iter().map(button).collect())
}

pub fn reply(ui: &Ui, attempt: &Attempt) -> Vec<Html> {
    let (lang, card) = (ui.lang, attempt.card);
    let verdict = |is_right| {
        if is_right { ("good", lang.is_right().into()) } else { ("bad", lang.is_wrong().into()) }
    };
    let (class, words): (_, String) = match (attempt.given, card.ask) {
        (Some(Given::Choice(at)), Ask::Choose { choices, .. }) => verdict(choices[at].is_right),
        (Some(Given::Number(number)), Ask::Number { answer, must_be_right: false })
            if number != answer =>
        {
            ("", of_guess(number, answer, lang))
        }
        (Some(Given::Number(_)), _) => verdict(attempt.is_done),
        (Some(Given::NoNumber), _) => ("bad", lang.needs_a_number().into()),
        (Some(Given::Node { picked, right }), _) if picked == right => verdict(true),
        (Some(Given::Node { picked, right }), _) => {
            let name = |it| attempt.stage.scene().map(|scene| node_name(it, &scene.request, lang));
            let [picked, right] = [picked, right].map(|it| name(it).unwrap_or_default());
            ("bad", lang.say(texts::PickedOther { picked, right }))
        }
        (Some(Given::Moves(moves)), _) => ("good", lang.you_solved_it(lang.moves(moves))),
        (_, Ask::Challenge { .. }) if attempt.holds() => ("good", lang.challenge_won().into()),
        _ => ("", String::new()),
    };
    let to_choice = match (attempt.given, card.ask) {
        (Some(Given::Choice(at)), Ask::Choose { choices, .. }) => choices[at].reply.said_in(lang),
        _ => "",
    };
    let told = if attempt.holds() {
        card.then.said_in(lang)
    } else if attempt.shows_hint {
        card.hint.said_in(lang)
    } else {
        ""
    };
    let prose = |words: &str| when(!words.is_empty(), || terms::prose(ui, words));
    let verdict = when(!words.is_empty(), || text("b", class, &words));
    vec![verdict, prose(to_choice), prose(told), super::figures::shortfall(ui, attempt)]
}
