//! The 8-puzzle, on 1,000 seeded random boards.

use std::hint::black_box;

use jiugong_lab::job::Clock;
use jiugong_lab::random::Random;
use jiugong_lab::solver::{Algorithm, Board, DistanceTable, Options, Puzzle, Size};

use crate::peer::Peer;
use crate::{check, measure, ours};

const BOARDS: usize = 1000;
const ROUNDS: usize = 15;

pub fn report(clock: Clock) -> String {
    let (goal, mut random) = (Board::ordered(Size::THREE), Random::new(2026));
    let puzzles: Vec<Puzzle> =
        (0..BOARDS).map(|_| Puzzle::ordering(random.solvable(&goal))).collect();
    let moves =
        measure(clock, || drop(ours(&Puzzle::ordering(goal), &Options::new(Algorithm::Bfs))));
    let table = measure(clock, || DistanceTable::new(&goal).expect("a 3×3 goal"));
    let peer = Peer::<9>::new(&goal);

    let mut report =
        String::from("| 8-puzzle | Ours | `pathfinding` | Times faster | Our peak | Its peak |\n");
    report += "| --- | ---: | ---: | ---: | ---: | ---: |\n";
    for (name, algorithm, repeats) in [
        ("BFS", Algorithm::Bfs, 1),
        ("Bidirectional BFS", Algorithm::Bidirectional, 1),
        ("A*, Manhattan", Algorithm::AStar, 1),
        ("IDA*, Manhattan", Algorithm::IdaStar, 1),
        // One pass would be too brief for a browser's clock.
        ("`auto`, against its A*", Algorithm::Auto, 50),
    ] {
        let options = Options::new(algorithm);
        let lengths: Vec<usize> = puzzles
            .iter()
            .map(|it| table.result.distance(it.start()).unwrap_or(0) as usize)
            .collect();
        for (puzzle, &length) in puzzles.iter().zip(&lengths) {
            check(puzzle, ours(puzzle, &options).status(), length);
        }
        // The two take turns, and each keeps its best round.
        let (mut best, mut peaks) = ([f64::MAX; 2], [0; 2]);
        for _ in 0..if algorithm == Algorithm::Bfs { 2 } else { ROUNDS } {
            let all = puzzles.iter().cycle().take(BOARDS * repeats);
            let mine =
                measure(clock, || all.for_each(|puzzle| drop(black_box(ours(puzzle, &options)))));
            let theirs = measure(clock, || {
                puzzles.iter().map(|it| peer.solve(it.start(), algorithm)).collect::<Vec<_>>()
            });
            assert_eq!(theirs.result, lengths);
            best = [best[0].min(mine.millis / repeats as f64), best[1].min(theirs.millis)];
            peaks = [mine.bytes, theirs.bytes];
        }
        let ([mine, theirs], [my_peak, their_peak]) =
            (best.map(|ms| ms * 1e3 / BOARDS as f64), peaks.map(|b| b as f64 / 1e3));
        let ratio = theirs / mine;
        report += &format!(
            "| {name} | {mine:.2} µs | {theirs:.0} µs | {ratio:.1} | {my_peak:.1} kB | {their_peak:.0} kB |\n"
        );
    }
    report
        + &format!(
            "\nOnce: the move table, {:.1} ms; a table of distances, {:.1} ms.\n\n",
            moves.millis, table.millis
        )
}
