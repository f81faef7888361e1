//! Judging an answer. Each question has a few marks, and a slip costs one of them.

use jiugong_solver::{Algorithm, Fate, Heuristic, MoveCost};
use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, Task};
use super::code::Answer;
use super::paper::{Ask, Question, Successor, read_moves, successor_number};
use crate::names::named;
use crate::problem::State;
use crate::trace::Node;
use crate::trace::account::Estimate;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    pub enum Slip {
        WrongNode = "wrong-node",
        TieRule = "tie-rule",
        IgnoredG = "ignored-g",
        MissingSuccessor = "missing-successor",
        WrongOrder = "wrong-order",
        MissedDuplicate = "missed-duplicate",
        FalseDuplicate = "false-duplicate",
        WrongG = "wrong-g",
        WrongH = "wrong-h",
        BlankCounted = "blank-counted",
        OtherHeuristic = "other-heuristic",
        Parity = "parity",
        NotShortest = "not-shortest",
        NotSolved = "not-solved",
        Unanswered = "unanswered",
        FalseSuccessor = "false-successor",
        MissedCheaper = "missed-cheaper",
    }
}

/// One for each mark: a successor's entry has one, and a solution two. `None` earns it.
pub fn slips(question: &Question, answer: Option<&Answer>) -> Vec<Option<Slip>> {
    let marks = match &question.ask {
        Ask::Fill { children, .. } => children.len(),
        Ask::Moves(_) => 2,
        _ => 1,
    };
    let mut slips = answer.and_then(|it| judged(question, it)).unwrap_or_default();
    slips.resize(marks, Some(Slip::Unanswered));
    slips
}

fn judged(question: &Question, answer: &[u32]) -> Option<Vec<Option<Slip>>> {
    let (puzzle, [start, _]) = (question.request.puzzle(), question.request.ends());
    let slip = match &question.ask {
        Ask::Pick { open, right } => {
            of_pick(question, open.get(*answer.first()? as usize)?, &open[*right])
        }
        Ask::Make { children, .. } => {
            let right: Vec<u32> = children.iter().filter_map(successor_number).collect();
            if !right.iter().all(|it| answer.contains(it)) {
                Some(Slip::MissingSuccessor)
            } else if !answer.iter().all(|it| right.contains(it)) {
                Some(Slip::FalseSuccessor)
            } else {
                (answer != right).then_some(Slip::WrongOrder)
            }
        }
        Ask::Fill { children, .. } => {
            let entries = children.iter().zip(Successor::read(answer, question.has_h()));
            return Some(entries.map(|(child, given)| of_entry(question, child, given)).collect());
        }
        Ask::Estimate(h) => {
            let given = *answer.first()?;
            (given != *h).then(|| of_h(question, &start, given))
        }
        Ask::Solvable => {
            ((*answer.first()? == 1) != question.request.is_solvable()).then_some(Slip::Parity)
        }
        Ask::Moves(shortest) => {
            let (moves, puzzle) = (read_moves(answer), puzzle?);
            let end = moves.into_iter().try_fold(*puzzle.start(), |board, it| board.after(it));
            if end != Some(*puzzle.goal()) {
                return Some(vec![Some(Slip::NotSolved); 2]);
            }
            return Some(vec![None, (answer.len() > *shortest).then_some(Slip::NotShortest)]);
        }
    };
    Some(vec![slip])
}

fn of_pick(question: &Question, picked: &Node, right: &Node) -> Option<Slip> {
    let algorithm = question.request.method().options().algorithm;
    if picked.name == right.name {
        None
    } else if algorithm.uses_ties() && picked.f == right.f {
        Some(Slip::TieRule)
    } else if algorithm == Algorithm::AStar && picked.h < right.h {
        Some(Slip::IgnoredG)
    } else {
        Some(Slip::WrongNode)
    }
}

fn of_entry(question: &Question, child: &Node, given: Successor) -> Option<Slip> {
    Some(match (Successor::of(child, question), given) {
        (right, given) if right == given => return None,
        (Successor::Duplicate, _) => Slip::MissedDuplicate,
        (_, Successor::Duplicate) if child.fresh != Some(Fate::New) => Slip::MissedCheaper,
        (_, Successor::Duplicate) => Slip::FalseDuplicate,
        (Successor::New { g, .. }, Successor::New { g: given, h: Some(h) }) if g == given => {
            of_h(question, &child.state, h)
        }
        _ => Slip::WrongG,
    })
}

/// Why a wrong h may have been given.
fn of_h(question: &Question, state: &State, given: u32) -> Slip {
    let Some((board, puzzle)) = state.board().zip(question.request.puzzle()) else {
        return Slip::WrongH;
    };
    let (with_blank, other) = match question.request.method().options().heuristic {
        Heuristic::Misplaced => (Heuristic::MisplacedWithBlank, Heuristic::Manhattan),
        _ => (Heuristic::ManhattanWithBlank, Heuristic::Misplaced),
    };
    let gives = |it| Estimate::new(*board, puzzle.goal(), it, MoveCost::Unit).h == f64::from(given);
    if gives(with_blank) {
        Slip::BlankCounted
    } else if gives(other) {
        Slip::OtherHeuristic
    } else {
        Slip::WrongH
    }
}

/// The marks earned in one task, and those that it has. They share its points evenly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaskScore {
    pub task: Task,
    pub earned: u32,
    pub marks: u32,
    /// What the whole task is worth.
    pub points: u32,
    /// What the earned marks come to, in hundredths of a point.
    pub hundredths: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub shares: Vec<TaskScore>,
    /// Each with the place of its question in the paper.
    pub slips: Vec<(usize, Slip)>,
}

impl Score {
    pub fn new(assignment: &Assignment, paper: &[Question], answers: &[Answer]) -> Self {
        let mut score = Self::default();
        for (task, points) in assignment.tasks() {
            let mut share = TaskScore { task, earned: 0, marks: 0, points, hundredths: 0 };
            for (at, question) in paper.iter().enumerate().filter(|it| it.1.task == task) {
                for slip in slips(question, answers.get(at)) {
                    share.marks += 1;
                    match slip {
                        Some(slip) => score.slips.push((at, slip)),
                        None => share.earned += 1,
                    }
                }
            }
            share.hundredths = (100 * points * share.earned + share.marks / 2) / share.marks.max(1);
            score.shares.push(share);
        }
        score
    }

    pub fn points(&self) -> f64 {
        f64::from(self.shares.iter().map(|it| it.hundredths).sum::<u32>()) / 100.0
    }
}
