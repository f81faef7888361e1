//! The 8-puzzle, written as a reader would write a `Problem`, against the built-in one.

mod common;

use std::collections::HashMap;

use common::puzzle;
use jiugong_solver::*;

type Cells = [u8; 9];

struct EightPuzzle {
    start: Cells,
    goal: Cells,
}

impl Problem for EightPuzzle {
    type State = Cells;
    type Action = Direction;
    type Cost = u32;

    fn start(&self) -> Cells {
        self.start
    }

    fn is_goal(&self, cells: &Cells) -> bool {
        *cells == self.goal
    }

    fn successors(&self, cells: &Cells) -> impl Iterator<Item = (Direction, Cells, u32)> {
        let blank = cell_of(0, cells);
        Direction::ALL.into_iter().filter_map(move |direction| {
            let to = match direction {
                Direction::Up if blank >= 3 => blank - 3,
                Direction::Down if blank < 6 => blank + 3,
                Direction::Left if !blank.is_multiple_of(3) => blank - 1,
                Direction::Right if blank % 3 < 2 => blank + 1,
                _ => return None,
            };
            let mut next = *cells;
            next.swap(blank, to);
            Some((direction, next, 1))
        })
    }

    fn heuristic(&self, cells: &Cells) -> u32 {
        let distance = |tile| {
            let (here, home) = (cell_of(tile, cells), cell_of(tile, &self.goal));
            (here / 3).abs_diff(home / 3) + (here % 3).abs_diff(home % 3)
        };
        (1..9).map(distance).sum::<usize>() as u32
    }

    fn goal(&self) -> Option<Cells> {
        Some(self.goal)
    }

    fn predecessors(&self, cells: &Cells) -> Option<impl Iterator<Item = (Direction, Cells, u32)>> {
        Some(self.successors(cells).map(|(away, before, cost)| (away.opposite(), before, cost)))
    }
}

fn cell_of(tile: u8, cells: &Cells) -> usize {
    cells.iter().position(|&it| it == tile).unwrap()
}

fn cells(board: &Board) -> Cells {
    board.cells().try_into().unwrap()
}

/// What an event says, in a form that both kinds of search share.
#[derive(Debug, PartialEq)]
enum Said {
    Root(Node),
    Expanded(Node, Cells),
    Generated(Node, Cells, Node, Direction, Fate),
    Skipped(Node, Cells, Fate),
    Dropped(Node),
    BackedUp(Node),
    Backtracked,
    Deepened(u32, f64),
}

fn said<S>(event: Event<S>, cells: fn(&S) -> Cells) -> Said {
    match event {
        Event::Expanded { node, board, .. } => Said::Expanded(node, cells(&board)),
        Event::Generated { node, board, parent, direction, fate, .. } => {
            Said::Generated(node, cells(&board), parent, direction, fate)
        }
        Event::Skipped { node, board, fate, .. } => Said::Skipped(node, cells(&board), fate),
        Event::Dropped { node, .. } => Said::Dropped(node),
        Event::BackedUp { node, .. } => Said::BackedUp(node),
        Event::Backtracked => Said::Backtracked,
        Event::Deepened { bound, exact_bound, .. } => Said::Deepened(bound, exact_bound),
        _ => panic!("only `auto` has other events"),
    }
}

struct Run {
    events: Vec<Said>,
    stats: Stats,
    moves: Option<Vec<Direction>>,
}

const STEPS: u64 = 600;

fn built_in(puzzle: &Puzzle, options: &Options) -> Run {
    let mut search = Search::new(puzzle, options).unwrap();
    let mut events: Vec<Said> = search.roots().into_iter().map(Said::Root).collect();
    let moves = match search.observe(STEPS, &mut |event| events.push(said(event, cells))) {
        Status::Solved(moves) => Some(moves.clone()),
        _ => None,
    };
    Run { events, stats: search.stats(), moves }
}

fn own(puzzle: &Puzzle, options: &Options) -> Run {
    let problem = EightPuzzle { start: cells(puzzle.start()), goal: cells(puzzle.goal()) };
    let mut search = ProblemSearch::new(problem, options).unwrap();
    let mut events: Vec<Said> = search.roots().iter().copied().map(Said::Root).collect();
    let moves = match search.observe(STEPS, &mut |event| events.push(said(event, Cells::clone))) {
        Some(Ok(found)) => Some(found.actions.clone()),
        _ => None,
    };
    // On the goal's side an action leads to the parent, and the built-in puzzle tells the move from it.
    for event in &mut events {
        if let Said::Generated(Node { side: Side::Goal, .. }, _, _, direction, _) = event {
            *direction = direction.opposite();
        }
    }
    Run { events, stats: search.stats(), moves }
}

/// The fast parts number a board by its rank, and give it one node, so that none is dropped for a cheaper
/// one. This puts any run in those terms, with boards numbered as they are met.
fn with_one_node_a_board(events: &mut Vec<Said>) {
    events.retain(|event| !matches!(event, Said::Dropped(_)));
    let mut numbers = HashMap::new();
    let mut renumber = |node: &mut Node| {
        let next = numbers.len() as u32;
        node.id = *numbers.entry(node.id).or_insert(next);
        node.serial = node.id;
    };
    for event in events {
        match event {
            Said::Root(node) | Said::Expanded(node, _) => renumber(node),
            Said::Generated(node, _, parent, ..) => {
                [node, parent].into_iter().for_each(&mut renumber)
            }
            _ => {}
        }
    }
}

fn every_setting() -> Vec<Options> {
    let mut settings = Vec::new();
    // On a puzzle, `auto` has a table of distances.
    for &algorithm in Algorithm::ALL.iter().filter(|&&it| it != Algorithm::Auto) {
        let mut add = |change: &dyn Fn(&mut Options)| {
            let mut options = Options::new(algorithm);
            change(&mut options);
            settings.push(options);
        };
        Duplicates::ALL.iter().for_each(|&rule| add(&|it| it.duplicates = rule));
        Ties::ALL.iter().for_each(|&ties| add(&|it| it.ties = ties));
        Stop::ALL.iter().for_each(|&stop| add(&|it| it.stop = stop));
        add(&|it| it.weight = Weight::from_hundredths(250).unwrap());
        add(&|it| it.goal_test = GoalTest::Generation);
        add(&|it| it.prefer = Prefer::HighG);
        add(&|it| it.depth_limit = Some(5));
        add(&|it| it.bound = Bound::Depth);
        add(&|it| it.width = 2);
    }
    settings
}

#[test]
fn it_gives_the_same_events_counts_and_moves() {
    let pairs = [
        ("123456780", "123456780"),
        ("283164705", "123804765"),
        ("618402735", "012345678"),
        ("867254301", "123456780"),
    ];
    for (start, goal) in pairs {
        let puzzle = puzzle(start, goal);
        for options in every_setting() {
            let [mut own, mut built_in] = [own(&puzzle, &options), built_in(&puzzle, &options)];
            if options.is_usual() && !options.keeps_only_a_path() {
                with_one_node_a_board(&mut own.events);
                with_one_node_a_board(&mut built_in.events);
            }
            for (own, built_in) in own.events.iter().zip(&built_in.events) {
                assert_eq!(own, built_in, "from {start} with {options:?}");
            }
            own.stats.peak_bytes = built_in.stats.peak_bytes;
            assert_eq!(
                (own.events.len(), own.stats, own.moves),
                (built_in.events.len(), built_in.stats, built_in.moves),
                "from {start} with {options:?}"
            );
        }
    }
}
