//! How a student's order of expansion compares with a search's.

use serde::{Deserialize, Serialize};

use crate::request::Request;

/// How a list compares with one search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub request: Request,
    /// The steps that agree.
    pub agreed: usize,
    /// What the list has next, and what the search expands next.
    pub theirs: Option<String>,
    pub ours: Option<String>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// They agree to the end. The list may close with the goal.
    Whole,
    /// They agree, but the list stops first.
    Unfinished,
    /// Either board may be taken.
    Tie,
    /// In BFS: it is as deep as ours, but was put on OPEN by a later parent.
    SameDepth,
    /// In DFS: it was produced again, and a program that marks boards on removal takes it now.
    MarkedLater,
    /// Other conventions give the whole list.
    Convention,
    /// Their board is on OPEN, but is not due. Its f or depth, and that of ours.
    OutOfTurn(String, String),
    /// Their board was expanded in this step.
    Closed(usize),
    NotOnOpen,
    /// The search is over, and the list goes on.
    PastTheEnd,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Followed {
    /// Under the conventions asked for.
    pub own: Comparison,
    /// Under those that agree longest, if they do better.
    pub best: Option<Comparison>,
}

impl Comparison {
    pub fn agrees(&self) -> bool {
        matches!(self.cause, Cause::Whole | Cause::Unfinished)
    }

    pub fn is_fault(&self) -> bool {
        matches!(
            self.cause,
            Cause::OutOfTurn(..) | Cause::Closed(_) | Cause::NotOnOpen | Cause::PastTheEnd
        )
    }
}
