//! A search that is shown in place of the user's own, which stays as it was left.

use jiugong_core::problem::{AnyRequest, State};
use jiugong_core::solver::Board;
use jiugong_core::trace::scene::Selection;

use super::Model;
use super::program::Program;
use crate::setup::Setup;

/// A search that another view sends to the stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    pub request: AnyRequest,
    pub step: usize,
    /// To be selected.
    pub state: Option<State>,
}

/// An example, a finding, or a program's log.
pub(super) struct Visit {
    setup: Setup,
    /// `setup` is then what the program is meant to be.
    pub program: Option<Program>,
    /// The user's start and goal. Changing them ends the visit.
    pub own_boards: (Board, Board),
    own_step: usize,
}

impl Model {
    pub fn visit(&self) -> Option<&Setup> {
        self.visit.as_ref().map(|visit| &visit.setup)
    }

    pub(crate) fn visit_mut(&mut self) -> Option<&mut Setup> {
        self.visit.as_mut().map(|visit| &mut visit.setup)
    }

    pub(crate) fn watch(&mut self, Watch { request, step, state }: &Watch, own: &Setup) {
        self.begin_visit(request, None, own);
        self.pick(None);
        // The state is one of the new request's, which the model does not hold yet.
        if let Some(state) = state {
            (self.selection, self.find_text) = (Selection::State(*state), request.spell(state));
            self.top_rows = None;
        }
        (self.opening_step, self.substep) = (Some(*step), None);
        // The examples are in the settings, and may be raced.
        self.race.is_on &= self.was_shown;
    }

    pub(super) fn begin_visit(
        &mut self,
        request: &AnyRequest,
        program: Option<Program>,
        own: &Setup,
    ) {
        let own_step = self.visit.take().map(|visit| visit.own_step);
        let own_step = own_step.or(self.opening_step).unwrap_or(self.replay.step);
        // A time limit means nothing here, and must not come with the puzzle if it is adopted.
        let request = request.with_time_limit(own.method().time_limit);
        if program.is_some() || !own.any_request().is_ok_and(|own| own.is_same_search(&request)) {
            let own_boards = own.boards();
            self.visit = Some(Visit { setup: own.with(&request), program, own_boards, own_step });
        }
    }

    /// Returns to the step at which the user's own search was left.
    pub(crate) fn end_visit(&mut self) {
        self.opening_step = self.visit.take().map(|visit| visit.own_step).or(self.opening_step);
    }

    /// The visit has become the user's own puzzle, so its step stays.
    pub(crate) fn drop_visit(&mut self) {
        self.visit = None;
    }
}
