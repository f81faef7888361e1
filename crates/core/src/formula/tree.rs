//! What a formula is made of.

use jiugong_solver::Heuristic;

use crate::names::named;

#[derive(Clone, Debug)]
pub(super) enum Expression {
    Number(f64),
    /// The rows and columns between the blank and its goal cell.
    Blank,
    OfTile(TileFact),
    /// By its place in [`Formula::heuristics`].
    Heuristic(usize),
    /// By its place in [`Formula::sums`].
    Sum(usize),
    Operation(Operator, Box<[Expression; 2]>),
    Call(Function, Vec<Expression>),
}

named! {
    /// What is known of each tile within `sum`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(super) enum TileFact {
        Dx = "dx",
        Dy = "dy",
        Tile = "tile",
        Row = "row",
        Col = "col",
        /// The tiles that it must get past, while it and they are in their goal row or goal column.
        Conflicts = "conflicts",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operator {
    Or,
    And,
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
    Plus,
    Minus,
    Times,
    Over,
    Power,
}

impl Operator {
    pub const COMPARISON: u8 = 3;

    /// A higher one binds more tightly.
    pub fn precedence(self) -> u8 {
        match self {
            Self::Or => 1,
            Self::And => 2,
            Self::Plus | Self::Minus => 4,
            Self::Times | Self::Over => 5,
            Self::Power => 6,
            _ => Self::COMPARISON,
        }
    }
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(super) enum Function {
        Sum = "sum",
        Min = "min",
        Max = "max",
        Abs = "abs",
        Sqrt = "sqrt",
        Floor = "floor",
        Ceil = "ceil",
        If = "if",
    }
}

impl Function {
    pub fn takes(self, arguments: usize) -> bool {
        match self {
            Self::Min | Self::Max => arguments >= 2,
            Self::If => arguments == 3,
            _ => arguments == 1,
        }
    }

    pub fn example(self) -> &'static str {
        match self {
            Self::Sum => "sum(dx + dy)",
            Self::Min => "min(manhattan, 10)",
            Self::Max => "max(manhattan, gaschnig)",
            Self::Abs => "abs(manhattan - misplaced)",
            Self::Sqrt => "sqrt(manhattan)",
            Self::Floor => "floor(manhattan / 2)",
            Self::Ceil => "ceil(manhattan / 2)",
            Self::If => "if(blank = 0, manhattan, 0)",
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sum {
    /// As it was written, with its brackets.
    pub text: String,
    pub term: Expression,
    /// Whether a tile's term depends on nothing but that tile and its cell.
    pub is_local: bool,
}

#[derive(Clone, Debug)]
pub struct Formula {
    pub(super) whole: Expression,
    /// The built-in heuristics that the formula names, each once.
    pub heuristics: Vec<Heuristic>,
    pub(super) sums: Vec<Sum>,
}
