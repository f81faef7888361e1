//! What `web/scripts/engine/helpers.js` needs, to have spare cores look for short solutions.

use jiugong_core::job::Report;
use jiugong_core::outcome::Outcome;
use jiugong_core::request::Request;
use jiugong_core::share::Room;
use postcard::take_from_bytes;
use wasm_bindgen::prelude::*;

use crate::engine::{HELP_TAG, SOLVE_TAG, engine};

/// The task of the helper at a place, counted from 1. `None` past the last, and for most tasks.
#[wasm_bindgen(js_name = helperOf)]
pub fn helper_of(task: &[u8], cores: usize, bytes: usize, place: u8) -> Option<Vec<u8>> {
    let (&SOLVE_TAG, asked) = task.split_first()? else { return None };
    let ((_, request), _) = take_from_bytes::<(u8, Request)>(task).ok()?;
    let has_room = place <= Room { cores, bytes }.for_helpers(&request);
    has_room.then(|| [&[HELP_TAG], asked, &[place]].concat())
}

fn outcome(report: &[u8]) -> Option<Outcome> {
    let Report::Solve(outcome) = (engine().read_report)(report)? else { return None };
    Some(outcome)
}

#[wasm_bindgen(js_name = wantsHelp)]
pub fn wants_help(report: &[u8]) -> bool {
    outcome(report).is_some_and(|it| it.wants_help())
}

/// The search's report, with the helper's solution if that is shorter.
#[wasm_bindgen(js_name = withHelp)]
pub fn with_help(report: &[u8], help: &[u8]) -> Option<Vec<u8>> {
    let mut own = outcome(report)?;
    own.take_help(&outcome(help)?);
    (engine().write_report)(&Report::Solve(own))
}
