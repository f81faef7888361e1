//! Heuristics that break what the fast parts assume, against searches that assume nothing.

use std::collections::HashMap;

use super::choose;
use super::driver::AnyStepper;
use crate::heuristic::{Fractional, HeuristicFunction, OwnFunction, Quality};
use crate::{
    Algorithm, Board, Cost, Direction, Duplicates, Event, Options, Puzzle, Size, Status, Ties,
};

/// An `h` given as a function of the board and the goal.
#[derive(Clone, Copy)]
struct Formula<V>(fn(&Board, &Board) -> V, Quality, Board);

impl<V: Cost> HeuristicFunction for Formula<V> {
    type Value = V;

    fn quality(&self) -> Quality {
        self.1
    }

    fn of(&self, board: &Board) -> V {
        self.0(board, &self.2)
    }
}

/// Each tile's rows and columns from its goal cell.
fn offsets(board: &Board, goal: &Board) -> Vec<(u32, u32)> {
    let place = |board: &Board, tile| {
        board.size().place(board.cells().iter().position(|&it| it == tile).unwrap())
    };
    let offset = |tile| {
        let (here, home) = (place(board, tile), place(goal, tile));
        (here.0.abs_diff(home.0) as u32, here.1.abs_diff(home.1) as u32)
    };
    (1..board.size().cells() as u8).map(offset).collect()
}

fn manhattan(board: &Board, goal: &Board) -> u32 {
    offsets(board, goal).iter().map(|(rows, cols)| rows + cols).sum()
}

/// Admissible, but it drops to 0 on about a third of the boards.
fn patchy(board: &Board, goal: &Board) -> u32 {
    let is_dropped = (board.cells()[0] + 2 * board.cells()[3]).is_multiple_of(3);
    if is_dropped { 0 } else { manhattan(board, goal) }
}

fn euclidean(board: &Board, goal: &Board) -> f64 {
    offsets(board, goal).iter().map(|&(rows, cols)| f64::from(rows).hypot(cols.into())).sum()
}

/// The boards expanded with their `g` and `f`, the nodes generated, and the solution's length.
#[derive(Debug, Default, PartialEq)]
struct Run {
    expanded: Vec<(Board, u32, f64)>,
    generated: u64,
    length: usize,
}

impl Run {
    fn of(mut stepper: Box<dyn AnyStepper>, puzzle: &Puzzle) -> Self {
        let (mut silent, mut expanded) = (stepper.clone(), Vec::new());
        let mut hear = |event| {
            if let Event::Expanded { node, board } = event {
                expanded.push((board, node.g, node.f));
            }
        };
        let status = stepper.run(u64::MAX, usize::MAX, Some(&mut hear));
        assert_eq!(silent.run(u64::MAX, usize::MAX, None), status);
        assert_eq!(silent.counts(), stepper.counts());

        let Status::Solved(moves) = status else { panic!("{puzzle:?} ended as {status:?}") };
        let end = moves.iter().try_fold(*puzzle.start(), |board, &next| board.after(next));
        assert_eq!(end.as_ref(), Some(puzzle.goal()));
        Self { expanded, generated: stepper.counts().generated, length: moves.len() }
    }

    fn has_repeats(&self) -> bool {
        let boards: HashMap<_, _> = self.expanded.iter().map(|&(board, g, _)| (board, g)).collect();
        boards.len() < self.expanded.len()
    }
}

