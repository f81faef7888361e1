//! The page as plain data. [`App::update`] takes a [`Msg`] and returns the [`Effect`]s that the
//! browser should carry out; time, seeds and the results of jobs all arrive as messages.

mod address;
pub mod compare;
mod effect;
mod events;
pub mod lessons;
mod memo;
pub mod page;
pub mod position;
pub mod practice;
pub mod replay;
pub mod search;
pub mod setup;
pub mod share;
pub mod solve;
pub mod ways_out;
pub mod work;

pub use address::KEYS;
pub use effect::{Effect, Effects, JobId};
pub use memo::Snapshot;

use crate::job::Report;
use crate::link::Pairs;
use crate::random::Random;
use crate::read;
use crate::text::Lang;
use jiugong_solver::Direction;
use page::{Page, View};
use position::{Position, Touch};
use setup::{Field, Setup};

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Replace everything with what a link's fragment says.
    Open(String),
    /// Replace everything with what [`App::memo`] said.
    Resume(String),
    /// The same after a crash, so with no search begun again unasked.
    Recover(String),
    /// Back or Forward, to the place in this memo.
    Revisit(String),
    TakeOver(Box<Snapshot>),
    /// Change these options, as an element's attributes do. An empty value restores the default.
    Configure(Pairs),
    /// The text of a dropped file, or `None` if it was too large to read.
    Dropped(Option<String>),
    Page(page::Msg),
    Setup(setup::Msg),
    Solve(solve::Msg),
    Lessons(lessons::Msg),
    /// For the board of whichever view is on screen.
    Touch(Touch),
    /// Makes the board on screen the puzzle's start.
    StartFromHere,
    Reported(JobId, Report),
    /// The job's worker died.
    Failed(JobId),
    /// The time asked for by [`App::tick_interval`] has passed: this many milliseconds, in fact.
    Tick(u32),
    /// The page has gone out of sight, as a slide does.
    Pause,
}

pub struct App {
    pub page: Page,
    pub setup: Setup,
    pub solve: solve::Model,
    pub lessons: lessons::Lessons,
    /// In the engine without the lessons: the options to pass on to the one that has them.
    deferred: Pairs,
    /// Of the latest step in the history.
    last_subject: Option<memo::Subject>,
    random: Random,
    effects: Effects,
}

impl App {
    /// `lang` is the language to use until one is chosen.
    pub fn new(lang: Lang, seed: u64, home: share::Home) -> Self {
        Self {
            page: Page::new(lang, home),
            setup: Setup::default(),
            solve: solve::Model::new(&Setup::default()),
            lessons: lessons::Lessons::default(),
            deferred: Pairs::default(),
            last_subject: None,
            random: Random::new(seed),
            effects: Effects::default(),
        }
    }

    /// The address of the whole page, with what is on screen.
    pub fn full_page(&self) -> String {
        let mut pairs = self.link();
        pairs.remove("embed");
        self.page.home.link(&pairs)
    }

    pub fn lang(&self) -> Lang {
        self.page.lang()
    }

    /// The puzzle and the method of the view on screen. Only Search can have its own.
    pub fn shown_setup(&self) -> &Setup {
        self.visit().unwrap_or(&self.setup)
    }

