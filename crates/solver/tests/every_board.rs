//! All 181,440 boards, against a plain BFS, for a corner, an edge and a centre blank in the goal.

mod common;
mod tile_costs;

use std::collections::HashMap;
use std::sync::LazyLock;

use common::*;
use jiugong_solver::{
    Algorithm, Board, Direction, DistanceTable, Estimator, Heuristic, Options, Puzzle, Size, Stats,
    solve,
};

type Distances = Vec<(Board, u32)>;

static TRUTH: LazyLock<[(Board, Distances); 3]> =
    LazyLock::new(|| GOALS.map(|goal| (board(goal), plain_bfs(&board(goal)))));

fn every_puzzle() -> impl Iterator<Item = (Puzzle, u32)> {
    TRUTH.iter().flat_map(|(goal, boards)| {
        assert_eq!(boards.len(), 181_440);
        boards.iter().map(|&(start, distance)| (Puzzle::new(start, *goal).unwrap(), distance))
    })
}

fn assert_always_shortest(options: Options) {
    for (puzzle, distance) in every_puzzle() {
        assert_eq!(solve_and_replay(&puzzle, &options).0, Some(distance), "{puzzle:?}");
    }
}

#[test]
fn astar_is_shortest() {
    assert_always_shortest(Options::new(Algorithm::AStar));
}

#[test]
fn bidirectional_is_shortest() {
    assert_always_shortest(Options::new(Algorithm::Bidirectional));
}

#[test]
fn idastar_is_shortest() {
    assert_always_shortest(Options::new(Algorithm::IdaStar));
}

#[test]
fn idastar_with_patterns_is_shortest() {
    assert_always_shortest(with(Algorithm::IdaStar, Heuristic::Pattern));
}

#[test]
fn auto_is_shortest_and_counts_as_astar_with_the_exact_heuristic() {
    let counts = |stats: Stats| {
        (stats.expanded, stats.generated, stats.stored, stats.max_open, stats.max_depth)
    };
    for (puzzle, distance) in every_puzzle() {
        let (length, auto) = solve_and_replay(&puzzle, &Options::default());
        let astar = solve(&puzzle, &with(Algorithm::AStar, Heuristic::Exact)).unwrap();
        assert_eq!(length, Some(distance), "{puzzle:?}");
        assert_eq!((auto.status(), counts(auto.stats())), (astar.status(), counts(astar.stats())));
    }
}

#[test]
fn heuristics_are_admissible_and_consistent_exactly_when_they_say_so() {
    for (goal, boards) in TRUTH.iter() {
        let places: HashMap<&Board, usize> =
            boards.iter().map(|(board, _)| board).zip(0..).collect();
        let neighbours =
            |board: Board| Direction::ALL.into_iter().filter_map(move |it| board.after(it));
        let moves: Vec<(usize, usize)> = (0..boards.len())
            .flat_map(|from| neighbours(boards[from].0).map(move |to| (from, to)))
            .map(|(from, to)| (from, places[&to]))
            .collect();
        for &heuristic in Heuristic::ALL {
            let estimator = Estimator::new(heuristic, goal).unwrap();
            let h: Vec<u32> = boards.iter().map(|it| estimator.estimate(&it.0).unwrap()).collect();
            let is_admissible = boards.iter().zip(&h).all(|((_, distance), h)| h <= distance);
            let is_consistent = moves.iter().all(|&(from, to)| h[from] <= 1 + h[to]);
            assert_eq!(
                (heuristic.is_admissible(), heuristic.is_consistent()),
                (is_admissible, is_admissible && is_consistent),
                "{heuristic:?} to {goal}"
            );
            assert!(h[0] == 0 && !h[1..].contains(&0), "{heuristic:?} to {goal}");
        }
    }
}

#[test]
fn gaschnig_counts_the_jumps_that_put_a_board_right() {
    for (goal, boards) in TRUTH.iter() {
        let (estimator, goal) = (Estimator::new(Heuristic::Gaschnig, goal).unwrap(), goal.cells());
        for (board, _) in boards {
            let (mut cells, mut jumps) = (board.cells().to_vec(), 0);
            while let Some(misplaced) = (0..9).find(|&cell| cells[cell] != goal[cell]) {
                let cell_of = |tile| cells.iter().position(|&it| it == tile).unwrap();
                let blank = cell_of(0);
                let from = if goal[blank] == 0 { misplaced } else { cell_of(goal[blank]) };
                cells.swap(blank, from);
                jumps += 1;
            }
            assert_eq!(estimator.estimate(board), Some(jumps), "{board}");
        }
    }
}

#[test]
fn the_table_has_every_distance_and_parity_rejects_the_other_half() {
    for (puzzle, distance) in every_puzzle() {
        let table = DistanceTable::new(puzzle.goal()).unwrap();
        assert_eq!(table.distance(puzzle.start()), Some(distance));

        let exchange = |&tile| [0, 2, 1, 3, 4, 5, 6, 7, 8][usize::from(tile)];
        let twin: Vec<u8> = puzzle.start().cells().iter().map(exchange).collect();
        let twin = Board::new(Size::THREE, &twin).unwrap();
        assert_eq!(table.distance(&twin), None);
        assert!(!Puzzle::new(twin, *puzzle.goal()).unwrap().is_solvable());
    }
}

/// OEIS A089473, A089483 and A089474.
#[test]
fn boards_per_distance_match_the_published_sequences() {
    let published: [&[usize]; 3] = [
        &[
            1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638,
            9529, 10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
        ],
        &[
            1, 3, 5, 10, 14, 28, 42, 80, 108, 202, 278, 524, 726, 1348, 1804, 3283, 4193, 7322,
            8596, 13930, 14713, 21721, 19827, 25132, 18197, 18978, 9929, 7359, 2081, 878, 126, 2,
        ],
        &[
            1, 4, 8, 8, 16, 32, 60, 72, 136, 200, 376, 512, 964, 1296, 2368, 3084, 5482, 6736,
            11132, 12208, 18612, 18444, 24968, 19632, 22289, 13600, 11842, 4340, 2398, 472, 148, 0,
        ],
    ];
    for (goal, expected) in GOALS.into_iter().zip(published) {
        let table = DistanceTable::new(&board(goal)).unwrap();
        let counts: Vec<usize> =
            (0..32).map(|distance| table.boards_at(distance).count()).collect();
        assert_eq!(counts, expected, "{goal}");
    }
}

#[test]
fn small_rectangles_are_shortest_by_every_optimal_method() {
    use Algorithm::*;
    for goal in ["1,2/3,0", "1,2,3/4,5,0", "3,1/0,5/2,4", "0,1,2,3/4,5,6,7", "7,1/2,0/4,5/3,6"] {
        let goal = board(goal);
        let boards = plain_bfs(&goal);
        let methods: &[Algorithm] = if boards.len() < 1000 {
            &[Auto, Bfs, Bidirectional, AStar, IdaStar, Ids, Ucs]
        } else {
            &[Auto]
        };
        for (start, distance) in boards {
            for &algorithm in methods {
                let puzzle = Puzzle::new(start, goal).unwrap();
                let length = solve_and_replay(&puzzle, &Options::new(algorithm)).0;
                assert_eq!(length, Some(distance), "{algorithm:?} on {puzzle:?}");
            }
            let puzzle = Puzzle::new(start, goal).unwrap();
            assert_eq!(
                solve_and_replay(&puzzle, &with(IdaStar, Heuristic::Pattern)).0,
                Some(distance)
            );
            assert_reaches_goal(&puzzle, &jiugong_solver::quick_solution(&puzzle).unwrap());
        }
    }
}
