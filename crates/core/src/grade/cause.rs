//! The bug behind a program's failures. One is named only if the evidence shows it.

use jiugong_solver::{
    Algorithm, Board, CostEstimator, Direction, Duplicates, Heuristic, MoveCost, Options, Search,
    Weight,
};
use serde::{Deserialize, Serialize};

use super::boards::{is_plain_manhattan, is_too_long, path_by, path_of, under_usual_conventions};
use super::effort::Effort;
use super::lab::Lab;
use super::result::{Fault, TestResult};
use super::stale_heap;
use super::test::{Part, Test};
use crate::check::program::candidates;
use crate::check::program::mistakes::Cause;
use crate::method::Method;
use crate::number::sort_by_key;
use crate::read::only;
use crate::request::Request;

/// No bug that is tried takes nearly so many on a quick test.
const MOST_EXPANSIONS: u64 = 50_000;
const FEWEST_TO_COMPARE: usize = 10;
/// Some convention of some bug gives any one or two long paths by chance.
const FEWEST_LONG_PATHS: usize = 3;
const IGNORES_COSTS: Bug = Bug::Search(Cause::IgnoresCosts);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bug {
    StartIsGoal,
    FirstPathKept,
    /// A cheaper path changes a node within the heap, which is not put in order again.
    StaleHeap,
    HTooHigh,
    BlankInParity,
    /// It works for one goal alone.
    OneGoal,
    IgnoresInput,
    Unsolvable,
    Crash,
    Timeout,
    OutOfMemory,
    /// One that a log can show too.
    Search(Cause),
}

impl Bug {
    /// The reply's `cause`.
    pub fn name(self) -> &'static str {
        match self {
            Self::StartIsGoal => "start-is-goal",
            Self::FirstPathKept => "first-path-kept",
            Self::StaleHeap => "stale-heap",
            Self::HTooHigh => "h-too-high",
            Self::BlankInParity => "blank-in-parity",
            Self::OneGoal => "other-goal",
            Self::IgnoresInput => "ignores-input",
            Self::Unsolvable => "unsolvable",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::OutOfMemory => "out-of-memory",
            Self::Search(cause) => cause.name(),
        }
    }
}

/// The bug that `failure`, one of the `results`, shows. `lengthening` is what explains any long paths.
pub fn behind(
    failure: &TestResult,
    results: &[TestResult],
    effort: Option<Effort>,
    lengthening: Option<Bug>,
) -> Option<Bug> {
    let fault = failure.fault()?;
    let failures = || results.iter().filter(|it| it.fault().is_some());
    let fails_only = |part| failures().all(|it| it.test.part == part || it.test.part.is_slow());
    let passes = |part| {
        results.iter().any(|it| it.test.part == part) && failures().all(|it| it.test.part != part)
    };
    let in_search =
        if let Some(Effort::Faulty(cause)) = effort { Some(Bug::Search(cause)) } else { None };
    match (failure.test.part, fault) {
        _ if has_one_answer(results) => Some(Bug::IgnoresInput),
        // What it prints as a cost then says nothing of its search.
        _ if failures().any(|it| it.fault() == Some(Fault::WrongCost))
            && failure.path.is_none() =>
        {
            None
        }
        (Part::StartIsGoal, _) if passes(Part::OneMove) => Some(Bug::StartIsGoal),
        (_, Fault::Crash) if failure.test.part < Part::OtherGoals => Some(Bug::Crash),
        _ if passes(Part::OneMove) && results.iter().any(|it| it.wraps) => {
            Some(Bug::Search(Cause::Wraps))
        }
        // An h that is not consistent makes a closed set lose paths too, and then h is the bug.
        (_, Fault::Longer | Fault::Dearer) if lengthening == Some(Bug::FirstPathKept) => {
            in_search.or(lengthening)
        }
        (_, Fault::Longer | Fault::Dearer) if lengthening.is_some() => lengthening,
        (_, Fault::TooCheap) if lengthening == Some(IGNORES_COSTS) => lengthening,
        (_, Fault::SaysUnsolvable) if counts_blank_in_parity(results) => Some(Bug::BlankInParity),
        (Part::OtherGoals, Fault::WrongSearch) => Some(Bug::OneGoal),
        (Part::OtherGoals, _)
            if fails_only(Part::OtherGoals) && is_for_one_goal(failure, results) =>
        {
            Some(Bug::OneGoal)
        }
        // A program that is too slow for the hardest board too may only be slow.
        (Part::Unsolvable, Fault::Timeout)
            if failures().any(|it| it.test.part == Part::Hardest) =>
        {
            Some(Bug::Timeout)
        }
        (Part::Unsolvable, _) => Some(Bug::Unsolvable),
        (_, Fault::Crash) => Some(Bug::Crash),
        (_, Fault::Timeout | Fault::TooMuchOutput) => Some(Bug::Timeout),
        (_, Fault::OutOfMemory) => Some(Bug::OutOfMemory),
        (_, Fault::WrongSearch | Fault::Longer | Fault::Dearer) => in_search,
        _ => None,
    }
}

