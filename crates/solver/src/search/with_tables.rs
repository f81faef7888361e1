//! A search that needs pattern tables, and so may have to wait for them.
//!
//! `Auto` first tries IDA* with linear conflicts for a few milliseconds, so that an easy board
//! never waits. It does so even when the tables are ready, which keeps its counts the same.

use super::stepper::Engine;
use super::{Event, Stats, Status, choose};
use crate::heuristic::pattern;
use crate::{Board, Heuristic, Options, Puzzle};

const STEPS_WITHOUT_TABLES: u64 = 30_000;

pub(super) struct WithTables {
    puzzle: Puzzle,
    options: Options,
    first_try: Option<Box<dyn Engine>>,
    main: Option<Box<dyn Engine>>,
}

impl WithTables {
    pub fn new(puzzle: &Puzzle, options: &Options, first_try: Option<Box<dyn Engine>>) -> Self {
        Self { puzzle: *puzzle, options: *options, first_try, main: None }
    }

    fn steps_left_to_try(&self) -> u64 {
        self.first_try.as_ref().map_or(0, |first| STEPS_WITHOUT_TABLES - first.stats().expanded)
    }

    fn stages(&self) -> impl Iterator<Item = &dyn Engine> {
        self.first_try.iter().chain(&self.main).map(Box::as_ref)
    }
}

impl Engine for WithTables {
    fn run(
        &mut self,
        steps: u64,
        memory_limit: usize,
        mut observer: Option<&mut dyn FnMut(Event)>,
    ) -> Status {
        let (left, Self { puzzle, options, first_try, main }) = (self.steps_left_to_try(), self);
        match first_try {
            // It returns when the first try is over, to let the caller build the tables in slices.
            Some(first) if left > 0 => first.run(steps.min(left), memory_limit, observer),
            _ => {
                let is_restart = main.is_none() && first_try.is_some();
                let proven = first_try.as_ref().map_or(0, |first| first.lower_bound());
                let main =
                    main.get_or_insert_with(|| choose::with_patterns(puzzle, options, proven));
                if let Some(observer) = observer.as_mut().filter(|_| is_restart) {
                    let (heuristic, bound) = (Heuristic::Pattern, main.lower_bound());
                    observer(Event::Restarted { heuristic, bound });
                }
                main.run(steps, memory_limit, observer)
            }
        }
    }

    fn tables_progress(&self) -> Option<u8> {
        (self.main.is_none() && self.steps_left_to_try() == 0)
            .then(|| pattern::progress(self.puzzle.goal()))?
    }

    fn stats(&self) -> Stats {
        let together = |a: Stats, b: Stats| Stats {
            expanded: a.expanded + b.expanded,
            generated: a.generated + b.generated,
            stored: a.stored.max(b.stored),
            max_open: a.max_open.max(b.max_open),
            max_depth: a.max_depth.max(b.max_depth),
            peak_bytes: a.peak_bytes + b.peak_bytes,
        };
        self.stages().map(Engine::stats).fold(Stats::at_start(1), together)
    }

    fn lower_bound(&self) -> u32 {
        self.stages().map(Engine::lower_bound).max().unwrap_or(0)
    }

    fn board(&self, id: u32) -> Option<Board> {
        self.main.as_ref()?.board(id)
    }

    fn copy(&self) -> Box<dyn Engine> {
        let [first_try, main] =
            [&self.first_try, &self.main].map(|stage| stage.as_ref().map(|it| it.copy()));
        Box::new(Self { first_try, main, ..*self })
    }
}
