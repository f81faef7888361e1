//! Whether the search is the one that was asked for, by its log or its counts. With no h, or with a
//! wrong one that never overestimates, A* still finds a shortest path.

use jiugong_solver::{Algorithm, Heuristic, MoveCost, Options};
use serde::{Deserialize, Serialize};

use super::bounds::Bounds;
use super::figures::Figure;
use super::lab::Lab;
use super::result::{LogMark, TestResult};
use super::test::{Part, Test};
use crate::check::program::counts::{CountsDiagnosis, CountsJudge};
use crate::check::program::mistakes::Cause;
use crate::reading::counts::Row;
use crate::reading::summary::Label;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;

/// A board has at most four successors, and duplicates on OPEN may double the work.
const MOST_NODES_PER_BOARD: u64 = 8;
/// With an h for another goal, the work on a board is at least so many times what it is on the program's own goal.
const WRONG_GOAL_FACTOR: f64 = 5.0;
/// A few seconds. A large number that is no count at all would have every convention run to its end.
const MOST_COUNTING_STEPS: u32 = 120_000;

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

/// Judges by the logs, or else by each figure in turn. A program may print many, and may run other methods
/// beside its own, so one figure that a sound search gives outweighs any other.
pub struct EffortJudge {
    /// The verdict so far.
    pub effort: Effort,
    /// The figure that is taken for the count of nodes.
    pub count: Option<Figure>,
    /// The simplest conventions that give that count on every test.
    pub conventions: Option<Request>,
    figures: Vec<Figure>,
    /// The next is last.
    untried: Vec<Figure>,
    counting: Option<(Figure, CountsJudge)>,
    counting_steps: u32,
}

impl EffortJudge {
    pub fn new(results: &[TestResult], lab: &Lab) -> Self {
        let own = of_part(results, Part::Heuristic);
        let (by_logs, figures) = (by_logs(&own), Figure::all(&own));
        let has_printed =
            !figures.is_empty() || own.iter().any(|it| it.log.is_some() || it.run.is_cut);
        let unjudged = if has_printed { Effort::Unexplained } else { Effort::NothingPrinted };
        let can_decide = |it: &Figure| {
            by_logs.is_none() && (it.is_sure || it.is_alone || !is_far_too_large(*it, &own, lab))
        };
        Self {
            effort: by_logs.unwrap_or(unjudged),
            count: figures.iter().copied().find(|it| it.is_sure),
            conventions: None,
            untried: figures.iter().copied().rev().filter(can_decide).collect(),
            figures,
            counting: None,
            counting_steps: 0,
        }
    }

    /// Whether it is done.
    pub fn step(
        &mut self,
        results: &[TestResult],
        lab: &Lab,
        clock: Clock,
    ) -> Result<bool, Refusal> {
        let own = || of_part(results, Part::Heuristic);
        if let Some((figure, counting)) = &mut self.counting {
            self.counting_steps += 1;
            if self.counting_steps > MOST_COUNTING_STEPS {
                self.counting = None;
            } else if counting.step(clock)? {
                let (figure, diagnosis) = (*figure, counting.findings(true));
                self.counting = None;
                if let Some(diagnosis) = diagnosis {
                    let effort = by_counts(figure, &diagnosis, results, lab);
                    let found = diagnosis.found.filter(|_| effort == Effort::Sound);
                    self.conventions = found.map(|it| it.request);
                    self.weigh(figure, effort, &own(), lab);
                }
            }
        } else if let Some(figure) = self.untried.pop() {
            self.counting_steps = 0;
            match cause_by_size(figure, &own(), lab) {
                Some(cause) => self.weigh(figure, Effort::Faulty(cause), &own(), lab),
                None => self.counting = counting(figure, &own(), lab).map(|it| (figure, it)),
            }
        } else {
            return Ok(true);
        }
        Ok(false)
    }

    fn weigh(&mut self, figure: Figure, effort: Effort, own: &[&TestResult], lab: &Lab) {
        // Of two that are called the same, either may be its own search's.
        let is_rival = |it: &Figure| {
            *it != figure
                && it.label.is_some_and(|label| Some(label) == figure.label)
                && is_within_bounds(*it, lab.options().heuristic, own, lab)
        };
        if effort == Effort::Sound {
            (self.effort, self.count) = (effort, Some(figure));
            self.untried.clear();
        } else if self.effort == Effort::Unexplained && !self.figures.iter().any(is_rival) {
            self.effort = effort;
        }
    }
}

fn by_logs(own: &[&TestResult]) -> Option<Effort> {
    let are_sound = own.iter().all(|it| it.log == Some(LogMark::Sound));
    shared_cause(own).map(Effort::Faulty).or(are_sound.then_some(Effort::Sound))
}

