use std::fmt;

use crate::{Heuristic, Size};

/// Why a value could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A side is shorter than 2 cells or longer than 10.
    SizeOutOfRange,
    /// The cells are not the numbers from 0 up, once each, that the size calls for.
    WrongTiles,
    /// The text is not a board in the form that `Display` writes.
    Notation,
    /// The start's size, then the goal's.
    SizesDiffer(Size, Size),
    /// The heuristic is not defined on boards of this size.
    HeuristicUnavailable(Heuristic, Size),
    /// Bidirectional search needs [`crate::Problem::goal`] and [`crate::Problem::predecessors`].
    NotReversible,
    /// The search had nothing left to expand. Unless it leaves states out, no goal can be reached.
    NoPathFound,
    /// A cost or an estimate was negative or NaN.
    BadCost,
    /// Going on would pass [`crate::Options::memory_limit`].
    OutOfMemory,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SizeOutOfRange => f.write_str("a board has 2 to 10 rows and columns"),
            Self::WrongTiles => f.write_str("a board holds each of its tiles, and 0, once"),
            Self::Notation => f.write_str("a board is written 283104765 or 4,1,2/5,0,3"),
            Self::SizesDiffer(start, goal) => write!(f, "start is {start} and goal is {goal}"),
            Self::HeuristicUnavailable(heuristic, size) => {
                write!(f, "{heuristic:?} is not defined on {size} boards")
            }
            Self::NotReversible => f.write_str("the problem names no goal or no predecessors"),
            Self::NoPathFound => f.write_str("the search ended without a goal"),
            Self::BadCost => f.write_str("a cost or an estimate is negative or not a number"),
            Self::OutOfMemory => f.write_str("the search reached its limit on memory"),
        }
    }
}

impl std::error::Error for Error {}