/// OPEN is a list, oldest first, that is scanned for its best node.
fn plain_astar(puzzle: &Puzzle, h: &dyn Fn(&Board) -> f64, ties: Ties) -> Run {
    let (mut run, start) = (Run::default(), *puzzle.start());
    let (mut open, mut best_g) = (vec![(start, 0, h(&start))], HashMap::from([(start, 0)]));
    loop {
        let key = |at: usize| {
            let (g, h, age) = (f64::from(open[at].1), open[at].2, at as f64);
            match ties {
                Ties::LowH => [g + h, h, -age],
                Ties::Oldest => [g + h, 0.0, age],
                _ => [g + h, 0.0, -age],
            }
        };
        let best = (0..open.len()).min_by(|&a, &b| key(a).partial_cmp(&key(b)).unwrap());
        let (board, g, estimate) = open.remove(best.unwrap());
        if board == *puzzle.goal() {
            return Run { length: g as usize, ..run };
        }
        run.expanded.push((board, g, f64::from(g) + estimate));
        for child in Direction::ALL.into_iter().filter_map(|next| board.after(next)) {
            run.generated += 1;
            if best_g.get(&child).is_none_or(|&known| g + 1 < known) {
                best_g.insert(child, g + 1);
                open.retain(|node| node.0 != child);
                open.push((child, g + 1, h(&child)));
            }
        }
    }
}

fn plain_idastar(puzzle: &Puzzle, h: &dyn Fn(&Board) -> f64) -> Run {
    /// `None` once the goal is found, and otherwise the least `f` that was cut off.
    fn visit(
        path: &[Board],
        goal: &Board,
        h: &dyn Fn(&Board) -> f64,
        bound: f64,
        run: &mut Run,
    ) -> Option<f64> {
        let (board, g) = (path[path.len() - 1], path.len() as u32 - 1);
        let f = f64::from(g) + h(&board);
        // Sums of the same roots in another order differ in their last digit.
        if f > bound + 1e-9 {
            return Some(f);
        }
        if board == *goal {
            run.length = g as usize;
            return None;
        }
        run.expanded.push((board, g, f));
        let children = Direction::ALL.into_iter().filter_map(|next| board.after(next));
        let mut onward = children.filter(|child| path.iter().nth_back(1) != Some(child));
        onward.try_fold(f64::INFINITY, |least, child| {
            run.generated += 1;
            Some(least.min(visit(&[path, &[child]].concat(), goal, h, bound, run)?))
        })
    }
    let (mut run, mut bound) = (Run::default(), h(puzzle.start()));
    while let Some(next) = visit(&[*puzzle.start()], puzzle.goal(), h, bound, &mut run) {
        bound = next;
    }
    run
}

/// Walks of up to 14 moves that never turn straight back, on a ranked size and on two hashed ones.
fn puzzles() -> impl Iterator<Item = Puzzle> {
    (0..45u64).map(|seed| {
        let (rows, cols) = [(3, 3), (2, 3), (4, 2)][seed as usize % 3];
        let mut walk = vec![Board::ordered(Size::new(rows, cols).unwrap())];
        for step in 0..seed / 3 {
            let onward = Direction::ALL.into_iter().filter_map(|next| walk.last()?.after(next));
            let onward: Vec<_> = onward.filter(|it| walk.iter().nth_back(1) != Some(it)).collect();
            let random = (seed * 31 + step).pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
            walk.push(onward[random as usize % onward.len()]);
        }
        Puzzle::ordering(walk[walk.len() - 1])
    })
}

type Choose<V> = fn(&Puzzle, Formula<V>, &Options) -> Box<dyn AnyStepper>;

fn fast(puzzle: &Puzzle, h: Formula<u32>, options: &Options) -> Box<dyn AnyStepper> {
    match options.algorithm {
        Algorithm::AStar => choose::best_first::<true>(puzzle, h, options),
        _ => choose::deepening::<true>(puzzle, h, options, None),
    }
}

fn general<V: Cost>(puzzle: &Puzzle, h: Formula<V>, options: &Options) -> Box<dyn AnyStepper> {
    let Formula(h, quality, goal) = h;
    let own = OwnFunction::new(move |board| h(board, &goal).into(), quality);
    choose::on_general_parts(puzzle, Fractional::Own(own.into()), options)
}

