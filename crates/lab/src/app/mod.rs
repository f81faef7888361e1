//! The page as plain data. [`App::update`] takes a [`Msg`] and returns the [`Effect`]s that the
//! browser should carry out; time, seeds and the results of jobs all arrive as messages.

mod address;
pub mod compare;
mod effect;
mod events;
pub mod lessons;
pub mod page;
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

use crate::job::Report;
use crate::link::Pairs;
use crate::random::Random;
use crate::read;
use crate::text::Lang;
use jiugong_solver::Direction;
use page::{Page, View};
use setup::Setup;

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Replace everything with what a link's fragment says.
    Open(String),
    /// Change these options, as an element's attributes do. An empty value restores the default.
    Configure(Pairs),
    /// The text of a dropped file, or `None` if it was too large to read.
    Dropped(Option<String>),
    Page(page::Msg),
    Setup(setup::Msg),
    Solve(solve::Msg),
    Lessons(lessons::Msg),
    Reported(JobId, Report),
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
    random: Random,
    effects: Effects,
}

impl App {
    /// `lang` is the language to use until one is chosen.
    pub fn new(lang: Lang, seed: u64, home: share::Home) -> Self {
        Self {
            page: Page::new(lang, home),
            setup: Setup::default(),
            solve: solve::Model::default(),
            lessons: lessons::Lessons::default(),
            deferred: Pairs::default(),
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

    pub fn update(&mut self, msg: Msg) -> Vec<Effect> {
        match msg {
            Msg::Open(fragment) => self.open(&fragment),
            Msg::Configure(pairs) => self.configure(&pairs),
            Msg::Dropped(None) => self.page.notices = vec![read::FILE_TOO_LONG],
            Msg::Dropped(Some(text)) => self.take_dropped(text),
            Msg::Page(msg) => self.page.update(msg, &mut self.effects),
            Msg::Setup(msg) => self.setup.update(msg, &mut self.random),
            Msg::Solve(msg) => self.solve.update(msg, &mut self.setup, &mut self.effects),
            Msg::Reported(job, Report::Solve(outcome)) => {
                self.solve.receive(job, outcome, &mut self.effects);
            }
            Msg::Reported(job, Report::Study(progress)) if lessons::INCLUDED => {
                self.lessons.receive(job, &progress)
            }
            Msg::Pause => {
                self.solve.pause(&mut self.effects);
                self.lessons.search.replay.is_playing = false;
            }
            Msg::Tick(_) if self.page.view() == View::Solve => self.solve.tick(&mut self.effects),
            Msg::Tick(millis) if lessons::INCLUDED => {
                self.lessons.search.tick(millis, &mut self.effects)
            }
            Msg::Lessons(msg) if lessons::INCLUDED => self.update_lessons(msg),
            Msg::Tick(_) | Msg::Lessons(_) | Msg::Reported(..) => {}
        }
        self.drop_stale_results();
        self.effects.take()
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
    /// to it, so no message can leave an old answer beside a new board.
    fn drop_stale_results(&mut self) {
        self.solve.follow(&self.setup, &mut self.effects);
        if self.page.view() != View::Solve {
            self.solve.editing = None;
            self.solve.pause(&mut self.effects);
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
                Some(Msg::Solve(solve::Msg::Push(direction, None)))
            }
            (View::Search, Direction::Left) => step(search::Msg::Previous),
            (View::Search, Direction::Right) => step(search::Msg::Next),
            _ => None,
        }
    }
}
