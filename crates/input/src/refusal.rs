//! Every way in which input can be refused, as facts that any language can word.

use jiugong_solver::{Heuristic, Size};
use serde::{Deserialize, Serialize};

use crate::wire;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    NoBoard,
    TooLong {
        kibibytes: u32,
    },
    UnknownSymbol {
        symbol: char,
        line: usize,
        column: usize,
    },
    NotATile {
        number: String,
        #[serde(with = "wire")]
        size: Size,
    },
    /// The blank is 0, here and in `missing`.
    Repeated {
        tile: u8,
        times: usize,
        missing: u8,
    },
    BlankMissing,
    UnevenRow {
        row: usize,
        found: usize,
        expected: usize,
    },
    WrongCount(usize),
    ShapeUnknown(#[serde(with = "wire")] Vec<Size>),
    SizeOutOfRange {
        rows: usize,
        cols: usize,
    },
    SizeLineDisagrees {
        says: String,
        #[serde(with = "wire")]
        size: Size,
    },
    SizesDiffer(#[serde(with = "wire")] Size, #[serde(with = "wire")] Size),
    /// A board's size, and the puzzle's.
    OtherSize(#[serde(with = "wire")] Size, #[serde(with = "wire")] Size),
    TooManyBoards,
    TwoGoals,
    InGoal(Box<Refusal>),
    BadOption {
        option: String,
        value: String,
        expected: Expected,
    },
    UnknownOption(String),
    NotAMove {
        word: String,
        place: usize,
    },
    CaseCount {
        expected: usize,
        found: usize,
    },
    TooManyCells {
        found: usize,
        expected: usize,
    },
    Unreadable {
        file: String,
        cause: String,
    },
    HeuristicUnavailable(#[serde(with = "wire")] Heuristic, #[serde(with = "wire")] Size),
    AtLine(usize, Box<Refusal>),
    NeedsThree,
    TooFewBoards {
        depth: u32,
        boards: usize,
    },
    /// Only for what needs a search to run. To Solve, "unsolvable" is an answer.
    Unsolvable,
    DepthUnknown,
    NoAnswers,
    /// Each of these three holds its limit. The command takes more students' moves than the page does.
    TooManyRows(usize),
    TooManyStudents(usize),
    TooManyForThePage(usize),
    NotACount,
    TooManyCounts(usize),
    /// This line looks like a row of the board, and cannot be read as one.
    NotARow(usize),
    /// Something among the boards of an answer looks like a board of this size, and is none.
    NotABoard(#[serde(with = "wire")] Size),
    BlankUnclear,
    NoPath,
    OnlyANumber,
    /// Where moves differ in cost, their number does not show whether a path is a cheapest one.
    OnlyALength,
    SourceCode,
    /// A log was given where a path is checked or, in the next, a path where a log is diagnosed.
    LogWithoutPath,
    PathWithoutLog,
    NoLog,
    /// The lines on which two of the answers begin.
    SeveralAnswers(usize, usize),
    BoardsAndMovesDiffer,
    PathAndUnsolvable,
    /// What to give as `column` for each that could be the students' answers.
    ColumnInDoubt(Vec<String>),
    NoStarts,
    /// The message of the page's file reader. Empty if that reader did not load.
    File(String),
    /// The most cells that a saved workbook may have.
    WorkbookTooLarge(usize),
    /// With the place of the character at fault, counted from 0, and the text from there on.
    Formula {
        at: usize,
        near: String,
        error: FormulaError,
    },
    /// What a formula gave on this board is no number of moves.
    BadValue(BadValue, String),
    NeedsBuiltIn,
    NeedsUnitCost,
    /// With the numbers of expansions that some puzzle has.
    TooFewPuzzles {
        expansions: u32,
        puzzles: usize,
        possible: Vec<u32>,
    },
    NoCodes,
    NoGradebook,
    /// Why a class's programs will not be run, in words.
    Unconfined(String),
    /// A zip or a workbook holds more than this.
    UnpacksTooLarge {
        mebibytes: u32,
    },
    /// With the text at fault, if there is one.
    Graph(GraphFault, String),
}

/// What is wrong in a graph, or in what is asked of one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GraphFault {
    Empty,
    NotAnEdge,
    /// Other edges have one.
    NoCost,
    /// Spaces part the names, and one of them holds a space.
    NamesRunTogether,
    NotANumber,
    Negative,
    NumberTooLarge,
    NameTooLong,
    OtherSpelling,
    UnknownName,
    TwoEstimates,
    BrokenLiteral,
    TwoGraphs,
    NotSquare,
    TooManyEdges,
    TooLargeForThePage,
    NameTaken,
    /// The text is an option that only a sliding puzzle has.
    ForPuzzlesOnly,
}

/// What is wrong in the writing of a formula.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FormulaError {
    /// With the known name that is most like it.
    UnknownName(String, Option<String>),
    UnknownSymbol(char),
    ValueMissing,
    OperatorMissing,
    Unclosed,
    Unopened,
    NeedsBrackets(String),
    /// An example of how the function is called.
    Arguments(String),
    OutsideSum(String),
    SumInSum,
    ChainedComparison,
    TooDeep(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BadValue {
    DivisionByZero,
    /// Such as the root of a negative number.
    Undefined,
    Negative,
    TooLarge,
}

/// What an option would have taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Expected {
    OneOf(Vec<String>),
    Weight,
    Order,
    Seconds,
    NoComma,
    WholeNumber,
    Moves,
    Depths,
    Between(u32, u32),
    Encoding,
    Log,
    Program,
    OtherFile,
    Entrants,
    Formula,
    Assignment,
    Lab,
    Input,
}

impl Expected {
    pub fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self::OneOf(names.into_iter().map(String::from).collect())
    }
}

/// Enough of the user's text to recognise it by, and nothing that a terminal would act on.
pub fn excerpt(text: &str) -> String {
    let mut start: String = text.chars().take(40).map(printable).collect();
    if text.chars().nth(40).is_some() {
        start.push('…');
    }
    start
}

pub fn printable(symbol: char) -> char {
    match symbol {
        '\t' => ' ',
        _ if symbol.is_control() => '\u{fffd}',
        _ => symbol,
    }
}

impl Refusal {
    pub fn bad_option(option: &str, value: &str, expected: Expected) -> Self {
        Self::BadOption { option: option.into(), value: excerpt(value), expected }
    }

    pub fn graph(fault: GraphFault, text: &str) -> Self {
        Self::Graph(fault, excerpt(text))
    }

    pub fn in_goal(self) -> Self {
        Self::InGoal(Box::new(self))
    }

    pub fn at_line(self, line: usize) -> Self {
        Self::AtLine(line, Box::new(self))
    }

    /// The reply's `error.code`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLong { .. }
            | Self::SizeOutOfRange { .. }
            | Self::TooManyRows(_)
            | Self::TooManyStudents(_)
            | Self::TooManyForThePage(_)
            | Self::UnpacksTooLarge { .. }
            | Self::TooManyCounts(_)
            | Self::WorkbookTooLarge(_)
            | Self::NeedsThree
            | Self::DepthUnknown => "over-limit",
            Self::Graph(GraphFault::TooManyEdges, _) => "over-limit",
            Self::Graph(GraphFault::ForPuzzlesOnly, _) => "bad-option",
            Self::Graph(..) => "bad-graph",
            Self::Unconfined(_) => "not-confined",
            Self::SizesDiffer(..) | Self::OtherSize(..) => "size-mismatch",
            Self::BadOption { .. }
            | Self::TooFewBoards { .. }
            | Self::TooFewPuzzles { .. }
            | Self::NotACount
            | Self::Formula { .. }
            | Self::BadValue(..)
            | Self::NeedsBuiltIn
            | Self::NeedsUnitCost
            | Self::UnknownOption(_)
            | Self::HeuristicUnavailable(..) => "bad-option",
            Self::NotAMove { .. }
            | Self::NoPath
            | Self::OnlyANumber
            | Self::OnlyALength
            | Self::SourceCode
            | Self::LogWithoutPath
            | Self::PathWithoutLog
            | Self::SeveralAnswers(..)
            | Self::BoardsAndMovesDiffer
            | Self::PathAndUnsolvable => "bad-moves",
            Self::CaseCount { .. }
            | Self::NoAnswers
            | Self::NoCodes
            | Self::NoGradebook
            | Self::ColumnInDoubt(_)
            | Self::NoStarts
            | Self::File(_)
            | Self::TooManyCells { .. }
            | Self::Unreadable { .. } => "bad-file",
            Self::InGoal(refusal) | Self::AtLine(_, refusal) => refusal.code(),
            _ => "bad-board",
        }
    }
}
