//! Practice: being the algorithm by hand, having a program checked, doing an assignment, and the game that Solve shows.

pub mod game;
pub mod quiz;

use jiugong_core::check::output::Kind;
use jiugong_core::homework::assignment::{self, Assignment};
use jiugong_core::link::Pairs;
use jiugong_core::method::MethodOption;
use jiugong_core::names::Named;
use jiugong_core::problem::AnyRequest;
use jiugong_core::solver::{Algorithm, DistanceTable};

use crate::Effects;
use crate::check::{Check, Expecting, program};
use crate::context::Context;
use crate::homework::session::{self, Session};
use crate::homework::tracing::Tracing;
use crate::homework::worksheet::{self, Worksheet};
use crate::position::BoardAction;
use crate::setup::{Field, Setup};
use game::Game;
use quiz::Quiz;

/// Quizzes that were begun and then left, for another exercise or another puzzle.
const MOST_QUIZZES_KEPT: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exercise {
    #[default]
    Trace,
    Pick,
    Estimate,
    Moves,
    Count,
    Order,
    Assignment,
}

jiugong_core::names::named!(Exercise {
    Trace: "trace",
    Pick: "pick",
    Estimate: "estimate",
    Moves: "moves",
    Count: "count",
    Order: "order",
    Assignment: "assignment"
});
jiugong_words::labelled!(Exercise: EXERCISE);

impl Exercise {
    /// The whole trace, and the two parts of it that can be practised alone.
    pub const BY_HAND: [Self; 3] = [Self::Trace, Self::Pick, Self::Estimate];
    const QUIZZES: [Self; 2] = [Self::Pick, Self::Estimate];

    pub fn takes_graph(self) -> bool {
        matches!(self, Self::Trace | Self::Pick)
    }

    /// Moves, counts and logs share one box. `Count` and `Order` say which of them has the last word.
    pub fn is_check(self) -> bool {
        matches!(self, Self::Moves | Self::Count | Self::Order)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Show(Exercise),
    /// A new start, this many moves from the goal.
    Deal(u32),
    Hint,
    Quiz(quiz::Msg),
    /// For the hand trace or the assignment, whichever is on screen.
    Worksheet(worksheet::Msg),
    AnotherTrace,
    Program(program::Msg),
    Session(session::Msg),
}

#[derive(Default)]
pub struct Model {
    pub exercise: Exercise,
    /// The one of [`Exercise::BY_HAND`] that was shown last.
    pub by_hand: Exercise,
    pub game: Game,
    /// The one shown most recently is last.
    quizzes: Vec<Quiz>,
    pub check: Check,
    pub tracing: Option<Tracing>,
    pub session: Option<Session>,
}

impl Model {
    /// The quiz of the exercise on screen, for the puzzle in the fields.
    pub fn quiz(&self, setup: &Setup) -> Option<&Quiz> {
        self.quizzes.get(self.quiz_at(self.exercise, setup)?)
    }

    /// Whether an option changes what the exercise on screen asks, or how it judges.
    pub fn uses(&self, option: &MethodOption, setup: &Setup) -> bool {
        let is_among = |keys: &[&str]| keys.contains(&option.key);
        let is_used = match self.exercise {
            Exercise::Pick => {
                is_among(&["preset", "weight", "order", "goal-test", "ties", "move-cost"])
            }
            Exercise::Estimate => is_among(&["move-cost"]),
            // A check tries each of these conventions by itself.
            exercise if exercise.is_check() => {
                !is_among(&["order", "goal-test", "stop", "ties", "prefer", "duplicates"])
            }
            _ => false,
        };
        let algorithm = match setup.method().options().algorithm {
            Algorithm::Auto => Algorithm::AStar,
            chosen => chosen,
        };
        is_used && (option.applies_to)(algorithm)
    }

    fn quiz_at(&self, exercise: Exercise, setup: &Setup) -> Option<usize> {
        let request = quiz::setting(exercise, setup)?;
        self.quizzes.iter().position(|quiz| quiz.is_about(exercise, &request))
    }

    /// The worksheet of the exercise on screen.
    pub fn worksheet(&self) -> Option<&Worksheet> {
        match self.exercise {
            Exercise::Trace => Some(&self.tracing.as_ref()?.worksheet),
            Exercise::Assignment => Some(&self.session.as_ref()?.student.as_ref()?.1),
            _ => None,
        }
    }

    pub(crate) fn act_on_board(&mut self, action: BoardAction) {
        let student = self.session.as_mut().and_then(|it| it.student.as_mut());
        match (self.exercise, &mut self.tracing, student) {
            (Exercise::Trace, Some(tracing), _) => tracing.worksheet.act_on_board(action),
            (Exercise::Assignment, _, Some((_, worksheet))) => worksheet.act_on_board(action),
            _ => {}
        }
    }

    pub(crate) fn set_assignment(&mut self, assignment: Option<Assignment>) {
        if self.session.as_ref().map(|it| &it.assignment) != assignment.as_ref() {
            self.session = assignment.map(Session::new);
        }
    }

