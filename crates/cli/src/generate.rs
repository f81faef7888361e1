//! `jiugong generate`.

use std::io::{self, BufWriter, Write};

use jiugong_core::experiment::boards::{Depths, at_depth};
use jiugong_core::homework::puzzles;
use jiugong_core::refusal::Refusal;
use jiugong_core::reply::json;
use jiugong_core::solver::{Board, Size};

use crate::context::{Context, Exit, Failure};
use crate::flags::MethodFlags;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("size").required(true)))]
pub struct Arguments {
    /// The length of each board's shortest solution
    #[arg(long, group = "size", value_parser = clap::value_parser!(u32).range(..=i64::from(Depths::GREATEST)))]
    depth: Option<u32>,
    /// The nodes that the search expands; without --algorithm, both astar and auto. Without --goal, each puzzle has its own
    #[arg(long, group = "size")]
    expansions: Option<u32>,
    /// How many, all different
    #[arg(long, default_value_t = 1)]
    count: usize,
    /// One seed gives the same puzzles in every version
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[command(flatten)]
    method: MethodFlags,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    start: &'a [u8],
    goal: &'a [u8],
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expanded: Option<u32>,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let Arguments { depth, expansions, count, seed, method } = arguments;
    let (goal, method) = (method.goal()?, method.method()?);
    if method.has_costs() {
        return Err(Refusal::NeedsUnitCost.into());
    }
    let puzzles: Vec<(Board, Board)> = match expansions {
        Some(expansions) => {
            let puzzles = puzzles::generate(&method, expansions, goal, count, seed)?;
            puzzles.iter().map(|it| (*it.puzzle().start(), *it.puzzle().goal())).collect()
        }
        None => {
            let depth = depth.unwrap_or(0);
            let goal = goal.unwrap_or(method.default_goal(Size::THREE));
            let boards = at_depth(&goal, depth, count, seed)?;
            if boards.len() < count {
                return Err(Refusal::TooFewBoards { depth, boards: boards.len() }.into());
            }
            boards.into_iter().map(|start| (start, goal)).collect()
        }
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for (start, goal) in puzzles {
        let line =
            Line { start: start.cells(), goal: goal.cells(), length: depth, expanded: expansions };
        match (context.json, expansions) {
            (true, _) => writeln!(out, "{}", json(&line))?,
            (false, Some(_)) => writeln!(out, "{start} {goal}")?,
            (false, None) => writeln!(out, "{start}")?,
        }
    }
    out.flush()?;
    Ok(Exit::Yes)
}
