//! What a subcommand is given, and how it can end.

use std::io;

use jiugong_core::refusal::Refusal;
use jiugong_files::Reader;
use jiugong_words::Lang;

#[derive(Clone, Copy)]
pub struct Context {
    pub lang: Lang,
    pub json: bool,
    pub files: Reader,
}

/// Exit codes, from the least to the most serious.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Yes,
    /// Unsolvable, or a wrong answer.
    No,
    Limit,
    Error,
}

pub enum Failure {
    Input(Refusal),
    Output(io::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Input(refusal)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
