//! Least costs, each searched for once however many answers need it. Where each move costs 1, they are
//! shortest lengths.

use std::collections::HashMap;

use jiugong_solver::{Puzzle, Size};

use crate::outcome::Ending;
use crate::request::Request;
use crate::solving::{Clock, Solving};

const MOST_KEPT: usize = 20_000;

/// What a search has shown so far.
#[derive(Clone, Copy, Default)]
pub struct Known {
    pub least: Option<usize>,
    /// The cost of the best solution so far.
    pub best: Option<usize>,
    pub millis: f64,
    has_ended: bool,
}

#[derive(Default)]
pub struct Distances {
    known: HashMap<Puzzle, Known>,
    running: Option<(Puzzle, Solving)>,
    /// How many searches have been begun.
    pub searches: usize,
}

impl Distances {
    /// Searches for a moment. Gives what is known once the search has ended, or once `is_enough` says so.
    pub fn find(
        &mut self,
        request: &Request,
        clock: Clock,
        is_enough: &dyn Fn(&Known) -> bool,
    ) -> Option<Known> {
        let puzzle = *request.puzzle();
        if puzzle.size() == Size::THREE {
            let least = request.least_cost().map(|it| it as usize);
            return Some(Known { least, ..Known::default() });
        }
        if !puzzle.is_solvable() {
            return Some(Known::default());
        }
        if let Some(known) = self.known.get(&puzzle).filter(|it| it.has_ended || is_enough(it)) {
            return Some(*known);
        }
        self.running.take_if(|(running, _)| *running != puzzle);
        let (_, solving) = self.running.get_or_insert_with(|| {
            self.searches += 1;
            (puzzle, Solving::new(request.automatic()))
        });
        let outcome = solving.run(clock, 2.0);
        if self.known.len() >= MOST_KEPT {
            self.known.clear();
        }
        let cost = |moves| request.method().move_cost().of_path(puzzle.start(), moves) as usize;
        let known = Known {
            least: if outcome.optimal { outcome.solution().map(cost) } else { None },
            best: outcome.moves().map(cost),
            millis: outcome.millis,
            has_ended: outcome.ending != Ending::Running,
        };
        self.known.insert(puzzle, known);
        None
    }
}
