//! A bug that no option of the solver gives, written again here as students write it.

use std::collections::{HashMap, HashSet};

use jiugong_core::solver::{Estimator, Heuristic, MoveOrder};

use super::*;

/// A* as it is often written with `heapq`, or with Java's queue: a cheaper path changes the node where it lies.
fn with_a_stale_heap(
    order: MoveOrder,
    is_java: bool,
    prefers_low_h: bool,
    puzzle: &Puzzle,
) -> String {
    let estimator = Estimator::new(Heuristic::Manhattan, puzzle.goal()).unwrap();
    let mut paths = HashMap::from([(*puzzle.start(), Vec::new())]);
    let (mut heap, mut closed) = (vec![*puzzle.start()], HashSet::new());
    let key = |paths: &HashMap<Board, Vec<_>>, board: &Board| {
        let h = estimator.estimate(board).unwrap() as usize;
        (paths[board].len() + h, if prefers_low_h { h } else { 0 })
    };
    let rise = |heap: &mut Vec<Board>, mut at: usize, paths: &HashMap<_, _>| {
        while at > 0 && key(paths, &heap[at]) < key(paths, &heap[(at - 1) / 2]) {
            heap.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
    };
    while heap[0] != *puzzle.goal() {
        let (board, mut at) = (heap.swap_remove(0), 0);
        while 2 * at + 1 < heap.len() {
            let [left, right] = [1, 2].map(|it| heap.get(2 * at + it).map(|it| key(&paths, it)));
            let is_right = right.is_some() && (right < left || !is_java && right == left);
            if is_java && (if is_right { right } else { left }) >= Some(key(&paths, &heap[at])) {
                break;
            }
            heap.swap(at, 2 * at + 1 + usize::from(is_right));
            at = 2 * at + 1 + usize::from(is_right);
        }
        if !is_java {
            rise(&mut heap, at, &paths);
        }
        closed.insert(board);
        for direction in order.directions() {
            let Some(next) = board.after(direction).filter(|it| !closed.contains(it)) else {
                continue;
            };
            let path = [&paths[&board][..], &[direction]].concat();
            if paths.get(&next).is_none_or(|old| path.len() < old.len())
                && paths.insert(next, path).is_none()
            {
                heap.push(next);
                let last = heap.len() - 1;
                rise(&mut heap, last, &paths);
            }
        }
    }
    moves::letters(&paths[puzzle.goal()], Letters::Blank)
}

#[test]
fn a_heap_that_is_changed_in_place_fails_under_every_convention() {
    for (at, goal) in
        ["123456780", "123804765", "012345678", "123456708", "123045678"].iter().enumerate()
    {
        let mut sound = search_program(options(""), Style::TileMovesAlone);
        let mut tests = grade("", &format!("goal={goal}"), &mut sound).results;
        tests.retain(|it| it.test.part == Part::Shortest && it.test.shortest >= Some(15));
        for order in all_orders() {
            for (is_java, prefers_low_h) in
                [(false, false), (false, true), (true, false), (true, true)]
            {
                let is_shown = tests.iter().any(|it| {
                    let path = with_a_stale_heap(order, is_java, prefers_low_h, &it.test.puzzle());
                    Some(path.len()) > it.test.shortest
                });
                assert!(is_shown, "{goal} {order:?} {is_java} {prefers_low_h}");
            }
        }
        let order = all_orders().nth(5 * at).unwrap();
        let graded = grade("", &format!("goal={goal}"), &mut |it| {
            let [start, goal] =
                [0, 1].map(|line| it.stdin.lines().nth(line).unwrap().replace(' ', ""));
            let puzzle = Puzzle::new(start.parse().unwrap(), goal.parse().unwrap()).unwrap();
            let output = if puzzle.is_solvable() {
                with_a_stale_heap(order, false, at % 2 == 1, &puzzle)
            } else {
                "No solution".into()
            };
            Run { output, has_read: true, lines_run: 9, ..Run::default() }
        });
        assert_eq!(graded.bug().map(|it| it.name()), Some("stale-heap"), "{goal}");
    }
}
