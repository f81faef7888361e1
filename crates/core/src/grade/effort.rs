//! Whether the search is the one that was asked for, by its log or its counts. With no h, or with a
//! wrong one that never overestimates, A* still finds a shortest path.

use jiugong_solver::{Algorithm, Heuristic, MoveCost, Options};
use serde::{Deserialize, Serialize};

use super::bounds::Bounds;
use super::lab::Lab;
use super::result::{LogMark, TestResult};
use super::test::{Part, Test};
use crate::check::program::counts::{CountsDiagnosis, CountsJudge};
use crate::check::program::mistakes::Cause;
use crate::reading::counts::Row;
use crate::reading::summary::Label;

/// A board has at most four successors, and duplicates on OPEN may double the work.
const MOST_NODES_PER_BOARD: u64 = 8;
/// With an h for another goal, the work on a board is at least so many times what it is on the program's own goal.
const WRONG_GOAL_FACTOR: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effort {
    Sound,
    Faulty(Cause),
    /// Its logs break the algorithm's rule, for no cause that is known.
    OutOfTurn,
    /// Its h counts moves and not their costs. That is sound, and nothing has told the student to weight it.
    Unweighted,
    /// It prints neither a log nor a count.
    NothingPrinted,
    /// What it prints fits neither a sound search nor any usual bug.
    Unexplained,
}

/// The verdict, if it can be had without trying the conventions one by one.
pub fn at_a_glance(results: &[TestResult], lab: &Lab) -> Option<Effort> {
    let own = of_part(results, Part::Heuristic);
    let has_count =
        |it: &&TestResult| it.counts.first().is_some_and(|count| it.may_count_nodes(count));
    let lacks_counts = own.iter().any(|it| it.counts.is_empty()) || !own.iter().any(has_count);
    let are_sure = own.iter().all(|it| !it.is_count_doubtful);
    let is_astar = lab.options().algorithm == Algorithm::AStar;
    if let Some(cause) = shared_cause(&own) {
        Some(Effort::Faulty(cause))
    } else if own.iter().all(|it| it.log == Some(LogMark::Sound)) {
        Some(Effort::Sound)
    } else if lacks_counts {
        let has_printed = own.iter().any(|it| it.log.is_some() || it.run.is_cut);
        Some(if has_printed { Effort::Unexplained } else { Effort::NothingPrinted })
    } else if is_astar && are_sure && own.iter().all(|it| has_no_h(it, lab)) {
        Some(Effort::Faulty(Cause::NoH))
    } else if is_astar && are_sure && own.iter().all(|it| is_unweighted(it, lab)) {
        Some(Effort::Faulty(Cause::HUnweighted))
    } else {
        None
    }
}

/// Otherwise every test has a count, and this looks for the conventions that give them all.
pub fn counting(results: &[TestResult], lab: &Lab) -> Option<CountsJudge> {
    let own = of_part(results, Part::Heuristic);
    let row = |it: &&TestResult| Row {
        boards: (it.test.start, Some(it.test.goal)),
        count: it.counts[0].value,
        labelled: it.counts[..1].into(),
    };
    let request = lab.request(own[0].test.start, own[0].test.goal);
    CountsJudge::new(&request, own.iter().map(row).collect(), false).ok()
}

/// Ties that fall to chance cannot be reproduced, but expansions still keep within their bounds.
pub fn by_counts(diagnosis: &CountsDiagnosis, results: &[TestResult], lab: &Lab) -> Effort {
    // A program may run other methods beside its A*, but none counts the blank on purpose.
    let may_be_of_another = of_part(results, Part::Heuristic)
        .iter()
        .any(|it| it.is_count_doubtful && it.counts.len() > 1);
    match diagnosis.cause {
        Some(cause) if may_be_of_another && cause != Cause::BlankCounted => {
            return Effort::Unexplained;
        }
        Some(cause) => return Effort::Faulty(cause),
        None => {}
    }
    let fits = |heuristic| {
        of_part(results, Part::Heuristic).iter().all(|it| {
            let bounds = Bounds::with(heuristic, &it.test, lab.options().move_cost);
            it.counts[0].label != Label::Generated && bounds.has_expanded(it.counts[0].value)
        })
    };
    let own = lab.options().heuristic;
    let is_of_expansions = of_part(results, Part::Heuristic)[0].counts[0].label == Label::Expanded;
    let is_astar = lab.options().algorithm == Algorithm::AStar;
    if diagnosis.found.is_some() || is_astar && fits(own) && !ever_expands_too_few(results, lab) {
        Effort::Sound
    } else if is_astar
        && is_of_expansions
        && !may_be_of_another
        && own == Heuristic::Manhattan
        && fits(Heuristic::Misplaced)
    {
        Effort::Faulty(Cause::OtherHeuristic(Heuristic::Misplaced))
    } else {
        Effort::Unexplained
    }
}

