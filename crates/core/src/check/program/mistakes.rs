//! The usual mistakes. One is the cause of a fault if the whole log follows the rule that it makes.

use jiugong_solver::{
    Algorithm, Board, CostEstimator, Descriptor, Direction, Heuristic, MoveCost, Options, Puzzle,
};
use serde::{Deserialize, Serialize};

use super::candidates::with_blank;
use super::rule::{Rule, Visited};
use crate::method::common_goals;
use crate::names::Named;
use crate::wire;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    NoG,
    NoH,
    /// A child's `g` is built on its parent's `f`.
    HAccumulates,
    BlankCounted,
    OtherGoal(#[serde(with = "wire")] Board),
    OtherHeuristic(#[serde(with = "wire")] Heuristic),
    LargestFirst,
    /// Moves go round an edge.
    Wraps,
    VisitedSet,
    /// OPEN is a stack where it should be a queue, or the other way round.
    Stack,
    Queue,
    /// Only the best child is kept.
    HillClimbing,
    MissingMove(#[serde(with = "wire")] Direction),
    NoGoalTest,
    /// Moves differ in cost, but `g` counts them.
    IgnoresCosts,
    /// Moves differ in cost, but `h` counts them. The path is still a cheapest one.
    HUnweighted,
}

impl Cause {
    /// Whether enough programs have it that it may stand against another cause, or be warned of.
    pub fn is_common(self) -> bool {
        match self {
            Self::OtherHeuristic(it) => matches!(it, Heuristic::Manhattan | Heuristic::Misplaced),
            _ => matches!(
                self,
                Self::NoG
                    | Self::NoH
                    | Self::BlankCounted
                    | Self::HAccumulates
                    | Self::LargestFirst
                    | Self::HillClimbing
                    | Self::IgnoresCosts
                    | Self::HUnweighted
            ),
        }
    }

    /// The reply's `cause`.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoG => "no-g",
            Self::NoH => "no-h",
            Self::HAccumulates => "h-accumulates",
            Self::BlankCounted => "blank-counted",
            Self::OtherGoal(_) => "other-goal",
            Self::OtherHeuristic(_) => "other-heuristic",
            Self::LargestFirst => "largest-first",
            Self::Wraps => "wraps",
            Self::VisitedSet => "visited-set",
            Self::Stack => "stack",
            Self::Queue => "queue",
            Self::HillClimbing => "hill-climbing",
            Self::MissingMove(_) => "missing-move",
            Self::NoGoalTest => "no-goal-test",
            Self::IgnoresCosts => "ignores-costs",
            Self::HUnweighted => "h-unweighted",
        }
    }
}

