//! Pattern tables and the quick method, on boards too many to test them all.

mod common;

use common::*;
use jiugong_solver::*;

/// A fixed, well-mixed walk from `from`.
fn walk(from: Board, moves: u64, seed: u64) -> Board {
    let direction = |step: u64| {
        Direction::ALL
            [((seed * 1000 + step).pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 62) as usize]
    };
    (0..moves).fold(from, |board, step| board.after(direction(step)).unwrap_or(board))
}

#[test]
fn patterns_agree_with_linear_conflicts_wherever_the_goal_has_its_blank() {
    for (rows, cols, goals) in [(4, 4, 48), (3, 4, 12), (5, 3, 3), (2, 8, 2), (5, 2, 6), (3, 3, 30)]
    {
        for seed in 0..goals {
            let goal = walk(Board::ordered(Size::new(rows, cols).unwrap()), 300, seed);
            let puzzle = Puzzle::new(walk(goal, 130, seed + 99), goal).unwrap();
            let shortest =
                solve_and_replay(&puzzle, &with(Algorithm::IdaStar, Heuristic::LinearConflict)).0;
            for algorithm in [Algorithm::IdaStar, Algorithm::AStar, Algorithm::Auto] {
                let length = solve_and_replay(&puzzle, &with(algorithm, Heuristic::Pattern)).0;
                assert_eq!(length, shortest, "{algorithm:?} on {puzzle:?}");
            }
        }
    }
}

#[test]
fn estimates_followed_move_by_move_equal_fresh_ones() {
    for goal in GOALS.map(board) {
        let puzzle = Puzzle::new(walk(goal, 400, 1), goal).unwrap();
        let (estimator, mut stack) =
            (Estimator::new(Heuristic::Pattern, &goal).unwrap(), vec![*puzzle.start()]);
        let mut search =
            Search::new(&puzzle, &with(Algorithm::IdaStar, Heuristic::Pattern)).unwrap();
        search.observe(u64::MAX, &mut |event| match event {
            Event::Generated { node, direction, fate, .. } => {
                let child = stack.last().unwrap().after(direction).unwrap();
                assert_eq!(estimator.estimate(&child), Some(node.h));
                stack.extend((fate == Fate::New).then_some(child));
            }
            Event::Backtracked => drop(stack.pop()),
            _ => {}
        });
        assert_eq!(stack.last(), Some(&goal));
    }
}

#[test]
fn an_easy_board_does_not_wait_for_tables_and_a_hard_one_builds_them_in_slices() {
    // No other test has boards of this size, so its tables are not built yet.
    let goal = Board::ordered(Size::new(7, 2).unwrap());
    let easy = solve(&Puzzle::ordering(walk(goal, 30, 1)), &Options::default()).unwrap();
    assert!(easy.stats().peak_bytes < 10_000);

    let reversed = Puzzle::ordering(board("0,13/12,11/10,9/8,7/6,5/4,3/2,1"));
    let mut hard = Search::new(&reversed, &Options::default()).unwrap();
    assert_eq!(
        (hard.advance(u64::MAX).clone(), hard.tables_progress()),
        (Status::Running, Some(0))
    );
    while hard.tables_progress().is_some_and(|percent| percent < 30) {
        hard.build_tables();
    }
    assert!(hard.tables_progress().is_some());
    hard.advance(1);
    assert_eq!(hard.tables_progress(), None);
}

#[test]
fn a_far_start_gets_a_shorter_try_without_tables() {
    for (start, steps) in [
        ("0,12,9,13/15,11,10,14/3,7,5,6/4,8,2,1", 1_000),
        ("4,3,2,1/8,7,6,5/9,10,11,12/13,14,15,0", 30_000),
    ] {
        let mut search = Search::new(&Puzzle::ordering(board(start)), &Options::default()).unwrap();
        assert_eq!(*search.advance(u64::MAX), Status::Running);
        assert_eq!(search.stats().expanded, steps, "{start}");
    }
}

