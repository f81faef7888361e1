//! Lengths and counts that were worked out elsewhere.

mod common;

use common::*;
use jiugong_solver::{
    Algorithm, Direction, Estimator, GoalTest, Heuristic, MoveOrder, Options, Stats, Status, Ties,
    solve,
};

fn options(method: &str, order: &str) -> Options {
    let mut options = Options::default();
    let direction = |letter| Direction::ALL.into_iter().find(|d| d.letter() == letter).unwrap();
    let directions: Vec<_> = order.chars().map(direction).collect();
    options.order = MoveOrder::new(directions.try_into().unwrap()).unwrap();
    for word in method.split('/') {
        match word {
            "bfs" => options.algorithm = Algorithm::Bfs,
            "dfs" => options.algorithm = Algorithm::Dfs,
            "bidirectional" => options.algorithm = Algorithm::Bidirectional,
            "astar" => options.algorithm = Algorithm::AStar,
            "idastar" => options.algorithm = Algorithm::IdaStar,
            "ids" => options.algorithm = Algorithm::Ids,
            "misplaced" => options.heuristic = Heuristic::Misplaced,
            "manhattan" => options.heuristic = Heuristic::Manhattan,
            "expansion" => options.goal_test = GoalTest::Expansion,
            "generation" => options.goal_test = GoalTest::Generation,
            "low-h" => options.ties = Ties::LowH,
            "oldest" => options.ties = Ties::Oldest,
            "newest" => options.ties = Ties::Newest,
            other => panic!("unknown word {other}"),
        }
    }
    options
}

#[test]
fn counts_match_the_reference() {
    let mut heading = Vec::new();
    let mut rows = 0;
    for line in include_str!("counts.txt").lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["#", ..] => {}
            ["=", start, goal, order] => heading = vec![start, goal, order],
            [method, ref figures @ ..] => {
                let expected: Vec<u64> = figures.iter().map(|n| n.parse().unwrap()).collect();
                let (length, search) =
                    solve_and_replay(&puzzle(heading[0], heading[1]), &options(method, heading[2]));
                let stats = search.stats();
                let actual =
                    [length.unwrap().into(), stats.expanded, stats.generated, stats.stored];
                assert_eq!(actual[..expected.len()], expected, "{method} on {heading:?}");
                rows += 1;
            }
        }
    }
    assert_eq!(rows, 110);
}

#[test]
fn boards_that_trip_other_solvers() {
    let cases = [
        ("123456078", "123456780", Some(2)),
        ("123456780", "123456780", Some(0)),
        ("152803476", "123456780", Some(8)),
        ("123456780", "123046758", Some(3)),
        ("135246780", "467581230", Some(22)),
        ("283104765", "123804765", Some(4)),
        ("234150768", "123456780", Some(19)),
        ("564178023", "756804123", Some(8)),
        ("867254301", "123456780", Some(31)),
        ("647850321", "123456780", Some(31)),
        ("123867405", "123456780", Some(11)), // needs a node on OPEN to be improved
        ("763508241", "123804765", Some(24)), // needs the blank left out of h
        ("102754863", "123456780", Some(11)), // needs g in f
        ("012843765", "123804765", Some(4)),  // needs the goal's parity
        ("103245678", "123456780", None),     // needs the blank left out of the inversions
        ("812043765", "123456780", None),
        ("812043765", "123804765", Some(5)),
        ("087654321", "123456780", Some(28)), // needs conflicts charged by tile, not by pair
    ];
    let methods = [
        Options::default(),
        Options::new(Algorithm::Bfs),
        Options::new(Algorithm::Bidirectional),
        Options::new(Algorithm::Ucs),
        with(Algorithm::AStar, Heuristic::Misplaced),
        with(Algorithm::AStar, Heuristic::Manhattan),
        with(Algorithm::AStar, Heuristic::LinearConflict),
        with(Algorithm::IdaStar, Heuristic::LinearConflict),
    ];
    for (start, goal, length) in cases {
        for options in &methods {
            let found = solve_and_replay(&puzzle(start, goal), options).0;
            assert_eq!(found, length, "{start} to {goal} by {options:?}");
        }
    }
}

#[test]
fn an_unsolvable_pair_is_not_searched() {
    let search = solve(&puzzle("812043765", "123456780"), &Options::new(Algorithm::Bfs)).unwrap();
    assert_eq!((search.status(), search.stats()), (&Status::Unsolvable, Stats::default()));
}

#[test]
fn open_and_depth_are_counted() {
    let measure = |start, goal, method| {
        let stats = solve(&puzzle(start, goal), &options(method, "UDLR")).unwrap().stats();
        (stats.max_open, stats.max_depth)
    };
    assert_eq!(measure("123456078", "123456780", "astar"), (3, 2));
    assert_eq!(measure("123456780", "123456780", "bfs"), (1, 0));
    assert_eq!(measure("125340678", "012345678", "bfs"), (12, 4));
    assert_eq!(measure("618402735", "012345678", "bfs").1, 21);
}

#[test]
fn ids_tests_a_node_at_the_limit_without_expanding_it() {
    // Limit 1: the start gives U and R. Limit 2: U gives 2, then R gives U and the goal.
    let stats = solve(&puzzle("123456078", "123456780"), &options("ids", "UDLR")).unwrap().stats();
    assert_eq!((stats.expanded, stats.generated), (1 + 3, 2 + 6));
}

#[test]
fn estimates_worked_by_hand() {
    let h = |heuristic, start, goal| {
        Estimator::new(heuristic, &board(goal)).unwrap().estimate(&board(start))
    };
    assert_eq!(h(Heuristic::Misplaced, "283164705", "123804765"), Some(4));
    assert_eq!(h(Heuristic::MisplacedWithBlank, "283164705", "123804765"), Some(5));
    assert_eq!(h(Heuristic::ManhattanWithBlank, "283164705", "123804765"), Some(6));
    assert_eq!(h(Heuristic::Nilsson, "216408753", "123804765"), Some(12 + 3 * 16));
    assert_eq!(h(Heuristic::LinearConflict, "087654321", "123456780"), Some(28));
    assert_eq!(h(Heuristic::RowColumn, "283164705", "123804765"), Some(3 + 2));
    assert_eq!(h(Heuristic::RowColumn, "321654780", "123456780"), Some(4));
    assert_eq!(h(Heuristic::Gaschnig, "283164705", "123804765"), Some(4 + 1));
    assert_eq!(h(Heuristic::Gaschnig, "321654780", "123456780"), Some(4 + 2));
    assert_eq!(h(Heuristic::Manhattan, "213456780", "123456780"), None);
}

#[test]
fn a_full_breadth_first_search_holds_under_half_a_megabyte() {
    let search = solve(&puzzle("867254301", "123456780"), &Options::new(Algorithm::Bfs)).unwrap();
    assert_eq!(search.stats().stored, 181_440);
    assert!((181_440..500_000).contains(&search.stats().peak_bytes));
}
