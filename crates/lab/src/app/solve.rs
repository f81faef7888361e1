//! The Solve view: playing by hand, editing a board, and replaying an answer.

use jiugong_solver::{Board, Direction};

use super::events::{self, By};
use super::replay::{Replay, Speed};
use super::setup::{Field, Setup};
use super::ways_out::swapped;
use super::{Effect, Effects, JobId};
use crate::job::Task;
use crate::outcome::{Ending, Outcome};
use crate::request::Request;
use crate::text::Lang;
use crate::write::{self, Notation, Slide};

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// A cell was tapped or clicked.
    Tap(usize),
    /// An arrow key, or a swipe that began on this cell. The direction is the *tile's*.
    Push(Direction, Option<usize>),
    Undo,
    Edit(Option<Field>),
    Solve,
    Cancel,
    /// Replay the moves known so far, while the search goes on.
    TakeStopgap,
    Drawn,
    PlayOrPause,
    Next,
    Previous,
    Seek(usize),
    SetSpeed(Speed),
    SetNotation(Notation),
    Copy(CopyAs, Lang),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CopyAs {
    Line(Notation),
    List,
    Boards,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Editing {
    pub field: Field,
    /// The first of two cells to swap.
    pub picked: Option<usize>,
}

pub struct Answer {
    pub request: Request,
    /// While the search goes on.
    job: Option<JobId>,
    /// The latest report.
    pub outcome: Option<Outcome>,
    /// Until there are moves, this is where the replay will begin.
    pub replay: Replay,
    has_taken_stopgap: bool,
    /// The path's boards take longer to draw than most searches take, so they follow the outcome
    /// by a frame.
    pub is_path_due: bool,
}

impl Answer {
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    pub fn moves(&self) -> Option<&[Direction]> {
        self.outcome.as_ref().filter(|_| !self.is_working() || self.has_taken_stopgap)?.moves()
    }

    fn text(&self, form: CopyAs, lang: Lang) -> Option<String> {
        let (start, moves) = (self.request.puzzle().start(), self.moves()?);
        Some(match form {
            CopyAs::Line(notation) => notation.write(start, moves, self.request.method().letters()),
            CopyAs::List => write::list(start, moves, lang),
            CopyAs::Boards => write::boards(start, moves, lang),
        })
    }

    fn replayed(&self) -> &[Direction] {
        self.moves().map_or(&[], |moves| &moves[..self.replay.step])
    }

    /// The move that led to the board on screen.
    pub fn last_slide(&self) -> Option<Slide> {
        write::slides(self.request.puzzle().start(), self.replayed()).last()
    }
}

#[derive(Default)]
pub struct Model {
    pub answer: Option<Answer>,
    pub speed: Speed,
    pub notation: Notation,
    pub editing: Option<Editing>,
    /// The user's latest move, for screen readers.
    last_slide: Option<Slide>,
}

impl Model {
    /// The board on screen.
    pub fn board(&self, setup: &Setup) -> Board {
        match (self.editing, &self.answer) {
            (Some(editing), _) => setup.board(editing.field),
            (None, Some(answer)) => write::board_after(setup.start(), answer.replayed()),
            (None, None) => *setup.start(),
        }
    }

    /// The move to announce. A playing replay would outrun a screen reader, so it is silent.
    pub fn announcement(&self, setup: &Setup) -> Option<Slide> {
        match &self.answer {
            Some(answer) => answer.last_slide().filter(|_| !answer.replay.is_playing),
            None => self.last_slide.filter(|slide| slide.board == *setup.start()),
        }
    }

    pub(super) fn update(&mut self, msg: Msg, setup: &mut Setup, effects: &mut Effects) {
        match (msg, &mut self.editing) {
            (Msg::Tap(cell), Some(Editing { field, picked })) => match picked.take() {
                Some(first) => setup.set(*field, swapped(&setup.board(*field), first, cell)),
                None => *picked = Some(cell),
            },
            (Msg::Push(direction, from), Some(Editing { field, picked })) => {
                let board = setup.board(*field);
                if let Some(from) = from
                    && let Some(to) = board.size().neighbour(from, direction)
                {
                    setup.set(*field, swapped(&board, from, to));
                    *picked = None;
                }
            }
            (Msg::Tap(cell), None) => {
                let moves = moves_to(&self.board(setup), cell);
                if moves.is_empty() {
                    self.pause(effects);
                }
                self.play(&moves, setup, effects);
            }
            (Msg::Push(direction, from), None) => {
                let moves = moves_for_push(&self.board(setup), direction, from);
                self.play(&moves, setup, effects);
            }
            (Msg::Undo, _) => {
                self.take_over(setup, effects);
                self.last_slide = setup.undo();
                self.report_move(setup, effects);
            }
            (Msg::Edit(field), _) => {
                self.drop_answer(effects);
                self.editing = field.map(|field| Editing { field, picked: None });
                effects.push(Effect::Reveal("board"));
            }
            (Msg::Solve, _) => {
                // At the end of a replay there is nothing left to solve, so Solve shows it again.
                if self.board(setup) != setup.goal() {
                    self.take_over(setup, effects);
                }
                self.begin(Replay::FROM_THE_TOP, setup, effects);
                effects.push(Effect::Reveal("board"));
            }
            (Msg::Cancel, _) => match &mut self.answer {
                Some(answer) if answer.moves().is_some() => effects.cancel(answer.job.take()),
                _ => self.drop_answer(effects),
            },
            (Msg::TakeStopgap, _) => {
                if let Some(answer) = &mut self.answer {
                    (answer.has_taken_stopgap, answer.replay) = (true, Replay::FROM_THE_TOP);
                }
            }
            (Msg::Drawn, _) => {
                self.answer.iter_mut().for_each(|it| it.is_path_due = it.outcome.is_some())
            }
            (Msg::PlayOrPause, _) => self.steer(effects, Replay::toggled),
            (Msg::Next, _) => self.steer(effects, |replay, _| Replay::paused_at(replay.step + 1)),
            (Msg::Previous, _) => {
                self.steer(effects, |replay, _| Replay::paused_at(replay.step.saturating_sub(1)));
            }
            (Msg::Seek(step), _) => self.steer(effects, |_, _| Replay::paused_at(step)),
            (Msg::SetSpeed(speed), _) => self.speed = speed,
            (Msg::SetNotation(notation), _) => self.notation = notation,
            (Msg::Copy(form, lang), _) => {
                if let Some(text) = self.answer.as_ref().and_then(|answer| answer.text(form, lang))
                {
                    effects.push(Effect::Copy(text));
                }
            }
        }
    }

    /// Solves the present puzzle, and cues the replay.
    pub(super) fn begin(&mut self, replay: Replay, setup: &Setup, effects: &mut Effects) {
        self.drop_answer(effects);
        self.editing = None;
        if let Ok(request) = setup.request() {
            let job = Some(effects.run(Task::Solve(request)));
            self.answer = Some(Answer {
                request,
                job,
                outcome: None,
                replay,
                has_taken_stopgap: replay.step > 0,
                is_path_due: false,
            });
        }
    }

    /// Goes to a place in the answer, solving first if there is none.
    pub(super) fn cue(&mut self, replay: Replay, setup: &Setup, effects: &mut Effects) {
        match &self.answer {
            Some(answer) if answer.moves().is_some() => self.steer(effects, |_, _| replay),
            _ => self.begin(replay, setup, effects),
        }
    }

    pub(super) fn receive(&mut self, job: JobId, outcome: Outcome, effects: &mut Effects) {
        let Some(answer) = self.answer.as_mut().filter(|answer| answer.job == Some(job)) else {
            return;
        };
        if answer.moves().is_some_and(|stopgap| Some(stopgap) != outcome.moves()) {
            answer.replay.step = 0;
        }
        if outcome.ending != Ending::Running {
            answer.job = None;
        }
        if let Some(moves) = outcome.moves() {
            answer.replay = answer.replay.within(moves.len());
        }
        if outcome.ending == Ending::Solved {
            effects.push(events::solved(&answer.request, &outcome, By::Solver));
        }
        if answer.outcome.replace(outcome).is_none() {
            effects.push(Effect::AwaitFrame);
        }
    }

    pub(super) fn pause(&mut self, effects: &mut Effects) {
        self.steer(effects, |replay, _| Replay::paused_at(replay.step));
    }

    pub(super) fn tick_interval(&self) -> Option<u32> {
        let answer = self.answer.as_ref()?;
        (answer.replay.is_playing && answer.moves().is_some()).then(|| self.speed.millis_per_move())
    }

    pub(super) fn tick(&mut self, effects: &mut Effects) {
        self.steer(effects, |replay, _| Replay {
            step: replay.step + usize::from(replay.is_playing),
            ..replay
        });
    }

    pub(super) fn follow(&mut self, setup: &Setup, effects: &mut Effects) {
        let Some(answer) = &mut self.answer else { return };
        match setup.request() {
            Ok(request) if request.is_same_search(&answer.request) => answer.request = request,
            _ => self.drop_answer(effects),
        }
    }

    pub(super) fn drop_answer(&mut self, effects: &mut Effects) {
        effects.cancel(self.answer.take().and_then(|answer| answer.job));
    }

    /// Changes the replay, given it and the last step.
    fn steer(&mut self, effects: &mut Effects, change: impl FnOnce(Replay, usize) -> Replay) {
        let Some(answer) = &mut self.answer else { return };
        let Some(last) = answer.moves().map(<[_]>::len) else { return };
        let before = answer.replay.step;
        answer.replay = change(answer.replay, last).within(last);
        if answer.replay.step == before + 1
            && let Some(slide) = answer.last_slide()
        {
            effects.push(events::moved(&slide, answer.request.method().letters(), By::Solver));
        }
    }

    /// The user goes on from the board on screen: the moves replayed so far become theirs.
    fn take_over(&mut self, setup: &mut Setup, effects: &mut Effects) {
        for &direction in self.answer.iter().flat_map(Answer::replayed) {
            setup.slide(direction);
        }
        self.drop_answer(effects);
    }

    fn play(&mut self, moves: &[Direction], setup: &mut Setup, effects: &mut Effects) {
        if moves.is_empty() {
            return;
        }
        self.take_over(setup, effects);
        for &direction in moves {
            self.last_slide = setup.slide(direction);
            self.report_move(setup, effects);
        }
        if *setup.start() == setup.goal()
            && let Ok(request) = Request::new(setup.origin(), Some(setup.goal()), setup.method())
        {
            effects.push(events::solved(&request, &Outcome::by_hand(setup.played()), By::User));
        }
    }

    fn report_move(&self, setup: &Setup, effects: &mut Effects) {
        if let Some(slide) = &self.last_slide {
            effects.push(events::moved(slide, setup.method().letters(), By::User));
        }
    }
}

/// The moves that bring the blank to `cell` along its row or column, or none.
pub fn moves_to(board: &Board, cell: usize) -> Vec<Direction> {
    let line = |direction| {
        let next = |&cell: &usize| board.size().neighbour(cell, direction);
        let distance =
            std::iter::successors(Some(board.blank()), next).position(|at| at == cell)?;
        Some(vec![direction; distance])
    };
    Direction::ALL.into_iter().find_map(line).unwrap_or_default()
}

/// A swipe from a tile towards the blank takes all the tiles between along. Any other push moves
/// the one tile that can go that way, if there is one.
pub fn moves_for_push(board: &Board, direction: Direction, from: Option<usize>) -> Vec<Direction> {
    let blank_goes = direction.opposite();
    let whole_line = from.map(|cell| moves_to(board, cell));
    let whole_line = whole_line.filter(|moves| moves.first() == Some(&blank_goes));
    whole_line.unwrap_or_else(|| board.after(blank_goes).map(|_| blank_goes).into_iter().collect())
}
