//! The conventions under which correct programs for one algorithm differ.

use jiugong_solver::{
    Algorithm, Bound, Duplicates, GoalTest, Heuristic, Options, Prefer, Stop, Ties, Weight,
};

use crate::method::{Method, all_orders};
use crate::names::Named;
use crate::number::sort_by_key;

/// The same heuristic with the blank counted. Weighted by its number, the blank adds nothing.
pub fn with_blank(options: &Options) -> Option<Heuristic> {
    match options.heuristic {
        _ if !options.algorithm.uses_heuristic() || options.has_costs() => None,
        Heuristic::Manhattan => Some(Heuristic::ManhattanWithBlank),
        Heuristic::Misplaced => Some(Heuristic::MisplacedWithBlank),
        _ => None,
    }
}

/// Each tests for the goal on removal. Those that differ least from `own` come first.
pub fn all(own: &Options) -> Vec<Options> {
    let mut base = *own;
    (base.goal_test, base.stop, base.duplicates) =
        (GoalTest::Expansion, Stop::Usual, own.duplicates_in_effect());
    let mut bases = vec![base];
    // BFS may be written on a priority queue, and then its ties are not by age.
    if own.algorithm == Algorithm::Bfs && !own.has_costs() {
        bases.push(base);
        bases[1].algorithm = Algorithm::Ucs;
    }
    if own.algorithm.uses_bound() && own.bound == Bound::F && !own.has_costs() {
        bases.push(base);
        bases[1].bound = Bound::Depth;
    }
    let mut all = Vec::new();
    for mut it in bases {
        for (prefer, ties) in tie_rules(&it, own) {
            (it.prefer, it.ties) = (prefer, ties);
            for duplicates in duplicates(&it, own) {
                it.duplicates = duplicates;
                // The boards themselves settle every tie, whatever order they came in.
                let is_orderless = it.algorithm.uses_ties()
                    && matches!(ties, Ties::Board | Ties::PathBoards)
                    && prefer != Prefer::Move;
                for order in all_orders().filter(|&order| !is_orderless || order == own.order) {
                    it.order = order;
                    all.push(it);
                }
            }
        }
    }
    sort_by_key(&mut all, |it| {
        let differences = [it.order != own.order, it.ties != own.ties, it.prefer != own.prefer];
        let is_rare = matches!(
            it.duplicates,
            Duplicates::ReplaceKeep | Duplicates::ReplaceLast | Duplicates::Path
        );
        let is_other = it.duplicates != base.duplicates;
        let count =
            differences.into_iter().chain([is_other, is_other && is_rare]).filter(|&it| it).count();
        (it.algorithm != own.algorithm || it.bound != own.bound, count)
    });
    all
}

/// No two of them are the same rule. C++'s heap is Python's, and in A* the highest g is the lowest h.
fn tie_rules(it: &Options, own: &Options) -> Vec<(Prefer, Ties)> {
    let f = it.algorithm.descriptor().evaluation;
    let preferences: &[Prefer] = match (f.has_g(), f.has_h()) {
        _ if !it.algorithm.uses_ties() => return vec![(own.prefer, own.ties)],
        _ if it.algorithm != own.algorithm => {
            return [Ties::Newest, Ties::PythonHeap].map(|ties| (Prefer::Nothing, ties)).into();
        }
        (_, false) => &[Prefer::Nothing],
        (false, _) => &[Prefer::Nothing, Prefer::LowG, Prefer::HighG],
        _ => &[Prefer::Nothing, Prefer::LowH, Prefer::LowG],
    };
    let last = [
        Ties::Oldest,
        Ties::Newest,
        Ties::Board,
        Ties::PythonHeap,
        Ties::JavaHeap,
        Ties::Path,
        Ties::PathBoards,
    ];
    let rules = preferences.iter().flat_map(|&prefer| last.map(|ties| (prefer, ties)));
    let rules = rules.map(|rule| {
        if rule == (Prefer::LowH, Ties::Newest) { (Prefer::Nothing, Ties::LowH) } else { rule }
    });
    rules.chain([(Prefer::Move, Ties::Board)]).collect()
}

fn duplicates(it: &Options, own: &Options) -> Vec<Duplicates> {
    use Duplicates::*;
    let Options { algorithm, heuristic, ties, .. } = *it;
    // Otherwise no closed board is ever reached by a cheaper path.
    let may_reopen = algorithm.uses_heuristic()
        && (algorithm == Algorithm::Greedy
            || it.weight != Weight::ONE
            || !heuristic.is_consistent());
    let has_cheaper_paths = algorithm.uses_heuristic()
        || algorithm.uses_ties() && it.has_costs()
        || !algorithm.uses_ties() && algorithm != Algorithm::Bfs;
    let matters = |&duplicates: &Duplicates| match duplicates {
        _ if !algorithm.uses_duplicates() => duplicates == own.duplicates_in_effect(),
        _ if algorithm != own.algorithm => matches!(duplicates, First | ClosedSkip | Path),
        Usual => false,
        Replace => algorithm.uses_ties() || has_cheaper_paths,
        ReplaceOpen => algorithm.uses_ties() && may_reopen,
        ReplaceKeep => {
            algorithm.uses_ties()
                && has_cheaper_paths
                && matches!(ties, Ties::Oldest | Ties::Newest | Ties::LowH)
        }
        ReplaceLast => {
            algorithm.uses_ties() && has_cheaper_paths && matches!(ties, Ties::Newest | Ties::LowH)
        }
        Cheaper | CheaperSkip => has_cheaper_paths,
        _ => true,
    };
    Duplicates::all().filter(matters).collect()
}

/// As the options of a link: those that bear on its algorithm, and no preset.
pub fn method(options: &Options, own: &Method) -> Method {
    let (algorithm, usual) = (options.algorithm, Options::new(options.algorithm));
    let tests_early = options.stop == Stop::Generation && algorithm.uses_goal_test();
    Method {
        algorithm: Some(algorithm),
        heuristic: algorithm.uses_heuristic().then_some(options.heuristic),
        weight: Some(options.weight).filter(|&it| algorithm.uses_weight() && it != usual.weight),
        move_cost: options.has_costs().then_some(options.move_cost),
        order: Some(options.order),
        goal_test: tests_early.then_some(GoalTest::Generation),
        ties: algorithm.uses_ties().then_some(options.ties),
        prefer: Some(options.prefer).filter(|&it| algorithm.uses_ties() && it != usual.prefer),
        duplicates: algorithm.uses_duplicates().then_some(options.duplicates),
        stop: Some(options.stop).filter(|&it| it != usual.stop && !tests_early),
        bound: Some(options.bound).filter(|&it| algorithm.uses_bound() && it != usual.bound),
        depth_limit: options.depth_limit_in_effect(),
        width: algorithm.uses_width().then_some(options.width),
        preset: None,
        formula: None,
        time_limit: None,
        ..*own
    }
}
