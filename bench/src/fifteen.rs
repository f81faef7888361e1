//! The 15-puzzle, on Korf's instances: a file of tab-separated id, tiles, Manhattan distance,
//! shortest length and the nodes that his IDA* took, under a header.

use jiugong_core::method::{Method, Preset};
use jiugong_core::read;
use jiugong_core::solver::{Algorithm, Estimator, Heuristic, Options, Puzzle};
use jiugong_core::solving::Clock;

use crate::peer::Peer;
use crate::{check, measure, ours};

/// The peer is run only on instances that took fewer nodes than this in 1985.
const EASY: u64 = 20_000_000;

struct Instance {
    puzzle: Puzzle,
    length: usize,
    is_easy: bool,
}

fn instance(line: &str) -> Option<Instance> {
    let [_, tiles, _, length, nodes] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let start = read::boards(tiles, None).ok()?.0;
    let goal =
        Method { preset: Some(Preset::Korf), ..Method::default() }.default_goal(start.size());
    Some(Instance {
        puzzle: Puzzle::new(start, goal).ok()?,
        length: length.parse().ok()?,
        is_easy: nodes.parse::<u64>().ok()? < EASY,
    })
}

pub fn report(clock: Clock, korf: &str) -> String {
    let all: Vec<Instance> =
        korf.lines().skip(1).map(|line| instance(line).expect("five columns")).collect();
    let exchange = |it: &Instance| Instance {
        puzzle: Puzzle::new(*it.puzzle.goal(), *it.puzzle.start()).expect("one size"),
        ..*it
    };
    let exchanged: Vec<Instance> = all.iter().map(exchange).collect();
    let easy: Vec<&Instance> = all.iter().filter(|it| it.is_easy).collect();
    let build = |instances: &[Instance]| {
        measure(clock, || {
            instances
                .iter()
                .for_each(|it| drop(Estimator::new(Heuristic::Pattern, it.puzzle.goal())))
        })
    };
    let (corner, others) = (build(&all), build(&exchanged));

    let mut report = String::from(
        "| 15-puzzle, tables apart | Instances | Generated | Time |\n| --- | ---: | ---: | ---: |\n",
    );
    let mut row = |name: &str, instances: Vec<&Instance>, algorithm| {
        let mut options = Options::new(algorithm);
        options.heuristic = Heuristic::Pattern;
        let cost = measure(clock, || {
            instances.iter().map(|it| ours(&it.puzzle, &options)).collect::<Vec<_>>()
        });
        instances
            .iter()
            .zip(&cost.result)
            .for_each(|(it, search)| check(&it.puzzle, search.status(), it.length));
        let nodes =
            cost.result.iter().map(|search| search.stats().generated).sum::<u64>() as f64 / 1e6;
        report +=
            &format!("| {name} | {} | {nodes:.1} M | {:.0} ms |\n", instances.len(), cost.millis);
        cost.millis
    };
    row("`auto`", all.iter().collect(), Algorithm::Auto);
    row("`auto`, start and goal exchanged", exchanged.iter().collect(), Algorithm::Auto);
    let auto = row("`auto`, the easier ones", easy.clone(), Algorithm::Auto);
    let direct = row("IDA* with `pattern`, the easier ones", easy.clone(), Algorithm::IdaStar);

    let peer = Peer::<16>::new(all[0].puzzle.goal());
    let theirs = measure(clock, || {
        easy.iter().all(|it| peer.solve(it.puzzle.start(), Algorithm::IdaStar) == it.length)
    });
    assert!(theirs.result);
    report += &format!(
        "| `pathfinding`'s IDA* with Manhattan, the easier ones | {} | | {:.0} ms |\n",
        easy.len(),
        theirs.millis
    );
    report
        + &format!(
            "\nTimes faster: `auto` {:.0}, IDA* with `pattern` {:.0}. Tables for a corner blank: {:.0} ms, peak {:.1} MB; \
             for an edge and a centre blank too: {:.0} ms more, and {:.1} MB held in all.\n",
            theirs.millis / auto,
            theirs.millis / direct,
            corner.millis,
            corner.bytes as f64 / 1e6,
            others.millis,
            crate::HEAP.current_usage() as f64 / 1e6,
        )
}
