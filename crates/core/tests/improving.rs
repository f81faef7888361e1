//! `auto` on boards that it may not finish: its answer gets shorter, and is called shortest only
//! with a proof.

use std::cell::Cell;

use jiugong_core::helping::Helper;
use jiugong_core::method::Method;
use jiugong_core::moves::board_after;
use jiugong_core::outcome::{Ending, Outcome};
use jiugong_core::random::Random;
use jiugong_core::request::Request;
use jiugong_core::share::Room;
use jiugong_core::solver::{Algorithm, Board, Direction, Heuristic, Options, Size, Status, solve};
use jiugong_core::solving::Solving;

/// Reports, on a clock that gains `tick` milliseconds at each reading.
fn reports(request: Request, tick: f64, slice: f64) -> impl Iterator<Item = Outcome> {
    let (mut solving, now) = (Solving::new(request.automatic()), Cell::new(0.0));
    std::iter::repeat_with(move || solving.run(&|| now.replace(now.get() + tick), slice))
}

fn end(request: Request, tick: f64, slice: f64) -> Outcome {
    reports(request, tick, slice).find(|it| it.ending != Ending::Running).unwrap()
}

#[test]
fn the_length_falls_and_the_bound_rises_until_the_time_is_up() {
    let mut random = Random::new(3);
    for (rows, cols) in [(5, 5), (4, 7), (7, 7)] {
        let goal = random.solvable(&Board::ordered(Size::new(rows, cols).unwrap()));
        let request = Request::new(random.solvable(&goal), Some(goal), Method::default()).unwrap();
        let all: Vec<Outcome> =
            reports(request.with_time_limit(Some(600)), 0.1, 30.0).take(20).collect();
        let bounds = |it: &Outcome| (it.lower_bound as usize, it.moves().unwrap().len());
        for pair in all.windows(2) {
            let ((low, high), (next_low, next_high)) = (bounds(&pair[0]), bounds(&pair[1]));
            assert!(low <= next_low && next_low < next_high && next_high <= high);
            assert_eq!(board_after(request.puzzle().start(), pair[1].moves().unwrap()), goal);
            assert!(!pair[1].optimal);
        }
        assert!(bounds(&all[19]).1 < bounds(&all[0]).1, "{rows}×{cols}");
        assert_eq!(all[19].ending, Ending::OutOfTime);
    }
}

#[test]
fn a_proven_answer_is_a_shortest_one_and_the_same_on_any_clock() {
    let (mut random, mut proven_by_meeting) = (Random::new(8), 0);
    for (rows, cols) in [(5, 5), (3, 6), (6, 6)].repeat(5) {
        let goal = Board::ordered(Size::new(rows, cols).unwrap());
        let step = |board: Board, _| board.after(Direction::ALL[random.below(4)]).unwrap_or(board);
        let request = Request::new((0..130).fold(goal, step), None, Method::default()).unwrap();
        let mut options = Options::new(Algorithm::IdaStar);
        options.heuristic = Heuristic::LinearConflict;
        let plain = solve(request.puzzle(), &options).unwrap();
        let Status::Solved(shortest) = plain.status() else { panic!() };

        let (fast, slow) = (end(request, 0.0, 1.0), end(request, 7.0, 1.0));
        assert!(fast.optimal && fast.ending == Ending::Solved);
        assert_eq!(fast.moves().unwrap().len(), shortest.len());
        assert_eq!(fast.lower_bound as usize, shortest.len());
        assert_eq!(board_after(request.puzzle().start(), fast.moves().unwrap()), goal);
        assert_eq!((&fast.path, fast.counts), (&slow.path, slow.counts));
        proven_by_meeting += usize::from(fast.counts.expanded < plain.stats().expanded);
    }
    assert!(proven_by_meeting > 0, "no board tried the shortener's proof");
}

#[test]
fn helpers_each_find_solutions_of_their_own() {
    let goal = Board::ordered(Size::new(6, 6).unwrap());
    let request = Request::new(Random::new(5).solvable(&goal), None, Method::default()).unwrap();
    let now = Cell::new(0.0);
    let [first, second] = [1, 2].map(|place| {
        Helper::new(*request.puzzle(), place).run(&|| now.replace(now.get() + 1.0), 2000.0)
    });
    for outcome in [&first, &second] {
        assert_eq!(board_after(request.puzzle().start(), outcome.moves().unwrap()), goal);
    }
    assert_ne!(first.path, second.path);

    let helpers = |cores, bytes, request| Room { cores, bytes }.for_helpers(&request);
    assert_eq!(helpers(8, 128_000_000, request.automatic()), 1);
    assert_eq!(helpers(4, 512_000_000, request.automatic()), 3);
    assert_eq!(helpers(1, 512_000_000, request.automatic()), 0);
    let small = Request::new(Board::ordered(Size::THREE), None, Method::default()).unwrap();
    assert_eq!(helpers(4, 512_000_000, small.automatic()), 0);
}

#[test]
fn a_helper_shortens_an_answer_but_never_ends_a_search_or_replaces_a_proven_one() {
    use Ending::*;
    let path = |length| Outcome::from_moves(&vec![Direction::Up; length]);
    // The search has 84 moves and a bound of 80.
    for (ending, help, expected) in [
        (Running, 86, (Running, 84, 80, false)),
        (Running, 82, (Running, 82, 80, false)),
        (Running, 80, (Running, 80, 78, false)),
        (OutOfTime, 82, (OutOfTime, 82, 80, false)),
        (OutOfTime, 80, (Solved, 80, 80, true)),
        (Solved, 80, (Solved, 84, 80, false)),
    ] {
        let mut it = Outcome { ending, lower_bound: 80, ..path(84) };
        it.take_help(&path(help));
        assert_eq!((it.ending, it.length().unwrap(), it.lower_bound, it.optimal), expected);
    }
}
