//! How a student's order of expansion compares with a search's, as facts and in words.

use serde::{Deserialize, Serialize};

use crate::request::Request;
use crate::text::Lang;
use crate::trace::is_deepening;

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

    pub fn headline(&self, lang: Lang) -> String {
        match self.cause {
            Cause::Whole | Cause::Unfinished => lang.order_agrees(self.agreed),
            Cause::Tie | Cause::SameDepth => lang.departs_by_tie(self.agreed + 1),
            Cause::MarkedLater | Cause::Convention => lang.departs_by_convention(self.agreed + 1),
            _ => lang.departs_by_fault(self.agreed + 1),
        }
    }

    pub fn reason(&self, lang: Lang) -> String {
        match &self.cause {
            Cause::Whole => lang.order_is_whole().into(),
            Cause::Unfinished => lang.order_is_unfinished().into(),
            Cause::Tie => lang.either_may_be_taken().into(),
            Cause::OutOfTurn(theirs, ours) if theirs == ours => lang.other_sides_turn().into(),
            Cause::OutOfTurn(theirs, ours) => lang.out_of_turn(theirs, ours),
            Cause::SameDepth => lang.same_depth().into(),
            Cause::MarkedLater => lang.marked_later().into(),
            Cause::Convention => lang.whole_under_others().into(),
            Cause::Closed(step) => lang.expanded_before(step),
            Cause::NotOnOpen if is_deepening(&self.request.method().options()) => {
                lang.not_due_on_stack().into()
            }
            Cause::NotOnOpen => lang.not_on_open().into(),
            Cause::PastTheEnd => lang.past_the_end().into(),
        }
    }
}
