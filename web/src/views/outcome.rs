//! The line under the buttons that says how things stand, and what can be done about it.

use jiugong_lab::app::Msg;
use jiugong_lab::app::setup::{self, Field};
use jiugong_lab::app::solve::{self, Answer};
use jiugong_lab::app::ways_out::WaysOut;
use jiugong_lab::outcome::{Ending, Outcome, why_unsolvable};
use jiugong_lab::solver::Puzzle;
use yew::prelude::*;

use super::Ui;
use super::controls::{div, text};

/// What is read out when it changes, and what stands beneath it.
#[derive(Default)]
pub struct Status {
    pub said: Vec<Html>,
    pub rest: Vec<Html>,
}

impl Status {
    pub fn saying(class: &'static str, line: &str) -> Self {
        Self { said: vec![text("p", class, line)], rest: Vec::new() }
    }

    pub fn draw(self) -> Html {
        div(
            "outcome",
            vec![html! { <div role="status">{ self.said }</div> }, div("beneath", self.rest)],
        )
    }
}

pub fn view(ui: &Ui) -> Html {
    let (setup, lang) = (&ui.app.setup, ui.lang);
    let status = obstacle(ui).unwrap_or_else(|| match &ui.app.solve.answer {
        Some(answer) => match &answer.outcome {
            Some(outcome) => of_search(ui, answer, outcome),
            None => Status::saying("headline", lang.searching()),
        },
        None if *setup.start() != setup.goal() => Status::saying("hint", lang.invitation()),
        None if setup.played().is_empty() => Status::saying("hint", lang.at_goal()),
        None => {
            Status::saying("headline good", &lang.you_solved_it(lang.moves(setup.played().len())))
        }
    });
    status.draw()
}

/// Why there can be no search, if there can be none.
pub fn obstacle(ui: &Ui) -> Option<Status> {
    match ui.app.setup.request() {
        Ok(request) if request.puzzle().is_solvable() => None,
        Ok(request) => Some(unsolvable(ui, request.puzzle())),
        Err(problem) => Some(Status {
            rest: vec![ui.button(
                "chip",
                ui.lang.keep_board_shown(),
                Msg::Setup(setup::Msg::KeepBoardShown),
            )],
            ..Status::saying("problem", &problem.message(ui.lang))
        }),
    }
}

fn unsolvable(ui: &Ui, puzzle: &Puzzle) -> Status {
    let lang = ui.lang;
    let WaysOut { swap: (first, second, swapped), goals } = WaysOut::new(puzzle);
    let way = |label: &str, field, board| {
        ui.button("chip", label, Msg::Setup(setup::Msg::Use(field, board)))
    };
    let mut ways = vec![way(&lang.swap_tiles(first, second), Field::Start, swapped)];
    for goal in goals {
        ways.push(way(&lang.use_goal(goal), Field::Goal, goal));
    }
    Status {
        said: vec![
            text("p", "headline bad", lang.unsolvable()),
            text("p", "reason", &why_unsolvable(puzzle, lang)),
        ],
        rest: ways,
    }
}

fn of_search(ui: &Ui, answer: &Answer, outcome: &Outcome) -> Status {
    let lang = ui.lang;
    let on_show = answer.moves().and_then(|_| outcome.length_in_words(lang));
    let mut status = Status::saying("headline", &on_show.clone().unwrap_or(outcome.headline(lang)));
    // Progress changes too often to be read out.
    let details = if answer.is_working() { &mut status.rest } else { &mut status.said };
    let mut detail = |line: &str| details.push(text("p", "detail", line));
    match outcome.ending {
        Ending::Solved => {}
        Ending::Running if answer.is_working() && on_show.is_some() => {
            detail(&format!("{} {}", outcome.bound_in_words(lang), lang.still_searching()));
        }
        Ending::Running => detail(&outcome.bound_in_words(lang)),
        _ => [outcome.bound_in_words(lang), outcome.headline(lang)]
            .iter()
            .for_each(|line| detail(line)),
    }
    detail(&outcome.plain_cost(lang));
    if let (None, Some(moves)) = (on_show, outcome.moves()) {
        let label = lang.take_solution(lang.moves(moves.len()));
        status.rest.push(ui.button("chip", &label, Msg::Solve(solve::Msg::TakeStopgap)));
    }
    if outcome.ending == Ending::OutOfMemory {
        let use_auto = Msg::Setup(setup::Msg::Choose("algorithm", "auto".into()));
        status.said.push(text("p", "detail", lang.needs_little_memory()));
        status.rest.push(ui.button("chip", lang.use_auto(), use_auto));
    }
    status
}
