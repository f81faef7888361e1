//! Drives an [`App`] as the browser would, with jobs run on the spot.
#![allow(dead_code, reason = "each test file uses its own share")]

pub mod search;

use jiugong_app::lessons::{All, Lessons};
use jiugong_app::page::Home;
use jiugong_app::page::{self, View};
use jiugong_app::setup::{self, Field};
use jiugong_app::{App, Effect, JobId, Msg};
use jiugong_core::job::Task;
use jiugong_core::solver::Board;
use jiugong_core::solving::Clock;
use jiugong_words::Lang;

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub struct Driver {
    pub app: App,
    /// While set, jobs wait in `held`.
    pub hold_jobs: bool,
    pub held: Vec<(JobId, Task)>,
    pub effects: Vec<Effect>,
}

impl Driver {
    pub fn open(fragment: &str) -> Self {
        let mut driver = Self::new(Box::new(All::default()));
        driver.send(Msg::Open(fragment.into()));
        driver
    }

    pub fn new(lessons: Box<dyn Lessons>) -> Self {
        let home = Home {
            page: "https://example.org/a&b/".into(),
            script: "https://example.org/jiugong.js".into(),
        };
        let app = App::new(Lang::En, 7, home, lessons);
        Self { app, hold_jobs: false, held: Vec::new(), effects: Vec::new() }
    }

    pub fn lessons(&self) -> &All {
        self.app.lessons().unwrap()
    }

    pub fn send(&mut self, msg: Msg) -> &mut Self {
        for effect in self.app.update(msg) {
            match effect {
                Effect::Run(id, task) if self.hold_jobs => self.held.push((id, *task)),
                Effect::Run(id, task) => self.finish(id, &task),
                other => self.effects.push(other),
            }
        }
        self
    }

    pub fn finish(&mut self, id: JobId, task: &Task) {
        // Compare repeats each search until enough time has passed, so this clock is a quick one.
        let (mut job, clock) = (task.begin(), gaining(1.0));
        let clock: Clock = if matches!(task, Task::Study(_)) { &clock } else { &|| 0.0 };
        loop {
            let report = job.work(clock, if matches!(task, Task::Study(_)) { 100.0 } else { 0.0 });
            let is_final = report.is_final();
            self.send(Msg::Reported(id, report.into()));
            if is_final {
                break;
            }
        }
    }

    pub fn shown(&self) -> String {
        self.app.solve.board(&self.app.setup).to_string()
    }

    /// What the page keeps in the history, with the pasted texts that it was told to keep.
    pub fn memo(&self) -> String {
        let mut memo = self.app.memo();
        for effect in &self.effects {
            if let Effect::Keep { key, text, .. } = effect {
                memo.push(key, &**text);
            }
        }
        memo.to_string()
    }

    pub fn reloaded(&self) -> Self {
        let mut driver = Self::open("");
        driver.send(Msg::Resume(self.memo()));
        driver
    }

    pub fn show(&mut self, view: View) -> &mut Self {
        self.send(Msg::Page(page::Msg::Show(view)))
    }

    pub fn type_in(&mut self, field: Field, text: &str) -> &mut Self {
        self.send(Msg::Setup(setup::Msg::Type(field, text.into())))
    }

    pub fn choose(&mut self, key: &'static str, value: &str) -> &mut Self {
        self.send(Msg::Setup(setup::Msg::Choose(key, value.into())))
    }

    /// The fields' start and goal.
    pub fn puzzle(&self) -> [String; 2] {
        [Field::Start, Field::Goal].map(|field| self.app.setup.text(field))
    }

    pub fn link(&self) -> String {
        self.app.link().to_string()
    }

    pub fn events(&self, name: &str) -> Vec<serde_json::Value> {
        let detail = |effect: &Effect| match effect {
            Effect::Emit(emitted, json) if *emitted == name => serde_json::from_str(json).ok(),
            _ => None,
        };
        self.effects.iter().filter_map(detail).collect()
    }
}

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(9);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn ticking() -> impl Fn() -> f64 {
    gaining(0.1)
}

/// A clock that gains this much each time it is read.
fn gaining(millis: f64) -> impl Fn() -> f64 {
    let now = std::cell::Cell::new(0.0);
    move || now.replace(now.get() + millis)
}

pub fn visit(request: impl Into<jiugong_core::problem::AnyRequest>) -> Msg {
    let watch = jiugong_app::search::Watch { request: request.into(), step: 0, state: None };
    Msg::from(jiugong_app::Lesson::Watch(Box::new(watch)))
}
