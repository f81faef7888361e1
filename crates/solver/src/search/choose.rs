//! Which stepper, made of which parts, serves a request. A fast part is chosen only here, and only
//! where what it assumes holds. Every puzzle here is solvable. `W` is false for a basic search, which
//! is never watched and hashes no boards.

use super::best_first::BestFirst;
use super::bidirectional::Bidirectional;
use super::deepening::Deepening;
use super::descent::Descent;
use super::stepper::{AnyStepper, boxed};
use super::uninformed::Uninformed;
use crate::frontier::{Buckets, Heap, HeapKey};
use crate::heuristic::HeuristicFunction;
use crate::heuristic::pattern::{IncrementalPatterns, Patterns};
use crate::problem::{HashedPuzzle, Problem, RankedPuzzle, State};
use crate::reached::{BytePerBoard, WordPerBoard};
use crate::{DistanceTable, Estimator, Heuristic, OpenKind, Options, Puzzle};

/// How a search gets its steppers. Only those that a program's makers name are linked into it.
#[derive(Clone, Copy)]
pub(super) struct Maker {
    pub stepper: fn(&Puzzle, &Options) -> Box<dyn AnyStepper>,
    /// Takes a bound to begin from.
    pub with_patterns: fn(&Puzzle, &Options, u32) -> Box<dyn AnyStepper>,
}

pub(super) const fn usual<const W: bool>() -> Maker {
    Maker { stepper: stepper::<W>, with_patterns: with_patterns::<W> }
}

pub(super) fn needs_hashing(puzzle: &Puzzle, options: &Options) -> bool {
    let open = options.spelled_out(puzzle.size()).algorithm.descriptor().open;
    open != OpenKind::Path && !RankedPuzzle::can_serve(puzzle)
}

/// For options that [`Options::is_usual`] accepts.
pub(super) fn stepper<const W: bool>(puzzle: &Puzzle, options: &Options) -> Box<dyn AnyStepper> {
    let open = options.algorithm.descriptor().open;
    let is_ranked = !W || RankedPuzzle::can_serve(puzzle);
    // A stack gives back the last push first, so DFS pushes the first move last.
    let order = if open == OpenKind::Stack { options.order.reversed() } else { options.order };
    let (ranked, hashed) =
        (|| RankedPuzzle::new(puzzle, order), || HashedPuzzle::new(puzzle, order));
    match open {
        OpenKind::Queue | OpenKind::Stack if is_ranked => {
            boxed::<W>(Uninformed::new(ranked(), options))
        }
        OpenKind::Queue | OpenKind::Stack => boxed::<W>(Uninformed::new(hashed(), options)),
        OpenKind::TwoQueues if is_ranked => boxed::<W>(Bidirectional::new(ranked())),
        OpenKind::TwoQueues => boxed::<W>(Bidirectional::new(hashed())),
        OpenKind::Priority => best_first::<W, _>(puzzle, estimator(puzzle, options), options),
        OpenKind::Path => {
            boxed::<W>(Deepening::<_>::new(puzzle, for_deepening(puzzle, options), options, 0))
        }
        OpenKind::Siblings | OpenKind::Layers => unreachable!("they are not usual"),
        OpenKind::Varies => match DistanceTable::new(puzzle.goal()) {
            Some(table) => boxed::<W>(Descent::new(puzzle, table, order)),
            None => stepper::<W>(puzzle, &options.spelled_out(puzzle.size())),
        },
    }
}

/// IDS asks only whether `h` is 0, so it needs one that is 0 on the goal and nowhere else.
pub(super) fn for_deepening(puzzle: &Puzzle, options: &Options) -> Estimator {
    let heuristic =
        if options.algorithm.uses_heuristic() { options.heuristic } else { Heuristic::Misplaced };
    Estimator::for_goal(heuristic, puzzle.goal())
}

/// Builds the pattern tables if they are not ready. `proven` is a bound to begin from.
pub(super) fn with_patterns<const W: bool>(
    puzzle: &Puzzle,
    options: &Options,
    proven: u32,
) -> Box<dyn AnyStepper> {
    let is_auto = options.algorithm == crate::Algorithm::Auto;
    let options = options.spelled_out(puzzle.size());
    if options.algorithm.descriptor().open != OpenKind::Path {
        return stepper::<W>(puzzle, &options);
    }
    let patterns = IncrementalPatterns::new(Patterns::new(puzzle.goal()), puzzle.start());
    let mut search = Deepening::<_>::new(puzzle, patterns, &options, proven);
    if is_auto {
        search.prune_duplicates(options.order);
    }
    boxed::<W>(search)
}

/// Best-first search with an `h` in whole numbers.
pub(super) fn best_first<const W: bool, H>(
    puzzle: &Puzzle,
    heuristic: H,
    options: &Options,
) -> Box<dyn AnyStepper>
where
    H: HeuristicFunction<Value = u32>,
{
    if !Buckets::can_serve(puzzle.size(), options, heuristic.quality()) {
        return best_first_with_any_h::<W, _>(puzzle, heuristic, options);
    }
    // No `g` is above the last bucket's `f`, so a byte has room for it.
    let (problem, open) = (RankedPuzzle::new(puzzle, options.order), Buckets::new(options));
    boxed::<W>(BestFirst::<_, _, _, BytePerBoard<_>>::new(problem, heuristic, open, options))
}

/// Best-first search that assumes nothing of `h`: it may be a fraction, or inconsistent.
pub(super) fn best_first_with_any_h<const W: bool, H>(
    puzzle: &Puzzle,
    heuristic: H,
    options: &Options,
) -> Box<dyn AnyStepper>
where
    H: HeuristicFunction<Value: HeapKey>,
{
    let open = Heap::new(options);
    if !W || RankedPuzzle::can_serve(puzzle) {
        let problem = RankedPuzzle::new(puzzle, options.order);
        boxed::<W>(BestFirst::<_, _, _, WordPerBoard<_>>::new(problem, heuristic, open, options))
    } else {
        let problem = HashedPuzzle::new(puzzle, options.order);
        boxed::<W>(BestFirst::<_, _, _, WordPerBoard<_>>::new(problem, heuristic, open, options))
    }
}

/// The `h` that the options name, or 0 if the algorithm uses none.
pub(super) fn estimator(puzzle: &Puzzle, options: &Options) -> Estimator {
    if options.algorithm.uses_heuristic() {
        Estimator::for_goal(options.heuristic, puzzle.goal())
    } else {
        Estimator::zero(puzzle.goal())
    }
}

/// The states that [`stepper`] begins with.
pub(super) fn root_states(puzzle: &Puzzle, options: &Options) -> Vec<State> {
    fn ends(problem: impl Problem) -> [State; 2] {
        [problem.start(), problem.goal()]
    }
    let [start, goal] = if RankedPuzzle::can_serve(puzzle) {
        ends(RankedPuzzle::new(puzzle, options.order))
    } else {
        ends(HashedPuzzle::new(puzzle, options.order))
    };
    match options.algorithm.descriptor().open {
        _ if !options.is_usual() => vec![0],
        OpenKind::Path => vec![0],
        OpenKind::TwoQueues if start != goal => vec![start, goal],
        _ => vec![start],
    }
}
