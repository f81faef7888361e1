//! The line under the buttons that says how things stand, and what can be done about it.

use jiugong_app::Msg;
use jiugong_app::page::{self, View};
use jiugong_app::remedies::Remedies;
use jiugong_app::setup::{self, Field};
use jiugong_app::solve::{self, Answer};
use jiugong_core::outcome::{Ending, Outcome};
use jiugong_core::solver::Puzzle;
use jiugong_words::outcome::{self, bound_in_words, length_in_words, plain_cost, why_unsolvable};

use super::prelude::*;

#[derive(Default)]
pub struct Status {
    /// Screen readers read this out when it changes.
    pub announced: Vec<Html>,
    pub beneath: Vec<Html>,
}

impl Status {
    pub fn saying(class: &'static str, line: &str) -> Self {
        Self { announced: vec![text("p", class, line)], beneath: Vec::new() }
    }

    /// Adds something beneath what is announced.
    pub fn above(mut self, beneath: Html) -> Self {
        self.beneath.push(beneath);
        self
    }

    pub fn draw(self) -> Html {
        div("outcome", vec![status("", self.announced), div("beneath", self.beneath)])
    }
}

pub fn view(ui: &Ui) -> Html {
    let (model, lang) = (&ui.app.solve, ui.lang);
    let position = model.position();
    let is_at_goal = *position.board() == ui.app.setup.goal();
    let status = obstacle(ui).unwrap_or_else(|| match (model.answer(), position.moves().len()) {
        (_, moves @ 1..) if is_at_goal && model.followed().is_none() => {
            Status::saying("headline good", &lang.you_solved_it(lang.moves(moves)))
        }
        _ if model.editing.is_some() => Status::default(),
        (Some(answer), _) => answer_status(ui, answer),
        (None, _) if model.has_other_methods_answer(&ui.app.setup) => {
            Status::saying("hint", lang.method_changed())
        }
        (None, _) if is_at_goal => Status::saying("hint", lang.at_goal()),
        (None, _) => Status::saying("hint", lang.invitation()),
    });
    status.draw()
}

/// Why there can be no search, if there can be none.
pub fn obstacle(ui: &Ui) -> Option<Status> {
    match ui.app.shown_setup().request() {
        Ok(request) if request.puzzle().is_solvable() => None,
        Ok(request) => Some(unsolvable(ui, request.puzzle())),
        Err(refusal) => {
            let keep = ui.chip(ui.lang.keep_board_shown(), setup::Msg::KeepBoardShown);
            Some(Status::saying("problem", &(ui.views.problem)(&refusal, ui.lang)).above(keep))
        }
    }
}

fn unsolvable(ui: &Ui, puzzle: &Puzzle) -> Status {
    let lang = ui.lang;
    let Remedies { swap: (first, second, swapped), goals } = Remedies::new(puzzle);
    let remedy = |label: &str, field, board| ui.chip(label, setup::Msg::Use(field, board));
    let mut remedies =
        vec![remedy(&lang.say(texts::SwapTiles { first, second }), Field::Start, swapped)];
    for goal in goals {
        remedies.push(remedy(&lang.use_goal(goal), Field::Goal, goal));
    }
    // The remedies come before the argument, so that a phone shows them without scrolling.
    let mut status = Status::saying("headline bad", lang.unsolvable());
    status.announced.push(div("suggestions", remedies));
    status.announced.push(reason_line(&why_unsolvable(puzzle, lang)));
    status.above(link_to_learn(ui, lang.why_so(), Msg::OpenChapter("parity")))
}

fn link_to_learn(ui: &Ui, label: &str, msg: impl Into<Msg>) -> Html {
    let page = &ui.app.page;
    let is_offered =
        page.views().contains(&View::Learn) && !page.is_embedded && !page.is_presenting();
    when(is_offered, || ui.button("quiet aside", label, msg))
}

fn answer_status(ui: &Ui, answer: &Answer) -> Status {
    let lang = ui.lang;
    let mut status = match &answer.outcome {
        Some(outcome) => search_status(ui, answer, outcome),
        None if answer.has_failed => Status::default(),
        None => Status::saying("headline", lang.searching()),
    };
    if answer.has_failed {
        status.announced.push(problem_line(lang.job_failed()));
        status.beneath.push(ui.chip(lang.try_again(), solve::Msg::Solve));
    }
    if let Some(better) = answer.better.as_ref().and_then(|it| length_in_words(it, lang)) {
        status.beneath.push(ui.chip(&lang.take_better(better), solve::Msg::TakeBetter));
    }
    // Cancel is not where Solve is, so the second tap of a double tap cannot reach it.
    if answer.is_working() {
        let progress = div("progress", std::mem::take(&mut status.beneath));
        let cancel = ui.chip(lang.cancel(), solve::Msg::Cancel);
        status.beneath.push(div("working", vec![progress, cancel]));
    }
    status
}

fn search_status(ui: &Ui, answer: &Answer, outcome: &Outcome) -> Status {
    let lang = ui.lang;
    if let Some(fault) = (ui.views.fault)(&answer.request, outcome, lang) {
        return Status::saying("problem", &fault);
    }
    let headline =
        length_in_words(outcome, lang).unwrap_or_else(|| outcome::headline(outcome, lang));
    let mut status = Status::saying("headline", &headline);
    if ui.app.solve.followed().is_none() {
        status.announced.push(detail(lang.off_the_path()));
        return status;
    }
    if let moves @ 1.. = answer.from.moves().len() {
        status.announced.push(detail(&lang.after_own_moves(lang.moves(moves))));
    }
    // Moves from a link come with no search.
    if outcome.ending == Ending::Running && outcome.lower_bound == 0 {
        return status;
    }
    // Progress changes too often to be read out.
    let details = if answer.is_working() { &mut status.beneath } else { &mut status.announced };
    let mut add_detail = |line: &str| details.push(detail(line));
    match outcome.ending {
        Ending::Solved => {}
        Ending::Running if answer.is_working() && outcome.path.is_some() => {
            let doing =
                if outcome.cost.is_some() { lang.searching() } else { lang.still_searching() };
            add_detail(&format!("{} {doing}", bound_in_words(outcome, lang)));
        }
        Ending::Running => add_detail(&bound_in_words(outcome, lang)),
        _ if outcome.has_failed() => add_detail(lang.has_a_solution()),
        _ => {
            add_detail(&bound_in_words(outcome, lang));
            add_detail(&outcome::headline(outcome, lang));
        }
    }
    if answer.is_working() || outcome.tables.is_none() {
        add_detail(&plain_cost(outcome, lang));
    }
    if outcome.ending == Ending::Solved {
        let show_learn = page::Msg::Show(View::Learn);
        status.beneath.push(link_to_learn(ui, lang.how_found(), show_learn));
    }
    if outcome.ending == Ending::OutOfMemory {
        status.announced.push(detail(lang.needs_little_memory()));
    }
    if outcome.ending == Ending::OutOfMemory || outcome.has_failed() {
        let use_auto = setup::Msg::Choose("algorithm", "auto".into());
        status.beneath.push(ui.chip(lang.use_auto(), use_auto));
    }
    status
}
