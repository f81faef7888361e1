//! Tables, whole or half built, are kept for the life of the process. No search owns them, so
//! cancelling one loses none of the work, and threads that need the same set divide its tables among them.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::layout::Layout;
use super::table::{Builder, Table};
use super::{groups, turned_blank};
use crate::{Board, Size};

/// Enough for every 4×4 goal. The set used longest ago makes way.
const MOST_SETS: usize = 3;
/// A half-built set makes way only beyond this many.
const MOST_UNDER_WAY: usize = 8;

static SETS: Mutex<Vec<Arc<Set>>> = Mutex::new(Vec::new());

struct Set {
    size: Size,
    blank: usize,
    /// Of every group but the last, which may have fewer tiles.
    layout: OnceLock<Arc<Layout>>,
    groups: Vec<Group>,
    finished: OnceLock<Arc<[Table]>>,
}

struct Group {
    homes: Vec<u8>,
    builder: Mutex<Option<Builder>>,
    /// It can be read while another thread holds the builder.
    percent: AtomicU8,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Set {
    fn new(size: Size, blank: usize) -> Self {
        let group = |homes| Group { homes, builder: Mutex::new(None), percent: AtomicU8::new(0) };
        let groups = groups(size, blank).into_iter().map(group).collect();
        Self { size, blank, layout: OnceLock::new(), groups, finished: OnceLock::new() }
    }

    fn for_goal(goal: &Board) -> Arc<Self> {
        let (size, blank, mut sets) = (goal.size(), turned_blank(goal), lock(&SETS));
        let set = match sets.iter().position(|set| (set.size, set.blank) == (size, blank)) {
            Some(at) => sets.remove(at),
            None => Arc::new(Self::new(size, blank)),
        };
        sets.insert(0, set.clone());
        // Threads that each build a set must not keep throwing away one another's.
        if sets.len() > MOST_SETS
            && (sets.len() > MOST_UNDER_WAY || sets[sets.len() - 1].finished.get().is_some())
        {
            sets.pop();
        }
        set
    }

    /// Works on a table that no other thread is working on, or else waits its turn at the first.
    fn work(&self) {
        let unfinished = || self.groups.iter().filter(|group| group.percent.load(Relaxed) < 100);
        let free = unfinished().find_map(|group| Some((group, group.builder.try_lock().ok()?)));
        match free.or_else(|| unfinished().next().map(|group| (group, lock(&group.builder)))) {
            Some((group, mut builder)) if group.percent.load(Relaxed) < 100 => {
                let builder = builder.get_or_insert_with(|| self.builder(&group.homes));
                group.percent.store(builder.work(), Relaxed);
            }
            Some(_) => {}
            None => {
                let table = |group: &Group| Some(lock(&group.builder).take()?.table);
                self.finished.get_or_init(|| self.groups.iter().filter_map(table).collect());
            }
        }
    }

    fn builder(&self, homes: &[u8]) -> Builder {
        let new = || Arc::new(Layout::new(self.size, homes.len()));
        let is_full = homes.len() == self.groups[0].homes.len();
        Builder::new(
            if is_full { self.layout.get_or_init(new).clone() } else { new() },
            homes,
            self.blank,
        )
    }
}

/// The percentage built, or `None` once the tables are ready.
pub(crate) fn progress(goal: &Board) -> Option<u8> {
    let set = Set::for_goal(goal);
    // The first two tables are nearly all of the work.
    let percent: u8 = set.groups.iter().take(2).map(|group| group.percent.load(Relaxed) / 2).sum();
    set.finished.get().is_none().then_some(percent.min(99))
}

/// Does a few milliseconds of the work, if there is any left.
pub(crate) fn build_some(goal: &Board) {
    Set::for_goal(goal).work();
}

pub(super) fn finished(goal: &Board) -> Arc<[Table]> {
    let set = Set::for_goal(goal);
    loop {
        match set.finished.get() {
            Some(tables) => return tables.clone(),
            None => set.work(),
        }
    }
}
