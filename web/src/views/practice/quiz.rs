//! The quizzes: which node is next, and what h is.

use jiugong_app::practice::Exercise;
use jiugong_app::practice::quiz::{Msg, Quiz};
use jiugong_app::setup;
use jiugong_core::trace::{Node, NodeRef};

use crate::views::outcome::Status;
use crate::views::prelude::*;
use crate::views::{boards, search, terms, work};

pub fn view(ui: &Ui) -> Html {
    let lang = ui.lang;
    let Some(quiz) = ui.lessons().practice.quiz(&ui.app.setup) else {
        return work::obstacle(ui).map_or_else(nothing, Status::draw);
    };
    let (mut announced, question) = match quiz.exercise {
        _ if quiz.total == 0 => (vec![paragraph(lang.too_easy())], nothing()),
        _ if quiz.is_over() => {
            let score = lang.say(texts::Score { correct: quiz.correct, total: quiz.total });
            (vec![text("p", "headline", &score), detail(lang.same_for_class())], nothing())
        }
        Exercise::Pick => (pick_reasons(ui, quiz), pick(ui, quiz)),
        _ => (estimate_reasons(ui, quiz), estimate(ui, quiz)),
    };
    if quiz.given.is_some() {
        let words = if quiz.is_right() { lang.is_right() } else { lang.is_wrong() };
        announced.insert(0, verdict_line(quiz.is_right(), words));
    }
    let announced = status("stack", announced);
    div("card", vec![question, announced, main_button(ui, quiz)])
}

/// One button from the first question to the score, so that the keyboard's focus can stay on it.
/// The way to begin again is another, which a second press of this one cannot reach.
fn main_button(ui: &Ui, quiz: &Quiz) -> Html {
    let lang = ui.lang;
    if quiz.total == 0 && ui.app.shows_graph() {
        return ui.button("primary", lang.another_graph(), Msg::NextRound);
    }
    if quiz.total == 0 {
        return ui.button("primary", lang.shuffle(), setup::Msg::Shuffle);
    }
    if quiz.is_over() {
        return div("row", vec![ui.chip(lang.try_again(), Msg::NextRound)]);
    }
    let (label, action) = match quiz.given {
        Some(_) if quiz.number + 1 == quiz.total => (lang.see_score(), Some(Msg::Next)),
        Some(_) => (lang.next_question(), Some(Msg::Next)),
        None if quiz.exercise == Exercise::Pick => (lang.next_question(), None),
        None => (lang.submit(), Some(Msg::Submit)),
    };
    ui.optional_button("primary", label, action)
}

fn question_block(ui: &Ui, quiz: &Quiz, question: &str, content: Html) -> Html {
    let last_round =
        quiz.last_score.map(|(correct, total)| ui.lang.say(texts::LastRound { correct, total }));
    let words = vec![
        detail(&ui.lang.say(texts::QuestionOf { number: quiz.number + 1, total: quiz.total })),
        heading(question),
        terms::paragraph(ui, "detail", &quiz.rule(ui.lang)),
        last_round.map_or_else(nothing, |words| detail(&words)),
    ];
    div("stack", vec![polite("", words), content])
}

fn pick(ui: &Ui, quiz: &Quiz) -> Html {
    let (lang, solution) = (ui.lang, quiz.given.and(quiz.solution()));
    let choice = |(at, node): (NodeRef, Node)| {
        let (class, mark) = match Some(at) {
            it if it == solution => ("choice right", lang.right_answer()),
            it if it == quiz.given => ("choice wrong", lang.your_answer()),
            _ if node.is_goal_side => ("choice", lang.legend_goal_side()),
            _ => ("choice", ""),
        };
        let board = boards::state(ui, &node.state, quiz.trace.request());
        let content = vec![board, text("span", "", &quiz.clues(&node)), text("b", "", mark)];
        Button::new(class, content, Some(Msg::Pick(at))).draw(ui)
    };
    let choices = div("boards", quiz.choices().into_iter().map(choice).collect());
    let content = div("stack tight", vec![choices, detail(lang.in_order_added())]);
    question_block(ui, quiz, lang.which_leaves(), content)
}

fn pick_reasons(ui: &Ui, quiz: &Quiz) -> Vec<Html> {
    let reasons = if quiz.given.is_some() { quiz.reasons(ui.lang) } else { Vec::new() };
    reasons.iter().map(|reason| terms::paragraph(ui, "reason", reason)).collect()
}

fn estimate(ui: &Ui, quiz: &Quiz) -> Html {
    let lang = ui.lang;
    let Some([board, goal]) = quiz.boards() else { return nothing() };
    let field =
        ui.line_field(lang.your_h(), "numeric", quiz.text.clone(), quiz.is_text_refused, Msg::Type);
    let onkeydown = ui.enter(if quiz.given.is_some() { Msg::Next } else { Msg::Submit });
    let content = vec![
        boards::captioned(&board, None, lang.board_column()),
        boards::captioned(&goal, None, lang.goal()),
        labelled_with_enter(lang.your_h(), field, Some(onkeydown)),
    ];
    question_block(ui, quiz, lang.what_is_h(), div("boards large", content))
}

fn estimate_reasons(ui: &Ui, quiz: &Quiz) -> Vec<Html> {
    match quiz.given.and_then(|_| quiz.estimate()) {
        Some(estimate) => vec![search::explained(ui, &estimate)],
        None if quiz.is_text_refused => vec![problem_line(ui.lang.not_a_count())],
        None => Vec::new(),
    }
}
