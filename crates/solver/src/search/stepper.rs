//! What each algorithm provides, and the one loop that drives them all.

use super::observer::{Listener, Nobody, Observer};
use super::{Stats, Status};
use crate::Board;

pub(super) trait Stepper: Clone + Send + 'static {
    /// Whether a step is so quick that asking after a listener would slow it. Such a stepper is
    /// compiled twice, once with no events, which makes the download larger.
    const IS_QUICK: bool;

    /// Expands one node, or finds that the search is over.
    fn step<'a>(&mut self, observer: &mut impl Observer<'a>) -> Status;

    /// The counts so far, but for `peak_bytes`.
    fn counts(&self) -> Stats;

    /// The bytes held once `more` further nodes are stored. No search gives memory back.
    fn bytes(&self, more: usize) -> usize;

    /// A length that no solution can beat.
    fn lower_bound(&self) -> u32;

    fn board(&self, id: u32) -> Option<Board>;
}

/// A stepper with its type hidden.
pub(super) trait AnyStepper: Send {
    fn repeat(&mut self, steps: u64, listener: Option<&mut Listener>) -> Status;
    fn counts(&self) -> Stats;
    fn bytes(&self, more: usize) -> usize;
    fn lower_bound(&self) -> u32;
    fn board(&self, id: u32) -> Option<Board>;
    fn copy(&self) -> Box<dyn AnyStepper>;
}

/// Memory is checked whenever the count of expansions is a multiple of this, so that a search
/// stops at the same step however it is sliced.
const STEPS_PER_CHECK: u64 = 256;

impl dyn AnyStepper {
    /// Makes at most `steps` expansions.
    pub fn run(
        &mut self,
        mut steps: u64,
        memory_limit: usize,
        mut listener: Option<&mut Listener>,
    ) -> Status {
        let mut status = Status::Running;
        while steps > 0 && matches!(status, Status::Running) {
            let since_check = self.counts().expanded % STEPS_PER_CHECK;
            if since_check == 0 && self.bytes(4 * STEPS_PER_CHECK as usize) > memory_limit {
                return Status::OutOfMemory;
            }
            let batch = steps.min(STEPS_PER_CHECK - since_check);
            steps -= batch;
            status = self.repeat(batch, listener.as_deref_mut());
        }
        status
    }
}

impl Clone for Box<dyn AnyStepper> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

/// Unless `MAY_BE_WATCHED`, it tells no events, and the code for them is left out of the download.
#[derive(Clone)]
struct Driven<S, const MAY_BE_WATCHED: bool>(S);

pub(super) fn boxed<const MAY_BE_WATCHED: bool>(stepper: impl Stepper) -> Box<dyn AnyStepper> {
    Box::new(Driven::<_, MAY_BE_WATCHED>(stepper))
}

impl<S: Stepper, const MAY_BE_WATCHED: bool> AnyStepper for Driven<S, MAY_BE_WATCHED> {
    fn repeat(&mut self, steps: u64, listener: Option<&mut Listener>) -> Status {
        if !MAY_BE_WATCHED || S::IS_QUICK && listener.is_none() {
            repeat(&mut self.0, steps, Nobody)
        } else {
            repeat(&mut self.0, steps, listener)
        }
    }

    fn counts(&self) -> Stats {
        self.0.counts()
    }

    fn bytes(&self, more: usize) -> usize {
        self.0.bytes(more)
    }

    fn lower_bound(&self) -> u32 {
        self.0.lower_bound()
    }

    fn board(&self, id: u32) -> Option<Board> {
        self.0.board(id)
    }

    fn copy(&self) -> Box<dyn AnyStepper> {
        Box::new(self.clone())
    }
}

#[inline(never)]
fn repeat<'a>(stepper: &mut impl Stepper, steps: u64, mut observer: impl Observer<'a>) -> Status {
    for _ in 0..steps {
        match stepper.step(&mut observer) {
            Status::Running => {}
            end => return end,
        }
    }
    Status::Running
}
