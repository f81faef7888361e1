//! Which of the views takes each message.

use jiugong_core::homework::assignment::Assignment;
use jiugong_core::job::Report;
use jiugong_core::link::Pairs;
use jiugong_core::names::Named;
use jiugong_core::refusal::Refusal;
use jiugong_core::solver::Direction;
use jiugong_words::learn::{Ask, Figure};

use super::all::{All, TEXT_KEYS};
use super::parts::{COMPARE, EVERY, GUIDE, LEARN, PRACTICE, SEARCH, TEACH};
use super::{Context, Lessons};
use crate::check;
use crate::check::Check;
use crate::effect::{Effect, Effects};
use crate::guide::Surroundings;
use crate::msg::{Lesson, Msg};
use crate::page::{self, Page, View};
use crate::position::{Position, Touch};
use crate::practice::Exercise;
use crate::replay::Replay;
use crate::setup::{self, FORMULA, Setup};
use crate::teach::{self, Part};
use crate::{compare, learn, report, search, solve};

const CHECK_KEYS: [&str; 2] = ["check-moves", "check-class"];

/// It holds what links and other views set in any view, for an engine that takes over. It does the
/// work of its [`parts`](super::parts) alone, so the linker drops that of the others.
#[derive(Default)]
pub struct With<const PARTS: u8 = EVERY>(All);

impl<const PARTS: u8> Lessons for With<PARTS> {
    fn all(&self) -> Option<&All> {
        Some(&self.0)
    }

    fn parts(&self) -> u8 {
        PARTS
    }

    fn take(&mut self, msg: Msg, context: Context) -> Option<Msg> {
        let view = context.page.view();
        match msg {
            Msg::Lesson(msg) => self.update(msg, context),
            Msg::Page(page::Msg::Guide(Some(_))) if Self::has(GUIDE) => {
                self.0.guide.open();
                return Some(msg);
            }
            // The menus belong to the search on show. The fields hold the user's own puzzle.
            Msg::Setup(msg @ (setup::Msg::Choose(..) | setup::Msg::KeepBoardShown))
                if self.0.visit(view).is_some() =>
            {
                let setup = match view {
                    View::Learn => &mut self.0.learn.attempt_mut()?.setup,
                    _ => self.0.search.visit_mut()?,
                };
                setup.update(msg, context.random);
            }
            Msg::Dropped(text) => {
                context.page.notices.clear();
                return self.0.take_file(text, view).map(Msg::Dropped);
            }
            Msg::FileFailed(_) => {
                self.0.check_mut(view).is_from_file = true;
                return Some(msg);
            }
            Msg::Touch(touch) if Self::has(LEARN) && view == View::Learn => {
                self.0.learn.attempt_mut()?.touch(touch, context.effects)
            }
            Msg::Touch(touch) if Self::has(PRACTICE) && view != View::Solve => {
                self.0.practice.touch(touch, context.setup, context.effects);
            }
            Msg::StartFromHere if view != View::Solve => {
                self.0.start_from_here(view, context.setup)
            }
            Msg::Tick(millis) if Self::has(SEARCH | LEARN) && view != View::Solve => {
                self.0.stage_mut(view).tick(millis)
            }
            Msg::Reported(job, ref report) => match &**report {
                Report::Study(progress) => {
                    self.0.works().for_each(|work| work.receive(job, progress))
                }
                Report::Show(sighting) if Self::has(SEARCH | LEARN) => {
                    self.0.stage_mut(view).receive(job, sighting.clone(), context.effects)
                }
                _ => return Some(msg),
            },
            Msg::Failed(job) => {
                self.0.works().for_each(|work| work.fail(job));
                self.0.stage_mut(view).fail(job);
                return Some(msg);
            }
            Msg::Pause => {
                self.0.stage_mut(view).pause();
                return Some(msg);
            }
            _ => return Some(msg),
        }
        None
    }

    fn follow(&mut self, Context { page, setup, solve, random, effects }: Context) {
        let all = &mut self.0;
        if all.is_task_class && page.view() == View::Practice {
            page.redirect(View::Practice, View::Teach);
        }
        let view = page.view();
        all.is_task_class &= view != View::Teach;
        if Self::has(!GUIDE) {
            setup.read_formula();
            all.search.visit_mut().into_iter().for_each(Setup::read_formula);
        }
        if Self::has(GUIDE) {
            all.guide.follow(Surroundings { page, setup, solve, effects });
        }
        if Self::has(SEARCH) {
            all.report.is_open &= view == View::Search && !page.is_presenting();
            all.search.cover(all.report.is_open);
            all.search.follow(setup, view == View::Search, effects);
            let sources =
                report::Sources { search: &all.search, compare: &all.compare, setup, page };
            all.report.follow(sources, effects);
        }
        if Self::has(COMPARE) {
            all.compare.follow(setup, view == View::Compare, effects);
        }
        if Self::has(PRACTICE | TEACH) {
            all.checks().into_iter().for_each(Check::look_at_text);
        }
        if Self::has(PRACTICE) {
            all.practice.follow(setup, view == View::Practice, effects);
        }
        if Self::has(TEACH) {
            all.teach.follow(setup, view == View::Teach, random, effects);
        }
        if Self::has(LEARN) {
            all.learn.follow(view == View::Learn, effects);
        }
        all.keep_texts(effects);
    }

