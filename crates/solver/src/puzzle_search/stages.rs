//! The steppers that one search runs, one after the other.
//!
//! Most searches have one. A search that needs pattern tables begins only when they are built.
//! Before that, `Auto` tries IDA* with linear conflicts for a few milliseconds, so that an easy
//! board never waits. It does so even when the tables are ready, which keeps its counts the same.

use super::Status;
use super::choose::Maker;
use super::driver::{AnyStepper, Listener};
use crate::{Algorithm, Board, Event, Heuristic, Options, Puzzle, Stats};

const STEPS_WITHOUT_TABLES: u64 = 30_000;
/// From this estimate on, a start is seldom solved in those steps, and gets only a few.
const FAR: u32 = 32;
const STEPS_IF_FAR: u64 = 1_000;

#[derive(Clone, Default)]
pub(super) struct Stages {
    first_try: Option<Box<dyn AnyStepper>>,
    steps_to_try: u64,
    /// `None` while it waits for pattern tables.
    main: Option<Box<dyn AnyStepper>>,
}

impl Stages {
    /// The puzzle must be solvable.
    pub fn new(puzzle: &Puzzle, options: &Options, maker: Maker) -> Self {
        let size = puzzle.size();
        if options.algorithm.uses_heuristic() && options.heuristic == Heuristic::Pattern {
            return Self::default();
        }
        let stepper = (maker.stepper)(puzzle, options);
        let may_need_tables = options.algorithm == Algorithm::Auto
            && !options.has_costs()
            && !Heuristic::Exact.supports(size)
            && Heuristic::Pattern.supports(size);
        if may_need_tables {
            let is_far = stepper.lower_bound() >= FAR;
            let steps_to_try = if is_far { STEPS_IF_FAR } else { STEPS_WITHOUT_TABLES };
            Self { first_try: Some(stepper), steps_to_try, main: None }
        } else {
            Self::only(stepper)
        }
    }

    pub fn only(stepper: Box<dyn AnyStepper>) -> Self {
        Self { first_try: None, steps_to_try: 0, main: Some(stepper) }
    }

    pub fn run(
        &mut self,
        puzzle: &Puzzle,
        options: &Options,
        maker: Maker,
        steps: u64,
        mut listener: Listener,
    ) -> Status {
        let left = self.steps_left_to_try();
        let (stepper, steps) = match (&mut self.first_try, &mut self.main) {
            (_, Some(main)) => (main, steps),
            // It returns when the first try is over, to let the caller build the tables in slices.
            (Some(first_try), _) if left > 0 => (first_try, steps.min(left)),
            (first_try, main) => {
                let proven = first_try.as_ref().map_or(0, |first_try| first_try.lower_bound());
                let main = main.insert((maker.with_patterns)(puzzle, options, proven));
                if let (Some(_), Some(listener)) = (first_try, &mut listener) {
                    let (heuristic, bound) = (Heuristic::Pattern, main.lower_bound());
                    listener(Event::Restarted { heuristic, bound });
                }
                (main, steps)
            }
        };
        stepper.run(steps, options.memory_limit, listener)
    }

    /// Whether the next step needs pattern tables.
    pub fn needs_tables(&self) -> bool {
        self.main.is_none() && self.steps_left_to_try() == 0
    }

    pub fn stats(&self) -> Stats {
        self.begun().fold(Stats::at_start(1), |before, stepper| {
            let counts = stepper.counts();
            Stats {
                expanded: before.expanded + counts.expanded,
                generated: before.generated + counts.generated,
                stored: before.stored.max(counts.stored),
                max_open: before.max_open.max(counts.max_open),
                max_depth: before.max_depth.max(counts.max_depth),
                peak_bytes: before.peak_bytes + stepper.bytes(0),
            }
        })
    }

    pub fn lower_bound(&self) -> u32 {
        self.begun().map(AnyStepper::lower_bound).max().unwrap_or(0)
    }

    pub fn board(&self, id: u32) -> Option<Board> {
        self.main.as_ref()?.board(id)
    }

    fn steps_left_to_try(&self) -> u64 {
        self.first_try.as_ref().map_or(0, |first| self.steps_to_try - first.counts().expanded)
    }

    fn begun(&self) -> impl Iterator<Item = &dyn AnyStepper> {
        [&self.first_try, &self.main].into_iter().filter_map(Option::as_deref)
    }
}
