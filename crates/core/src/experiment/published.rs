//! Mean nodes generated, from Russell and Norvig, *Artificial Intelligence: A Modern Approach*,
//! 4th edition, figure 3.26. They are only shown beside Jiugong's own.

use jiugong_solver::{Algorithm, GoalTest, Heuristic, Size, Ties, Weight};

use super::boards::{Depths, Sample};
use super::entrants::Entrants;
use crate::method::{Method, Preset};
use crate::request::Request;

/// The options that repeat their experiment.
pub const EXPERIMENT: &str = "preset=aima&algorithms=bfs,astar&heuristics=misplaced,manhattan\
                              &depths=6-28/2&count=100&metric=generated";

pub const SAMPLE: Sample =
    Sample { depths: Depths { first: 6, last: 28, step: 2 }, count: 100, seed: 1 };

/// The methods in [`EXPERIMENT`].
pub fn entrants() -> Vec<Request> {
    let method = Method { preset: Some(Preset::Aima), ..Method::default() };
    let entrants = Entrants {
        algorithms: vec![Algorithm::Bfs, Algorithm::AStar],
        heuristics: vec![Heuristic::Misplaced, Heuristic::Manhattan],
    };
    let base = Request::new(method.default_goal(Size::THREE), None, method);
    base.and_then(|base| entrants.requests_of_puzzle(&base)).unwrap_or_default()
}

/// At depths 6, 8, … 28.
const BFS: [u32; 12] =
    [128, 368, 1033, 2672, 6783, 17_270, 41_558, 91_493, 175_921, 290_082, 395_355, 463_234];
const MISPLACED: [u32; 12] =
    [24, 48, 116, 279, 678, 1683, 4102, 9905, 22_955, 53_039, 110_372, 202_565];
const MANHATTAN: [u32; 12] = [19, 31, 48, 84, 174, 364, 751, 1318, 2548, 5733, 10_080, 22_055];

/// `None` unless the request follows their conventions, and they give a figure for it.
pub fn generated(request: &Request, depth: u32) -> Option<f64> {
    let options = request.method().options();
    let column = match (options.algorithm, options.heuristic, options.weight) {
        (Algorithm::Bfs, ..) => BFS,
        (Algorithm::AStar, Heuristic::Misplaced, Weight::ONE) => MISPLACED,
        (Algorithm::AStar, Heuristic::Manhattan, Weight::ONE) => MANHATTAN,
        _ => return None,
    };
    let applies = request.method().preset == Some(Preset::Aima)
        && (options.goal_test, options.ties) == (GoalTest::Generation, Ties::Oldest)
        && depth.is_multiple_of(2);
    if !applies {
        return None;
    }
    column.get((depth / 2).checked_sub(3)? as usize).map(|&it| it.into())
}
