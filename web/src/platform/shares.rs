//! What `web/scripts/engine/shares.js` needs, to divide a job among workers and to join their reports.

use jiugong_core::job::{Report, Task};
use jiugong_core::question::Progress;
use jiugong_core::share::Room;
use postcard::{from_bytes, to_allocvec};
use wasm_bindgen::prelude::*;

use crate::engine::{Sharing, engine};

pub(crate) static SHARING: Sharing = Sharing {
    share_of: |task, room, place| {
        let Ok(Task::Study(question)) = from_bytes(task) else { return None };
        to_allocvec(&Task::Study(question.shares(room).into_iter().nth(place)?)).ok()
    },
    joined: |mut reports| {
        let mut shares: Vec<Progress> = Vec::new();
        while let Ok((Report::Study(progress), rest)) = postcard::take_from_bytes(reports) {
            shares.push(*progress);
            reports = rest;
        }
        to_allocvec(&Report::Study(Box::new(Progress::joined(shares)))).ok()
    },
};

/// `None` past the last share, and for a task that is not divided.
#[wasm_bindgen(js_name = shareOf)]
pub fn share_of(task: &[u8], cores: usize, bytes: usize, place: usize) -> Option<Vec<u8>> {
    (engine().sharing?.share_of)(task, Room { cores, bytes }, place)
}

/// From each share's latest report, end to end.
#[wasm_bindgen(js_name = joinedReport)]
pub fn joined_report(reports: &[u8]) -> Option<Vec<u8>> {
    (engine().sharing?.joined)(reports)
}
