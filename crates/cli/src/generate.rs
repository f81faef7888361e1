//! `jiugong generate`.

use std::io::{self, BufWriter, Write};

use jiugong_core::experiment::boards::{Depths, at_depth};
use jiugong_core::refusal::Refusal;
use jiugong_core::reply::json;
use jiugong_core::solver::{Board, Size};

use crate::context::Context;
use crate::context::Exit;
use crate::context::Failure;
use crate::flags::read_goal;

#[derive(clap::Args)]
pub struct Arguments {
    /// The length of each board's shortest solution
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=i64::from(Depths::GREATEST)))]
    depth: u32,
    /// How many boards, all different
    #[arg(long, default_value_t = 1)]
    count: usize,
    /// One seed gives the same boards in every version, and in the Compare view
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// A 3×3 board [default: 123456780]
    #[arg(long, allow_hyphen_values = true, value_name = "BOARD")]
    goal: Option<String>,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    start: &'a [u8],
    goal: &'a [u8],
    length: u32,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let Arguments { depth, count, seed, goal } = arguments;
    let goal = goal.as_deref().map_or(Ok(Board::ordered(Size::THREE)), read_goal)?;
    let boards = at_depth(&goal, depth, count, seed)?;
    if boards.len() < count {
        return Err(Refusal::TooFewBoards { depth, boards: boards.len() }.into());
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for board in boards {
        let line = || json(&Line { start: board.cells(), goal: goal.cells(), length: depth });
        writeln!(out, "{}", if context.json { line() } else { board.to_string() })?;
    }
    out.flush()?;
    Ok(Exit::Yes)
}
