//! A grading in progress, as plain data.

use serde::{Deserialize, Serialize};

use super::boards;
use super::cause::{self, Bug};
use super::effort::{self, Effort};
use super::feed::{Attempt, Feed, Found, Probing};
use super::figures::Figure;
use super::lab::Lab;
use super::program::Program;
use super::result::{Fault, LogMark, Mark, TestResult};
use super::run::{Ending, Order, Run};
use super::source::{self, Side, WrittenBoard};
use super::test::{Part, PartMark, Test};
use crate::check::program::mistakes::Cause;
use crate::limits::check_length;
use crate::refusal::Refusal;
use crate::request::Request;

const SECONDS: u32 = 30;
/// For a board within a few moves of the goal, unless the algorithm may wander.
const SECONDS_IF_EASY: u32 = 10;
const SECONDS_TO_PROBE: u32 = 2;

/// Why a program could not be tested at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Obstacle {
    /// It does not compile, or lacks a module, or nothing can be run here.
    NotBuilt(Run),
    /// It reads nothing, and no function of it takes the boards.
    NoWayIn,
    /// However it is fed, it prints no path and no length.
    NoAnswer(Box<TestResult>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Passed,
    Failed,
    NotBuilt,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub lab: Lab,
    pub program: Program,
    pub written: Vec<WrittenBoard>,
    probing: Option<Probing>,
    pub feed: Option<Feed>,
    /// Whether any run so far has given a path or a length.
    has_answered: bool,
    pub obstacle: Option<Obstacle>,
    pub parts: Vec<Part>,
    /// The next is first.
    pub(super) waiting: Vec<Test>,
    pub results: Vec<TestResult>,
    /// These two are judged once the quick tests are over.
    pub effort: Option<Effort>,
    pub(super) lengthening: Option<Bug>,
    /// Those that give its counts on the tests of the heuristic.
    pub(super) conventions: Option<Request>,
    /// The student's own puzzle, until it is run, and then what came of it.
    pub(super) own_waiting: Option<Test>,
    pub own: Option<TestResult>,
}

impl Grade {
    /// Of Python in one file.
    pub fn new(source: &str, lab: Lab) -> Result<Self, Refusal> {
        Self::of(Program::python(source), lab)
    }

    pub fn of(program: Program, lab: Lab) -> Result<Self, Refusal> {
        check_length(&program.entry.text)?;
        let written = source::boards_in(&program.entry.text);
        Ok(Self {
            probing: Some(Probing::new(&lab, &program, &written)),
            lab,
            program,
            written,
            feed: None,
            has_answered: false,
            obstacle: None,
            parts: Vec::new(),
            waiting: Vec::new(),
            results: Vec::new(),
            effort: None,
            conventions: None,
            lengthening: None,
            own_waiting: None,
            own: None,
        })
    }

    pub fn source(&self) -> &str {
        &self.program.entry.text
    }

    fn next_test(&self) -> Option<(&Feed, Test)> {
        match &self.probing {
            Some(probing) => Some((&probing.next().feed, probing.next().test())),
            None => {
                Some((self.feed.as_ref()?, self.waiting.first().copied().or(self.own_waiting)?))
            }
        }
    }

    /// What to run next. `None` once the grading is over.
    pub fn order(&self) -> Option<Order> {
        let (feed, test) = self.next_test()?;
        let seconds = match test.shortest {
            _ if !self.lab.options().is_optimal() => SECONDS,
            _ if self.probing.is_some() => SECONDS_TO_PROBE,
            Some(..=6) => SECONDS_IF_EASY,
            _ => SECONDS,
        };
        let order = feed.order(&test, &self.program, &self.lab, seconds);
        Some(Order { counts_lines: self.probing.is_some(), ..order })
    }

    pub fn is_over(&self) -> bool {
        self.next_test().is_none()
    }

    /// The part whose test is being run.
    pub fn running(&self) -> Option<Part> {
        self.waiting.first().map(|it| it.part)
    }

    /// The smallest test that failed. It is known once the quick tests are over.
    pub fn failure(&self) -> Option<&TestResult> {
        if self.probing.is_some()
            || self.obstacle.is_some()
            || self.running().is_some_and(|it| !it.is_slow())
        {
            return None;
        }
        let failures = self.results.iter().filter(|it| it.fault().is_some());
        // A wrong answer is plainer evidence than a count, and the program's own goal is plainer than another.
        let size = |it: &&TestResult| {
            let is_by_count = it.fault() == Some(Fault::WrongSearch);
            let late_part = (it.test.part >= Part::OtherGoals).then_some(it.test.part);
            (late_part, is_by_count, it.test.shortest)
        };
        failures.min_by_key(size)
    }

