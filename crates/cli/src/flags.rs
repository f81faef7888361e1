//! Flags that several subcommands share. `jiugong-lab` checks their values, so that a mistake gets
//! the same message here as on the page.

use clap::Args;
use jiugong_lab::method::{Letters, Method, Preset};
use jiugong_lab::names::Named;
use jiugong_lab::problem::{Problem, excerpt};
use jiugong_lab::read;
use jiugong_lab::request::Request;
use jiugong_lab::solver::{Algorithm, Board, GoalTest, Heuristic, Ties};
use jiugong_lab::write::Notation;

use crate::{Context, input};

fn help<T: Named>(what: &str) -> String {
    format!("{what}: {}", T::all().map(T::name).collect::<Vec<_>>().join(", "))
}

#[derive(Args)]
#[command(next_help_heading = "Solver options (the first value is the default)")]
pub struct MethodFlags {
    /// The goal, where the input gives none [default: 1…n, blank last]
    #[arg(long, allow_hyphen_values = true, value_name = "BOARD")]
    goal: Option<String>,
    #[arg(long, help = help::<Algorithm>("How to search"))]
    algorithm: Option<String>,
    #[arg(long, help = help::<Heuristic>("For astar, idastar and greedy"))]
    heuristic: Option<String>,
    /// A*'s factor on h, from 1 to 100
    #[arg(long, allow_negative_numbers = true)]
    weight: Option<String>,
    /// The order of the blank's moves: UDLR, or any other
    #[arg(long)]
    order: Option<String>,
    #[arg(long, help = help::<GoalTest>("When bfs and dfs test for the goal"))]
    goal_test: Option<String>,
    #[arg(long, help = help::<Ties>("Which of equal f goes first"))]
    ties: Option<String>,
    #[arg(long, help = help::<Letters>("Whose direction U, D, L and R name"))]
    letters: Option<String>,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time_limit: Option<String>,
    #[arg(long, help = help::<Preset>("A course's conventions, none by default"))]
    preset: Option<String>,
}

impl MethodFlags {
    pub fn method(&self) -> Result<Method, Problem> {
        let mut method = Method::default();
        for (key, value) in [
            ("algorithm", &self.algorithm),
            ("heuristic", &self.heuristic),
            ("weight", &self.weight),
            ("order", &self.order),
            ("goal-test", &self.goal_test),
            ("ties", &self.ties),
            ("letters", &self.letters),
            ("time-limit", &self.time_limit),
            ("preset", &self.preset),
        ] {
            method.set(key, value.as_deref().unwrap_or_default())?;
        }
        Ok(method)
    }

    pub fn goal(&self) -> Result<Option<Board>, Problem> {
        self.goal.as_deref().map(read_goal).transpose()
    }

    /// The request for a start, with the goal from `goal` or from `--goal`.
    pub fn request(&self, start: &str, goal: Option<&str>) -> Result<Request, Problem> {
        if goal.is_some() && self.goal.is_some() {
            return Err(Problem::TwoGoals);
        }
        Request::read(start, goal.or(self.goal.as_deref()), self.method()?)
    }
}

pub fn read_goal(text: &str) -> Result<Board, Problem> {
    match read::boards(text, None).map_err(Problem::in_goal)? {
        (goal, None) => Ok(goal),
        _ => Err(Problem::TwoGoals),
    }
}

#[derive(Args)]
pub struct PuzzleArguments {
    /// The start, or the start and the goal, as text or a file's name [default: standard input]
    #[arg(allow_hyphen_values = true)]
    start: Option<String>,
    /// The goal
    #[arg(allow_hyphen_values = true, id = "second", value_name = "GOAL")]
    goal: Option<String>,
    #[command(flatten)]
    pub method: MethodFlags,
}

impl PuzzleArguments {
    pub fn request(&self, context: Context) -> Result<Request, Problem> {
        // Checked first, so that a wrong flag is not left waiting for input.
        self.method.method()?;
        let goal = self.goal.as_deref().map(|goal| board_text(goal, context)).transpose()?;
        let start = board_text(self.start.as_deref().unwrap_or("-"), context)?;
        self.method.request(&start, goal.as_deref())
    }
}

/// An argument's text, or that of the file that it names. `-` is standard input.
pub fn board_text(argument: &str, context: Context) -> Result<String, Problem> {
    // A board may begin with a dash, so clap lets unknown flags through.
    if argument.starts_with('-')
        && argument.trim_start_matches('-').starts_with(|s: char| s.is_ascii_alphabetic())
    {
        return Err(Problem::UnknownOption(excerpt(argument)));
    }
    if is_file(argument) { input::puzzle_text(argument, context) } else { Ok(argument.into()) }
}

pub fn is_file(argument: &str) -> bool {
    argument == "-"
        || argument.parse::<Board>().is_err() && std::path::Path::new(argument).is_file()
}

#[derive(Args)]
pub struct NotationFlag {
    #[arg(long, help = help::<Notation>("How to write moves, outside JSON"))]
    notation: Option<String>,
}

impl NotationFlag {
    pub fn get(&self) -> Result<Notation, Problem> {
        self.notation
            .as_ref()
            .map_or(Ok(Notation::default()), |name| Notation::parse("notation", name))
    }
}
