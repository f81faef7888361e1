//! The whole state, and which part of it takes each message.

mod address;
mod memo;
pub mod share;

pub use address::keys;
use jiugong_core::job::Report;
use jiugong_core::limits;
use jiugong_core::link::Pairs;
use jiugong_core::method::Method;
use jiugong_core::random::Random;
use jiugong_core::refusal::Refusal;
use jiugong_core::solver::Direction;
use jiugong_words::Lang;

use crate::context::Context;
use crate::effect::{Effect, Effects};
use crate::lessons::{All, Lessons};
use crate::msg::{Lesson, Msg};
use crate::page::{self, Home, Page, View};
use crate::position::{BoardAction, Position};
use crate::replay::Replay;
use crate::setup::{self, Field, Setup};
use crate::{search, solve};

pub struct App {
    pub page: Page,
    pub setup: Setup,
    pub solve: solve::Model,
    lessons: Box<dyn Lessons>,
    /// What the latest entry in the history changed.
    last_subject: Option<memo::Subject>,
    random: Random,
    effects: Effects,
}

impl App {
    /// `lang` is the language to use until one is chosen.
    pub fn new(lang: Lang, seed: u64, home: Home, lessons: Box<dyn Lessons>) -> Self {
        Self {
            page: Page::new(lang, home),
            setup: Setup::default(),
            solve: solve::Model::new(&Setup::default()),
            lessons,
            last_subject: None,
            random: Random::new(seed),
            effects: Effects::default(),
        }
    }

    /// The address of the whole page, with what is on screen.
    pub fn full_page(&self) -> String {
        let mut pairs = self.link();
        pairs.remove("embed");
        pairs.remove("panels");
        self.page.home.link(&pairs)
    }

    pub fn lang(&self) -> Lang {
        self.page.lang()
    }

    /// The encoding of the files that the user brings. Empty leaves it to a guess.
    pub fn encoding(&self) -> &str {
        self.lessons().map_or("", |lessons| &lessons.check(self.page.view()).encoding)
    }

    /// `None` in the engine that has only Solve.
    pub fn lessons(&self) -> Option<&All> {
        self.lessons.all()
    }

    /// The puzzle and method that Search or Learn shows in place of the user's own, while it is on screen.
    pub fn visit(&self) -> Option<&Setup> {
        self.lessons()?.visit(self.page.view())
    }

    /// The puzzle and the method of the view on screen.
    pub fn shown_setup(&self) -> &Setup {
        self.visit().unwrap_or(&self.setup)
    }

    /// The method of the view on screen, as it applies to the problem there.
    pub fn shown_method(&self) -> Method {
        let of_graph = self.lessons.method_of_graph(self.page.view(), &self.setup);
        of_graph.unwrap_or_else(|| self.shown_setup().method())
    }

    /// Whether Solve's tiles show only a picture, so that a move cannot be told by its tile's number.
    pub fn hides_numbers(&self) -> bool {
        self.lessons().is_some_and(|it| it.guide.pictures.hides_numbers(&self.setup.goal()))
    }

    pub fn shows_graph(&self) -> bool {
        self.shown_method().is_for_graph
    }

