//! The Practice view: playing, being the algorithm, and having an answer checked.

mod check;
pub mod game;
mod marks;
pub mod quiz;

pub use check::Check;
use jiugong_core::link::Pairs;
use jiugong_core::names::Named;
use jiugong_core::random::Random;
use jiugong_core::solver::DistanceTable;
use jiugong_words::Lang;
pub use marks::MarksFormat;

use crate::setup::{Field, Setup};
use crate::{Effect, Effects};
use game::Game;
use quiz::Quiz;

/// Quizzes that were begun and then left, for another exercise or another puzzle.
const MOST_QUIZZES_KEPT: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exercise {
    #[default]
    Play,
    Pick,
    Estimate,
    Moves,
    Count,
    Order,
    Class,
}

jiugong_core::names::named!(Exercise {
    Play: "play",
    Pick: "pick",
    Estimate: "estimate",
    Moves: "moves",
    Count: "count",
    Order: "order",
    Class: "class"
});
jiugong_words::labelled!(Exercise: EXERCISE);

impl Exercise {
    pub const QUIZZES: [Self; 2] = [Self::Pick, Self::Estimate];
    pub const CHECKS: [Self; 2] = [Self::Moves, Self::Class];

    /// Moves, counts and logs share one box. Only `Order` says which of them to expect.
    pub fn shown_as(self) -> Self {
        if matches!(self, Self::Count | Self::Order) { Self::Moves } else { self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Show(Exercise),
    /// A new board, this many moves from the goal.
    Deal(u32),
    /// Back from a dealt board to the user's own.
    PlayOwn,
    Hint,
    Quiz(quiz::Msg),
    /// The answer to check.
    Type(String),
    Cancel,
    CheckAgain,
    /// Empty leaves the choice to the cells.
    ChooseColumn(String),
    /// Empty leaves it to a guess.
    ChooseEncoding(String),
    SaveMarks(MarksFormat),
}

pub struct Model {
    pub exercise: Exercise,
    pub game: Game,
    /// The one shown most recently is last.
    quizzes: Vec<Quiz>,
    /// For each of [`Exercise::CHECKS`], so that looking at another loses nothing.
    pub(crate) checks: [Check; Exercise::CHECKS.len()],
    /// The options `column` and `encoding`.
    pub column: String,
    pub encoding: String,
    /// The column was chosen for the table on screen, and not by a link for any table.
    is_column_chosen: bool,
    /// The answer on screen is the text of a file, which could be read in another encoding.
    pub is_from_file: bool,
}

impl Default for Model {
    fn default() -> Self {
        let (exercise, game, quizzes, column, encoding, is_column_chosen, is_from_file) =
            Default::default();
        let checks = Exercise::CHECKS.map(Check::new);
        Self { exercise, game, quizzes, checks, column, encoding, is_column_chosen, is_from_file }
    }
}

impl Model {
    /// The quiz of the exercise on screen, for the puzzle in the fields.
    pub fn quiz(&self, setup: &Setup) -> Option<&Quiz> {
        self.quizzes.get(self.quiz_at(self.exercise, setup)?)
    }

    fn quiz_at(&self, exercise: Exercise, setup: &Setup) -> Option<usize> {
        let request = quiz::setting(exercise, &setup.request().ok()?)?;
        self.quizzes.iter().position(|quiz| quiz.is_about(exercise, &request))
    }

    pub fn check(&self) -> Option<&Check> {
        self.checks.get(self.check_at()?)
    }

    fn check_mut(&mut self) -> Option<&mut Check> {
        self.check_at().map(|at| &mut self.checks[at])
    }

    fn check_at(&self) -> Option<usize> {
        Exercise::CHECKS.iter().position(|&exercise| exercise == self.exercise.shown_as())
    }

    pub(crate) fn set_answer(&mut self, text: &str) {
        self.check_mut().into_iter().for_each(|check| check.set_text(text));
        self.is_from_file = false;
        let has_column =
            self.check().is_some_and(|it| it.columns.iter().any(|(key, _)| *key == self.column));
        if self.is_column_chosen && !has_column {
            (self.column, self.is_column_chosen) = Default::default();
        }
    }

    /// Students' names and marks stay out of the address, and so out of the browser's history.
    pub(crate) fn answer_for_link(&self) -> Option<&str> {
        self.check().filter(|check| !check.is_class).map(Check::text)
    }

    pub(crate) fn update(
        &mut self,
        msg: Msg,
        setup: &Setup,
        random: &mut Random,
        lang: Lang,
        effects: &mut Effects,
    ) {
        match (msg, self.check_mut().map(|check| &mut check.work)) {
            (Msg::Show(exercise), _) => (self.exercise, self.is_from_file) = (exercise, false),
            (Msg::Deal(distance), _) => {
                let table = DistanceTable::new(&setup.goal());
                if let Some(board) = table.and_then(|table| random.at_distance(&table, distance)) {
                    self.game = Game::new(setup, Some(board));
                }
            }
            (Msg::PlayOwn, _) => self.game = Game::new(setup, None),
            (Msg::Hint, _) => self.game.show_hint(),
            (Msg::Quiz(msg), _) => {
                if let Some(at) = self.quiz_at(self.exercise, setup) {
                    self.quizzes[at].update(msg, effects);
                }
            }
            (Msg::Type(text), _) => self.set_answer(&text),
            (Msg::Cancel, Some(work)) => work.cancel(effects),
            (Msg::CheckAgain, Some(work)) => work.forget(effects),
            (Msg::ChooseColumn(column), _) => (self.column, self.is_column_chosen) = (column, true),
            (Msg::ChooseEncoding(encoding), _) => {
                self.encoding = encoding;
                effects.push(Effect::ReadFileAgain);
            }
            (Msg::SaveMarks(format), Some(work)) => marks::save(work, format, lang, effects),
            (Msg::Cancel | Msg::CheckAgain | Msg::SaveMarks(_), None) => {}
        }
    }

    pub(crate) fn follow(&mut self, setup: &Setup, is_shown: bool, effects: &mut Effects) {
        self.game.follow(setup);
        if is_shown {
            if let Some(at) = self.check_at() {
                self.checks[at].follow(setup, &self.column, self.exercise, effects);
            }
            self.bring_up_quiz(self.exercise, setup);
        }
    }

    fn bring_up_quiz(&mut self, exercise: Exercise, setup: &Setup) -> Option<&mut Quiz> {
        let quiz = match self.quiz_at(exercise, setup) {
            Some(at) => self.quizzes.remove(at),
            None => Quiz::new(exercise, quiz::setting(exercise, &setup.request().ok()?)?, 0),
        };
        self.quizzes.retain(Quiz::is_begun);
        self.quizzes.drain(..self.quizzes.len().saturating_sub(MOST_QUIZZES_KEPT));
        self.quizzes.push(quiz);
        self.quizzes.last_mut()
    }

    pub(crate) fn write(&self, setup: &Setup, pairs: &mut Pairs) {
        if self.exercise == Exercise::Play && setup.refusal(Field::Start).is_none() {
            self.game.position.write(pairs);
        }
        if let Some(quiz) = self.quiz(setup) {
            pairs.set("start", quiz.trace.request().puzzle().start().to_string());
        }
        pairs.push("task", self.exercise.name());
        pairs.push_if_short("column", &self.column);
        pairs.push_if_short("encoding", &self.encoding);
        pairs.push_if_short("answer", self.answer_for_link().unwrap_or_default());
    }

    pub(crate) fn write_memo(&self, setup: &Setup, pairs: &mut Pairs) {
        self.game.write_memo(pairs);
        for exercise in Exercise::QUIZZES {
            if let Some(at) = self.quiz_at(exercise, setup) {
                pairs.push(exercise.name(), self.quizzes[at].memo().to_string());
            }
        }
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs, setup: &Setup) {
        for exercise in Exercise::QUIZZES {
            if let Some(memo) = pairs.get(exercise.name())
                && let Some(quiz) = self.bring_up_quiz(exercise, setup)
            {
                quiz.read_memo(&Pairs::of_any_length(memo));
            }
        }
    }
}
