//! What a comparison comes to, in one sentence.

use jiugong_core::experiment::means::Means;
use jiugong_core::experiment::metric::Metric;
use jiugong_core::method::Method;
use jiugong_core::number::{decimal, figure, sort};
use jiugong_core::outcome::Outcome;
use jiugong_core::request::Request;

use crate::language::{Lang, texts};
use crate::method::short_label;
use crate::search::narration::listed;

/// "Both found 22 moves; A* expanded 1% of what BFS did."
pub fn of_one_problem(runs: &[(Method, &Outcome)], lang: Lang) -> String {
    let methods: Vec<Method> = runs.iter().map(|run| run.0).collect();
    let (mut results, mut expansions, mut failures) = (Vec::new(), Vec::new(), Vec::new());
    for (method, outcome) in runs {
        let (method, count) = (short_label(method, &methods, lang), outcome.counts.expanded);
        match outcome.solved_length() {
            Some(length) => {
                // Floats that are not negative sort as their bits do.
                let found = outcome
                    .cost
                    .map_or_else(|| lang.moves(length), |it| lang.path_of_cost(figure(it)));
                results.push((outcome.cost.unwrap_or(length as f64).to_bits(), found));
                expansions.push((method, count as f64));
            }
            None if outcome.has_failed() => failures.push(lang.found_nothing(method)),
            None => failures.push(lang.say(texts::WasStopped { method, count })),
        }
    }
    let mut different = results.clone();
    sort(&mut different);
    different.dedup();
    let found = |length @ (_, moves): &(u64, String)| {
        let finders = expansions.iter().zip(&results).filter(|it| it.1 == length);
        let finders: Vec<String> = finders.map(|((method, _), _)| method.clone()).collect();
        match finders.len() {
            2 if runs.len() == 2 => lang.both_found(moves),
            count if count > 1 && count == runs.len() => lang.all_found(moves),
            _ => lang.say(texts::OneFound { method: listed(&finders, lang), moves }),
        }
    };
    let clauses = different.iter().map(found).chain(failures).chain(share(&expansions, lang));
    lang.sentence(clauses.collect::<Vec<_>>().join(lang.semicolon()))
}

/// Of the greatest depth at which two methods solved every board.
pub fn of_many_puzzles(means: &Means, lang: Lang) -> Option<String> {
    let methods: Vec<Method> = means.entrants.iter().map(|it| *it.method()).collect();
    means.levels.iter().rev().find_map(|level| {
        let cost = |(at, request): (usize, &Request)| {
            let mean = level.mean(at, Metric::Expanded)?;
            level.sums[at]
                .is_all_solved()
                .then(|| (short_label(request.method(), &methods, lang), mean))
        };
        let costs: Vec<_> = means.entrants.iter().enumerate().filter_map(cost).collect();
        let finding = share(&costs, lang)?;
        Some(lang.sentence(lang.say(texts::AtDepth { depth: level.depth, finding })))
    })
}

/// The cheapest against the dearest, if there are two.
fn share(costs: &[(String, f64)], lang: Lang) -> Option<String> {
    let by_cost = |a: &&(String, f64), b: &&(String, f64)| a.1.total_cmp(&b.1);
    costs.get(1)?;
    let (least, low) = costs.iter().min_by(by_cost)?;
    let (most, high) = costs.iter().max_by(by_cost)?;
    Some(if low == high {
        lang.expanded_alike(low.round() as u64)
    } else if *low == 0.0 {
        lang.expanded_none(least)
    } else {
        lang.say(texts::ExpandedShare { least, most, percent: percent(low / high) })
    })
}

/// With the decimals that keep it from being 0 or 100.
fn percent(share: f64) -> String {
    let texts = (0..9).map(|places| (places, decimal(100.0 * share, places)));
    let is_conclusive = |(places, text): &(u32, String)| {
        100.0 * share * 10f64.powi(*places as i32) >= 1.0 && text != "100"
    };
    texts.into_iter().find(is_conclusive).map_or("0".into(), |(_, text)| text)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_share_is_never_rounded_to_none_or_all() {
        let shares = [0.5, 0.014, 0.0061, 0.000_042, 0.9996];
        assert_eq!(shares.map(super::percent), ["50", "1", "0.6", "0.004", "99.96"]);
    }
}