    pub fn bug(&self) -> Option<Bug> {
        match self.obstacle {
            Some(Obstacle::NoWayIn) => Some(Bug::IgnoresInput),
            _ => cause::behind(self.failure()?, &self.results, self.effort, self.lengthening),
        }
    }

    /// The run that shows what is wrong, if anything is.
    pub fn run_to_show(&self) -> Option<&Run> {
        match &self.obstacle {
            Some(Obstacle::NotBuilt(run)) => Some(run),
            Some(Obstacle::NoAnswer(result)) => Some(&result.run),
            _ => self.failure().map(|it| &it.run),
        }
    }

    /// Whether a start is written in the source, and is not yet being replaced.
    pub fn can_feed_source(&self) -> bool {
        !self.lab.feeds_source && self.written.iter().any(|it| it.side == Side::Start)
    }

    /// The run to watch on the stage: the one that failed, or else the student's own puzzle, or any with a log.
    pub fn logged(&self) -> Option<&TestResult> {
        let has_log = |it: &&TestResult| it.log.is_some() && !it.run.is_cut;
        let faulty = self.results.iter().filter(|it| it.fault().is_some());
        self.failure().into_iter().chain(faulty).chain(&self.own).chain(&self.results).find(has_log)
    }

    /// Whether all that stands between it and a full pass is a count or a log.
    pub fn needs_a_count(&self) -> bool {
        self.is_over()
            && self.status() == Status::Passed
            && self.effort == Some(Effort::NothingPrinted)
    }

    /// The length of one of its paths, if every path of several moves has the number of its boards beside it.
    pub fn length_given_as_boards(&self) -> Option<usize> {
        let paths = self.results.iter().filter(|it| it.path.is_some() && it.length > Some(1));
        paths.clone().next()?.length.filter(|_| paths.clone().all(|it| it.states_its_boards))
    }

    pub fn has_printed_too_much(&self) -> bool {
        self.results.iter().any(|it| it.mark == Mark::NotJudged)
    }

    /// Once it is over.
    pub fn status(&self) -> Status {
        match self.obstacle {
            Some(Obstacle::NotBuilt(_)) => Status::NotBuilt,
            Some(Obstacle::NoAnswer(_)) => Status::Unreadable,
            Some(Obstacle::NoWayIn) => Status::Failed,
            None if self.failure().is_some() => Status::Failed,
            None => Status::Passed,
        }
    }

    pub fn mark(&self, part: Part) -> PartMark {
        let marks = || self.results.iter().filter(|it| it.test.part == part).map(|it| it.mark);
        // A few counts may fit by chance, though the paths show that f is wrong.
        let is_f_right =
            self.lengthening.is_none_or(|it| matches!(it, Bug::FirstPathKept | Bug::StaleHeap));
        let is_unknown =
            part == Part::Heuristic && !(self.effort == Some(Effort::Sound) && is_f_right);
        let awaits_effort = is_unknown && self.effort.is_none() && !self.is_over();
        if marks().any(|it| matches!(it, Mark::Failed(_))) {
            PartMark::Failed
        } else if marks().count() == 0 || self.running() == Some(part) || awaits_effort {
            PartMark::NotRun
        } else if is_unknown || self.has_solved_nothing() || marks().any(|it| it == Mark::NotJudged)
        {
            PartMark::NotJudged
        } else {
            PartMark::Passed
        }
    }

    /// The points of the parts that are passed, and of all that count.
    pub fn points(&self) -> (u32, u32) {
        self.lab.score(&self.marks(), &self.left_out())
    }

    pub fn marks(&self) -> Vec<(Part, PartMark)> {
        self.parts.iter().map(|&it| (it, self.mark(it))).collect()
    }

    /// The parts that could not be judged through no fault of the program's. They do not count in its total.
    pub fn left_out(&self) -> Vec<Part> {
        let is_at_fault =
            |part| self.has_solved_nothing() || part == Part::Heuristic && self.lacks_the_count();
        self.lab
            .parts()
            .filter(|&it| self.mark(it) == PartMark::NotJudged && !is_at_fault(it))
            .collect()
    }

    /// A program that always says "no solution", or nothing, must not earn the parts where that is right.
    fn has_solved_nothing(&self) -> bool {
        self.is_over() && !self.has_solved_some()
    }

    fn has_solved_some(&self) -> bool {
        self.results.iter().any(|it| it.test.shortest > Some(1) && it.has_any_solution())
    }

    /// Whether it was asked for a count, and has lost points for printing none.
    pub fn lacks_the_count(&self) -> bool {
        self.lab.asks_for_count
            && self.effort == Some(Effort::NothingPrinted)
            && self.mark(Part::Heuristic) == PartMark::NotJudged
    }

    /// Our own search on the puzzle that failed, with the same bug where an option can give it.
    pub fn search_like_it(&self) -> Option<Request> {
        Some(cause::search_with(self.bug(), &self.failure()?.test, &self.lab))
    }