/// The bugs that show without trying the conventions one by one.
fn cause_by_size(figure: Figure, own: &[&TestResult], lab: &Lab) -> Option<Cause> {
    let on_all = |shows: fn(&Test, u64, &Lab) -> bool| {
        own.iter().all(|it| shows(&it.test, figure.on(it).value, lab))
    };
    if !figure.is_sure || lab.options().algorithm != Algorithm::AStar {
        None
    } else if on_all(has_no_h) {
        Some(Cause::NoH)
    } else {
        on_all(is_unweighted).then_some(Cause::HUnweighted)
    }
}

/// It looks for the conventions that give the figure on every test.
fn counting(figure: Figure, own: &[&TestResult], lab: &Lab) -> Option<CountsJudge> {
    let row = |it: &&TestResult| Row {
        boards: (it.test.start, Some(it.test.goal)),
        count: figure.on(it).value,
        labelled: vec![figure.on(it)],
    };
    let request = lab.request(own[0].test.start, own[0].test.goal);
    CountsJudge::new(&request, own.iter().map(row).collect(), false).ok()
}

fn by_counts(
    figure: Figure,
    diagnosis: &CountsDiagnosis,
    results: &[TestResult],
    lab: &Lab,
) -> Effort {
    let Options { algorithm, heuristic, .. } = lab.options();
    let own = of_part(results, Part::Heuristic);
    // Ties that fall to chance cannot be reproduced, but expansions still keep within their bounds. So may the
    // size of OPEN, under a wrong h, so the figure must be called expansions.
    let fits = |heuristic| {
        figure.is_sure
            && figure.label == Some(Label::Expanded)
            && algorithm == Algorithm::AStar
            && is_within_bounds(figure, heuristic, &own, lab)
    };
    match diagnosis.cause {
        // A program may run other methods beside its own, but none counts the blank on purpose.
        Some(cause) if figure.is_sure || figure.is_alone || cause == Cause::BlankCounted => {
            Effort::Faulty(cause)
        }
        Some(_) => Effort::Unexplained,
        None if diagnosis.found.is_some() => Effort::Sound,
        None if fits(heuristic) && !is_ever_out_of_bounds(figure, results, lab) => Effort::Sound,
        None if heuristic == Heuristic::Manhattan && fits(Heuristic::Misplaced) => {
            Effort::Faulty(Cause::OtherHeuristic(Heuristic::Misplaced))
        }
        None => Effort::Unexplained,
    }
}

fn is_within_bounds(figure: Figure, heuristic: Heuristic, own: &[&TestResult], lab: &Lab) -> bool {
    own.iter().all(|it| {
        let bounds = Bounds::with(heuristic, &it.test, lab.options().move_cost);
        figure.on(it).label != Label::Generated && bounds.has_expanded(figure.on(it).value)
    })
}

/// Whether no sound A* could print it.
fn is_far_too_large(figure: Figure, own: &[&TestResult], lab: &Lab) -> bool {
    let Options { algorithm, heuristic, move_cost, .. } = lab.options();
    let most = |test| MOST_NODES_PER_BOARD * Bounds::with(heuristic, test, move_cost).at_most;
    algorithm == Algorithm::AStar && own.iter().all(|it| figure.on(it).value > most(&it.test))
}

/// A few counts may keep within their bounds by luck, when h is only a little wrong. The other boards then show it.
fn is_ever_out_of_bounds(figure: Figure, results: &[TestResult], lab: &Lab) -> bool {
    let Options { heuristic, move_cost, .. } = lab.options();
    of_part(results, Part::Shortest).iter().any(|it| {
        let count = figure.on_any(it).filter(|count| it.may_count_nodes(count));
        count.is_some_and(|count| {
            let Bounds { below, at_most } = Bounds::with(heuristic, &it.test, move_cost);
            count.value + 1 < below || count.value > at_most
        })
    })
}

/// The other goals' tests on which h is shown to measure from the goal of all the rest.
pub fn with_h_for_one_goal(results: &[TestResult], count: Option<Figure>, lab: &Lab) -> Vec<Test> {
    let Options { heuristic, move_cost, .. } = lab.options();
    let excess = |it: &TestResult| {
        let count = count?.on_any(it)?;
        // A sound h need not be weighted, and then does the most work.
        let bounds = Bounds::new(&it.test, move_cost, Some((heuristic, MoveCost::Unit)));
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

fn has_no_h(test: &Test, count: u64, lab: &Lab) -> bool {
    let Options { heuristic, move_cost, .. } = lab.options();
    let sound = Bounds::with(heuristic, test, move_cost);
    let blind = Bounds::new(test, move_cost, None);
    // An h that is not weighted saves so little that its nodes generated would pass for those of none.
    let nodes_per_board = if move_cost == MoveCost::Unit { MOST_NODES_PER_BOARD } else { 1 };
    count > MOST_NODES_PER_BOARD * sound.at_most
        && (blind.below..=nodes_per_board * blind.at_most).contains(&count)
}

fn is_unweighted(test: &Test, count: u64, lab: &Lab) -> bool {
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
