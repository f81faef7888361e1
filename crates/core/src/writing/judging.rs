//! Whether a function has returned what it should, and if not, what is amiss.

use jiugong_solver::{Board, Size};

use super::cases::{Case, Function, Value, manhattan, successors};
use crate::names::named;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Flaw {
        /// Nothing more can be said than that it differs.
        Wrong = "wrong",
        Missing = "missing",
        /// The run ended before the function returned.
        Unfinished = "unfinished",
        TooMuchWork = "too-much-work",
        NoReturn = "no-return",
        NotBoards = "not-boards",
        /// The blank has gone round an edge.
        Wraps = "wraps",
        /// A successor is not one swap from the board.
        NotOneSwap = "not-one-swap",
        Backwards = "backwards",
        WrongEnds = "wrong-ends",
        NotAMove = "not-a-move",
        Longer = "longer",
        OneTooMany = "one-too-many",
        BlankCounted = "blank-counted",
        OneGoal = "one-goal",
    }
}

pub(super) fn flaw_in(value: &Value, case: &Case) -> Option<Flaw> {
    match (&case.expected, value) {
        (Value::Truth(expected), _) if truth_of(value) == Some(*expected) => None,
        (Value::None, _) if truth_of(value) == Some(false) => None,
        (Value::None, Value::Boards(path)) if path.is_empty() => None,
        (Value::Boards(expected), Value::Boards(boards)) => match case.function {
            Function::Successors => flaw_in_successors(boards, expected, &case.board),
            _ => flaw_in_path(boards, expected.len(), case),
        },
        // The next step has `bfs` return its path, and must not undo this one.
        (Value::Number(moves), Value::Boards(path)) if case.function == Function::Bfs => {
            flaw_in_path(path, *moves as usize + 1, case)
        }
        (expected, _) if expected == value => None,
        (_, Value::None) => Some(Flaw::NoReturn),
        (Value::Number(shortest), Value::Number(moves))
            if case.function == Function::Bfs && *moves > shortest + 1 =>
        {
            Some(Flaw::Longer)
        }
        (Value::Boards(_), Value::Many(_)) if case.function != Function::Successors => {
            Some(Flaw::Longer)
        }
        (Value::Boards(_), Value::Other(_) | Value::Number(_) | Value::Truth(_)) => {
            Some(Flaw::NotBoards)
        }
        _ => Some(Flaw::Wrong),
    }
}

/// As an `if` would take it.
fn truth_of(value: &Value) -> Option<bool> {
    match value {
        Value::Truth(truth) => Some(*truth),
        Value::None | Value::Number(0) => Some(false),
        Value::Number(1) => Some(true),
        _ => None,
    }
}

fn flaw_in_successors(boards: &[Board], expected: &[Board], parent: &Board) -> Option<Flaw> {
    let strays: Vec<&Board> = boards.iter().filter(|it| !expected.contains(it)).collect();
    let changed =
        |it: &Board| it.cells().iter().zip(parent.cells()).filter(|(a, b)| a != b).count();
    // A negative index counts from the end, in Python.
    let wraps = |it: &&Board| matches!(it.blank().abs_diff(parent.blank()), 1 | 6 | 8);
    if strays.iter().any(|it| changed(it) != 2) {
        Some(Flaw::NotOneSwap)
    } else if !strays.is_empty() && strays.iter().all(wraps) {
        Some(Flaw::Wraps)
    } else {
        let is_same =
            boards.len() == expected.len() && expected.iter().all(|it| boards.contains(it));
        (!is_same).then_some(Flaw::Wrong)
    }
}

/// Any shortest path will do. `length` counts its boards.
fn flaw_in_path(path: &[Board], length: usize, case: &Case) -> Option<Flaw> {
    let runs = |from, to| path.first() == Some(from) && path.last() == Some(to);
    if !runs(&case.board, &case.goal) {
        Some(if runs(&case.goal, &case.board) { Flaw::Backwards } else { Flaw::WrongEnds })
    } else if path.windows(2).any(|it| !successors(&it[0]).contains(&it[1])) {
        Some(Flaw::NotAMove)
    } else {
        (path.len() > length).then_some(Flaw::Longer)
    }
}

/// The usual bug that gives every one of these answers of one function, if there is one.
pub(super) fn bug_behind(answers: &[(&Case, &Value)]) -> Option<Flaw> {
    let explains = |bug: &Flaw| {
        answers.iter().all(|(case, value)| {
            let with_bug = |expected| Case { expected, ..(*case).clone() };
            returned_with(*bug, case).is_some_and(|it| flaw_in(value, &with_bug(it)).is_none())
        })
    };
    [Flaw::BlankCounted, Flaw::OneGoal, Flaw::OneTooMany].into_iter().find(explains)
}

fn returned_with(bug: Flaw, Case { function, board, goal, expected, .. }: &Case) -> Option<Value> {
    let usual_goal = Board::ordered(Size::THREE);
    Some(match (bug, function, expected) {
        (Flaw::OneGoal, Function::IsGoal, _) => Value::Truth(*board == usual_goal),
        (Flaw::OneGoal, Function::H, _) => Value::Number(manhattan(board, &usual_goal)),
        (Flaw::OneGoal, Function::Solvable, _) => Value::Truth(board.inversions() % 2 == 0),
        (Flaw::BlankCounted, Function::H, Value::Number(h)) => {
            let (from, to) = (board.blank(), goal.blank());
            Value::Number(h + ((from / 3).abs_diff(to / 3) + (from % 3).abs_diff(to % 3)) as i64)
        }
        (Flaw::BlankCounted, Function::Solvable, _) => {
            // Each tile before the blank is larger than its 0.
            let parity = |it: &Board| (it.inversions() + it.blank()) % 2;
            Value::Truth(parity(board) == parity(goal))
        }
        (Flaw::OneTooMany, Function::Bfs, Value::Number(moves)) => Value::Number(moves + 1),
        _ => return None,
    })
}