    pub(crate) fn update(&mut self, msg: Msg, context: Context) {
        let (setup, effects) = (&mut *context.setup, &mut *context.effects);
        match msg {
            Msg::Program(msg) => self.check.program.update(msg, &self.check.text, context),
            Msg::Show(exercise) => self.exercise = exercise,
            Msg::Deal(distance) => {
                let table = DistanceTable::new(&setup.goal());
                if let Some(board) =
                    table.and_then(|table| context.random.at_distance(&table, distance))
                {
                    setup.set(Field::Start, board);
                }
            }
            Msg::Hint => self.game.show_hint(),
            Msg::Quiz(msg) => {
                if let Some(at) = self.quiz_at(self.exercise, setup) {
                    self.quizzes[at].update(msg, effects);
                }
            }
            Msg::Worksheet(msg) => match (self.exercise, &mut self.tracing, &mut self.session) {
                (Exercise::Trace, Some(tracing), _) => tracing.update(msg, effects),
                (Exercise::Assignment, _, Some(session)) => session.answer(msg, effects),
                _ => {}
            },
            Msg::AnotherTrace => {
                self.tracing = self.tracing.take().and_then(|it| Tracing::new(setup, it.round + 1))
            }
            Msg::Session(msg) => {
                if let Some(session) = &mut self.session {
                    session.update(msg, effects);
                }
            }
        }
    }

    pub(crate) fn follow(&mut self, setup: &Setup, is_shown: bool, effects: &mut Effects) {
        if Exercise::BY_HAND.contains(&self.exercise) {
            self.by_hand = self.exercise;
        }
        match self.exercise {
            _ if !is_shown => {}
            Exercise::Moves => self.check.follow(setup, Expecting::Program(Kind::Answer), effects),
            Exercise::Count => self.check.follow(setup, Expecting::Program(Kind::Counts), effects),
            Exercise::Order => self.check.follow(setup, Expecting::Program(Kind::Log), effects),
            Exercise::Trace if self.tracing.as_ref().is_some_and(|it| it.is_of(setup)) => {}
            Exercise::Trace => self.tracing = Tracing::new(setup, 0),
            Exercise::Assignment => {
                if let Some(session) = &mut self.session {
                    session.follow(effects);
                }
            }
            exercise => _ = self.bring_up_quiz(exercise, setup),
        }
    }

    fn bring_up_quiz(&mut self, exercise: Exercise, setup: &Setup) -> Option<&mut Quiz> {
        let quiz = match self.quiz_at(exercise, setup) {
            Some(at) => self.quizzes.remove(at),
            None => Quiz::new(exercise, quiz::setting(exercise, setup)?, 0),
        };
        self.quizzes.retain(Quiz::is_begun);
        self.quizzes.drain(..self.quizzes.len().saturating_sub(MOST_QUIZZES_KEPT));
        self.quizzes.push(quiz);
        self.quizzes.last_mut()
    }

    pub(crate) fn write(&self, setup: &Setup, pairs: &mut Pairs) {
        match (self.exercise, self.quiz(setup), &self.tracing) {
            (Exercise::Trace, _, Some(Tracing { request, .. })) => write_problem(request, pairs),
            (Exercise::Assignment, ..) => *pairs = Pairs::default(),
            (_, Some(quiz), _) => write_problem(quiz.trace.request(), pairs),
            _ => {}
        }
        pairs.push("task", self.exercise.name());
        match (self.exercise, &self.session) {
            (Exercise::Assignment, Some(session)) => {
                pairs.push(assignment::KEY, session.assignment.to_string())
            }
            (exercise, _) if exercise.is_check() => self.check.write(pairs),
            _ => {}
        }
    }

    pub(crate) fn write_memo(&self, setup: &Setup, pairs: &mut Pairs) {
        self.game.write_memo(pairs);
        for exercise in Exercise::QUIZZES {
            if let Some(at) = self.quiz_at(exercise, setup) {
                pairs.push(exercise.name(), self.quizzes[at].memo().to_string());
            }
        }
        if let Some(tracing) = self.tracing.as_ref().filter(|it| it.is_of(setup)) {
            pairs.push("trace", tracing.memo().to_string());
        }
        if let Some(session) = &self.session {
            pairs.push(assignment::KEY, session.assignment.to_string());
            pairs.push("sitting", session.memo().to_string());
        }
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs, setup: &Setup) {
        self.game.read_memo(pairs, setup);
        for exercise in Exercise::QUIZZES {
            if let Some(memo) = pairs.get(exercise.name())
                && let Some(quiz) = self.bring_up_quiz(exercise, setup)
            {
                quiz.read_memo(&Pairs::of_any_length(memo));
            }
        }
        let inner = |key| Pairs::of_any_length(pairs.get(key).unwrap_or_default());
        self.tracing = Tracing::from_memo(&inner("trace"), setup);
        self.set_assignment(pairs.get(assignment::KEY).and_then(|it| Assignment::read(it).ok()));
        if let Some(session) = &mut self.session {
            session.read_memo(&inner("sitting"));
        }
    }
}

/// An exercise may be on a problem that was dealt, and not on the one in the fields.
fn write_problem(request: &AnyRequest, pairs: &mut Pairs) {
    let mut problem = request.pairs();
    problem.retain(&["graph", "start", "goal"]);
    problem.iter().for_each(|(key, value)| pairs.set(key, value.into()));
}
