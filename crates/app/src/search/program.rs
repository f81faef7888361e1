//! A student's own run on the stage. It is there only while the view is, and never in a link: what the
//! history cannot bring back leads to the program instead.

use std::rc::Rc;

use jiugong_core::check::program::intended;
use jiugong_core::check::program::run::{Digest, Output};
use jiugong_core::problem::AnyRequest;
use jiugong_core::request::Request;

use super::{Model, Pane};
use crate::context::Context;
use crate::page::{self, View};
use crate::replay::Replay;
use crate::setup::Setup;

/// A program's output that another view sends to the stage.
#[derive(Clone, Debug, PartialEq)]
pub struct WatchProgram {
    /// What the program is meant to be.
    pub request: Request,
    pub output: Output,
}

#[derive(Clone)]
pub struct Program {
    pub(super) output: Output,
    pub(super) digest: Digest,
    /// The view that has the program.
    pub home: View,
}

impl Program {
    fn new(output: Output, home: View) -> Self {
        Self { digest: output.digest(), output, home }
    }
}

/// A program that the history names.
pub(super) struct Recalled {
    pub request: AnyRequest,
    pub digest: Digest,
    pub step: usize,
}

impl Model {
    /// Set while the stage is a program's.
    pub fn program(&self) -> Option<&Program> {
        self.visit.as_ref()?.program.as_ref()
    }

    pub(super) fn digest(&self) -> Option<Digest> {
        self.program().map(|it| it.digest)
    }

    pub(crate) fn watch_program(&mut self, watch: &WatchProgram, home: View, own: &Setup) {
        let program = Program::new(watch.output.clone(), home);
        self.show_program(&intended(&watch.request).into(), program, 0, own);
        // The log's first scene tells where its fault is, and an earlier visit's must not stand for that.
        self.viewer.forget();
        self.seeks_fault = true;
    }

    fn show_program(&mut self, request: &AnyRequest, program: Program, step: usize, own: &Setup) {
        self.last_program = Some(program.clone());
        self.begin_visit(request, Some(program), own);
        self.pick(None);
        (self.opening_step, self.substep, self.pane) = (Some(step), None, Pane::Tree);
        // These are of the solver's own searches.
        (self.race.is_on, self.is_by_lines, self.shows_settings) = (false, false, false);
        (self.shows_overview, self.seeks_fault) = (false, false);
    }

    /// Shows the program that the history names, if its output is the one watched last or the one that
    /// is `pasted` in Practice.
    pub(crate) fn recall_program(&mut self, pasted: &Rc<str>, context: &mut Context) {
        let Some(Recalled { request, digest, step }) = self.recalled.take() else { return };
        let pasted =
            || Program::new(Output { text: pasted.clone(), overrules: Vec::new() }, View::Practice);
        let last = self.last_program.clone().filter(|it| it.digest == digest);
        let program = last.unwrap_or_else(pasted);
        if program.digest == digest {
            self.show_program(&request, program, step, context.setup);
        } else {
            context.page.update(page::Msg::Show(View::Practice), context.effects);
        }
    }

    /// Call with each new scene. Returns whether that scene is withdrawn, for one of the fault.
    pub(super) fn go_to_fault(&mut self) -> bool {
        let is_seeking = std::mem::take(&mut self.seeks_fault);
        let fault = self.scene().and_then(|scene| scene.program.as_ref()?.fault);
        if is_seeking && let Some(fault) = fault {
            self.viewer.scene = None;
            self.go(Replay::paused_at(fault.step), None);
            return true;
        }
        false
    }
}
