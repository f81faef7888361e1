//! The events that the element fires. Their fields are a promise to users.

use serde::Serialize;

use super::Effect;
use crate::method::Letters;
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
