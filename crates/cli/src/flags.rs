//! Flags that several subcommands share. `jiugong-core` checks their values, so that a mistake gets
//! the same message here as on the page.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use jiugong_core::formula::Formula;
use jiugong_core::graph::{BuiltIn, Graph, GraphRequest};
use jiugong_core::method::{Method, MethodOption, OPTIONS, Values};
use jiugong_core::moves::Notation;
use jiugong_core::names::{Named, optional};
use jiugong_core::problem::AnyRequest;
use jiugong_core::read;
use jiugong_core::refusal::{Refusal, excerpt};
use jiugong_core::request::Request;
use jiugong_core::solver::{Algorithm, Board, Size};
use jiugong_words::Lang;
use jiugong_words::labels::of_option;
use jiugong_words::refusal::expectation;

use crate::context::Context;
use crate::input;

pub fn help<T: Named>(what: &str) -> String {
    format!("{what}: {}", T::all().map(T::name).collect::<Vec<_>>().join(", "))
}

#[derive(Args)]
#[command(next_help_heading = "Solver options")]
pub struct MethodFlags {
    /// The goal, where the input gives none [default: 1…n, blank last]
    #[arg(long, allow_hyphen_values = true, value_name = "BOARD")]
    goal: Option<String>,
    #[command(flatten)]
    options: OptionFlags,
}

/// A flag for each row of [`OPTIONS`], and the values that were given.
struct OptionFlags(Vec<(&'static str, String)>);

fn flag(option: &MethodOption) -> Arg {
    let title = of_option(option).title(Lang::En);
    let users: Vec<_> =
        Algorithm::all().filter(|&it| (option.applies_to)(it)).map(Named::name).collect();
    let mut help = format!("{title}: {}", expectation(&option.expected(), Lang::En));
    if users.len() < Algorithm::VALUES.len() {
        help += &format!(" [for: {}]", users.join(", "));
    }
    if let Some(default) = option.text(&Method::default().in_effect()) {
        help += &format!(" [default: {default}]");
    }
    let value = if option.values == Values::Seconds { "seconds" } else { option.key };
    let flag = Arg::new(option.key).long(option.key).value_name(value.to_uppercase());
    flag.allow_negative_numbers(true)
        .allow_hyphen_values(option.values == Values::Formula)
        .help(help)
}

impl Args for OptionFlags {
    fn augment_args(command: Command) -> Command {
        command.args(OPTIONS.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |key| Some((key, matches.get_one::<String>(key)?.clone()));
        Ok(Self(Method::keys().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl MethodFlags {
    pub fn method(&self) -> Result<Method, Refusal> {
        let mut method = Method::default();
        self.options.0.iter().try_for_each(|(key, value)| method.set(key, value))?;
        method.formula.as_ref().map(Formula::parse).transpose()?;
        Ok(method)
    }

    pub fn goal(&self) -> Result<Option<Board>, Refusal> {
        let Some(text) = &self.goal else { return Ok(None) };
        match read::boards(text, None).map_err(Refusal::in_goal)? {
            (goal, None) => Ok(Some(goal)),
            _ => Err(Refusal::TwoGoals),
        }
    }

    /// For a command that brings its own boards. The goal stands in for the start.
    pub fn request_for_goal(&self) -> Result<Request, Refusal> {
        let method = self.method()?;
        let goal = self.goal()?.unwrap_or(method.default_goal(Size::THREE));
        Request::new(goal, Some(goal), method)
    }

    /// The request for a start, with the goal from `goal` or from `--goal`.
    pub fn request(&self, start: &str, goal: Option<&str>) -> Result<Request, Refusal> {
        if goal.is_some() && self.goal.is_some() {
            return Err(Refusal::TwoGoals);
        }
        Request::read(start, goal.or(self.goal.as_deref()), self.method()?)?.checked()
    }
}

#[derive(Args)]
pub struct GraphFlag {
    /// Search a weighted graph, whose nodes START and GOAL name: romania, reopening, early-goal, or a file (- is standard input) of lines such as `A B 3`, `A -> B 3` and `h(A) = 5`. Ties then go by name
    #[arg(long, value_name = "NAME|FILE")]
    graph: Option<String>,
}

impl GraphFlag {
    /// `None` without the flag.
    pub fn request(
        &self,
        flags: &MethodFlags,
        [start, goal]: [Option<&str>; 2],
        context: Context,
    ) -> Result<Option<GraphRequest>, Refusal> {
        let Some(name) = &self.graph else { return Ok(None) };
        let method = flags.method()?;
        method.check_for_graph()?;
        if goal.is_some() && flags.goal.is_some() {
            return Err(Refusal::TwoGoals);
        }
        let is_built_in = BuiltIn::from_name(name).is_some();
        let text = if is_built_in { name.clone() } else { input::file_text(name, context)? };
        let ends = [start, goal.or(flags.goal.as_deref())].map(Option::unwrap_or_default);
        GraphRequest::between(Graph::read(&text)?, ends, method).map(Some)
    }
}

/// For a command that takes a puzzle or a graph.
#[derive(Args)]
pub struct ProblemArguments {
    #[command(flatten)]
    pub graph: GraphFlag,
    #[command(flatten)]
    pub puzzle: PuzzleArguments,
}

impl ProblemArguments {
    pub fn request(&self, context: Context) -> Result<AnyRequest, Refusal> {
        let PuzzleArguments { start, goal, method } = &self.puzzle;
        match self.graph.request(method, [start.as_deref(), goal.as_deref()], context)? {
            Some(request) => Ok(request.into()),
            None => self.puzzle.request(context).map(AnyRequest::Puzzle),
        }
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
    pub fn request(&self, context: Context) -> Result<Request, Refusal> {
        // Checked first, so that a wrong flag is not left waiting for input.
        self.method.method()?;
        let goal = self.goal.as_deref().map(|goal| board_text(goal, context)).transpose()?;
        let start = board_text(self.start.as_deref().unwrap_or("-"), context)?;
        self.method.request(&start, goal.as_deref())
    }
}

/// An argument's text, or that of the file that it names. `-` is standard input.
pub fn board_text(argument: &str, context: Context) -> Result<String, Refusal> {
    // A board may begin with a dash, so clap lets unknown flags through.
    if argument.starts_with('-')
        && argument.trim_start_matches('-').starts_with(|s: char| s.is_ascii_alphabetic())
    {
        return Err(Refusal::UnknownOption(excerpt(argument)));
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
    pub fn get(&self) -> Result<Notation, Refusal> {
        Ok(optional("notation", self.notation.as_deref())?.unwrap_or_default())
    }
}
