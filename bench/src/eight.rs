//! The 8-puzzle, on 1,000 seeded random boards.

use std::hint::black_box;

use jiugong_core::random::Random;
use jiugong_core::solver::{Algorithm, Board, DistanceTable, Options, Puzzle, Size};
use jiugong_core::solving::Clock;

use crate::peer::Peer;
use crate::{check, measure, ours};

const BOARDS: usize = 1000;
const BOARDS_PER_TURN: usize = 200;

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
    for (name, algorithm, rounds, repeats) in [
        ("BFS", Algorithm::Bfs, 3, 1),
        ("Bidirectional BFS", Algorithm::Bidirectional, 15, 1),
        ("A*, Manhattan", Algorithm::AStar, 15, 1),
        ("IDA*, Manhattan", Algorithm::IdaStar, 15, 1),
        // One pass would be too brief for a browser's clock.
        ("`auto`, against its A*", Algorithm::Auto, 15, 100),
    ] {
        let options = Options::new(algorithm);
        for puzzle in &puzzles {
            let length = table.result.distance(puzzle.start()).unwrap_or(0) as usize;
            check(puzzle, ours(puzzle, &options).status(), length);
            assert_eq!(peer.solve(puzzle.start(), algorithm), length);
        }
        let [[mine, my_peak], [theirs, their_peak]] = take_turns(
            clock,
            &puzzles,
            rounds,
            [
                (repeats, &|puzzle| drop(black_box(ours(puzzle, &options)))),
                (1, &|puzzle| _ = black_box(peer.solve(puzzle.start(), algorithm))),
            ],
        );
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

/// How often it goes through a turn's boards, and what it does with one.
type Side<'a> = (usize, &'a dyn Fn(&Puzzle));

/// Each side's microseconds a board, and its peak in kB. The sides take short turns, and each keeps
/// its best time for each turn, so that a busy moment of the machine spoils neither.
fn take_turns(clock: Clock, puzzles: &[Puzzle], rounds: usize, sides: [Side; 2]) -> [[f64; 2]; 2] {
    let turns: Vec<&[Puzzle]> = puzzles.chunks(BOARDS_PER_TURN).collect();
    let (mut best, mut peaks) = (vec![[f64::MAX; 2]; turns.len()], [0; 2]);
    for _ in 0..rounds {
        for (boards, best) in turns.iter().zip(&mut best) {
            for (side, (repeats, solve)) in sides.into_iter().enumerate() {
                let cost =
                    measure(clock, || (0..repeats).for_each(|_| boards.iter().for_each(solve)));
                best[side] = best[side].min(cost.millis / repeats as f64);
                peaks[side] = peaks[side].max(cost.bytes);
            }
        }
    }
    let millis = |side: usize| best.iter().map(|best| best[side]).sum::<f64>();
    [0, 1].map(|side| [millis(side) * 1e3 / puzzles.len() as f64, peaks[side] as f64 / 1e3])
}
