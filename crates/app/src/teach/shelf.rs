//! The assignments that have been on screen, so that last week's codes can be marked without its link.

use jiugong_core::homework::assignment::{self, Assignment};
use jiugong_core::link::Pairs;

use crate::effect::{Effect, Effects};

/// As `v=1&assignment=…&assignment=…`, the latest first.
pub const KEY: &str = "jiugong-teach-earlier";
/// Each change of a setting makes one, and which of them a class was given cannot be seen.
const MOST: usize = 500;

#[derive(Default)]
pub struct Shelf {
    pub assignments: Vec<Assignment>,
    /// Until the device's list has come, writing would replace it.
    is_read: bool,
    /// The last one noted. Two tabs must not take turns to put theirs first.
    noted: Option<Assignment>,
}

impl Shelf {
    pub fn recall(&mut self, stored: &str) {
        let pairs = Pairs::of_any_length(stored);
        self.assignments = pairs.iter().filter_map(|it| Assignment::read(it.1).ok()).collect();
        if !std::mem::replace(&mut self.is_read, true) {
            self.noted = None;
        }
    }

    pub fn note(&mut self, assignment: &Assignment, effects: &mut Effects) {
        if self.noted.replace(assignment.clone()) == self.noted {
            return;
        }
        let fingerprint = assignment.fingerprint();
        self.assignments.retain(|it| it.fingerprint() != fingerprint);
        self.assignments.insert(0, assignment.clone());
        self.assignments.truncate(MOST);
        if self.is_read {
            let mut pairs = Pairs::of_any_length("v=1");
            self.assignments.iter().for_each(|it| pairs.push(assignment::KEY, it.to_string()));
            effects.push(Effect::Store(KEY.into(), pairs.to_string()));
        }
    }
}
