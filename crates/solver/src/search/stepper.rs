//! What each algorithm provides, and the one loop that drives them all.

use super::{Event, Stats, Status};
use crate::Board;
use crate::space::Came;

pub(super) trait Observer {
    /// The event is made only if it will be heard.
    fn tell(&mut self, event: impl FnOnce() -> Event);

    /// The move straight back always gives a duplicate, so it is counted but made only for a
    /// listener. Given the move that led to a node, this is the one whose way back can be left out.
    fn skipping(&self, _came: Came) -> Came {
        Came::NOWHERE
    }
}

/// A search that tells this is compiled with no trace of its events.
struct Nobody;

impl Observer for Nobody {
    fn tell(&mut self, _event: impl FnOnce() -> Event) {}

    fn skipping(&self, came: Came) -> Came {
        came
    }
}

pub(super) struct Watcher<F>(pub F);

impl<F: FnMut(Event)> Observer for Watcher<F> {
    #[inline]
    fn tell(&mut self, event: impl FnOnce() -> Event) {
        self.0(event());
    }
}

pub(super) trait Stepper: Clone + Send + 'static {
    /// Expands one node, or finds that the search is over.
    fn step(&mut self, observer: &mut impl Observer) -> Status;

    /// The counts so far. `peak_bytes` is filled in from [`Stepper::bytes`].
    fn counts(&self) -> Stats;

    /// The bytes held once `more` further nodes are stored. No search gives memory back.
    fn bytes(&self, more: usize) -> usize;

    /// A length that no solution can beat.
    fn lower_bound(&self) -> u32;

    fn board(&self, id: u32) -> Option<Board>;
}

/// A stepper with its type hidden.
pub(super) trait Engine: Send {
    fn run(
        &mut self,
        steps: u64,
        memory_limit: usize,
        observer: Option<&mut dyn FnMut(Event)>,
    ) -> Status;
    /// The percentage built, if the next step needs pattern tables that are not ready.
    fn tables_progress(&self) -> Option<u8> {
        None
    }
    fn stats(&self) -> Stats;
    fn lower_bound(&self) -> u32;
    fn board(&self, id: u32) -> Option<Board>;
    fn copy(&self) -> Box<dyn Engine>;
}

/// Memory is checked whenever the count of expansions is a multiple of this, so that a search
/// stops at the same step however it is sliced.
const STEPS_PER_CHECK: u64 = 256;

impl<S: Stepper> Engine for S {
    fn run(
        &mut self,
        mut steps: u64,
        memory_limit: usize,
        mut observer: Option<&mut dyn FnMut(Event)>,
    ) -> Status {
        let mut status = Status::Running;
        while steps > 0 && matches!(status, Status::Running) {
            let since_check = self.counts().expanded % STEPS_PER_CHECK;
            if since_check == 0 && self.bytes(4 * STEPS_PER_CHECK as usize) > memory_limit {
                return Status::OutOfMemory;
            }
            let batch = steps.min(STEPS_PER_CHECK - since_check);
            steps -= batch;
            status = match &mut observer {
                Some(observer) => repeat(self, batch, &mut Watcher(observer)),
                None => repeat(self, batch, &mut Nobody),
            };
        }
        status
    }

    fn stats(&self) -> Stats {
        Stats { peak_bytes: self.bytes(0), ..self.counts() }
    }

    fn lower_bound(&self) -> u32 {
        Stepper::lower_bound(self)
    }

    fn board(&self, id: u32) -> Option<Board> {
        Stepper::board(self, id)
    }

    fn copy(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }
}

#[inline(never)]
fn repeat(stepper: &mut impl Stepper, steps: u64, observer: &mut impl Observer) -> Status {
    for _ in 0..steps {
        match stepper.step(observer) {
            Status::Running => {}
            end => return end,
        }
    }
    Status::Running
}

impl Stats {
    /// The counts at step 0, with this many boards on OPEN.
    pub(super) fn at_start(roots: u64) -> Self {
        Self { stored: roots, max_open: roots, ..Self::default() }
    }

    /// Counts one expansion, which stored `new` boards at `depth` and left `open` on OPEN.
    #[inline]
    pub(super) fn note_expansion(&mut self, generated: u8, new: usize, depth: u32, open: usize) {
        self.expanded += 1;
        self.generated += u64::from(generated);
        self.stored += new as u64;
        self.max_open = self.max_open.max(open as u64);
        self.max_depth = self.max_depth.max(if new > 0 { depth } else { 0 });
    }
}
