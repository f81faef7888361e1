//! Tile costs, against a plain Dijkstra that shares no code with the solver.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::LazyLock;

use jiugong_solver::{
    Algorithm, Board, CostEstimator, CostTable, Direction, Duplicates, Event, Heuristic, MoveCost,
    Options, Puzzle, Search, Status, Stop, solve,
};

use crate::common::*;

/// The tile that moves, and the board that it leaves.
fn neighbours(board: &Board) -> impl Iterator<Item = (u32, Board)> {
    let boards = Direction::ALL.into_iter().filter_map(|way| board.after(way));
    boards.map(|next| (next.cells()[board.blank()].into(), next))
}

/// Every board that can reach `goal`, cheapest first, with its least cost.
fn dijkstra(goal: Board) -> Vec<(Board, u32)> {
    let (mut boards, mut best) = (vec![goal], HashMap::from([(goal, 0)]));
    let (mut open, mut found) = (BinaryHeap::from([Reverse((0, 0))]), Vec::new());
    while let Some(Reverse((cost, at))) = open.pop() {
        let board = boards[at];
        if cost > best[&board] {
            continue;
        }
        found.push((board, cost));
        for (tile, next) in neighbours(&board) {
            if best.get(&next).is_none_or(|&known| cost + tile < known) {
                best.insert(next, cost + tile);
                open.push(Reverse((cost + tile, boards.len())));
                boards.push(next);
            }
        }
    }
    found
}

static TRUTH: LazyLock<Vec<(Board, u32)>> = LazyLock::new(|| dijkstra(board(GOALS[0])));

fn weighted(algorithm: Algorithm, heuristic: Heuristic) -> Options {
    let mut options = with(algorithm, heuristic);
    options.move_cost = MoveCost::Tile;
    options
}

/// Solves, and replays the answer to add up its tiles.
fn cost_by(puzzle: &Puzzle, options: &Options) -> (u32, Search) {
    let (_, search) = solve_and_replay(puzzle, options);
    let Status::Solved(moves) = search.status() else { panic!("{puzzle:?}") };
    let (mut board, mut cost) = (*puzzle.start(), 0);
    for &direction in moves {
        let next = board.after(direction).unwrap();
        (cost, board) = (cost + u32::from(next.cells()[board.blank()]), next);
    }
    (cost, search)
}

#[test]
fn auto_finds_a_cheapest_path_from_every_board() {
    assert_eq!(TRUTH.len(), 181_440);
    let (goal, auto) = (board(GOALS[0]), weighted(Algorithm::Auto, Heuristic::Manhattan));
    for &(start, least) in TRUTH.iter() {
        let (cost, search) = cost_by(&Puzzle::new(start, goal).unwrap(), &auto);
        assert_eq!(
            (cost, search.cost_bound(), search.is_optimal()),
            (least, least, true),
            "{start}"
        );
    }
}

#[test]
fn each_goal_has_its_own_table() {
    for goal in [board(GOALS[1]), board(GOALS[2])] {
        let table = CostTable::new(&goal, MoveCost::Tile).unwrap();
        for (start, least) in dijkstra(goal) {
            assert_eq!(table.cost(&start), Some(least), "{start} to {goal}");
        }
    }
}

#[test]
fn weighting_keeps_a_heuristic_consistent() {
    let goal = board(GOALS[0]);
    let table = CostTable::new(&goal, MoveCost::Tile).unwrap();
    let place = |board: &Board| table.place(board).unwrap();
    let moves: Vec<(usize, usize, u32)> = TRUTH
        .iter()
        .flat_map(|(from, _)| neighbours(from).map(|(tile, to)| (place(from), place(&to), tile)))
        .collect();
    for &heuristic in Heuristic::ALL {
        let estimator = CostEstimator::new(heuristic, &goal, MoveCost::Tile).unwrap();
        let (mut h, mut is_admissible) = (vec![0.0; TRUTH.len()], true);
        for (board, least) in TRUTH.iter() {
            let estimate = estimator.exactly(board);
            h[place(board)] = estimate;
            is_admissible &= estimate <= f64::from(*least);
        }
        let is_consistent =
            moves.iter().all(|&(from, to, tile)| h[from] <= h[to] + f64::from(tile) + 1e-9);
        let claimed = (heuristic.is_admissible(), heuristic.is_consistent());
        assert_eq!((is_admissible, is_consistent), claimed, "{heuristic:?}");
        for (board, _) in TRUTH.iter().step_by(997) {
            let sum: u32 = estimator.terms(board).unwrap().iter().map(|it| it.cost).sum();
            assert_eq!(sum, h[place(board)] as u32, "{heuristic:?} {board}");
        }
    }
}

