//! Spare cores, for one search: they build its pattern tables with it, and look for short solutions.

use std::sync::mpsc::{Receiver, Sender, channel};

use jiugong_core::helping::Helper;
use jiugong_core::outcome::{Ending, Outcome};
use jiugong_core::request::Request;
use jiugong_core::solver::{Algorithm, Heuristic, Options, Puzzle, Search};

use crate::cores::room;
use crate::output::clock;

/// Their threads end soon after it is dropped.
pub struct Helpers {
    request: Request,
    has_helped_with_tables: bool,
    found: Option<Receiver<Outcome>>,
    best: Option<Outcome>,
}

impl Helpers {
    pub fn new(request: &Request) -> Self {
        Self { request: *request, has_helped_with_tables: false, found: None, best: None }
    }

    /// Starts what help the search now needs, and gives it the shortest solution that any has found.
    pub fn help(&mut self, outcome: &mut Outcome) {
        let puzzle = *self.request.puzzle();
        if outcome.tables.is_some() && !self.has_helped_with_tables && room().cores > 1 {
            self.has_helped_with_tables = true;
            rayon::spawn(move || build_tables(&puzzle));
        }
        if !outcome.wants_help() {
            return;
        }
        let found = self.found.get_or_insert_with(|| {
            let (give, found) = channel();
            for place in 1..=room().for_helpers(&self.request) {
                let give = give.clone();
                rayon::spawn(move || shorten(Helper::new(puzzle, place), &give));
            }
            found
        });
        self.best =
            self.best.take().into_iter().chain(found.try_iter()).min_by_key(Outcome::length);
        if let Some(best) = &self.best {
            outcome.take_help(best);
        }
    }
}

/// The solver keeps tables for the whole process, so any search that needs them will do.
fn build_tables(puzzle: &Puzzle) {
    let mut options = Options::new(Algorithm::IdaStar);
    options.heuristic = Heuristic::Pattern;
    let Ok(mut search) = Search::new(puzzle, &options) else { return };
    while search.tables_progress().is_some() {
        search.build_tables();
    }
}

fn shorten(mut helper: Helper, give: &Sender<Outcome>) {
    let clock = clock();
    loop {
        let outcome = helper.run(&clock, 10.0);
        let is_done = outcome.ending != Ending::Running;
        if give.send(outcome).is_err() || is_done {
            return;
        }
    }
}