#[test]
fn the_quick_method_solves_every_size() {
    for (rows, cols) in (2..=10).flat_map(|rows| (2..=10).map(move |cols| (rows, cols))) {
        let goal = walk(Board::ordered(Size::new(rows, cols).unwrap()), 500, 1);
        let puzzle = Puzzle::new(walk(goal, 40_000, 2), goal).unwrap();
        assert_reaches_goal(&puzzle, &quick_solution(&puzzle).unwrap());
    }
    assert_eq!(quick_solution(&puzzle("213456780", "123456780")), None);
}

fn shortened(puzzle: &Puzzle, nodes: u64) -> Shortener {
    let mut shortener = Shortener::new(puzzle).unwrap();
    // A path that is a shortest one soon leaves a beam no node to expand.
    for _ in 0..nodes / 5 {
        let before = shortener.moves().len();
        shortener.advance();
        assert!(shortener.moves().len() <= before);
        if shortener.stats().expanded >= nodes {
            break;
        }
    }
    assert_reaches_goal(puzzle, shortener.moves());
    shortener
}

#[test]
fn the_shortener_gains_on_every_shape_and_goal() {
    for (rows, cols) in [(5, 5), (6, 6), (2, 10), (10, 2), (3, 9), (7, 4), (10, 10)] {
        let goal = walk(Board::ordered(Size::new(rows, cols).unwrap()), 50_000, 1);
        let puzzle = Puzzle::new(walk(goal, 200_000, 70), goal).unwrap();
        let (quick, short) =
            (quick_solution(&puzzle).unwrap(), shortened(&puzzle, (20_000 * rows * cols) as u64));
        assert!(short.moves().len() * 10 < quick.len() * 9, "{rows}×{cols}");
    }
    assert!(Shortener::new(&puzzle("213456780", "123456780")).is_none());
}

#[test]
fn the_shortener_ends_at_the_shortest_length_on_small_boards() {
    for (rows, cols) in [(2, 2), (2, 3), (4, 2), (3, 3)] {
        let goal = walk(Board::ordered(Size::new(rows, cols).unwrap()), 99, 3);
        let all = plain_bfs(&goal);
        for &(start, distance) in all.iter().step_by(all.len() / 12) {
            let short = shortened(&Puzzle::new(start, goal).unwrap(), 30_000);
            assert_eq!(short.moves().len() as u32, distance, "{start}");
        }
    }
}

#[test]
fn the_shortener_finds_the_80_moves_of_a_hardest_15_puzzle() {
    let puzzle = Puzzle::ordering(board("0,12,9,13/15,11,10,14/3,7,5,6/4,8,2,1"));
    assert_eq!(shortened(&puzzle, 1_000_000).moves().len(), 80);
}

#[test]
fn the_shortener_comes_near_manhattan_distance_on_the_largest_board() {
    let goal = Board::ordered(Size::new(10, 10).unwrap());
    let manhattan = Estimator::new(Heuristic::Manhattan, &goal).unwrap();
    let (mut moves, mut distance) = (0, 0);
    for seed in 0..4 {
        let start = walk(goal, 200_000, 200 * seed);
        moves += shortened(&Puzzle::ordering(start), 2_500_000).moves().len() as u32;
        distance += manhattan.estimate(&start).unwrap();
    }
    assert!(100 * moves < 165 * distance, "{moves} moves for a distance of {distance}");
}

#[test]
fn threads_that_build_one_set_of_tables_together_all_get_it_whole() {
    let goal = walk(Board::ordered(Size::new(3, 5).unwrap()), 300, 1);
    std::thread::scope(|scope| {
        for seed in 0..4 {
            scope.spawn(move || {
                let puzzle = Puzzle::new(walk(goal, 130, seed), goal).unwrap();
                let [by_tables, shortest] = [Heuristic::Pattern, Heuristic::LinearConflict]
                    .map(|it| solve_and_replay(&puzzle, &with(Algorithm::IdaStar, it)).0);
                assert_eq!(by_tables, shortest);
            });
        }
    });
}
