//! The public items, with their types. Programs depend on each, so lines are only ever added here.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use jiugong_solver::*;

type Made<T> = Result<T, Error>;
type Observe = for<'a> fn(&'a mut Search, u64, &mut dyn FnMut(Event)) -> &'a Status;

const _: fn(usize, usize) -> Made<Size> = Size::new;
const _: [fn(Size) -> usize; 3] = [Size::rows, Size::cols, Size::cells];
const _: fn(Size, usize) -> (usize, usize) = Size::place;
const _: fn(Size, usize, Direction) -> Option<usize> = Size::neighbour;

const _: fn(Size, &[u8]) -> Made<Board> = Board::new;
const _: fn(&str) -> Made<Board> = Board::from_str;
const _: fn(Size) -> Board = Board::ordered;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board) -> &[u8] = Board::cells;
const _: [fn(&Board) -> usize; 2] = [Board::blank, Board::inversions];
const _: fn(&Board, Direction) -> Option<Board> = Board::after;

const _: fn(Direction) -> Direction = Direction::opposite;
const _: fn(Direction) -> char = Direction::letter;
const _: fn([Direction; 4]) -> Option<MoveOrder> = MoveOrder::new;
const _: fn(MoveOrder) -> [Direction; 4] = MoveOrder::directions;

const _: fn(Board, Board) -> Made<Puzzle> = Puzzle::new;
const _: fn(Board) -> Puzzle = Puzzle::ordering;
const _: [fn(&Puzzle) -> &Board; 2] = [Puzzle::start, Puzzle::goal];
const _: fn(&Puzzle) -> Size = Puzzle::size;
const _: fn(&Puzzle) -> bool = Puzzle::is_solvable;

const _: [fn(Algorithm) -> bool; 3] =
    [Algorithm::uses_heuristic, Algorithm::uses_ties, Algorithm::uses_goal_test];
const _: fn(Heuristic) -> bool = Heuristic::is_admissible;
const _: fn(Heuristic, Size) -> bool = Heuristic::supports;
const _: fn(u32) -> Option<Weight> = Weight::from_hundredths;
const _: fn(Weight) -> u32 = Weight::hundredths;
const _: fn(Algorithm) -> Options = Options::new;
const _: fn(&Options) -> bool = Options::is_optimal;
const _: fn(&Options, u32, u32) -> u64 = Options::f_hundredths;

const _: [fn(&Puzzle, &Options) -> Made<Search>; 2] = [solve, Search::new];
const _: fn(&mut Search, u64) -> &Status = Search::advance;
const _: Observe = Search::observe;
const _: fn(&Search) -> &Status = Search::status;
const _: fn(&Search) -> Stats = Search::stats;
const _: fn(&Search) -> u32 = Search::lower_bound;
const _: fn(&Search, u32) -> Option<Board> = Search::board;
const _: fn(&Search) -> Option<u8> = Search::tables_progress;
const _: fn(&mut Search) = Search::build_tables;
const _: fn(&Puzzle) -> Option<Vec<Direction>> = quick_solution;
const _: fn(&Puzzle) -> Option<Shortener> = Shortener::new;
const _: fn(&mut Shortener) = Shortener::advance;
const _: fn(&Shortener) -> &[Direction] = Shortener::moves;
const _: fn(&Shortener) -> Stats = Shortener::stats;

const _: fn(Heuristic, &Board) -> Made<Estimator> = Estimator::new;
const _: fn(&Estimator, &Board) -> Option<u32> = Estimator::estimate;
const _: fn(&Estimator, &Board) -> Option<Vec<Term>> = Estimator::terms;
const _: fn(&Board) -> Option<DistanceTable> = DistanceTable::new;
const _: fn(&DistanceTable, &Board) -> Option<u32> = DistanceTable::distance;

const _: [Algorithm; 9] = {
    use Algorithm::*;
    [Auto, Bfs, Bidirectional, AStar, IdaStar, Dfs, Ids, Ucs, Greedy]
};
const _: [Heuristic; 8] = {
    use Heuristic::*;
    [
        Manhattan,
        Misplaced,
        LinearConflict,
        Pattern,
        Exact,
        Nilsson,
        ManhattanWithBlank,
        MisplacedWithBlank,
    ]
};
const _: [GoalTest; 2] = [GoalTest::Expansion, GoalTest::Generation];
const _: [Ties; 3] = [Ties::LowH, Ties::Oldest, Ties::Newest];
const _: [Fate; 6] =
    [Fate::New, Fate::Duplicate, Fate::Improved, Fate::Reopened, Fate::Met, Fate::CutOff];
const _: [TermKind; 4] = [TermKind::Tile, TermKind::Conflict, TermKind::Sequence, TermKind::Table];
const _: [Status; 4] =
    [Status::Running, Status::Solved(Vec::new()), Status::Unsolvable, Status::OutOfMemory];
const _: [Error; 5] = [
    Error::SizeOutOfRange,
    Error::WrongTiles,
    Error::Notation,
    Error::SizesDiffer(Size::THREE, Size::THREE),
    Error::HeuristicUnavailable(Heuristic::Exact, Size::THREE),
];

const fn is_key<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
const fn is_text<T: Display>() {}
const fn is_movable<T: Clone + Send>() {}
const fn is_error<T: std::error::Error + Send + Sync>() {}
const _: () = {
    is_key::<(Board, Size, Puzzle, Direction, MoveOrder, Options)>();
    is_text::<Board>();
    is_text::<Size>();
    is_movable::<(Search, Estimator, DistanceTable)>();
    is_error::<Error>();
};

#[test]
fn fields_and_defaults() {
    let Options { algorithm, heuristic, weight, order, goal_test, ties, memory_limit, .. } =
        Options::default();
    assert_eq!(
        (algorithm, heuristic, weight, goal_test, ties, memory_limit),
        (
            Algorithm::Auto,
            Heuristic::Manhattan,
            Weight::ONE,
            GoalTest::Expansion,
            Ties::LowH,
            128_000_000
        )
    );
    assert_eq!(
        order.directions(),
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right]
    );
    assert_eq!(order.directions(), Direction::ALL);

    let goal = Board::ordered(Size::THREE);
    let start = DistanceTable::new(&goal)
        .unwrap()
        .boards_at(0)
        .next()
        .unwrap()
        .after(Direction::Up)
        .unwrap();
    let Term { kind, tiles, cost, .. } =
        Estimator::new(heuristic, &goal).unwrap().terms(&start).unwrap().remove(0);
    assert_eq!((kind, tiles, cost), (TermKind::Tile, vec![6u8], 1u32));

    let (mut search, mut heard) = (
        Search::new(&Puzzle::ordering(start), &Options::new(Algorithm::IdaStar)).unwrap(),
        Vec::new(),
    );
    search.observe(9, &mut |event| match event {
        Event::Expanded { node: Node { id, g, h, .. }, .. } => heard.push(format!("{id} {g} {h}")),
        Event::Generated { node: _, direction, fate, .. } => {
            heard.push(format!("{direction:?} {fate:?}"))
        }
        Event::Deepened { bound: _, .. } | Event::Backtracked => panic!("one move needs neither"),
        _ => {}
    });
    assert_eq!(heard, ["0 0 1", "Up CutOff", "Down New"]);

    let Stats { expanded, generated, stored, max_open, max_depth, peak_bytes, .. } = search.stats();
    assert_eq!(([expanded, generated, stored, max_open], max_depth), ([1u64, 2, 2, 2], 1u32));
    assert!(peak_bytes > 0usize);
}