#[test]
fn a_search_claims_the_least_cost_just_where_it_always_finds_it() {
    let mut searches =
        Vec::from_iter(Algorithm::ALL.iter().map(|&it| weighted(it, Heuristic::Manhattan)));
    searches.retain(|it| {
        it.algorithm.descriptor().guarantee != jiugong_solver::Guarantee::Nothing
            && it.algorithm != Algorithm::Dfs
    });
    searches.push(weighted(Algorithm::AStar, Heuristic::Pattern));
    let mut on_path = weighted(Algorithm::IdaStar, Heuristic::LinearConflict);
    let mut first_paths = weighted(Algorithm::AStar, Heuristic::Manhattan);
    (on_path.duplicates, first_paths.duplicates) = (Duplicates::Path, Duplicates::First);
    searches.extend([on_path, first_paths]);

    // Few boards near the goal tell a shortest path from a cheapest, so some that do are sought.
    let goal = board(GOALS[0]);
    let bfs = weighted(Algorithm::Bfs, Heuristic::Manhattan);
    let misleads = |it: &&(Board, u32)| cost_by(&Puzzle::new(it.0, goal).unwrap(), &bfs).0 > it.1;
    let sample = TRUTH[..6000].iter().step_by(150);
    let sample: Vec<_> = TRUTH.iter().filter(misleads).take(6).chain(sample).collect();
    for options in searches {
        let mut is_always_least = true;
        for &&(start, least) in &sample {
            let (cost, search) = cost_by(&Puzzle::new(start, goal).unwrap(), &options);
            assert!(search.cost_bound() <= least, "{options:?} {start}");
            is_always_least &= cost == least;
        }
        assert_eq!(is_always_least, options.is_optimal(), "{options:?}");
    }
    let mut hasty = weighted(Algorithm::Ucs, Heuristic::Manhattan);
    hasty.stop = Stop::Generation;
    assert!(!hasty.is_optimal());
}

#[test]
fn events_have_the_cost_and_the_depth() {
    let puzzle = puzzle("236107485", GOALS[0]);
    for &algorithm in Algorithm::ALL {
        let mut search = Search::new(&puzzle, &weighted(algorithm, Heuristic::Manhattan)).unwrap();
        let (mut produced, root) = (0, search.roots()[0]);
        search.observe(20, &mut |event| match event {
            Event::Generated { node, board, parent, direction, .. } => {
                let tile = board.cells()[board.after(direction.opposite()).unwrap().blank()];
                assert_eq!((node.g, node.depth), (parent.g + u32::from(tile), parent.depth + 1));
                produced += 1;
            }
            Event::Expanded { node, .. } if node.depth == 0 => assert_eq!(node.h, root.h),
            _ => {}
        });
        assert!(produced > 0, "{algorithm:?}");
    }
}

#[test]
fn auto_proves_the_least_cost_on_other_sizes() {
    let auto = weighted(Algorithm::Auto, Heuristic::Manhattan);
    let goal = board("1,2,3,4/5,6,7,0");
    for &(start, least) in dijkstra(goal).iter().step_by(1999) {
        assert_eq!(cost_by(&Puzzle::new(start, goal).unwrap(), &auto).0, least, "{start}");
    }
    let fifteen = Puzzle::ordering(board("5,1,2,4/9,6,3,8/13,15,10,11/14,0,7,12"));
    let by_astar = cost_by(&fifteen, &weighted(Algorithm::AStar, Heuristic::Misplaced)).0;
    assert_eq!(solve(&fifteen, &auto).unwrap().cost_bound(), by_astar);
}
