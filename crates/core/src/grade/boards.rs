//! The boards that a program is tested on. Random boards show few bugs, so most are found by running each bug.

use jiugong_solver::{
    Algorithm, Board, Direction, DistanceTable, Duplicates, Options, Puzzle, Search, Size, Status,
    Ties, Weight,
};
use serde::{Deserialize, Serialize};

use super::effort::Bounds;
use super::lab::Lab;
use super::wrapping::{self, ALONG_THE_LIST, OVER_THE_TOP};
use crate::check::program::candidates::with_blank;
use crate::experiment::boards::at_depth;
use crate::method::{all_orders, common_goals};
use crate::names::named;
use crate::random::{Random, greatest_distance};
use crate::reading::log::key;
use crate::wire;

/// A board is chosen if a bug shows on it under each of these, each with another order of moves.
const USUAL_TIES: [Ties; 5] =
    [Ties::LowH, Ties::Oldest, Ties::Newest, Ties::Board, Ties::PythonHeap];
/// The search for one bug's boards ends after this many expansions.
const EXPANSIONS_PER_BUG: u64 = 1_000_000;
/// Plain Python makes this many expansions in a few seconds.
const MOST_EXPANSIONS: u64 = 200_000;
const EFFORT_DEPTHS: [u32; 4] = [12, 13, 14, 15];
const FRESH_DEPTHS: [u32; 4] = [6, 9, 16, 19];
const OTHER_GOAL_DEPTH: u32 = 14;

/// What a test is for. They are run in this order, the quick ones first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Part {
    StartIsGoal,
    OneMove,
    Edges,
    Heuristic,
    Shortest,
    OtherGoals,
    Unsolvable,
    Hardest,
}

named!(Part {
    StartIsGoal: "start-is-goal",
    OneMove: "one-move",
    Edges: "edges",
    Heuristic: "heuristic",
    Shortest: "shortest",
    OtherGoals: "other-goals",
    Unsolvable: "unsolvable",
    Hardest: "hardest"
});

impl Part {
    /// Whether a sound program may take many seconds over it, and print many megabytes.
    pub fn is_slow(self) -> bool {
        self >= Self::Unsolvable
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub part: Part,
    #[serde(with = "wire")]
    pub start: Board,
    #[serde(with = "wire")]
    pub goal: Board,
    /// `None` if there is no solution.
    pub shortest: Option<usize>,
    /// The length of a solution whose first move goes round an edge.
    pub wrapped_length: Option<usize>,
}

impl Test {
    pub(super) fn new(part: Part, start: Board, goal: Board) -> Self {
        let shortest = table(&goal).distance(&start).map(|it| it as usize);
        Self { part, start, goal, shortest, wrapped_length: None }
    }

    /// An easy puzzle, for finding how a program takes its boards.
    pub(super) fn probe(goal: Board, depth: u32) -> Self {
        Self::new(Part::Shortest, boards_at(&goal, depth, 0)[0], goal)
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.start, self.goal).expect("both are 3×3")
    }
}

/// `goal` is that of most of them.
pub fn choose(lab: &Lab, goal: Board) -> Vec<Test> {
    let own = lab.options();
    let test = |part, start| Test::new(part, start, goal);
    let fresh = |goal: &Board, depth| boards_at(goal, depth, lab.seed)[0];
    let mut tests = vec![test(Part::StartIsGoal, goal)];
    tests.extend(boards_at(&goal, 1, 0).into_iter().map(|it| test(Part::OneMove, it)));
    tests.extend(ALONG_THE_LIST.map(|cells| round_an_edge(Part::Edges, goal, cells)));
    tests.extend(FRESH_DEPTHS.map(|depth| test(Part::Shortest, fresh(&goal, depth))));
    tests.extend(lengthening_boards(&own, &goal).into_iter().map(|it| test(Part::Shortest, it)));
    if own.algorithm.uses_heuristic() && own.is_optimal() {
        tests.extend(
            EFFORT_DEPTHS.into_iter().filter_map(|it| test_that_shows_the_blank(lab, goal, it)),
        );
    }
    if lab.goal.is_none() {
        let any = Random::new(lab.seed.into()).solvable(&goal);
        let others = common_goals(Size::THREE).into_iter().chain([any]).filter(|it| *it != goal);
        for (other, depth) in others.zip(OTHER_GOAL_DEPTH..) {
            tests.extend(fresh_tests(lab, Part::OtherGoals, other, depth).next());
        }
    }
    tests.push(round_an_edge(Part::Unsolvable, goal, OVER_THE_TOP));
    let depths = (1..=greatest_distance(&table(&goal))).rev();
    let mut hard = depths.map(|depth| test(Part::Hardest, fresh(&goal, depth)));
    tests.extend(hard.find(|it| path_by(&own, &it.puzzle(), &mut { MOST_EXPANSIONS }).is_some()));
    tests.sort_by_key(|it| (it.part, it.shortest, key(&it.start)));
    tests.dedup();
    tests
}

