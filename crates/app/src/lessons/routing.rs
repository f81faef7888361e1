//! The full engine's side of [`Lessons`]: which view takes each of the page's messages,
//! and each key of a link or a memo.

use jiugong_core::grade::ProgrammingLab;
use jiugong_core::homework::assignment::Assignment;
use jiugong_core::job::Report;
use jiugong_core::link::Pairs;
use jiugong_core::method::Method;
use jiugong_core::names::Named;
use jiugong_core::refusal::Refusal;
use jiugong_core::solver::Direction;
use jiugong_words::learn::{Ask, Figure};

use super::Lessons;
use super::all::{All, TEXT_KEYS};
use crate::context::Context;
use crate::effect::Effects;
use crate::msg::{Lesson, Msg};
use crate::page::{self, Page, View};
use crate::position::BoardAction;
use crate::replay::Replay;
use crate::setup::{self, Setup};
use crate::teach::Part;
use crate::{graph_editor, guide, search, solve};

const CHECK_KEYS: [&str; 2] = ["check-moves", "check-class"];

impl Lessons for All {
    fn all(&self) -> Option<&All> {
        Some(self)
    }

    fn intercept(&mut self, msg: Msg, context: Context) -> Option<Msg> {
        let view = context.page.view();
        match msg {
            Msg::Lesson(msg) => {
                self.update(std::rc::Rc::unwrap_or_clone(msg), context);
                return None;
            }
            // The menus belong to the search on show, and leave the user's own alone.
            Msg::Setup(msg @ (setup::Msg::Choose(..) | setup::Msg::KeepBoardShown))
                if self.visit(view).is_some() =>
            {
                self.visit_mut(view)?.update(msg, context.random);
                return None;
            }
            Msg::Dropped(text) => {
                context.page.notices.clear();
                if view == View::Teach && self.teach.awaits_gradebook() {
                    let (lab, lang) = (&self.teach.lab.lab, context.page.lang());
                    self.teach.programs.fill_gradebook(text, lab, lang, context.effects);
                    return None;
                }
                if self.method_of_graph(view, context.setup).is_some() && view != View::Learn {
                    self.update(Lesson::Graph(graph_editor::Msg::TypeText(text)), context);
                    return None;
                }
                return self.take_file(text, view).map(Msg::Dropped);
            }
            // The fields show the example, so an edit goes on from it and makes it the user's own.
            Msg::Setup(_) if view == View::Search => self.start_from_here(view, context.setup),
            Msg::StartFromHere => self.start_from_here(view, context.setup),
            Msg::Page(page::Msg::Guide(Some(_))) => self.guide.open(),
            Msg::FileFailed(_) => self.check_mut(view).is_from_file = true,
            Msg::BoardAction(action) if view == View::Learn => {
                self.learn.attempt_mut()?.act_on_board(action, context.effects);
            }
            Msg::BoardAction(action) if view != View::Solve => self.practice.act_on_board(action),
            Msg::BoardAction(BoardAction::Restart) => self.practice.game.restart(),
            Msg::Tick(millis) if view != View::Solve => self.stage_mut(view).tick(millis),
            Msg::Pause => self.stage_mut(view).pause(),
            Msg::Reported(job, ref report) => match &**report {
                Report::Study(progress) => {
                    self.works().into_iter().for_each(|work| work.receive(job, progress));
                }
                Report::Show(reply) => {
                    self.stage_mut(view).receive(job, reply.clone(), context.effects);
                }
                _ => {}
            },
            Msg::Failed(job) => {
                self.works().into_iter().for_each(|work| work.fail(job));
                self.stage_mut(view).viewer.fail(job);
            }
            _ => {}
        }
        Some(msg)
    }

    fn follow(&mut self, mut context: Context) {
        context.setup.read_formula();
        self.search.recall_program(&self.practice.check.text, &mut context);
        if let Some(visit) = self.search.visit_mut() {
            visit.read_formula();
        }
        self.guide.follow(&mut context);
        let view = context.page.view();
        if context.page.is_playing_with_hints() {
            self.practice.game.follow(&context.solve.position, context.setup);
        }
        self.graph_editor
            .follow(&context.setup.graph, self.method_of_graph(view, context.setup).is_some());
        self.report.is_open &= view == View::Search && !context.page.is_presenting();
        self.search.cover(self.report.is_open);
        self.search.follow(context.setup, view == View::Search, context.effects);
        self.compare.follow(context.setup, view == View::Compare, context.effects);
        self.practice.check.classify_text();
        self.teach.check.classify_text();
        self.practice.follow(context.setup, view == View::Practice, context.effects);
        if self.report.is_open {
            self.practice.check.program.fetch(context.effects);
        }
        self.report.follow(&self.search, &self.compare, &self.practice.check, &mut context);
        self.teach.follow(&mut context);
        self.learn.follow(view == View::Learn, context.effects);
        self.keep_texts(context.effects);
    }

