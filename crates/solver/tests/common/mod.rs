//! A plain BFS and a replay that share no code with the solver.
#![allow(dead_code, reason = "each test file uses its own share")]

use std::collections::{HashMap, VecDeque};

use jiugong_solver::{
    Algorithm, Board, Direction, Heuristic, Options, Puzzle, Search, Size, Status, solve,
};

/// The blank in a corner, on an edge and in the centre.
pub const GOALS: [&str; 3] = ["123456780", "527016843", "123804765"];

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn puzzle(start: &str, goal: &str) -> Puzzle {
    Puzzle::new(board(start), board(goal)).unwrap()
}

pub fn with(algorithm: Algorithm, heuristic: Heuristic) -> Options {
    let mut options = Options::new(algorithm);
    options.heuristic = heuristic;
    options
}

fn slide(cells: &mut [u8], cols: usize, direction: Direction) -> bool {
    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    let to = match direction {
        Direction::Up if blank >= cols => blank - cols,
        Direction::Down if blank + cols < cells.len() => blank + cols,
        Direction::Left if blank % cols > 0 => blank - 1,
        Direction::Right if blank % cols < cols - 1 => blank + 1,
        _ => return false,
    };
    cells.swap(blank, to);
    true
}

/// Every board that can reach `goal`, nearest first, with its distance.
pub fn plain_bfs(goal: &Board) -> Vec<(Board, u32)> {
    let size: Size = goal.size();
    let mut distances = HashMap::from([(goal.cells().to_vec(), 0)]);
    let mut queue = VecDeque::from([goal.cells().to_vec()]);
    let mut found = Vec::new();
    while let Some(cells) = queue.pop_front() {
        let distance = distances[&cells];
        found.push((Board::new(size, &cells).unwrap(), distance));
        for direction in Direction::ALL {
            let mut next = cells.clone();
            if slide(&mut next, size.cols(), direction) && !distances.contains_key(&next) {
                distances.insert(next.clone(), distance + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

pub fn assert_reaches_goal(puzzle: &Puzzle, moves: &[Direction]) {
    let mut cells = puzzle.start().cells().to_vec();
    for &direction in moves {
        assert!(slide(&mut cells, puzzle.size().cols(), direction), "{puzzle:?}: illegal move");
    }
    assert_eq!(cells, puzzle.goal().cells(), "{puzzle:?}: the moves miss the goal");
}

/// Solves, replays the answer, and gives its length.
pub fn solve_and_replay(puzzle: &Puzzle, options: &Options) -> (Option<u32>, Search) {
    let search = solve(puzzle, options).unwrap();
    let length = match search.status() {
        Status::Solved(moves) => {
            assert_reaches_goal(puzzle, moves);
            Some(moves.len() as u32)
        }
        Status::Unsolvable => None,
        other => panic!("{puzzle:?} ended as {other:?}"),
    };
    (length, search)
}