    fn clear(&mut self, effects: &mut Effects) {
        self.0.clear(effects);
    }

    fn forget_cleared(&mut self) {
        self.0.cleared = None;
    }

    fn clicker(&self, is_forward: bool, page: &Page, solve: &solve::Model) -> Option<Msg> {
        match page.view() {
            View::Search if self.0.report.is_open => None,
            // While there is nothing to step through yet, the key must not turn a slide.
            View::Search if self.0.search.race.plots.work.is_running() => Some(Msg::Pause),
            View::Search => {
                self.0.search.clicker(is_forward).map(|msg| Msg::Lesson(Lesson::Search(msg)))
            }
            View::Solve if page.is_presenting() => {
                let answer = solve.answer()?;
                let Some(moves) = answer.moves() else {
                    return answer.is_working().then_some(Msg::Pause);
                };
                let (step, last) = (answer.replay.step, moves.len());
                let msg = if is_forward { solve::Msg::Next } else { solve::Msg::Previous };
                (step != if is_forward { last } else { 0 }).then_some(Msg::Solve(msg))
            }
            _ => None,
        }
    }

    fn arrow_key(&self, direction: Direction, view: View) -> Option<Msg> {
        let attempt = self.0.learn.attempt().filter(|_| view == View::Learn);
        let figure = attempt
            .filter(|it| it.is_done || !matches!(it.card.ask, Ask::Pick))
            .and_then(|it| it.figure());
        let is_at_board =
            view == View::Practice && self.0.practice.desk().is_some_and(|it| it.has_board());
        let has_stage =
            view == View::Search && !self.0.report.is_open || figure == Some(Figure::Stage);
        let step = |msg| has_stage.then_some(Msg::Lesson(Lesson::Search(msg)));
        match direction {
            _ if self.0.is_game(view)
                || is_at_board
                || figure.is_some_and(Figure::has_board_to_play) =>
            {
                Some(Msg::Touch(Touch::Push(direction, None)))
            }
            Direction::Left => step(search::Msg::Previous),
            Direction::Right => step(search::Msg::Next),
            _ => None,
        }
    }

    fn tick_interval(&self, view: View) -> Option<u32> {
        self.0.stage(view).tick_interval()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        match key {
            "task" => self.0.set_task(value)?,
            "line" | "ask" | "race" => self.0.search.set(key, value)?,
            "chapter" | "card" => self.0.learn.set(key, value)?,
            "column" => self.0.checks().into_iter().for_each(|it| it.column = value.into()),
            "encoding" => self.0.checks().into_iter().for_each(|it| it.encoding = value.into()),
            "answer" if self.0.teach.part == Part::Mark => self.0.teach.check.set_text(value),
            "answer" => self.0.practice.check.set_text(value),
            "assignment" => {
                let assignment =
                    Some(value).filter(|it| !it.is_empty()).map(Assignment::read).transpose()?;
                assignment.iter().for_each(|it| self.0.teach.take(it.clone()));
                self.0.practice.set_assignment(assignment);
            }
            _ => self.0.compare.set(key, value)?,
        }
        Ok(())
    }

    fn stand_at(&mut self, position: Position, setup: &Setup) {
        self.0.practice.game.stand_at(position, setup);
    }

    fn cue(&mut self, replay: Replay, view: View, setup: &Setup, effects: &mut Effects) {
        match view {
            View::Search => self.0.search.cue(replay),
            View::Compare if replay.is_playing => self.0.compare.run(setup, effects),
            _ => {}
        }
    }

    fn write_link(&self, view: View, setup: &Setup, link: &mut Pairs) {
        match view {
            View::Search => self.0.search.write(link),
            View::Compare => self.0.compare.write(setup, link),
            // A card brings its own puzzle.
            View::Learn => {
                *link = Pairs::default();
                self.0.learn.write(link);
            }
            View::Teach => self.0.teach.write(link),
            _ => self.0.practice.write(setup, link),
        }
    }

    fn write_place(&self, pairs: &mut Pairs) {
        pairs.push("experiment", self.0.compare.experiment.name());
        pairs.push("exercise", self.0.practice.exercise.name());
        pairs.push("part", self.0.teach.part.name());
        pairs.push("report", if self.0.report.is_open { "1" } else { "" });
        self.0.search.write_place(pairs);
        self.0.learn.write(pairs);
        self.0.practice.game.write_place(pairs);
    }

