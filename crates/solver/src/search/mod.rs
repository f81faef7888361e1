//! The searches. Each is written once, as a [`stepper::Stepper`] that makes one expansion at a
//! time; solving, pausing and watching are all loops over that step.
//!
//! | File | Algorithms |
//! | --- | --- |
//! | `blind.rs` | BFS, DFS |
//! | `bidirectional.rs` | bidirectional BFS |
//! | `best_first.rs` | A*, weighted A*, uniform-cost, greedy |
//! | `deepening.rs` | IDA*, IDS |
//! | `descent.rs` | the walk down a table of true distances |

mod best_first;
mod bidirectional;
mod blind;
mod choose;
mod deepening;
mod deque;
mod descent;
mod event;
mod open;
mod stepper;
mod tree;
mod with_tables;

pub(crate) use blind::flood;
pub use event::{Event, Fate, Node};

use crate::heuristic::pattern;
use crate::{Board, Direction, Error, Estimator, Heuristic, Options, Puzzle};
use stepper::Engine;

/// Where a search stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is more to do.
    Running,
    /// The blank's moves from start to goal.
    Solved(Vec<Direction>),
    /// No moves lead from start to goal.
    Unsolvable,
    /// Going on would pass [`Options::memory_limit`].
    OutOfMemory,
}

/// What a search has cost so far.
///
/// IDA* and IDS add up their counts over all iterations. They keep no OPEN, so for them `stored`
/// and `max_open` are the most boards that the stack has held at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Nodes whose successors were produced. A goal found on removal is not expanded.
    pub expanded: u64,
    /// Successors produced, duplicates included, the start not.
    pub generated: u64,
    /// Distinct boards ever put on OPEN, the start included.
    pub stored: u64,
    /// The most live entries on OPEN after any expansion.
    pub max_open: u64,
    /// The depth of the deepest stored node.
    pub max_depth: u32,
    /// The search's own memory. It includes a heuristic's tables, but not the 3×3 move table.
    pub peak_bytes: usize,
}

/// A search that can be advanced a little at a time. However the work is sliced, the events and
/// the counts are the same.
///
/// ```
/// use jiugong_solver::{Algorithm, Event, Options, Puzzle, Search};
///
/// let puzzle = Puzzle::new("283164705".parse()?, "123804765".parse()?)?;
/// let mut search = Search::new(&puzzle, &Options::new(Algorithm::AStar))?;
/// let mut taken = Vec::new();
/// search.observe(3, &mut |event| {
///     if let Event::Expanded { node, .. } = event {
///         taken.push((node.g, node.h));
///     }
/// });
/// assert_eq!(taken, [(0, 5), (1, 4), (2, 3)]);
/// # Ok::<(), jiugong_solver::Error>(())
/// ```
pub struct Search {
    puzzle: Puzzle,
    /// `None` for an unsolvable puzzle, which is never searched.
    engine: Option<Box<dyn Engine>>,
    memory_limit: usize,
    status: Status,
}

impl Search {
    /// A search at step 0. Fails if it needs a heuristic that the board's size does not have.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        let engine = choose::engine(puzzle, options)?;
        let status = if engine.is_some() { Status::Running } else { Status::Unsolvable };
        Ok(Self { puzzle: *puzzle, engine, memory_limit: options.memory_limit, status })
    }

    /// Makes at most `steps` expansions.
    pub fn advance(&mut self, steps: u64) -> &Status {
        self.run(steps, None)
    }

    /// Makes at most `steps` expansions, and tells `observer` all that happens in them.
    pub fn observe(&mut self, steps: u64, observer: &mut dyn FnMut(Event)) -> &Status {
        self.run(steps, Some(observer))
    }

    fn run(&mut self, steps: u64, observer: Option<&mut dyn FnMut(Event)>) -> &Status {
        if let (Status::Running, Some(engine)) = (&self.status, &mut self.engine) {
            self.status = engine.run(steps, self.memory_limit, observer);
        }
        &self.status
    }

    /// The percentage built, if the next step needs pattern tables that are not ready. That step
    /// would build them all at once; [`Search::build_tables`] does it a little at a time.
    pub fn tables_progress(&self) -> Option<u8> {
        self.engine.as_ref().filter(|_| self.status == Status::Running)?.tables_progress()
    }

    /// Does a few milliseconds of work on those tables. They outlive the search.
    pub fn build_tables(&mut self) {
        if self.tables_progress().is_some() {
            pattern::build_some(self.puzzle.goal());
        }
    }

    /// Running, or how it ended.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The counts so far.
    pub fn stats(&self) -> Stats {
        self.engine.as_ref().map(|engine| engine.stats()).unwrap_or_default()
    }

    /// A length that no solution can beat, by the work done so far. 0 if there is no solution.
    pub fn lower_bound(&self) -> u32 {
        let Some(engine) = &self.engine else { return 0 };
        let (start, goal) = (self.puzzle.start(), self.puzzle.goal());
        let estimate = Estimator::new(Heuristic::LinearConflict, goal).map_or(0, |h| h.of(start));
        let bound = engine.lower_bound().max(estimate);
        // Each move changes the Manhattan distance by one, so every solution has its parity.
        let bound = bound + (bound + estimate) % 2;
        // Once the goal has left OPEN, what remains there may be deeper than the solution.
        if let Status::Solved(moves) = &self.status { bound.min(moves.len() as u32) } else { bound }
    }

    /// The board behind a [`Node::id`] that this search reported.
    pub fn board(&self, id: u32) -> Option<Board> {
        self.engine.as_ref()?.board(id)
    }
}

/// A clone goes on exactly as the original would. It has no spare capacity, so its `peak_bytes` can
/// differ.
impl Clone for Search {
    fn clone(&self) -> Self {
        let engine = self.engine.as_ref().map(|engine| engine.copy());
        Self { engine, status: self.status.clone(), ..*self }
    }
}

/// Runs a search to its end. IDA* and IDS on a large, well-shuffled board may never get there:
/// use [`Search::advance`] to keep control.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Result<Search, Error> {
    let mut search = Search::new(puzzle, options)?;
    while *search.advance(u64::MAX) == Status::Running {}
    Ok(search)
}
