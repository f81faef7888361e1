//! A search that Solve began, what it has found, and the place in its replay.

use jiugong_core::job::Task;
use jiugong_core::moves::{self, Slide};
use jiugong_core::outcome::{Ending, Outcome};
use jiugong_core::request::Request;
use jiugong_core::solver::{Board, Direction};
use serde::{Deserialize, Serialize};

use crate::events::{self, By};
use crate::position::Position;
use crate::replay::Replay;
use crate::{Effect, Effects, JobId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// It starts from the board of `from`.
    pub request: Request,
    /// Where the user stood on pressing Solve.
    pub from: Position,
    /// While the search goes on.
    job: Option<JobId>,
    pub has_failed: bool,
    /// Its moves are a stopgap until the search has its own.
    pub outcome: Option<Outcome>,
    began_with_moves: bool,
    /// A reload or Back has brought it, and the user has not pressed Solve since.
    pub(crate) is_restored: bool,
    /// Newer moves, held back because the user is following the stopgap.
    pub better: Option<Outcome>,
    pub replay: Replay,
    /// Where the replay of each new solution begins, until the user takes the controls.
    wanted: Option<Replay>,
    /// The path's boards take longer to draw than most searches take, so they follow the outcome
    /// by a frame.
    pub shows_path: bool,
}

impl Answer {
    pub(crate) fn begin(
        request: Request,
        from: Position,
        known: Option<&[Direction]>,
        wanted: Replay,
        effects: &mut Effects,
    ) -> Self {
        let timed = if request.is_open_ended() { request.with_usual_time_limit() } else { request };
        let job = Some(effects.run(Task::Solve(timed)));
        Self { job, wanted: Some(wanted), ..Self::known(request, from, known) }
    }