/// Runs A* with each rule for ties, and IDA*. Returns whether A* ever reopened a board.
fn check<V: Cost>(h: fn(&Board, &Board) -> V, quality: Quality, choose: Choose<V>) -> bool {
    let mut has_reopened = false;
    for puzzle in puzzles() {
        let formula = Formula(h, quality, *puzzle.goal());
        let plain_h = |board: &Board| h(board, puzzle.goal()).into();
        let shortest = plain_astar(&puzzle, &|_| 0.0, Ties::Oldest).length;
        let is_long_enough = |run: &Run| run.length == shortest || !quality.is_admissible();
        for ties in [Ties::LowH, Ties::Oldest, Ties::Newest] {
            let options = Options { ties, ..Options::new(Algorithm::AStar) };
            let run = Run::of(choose(&puzzle, formula, &options), &puzzle);
            assert_eq!(run, plain_astar(&puzzle, &plain_h, ties), "{puzzle:?} {ties:?}");
            assert!(is_long_enough(&run), "{puzzle:?} {ties:?}");
            has_reopened |= run.has_repeats();
        }
        let run = Run::of(choose(&puzzle, formula, &Options::new(Algorithm::IdaStar)), &puzzle);
        assert_eq!(run, plain_idastar(&puzzle, &plain_h), "{puzzle:?}");
        assert!(is_long_enough(&run), "{puzzle:?}");
    }
    has_reopened
}

#[test]
fn h_may_be_zero_everywhere() {
    for parts in [fast, general] {
        assert!(!check(|_, _| 0, Quality::Consistent, parts));
    }
}

#[test]
fn h_may_be_inconsistent() {
    for parts in [fast, general] {
        assert!(check(patchy, Quality::Admissible, parts));
    }
}

#[test]
fn h_may_be_a_fraction() {
    check(euclidean, Quality::Consistent, general);
}

#[test]
fn h_may_be_far_too_large_even_on_the_goal() {
    for parts in [fast, general] {
        check(|board, goal| 40 + 2 * manhattan(board, goal), Quality::Inadmissible, parts);
    }
}

/// On a far board, an `h` that jumps from 0 to its full value puts `f` past the last bucket.
#[test]
fn an_inconsistent_h_is_kept_from_the_buckets() {
    let puzzle = Puzzle::ordering("867254301".parse().unwrap());
    let (formula, options) =
        (Formula(patchy, Quality::Admissible, *puzzle.goal()), Options::new(Algorithm::AStar));
    let run = Run::of(fast(&puzzle, formula, &options), &puzzle);
    assert_eq!(run.length, 31);
}

/// `Search` never starts on such a puzzle, but it is the simplest way to empty OPEN.
#[test]
fn an_empty_open_is_not_called_unsolvable() {
    let puzzle = Puzzle::ordering("2,1/3,0".parse().unwrap());
    for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Bidirectional, Algorithm::AStar] {
        let mut stepper = choose::on_fast_parts::<true>(&puzzle, &Options::new(algorithm));
        assert_eq!(stepper.run(u64::MAX, usize::MAX, None), Status::Exhausted, "{algorithm:?}");
    }
}

/// This board is 21 moves away, so the searches come upon cycles, which take 12 or more.
#[test]
fn a_path_made_in_place_avoids_the_same_cycles_as_a_list_of_boards() {
    let puzzle = Puzzle::ordering("4,5,0/1,2,3".parse().unwrap());
    for algorithm in [Algorithm::IdaStar, Algorithm::Ids] {
        let usual = Options::new(algorithm);
        let options = Options { duplicates: Duplicates::Path, ..usual };
        let h = choose::estimator(&puzzle, &options);
        let listed = Run::of(choose::on_general_parts(&puzzle, h.into(), &options), &puzzle);
        assert_eq!(listed.length, 21);
        assert_eq!(Run::of((choose::GENERAL.stepper)(&puzzle, &options), &puzzle), listed);

        let with_cycles = Run::of(choose::on_fast_parts::<true>(&puzzle, &usual), &puzzle);
        assert!(listed.generated < with_cycles.generated, "{algorithm:?}");
    }
}
