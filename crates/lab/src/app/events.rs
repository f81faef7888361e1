//! The events that the element fires. Their fields are a promise to users.

use serde::Serialize;

use super::Effect;
use super::practice::quiz::Quiz;
use crate::method::Letters;
use crate::names::Named;
use crate::outcome::Outcome;
use crate::reply::{Reply, json};
use crate::request::Request;
use crate::write::Slide;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum By {
    User,
    Solver,
}

pub fn moved(slide: &Slide, letters: Letters, by: By) -> Effect {
    #[derive(Serialize)]
    struct Detail<'a> {
        by: By,
        tile: u8,
        letter: char,
        board: &'a [u8],
    }
    let letter = letters.turn(slide.direction).letter();
    Effect::Emit("move", json(&Detail { by, tile: slide.tile, letter, board: slide.board.cells() }))
}

pub fn solved(request: &Request, outcome: &Outcome, by: By) -> Effect {
    let mut reply = Reply::new(request, outcome);
    match by {
        By::User => reply.credit("user", false),
        By::Solver => reply.credit("solver", true),
    }
    Effect::Emit("solved", json(&reply))
}

pub fn score(quiz: &Quiz) -> Effect {
    #[derive(Serialize)]
    struct Detail<'a> {
        task: &'static str,
        correct: usize,
        total: usize,
        start: &'a [u8],
        goal: &'a [u8],
    }
    let (Quiz { exercise, correct, total, .. }, puzzle) = (quiz, quiz.trace.request().puzzle());
    let (start, goal) = (puzzle.start().cells(), puzzle.goal().cells());
    let detail = Detail { task: exercise.name(), correct: *correct, total: *total, start, goal };
    Effect::Emit("score", json(&detail))
}