    /// An answer with no search running. The moves, if any, are from an earlier search.
    pub(crate) fn known(request: Request, from: Position, moves: Option<&[Direction]>) -> Self {
        let cost = moves.and_then(|it| request.cost_of(it)).map(f64::from);
        let unproven =
            |moves| Outcome { ending: Ending::Running, cost, ..Outcome::from_moves(moves) };
        Self {
            request,
            from,
            job: None,
            has_failed: false,
            outcome: moves.map(unproven),
            began_with_moves: moves.is_some(),
            is_restored: false,
            better: None,
            replay: Replay::default(),
            wanted: None,
            shows_path: moves.is_some(),
        }
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// The outcome that is held back, or else the one on show.
    fn best(&self) -> Option<&Outcome> {
        self.better.as_ref().or(self.outcome.as_ref())
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.best().is_some_and(|it| it.ending == Ending::Solved)
    }

    pub fn moves(&self) -> Option<&[Direction]> {
        self.outcome.as_ref()?.moves()
    }

    pub(crate) fn best_moves(&self) -> Option<&[Direction]> {
        self.best()?.moves()
    }

    fn last_step(&self) -> usize {
        self.moves().map_or(0, <[_]>::len)
    }

    fn up_to(&self, step: usize) -> Option<&[Direction]> {
        self.moves()?.get(..step)
    }

    /// The user's own moves, and then those replayed so far.
    pub(crate) fn position(&self) -> Position {
        self.from.clone().after(self.up_to(self.replay.step).unwrap_or_default())
    }

    /// The move that led to the present step.
    pub fn last_slide(&self) -> Option<Slide> {
        moves::slides(self.from.board(), self.up_to(self.replay.step)?).last()
    }

    /// The step that has this board, no farther from the present one than a tap can reach.
    pub(crate) fn step_near(&self, board: &Board) -> Option<usize> {
        let reach = board.size().rows().max(board.size().cols());
        let steps = self.replay.step.saturating_sub(reach)..self.replay.step + reach;
        let has_board = |&step: &usize| {
            self.up_to(step).is_some_and(|it| moves::board_after(self.from.board(), it) == *board)
        };
        steps.filter(has_board).min_by_key(|step| step.abs_diff(self.replay.step))
    }

    /// The step that a link should open at.
    pub(crate) fn step_wanted(&self) -> usize {
        match self.wanted {
            Some(wanted) if self.is_working() && !wanted.is_playing => wanted.step,
            _ => self.replay.step,
        }
    }

    /// Moves that solving again may not give: `auto`'s best when it was stopped or followed.
    pub(crate) fn moves_to_keep(&self) -> Option<&[Direction]> {
        let is_settled = !self.is_working() || self.wanted.is_none() || self.began_with_moves;
        let is_unproven = self.outcome.as_ref()?.ending != Ending::Solved;
        if is_settled && is_unproven && self.request.is_automatic() { self.moves() } else { None }
    }

    /// Goes to this place now, and again if better moves come.
    pub(crate) fn replay_from(&mut self, wanted: Replay) {
        self.outcome = self.better.take().or(self.outcome.take());
        self.wanted = Some(wanted);
        // Where better moves are likely a moment away, a stopgap waits for Play.
        let is_brief =
            self.is_working() && (self.request.may_end_soon() || self.request.is_automatic());
        let replay = Replay { is_playing: wanted.is_playing && !is_brief, ..wanted };
        self.replay = replay.within(self.last_step());
    }

    pub(crate) fn replay_again(&mut self, effects: &mut Effects) {
        self.is_restored = false;
        self.replay_from(Replay::FROM_THE_TOP);
        if self.is_solved()
            && let Some(outcome) = &self.outcome
        {
            effects.push(events::solved(&self.request, outcome, By::Solver));
        }
    }

    /// The user's own choice of a place, given the present one and the last step.
    pub(crate) fn steer(
        &mut self,
        change: &dyn Fn(Replay, usize) -> Replay,
        effects: &mut Effects,
    ) {
        if self.moves().is_some() {
            self.take_controls(effects);
            self.go(change(self.replay, self.last_step()), effects);
        }
    }

    pub(crate) fn follow_by_hand(&mut self, step: usize, effects: &mut Effects) {
        self.take_controls(effects);
        self.replay = Replay::paused_at(step);
    }

    fn take_controls(&mut self, effects: &mut Effects) {
        self.wanted = None;
        if self.request.is_open_ended() && self.moves().is_some() {
            self.stop(effects);
        }
    }

    pub(crate) fn go(&mut self, replay: Replay, effects: &mut Effects) {
        let before = self.replay.step;
        self.replay = replay.within(self.last_step());
        if self.replay.step == before + 1
            && let Some(slide) = self.last_slide()
        {
            effects.push(events::moved(&slide, self.request.method().letters(), By::Solver));
        }
    }

    /// What is known so far stays.
    pub(crate) fn stop(&mut self, effects: &mut Effects) {
        effects.cancel(self.job.take());
    }

    pub(crate) fn fail(&mut self, job: JobId) {
        self.has_failed |= self.job.take_if(|it| *it == job).is_some();
    }

    pub(crate) fn receive(&mut self, job: JobId, mut outcome: Outcome, effects: &mut Effects) {
        if self.job != Some(job) {
            return;
        }
        self.job = (outcome.ending == Ending::Running).then_some(job);
        if outcome.ending == Ending::Solved {
            effects.push(events::solved(&self.request, &outcome, By::Solver));
        }
        // A job that moves to the worker begins again, with no moves or longer ones at first.
        let length = |it: &Outcome| it.moves().map_or(usize::MAX, <[_]>::len);
        if let Some(known) = self.best()
            && length(known) <= length(&outcome)
            && outcome.ending != Ending::Solved
            && !outcome.has_failed()
        {
            (outcome.path, outcome.cost) = (known.path.clone(), known.cost);
        }
        let has_new_moves = outcome.moves() != self.moves();
        if has_new_moves && self.wanted.is_none() && self.replay.step > 0 {
            self.better = Some(outcome);
            return;
        }
        if self.outcome.replace(outcome).is_none() {
            effects.push(Effect::AwaitFrame);
        }
        if let Some(wanted) = self.wanted
            && (has_new_moves || self.replay.step == 0)
        {
            self.replay_from(wanted);
        }
    }
}
