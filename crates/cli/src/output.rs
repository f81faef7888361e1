//! Progress bars and aligned columns.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use jiugong_core::outcome::{Ending, Outcome};
use jiugong_core::problem::AnyRequest;
use jiugong_core::reply::{Reply, json};
use jiugong_core::solving::AnySolving;
use jiugong_words::outcome::{bound_in_words, cost, length_in_words, why_unsolvable};
use jiugong_words::table::{Table, without_controls};
use jiugong_words::{Lang, graph, width};

use crate::context::Exit;

/// Drawn on standard error, and only if that is a terminal. It clears itself when dropped.
pub fn progress_bar(length: Option<u64>) -> ProgressBar {
    let template =
        if length.is_some() { "{bar:30} {percent}% {wide_msg}" } else { "{spinner} {wide_msg}" };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    length.map_or_else(ProgressBar::new_spinner, ProgressBar::new).with_style(style)
}

/// Milliseconds since it was made.
pub fn clock() -> impl Fn() -> f64 {
    let began = Instant::now();
    move || began.elapsed().div_duration_f64(Duration::from_millis(1))
}

/// From now on, Ctrl-C only makes the result true. A second one ends the command.
pub fn catch_interrupt() -> impl Fn() -> bool {
    static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
    // Without a handler, Ctrl-C ends the command as usual.
    let _ = ctrlc::set_handler(|| {
        if IS_INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
    || IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Solves, and tells the bar how a long search is going. `review` may amend or end each outcome on the way.
pub fn solve(
    request: &AnyRequest,
    bar: &ProgressBar,
    lang: Lang,
    review: &mut dyn FnMut(&mut Outcome),
) -> Outcome {
    let (mut solving, clock) = (AnySolving::new(request), clock());
    loop {
        let mut outcome = solving.run(&clock, 20.0);
        review(&mut outcome);
        if outcome.ending != Ending::Running {
            return outcome;
        }
        let bound = request.as_puzzle().map(|_| bound_in_words(&outcome, lang));
        let parts = [length_in_words(&outcome, lang), bound, Some(cost(&outcome, lang))];
        bar.set_message(parts.into_iter().flatten().collect::<Vec<_>>().join("  "));
        bar.tick();
    }
}

pub fn exit_for(outcome: &Outcome) -> Exit {
    match outcome.ending {
        Ending::Solved => Exit::Yes,
        Ending::Unsolvable => Exit::No,
        _ => Exit::Limit,
    }
}

/// One line of a table. A user's text cannot send control codes to the terminal through it.
pub fn columns(cells: &[String], widths: &[usize]) -> String {
    let mut line = String::new();
    for (at, cell) in cells.iter().enumerate() {
        let padding = widths.get(at).map_or(0, |it| it.saturating_sub(width::columns(cell)));
        line.extend(without_controls(cell));
        line += &" ".repeat(padding + 2);
    }
    line.trim_end().to_owned() + "\n"
}

/// A whole table.
pub fn aligned(table: &Table) -> String {
    const WIDEST: usize = 32;
    let rows = || [&table.header].into_iter().chain(&table.rows);
    let widest =
        |at: usize| rows().map(|row| width::columns(&row[at])).max().unwrap_or(0).min(WIDEST);
    let widths: Vec<usize> = (0..table.header.len()).map(widest).collect();
    rows().map(|row| columns(row, &widths)).collect()
}

/// The JSON reply, of either kind.
pub fn reply(request: &AnyRequest, outcome: &Outcome, lang: Lang) -> String {
    match request {
        AnyRequest::Puzzle(request) => json(&Reply::new(request, outcome)),
        AnyRequest::Graph(request) => graph::reply(request, outcome, lang),
    }
}

/// That there is no solution, and why.
pub fn unsolvable(request: &AnyRequest, lang: Lang) -> String {
    match request {
        AnyRequest::Puzzle(it) => {
            format!("{}\n{}", lang.unsolvable(), why_unsolvable(it.puzzle(), lang))
        }
        AnyRequest::Graph(request) => graph::no_path(request, lang),
    }
}