/// Boards for each bug that makes A*'s path too long.
fn lengthening_boards(own: &Options, goal: &Board) -> Vec<Board> {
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
    let boards = [
        boards_that_show(&first_path_kept, None, goal, 2, 5),
        boards_that_show(&no_g, None, goal, 2, 1),
        // So slight an excess shows on hardly any board that is nearer.
        boards_that_show(&weighted(120), None, goal, 22, 2),
        // Those two bugs often go wrong on the same boards, and these tell them apart.
        boards_that_show(&weighted(150), Some(&first_path_kept), goal, 2, 2),
    ];
    boards.concat()
}

/// The nearest boards on which `bug` gives too long a path under all the usual conventions, and `rival`
/// under none. Before them is the very nearest on which it does under one.
fn boards_that_show(
    bug: &Options,
    rival: Option<&Options>,
    goal: &Board,
    least_depth: u32,
    count: usize,
) -> Vec<Board> {
    let (mut nearest, mut found, mut expansions) = (None, Vec::new(), EXPANSIONS_PER_BUG);
    let boards = (least_depth..=22).flat_map(|depth| boards_at(goal, depth, 0));
    for test in boards.map(|it| Test::new(Part::Shortest, it, *goal)) {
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

fn is_too_long(options: &Options, test: &Test, expansions: &mut u64) -> bool {
    path_by(options, &test.puzzle(), expansions).map(|it| it.len()) > test.shortest
}

/// A fresh board on which an h that counts the blank expands more or fewer nodes than a sound one can.
fn test_that_shows_the_blank(lab: &Lab, goal: Board, depth: u32) -> Option<Test> {
    let tests = || fresh_tests(lab, Part::Heuristic, goal, depth);
    let mut bug = lab.options();
    let Some(heuristic) = with_blank(&bug) else { return tests().next() };
    bug.heuristic = heuristic;
    let shows = |test: &Test| {
        let sound = Bounds::new(test, Some((lab.options().heuristic, goal)));
        under_usual_conventions(&bug).all(|it| {
            let mut left = MOST_EXPANSIONS;
            path_by(&it, &test.puzzle(), &mut left);
            !sound.has_expanded(MOST_EXPANSIONS - left)
        })
    };
    tests().take(100).find(shows).or_else(|| tests().next())
}

/// A start from which the blank's move between these two cells would leave a very short way to the goal.
fn round_an_edge(part: Part, goal: Board, (from, to): (usize, usize)) -> Test {
    let near =
        (0..).flat_map(|depth| boards_at(&goal, depth, 0).into_iter().map(move |it| (depth, it)));
    let mut near = near.filter(|(_, board)| board.blank() == to);
    let (depth, board) = near.next().expect("the blank can reach any cell");
    let start = wrapping::swapped(&board, from, to);
    Test { wrapped_length: Some(depth as usize + 1), ..Test::new(part, start, goal) }
}

fn under_usual_conventions(options: &Options) -> impl Iterator<Item = Options> {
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
    let mut search = Search::new(puzzle, options).ok()?;
    let path = match search.advance(*expansions) {
        Status::Solved(moves) => Some(moves.clone()),
        _ => None,
    };
    *expansions = expansions.saturating_sub(search.stats().expanded);
    path
}

fn table(goal: &Board) -> DistanceTable {
    DistanceTable::new(goal).expect("a lab is 3×3")
}

fn boards_at(goal: &Board, depth: u32, seed: u32) -> Vec<Board> {
    at_depth(goal, depth, usize::MAX, seed).unwrap_or_default()
}
