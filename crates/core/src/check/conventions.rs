//! The choices on which correct programs for one algorithm differ.

use jiugong_solver::{GoalTest, Heuristic, Ties};

use crate::method::{Method, all_orders};
use crate::names::Named;
use crate::request::Request;
use crate::trace::spelled_out;

/// The same heuristic with the blank counted, or no longer counted.
fn counterpart(heuristic: Heuristic) -> Option<Heuristic> {
    match heuristic {
        Heuristic::Manhattan => Some(Heuristic::ManhattanWithBlank),
        Heuristic::ManhattanWithBlank => Some(Heuristic::Manhattan),
        Heuristic::Misplaced => Some(Heuristic::MisplacedWithBlank),
        Heuristic::MisplacedWithBlank => Some(Heuristic::Misplaced),
        _ => None,
    }
}

/// The request under every convention that bears on its algorithm. Its own comes first.
pub fn variants(request: &Request) -> Vec<Request> {
    let request = spelled_out(request);
    let (own, options) = (*request.method(), request.method().options());
    let algorithm = options.algorithm;
    let other = counterpart(options.heuristic).filter(|_| algorithm.uses_heuristic());
    let tests =
        || GoalTest::all().filter(|&it| algorithm.uses_goal_test() || it == options.goal_test);
    let ties = || Ties::all().filter(|&it| algorithm.uses_ties() || it == options.ties);

    let mut variants = Vec::new();
    for heuristic in [Some(options.heuristic), other].into_iter().flatten().map(Some) {
        for (goal_test, ties) in
            tests().flat_map(|test| ties().map(move |it| (Some(test), Some(it))))
        {
            for order in all_orders().map(Some) {
                let method = Method { heuristic, goal_test, ties, order, ..own };
                variants.extend(request.with_method(method).ok());
            }
        }
    }
    let distance = |variant: &Request| {
        let it = variant.method().options();
        8 * u8::from(it.heuristic != options.heuristic)
            + 2 * u8::from(it.goal_test != options.goal_test || it.ties != options.ties)
            + u8::from(it.order != options.order)
    };
    variants.sort_by_key(distance);
    variants
}
