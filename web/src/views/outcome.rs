//! The line under the buttons that says how things stand, and what can be done about it.

use jiugong_lab::app::Msg;
use jiugong_lab::app::setup::{self, Field};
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
            Some(outcome) => of_search(ui, outcome),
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

fn of_search(ui: &Ui, outcome: &Outcome) -> Status {
    let lang = ui.lang;
    let mut status = Status::saying("headline", &outcome.headline(lang));
    let cost = text("p", "detail", &outcome.cost(lang));
    // Progress changes too often to be read out.
    let details =
        if outcome.ending == Ending::Running { &mut status.rest } else { &mut status.said };
    details.push(cost);
    if outcome.ending != Ending::Solved {
        details.push(text("p", "detail", &outcome.bound_in_words(lang)));
    }
    if outcome.ending == Ending::OutOfMemory {
        let use_auto = Msg::Setup(setup::Msg::Choose("algorithm", "auto".into()));
        status.said.push(text("p", "detail", lang.needs_little_memory()));
        status.rest.push(ui.button("chip", lang.use_auto(), use_auto));
    }
    status
}
