//! Tables, whole or half built, are kept for the life of the process. No search owns them, so
//! cancelling one loses none of the work.

use std::sync::{Arc, Mutex, PoisonError};

use super::table::{Builder, Table};
use super::{groups, turned_blank};
use crate::{Board, Size};

/// Enough for every 4×4 goal. The set used longest ago makes way.
const MOST_SETS: usize = 3;
/// A half-built set makes way only beyond this many.
const MOST_UNDER_WAY: usize = 8;

static SETS: Mutex<Vec<Set>> = Mutex::new(Vec::new());

struct Set {
    size: Size,
    blank: usize,
    built: Vec<Table>,
    builder: Option<Builder>,
    finished: Option<Arc<[Table]>>,
}

impl Set {
    fn work(&mut self) {
        let groups = groups(self.size, self.blank);
        match self.builder.as_mut().map(Builder::work) {
            None => {
                let homes = &groups[self.built.len()];
                self.builder = Some(Builder::new(self.size, homes, self.blank, self.built.last()))
            }
            Some(true) => self.built.extend(self.builder.take().map(|builder| builder.table)),
            Some(false) => {}
        }
        if self.built.len() == groups.len() {
            self.finished = Some(std::mem::take(&mut self.built).into());
        }
    }
}

fn with_set<T>(goal: &Board, act: impl FnOnce(&mut Set) -> T) -> T {
    let (size, blank) = (goal.size(), turned_blank(goal));
    let mut sets = SETS.lock().unwrap_or_else(PoisonError::into_inner);
    let set = match sets.iter().position(|set| (set.size, set.blank) == (size, blank)) {
        Some(at) => sets.remove(at),
        None => Set { size, blank, built: Vec::new(), builder: None, finished: None },
    };
    sets.insert(0, set);
    // Threads that each build a set must not keep throwing away one another's.
    if sets.len() > MOST_SETS
        && (sets.len() > MOST_UNDER_WAY || sets[sets.len() - 1].finished.is_some())
    {
        sets.pop();
    }
    act(&mut sets[0])
}

/// The percentage built, or `None` once the tables are ready.
pub(crate) fn progress(goal: &Board) -> Option<u8> {
    with_set(goal, |set| {
        // The first two tables are nearly all of the work.
        let tables = set.built.len() as f32 + set.builder.as_ref().map_or(0.0, Builder::progress);
        set.finished.is_none().then_some(((50.0 * tables) as u8).min(99))
    })
}

/// Does a few milliseconds of the work, if there is any left.
pub(crate) fn build_some(goal: &Board) {
    with_set(goal, |set| {
        if set.finished.is_none() {
            set.work();
        }
    });
}

pub(super) fn finished(goal: &Board) -> Arc<[Table]> {
    with_set(goal, |set| {
        loop {
            match &set.finished {
                Some(tables) => return tables.clone(),
                None => set.work(),
            }
        }
    })
}
