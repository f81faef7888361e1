//! Every way in which input can be refused, as facts that any language can word.

use jiugong_solver::{Heuristic, Size};

use crate::names::Named;
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    NoBoard,
    TooLong {
        limit: &'static str,
    },
    UnknownSymbol {
        symbol: char,
        line: usize,
        column: usize,
    },
    NotATile {
        number: String,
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
    ShapeUnknown(Vec<Size>),
    SizeOutOfRange {
        rows: usize,
        cols: usize,
    },
    SizeLineDisagrees {
        says: String,
        size: Size,
    },
    SizesDiffer(Size, Size),
    /// A board's size, and the puzzle's.
    OtherSize(Size, Size),
    TooManyBoards,
    TwoGoals,
    InGoal(Box<Problem>),
    BadOption {
        option: &'static str,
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
    HeuristicUnavailable(Heuristic, Size),
    AtLine(usize, Box<Problem>),
    NeedsThree,
    TooFewBoards {
        depth: u32,
        boards: usize,
    },
    /// Where a search is needed. To Solve, "unsolvable" is an answer.
    Unsolvable,
    DepthUnknown,
    NoAnswers,
    TooManyRows(usize),
    NotACount,
    SeveralOnALine,
}

/// What an option would have taken.
#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    OneOf(Vec<&'static str>),
    Weight,
    Order,
    Seconds,
    NoComma,
    WholeNumber,
    Moves,
    Depths,
    Between(u32, u32),
}

/// Enough of the user's text to recognise it by, and nothing that a terminal would act on.
pub fn excerpt(text: &str) -> String {
    let mut start: String = text.chars().take(40).map(printable).collect();
    if text.chars().nth(40).is_some() {
        start.push('…');
    }
    start
}

fn printable(symbol: char) -> char {
    if symbol.is_control() { '\u{fffd}' } else { symbol }
}

impl Problem {
    pub fn bad_option(option: &'static str, value: &str, expected: Expected) -> Self {
        Self::BadOption { option, value: excerpt(value), expected }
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
            | Self::NeedsThree
            | Self::DepthUnknown => "over-limit",
            Self::SizesDiffer(..) | Self::OtherSize(..) => "size-mismatch",
            Self::BadOption { .. }
            | Self::TooFewBoards { .. }
            | Self::NotACount
            | Self::UnknownOption(_)
            | Self::HeuristicUnavailable(..) => "bad-option",
            Self::NotAMove { .. } => "bad-moves",
            Self::CaseCount { .. }
            | Self::NoAnswers
            | Self::TooManyCells { .. }
            | Self::Unreadable { .. } => "bad-file",
            Self::InGoal(problem) | Self::AtLine(_, problem) => problem.code(),
            _ => "bad-board",
        }
    }

    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::NoBoard => lang.no_board().into(),
            Self::TooLong { limit } => lang.too_long(limit),
            Self::UnknownSymbol { symbol, line, column } => {
                lang.unknown_symbol(printable(*symbol), line, column)
            }
            Self::NotATile { number, size } => lang.not_a_tile(number, size, size.cells() - 1),
            Self::Repeated { tile: 0, times: 2, missing } => lang.two_blanks(missing),
            Self::Repeated { tile: 0, times, .. } => lang.many_blanks(times),
            Self::Repeated { tile, times, missing } => {
                let missing =
                    if *missing == 0 { lang.the_blank().into() } else { missing.to_string() };
                match times {
                    2 => lang.tile_twice(tile, missing),
                    _ => lang.tile_often(tile, times, missing),
                }
            }
            Self::BlankMissing => lang.blank_missing().into(),
            Self::UnevenRow { row, found, expected } if found < expected => {
                lang.short_row(row, found, expected)
            }
            Self::UnevenRow { row, found, expected } => lang.long_row(row, found, expected),
            Self::WrongCount(1) => lang.one_cell().into(),
            Self::WrongCount(count) => lang.wrong_count(count),
            Self::ShapeUnknown(sizes) => {
                let shapes: Vec<String> = sizes.iter().map(Size::to_string).collect();
                lang.shape_unknown(sizes.first().map_or(0, |s| s.cells()), shapes.join(lang.or()))
            }
            Self::SizeOutOfRange { rows, cols } => lang.size_out_of_range(rows, cols),
            Self::SizeLineDisagrees { says, size } => lang.size_line_disagrees(says, size),
            Self::SizesDiffer(start, goal) => lang.sizes_differ(start, goal),
            Self::OtherSize(found, size) => lang.other_size(found, size),
            Self::TooManyBoards => lang.too_many_boards().into(),
            Self::TwoGoals => lang.two_goals().into(),
            Self::InGoal(problem) => lang.in_goal(problem.message(lang)),
            Self::BadOption { option, value, expected } => {
                let expected = match expected {
                    Expected::OneOf(names) => &names.join(", "),
                    Expected::Weight => lang.expect_weight(),
                    Expected::Order => lang.expect_order(),
                    Expected::Seconds => lang.expect_seconds(),
                    Expected::NoComma => lang.expect_no_comma(),
                    Expected::WholeNumber => lang.expect_whole_number(),
                    Expected::Moves => lang.expect_moves(),
                    Expected::Depths => lang.expect_depths(),
                    Expected::Between(least, most) => &lang.expect_between(least, most),
                };
                lang.bad_option(option, value, expected)
            }
            Self::NotAMove { word, place } => lang.not_a_move(word, place),
            Self::CaseCount { expected, found } => lang.case_count(expected, found),
            Self::TooManyCells { found, expected } => lang.too_many_cells(found, expected),
            Self::Unreadable { file, cause } => lang.unreadable(file, cause),
            Self::UnknownOption(name) => lang.unknown_option(name),
            Self::AtLine(line, problem) => lang.at_line(line, problem.message(lang)),
            Self::NeedsThree => lang.needs_three().into(),
            Self::TooFewBoards { depth, boards } => lang.too_few_boards(boards, depth),
            Self::Unsolvable => lang.cannot_reach().into(),
            Self::DepthUnknown => lang.depth_unknown().into(),
            Self::NoAnswers => lang.no_answers().into(),
            Self::TooManyRows(most) => lang.too_many_rows(most),
            Self::NotACount => lang.not_a_count().into(),
            Self::SeveralOnALine => lang.several_on_a_line().into(),
            Self::HeuristicUnavailable(heuristic, size) => {
                lang.heuristic_unavailable(heuristic.name(), size)
            }
        }
    }
}