    fn clear(&mut self, effects: &mut Effects) {
        self.works().into_iter().for_each(|work| work.cancel(effects));
        self.search.suspend(effects);
        self.learn.clear(effects);
        let Self { kept, learn, .. } = std::mem::take(self);
        (self.kept, self.learn) = (kept, learn);
        self.keep_texts(effects);
        self.cleared = None;
    }

    fn forget_cleared(&mut self) {
        self.cleared = None;
    }

    fn method_of_graph(&self, view: View, own: &Setup) -> Option<Method> {
        let setup = self.visit(view).unwrap_or(own);
        (setup.graph.is_on && self.takes_graph(view)).then(|| setup.any_method())
    }

    fn clicker(&self, is_forward: bool, page: &Page, solve: &solve::Model) -> Option<Msg> {
        match page.view() {
            View::Search if self.report.is_open || self.graph_editor.is_open => None,
            // While there is nothing to step through yet, the key must not turn a slide.
            View::Search if self.search.race.plots.work.is_running() => Some(Msg::Pause),
            View::Search => self.search.clicker(is_forward).map(Msg::from),
            View::Solve if page.is_presenting() => {
                let answer = solve.answer()?;
                let Some(moves) = answer.moves() else {
                    return answer.is_working().then_some(Msg::Pause);
                };
                if is_forward {
                    (answer.replay.step != moves.len()).then_some(Msg::Solve(solve::Msg::Next))
                } else {
                    (answer.replay.step != 0).then_some(Msg::Solve(solve::Msg::Previous))
                }
            }
            _ => None,
        }
    }

