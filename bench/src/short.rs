//! `auto` against a time limit, on boards whose shortest path is out of reach.

use jiugong_core::method::{Method, Preset};
use jiugong_core::random::Random;
use jiugong_core::request::Request;
use jiugong_core::solver::{Board, Estimator, Heuristic, Size};
use jiugong_core::solving::Clock;

use crate::against_the_clock;

const BOARDS: usize = 5;
/// WebAssembly is given twice the time.
const SECOND: u32 = if cfg!(target_family = "wasm") { 2000 } else { 1000 };

/// A puzzle, and the length that its answer is compared with.
type Case = (Request, usize);

/// `felner` is Korf and Felner's 24-puzzles: tab-separated id, tiles and shortest length, under a
/// header. It may be empty.
pub fn report(clock: Clock, felner: &str) -> String {
    let mut report = String::from(
        "\n| `auto` against the clock | Boards | Limit | Mean length | Ratio | Worst | Peak heap |\n\
         | --- | ---: | ---: | ---: | ---: | ---: | ---: |\n",
    );
    let known: Vec<Case> =
        felner.lines().skip(1).map(|line| instance(line).expect("three columns")).collect();
    if !known.is_empty() {
        report += &row(clock, "5×5, to the shortest", &known, SECOND);
    }
    let hardest = Request::read("0,12,9,13/15,11,10,14/3,7,5,6/4,8,2,1", None, Method::default());
    report += &row(clock, "4×4, to its 80", &[(hardest.expect("a board"), 80)], 2 * SECOND);
    let mut random = Random::new(15);
    for (rows, cols) in [(6, 6), (8, 8), (10, 10), (4, 9), (10, 6)] {
        let ordered = Board::ordered(Size::new(rows, cols).expect("in range"));
        for (kind, is_ordered) in [("", true), (", random goals", false)] {
            let case = |_| {
                let goal = if is_ordered { ordered } else { random.solvable(&ordered) };
                against_manhattan(random.solvable(&goal), goal).expect("one size")
            };
            let cases: Vec<Case> = (0..BOARDS).map(case).collect();
            let name = format!("{rows}×{cols}{kind}, to Manhattan distance");
            report += &row(clock, &name, &cases, 2 * SECOND);
        }
    }
    report
}

fn instance(line: &str) -> Option<Case> {
    let [_, tiles, length] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
    let method = Method { preset: Some(Preset::Korf), ..Method::default() };
    Some((Request::read(tiles, None, method).ok()?, length.parse().ok()?))
}

fn against_manhattan(start: Board, goal: Board) -> Option<Case> {
    let distance = Estimator::new(Heuristic::Manhattan, &goal).ok()?.estimate(&start)?;
    Some((Request::new(start, Some(goal), Method::default()).ok()?, distance as usize))
}

fn row(clock: Clock, name: &str, cases: &[Case], millis: u32) -> String {
    let (mut lengths, mut ratios, mut bytes) = (0, Vec::new(), 0);
    for (request, reference) in cases {
        let cost = against_the_clock(clock, request, millis);
        let moves = cost.result.moves().unwrap_or_default();
        ratios.push(moves.len() as f64 / *reference as f64);
        (lengths, bytes) = (lengths + moves.len(), bytes.max(cost.bytes));
    }
    let count = cases.len() as f64;
    format!(
        "| {name} | {count} | {} s | {:.0} | {:.3} | {:.2} | {:.0} MB |\n",
        millis / 1000,
        lengths as f64 / count,
        ratios.iter().sum::<f64>() / count,
        ratios.iter().copied().fold(0.0, f64::max),
        bytes as f64 / 1e6,
    )
}
