//! Which stepper, over which state space, serves a request.

use super::best_first::BestFirst;
use super::bidirectional::Bidirectional;
use super::blind::Blind;
use super::deepening::Deepening;
use super::descent::Descent;
use super::open::{Buckets, Heap};
use super::stepper::Engine;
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
        Ok(Box::new(Deepening::new(Estimator::new(heuristic, goal)?, puzzle, options)))
    };
    Ok(Some(match options.algorithm {
        Algorithm::Auto => match DistanceTable::new(goal) {
            Some(table) => Box::new(Descent::new(table, puzzle, options)),
            None => deepening(Heuristic::LinearConflict)?,
        },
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