    pub(super) fn record(&mut self, run: &Run) {
        let Some((_, test)) = self.next_test() else { return };
        use Ending::{MissingModule, NoConnection, NoRunner, NotBuilt};
        if matches!(run.ending, NotBuilt | MissingModule | NoRunner | NoConnection) {
            self.obstacle = Some(Obstacle::NotBuilt(run.clone()));
            self.probing = None;
            return self.give_up();
        }
        let result = TestResult::new(test, run, &self.lab);
        self.has_answered |= result.figure().is_some();
        if let Some(probing) = &mut self.probing {
            if let Some(found) = probing.learn(run, result, &self.written) {
                self.begin_tests(found);
            }
            return;
        }
        if self.waiting.is_empty() {
            (self.own_waiting, self.own) = (None, Some(result));
            return;
        }
        self.waiting.remove(0);
        // An endless loop costs one timeout. The two tests that have no path may hang by themselves.
        if matches!(result.fault(), Some(Fault::Timeout | Fault::TooMuchOutput)) {
            match test.part {
                Part::StartIsGoal if !self.has_answered => self.give_up(),
                Part::StartIsGoal | Part::Unsolvable => {}
                Part::OtherGoals => self.waiting.retain(|it| it.part != Part::OtherGoals),
                _ => self.give_up(),
            }
        }
        self.results.push(result);
        if self.waiting.is_empty() {
            self.obstacle = self.unread().map(|it| Obstacle::NoAnswer(Box::new(it.clone())));
            self.own_waiting = self.own_waiting.filter(|_| self.obstacle.is_none());
        }
    }

    /// A test whose answer could not be read, if nothing else is known against the program. It is then neither
    /// passed nor failed: on an easy board its log may have passed for a path.
    fn unread(&self) -> Option<&TestResult> {
        let mut failures = self.results.iter().filter(|it| it.fault().is_some());
        match failures.clone().next() {
            Some(first) => failures.all(TestResult::may_have_unread_answer).then_some(first),
            None if self.has_solved_some() => None,
            None => self.results.iter().find(|it| it.mark == Mark::NotJudged),
        }
    }

    fn give_up(&mut self) {
        self.waiting.clear();
        self.own_waiting = None;
    }

    fn begin_tests(&mut self, found: Found) {
        self.probing = None;
        match found {
            Found::NoWayIn => self.obstacle = Some(Obstacle::NoWayIn),
            Found::NoAnswer(attempt, result) => {
                self.feed = Some(attempt.feed);
                self.obstacle = Some(Obstacle::NoAnswer(result));
            }
            Found::Feed(Attempt { feed, goal, .. }) => {
                self.feed = Some(feed);
                self.waiting = boards::choose(&self.lab, goal);
                self.parts = self.waiting.iter().map(|it| it.part).collect();
                self.parts.dedup();
                self.own_waiting = self.own_test();
            }
        }
    }

    pub(super) fn settle_effort(&mut self, effort: Effort, count: Option<Figure>) {
        let are_paths_right =
            self.results.iter().all(|it| it.fault().is_none() || it.test.part > Part::Shortest);
        // Any other bug would have given some wrong path, so its log must have been misread.
        let keeps_paths = |cause| {
            matches!(
                cause,
                Cause::NoH
                    | Cause::HUnweighted
                    | Cause::BlankCounted
                    | Cause::OtherHeuristic(_)
                    | Cause::OtherGoal(_)
            )
        };
        let effort = match effort {
            Effort::Faulty(cause) if are_paths_right && !keeps_paths(cause) => Effort::Unexplained,
            // Only a handout says that h is to be weighted.
            Effort::Faulty(Cause::HUnweighted) if !self.lab.asks_for_count => Effort::Unweighted,
            Effort::Sound | Effort::Unexplained
                if effort::is_out_of_turn(&self.results, &self.lab) =>
            {
                Effort::OutOfTurn
            }
            effort => effort,
        };
        self.effort = Some(effort);
        let for_one_goal = effort::with_h_for_one_goal(&self.results, count, &self.lab);
        for result in self.results.iter_mut().filter(|it| it.mark == Mark::Passed) {
            let is_out_of_turn = effort == Effort::OutOfTurn
                && result.log == Some(LogMark::OutOfTurn)
                && result.test.part < Part::OtherGoals;
            if is_out_of_turn {
                // Its path is a shortest one, so it is the heuristic's points that are lost.
                result.test.part = Part::Heuristic;
            }
            let is_faulty = is_out_of_turn
                || matches!(effort, Effort::Faulty(_)) && result.test.part == Part::Heuristic;
            if is_faulty || for_one_goal.contains(&result.test) {
                result.mark = Mark::Failed(Fault::WrongSearch);
            }
        }
    }
}
