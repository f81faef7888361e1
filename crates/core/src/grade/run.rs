//! What passes between the grader and whatever runs a program. A runner gets and gives these as JSON.

use serde::{Deserialize, Serialize};

use super::program::SourceFile;

/// Ctrl-D. As a line of `stdin`, it ends the input even for a program that seems to be asking for more.
pub const END_OF_INPUT: &str = "\u{4}";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    /// The text of the entry, which has this name.
    pub source: String,
    pub name: String,
    pub others: Vec<SourceFile>,
    pub stdin: String,
    /// If there is one, the program's own function is called, and its main part is not run.
    pub call: Option<Call>,
    /// What to choose from a menu. Without it, only `stdin` is typed.
    pub choose: Option<Choice>,
    pub seconds: u32,
    /// Whether `lines_run` is wanted. Counting slows a program.
    pub counts_lines: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub algorithm: String,
    /// Empty if the algorithm has none.
    pub heuristic: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub start: Vec<u8>,
    pub goal: Vec<u8>,
    /// The type in which the function gets a board: one of `feed::TYPES`.
    pub board_type: String,
    /// A function that takes the start alone will not do.
    pub needs_goal: bool,
    /// It chooses among several functions.
    #[serde(flatten)]
    pub choice: Choice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    #[default]
    Finished,
    /// It failed after reading all that it was given, as one that asks "Again?" does.
    OutOfInput,
    Crash,
    Timeout,
    OutOfMemory,
    TooMuchOutput,
    /// It does not compile.
    NotBuilt,
    /// `error` is the module's name.
    MissingModule,
    NoFunction,
    /// Nothing can be run here. `error` is the compiler that is missing, if that is why.
    NoRunner,
    /// The means to run it could not be fetched.
    NoConnection,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    pub ending: Ending,
    /// With what a function returned, written as a program would print it.
    pub output: String,
    /// The middle of a long output is left out.
    pub is_cut: bool,
    /// The traceback, and the line of the program that it ends in or was stopped at.
    pub error: String,
    pub line: Option<u32>,
    pub has_read: bool,
    /// How many different lines were executed. An input that is understood gets further than one that is not.
    pub lines_run: u32,
    /// The function that was called.
    pub function: String,
}

impl Ending {
    /// Whether it began, and could not finish.
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Crash | Self::Timeout | Self::OutOfMemory | Self::TooMuchOutput)
    }
}

impl Order {
    pub fn json(&self) -> String {
        crate::reply::json(self)
    }
}

impl std::str::FromStr for Run {
    type Err = serde_json::Error;

    fn from_str(json: &str) -> Result<Self, Self::Err> {
        serde_json::from_str(json)
    }
}
