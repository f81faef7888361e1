//! The student's own puzzle. It is run after the tests and earns nothing: it is for the stage and the report.

use jiugong_solver::{Puzzle, Size};

use super::progress::{Grade, Status};
use super::result::Fault;
use super::source::Side;
use super::test::{Part, Test};
use crate::lab::methods::is_same;
use crate::request::Request;

impl Grade {
    /// As a test of the heuristic, its log and its counts are read.
    pub(super) fn own_test(&self) -> Option<Test> {
        let own = *self.lab.own?.puzzle();
        let suits = own.size() == Size::THREE
            && own.is_solvable()
            && self.lab.goal.is_none_or(|only| only == *own.goal());
        suits.then(|| Test::new(Part::Heuristic, *own.start(), *own.goal()))
    }

    /// The search that the program's run on that puzzle is, as far as is known. One count fits many conventions
    /// by chance, so those that fit the tests are to be tried first.
    pub fn own_search(&self) -> Option<Request> {
        let Test { start, goal, .. } = self.own.as_ref()?.test;
        let meant = self.lab.request(start, goal);
        let found = self.conventions.filter(|it| is_same(it.method(), meant.method()));
        found.and_then(|it| meant.with_method(*it.method()).ok()).or(Some(meant))
    }

    /// The same grading, with one more run to come: on this puzzle of the student's own. `None` if that would tell nothing.
    pub fn with_own(&self, own: Request) -> Option<Self> {
        let is_new = self.lab.own.is_none_or(|it| it.puzzle() != own.puzzle());
        let may_hang = self.results.iter().any(|it| it.fault() == Some(Fault::Timeout));
        if !is_new || !self.is_over() || self.obstacle.is_some() || may_hang {
            return None;
        }
        let mut grade = self.clone();
        (grade.own, grade.lab.own) = (None, Some(own));
        grade.own_waiting = grade.own_test();
        Some(grade)
    }

    /// A puzzle for the student to make their own: the one in the source or, if theirs does not suit the program, one for its goal.
    pub fn puzzle_to_offer(&self) -> Option<Puzzle> {
        let tested = self.results.iter().find(|it| it.test.part >= Part::Heuristic)?.test;
        let written = |side| self.written.iter().find(|it| it.side == side).map(|it| it.board);
        let goal = self.lab.goal.or(written(Side::Goal)).unwrap_or(tested.goal);
        let with_goal = |start| Puzzle::new(start, goal).ok().filter(Puzzle::is_solvable);
        let for_unsuited = || {
            self.lab.own.and_then(|it| with_goal(*it.puzzle().start())).unwrap_or(tested.puzzle())
        };
        let offer = written(Side::Start)
            .and_then(with_goal)
            .or(self.own_test().is_none().then(for_unsuited))?;
        let is_own = self.lab.own.is_some_and(|it| *it.puzzle() == offer);
        (self.is_over() && self.status() == Status::Passed && !is_own).then_some(offer)
    }
}