    fn read_place(&mut self, pairs: &Pairs, setup: &Setup, is_other_puzzle: bool) {
        self.0.compare.experiment =
            pairs.get("experiment").and_then(Named::from_name).unwrap_or_default();
        self.0.practice.exercise =
            pairs.get("exercise").and_then(Named::from_name).unwrap_or_default();
        self.0.teach.part = pairs.get("part").and_then(Named::from_name).unwrap_or_default();
        self.0.report.is_open = pairs.get("report") == Some("1");
        self.0.search.read_place(pairs, setup, is_other_puzzle);
        self.0.practice.game.read_memo(pairs, setup);
        self.0.learn.read_place(pairs);
        if Self::has(GUIDE) && is_other_puzzle {
            self.0.guide.read_route(pairs);
        }
    }

    fn write_memo(&self, setup: &Setup, pairs: &mut Pairs) {
        self.0.search.write_memo(pairs);
        self.0.compare.write_memo(setup, pairs);
        self.0.practice.write_memo(setup, pairs);
        self.0.guide.write_memo(pairs);
        self.0.learn.write_memo(pairs);
        self.0.teach.write_memo(pairs);
        for (key, check) in
            CHECK_KEYS.into_iter().zip([&self.0.practice.check, &self.0.teach.check])
        {
            pairs.push(key, check.memo().to_string());
        }
    }

    fn read_memo(&mut self, pairs: &Pairs, setup: &Setup, effects: &mut Effects) {
        let [boards, answers @ ..] = TEXT_KEYS.map(|key| pairs.get(key).unwrap_or_default());
        self.0.compare.boards = boards.into();
        for ((check, text), key) in self.0.checks().into_iter().zip(answers).zip(CHECK_KEYS) {
            check.read_memo(&Pairs::of_any_length(pairs.get(key).unwrap_or_default()));
            check.set_text(text);
        }
        self.read_place(pairs, setup, true);
        self.0.search.read_memo(pairs);
        self.0.compare.read_memo(pairs, setup, effects);
        if Self::has(PRACTICE) {
            self.0.practice.read_memo(pairs, setup);
        }
        if Self::has(GUIDE) {
            self.0.guide.read_memo(pairs);
        }
        self.0.learn.read_memo(pairs);
        self.0.teach.read_memo(pairs);
    }
}

impl<const PARTS: u8> With<PARTS> {
    const fn has(parts: u8) -> bool {
        PARTS & parts != 0
    }

    fn update(&mut self, msg: Lesson, Context { page, setup, solve, random, effects }: Context) {
        let lang = page.lang();
        let view = match msg {
            Lesson::Search(msg) if Self::has(SEARCH | LEARN) => {
                return self.0.stage_mut(page.view()).update(msg, setup, lang, effects);
            }
            Lesson::Learn(msg) => {
                self.0.stage_mut(page.view()).pause();
                return self.0.learn.update(msg, effects);
            }
            Lesson::Stored(key, text) => {
                return match key.as_str() {
                    learn::KEY => self.0.learn.recall(&text),
                    teach::KEY => self.0.teach.recall(&text),
                    teach::shelf::KEY => self.0.teach.shelf.recall(&text),
                    _ if !Self::has(PRACTICE) => {}
                    _ => self.0.practice.sitting.iter_mut().for_each(|it| it.recall(&key, &text)),
                };
            }
            Lesson::Teach(msg) if Self::has(TEACH) => {
                return self.0.teach.update(msg, random, effects);
            }
            Lesson::Check(msg) if Self::has(PRACTICE | TEACH) => {
                if let (check::Msg::Type(text), View::Practice) = (&msg, page.view()) {
                    self.0.practice.expect_anew(text);
                }
                return self.0.check_mut(page.view()).update(msg, lang, effects);
            }
            Lesson::Report(msg) if Self::has(SEARCH) => {
                return self.0.report.update(msg, lang, effects);
            }
            Lesson::Compare(msg) if Self::has(COMPARE) => {
                if msg == compare::Msg::Audit(None) {
                    setup.update(setup::Msg::Choose("heuristic", FORMULA.into()), random);
                }
                return self.0.compare.update(msg, setup, lang, effects);
            }
            Lesson::AuditFormula => {
                if let Some(text) = self.0.visit(page.view()).and_then(|it| it.method().formula) {
                    let _ = setup.set_option(FORMULA, text.as_str());
                }
                self.0.compare.audit_formula();
                View::Compare
            }
            Lesson::RaceCompared => {
                self.0.search.race_own_puzzle(&self.0.compare.entrants.pairs(&setup.method()));
                View::Search
            }
            Lesson::Practice(msg) if Self::has(PRACTICE) => {
                return self.0.practice.update(msg, setup, random, effects);
            }
            Lesson::Guide(msg) if Self::has(GUIDE) => {
                return self.0.guide.update(msg, Surroundings { page, setup, solve, effects });
            }
            Lesson::Picture(news) if Self::has(GUIDE) => {
                return self.0.guide.hear_of_picture(&news);
            }
            Lesson::ExplainCount => {
                self.0.practice.exercise = Exercise::Count;
                View::Practice
            }
            Lesson::Watch(watch) => {
                self.0.search.watch(&watch, setup);
                View::Search
            }
            _ => return,
        };
        if page.view() != view {
            page.update(page::Msg::Show(view), effects);
            effects.push(Effect::Reveal("top"));
        }
    }
}