    pub fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let may_enter_history = matches!(
            msg,
            Msg::Dropped(_)
                | Msg::Page(page::Msg::Show(_) | page::Msg::Guide(_) | page::Msg::Hints(_))
                | Msg::Setup(_)
                | Msg::Lesson(_)
                | Msg::Solve(solve::Msg::Solve | solve::Msg::Edit(_))
                | Msg::BoardAction(_)
                | Msg::StartFromHere
                | Msg::OpenChapter(_)
                | Msg::UseEntrance(_)
        );
        let before = may_enter_history.then(|| self.place());
        let (subject, continues_entry) = self.subject_of(&msg);
        self.handle(msg);
        self.follow_setup();
        if let Some(before) = before {
            let has_moved = before != self.place();
            if has_moved {
                self.lessons.forget_cleared();
            }
            if has_moved && !continues_entry {
                self.effects.push(Effect::NewHistoryEntry);
            }
            self.last_subject = if has_moved || continues_entry { subject } else { None };
        }
        self.effects.take()
    }

    fn lessons_in_context(&mut self) -> (&mut dyn Lessons, Context<'_>) {
        let Self { lessons, page, setup, solve, random, effects, .. } = self;
        (&mut **lessons, Context { page, setup, solve, random, effects })
    }

    fn handle(&mut self, msg: Msg) {
        let (lessons, context) = self.lessons_in_context();
        let Some(msg) = lessons.intercept(msg, context) else { return };
        let is_solve_shown = self.page.view() == View::Solve;
        match msg {
            Msg::Open(fragment) => self.open(&fragment),
            Msg::Resume(memo) => {
                self.clear();
                self.resume(&Pairs::of_any_length(&memo));
            }
            Msg::Recover(memo) => {
                let mut memo = Pairs::of_any_length(&memo);
                ["solve-step", "has-run", "guide"].into_iter().for_each(|key| memo.remove(key));
                self.resume(&memo);
            }
            Msg::Revisit(memo) => self.revisit(&Pairs::of_any_length(&memo)),
            Msg::TakeOver(snapshot) => self.take_over(&snapshot),
            Msg::Configure(pairs) => self.configure(&pairs),
            Msg::OpenChapter(name) => self.go_to(&format!("view=learn&chapter={name}")),
            Msg::UseEntrance(entrance) => self.go_to(entrance.link()),
            Msg::FileFailed(cause) => self.page.notices = vec![Refusal::File(cause)],
            Msg::Dropped(text) => match limits::check_length(&text) {
                Ok(()) => self.setup.type_in(Field::Start, text),
                Err(refusal) => self.page.notices = vec![refusal],
            },
            Msg::Page(msg) => {
                // The link has the step, and must hold still to be copied.
                if msg == page::Msg::Share(true) {
                    self.handle(Msg::Pause);
                }
                if msg == page::Msg::Present(true) && is_solve_shown {
                    self.solve.replay_from(Replay::default(), &self.setup, &mut self.effects);
                }
                if matches!(msg, page::Msg::Hints(_)) {
                    self.effects.push(Effect::Reveal("top"));
                }
                self.page.update(msg, &mut self.effects);
            }
            Msg::Setup(setup::Msg::Shuffle | setup::Msg::Deal(_))
                if self.solve.editing.is_some() => {}
            Msg::Setup(msg) => self.setup.update(msg, &mut self.random),
            Msg::Solve(msg) => self.solve.update(msg, &self.setup, &mut self.effects),
            Msg::BoardAction(action) if is_solve_shown => {
                self.solve.act_on_board(action, &mut self.setup, &mut self.effects);
            }
            Msg::StartFromHere if is_solve_shown => {
                let board = self.solve.board(&self.setup);
                self.setup.set(Field::Start, board);
                self.solve.stand_at(Position::at(board), &self.setup);
            }
            Msg::Tick(_) if is_solve_shown => self.solve.tick(&mut self.effects),
            Msg::Reported(job, report) => {
                if let (Some(answer), Report::Solve(outcome)) = (&mut self.solve.kept, &*report) {
                    answer.receive(job, outcome.clone(), &mut self.effects);
                }
            }
            Msg::Failed(job) => {
                if let Some(answer) = &mut self.solve.kept {
                    answer.fail(job);
                }
            }
            Msg::Pause => self.solve.pause(),
            // These are for another view than Solve.
            Msg::Tick(_) | Msg::Lesson(_) | Msg::BoardAction(_) | Msg::StartFromHere => {}
        }
    }

    /// Follows a link within the page, and keeps all that the link does not name.
    fn go_to(&mut self, link: &str) {
        self.configure(&Pairs::of_any_length(link));
        self.effects.push(Effect::Reveal("top"));
    }

    /// Each result remembers the request that it answers. This is the one place that holds them
    /// to it, so no message can pass an old answer off as a new board's.
    fn follow_setup(&mut self) {
        self.solve.follow(&self.setup, &mut self.effects);
        if self.page.view() != View::Solve {
            self.page.guide = None;
        }
        if self.is_solve_covered() {
            self.solve.editing = None;
            self.solve.pause();
        }
        if self.page.is_playing_with_hints() {
            self.solve.leave_to_the_user(&mut self.effects);
        }
        let (lessons, context) = self.lessons_in_context();
        lessons.follow(context);
    }

    /// Milliseconds between [`Msg::Tick`]s, while something is playing.
    pub fn tick_interval(&self) -> Option<u32> {
        match self.page.view() {
            View::Solve => self.solve.tick_interval(),
            view => self.lessons()?.stage(view).tick_interval(),
        }
    }

    /// Whether a message only steps through a search, so that the screen can wait for its scene.
    pub fn is_step(&self, msg: &Msg) -> bool {
        use search::Msg::{Next, Previous};
        let is_step = matches!(msg, Msg::Tick(_))
            || matches!(msg, Msg::Lesson(it) if matches!(**it, Lesson::Search(Next | Previous)));
        is_step && matches!(self.page.view(), View::Search | View::Learn)
    }

    pub fn awaits_scene(&self) -> bool {
        self.lessons().is_some_and(|it| it.stage(self.page.view()).viewer.is_busy())
    }

    fn is_solve_covered(&self) -> bool {
        self.page.view() != View::Solve || self.page.guide.is_some()
    }

    /// Whether this is the small engine, and the screen shows what only the full one has.
    pub fn needs_full_engine(&self) -> bool {
        let is_beyond_solve = self.is_solve_covered()
            || self.page.is_playing_with_hints()
            || self.setup.has_formula()
            || self.lessons.has_deferred_picture()
            || self.page.sharing.is_some()
            || self.page.is_presenting();
        is_beyond_solve && self.lessons().is_none()
    }

    /// What a clicker's key does. Past either end it does nothing, so that a slide deck can have it.
    pub fn clicker(&self, is_forward: bool) -> Option<Msg> {
        self.lessons.clicker(is_forward, &self.page, &self.solve)
    }

    /// What an arrow key does in the view on screen, if anything.
    pub fn arrow_key(&self, direction: Direction) -> Option<Msg> {
        match self.page.view() {
            _ if self.page.guide.is_some() => None,
            View::Solve => Some(Msg::BoardAction(BoardAction::Push(direction, None))),
            view => self.lessons.arrow_key(direction, view),
        }
    }
}
