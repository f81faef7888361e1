//! The one loop that drives every search of a puzzle.

use super::Status;
use crate::node::{Nobody, Observer};
use crate::options::Factors;
use crate::search::{Progress, Stepper};
use crate::tiles::ToBoard;
use crate::watcher::Watcher;
use crate::{Board, Direction, Event, Options, Stats};

pub(super) type Listener<'a, 'b> = Option<&'a mut (dyn FnMut(Event) + 'b)>;

/// A stepper with its type hidden.
pub(super) trait AnyStepper: Send {
    fn repeat(&mut self, steps: u64, listener: Listener) -> Status;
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
    pub fn run(&mut self, mut steps: u64, memory_limit: usize, mut listener: Listener) -> Status {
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

/// Unless `MAY_BE_WATCHED`, it tells no events and is never cloned, so the code for those is left out of the download.
#[derive(Clone)]
struct Driven<S, T, const MAY_BE_WATCHED: bool> {
    stepper: S,
    to_board: T,
    factors: Factors,
    table_bytes: usize,
}

/// `table_bytes` are those of the heuristic's tables.
pub(super) fn boxed<const MAY_BE_WATCHED: bool, S>(
    stepper: S,
    to_board: impl ToBoard<S::State>,
    options: &Options,
    table_bytes: usize,
) -> Box<dyn AnyStepper>
where
    S: Stepper<Action = Direction> + Clone + Send + 'static,
{
    let factors = options.factors();
    Box::new(Driven::<_, _, MAY_BE_WATCHED> { stepper, to_board, factors, table_bytes })
}

impl<S, T, const MAY_BE_WATCHED: bool> AnyStepper for Driven<S, T, MAY_BE_WATCHED>
where
    S: Stepper<Action = Direction> + Clone + Send + 'static,
    T: ToBoard<S::State>,
{
    fn repeat(&mut self, steps: u64, listener: Listener) -> Status {
        match listener {
            Some(hear) if MAY_BE_WATCHED => {
                let show_state = |state: &S::State| self.to_board.board(state);
                let watcher = Watcher { hear, factors: self.factors, show_state };
                repeat(&mut self.stepper, steps, watcher)
            }
            _ => repeat(&mut self.stepper, steps, Nobody),
        }
    }

    fn counts(&self) -> Stats {
        self.stepper.counts()
    }

    fn bytes(&self, more: usize) -> usize {
        self.stepper.bytes(more) + self.table_bytes
    }

    fn lower_bound(&self) -> u32 {
        self.stepper.lower_bound()
    }

    fn board(&self, id: u32) -> Option<Board> {
        Some(self.to_board.board(&self.stepper.state(id)?))
    }

    fn copy(&self) -> Box<dyn AnyStepper> {
        assert!(MAY_BE_WATCHED);
        Box::new(self.clone())
    }
}

#[inline(never)]
fn repeat<S: Stepper<Action = Direction>>(
    stepper: &mut S,
    steps: u64,
    mut observer: impl Observer<S::State, Direction>,
) -> Status {
    for _ in 0..steps {
        match stepper.step(&mut observer) {
            Progress::Running => {}
            Progress::Solved(moves, _) => return Status::Solved(moves),
            Progress::Exhausted => return Status::Exhausted,
        }
    }
    Status::Running
}
