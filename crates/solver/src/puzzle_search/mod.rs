//! A search of a sliding puzzle: it picks the parts, runs a little at a time, and reports events.

#[allow(missing_docs, reason = "it is not public API")]
pub mod census;
mod choose;
mod driver;
mod own;
mod stages;
#[cfg(test)]
mod tests;

use crate::heuristic::{HeuristicFunction, pattern};
use crate::{
    Board, CostEstimator, Direction, Error, Estimator, Event, Heuristic, Node, Options, Puzzle,
    Stats, watcher,
};
use driver::Listener;
use stages::Stages;

/// Where a search stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is more to do.
    Running,
    /// The blank's moves from start to goal.
    Solved(Vec<Direction>),
    /// No moves lead from start to goal. Parity proves it, with no search.
    Unsolvable,
    /// Going on would pass [`Options::memory_limit`].
    OutOfMemory,
    /// OPEN ran empty without the goal. That does not make the puzzle unsolvable: the search may
    /// have left boards out. A search that leaves none out never ends this way.
    Exhausted,
    /// The `h` given to [`Search::with_heuristic`] was negative, infinite or NaN on this board.
    BadEstimate(Box<Board>),
}

/// A search that can be advanced a little at a time. However the work is sliced, the events and
/// the counts are the same. So are a clone's, but for `peak_bytes`: it has no spare capacity.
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
#[derive(Clone)]
pub struct Search {
    puzzle: Puzzle,
    options: Options,
    maker: choose::Maker,
    stages: Stages,
    status: Status,
    /// Of the start, if `h` is the caller's own.
    own_h: Option<f64>,
}

impl Search {
    /// A search at step 0. Fails if it needs a heuristic that the board's size does not have.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        let maker = if options.is_usual() { choose::fast::<true>() } else { choose::GENERAL };
        Self::made_by(maker, puzzle, options)
    }

    /// `None` unless [`Search::is_basic`]. It tells no events, and must not be cloned. A program that
    /// calls only this is linked without the other searches and the events, which is how the page
    /// keeps its first download small.
    #[doc(hidden)]
    pub fn basic(puzzle: &Puzzle, options: &Options) -> Option<Self> {
        let make = || Self::made_by(choose::fast::<false>(), puzzle, options).ok();
        Self::is_basic(puzzle, options).then(make)?
    }

    /// Whether the options are usual, and the search needs no hash table of boards.
    #[doc(hidden)]
    pub fn is_basic(puzzle: &Puzzle, options: &Options) -> bool {
        options.is_usual() && !choose::needs_hashing(puzzle, options)
    }

    fn made_by(maker: choose::Maker, puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        if options.algorithm.uses_heuristic() && !options.heuristic.supports(puzzle.size()) {
            return Err(Error::HeuristicUnavailable(options.heuristic, puzzle.size()));
        }
        let (stages, status) = if puzzle.is_solvable() {
            (Stages::new(puzzle, options, maker), Status::Running)
        } else {
            (Stages::default(), Status::Unsolvable)
        };
        Ok(Self { puzzle: *puzzle, options: *options, maker, stages, status, own_h: None })
    }

    /// The nodes on OPEN at step 0: the start, and the goal too if the search grows from both. An
    /// unsolvable puzzle has none. If the start's `h` needs pattern tables, this builds them.
    pub fn roots(&self) -> Vec<Node> {
        if self.status == Status::Unsolvable {
            return Vec::new();
        }
        let options = self.options.spelled_out(self.puzzle.size());
        let built_in = || choose::fractional(&self.puzzle, &options).of(self.puzzle.start());
        let h = self.own_h.unwrap_or_else(built_in);
        watcher::roots(choose::root_ids(&self.puzzle, &options), h, options.factors())
    }

    /// Makes at most `steps` expansions.
    pub fn advance(&mut self, steps: u64) -> &Status {
        self.run(steps, None)
    }

    /// Makes at most `steps` expansions, and tells `observer` all that happens in them.
    pub fn observe(&mut self, steps: u64, observer: &mut dyn FnMut(Event)) -> &Status {
        self.run(steps, Some(observer))
    }

    fn run(&mut self, steps: u64, listener: Listener) -> &Status {
        if matches!(self.status, Status::Running) {
            let Self { puzzle, options, maker, stages, .. } = self;
            self.status = stages.run(puzzle, options, *maker, steps, listener);
        }
        &self.status
    }

    /// The percentage built, if the next step needs pattern tables that are not ready. That step
    /// would build them all at once; [`Search::build_tables`] does it a little at a time.
    pub fn tables_progress(&self) -> Option<u8> {
        let needs_tables = matches!(self.status, Status::Running) && self.stages.needs_tables();
        needs_tables.then(|| pattern::progress(self.puzzle.goal()))?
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

    /// Whether a solution that it finds is a shortest one or, where moves differ in cost, a cheapest one.
    pub fn is_optimal(&self) -> bool {
        self.options.is_optimal()
    }

    /// The counts so far.
    pub fn stats(&self) -> Stats {
        if matches!(self.status, Status::Unsolvable) {
            Stats::default()
        } else {
            self.stages.stats()
        }
    }

    /// A number of moves that no solution is below, by the work done so far. 0 if there is no solution.
    pub fn lower_bound(&self) -> u32 {
        if matches!(self.status, Status::Unsolvable) {
            return 0;
        }
        let (start, goal) = (self.puzzle.start(), self.puzzle.goal());
        let estimate = Estimator::for_goal(Heuristic::LinearConflict, goal).of(start);
        let proves_length = self.is_optimal() && !self.options.has_costs();
        let bound = if proves_length { self.stages.lower_bound().max(estimate) } else { estimate };
        // Each move changes the Manhattan distance by one, so every solution has its parity.
        let bound = bound + (bound + estimate) % 2;
        // Once the goal has left OPEN, what remains there may be deeper than the solution.
        if let Status::Solved(moves) = &self.status { bound.min(moves.len() as u32) } else { bound }
    }

    /// A cost that no solution is below. Where each move costs 1, it is [`Search::lower_bound`].
    pub fn cost_bound(&self) -> u32 {
        if !self.options.has_costs() || matches!(self.status, Status::Unsolvable) {
            return self.lower_bound();
        }
        let (start, goal, move_cost) =
            (self.puzzle.start(), self.puzzle.goal(), self.options.move_cost);
        let estimate = CostEstimator::for_goal(Heuristic::LinearConflict, goal, move_cost);
        let estimate = estimate.exactly(start) as u32;
        match &self.status {
            _ if !self.is_optimal() => estimate,
            Status::Solved(moves) => move_cost.of_path(start, moves),
            _ => self.stages.lower_bound().max(estimate),
        }
    }

    /// The board behind a [`Node::id`] that this search reported.
    pub fn board(&self, id: u32) -> Option<Board> {
        self.stages.board(id)
    }
}

/// Runs a search to its end. IDA* and IDS on a large, well-shuffled board may never get there:
/// use [`Search::advance`] to keep control.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Result<Search, Error> {
    let mut search = Search::new(puzzle, options)?;
    while matches!(search.advance(u64::MAX), Status::Running) {}
    Ok(search)
}
