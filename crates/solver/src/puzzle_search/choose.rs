//! Which parts a search of a puzzle is given. A fast part is chosen only here, and only where what it
//! assumes holds. Every puzzle here is solvable.
//!
//! `FULL` is false for [`crate::Search::basic`], which leaves out events and hashed boards to keep a download small.

use super::driver::{AnyStepper, boxed};
use crate::frontier::{Buckets, Deque, Heap, buckets};
use crate::heuristic::pattern::{IncrementalPatterns, Patterns};
use crate::heuristic::{Fractional, HeuristicFunction, IncrementalHeuristic, NoHeuristic};
use crate::path::BoardPath;
use crate::ranking::Ranking;
use crate::reached::{FirstPaths, ShortestPaths};
use crate::search::{BestFirst, Bidirectional, Deepening, Descent, General};
use crate::tiles::{Boards, Ranks, SameBoard, Tiles, ToBoard, UnitCost};
use crate::{
    Algorithm, CostEstimator, DistanceTable, Duplicates, Estimator, Heuristic, MoveOrder, OpenKind,
    Options, Puzzle, Size, Stop,
};

/// It tests for the goal only as a node leaves OPEN.
type Usual<P, F, R> = BestFirst<P, F, R, false>;

/// How a search gets its steppers. They are behind pointers so that a program which never uses a `Maker` lacks its code.
#[derive(Clone, Copy)]
pub(super) struct Maker {
    pub stepper: fn(&Puzzle, &Options) -> Box<dyn AnyStepper>,
    /// Builds the pattern tables if they are not ready. It takes a bound to begin from.
    pub with_patterns: fn(&Puzzle, &Options, u32) -> Box<dyn AnyStepper>,
}

/// For options that [`Options::is_usual`] accepts.
pub(super) const fn fast<const FULL: bool>() -> Maker {
    Maker { stepper: on_fast_parts::<FULL>, with_patterns: with_patterns::<FULL> }
}

/// For any others.
pub(super) const GENERAL: Maker =
    Maker { stepper: unusual, with_patterns: |puzzle, options, _| unusual(puzzle, options) };

fn unusual(puzzle: &Puzzle, options: &Options) -> Box<dyn AnyStepper> {
    let options = &options.spelled_out(puzzle.size());
    let avoids_cycles = options.keeps_only_a_path() && options.duplicates == Duplicates::Path;
    let has_whole_h = !options.algorithm.uses_heuristic() || options.heuristic.is_whole();
    if !(avoids_cycles && has_whole_h) || options.has_costs() {
        return on_general_parts(puzzle, fractional(puzzle, options), options);
    }
    let heuristic = path_estimator(puzzle, options);
    let table_bytes = HeuristicFunction::bytes(&heuristic);
    let path = BoardPath::<_, true>::new(puzzle, heuristic, options.order, false);
    boxed::<true, _>(Deepening::new(path, options, 0), SameBoard, options, table_bytes)
}

pub(super) fn needs_hashing(puzzle: &Puzzle, options: &Options) -> bool {
    !options.spelled_out(puzzle.size()).keeps_only_a_path() && puzzle.size() != Size::THREE
}

pub(super) fn on_general_parts(
    puzzle: &Puzzle,
    heuristic: Fractional,
    options: &Options,
) -> Box<dyn AnyStepper> {
    let table_bytes = HeuristicFunction::bytes(&heuristic);
    let problem =
        Boards { puzzle: *puzzle, order: order(options), heuristic, costs: options.move_cost };
    let boards = problem.numbering();
    let search = General::new(problem, boards, options, |direction, order| order.place(direction));
    boxed::<true, _>(search, SameBoard, options, table_bytes)
}

pub(super) fn on_fast_parts<const FULL: bool>(
    puzzle: &Puzzle,
    options: &Options,
) -> Box<dyn AnyStepper> {
    match options.algorithm.descriptor().open {
        OpenKind::Queue | OpenKind::Stack | OpenKind::TwoQueues => {
            if !FULL || puzzle.size() == Size::THREE {
                let problem = ranks(puzzle, NoHeuristic, options);
                uninformed::<FULL, _>(problem.numbering(), problem, options)
            } else {
                let problem = Boards {
                    puzzle: *puzzle,
                    order: order(options),
                    heuristic: NoHeuristic,
                    costs: UnitCost,
                };
                uninformed::<FULL, _>(SameBoard, problem, options)
            }
        }
        OpenKind::Priority => best_first::<FULL>(puzzle, estimator(puzzle, options), options),
        OpenKind::Path => deepening::<FULL>(puzzle, path_estimator(puzzle, options), options, None),
        OpenKind::Varies => match DistanceTable::new(puzzle.goal()) {
            Some(table) => boxed::<FULL, _>(
                Descent::new(puzzle, table, options.order),
                table.ranking,
                options,
                0,
            ),
            None => on_fast_parts::<FULL>(puzzle, &options.spelled_out(puzzle.size())),
        },
        _ => unreachable!("it has only the general parts"),
    }
}

fn with_patterns<const FULL: bool>(
    puzzle: &Puzzle,
    options: &Options,
    proven: u32,
) -> Box<dyn AnyStepper> {
    let is_auto = options.algorithm == Algorithm::Auto;
    let options = options.spelled_out(puzzle.size());
    if !options.keeps_only_a_path() {
        return on_fast_parts::<FULL>(puzzle, &options);
    }
    let patterns = IncrementalPatterns::new(Patterns::new(puzzle.goal()), puzzle.start());
    deepening::<FULL>(puzzle, patterns, &options, is_auto.then_some(proven))
}

