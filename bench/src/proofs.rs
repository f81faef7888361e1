//! Which boards `auto` proves a shortest path for, and how soon.

use jiugong_core::method::Method;
use jiugong_core::random::Random;
use jiugong_core::request::Request;
use jiugong_core::solver::{Board, Direction, Estimator, Heuristic, Size};
use jiugong_core::solving::Clock;

use crate::against_the_clock;

const BOARDS: usize = 20;
const LIMIT_MILLIS: u32 = 2000;

pub fn report(clock: Clock) -> String {
    let mut report = format!(
        "\n| `auto`, tables apart | Proven in 2 s, of {BOARDS} | Median |\n| --- | ---: | ---: |\n"
    );
    let mut random = Random::new(16);
    let shuffled = [(3, 4), (3, 5), (4, 4), (2, 8), (3, 6)].map(|sides| (sides, None));
    let slid = [((5, 5), Some(50)), ((5, 5), Some(100)), ((10, 10), Some(50))];
    for ((rows, cols), slides) in shuffled.into_iter().chain(slid) {
        let goal = Board::ordered(Size::new(rows, cols).expect("in range"));
        drop(Estimator::new(Heuristic::Pattern, &goal));
        let millis = |_| {
            let start = match slides {
                Some(slides) => walk(goal, slides, &mut random),
                None => random.solvable(&goal),
            };
            let request = Request::new(start, Some(goal), Method::default()).expect("one size");
            let cost = against_the_clock(clock, &request, LIMIT_MILLIS);
            if cost.result.optimal { cost.millis } else { f64::INFINITY }
        };
        let mut times: Vec<f64> = (0..BOARDS).map(millis).collect();
        times.sort_by(f64::total_cmp);
        let kind = slides.map_or("shuffled".into(), |slides| format!("{slides} slides"));
        let proven = times.iter().filter(|time| time.is_finite()).count();
        let median = Some(times[BOARDS / 2]).filter(|time| time.is_finite());
        let median = median.map_or(String::new(), |time| format!("{time:.1} ms"));
        report += &format!("| {rows}×{cols}, {kind} | {proven} | {median} |\n");
    }
    report
}

/// Random slides, of which none takes back the last.
fn walk(mut board: Board, mut slides: usize, random: &mut Random) -> Board {
    let mut before = board;
    while slides > 0 {
        if let Some(next) = board.after(Direction::ALL[random.below(4)]).filter(|&it| it != before)
        {
            (before, board, slides) = (board, next, slides - 1);
        }
    }
    board
}
