//! The Practice view: playing, being the algorithm, and having an answer checked.

pub mod game;
pub mod quiz;

use std::rc::Rc;

use jiugong_solver::{Board, DistanceTable};

use super::Effects;
use super::setup::{Field, Setup};
use super::work::Work;
use crate::link::Pairs;
use crate::names::{Entry, Named};
use crate::problem::Problem;
use crate::random::Random;
use crate::read;
use crate::study::{Findings, Question};
use crate::table::TableFormat;
use crate::text::Lang;
use quiz::Quiz;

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

impl Named for Exercise {
    const ALL: &[Entry<Self>] = &[
        (Self::Play, "play", Lang::play_yourself),
        (Self::Pick, "pick", Lang::pick_exercise),
        (Self::Estimate, "estimate", Lang::estimate_exercise),
        (Self::Moves, "moves", Lang::moves_exercise),
        (Self::Count, "count", Lang::count_exercise),
        (Self::Order, "order", Lang::order_exercise),
        (Self::Class, "class", Lang::class_exercise),
    ];
}

impl Exercise {
    pub const QUIZZES: [Self; 2] = [Self::Pick, Self::Estimate];
    pub const CHECKS: [Self; 4] = [Self::Moves, Self::Count, Self::Order, Self::Class];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Show(Exercise),
    /// A new board, this many moves from the goal.
    Deal(u32),
    Hint,
    Quiz(quiz::Msg),
    /// The answer to check.
    Type(String),
    Cancel,
    CheckAgain,
    SaveMarks(TableFormat),
}

#[derive(Default)]
pub struct Model {
    pub exercise: Exercise,
    /// The board that a hint was asked for.
    pub hinted: Option<Board>,
    pub quiz: Option<Quiz>,
    /// For each exercise, so that looking at another loses nothing.
    answers: [Rc<str>; Exercise::ALL.len()],
    pub work: Work,
}

impl Model {
    pub fn answer(&self) -> &Rc<str> {
        &self.answers[self.exercise as usize]
    }

    pub(super) fn set_answer(&mut self, text: &str) {
        // A class's table that is pasted where one list belongs is still a class's table.
        if self.exercise == Exercise::Moves && read::batch::has_answers(text) {
            self.exercise = Exercise::Class;
        }
        self.answers[self.exercise as usize] = text.into();
    }

    /// `None` while there is nothing to check.
    pub fn question(&self, setup: &Setup) -> Option<Result<Question, Problem>> {
        let text = Some(self.answer().clone()).filter(|text| !text.trim_start().is_empty())?;
        let request = setup.request().ok()?.with_usual_time_limit();
        if let Err(problem) = read::check_file_length(text.len() as u64) {
            return Some(Err(problem));
        }
        Some(match self.exercise {
            Exercise::Moves => Ok(Question::Moves(request, text)),
            Exercise::Count => read::count(&text).map(|count| Question::Count(request, count)),
            Exercise::Order => Ok(Question::Order(request, text)),
            Exercise::Class => Ok(Question::Class(request, text)),
            _ => return None,
        })
    }

    pub(super) fn update(
        &mut self,
        msg: Msg,
        setup: &mut Setup,
        random: &mut Random,
        lang: Lang,
        effects: &mut Effects,
    ) {
        match msg {
            Msg::Show(exercise) => self.exercise = exercise,
            Msg::Deal(distance) => {
                let table = DistanceTable::new(&setup.goal());
                if let Some(board) = table.and_then(|table| random.at_distance(&table, distance)) {
                    setup.set(Field::Start, board);
                }
            }
            Msg::Hint => self.hinted = Some(*setup.start()),
            Msg::Quiz(msg) => {
                self.quiz.iter_mut().for_each(|quiz| quiz.update(msg.clone(), effects))
            }
            Msg::Type(text) => self.set_answer(&text),
            Msg::Cancel => self.work.cancel(effects),
            Msg::CheckAgain => self.work.keep_only(None, effects),
            Msg::SaveMarks(format) => {
                if let Findings::Class(marks) = &self.work.progress.findings {
                    effects.save(marks.table(lang).file("marks", format));
                }
            }
        }
    }

    pub(super) fn follow(&mut self, setup: &Setup, is_shown: bool, effects: &mut Effects) {
        self.hinted.take_if(|board| board != setup.start());

        let wanted =
            setup.request().ok().and_then(|request| quiz::setting(self.exercise, &request));
        self.quiz.take_if(|quiz| Some((quiz.exercise, *quiz.trace.request())) != wanted);
        if let (None, Some((exercise, request)), true) = (&self.quiz, wanted, is_shown) {
            self.quiz = Some(Quiz::new(exercise, &request));
        }

        let question = self.question(setup).and_then(Result::ok);
        self.work.keep_only(question.as_ref(), effects);
        if let (false, Some(question), true) = (self.work.has_begun(), question, is_shown) {
            self.work.ask(question, effects);
        }
    }

    pub(super) fn write(&self, pairs: &mut Pairs) {
        pairs.push("task", self.exercise.name());
        // Students' names and marks stay out of the address, and so out of the browser's history.
        if self.exercise != Exercise::Class {
            pairs.push_if_short("answer", self.answer());
        }
    }
}