/// The lab's search on this test, with the bug if an option gives it, and under a convention that shows it.
pub fn search_with(bug: Option<Bug>, test: &Test, lab: &Lab) -> Request {
    let sound = lab.request(test.start, test.goal);
    let mut method = *sound.method();
    match bug {
        Some(Bug::FirstPathKept) => method.duplicates = Some(Duplicates::First),
        Some(Bug::HTooHigh) => method.weight = Weight::from_hundredths(200),
        Some(Bug::Search(Cause::NoG)) => method.algorithm = Some(Algorithm::Greedy),
        Some(Bug::Search(Cause::NoH)) => {
            method = Method { algorithm: Some(Algorithm::Ucs), heuristic: None, ..method }
        }
        Some(Bug::Search(Cause::BlankCounted)) => {
            method.heuristic = candidates::with_blank(&lab.options())
        }
        Some(Bug::Search(Cause::OtherHeuristic(it))) => method.heuristic = Some(it),
        Some(IGNORES_COSTS) => return sound.counting_moves(),
        _ => return sound,
    }
    let shows = |it: &Options| is_too_long(it, test, &mut { MOST_EXPANSIONS });
    // An h that is not consistent gives a long path only where CLOSED is never reopened.
    let has_odd_h = bug == Some(Bug::Search(Cause::BlankCounted));
    let closing = Method { duplicates: Some(Duplicates::Closed), ..method };
    for candidate in [method].into_iter().chain(has_odd_h.then_some(closing)) {
        if let Some(options) = under_usual_conventions(&candidate.options()).find(shows) {
            method = Method { ties: Some(options.ties), order: Some(options.order), ..candidate };
            break;
        }
    }
    sound.with_method(method).unwrap_or(sound)
}

/// The quick tests for the program's own goal that need at least so many moves.
fn on_own_goal(results: &[TestResult], moves: usize) -> impl Iterator<Item = &TestResult> {
    let quick = results.iter().filter(|it| it.test.part < Part::OtherGoals);
    quick.filter(move |it| it.test.shortest >= Some(moves))
}

/// Whether it gives the same answer to every puzzle, near or far.
fn has_one_answer(results: &[TestResult]) -> bool {
    let mut answers = on_own_goal(results, 2).map(TestResult::figure);
    let first = answers.next().flatten();
    results.len() > FEWEST_TO_COMPARE && first > Some(0) && answers.all(|it| it == first)
}

/// It goes to the goal of the other tests, or judges the start by that goal, or fails on every other goal.
fn is_for_one_goal(failure: &TestResult, results: &[TestResult]) -> bool {
    let own_goal = results[0].test.goal;
    let others = || results.iter().filter(|it| it.test.part == Part::OtherGoals);
    let is_of_other_parity = |it: &TestResult| parity(&it.test.start) != parity(&own_goal);
    let shows = |it: &TestResult| {
        it.end() == Some(own_goal)
            || it.fault().is_some()
                && it.length.is_some()
                && it.length == Test::new(it.test.part, it.test.start, own_goal).shortest
            || it.fault() == Some(Fault::SaysUnsolvable) && is_of_other_parity(it)
    };
    let fails_all = others().count() > 1 && others().all(|it| it.fault().is_some());
    others().any(shows) || fails_all && failure.fault() != Some(Fault::Crash)
}

fn parity(board: &Board) -> usize {
    board.inversions() % 2
}

/// Counted as a 0, the blank makes an inversion with each tile before it.
fn counts_blank_in_parity(results: &[TestResult]) -> bool {
    let parity = |board: &Board| (board.inversions() + board.blank()) % 2;
    let own = || on_own_goal(results, 1);
    let refuses = |it: &TestResult| it.fault() == Some(Fault::SaysUnsolvable);
    own().all(|it| refuses(it) == (parity(&it.test.start) == 1))
        || own().all(|it| refuses(it) == (parity(&it.test.start) != parity(&it.test.goal)))
}

/// Runs each bug that lengthens paths under each convention, to find one that gives all the program's lengths.
pub struct LongPathCause {
    /// The next is last.
    candidates: Vec<(Bug, Options)>,
    /// The long paths are first, since they rule a candidate out soonest.
    lengths: Vec<TestResult>,
    long_paths: usize,
    move_cost: MoveCost,
    /// Each bug that gives the lengths, and whether it gives the very moves too.
    fitting: Vec<(Bug, bool)>,
}