/// The mistakes that the algorithm could have, the commonest first, each with its rule.
pub(super) fn all(sound: &Rule, puzzle: &Puzzle) -> Vec<(Cause, Rule)> {
    let options = sound.options;
    let algorithm = options.algorithm;
    let Descriptor { deepens, evaluation, .. } = *algorithm.descriptor();
    let has_heap = algorithm.uses_ties();
    let mut all = Vec::new();
    let mut add = |cause, change: &dyn Fn(&mut Rule)| {
        let mut rule = sound.clone();
        change(&mut rule);
        all.push((cause, rule));
    };
    let estimating = |heuristic, goal: Board| {
        move |rule: &mut Rule| {
            rule.estimator = CostEstimator::new(heuristic, &goal, options.move_cost).ok()
        }
    };

    add(Cause::NoGoalTest, &|rule| rule.goal = None);
    let unweighted = |rule: &mut Rule| {
        let estimator = CostEstimator::new(options.heuristic, puzzle.goal(), MoveCost::Unit);
        rule.estimator = rule.estimator.take().and(estimator.ok());
    };
    if sound.move_cost == Some(MoveCost::Tile) && sound.g_factor > 0.0 {
        add(Cause::IgnoresCosts, &|rule| {
            rule.move_cost = Some(MoveCost::Unit);
            unweighted(rule);
        });
        add(Cause::IgnoresCosts, &|rule| rule.move_cost = Some(MoveCost::Unit));
    }
    if options.has_costs() && sound.estimator.is_some() {
        add(Cause::HUnweighted, &unweighted);
    }
    if let Some(heuristic) = with_blank(&options) {
        add(Cause::BlankCounted, &estimating(heuristic, *puzzle.goal()));
    }
    if sound.estimator.is_some() {
        if sound.g_factor > 0.0 && !deepens {
            add(Cause::NoG, &|rule| rule.g_factor = 0.0);
        }
        if has_heap {
            add(Cause::HillClimbing, &|rule| {
                rule.options.algorithm = Algorithm::HillClimbing;
                (rule.g_factor, rule.h_factor) = (0.0, 1.0);
            });
        }
        let is_other = |it: &Heuristic| {
            *it != options.heuristic && it.supports(puzzle.size()) && !it.is_looked_up()
        };
        for heuristic in Heuristic::all().filter(is_other) {
            add(Cause::OtherHeuristic(heuristic), &estimating(heuristic, *puzzle.goal()));
        }
        // These come before `NoH`: their logs may fit `f = g` too, but seldom the other way round.
        if has_heap && sound.g_factor > 0.0 {
            add(Cause::HAccumulates, &|rule| rule.adds_h_to_g = true);
            add(Cause::HAccumulates, &|rule| (rule.adds_h_to_g, rule.move_cost) = (true, None));
        }
        add(Cause::NoH, &|rule| (rule.estimator, rule.g_factor) = (None, 1.0));
        let goals = common_goals(puzzle.size()).into_iter().chain([*puzzle.start()]);
        for goal in goals.filter(|goal| goal != puzzle.goal() && !options.heuristic.is_looked_up())
        {
            add(Cause::OtherGoal(goal), &estimating(options.heuristic, goal));
        }
    }
    if has_heap || !evaluation.has_g() {
        add(Cause::LargestFirst, &|rule| {
            (rule.g_factor, rule.h_factor) = (-rule.g_factor, -rule.h_factor)
        });
    }
    if deepens {
        add(Cause::VisitedSet, &|rule| rule.visited = Visited::ForTheIteration);
        add(Cause::VisitedSet, &|rule| rule.visited = Visited::ForEver);
    }
    let as_if = |algorithm| {
        move |rule: &mut Rule| {
            rule.options.algorithm = algorithm;
            rule.move_cost = Some(MoveCost::Unit);
            (rule.estimator, rule.g_factor) = (None, 1.0);
        }
    };
    if algorithm == Algorithm::Dfs {
        add(Cause::Queue, &as_if(Algorithm::Bfs));
    } else if algorithm == Algorithm::Bfs || has_heap {
        add(Cause::Stack, &as_if(Algorithm::Dfs));
    }
    add(Cause::Wraps, &|rule| rule.wraps = true);
    for way in Direction::ALL {
        add(Cause::MissingMove(way), &|rule| rule.forgotten_move = Some(way));
    }
    all
}

/// The search that a mistake turns the program into, if there is one.
pub(super) fn as_options(cause: Cause, options: &Options) -> Option<Options> {
    let mut it = *options;
    match (cause, options.algorithm) {
        (Cause::BlankCounted, _) => it.heuristic = with_blank(options)?,
        (Cause::OtherHeuristic(heuristic), _) => it.heuristic = heuristic,
        (Cause::NoG, _) => it.algorithm = Algorithm::Greedy,
        (Cause::NoH, Algorithm::IdaStar) => it.algorithm = Algorithm::Ids,
        (Cause::NoH, _) => it.algorithm = Algorithm::Ucs,
        (Cause::Stack, _) => it = Options::new(Algorithm::Dfs),
        (Cause::Queue, _) => it = Options::new(Algorithm::Bfs),
        (Cause::HillClimbing, _) => it.algorithm = Algorithm::HillClimbing,
        (Cause::IgnoresCosts, _) => it.move_cost = MoveCost::Unit,
        (Cause::VisitedSet, _) => {}
        _ => return None,
    }
    Some(it)
}
