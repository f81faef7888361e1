//! Which stepper, over which state space, serves a request.

use super::best_first::BestFirst;
use super::bidirectional::Bidirectional;
use super::blind::Blind;
use super::deepening::Deepening;
use super::descent::Descent;
use super::open::{Buckets, Heap};
use super::stepper::Engine;
use super::with_tables::WithTables;
use crate::heuristic::pattern::{PatternGuide, Patterns};
use crate::space::{General, Ranked};
use crate::{Algorithm, DistanceTable, Error, Estimator, Heuristic, Options, Puzzle, Size};

/// `None` if the puzzle has no solution.
pub(super) fn engine(puzzle: &Puzzle, options: &Options) -> Result<Option<Box<dyn Engine>>, Error> {
    let (goal, size) = (puzzle.goal(), puzzle.size());
    if options.algorithm.uses_heuristic() && !options.heuristic.supports(size) {
        return Err(Error::HeuristicUnavailable(options.heuristic, size));
    }
    if !puzzle.is_solvable() {
        return Ok(None);
    }
    let is_ranked = size == Size::THREE;
    let deepening = |heuristic| -> Result<Box<dyn Engine>, Error> {
        Ok(Box::new(Deepening::new(Estimator::new(heuristic, goal)?, puzzle, options, 0)))
    };
    Ok(Some(match options.algorithm {
        Algorithm::Auto => match DistanceTable::new(goal) {
            Some(table) => Box::new(Descent::new(table, puzzle, options)),
            None if Heuristic::Pattern.supports(size) => Box::new(WithTables::new(
                puzzle,
                options,
                Some(deepening(Heuristic::LinearConflict)?),
            )),
            None => deepening(Heuristic::LinearConflict)?,
        },
        algorithm if algorithm.uses_heuristic() && options.heuristic == Heuristic::Pattern => {
            Box::new(WithTables::new(puzzle, options, None))
        }
        Algorithm::Bfs | Algorithm::Dfs if is_ranked => {
            Box::new(Blind::new(Ranked::new(goal), puzzle, options))
        }
        Algorithm::Bfs | Algorithm::Dfs => {
            Box::new(Blind::new(General::new(size), puzzle, options))
        }
        Algorithm::Bidirectional if is_ranked => {
            Box::new(Bidirectional::new(Ranked::new(goal), puzzle, options))
        }
        Algorithm::Bidirectional => {
            Box::new(Bidirectional::new(General::new(size), puzzle, options))
        }
        Algorithm::AStar | Algorithm::Greedy => {
            best_first(Some(Estimator::new(options.heuristic, goal)?), puzzle, options)
        }
        Algorithm::Ucs => best_first(None, puzzle, options),
        Algorithm::IdaStar => deepening(options.heuristic)?,
        // IDS asks its heuristic only whether a board is the goal.
        Algorithm::Ids => deepening(Heuristic::Misplaced)?,
    }))
}

/// Builds the pattern tables if they are not ready. `proven` is a bound to begin from.
pub(super) fn with_patterns(puzzle: &Puzzle, options: &Options, proven: u32) -> Box<dyn Engine> {
    if options.algorithm.uses_ties() {
        return best_first(Estimator::new(Heuristic::Pattern, puzzle.goal()).ok(), puzzle, options);
    }
    let guide = PatternGuide::new(Patterns::new(puzzle.goal()), puzzle.start());
    Box::new(Deepening::new(guide, puzzle, options, proven))
}

fn best_first(heuristic: Option<Estimator>, puzzle: &Puzzle, options: &Options) -> Box<dyn Engine> {
    if puzzle.size() != Size::THREE {
        let space = General::new(puzzle.size());
        return Box::new(BestFirst::<_, Heap>::new(space, heuristic, puzzle, options));
    }
    let space = Ranked::new(puzzle.goal());
    if options.is_optimal() {
        Box::new(BestFirst::<_, Buckets>::new(space, heuristic, puzzle, options))
    } else {
        Box::new(BestFirst::<_, Heap>::new(space, heuristic, puzzle, options))
    }
}
