//! The boards that a program is tested on. Random boards show few bugs, so most are found by running each bug.

use jiugong_solver::{
    Algorithm, Board, CostTable, Direction, Duplicates, Heuristic, MoveCost, Options, Puzzle,
    Search, Size, Status, Ties, Weight,
};

use super::bounds::Bounds;
use super::lab::Lab;
use super::stale_heap;
use super::test::{Part, Test, boards_at, table};
use super::wrapping::{ALONG_THE_LIST, OVER_THE_TOP};
use crate::boards::{neighbours, swapped};
use crate::check::program::candidates::with_blank;
use crate::method::{all_orders, common_goals};
use crate::number::sort_by_key;
use crate::random::{Random, greatest_distance};
use crate::reading::log::key;

/// A board is chosen if a bug shows on it under each of these, each with another order of moves.
const USUAL_TIES: [Ties; 5] =
    [Ties::LowH, Ties::Oldest, Ties::Newest, Ties::Board, Ties::PythonHeap];
/// The search for one bug's boards ends after this many expansions.
const EXPANSIONS_PER_BUG: u64 = 1_000_000;
/// Plain Python makes this many expansions in a few seconds.
const MOST_EXPANSIONS: u64 = 200_000;
const EFFORT_DEPTHS: [u32; 4] = [12, 13, 14, 15];
const DIVISION_DEPTH: u32 = 14;
const FRESH_DEPTHS: [u32; 4] = [6, 9, 16, 19];
const OTHER_GOAL_DEPTH: u32 = 14;
/// From these on, there are enough boards that the seed picks one which a student has not seen.
const UNSOLVABLE_DEPTH: u32 = 8;
const LENGTHENING_DEPTH: u32 = 17;
/// The boards on which no shortest path is a cheapest one: the nearest, and so many fresh ones.
const FRESH_DETOURS: usize = 3;

/// `goal` is that of most of them.
pub fn choose(lab: &Lab, goal: Board) -> Vec<Test> {
    let own = lab.options();
    let test = |part, start| Test::new(part, start, goal);
    let fresh = |goal: &Board, depth| boards_at(goal, depth, lab.seed)[0];
    let mut tests = vec![test(Part::StartIsGoal, goal)];
    tests.extend(boards_at(&goal, 1, 0).into_iter().map(|it| test(Part::OneMove, it)));
    tests.extend(ALONG_THE_LIST.map(|cells| round_an_edge(Part::Edges, goal, cells, 0, 0)));
    tests.extend(FRESH_DEPTHS.map(|depth| test(Part::Shortest, fresh(&goal, depth))));
    tests.extend(
        lengthening_boards(&own, &goal, lab.seed).into_iter().map(|it| test(Part::Shortest, it)),
    );
    if is_plain_manhattan(&own) {
        tests.extend(stale_heap::boards(&goal).into_iter().map(|it| test(Part::Shortest, it)));
    }
    if lab.asks_for_least_cost() {
        tests.extend(detours(&goal, 0, 0).take(1));
        tests.extend(detours(&goal, LENGTHENING_DEPTH, lab.seed).take(FRESH_DETOURS));
    }
    if lab.points_for(Part::Heuristic) > 0 {
        tests.extend(
            EFFORT_DEPTHS.into_iter().filter_map(|it| test_that_shows_the_blank(lab, goal, it)),
        );
        if is_plain_manhattan(&own) {
            let mut fresh = fresh_tests(lab, Part::Heuristic, goal, DIVISION_DEPTH);
            tests.extend(fresh.find(|it| shows_true_division(&own, it)));
        }
    }
    if lab.points_for(Part::OtherGoals) > 0 {
        let any = Random::new(lab.seed.into()).solvable(&goal);
        let others = common_goals(Size::THREE).into_iter().chain([any]).filter(|it| *it != goal);
        for (other, depth) in others.zip(OTHER_GOAL_DEPTH..) {
            tests.extend(fresh_tests(lab, Part::OtherGoals, other, depth).next());
        }
    }
    tests.push(round_an_edge(Part::Unsolvable, goal, OVER_THE_TOP, UNSOLVABLE_DEPTH, lab.seed));
    let depths = (1..=greatest_distance(&table(&goal))).rev();
    let is_quick = |it: &Test| path_by(&own, &it.puzzle(), &mut { MOST_EXPANSIONS }).is_some();
    if lab.asks_for_least_cost() {
        // Costs give IDA* many more iterations, so a board's depth no longer shows that it is quick.
        tests.retain(|it| it.shortest.is_none() || is_quick(it));
    }
    tests.extend(depths.map(|depth| test(Part::Hardest, fresh(&goal, depth))).find(is_quick));
    tests.retain(|it| lab.points_for(it.part) > 0);
    sort_by_key(&mut tests, |it| (it.part, it.shortest, key(&it.start)));
    tests.dedup();
    tests
}