    fn arrow_key(&self, direction: Direction, view: View) -> Option<Msg> {
        let (has_board, has_stage) = match view {
            _ if self.graph_editor.is_open => return None,
            View::Search => (false, !self.report.is_open),
            View::Practice => (self.practice.worksheet().is_some_and(|it| it.has_board()), false),
            View::Learn => {
                // A step forward would give away the node that is to be picked.
                let attempt = self.learn.attempt();
                let figure = attempt
                    .filter(|it| it.is_done || !matches!(it.card.ask, Ask::Pick))?
                    .figure()?;
                (figure.has_board_to_play(), figure == Figure::Stage)
            }
            _ => return None,
        };
        match direction {
            _ if has_board => Some(Msg::BoardAction(BoardAction::Push(direction, None))),
            Direction::Left if has_stage => Some(search::Msg::Previous.into()),
            Direction::Right if has_stage => Some(search::Msg::Next.into()),
            _ => None,
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        match key {
            "task" => self.set_task(value)?,
            "line" | "ask" | "race" => self.search.set(key, value)?,
            "chapter" | "card" => self.learn.set(key, value)?,
            "picture" | "numbers" => self.guide.pictures.set(key, value)?,
            "column" => self.checks().into_iter().for_each(|it| it.column = value.into()),
            "encoding" => self.checks().into_iter().for_each(|it| it.encoding = value.into()),
            "answer" if self.teach.part == Part::Mark => self.teach.check.set_text(value),
            "answer" => self.practice.check.set_from_link(value),
            "assignment" if value.is_empty() => self.practice.set_assignment(None),
            "assignment" => {
                let assignment = Assignment::read(value)?;
                self.teach.set_assignment(assignment.clone());
                self.practice.set_assignment(Some(assignment));
            }
            "lab" if value.is_empty() => self.practice.check.program.assigned = None,
            "lab" => {
                let lab = ProgrammingLab::read(value)?;
                if !self.teach.part.is_of_lab() {
                    self.practice.check.program.assigned = Some(lab.clone());
                }
                self.teach.lab.set(lab);
            }
            _ => self.compare.set(key, value)?,
        }
        Ok(())
    }

    fn replay_from(&mut self, replay: Replay, Context { page, setup, effects, .. }: Context) {
        match page.view() {
            View::Search => self.search.replay_from(replay),
            View::Compare if replay.is_playing => self.compare.run(setup, effects),
            _ => {}
        }
    }

    fn write_link(&self, view: View, setup: &Setup, link: &mut Pairs) {
        if self.method_of_graph(view, setup).is_some() {
            self.visit(view).unwrap_or(setup).graph.write(link);
        }
        match view {
            View::Solve => self.guide.pictures.write_link(link),
            View::Search => self.search.write(link),
            View::Compare => self.compare.write(setup, link),
            // A card brings its own puzzle.
            View::Learn => {
                *link = Pairs::default();
                self.learn.write(link);
            }
            View::Teach => self.teach.write(link),
            View::Practice => self.practice.write(setup, link),
        }
    }

    fn write_place(&self, pairs: &mut Pairs) {
        self.guide.place().write(pairs);
        pairs.push("experiment", self.compare.experiment.name());
        pairs.push("exercise", self.practice.exercise.name());
        pairs.push("part", self.teach.part.name());
        pairs.push("report", if self.report.is_open { "1" } else { "" });
        let opened_from = self.report.opened_from.filter(|_| self.report.is_open);
        pairs.push("report-from", opened_from.map_or("", Named::name));
        pairs.push("graph-editor", if self.graph_editor.is_open { "1" } else { "" });
        self.search.write_place(pairs);
        self.learn.write(pairs);
    }

    fn revisit(&mut self, memo: &Pairs, is_other_puzzle: bool, context: Context) {
        self.read_place(memo, context.setup, is_other_puzzle);
        if let Some(edited) = self.graph_editor.revisit(memo.get("graph-editor") == Some("1")) {
            // The editor may have been opened on an example, which would hide the edits.
            if context.page.view() == View::Search {
                self.start_from_here(View::Search, context.setup);
            }
            context.setup.graph = edited;
        }
        self.guide.update(guide::Msg::Revisit(guide::Place::from_memo(memo)), context);
    }

    fn write_memo(&self, setup: &Setup, pairs: &mut Pairs) {
        self.search.write_memo(pairs);
        self.compare.write_memo(setup, pairs);
        self.practice.write_memo(setup, pairs);
        self.guide.write_memo(pairs);
        self.learn.write_memo(pairs);
        self.teach.write_memo(pairs);
        for (key, check) in CHECK_KEYS.into_iter().zip([&self.practice.check, &self.teach.check]) {
            pairs.push(key, check.memo().to_string());
        }
    }

    fn read_memo(&mut self, pairs: &Pairs, setup: &Setup, effects: &mut Effects) {
        let [boards, answers @ ..] = TEXT_KEYS.map(|key| pairs.get(key).unwrap_or_default());
        self.compare.boards = boards.into();
        for ((check, text), key) in self.checks().into_iter().zip(answers).zip(CHECK_KEYS) {
            check.read_memo(&Pairs::of_any_length(pairs.get(key).unwrap_or_default()));
            check.set_text(text);
        }
        self.graph_editor.is_open = pairs.get("graph-editor") == Some("1");
        self.read_place(pairs, setup, true);
        self.search.read_memo(pairs);
        self.compare.read_memo(pairs, setup, effects);
        self.practice.read_memo(pairs, setup);
        self.guide.read_memo(pairs);
        self.learn.read_memo(pairs);
        self.teach.read_memo(pairs);
    }
}

impl All {
    fn read_place(&mut self, pairs: &Pairs, setup: &Setup, is_other_puzzle: bool) {
        self.compare.experiment =
            pairs.get("experiment").and_then(Named::from_name).unwrap_or_default();
        self.practice.exercise =
            pairs.get("exercise").and_then(Named::from_name).unwrap_or_default();
        self.teach.part = pairs.get("part").and_then(Named::from_name).unwrap_or_default();
        self.report.is_open = pairs.get("report") == Some("1");
        if self.report.is_open {
            self.report.opened_from = pairs.get("report-from").and_then(Named::from_name);
        }
        self.search.read_place(pairs, setup, is_other_puzzle);
        self.learn.read_place(pairs);
        if is_other_puzzle {
            self.guide.read_route(pairs);
        }
    }
}