/// Four counts may keep within their bounds by luck, when h is only a little too high.
fn ever_expands_too_few(results: &[TestResult], lab: &Lab) -> bool {
    let Options { heuristic, move_cost, .. } = lab.options();
    let is_too_few = |it: &&TestResult| {
        let count =
            it.counts.first().filter(|count| !it.is_count_doubtful && it.may_count_nodes(count));
        count.is_some_and(|count| {
            count.value + 1 < Bounds::with(heuristic, &it.test, move_cost).below
        })
    };
    of_part(results, Part::Shortest).iter().any(is_too_few)
}

/// Puts each test's next count first, if the heuristic's tests all have more than those `tried`.
pub fn turn_to_next_count(results: &mut [TestResult], tried: usize) -> bool {
    let has_more = of_part(results, Part::Heuristic).iter().all(|it| it.counts.len() > tried);
    for result in results.iter_mut().filter(|it| has_more && it.counts.len() > tried) {
        result.counts.swap(0, tried);
        result.is_count_doubtful = true;
    }
    has_more
}

/// The other goals' tests on which h is shown to measure from the goal of all the rest.
pub fn with_h_for_one_goal(results: &[TestResult], effort: Effort, lab: &Lab) -> Vec<Test> {
    let Options { heuristic, move_cost, .. } = lab.options();
    let excess = |it: &TestResult| {
        // A sound h need not be weighted, and then does the most work.
        let bounds = Bounds::new(&it.test, move_cost, Some((heuristic, MoveCost::Unit)));
        let count =
            it.counts.first().filter(|_| effort == Effort::Sound || !it.is_count_doubtful)?;
        Some(count.value as f64 / bounds.at_most as f64)
    };
    let own = of_part(results, Part::Heuristic);
    let usual = own.iter().filter_map(|it| excess(it)).fold(1.0, f64::max);
    let shows = |it: &&TestResult| match it.log {
        Some(log) => matches!(log, LogMark::Faulty(Some(Cause::OtherGoal(_)))),
        None => excess(it) > Some(WRONG_GOAL_FACTOR * usual),
    };
    let tests: Vec<Test> =
        of_part(results, Part::OtherGoals).into_iter().filter(shows).map(|it| it.test).collect();
    if tests.len() >= 2 && lab.options().algorithm == Algorithm::AStar { tests } else { Vec::new() }
}

fn has_no_h(result: &TestResult, lab: &Lab) -> bool {
    let (test, count) = (&result.test, result.counts[0].value);
    let Options { heuristic, move_cost, .. } = lab.options();
    let sound = Bounds::with(heuristic, test, move_cost);
    let blind = Bounds::new(test, move_cost, None);
    // An h that is not weighted saves so little that its nodes generated would pass for those of none.
    let nodes_per_board = if move_cost == MoveCost::Unit { MOST_NODES_PER_BOARD } else { 1 };
    count > MOST_NODES_PER_BOARD * sound.at_most
        && (blind.below..=nodes_per_board * blind.at_most).contains(&count)
}

fn is_unweighted(result: &TestResult, lab: &Lab) -> bool {
    let (test, count) = (&result.test, result.counts[0].value);
    let Options { heuristic, move_cost, .. } = lab.options();
    move_cost != MoveCost::Unit
        && !Bounds::with(heuristic, test, move_cost).has_expanded(count)
        && Bounds::new(test, move_cost, Some((heuristic, MoveCost::Unit))).has_expanded(count)
}

/// Whether every path is right, and yet two logs take a board out of turn. One may be misread, and so may
/// all if more have some other fault.
pub fn is_out_of_turn(results: &[TestResult], lab: &Lab) -> bool {
    let own = || results.iter().filter(|it| it.test.part < Part::OtherGoals);
    let may_be_unweighted = lab.options().has_costs() && !lab.asks_for_count;
    let out_of_turn = own().filter(|it| it.log == Some(LogMark::OutOfTurn)).count();
    let others = own().filter(|it| matches!(it.log, Some(LogMark::Faulty(_)))).count();
    !may_be_unweighted && own().all(|it| it.fault().is_none()) && out_of_turn >= others.max(2)
}

/// One log may be misread. A cause is taken only if two logs show it, and none shows another.
fn shared_cause(results: &[&TestResult]) -> Option<Cause> {
    let cause_of = |it: &&TestResult| match it.log {
        Some(LogMark::Faulty(cause)) => cause,
        _ => None,
    };
    let causes: Vec<Cause> = results.iter().filter_map(cause_of).collect();
    (causes.len() >= 2 && causes.iter().all(|it| *it == causes[0])).then(|| causes[0])
}

fn of_part(results: &[TestResult], part: Part) -> Vec<&TestResult> {
    results.iter().filter(|it| it.test.part == part).collect()
}
