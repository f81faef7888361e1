//! The calls that test each step, and what the solver says that they should return.

use jiugong_solver::{Algorithm, Board, Estimator, Heuristic, Options, Puzzle};
use serde::{Deserialize, Serialize};

use crate::boards::{neighbours, solution};
use crate::moves::slides;
use crate::names::named;
use crate::wire;

const GOAL: &str = "123456780";
/// Its blank is elsewhere, and its inversions are odd.
const OTHER_GOAL: &str = "123804765";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Successors,
    GoalTest,
    Queue,
    Parents,
    Heuristic,
    Heap,
    Cheaper,
    Parity,
    /// One hard board, against the clock.
    Race,
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Function {
        Successors = "successors",
        IsGoal = "is_goal",
        Bfs = "bfs",
        PathTo = "path_to",
        H = "h",
        Astar = "astar",
        Solvable = "solvable",
    }
}

/// What a function returns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Value {
    None,
    Truth(bool),
    Number(i64),
    Boards(#[serde(with = "wire")] Vec<Board>),
    /// A list of so many boards, which is too long for any answer.
    Many(usize),
    /// Anything else, as Python writes it.
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub function: Function,
    #[serde(with = "wire")]
    pub board: Board,
    #[serde(with = "wire")]
    pub goal: Board,
    pub expected: Value,
    /// It tests an earlier step's function again, and only if the program has that.
    pub is_of_helper: bool,
}

impl Step {
    /// The function that the step ends with.
    pub fn function(self) -> Function {
        match self {
            Self::Successors => Function::Successors,
            Self::GoalTest => Function::IsGoal,
            Self::Queue | Self::Parents => Function::Bfs,
            Self::Heuristic => Function::H,
            Self::Heap | Self::Cheaper | Self::Race => Function::Astar,
            Self::Parity => Function::Solvable,
        }
    }

    /// What the step's function returns for these boards.
    pub fn example(self, board: Board, goal: Board) -> Case {
        self.case(self.function(), board, goal)
    }

    /// A fault in an earlier function is plainer in that function's own tests, so those come first.
    pub fn cases(self) -> Vec<Case> {
        let helpers: &[Self] = match self {
            Self::Queue | Self::Parents => &[Self::Successors, Self::GoalTest],
            Self::Heap | Self::Cheaper => &[Self::Successors, Self::GoalTest, Self::Heuristic],
            _ => &[],
        };
        let again = helpers.iter().flat_map(|it| it.own_cases());
        again.map(|it| Case { is_of_helper: true, ..it }).chain(self.own_cases()).collect()
    }

    /// A sound search stays far below so many calls of `successors`, on every board of the step.
    pub(super) fn most_expansions(self) -> Option<u32> {
        match self {
            Self::Queue | Self::Parents => Some(30_000),
            Self::Heap | Self::Cheaper | Self::Parity => Some(2_000),
            _ => None,
        }
    }

    fn own_cases(self) -> Vec<Case> {
        let each = |function, goal: &str, boards: &str| -> Vec<Case> {
            let board = |text: &str| text.parse().expect("it is a board");
            boards.split(' ').map(|it| self.case(function, board(it), board(goal))).collect()
        };
        let own = |goal, boards| each(self.function(), goal, boards);
        let bfs = || {
            let usual = own(GOAL, "123456708 123456780 102453786 152483706 523186470");
            [usual, own(OTHER_GOAL, "283164705")].concat()
        };
        match self {
            // The blank is in each cell: the middle first, then where it could leave its row.
            Self::Successors => own(
                GOAL,
                "123405678 123045678 123450678 102345678 120345678 012345678 123456078 123456708 123456780",
            ),
            Self::GoalTest => [
                own(GOAL, "123456780 123456708 213456780 123456870"),
                own(OTHER_GOAL, "123804765 123456780"),
            ]
            .concat(),
            Self::Queue => bfs(),
            Self::Parents => {
                [each(Function::PathTo, GOAL, "120453786 123456780 102453786"), bfs()].concat()
            }
            Self::Heuristic => [
                own(GOAL, "123456780 123456708 123450786 120453786 124356780 867254301"),
                own(OTHER_GOAL, "123804765 283164705"),
            ]
            .concat(),
            // Here no board that A* may expand has two parents, so the first path to it will do.
            Self::Heap => [
                own(GOAL, "123456708 123456780 152483706 523186470 582743160 582736140"),
                own(OTHER_GOAL, "283164705"),
            ]
            .concat(),
            // On all but the first, the first path is too long under each usual rule for ties.
            Self::Cheaper => own(GOAL, "123456780 123867405 534102786 165420738 283167405"),
            Self::Parity => [
                own(GOAL, "123456780 123456708 123450786 213456780 213456708 867254301"),
                own(OTHER_GOAL, "283164705 123456780"),
                each(Function::Astar, GOAL, "213456780 123456780 123867405"),
                each(Function::Astar, OTHER_GOAL, "283164705 123456780"),
            ]
            .concat(),
            Self::Race => own(GOAL, "867254301"),
        }
    }

    fn case(self, function: Function, board: Board, goal: Board) -> Case {
        let puzzle = Puzzle::new(board, goal).expect("both are of one size");
        let expected = match function {
            Function::Successors => Value::Boards(successors(&board)),
            Function::IsGoal => Value::Truth(board == goal),
            Function::H => Value::Number(manhattan(&board, &goal)),
            Function::Solvable => Value::Truth(puzzle.is_solvable()),
            Function::Bfs | Function::PathTo | Function::Astar => match shortest_path(&puzzle) {
                Some(path) if self == Self::Queue => Value::Number(path.len() as i64 - 1),
                Some(path) => Value::Boards(path),
                None => Value::None,
            },
        };
        Case { function, board, goal, expected, is_of_helper: false }
    }
}

impl Case {
    /// What `path_to` is given: each board with its parent. One of them is off the path.
    pub fn parents(&self) -> Vec<(Board, Option<Board>)> {
        let Value::Boards(path) = &self.expected else { return Vec::new() };
        let aside = successors(&self.board).into_iter().find(|it| !path.contains(it));
        let mut parents = vec![(self.board, None)];
        parents.extend(aside.map(|it| (it, Some(self.board))));
        parents.extend(path.windows(2).map(|it| (it[1], Some(it[0]))));
        parents
    }
}

pub(super) fn successors(board: &Board) -> Vec<Board> {
    neighbours(board).collect()
}

pub(super) fn manhattan(board: &Board, goal: &Board) -> i64 {
    Estimator::new(Heuristic::Manhattan, goal).map_or(0, |it| it.exactly(board) as i64)
}

fn shortest_path(puzzle: &Puzzle) -> Option<Vec<Board>> {
    let moves = solution(puzzle, &Options::new(Algorithm::AStar))?;
    let boards = slides(puzzle.start(), &moves).map(|slide| slide.board);
    Some([*puzzle.start()].into_iter().chain(boards).collect())
}
