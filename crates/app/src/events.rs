//! The events that the element fires. Their fields are a promise to users.

use jiugong_core::homework::code::HandIn;
use jiugong_core::letters::Letters;
use jiugong_core::moves::Slide;
use jiugong_core::outcome::Outcome;
use jiugong_core::problem::AnyRequest;
use jiugong_core::reply::{Reply, json};
use jiugong_core::request::Request;
use serde::Serialize;

use crate::Effect;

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

pub fn score(task: &'static str, correct: usize, total: usize, request: &AnyRequest) -> Effect {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum End<'a> {
        Cells(&'a [u8]),
        Name(String),
    }
    #[derive(Serialize)]
    struct Detail<'a> {
        task: &'static str,
        correct: usize,
        total: usize,
        start: End<'a>,
        goal: End<'a>,
    }

    let ends = request.ends();
    let [start, goal] = ends.each_ref().map(|it| {
        it.board().map_or_else(|| End::Name(request.spell(it)), |it| End::Cells(it.cells()))
    });
    Effect::Emit("score", json(&Detail { task, correct, total, start, goal }))
}

/// `score`, at the end of an assignment.
pub fn handed_in(hand_in: &HandIn, correct: f64, total: u32) -> Effect {
    #[derive(Serialize)]
    struct Detail<'a> {
        task: &'static str,
        correct: f64,
        total: u32,
        id: &'a str,
        code: String,
    }
    let detail =
        Detail { task: "assignment", correct, total, id: &hand_in.id, code: hand_in.code() };
    Effect::Emit("score", json(&detail))
}