fn uninformed<const FULL: bool, P: Tiles<Cost = u32>>(
    to_board: impl ToBoard<P::State>,
    problem: P,
    options: &Options,
) -> Box<dyn AnyStepper> {
    if options.algorithm.descriptor().is_two_sided {
        let reached = FirstPaths::new(&problem);
        return boxed::<FULL, _>(Bidirectional::new(problem, reached), to_board, options, 0);
    }
    let (open, reached) = (Deque::new(options.pushes_on_a_stack()), FirstPaths::new(&problem));
    if options.stop_in_effect() == Stop::Usual {
        boxed::<FULL, _>(Usual::new(problem, open, reached, options), to_board, options, 0)
    } else {
        boxed::<FULL, _>(
            <BestFirst<_, _, _>>::new(problem, open, reached, options),
            to_board,
            options,
            0,
        )
    }
}

pub(super) fn best_first<const FULL: bool>(
    puzzle: &Puzzle,
    heuristic: impl HeuristicFunction<Value = u32>,
    options: &Options,
) -> Box<dyn AnyStepper> {
    let (table_bytes, quality) = (heuristic.bytes(), heuristic.quality());
    if FULL && puzzle.size() != Size::THREE {
        let problem = Boards { puzzle: *puzzle, order: options.order, heuristic, costs: UnitCost };
        let (open, reached) = (Heap::new(options.ties), ShortestPaths::<_, u32>::new(&problem));
        return boxed::<FULL, _>(
            Usual::new(problem, open, reached, options),
            SameBoard,
            options,
            table_bytes,
        );
    }
    let problem = ranks(puzzle, heuristic, options);
    let ranking = problem.numbering();
    if buckets::can_serve(puzzle.size(), options, quality) {
        // No `g` is above the last bucket's `f`, so a byte has room for it.
        let (open, reached) = (Buckets::new(options.ties), ShortestPaths::<_, u8>::new(&problem));
        boxed::<FULL, _>(Usual::new(problem, open, reached, options), ranking, options, table_bytes)
    } else {
        let (open, reached) = (Heap::new(options.ties), ShortestPaths::<_, u32>::new(&problem));
        boxed::<FULL, _>(Usual::new(problem, open, reached, options), ranking, options, table_bytes)
    }
}

/// `auto` gives the bound that its first try has proven. It also prunes more than the move back, since its counts need not match a textbook's.
pub(super) fn deepening<const FULL: bool>(
    puzzle: &Puzzle,
    heuristic: impl IncrementalHeuristic,
    options: &Options,
    proven_by_auto: Option<u32>,
) -> Box<dyn AnyStepper> {
    let table_bytes = heuristic.bytes();
    let path = <BoardPath<_>>::new(puzzle, heuristic, options.order, proven_by_auto.is_some());
    let search = Deepening::new(path, options, proven_by_auto.unwrap_or(0));
    boxed::<FULL, _>(search, SameBoard, options, table_bytes)
}

pub(super) fn ranks<H: HeuristicFunction>(
    puzzle: &Puzzle,
    heuristic: H,
    options: &Options,
) -> Ranks<H> {
    Ranks::new(puzzle, Ranking::new(puzzle.goal()), order(options), heuristic)
}

/// A stack gives back the last push first, so the first move is pushed last.
fn order(options: &Options) -> MoveOrder {
    if options.pushes_on_a_stack() { options.order.reversed() } else { options.order }
}

/// The `h` that the options name, or 0 if the algorithm uses none.
pub(super) fn estimator(puzzle: &Puzzle, options: &Options) -> Estimator {
    if options.algorithm.uses_heuristic() {
        Estimator::for_goal(options.heuristic, puzzle.goal())
    } else {
        Estimator::zero(puzzle.goal())
    }
}

/// The same for the general parts, weighted to match what moves cost.
pub(super) fn fractional(puzzle: &Puzzle, options: &Options) -> Fractional {
    if options.has_costs() && options.algorithm.uses_heuristic() {
        let weighted = CostEstimator::for_goal(options.heuristic, puzzle.goal(), options.move_cost);
        Fractional::Weighted(Box::new(weighted))
    } else {
        estimator(puzzle, options).into()
    }
}

/// IDS has no `h`, but spots the goal quickest by one that no other board has.
fn path_estimator(puzzle: &Puzzle, options: &Options) -> Estimator {
    let is_informed = options.algorithm.uses_heuristic();
    let heuristic = if is_informed { options.heuristic } else { Heuristic::Misplaced };
    Estimator::for_goal(heuristic, puzzle.goal())
}

/// The numbers that a search gives to the start and, if it grows from there too, to the goal.
pub(super) fn root_ids(puzzle: &Puzzle, options: &Options) -> Vec<u32> {
    let is_two_sided =
        options.algorithm.descriptor().is_two_sided && puzzle.start() != puzzle.goal();
    let roots = [puzzle.start(), puzzle.goal()].into_iter().take(1 + usize::from(is_two_sided));
    if options.is_usual() && !options.keeps_only_a_path() && puzzle.size() == Size::THREE {
        let ranking = Ranking::new(puzzle.goal());
        roots.filter_map(|board| ranking.find(board)).collect()
    } else {
        (0..roots.len() as u32).collect()
    }
}
