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
    /// The last one that was opened, handed out or marked. A name and points that are typed before
    /// "New puzzles" are meant for the next assignment, so this one is put back as it was.
    given: Option<Assignment>,
}

impl Shelf {
    pub fn recall(&mut self, stored: &str) {
        let pairs = Pairs::of_any_length(stored);
        self.assignments = pairs.iter().filter_map(|it| Assignment::read(it.1).ok()).collect();
        if !std::mem::replace(&mut self.is_read, true) {
            self.noted = None;
        }
    }

    pub fn give(&mut self, assignment: &Assignment) {
        self.restore_given();
        self.given = Some(assignment.clone());
        self.noted = None;
    }

    fn restore_given(&mut self) {
        let Some(given) = &self.given else { return };
        let fingerprint = given.fingerprint();
        if let Some(it) = self.assignments.iter_mut().find(|it| it.fingerprint() == fingerprint) {
            *it = given.clone();
        }
    }

    pub fn note(&mut self, assignment: &Assignment, effects: &mut Effects) {
        if self.noted.replace(assignment.clone()) == self.noted {
            return;
        }
        self.restore_given();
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