/// A* with Manhattan distance, where each move costs 1. Some bugs are looked for only there.
pub(super) fn is_plain_manhattan(options: &Options) -> bool {
    (options.algorithm, options.heuristic) == (Algorithm::AStar, Heuristic::Manhattan)
        && options.is_optimal()
        && !options.has_costs()
}

/// Tests on which every cheapest path under tile costs is longer than a shortest one, the nearest first.
fn detours(goal: &Board, least_depth: u32, seed: u32) -> impl Iterator<Item = Test> {
    let costs = CostTable::new(goal, MoveCost::Tile).expect("a lab is 3×3");
    let tests = tests_from(goal, least_depth, seed);
    tests.filter(move |it| Some(fewest_cheapest_moves(&costs, &it.start)) > it.shortest)
}

/// Of a shortest path: every board from this depth on, the nearest first.
fn tests_from(goal: &Board, least_depth: u32, seed: u32) -> impl Iterator<Item = Test> {
    let boards = (least_depth..=22).flat_map(move |depth| boards_at(goal, depth, seed));
    boards.map(|it| Test::new(Part::Shortest, it, *goal))
}

/// The length of the shortest of the cheapest paths.
fn fewest_cheapest_moves(costs: &CostTable, board: &Board) -> usize {
    let is_on_the_way = |next: &Board| {
        costs.cost(next).map(|it| it + MoveCost::Tile.between(board, next)) == costs.cost(board)
    };
    let next = neighbours(board).filter(is_on_the_way);
    next.map(|it| 1 + fewest_cheapest_moves(costs, &it)).min().unwrap_or(0)
}

/// Boards for each bug that makes A*'s path too long, or too dear.
fn lengthening_boards(own: &Options, goal: &Board, seed: u32) -> Vec<Board> {
    if own.algorithm != Algorithm::AStar || !own.is_optimal() {
        return Vec::new();
    }
    let (mut first_path_kept, mut no_g) = (*own, *own);
    first_path_kept.duplicates = Duplicates::First;
    no_g.algorithm = Algorithm::Greedy;
    let weighted = |hundredths| {
        let mut options = *own;
        options.weight = Weight::from_hundredths(hundredths).unwrap_or(Weight::ONE);
        options
    };
    let from = |least_depth, seed| tests_from(goal, least_depth, seed);
    let boards = [
        boards_that_show(&first_path_kept, None, &mut from(2, 0), 5),
        boards_that_show(&first_path_kept, None, &mut from(LENGTHENING_DEPTH, seed), 1),
        boards_that_show(&no_g, None, &mut from(2, 0), 1),
        // So slight an excess shows on hardly any board that is nearer.
        boards_that_show(&weighted(120), None, &mut from(22, 0), 2),
        // Those two bugs often go wrong on the same boards, and these tell them apart.
        boards_that_show(&weighted(150), Some(&first_path_kept), &mut from(2, 0), 2),
    ];
    boards.concat()
}

/// The first boards on which `bug` gives too long a path under all the usual conventions, and `rival`
/// under none. Before them is the very first on which it does under one.
fn boards_that_show(
    bug: &Options,
    rival: Option<&Options>,
    tests: &mut dyn Iterator<Item = Test>,
    count: usize,
) -> Vec<Board> {
    let (mut nearest, mut found, mut expansions) = (None, Vec::new(), EXPANSIONS_PER_BUG);
    for test in tests {
        let mut shows = |it: &Options| is_too_long(it, &test, &mut expansions);
        let shown = under_usual_conventions(bug).take_while(&mut shows).count();
        let mut rivals = rival.into_iter().flat_map(under_usual_conventions);
        if shown == USUAL_TIES.len() && !rivals.any(|it| shows(&it)) {
            found.push(test.start);
        } else if shown > 0 {
            nearest.get_or_insert(test.start);
        }
        if found.len() == count || expansions == 0 {
            break;
        }
    }
    nearest.into_iter().chain(found).collect()
}

