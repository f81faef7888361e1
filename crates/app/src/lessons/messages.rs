//! Which view takes each [`Lesson`], and those that lead from one view to another.

use jiugong_words::grade::exchange::Reply;

use super::all::All;
use crate::context::Context;
use crate::effect::Effect;
use crate::msg::Lesson;
use crate::page::{self, View};
use crate::practice::Exercise;
use crate::setup::{self, FORMULA};
use crate::teach::{self};
use crate::{check, compare, graph_editor, learn, practice, report};

impl All {
    pub(super) fn update(&mut self, msg: Lesson, context: Context) {
        let (view, lang) = (context.page.view(), context.page.lang());
        let (setup, effects) = (&mut *context.setup, &mut *context.effects);
        match msg {
            Lesson::Search(msg) => self.stage_mut(view).update(msg, setup, lang, effects),
            Lesson::Graph(msg) => {
                if matches!(msg, graph_editor::Msg::Use(_)) {
                    self.search.end_visit();
                } else if view == View::Search {
                    self.start_from_here(view, setup);
                }
                self.search.pause();
                self.graph_editor.update(msg, &mut setup.graph, lang);
            }
            Lesson::Report(msg) => self.report.update(msg, lang, effects),
            Lesson::Practice(practice::Msg::Program(check::program::Msg::Loading(percent))) => {
                self.practice.check.program.loading = percent;
                self.learn.writing.program.loading = percent;
            }
            Lesson::Practice(msg) => self.practice.update(msg, context),
            Lesson::Teach(msg) => self.teach.update(msg, context),
            Lesson::LabReply(bytes) => match Reply::read(&bytes) {
                Some(Reply::Starter(code)) if self.practice.check.text().trim().is_empty() => {
                    self.practice.check.update(check::Msg::Type(code), lang, effects);
                }
                Some(reply) => self.teach.receive(reply, context),
                None => {}
            },
            Lesson::Check(msg) => self.check_mut(view).update(msg, lang, effects),
            Lesson::Guide(msg) => self.guide.update(msg, context),
            Lesson::Picture(news) => self.guide.receive_picture_news(&news),
            Lesson::Learn(learn::Msg::TakeToPractice) => {
                let code = check::Msg::Type(self.learn.writing.code.clone());
                self.practice.check.update(code, lang, effects);
                self.practice.exercise = Exercise::Moves;
                show(View::Practice, context);
            }
            Lesson::Learn(msg) => {
                self.stage_mut(view).pause();
                self.learn.update(msg, effects);
            }
            Lesson::Compare(msg) => {
                if msg == compare::Msg::Audit(None) {
                    setup.update(setup::Msg::Choose("heuristic", FORMULA.into()), context.random);
                }
                self.compare.update(msg, setup, lang, effects);
            }
            Lesson::Stored(key, text) => match (key.as_str(), &mut self.practice.session) {
                (learn::KEY, _) => self.learn.progress.merge(&text),
                (learn::writing::KEY, _) => self.learn.writing.recall(&text),
                (check::program::KEY, _) => self.practice.check.recall_program(&text),
                (teach::KEY, _) => self.teach.recall(&text),
                (teach::lab::KEY, _) => self.teach.lab.recall(&text),
                (teach::saved_assignments::KEY, _) => self.teach.saved_assignments.recall(&text),
                (_, Some(session)) => session.recall(&key, &text),
                (_, None) => {}
            },
            Lesson::AuditFormula => {
                if let Some(text) = self.visit(view).and_then(|it| it.method().formula) {
                    let _ = setup.set_option(FORMULA, text.as_str());
                }
                self.compare.audit_formula();
                show(View::Compare, context);
            }
            Lesson::RaceCompared => {
                self.search.race_own_puzzle(&self.compare.entrants.pairs(&setup.any_method()));
                show(View::Search, context);
            }
            Lesson::LabReport => {
                self.report.update(report::Msg::Open(true), lang, effects);
                show(View::Search, context);
            }
            Lesson::Lecture => {
                context.page.update(page::Msg::Show(View::Search), effects);
                context.page.update(page::Msg::Present(true), effects);
            }
            Lesson::ExplainCount => {
                self.practice.exercise = Exercise::Count;
                show(View::Practice, context);
            }
            Lesson::WatchProgram(watch) => {
                self.search.watch_program(&watch, view, setup);
                show(View::Search, context);
            }
            Lesson::Watch(watch) => {
                self.search.watch(&watch, setup);
                show(View::Search, context);
            }
        }
    }
}

fn show(view: View, Context { page, effects, .. }: Context) {
    if page.view() != view {
        page.update(page::Msg::Show(view), effects);
        effects.push(Effect::Reveal("top"));
    }
}