impl LongPathCause {
    /// Where moves differ in cost, a path's length here is its cost.
    pub fn new(results: &[TestResult], lab: &Lab) -> Self {
        let own = lab.options();
        let least = |it: &TestResult| it.test.least_cost(own.move_cost);
        let is_telling = |it: &&TestResult| {
            it.test.part < Part::OtherGoals && it.figure() > Some(1) && it.cost >= least(it)
        };
        let mut lengths: Vec<TestResult> = results.iter().filter(is_telling).cloned().collect();
        sort_by_key(&mut lengths, |it| (it.cost == least(it), it.test.shortest));
        let long_paths = lengths.iter().filter(|it| it.cost > least(it)).count();
        let (mut candidates, mut fitting) = (Vec::new(), Vec::new());
        if ignores_costs(results) {
            fitting.push((IGNORES_COSTS, true));
        } else if long_paths > 0 && own.algorithm == Algorithm::AStar {
            candidates = with_bugs(&own);
        }
        Self { candidates, lengths, long_paths, move_cost: own.move_cost, fitting }
    }

    /// Returns whether it is done.
    pub fn step(&mut self) -> bool {
        let Some((bug, options)) = self.candidates.pop() else { return true };
        let mut has_same_moves = true;
        let fits = |it: &TestResult| {
            let path = path_with(bug, &options, &it.test);
            has_same_moves &=
                it.end() == Some(it.test.goal) && path.as_ref() == it.path.as_ref().map(|it| &it.0);
            path.map(|path| self.move_cost.of_path(&it.test.start, &path) as usize) == it.cost
        };
        if !self.fitting.contains(&(bug, true)) && self.lengths.iter().all(fits) {
            self.fitting.retain(|it| it.0 != bug);
            self.fitting.push((bug, has_same_moves));
        }
        false
    }

    /// `None` unless one bug fits better than any other.
    pub fn bug(&self) -> Option<Bug> {
        let best = self.fitting.iter().map(|it| it.1).max()?;
        let bug = only(self.fitting.iter().filter(|it| it.1 == best).map(|it| it.0))?;
        (best || self.long_paths >= FEWEST_LONG_PATHS).then_some(bug)
    }
}

/// Whether every answer has the fewest moves, even on the boards where more would cost less.
fn ignores_costs(results: &[TestResult]) -> bool {
    let telling = || on_own_goal(results, 2);
    let is_wrong = |it: &&TestResult| matches!(it.fault(), Some(Fault::Dearer | Fault::TooCheap));
    telling().all(|it| it.figure() == it.test.shortest)
        && telling().filter(is_wrong).count() >= FEWEST_LONG_PATHS
}

fn path_with(bug: Bug, options: &Options, test: &Test) -> Option<Vec<Direction>> {
    match bug {
        Bug::StaleHeap => stale_heap::path(test, options),
        // A program whose g counts moves may still weight its h, and no options give that.
        IGNORES_COSTS => {
            let h = CostEstimator::new(options.heuristic, &test.goal, MoveCost::Tile).ok()?;
            let search = Search::with_heuristic(&test.puzzle(), options, move |it| h.exactly(it));
            path_of(search, &mut { MOST_EXPANSIONS })
        }
        _ => path_by(options, &test.puzzle(), &mut { MOST_EXPANSIONS }),
    }
}

/// Each bug that can lengthen a path, under each convention that a program with it may have.
fn with_bugs(own: &Options) -> Vec<(Bug, Options)> {
    use Duplicates::{Cheaper, Closed, ClosedBoth, ClosedSkip, First, Replace, ReplaceOpen};
    let mut all = Vec::new();
    let mut add = |bug, rules: &[Duplicates], change: &dyn Fn(&mut Options)| {
        let mut options = *own;
        change(&mut options);
        let conventions = candidates::all(&options).into_iter();
        all.extend(conventions.filter(|it| rules.contains(&it.duplicates)).map(|it| (bug, it)));
    };
    let any = [First, Cheaper, ClosedSkip, Replace, ReplaceOpen, Closed];
    add(Bug::FirstPathKept, &[First], &|_| {});
    add(Bug::Search(Cause::NoG), &any, &|it| it.algorithm = Algorithm::Greedy);
    if own.has_costs() {
        add(IGNORES_COSTS, &any, &|it| it.move_cost = MoveCost::Unit);
    }
    for weight in [120, 150, 200, 300].into_iter().filter_map(Weight::from_hundredths) {
        add(Bug::HTooHigh, &[Cheaper, ClosedSkip, Replace], &|it| it.weight = weight);
    }
    if let Some(heuristic) = candidates::with_blank(own) {
        let closes = [Closed, ClosedSkip, ClosedBoth];
        add(Bug::Search(Cause::BlankCounted), &closes, &|it| it.heuristic = heuristic);
    }
    let nilsson = Bug::Search(Cause::OtherHeuristic(Heuristic::Nilsson));
    add(nilsson, &[First, Cheaper, ClosedSkip], &|it| it.heuristic = Heuristic::Nilsson);
    if is_plain_manhattan(own) {
        all.extend(stale_heap::conventions(own).map(|it| (Bug::StaleHeap, it)));
    }
    all
}