/// In the seed's order, less those on which keeping the first path gives a long one. That bug would
/// otherwise cost this part's point by luck.
fn fresh_tests(lab: &Lab, part: Part, goal: Board, depth: u32) -> impl Iterator<Item = Test> {
    let mut bug = lab.options();
    bug.duplicates = Duplicates::First;
    let tests =
        boards_at(&goal, depth, lab.seed).into_iter().map(move |it| Test::new(part, it, goal));
    tests.filter(move |test| {
        bug.algorithm != Algorithm::AStar
            || !under_usual_conventions(&bug)
                .any(|it| is_too_long(&it, test, &mut { MOST_EXPANSIONS }))
    })
}

pub(super) fn is_too_long(options: &Options, test: &Test, expansions: &mut u64) -> bool {
    let cost = |path: Vec<Direction>| options.move_cost.of_path(&test.start, &path) as usize;
    path_by(options, &test.puzzle(), expansions).map(cost) > test.least_cost(options.move_cost)
}

/// A fresh board on which an h that counts the blank expands more or fewer nodes than a sound one can.
fn test_that_shows_the_blank(lab: &Lab, goal: Board, depth: u32) -> Option<Test> {
    let tests = || fresh_tests(lab, Part::Heuristic, goal, depth);
    let mut bug = lab.options();
    let Some(heuristic) = with_blank(&bug) else { return tests().next() };
    bug.heuristic = heuristic;
    let shows = |test: &Test| {
        let sound = Bounds::with(lab.options().heuristic, test, bug.move_cost);
        under_usual_conventions(&bug).all(|it| {
            let mut left = MOST_EXPANSIONS;
            path_by(&it, &test.puzzle(), &mut left);
            !sound.has_expanded(MOST_EXPANSIONS - left)
        })
    };
    tests().take(100).find(shows).or_else(|| tests().next())
}

/// Whether Manhattan distance with `/` for `//` expands clearly more nodes here than a sound one can. That bug
/// hardly ever lengthens a path, and on most boards its count is a sound search's.
fn shows_true_division(own: &Options, test: &Test) -> bool {
    let goal = test.goal;
    let h = move |board: &Board| {
        let tiles = board.cells().iter().enumerate().filter(|(_, tile)| **tile != 0);
        let thirds = tiles.map(|(cell, tile)| {
            let home = goal.cells().iter().position(|it| it == tile).unwrap_or(cell);
            cell.abs_diff(home) + 3 * (cell % 3).abs_diff(home % 3)
        });
        thirds.sum::<usize>() as f64 / 3.0
    };
    let sound = Bounds::with(own.heuristic, test, own.move_cost);
    under_usual_conventions(own).all(|it| {
        let mut search = Search::with_heuristic(&test.puzzle(), &it, h);
        search.advance(MOST_EXPANSIONS);
        search.stats().expanded > sound.at_most + 2
    })
}

/// A start from which the blank's move between these two cells would leave a short way to the goal.
fn round_an_edge(
    part: Part,
    goal: Board,
    (from, to): (usize, usize),
    least_depth: u32,
    seed: u32,
) -> Test {
    let near = (least_depth..)
        .flat_map(|depth| boards_at(&goal, depth, seed).into_iter().map(move |it| (depth, it)));
    let mut near = near.filter(|(_, board)| board.blank() == to);
    let (depth, board) = near.next().expect("the blank can reach any cell");
    let start = swapped(&board, from, to);
    Test { wrapped_length: Some(depth as usize + 1), ..Test::new(part, start, goal) }
}

pub(super) fn under_usual_conventions(options: &Options) -> impl Iterator<Item = Options> {
    USUAL_TIES.into_iter().zip(all_orders().step_by(5)).map(|(ties, order)| {
        let mut it = *options;
        (it.ties, it.order) = (ties, order);
        it
    })
}

/// The search's path, if it finds one within the `expansions` that are left.
pub(super) fn path_by(
    options: &Options,
    puzzle: &Puzzle,
    expansions: &mut u64,
) -> Option<Vec<Direction>> {
    path_of(Search::new(puzzle, options).ok()?, expansions)
}

pub(super) fn path_of(mut search: Search, expansions: &mut u64) -> Option<Vec<Direction>> {
    let path = match search.advance(*expansions) {
        Status::Solved(moves) => Some(moves.clone()),
        _ => None,
    };
    *expansions = expansions.saturating_sub(search.stats().expanded);
    path
}
