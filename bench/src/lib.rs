//! Jiugong's solver beside the `pathfinding` crate, through the public `solve` with its counters on.
//! Every answer is checked, outside the timing. The report is Markdown.

mod eight;
mod fifteen;
mod peer;
mod proofs;
mod short;

use jiugong_core::moves::board_after;
use jiugong_core::outcome::Outcome;
use jiugong_core::request::Request;
use jiugong_core::solver::{Options, Puzzle, Search, Status, solve};
use jiugong_core::solving::{Clock, Solving};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// `korf` and `felner` are the texts of the files of 15-puzzles and of 24-puzzles, or empty.
pub fn run(clock: Clock, korf: &str, felner: &str) -> String {
    eight::report(clock)
        + &if korf.is_empty() { String::new() } else { fifteen::report(clock, korf) }
        + &short::report(clock, felner)
        + &proofs::report(clock)
}

struct Cost<T> {
    result: T,
    millis: f64,
    /// The most heap in use at once, above what was in use before.
    bytes: usize,
}

fn measure<T>(clock: Clock, work: impl FnOnce() -> T) -> Cost<T> {
    HEAP.reset_peak_usage();
    let (heap, began) = (HEAP.current_usage(), clock());
    let result = std::hint::black_box(work());
    Cost { result, millis: clock() - began, bytes: HEAP.peak_usage().saturating_sub(heap) }
}

fn ours(puzzle: &Puzzle, options: &Options) -> Search {
    solve(puzzle, options).expect("the heuristic fits the board")
}

fn check(puzzle: &Puzzle, status: &Status, length: usize) {
    let Status::Solved(moves) = status else { panic!("{puzzle:?} ended as {status:?}") };
    assert_eq!((moves.len(), &board_after(puzzle.start(), moves)), (length, puzzle.goal()));
}

/// `auto` as the page and the command run it. Its answer is replayed.
fn against_the_clock(clock: Clock, request: &Request, millis: u32) -> Cost<Outcome> {
    let mut solving = Solving::new(request.automatic().with_time_limit(Some(millis)));
    let cost = measure(clock, || {
        std::iter::repeat_with(|| solving.step(clock)).flatten().next().expect("it ends")
    });
    let moves = cost.result.moves().expect("`auto` always has an answer");
    assert_eq!(&board_after(request.puzzle().start(), moves), request.puzzle().goal());
    cost
}
