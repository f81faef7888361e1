//! The page as plain data. [`App::update`] takes a [`Msg`] and returns the [`Effect`]s that the
//! browser should carry out; time, seeds and the results of jobs all arrive as messages.

mod address;
mod effect;
mod events;
pub mod page;
pub mod replay;
pub mod setup;
pub mod share;
pub mod solve;
pub mod ways_out;

pub use address::KEYS;
pub use effect::{Effect, Effects, JobId};

use crate::job::Report;
use crate::link::Pairs;
use crate::problem::Problem;
use crate::random::Random;
use crate::read;
use crate::text::Lang;
use page::Page;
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
    Reported(JobId, Report),
    /// The time asked for by [`App::tick_interval`] has passed.
    Tick,
    /// The page has gone out of sight, as a slide does.
    Pause,
}

pub struct App {
    pub page: Page,
    pub setup: Setup,
    pub solve: solve::Model,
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
            Msg::Dropped(None) => self.page.notices = vec![Problem::TooLong { limit: "16 MiB" }],
            Msg::Dropped(Some(text)) => match read::check_length(&text) {
                Ok(()) => {
                    self.setup.update(setup::Msg::Type(setup::Field::Start, text), &mut self.random)
                }
                Err(problem) => self.page.notices = vec![problem],
            },
            Msg::Page(msg) => self.page.update(msg, &mut self.effects),
            Msg::Setup(msg) => self.setup.update(msg, &mut self.random),
            Msg::Solve(msg) => self.solve.update(msg, &mut self.setup, &mut self.effects),
            Msg::Reported(job, Report::Solve(outcome)) => {
                self.solve.receive(job, outcome, &mut self.effects);
            }
            Msg::Pause => self.solve.pause(&mut self.effects),
            Msg::Tick => self.solve.tick(&mut self.effects),
        }
        self.drop_stale_results();
        self.effects.take()
    }

    /// Each result remembers the request that it answers. This is the one place that holds them
    /// to it, so no message can leave an old answer beside a new board.
    fn drop_stale_results(&mut self) {
        self.solve.follow(&self.setup, &mut self.effects);
    }

    /// Milliseconds between [`Msg::Tick`]s, while something is playing.
    pub fn tick_interval(&self) -> Option<u32> {
        self.solve.tick_interval()
    }
}