    pub fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let is_users = matches!(
            msg,
            Msg::Dropped(_)
                | Msg::Page(page::Msg::Show(_))
                | Msg::Setup(_)
                | Msg::Lessons(_)
                | Msg::Solve(solve::Msg::Solve | solve::Msg::Edit(_))
                | Msg::Touch(_)
                | Msg::StartFromHere
        );
        let before = is_users.then(|| self.place());
        let (subject, goes_on) = self.subject_of(&msg);
        self.handle(msg);
        self.follow_setup();
        if let Some(before) = before {
            let has_moved = before != self.place();
            self.lessons.cleared.take_if(|_| has_moved);
            if has_moved && !goes_on {
                self.effects.push(Effect::NewHistoryEntry);
            }
            self.last_subject = subject.filter(|_| has_moved || goes_on);
        }
        self.effects.take()
    }

    fn handle(&mut self, msg: Msg) {
        match msg {
            Msg::Open(fragment) => self.open(&fragment),
            Msg::Resume(memo) => {
                self.clear();
                self.resume(&Pairs::of_any_length(&memo));
            }
            Msg::Recover(memo) => {
                let mut memo = Pairs::of_any_length(&memo);
                ["solve-step", "has-run"].into_iter().for_each(|key| memo.remove(key));
                self.resume(&memo);
            }
            Msg::Revisit(memo) => self.revisit(&Pairs::of_any_length(&memo)),
            Msg::TakeOver(snapshot) if lessons::INCLUDED => self.take_over(*snapshot),
            Msg::Configure(pairs) => self.configure(&pairs),
            Msg::Dropped(None) => self.page.notices = vec![read::FILE_TOO_LONG],
            Msg::Dropped(Some(text)) => self.take_dropped(text),
            Msg::Page(msg) => {
                // The link has the step, and must hold still to be copied.
                if msg == page::Msg::Share(true) {
                    self.handle(Msg::Pause);
                }
                self.page.update(msg, &mut self.effects);
            }
            Msg::Setup(setup::Msg::Shuffle | setup::Msg::Deal(_))
                if self.solve.editing.is_some() => {}
            Msg::Setup(msg) if lessons::INCLUDED && self.visit().is_some() => {
                self.update_during_visit(msg);
            }
            Msg::Setup(msg) => self.setup.update(msg, &mut self.random),
            Msg::Solve(msg) => self.solve.update(msg, &self.setup, &mut self.effects),
            Msg::Touch(touch) if self.page.view() == View::Solve => {
                self.solve.touch(touch, &mut self.setup, &mut self.effects);
            }
            Msg::Touch(touch) if lessons::INCLUDED => {
                self.lessons.practice.game.touch(touch, &self.setup, &mut self.effects);
            }
            Msg::StartFromHere if self.page.view() == View::Solve => {
                let board = self.solve.board(&self.setup);
                self.setup.set(Field::Start, board);
                self.solve.stand_at(Position::at(board), &self.setup);
            }
            Msg::StartFromHere if lessons::INCLUDED => self.adopt_lesson(),
            Msg::Reported(job, Report::Solve(outcome)) => {
                if let Some(answer) = &mut self.solve.kept {
                    answer.receive(job, outcome, &mut self.effects);
                }
            }
            Msg::Reported(job, Report::Study(progress)) if lessons::INCLUDED => {
                self.lessons.receive(job, &progress)
            }
            Msg::Failed(job) => {
                self.solve.kept.iter_mut().for_each(|answer| answer.fail(job));
                if lessons::INCLUDED {
                    self.lessons.fail(job);
                }
            }
            Msg::Pause => {
                self.solve.pause();
                self.lessons.search.replay.is_playing = false;
            }
            Msg::Tick(_) if self.page.view() == View::Solve => self.solve.tick(&mut self.effects),
            Msg::Tick(millis) if lessons::INCLUDED => {
                self.lessons.search.tick(millis, &mut self.effects)
            }
            Msg::Lessons(msg) if lessons::INCLUDED => self.update_lessons(msg),
            Msg::Tick(_)
            | Msg::Lessons(_)
            | Msg::Reported(..)
            | Msg::Touch(_)
            | Msg::StartFromHere
            | Msg::TakeOver(_) => {}
        }
    }

    fn take_dropped(&mut self, text: String) {
        let Some(text) = (if lessons::INCLUDED { self.take_file(text) } else { Some(text) }) else {
            return;
        };
        match read::check_length(&text) {
            Ok(()) => {
                self.setup.update(setup::Msg::Type(setup::Field::Start, text), &mut self.random)
            }
            Err(problem) => self.page.notices = vec![problem],
        }
    }

    /// Each result remembers the request that it answers. This is the one place that holds them
    /// to it, so no message can pass an old answer off as a new board's.
    fn follow_setup(&mut self) {
        self.solve.follow(&self.setup, &mut self.effects);
        if self.page.view() == View::Solve {
            self.deferred.retain(&lessons::KEYS);
        } else {
            self.solve.editing = None;
            self.solve.pause();
        }
        if lessons::INCLUDED {
            self.follow_lessons();
        }
    }

    /// Milliseconds between [`Msg::Tick`]s, while something is playing.
    pub fn tick_interval(&self) -> Option<u32> {
        match self.page.view() {
            View::Solve => self.solve.tick_interval(),
            _ => lessons::INCLUDED.then(|| self.lesson_tick_interval())?,
        }
    }

    /// Whether the view on screen is in the other engine.
    pub fn lacks_view(&self) -> bool {
        !lessons::INCLUDED && self.page.view() != View::Solve
    }

    /// What an arrow key does in the view on screen, if anything.
    pub fn arrow_key(&self, direction: Direction) -> Option<Msg> {
        let step = |msg| Some(Msg::Lessons(lessons::Msg::Search(msg)));
        match (self.page.view(), direction) {
            (view, _) if view == View::Solve || self.is_playing_for_practice() => {
                Some(Msg::Touch(Touch::Push(direction, None)))
            }
            (View::Search, Direction::Left) => step(search::Msg::Previous),
            (View::Search, Direction::Right) => step(search::Msg::Next),
            _ => None,
        }
    }
}
