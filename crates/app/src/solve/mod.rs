//! The Solve view: playing by hand, editing a board, and replaying an answer.

mod answer;

pub use answer::Answer;
use jiugong_core::letters::Letters;
use jiugong_core::link::Pairs;
use jiugong_core::moves::{self, Notation, Slide};
use jiugong_core::names::Named;
use jiugong_core::request::Request;
use jiugong_core::solver::Board;
use jiugong_words::{Lang, slides};

use crate::position::{BoardAction, Position};
use crate::remedies::swapped;
use crate::replay::{Replay, Speed};
use crate::setup::{Field, Setup};
use crate::{Effect, Effects};

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Edit(Option<Field>),
    Solve,
    Cancel,
    /// Replay the search's own moves in place of the stopgap.
    TakeBetter,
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

pub struct Model {
    /// The puzzle's start, when `position` was last set. Another start begins another game.
    start: Board,
    /// Where the user's own moves have led. A replay goes on from here without changing it.
    pub(crate) position: Position,
    /// The latest answer. It is kept while the fields ask for another, in case they change back.
    pub(crate) kept: Option<Answer>,
    is_answer_current: bool,
    pub speed: Speed,
    pub notation: Notation,
    pub editing: Option<Editing>,
    /// The user's latest move, for screen readers.
    last_slide: Option<Slide>,
}

impl Model {
    pub fn new(setup: &Setup) -> Self {
        Self {
            start: *setup.start(),
            position: Position::at(*setup.start()),
            kept: None,
            is_answer_current: false,
            speed: Speed::default(),
            notation: Notation::default(),
            editing: None,
            last_slide: None,
        }
    }

    /// The answer to the puzzle and the method in the fields.
    pub fn answer(&self) -> Option<&Answer> {
        if self.is_answer_current { self.kept.as_ref() } else { None }
    }

    /// Whether this puzzle has an answer, but by another method than the fields now ask for.
    pub fn has_other_methods_answer(&self, setup: &Setup) -> bool {
        let is_for_puzzle =
            |it: &Answer| it.from == self.position && *it.request.puzzle().goal() == setup.goal();
        !self.is_answer_current && self.kept.as_ref().is_some_and(is_for_puzzle)
    }

    fn answer_mut(&mut self) -> Option<&mut Answer> {
        if self.is_answer_current { self.kept.as_mut() } else { None }
    }

    /// The answer, unless the user has moved off its path.
    pub fn followed(&self) -> Option<&Answer> {
        self.answer().filter(|answer| answer.from == self.position)
    }

    /// What is on screen, unless a board is being edited.
    pub fn position(&self) -> Position {
        self.followed().map_or_else(|| self.position.clone(), Answer::position)
    }

    pub fn board(&self, setup: &Setup) -> Board {
        self.editing.map_or_else(|| *self.position().board(), |it| setup.board(it.field))
    }

    /// The move to announce. A playing replay would outrun a screen reader, so it is silent.
    pub fn announcement(&self) -> Option<Slide> {
        match self.followed() {
            Some(answer) if answer.replay.is_playing => None,
            Some(answer) => answer.last_slide(),
            None => self.last_slide.filter(|slide| slide.board == *self.position.board()),
        }
    }

    /// Whether the moves on screen are all the replay's, which has its own way back.
    pub fn is_only_replay(&self) -> bool {
        self.followed().is_some() && self.position.moves().is_empty() && self.last_slide.is_none()
    }

    pub(crate) fn update(&mut self, msg: Msg, setup: &Setup, effects: &mut Effects) {
        match msg {
            Msg::Edit(field) => {
                self.pause();
                self.editing = field.map(|field| Editing { field, picked: None });
                effects.push(Effect::Reveal("board"));
            }
            Msg::Solve => {
                let is_at_hand =
                    self.followed().is_some_and(|it| it.is_working() || it.is_solved());
                match &mut self.kept {
                    Some(answer) if is_at_hand => answer.replay_again(effects),
                    _ => self.begin(Replay::FROM_THE_TOP, setup, effects),
                }
                self.editing = None;
                effects.push(Effect::Reveal("board"));
            }
            Msg::Cancel => self.cancel(effects),
            Msg::TakeBetter => {
                if let Some(answer) = self.return_to_answer() {
                    answer.replay_from(Replay::FROM_THE_TOP);
                }
            }
            Msg::Drawn => {
                if let Some(answer) = &mut self.kept {
                    answer.shows_path = answer.outcome.is_some();
                }
            }
            Msg::PlayOrPause => self.steer(&Replay::toggled, effects),
            Msg::Next => self.steer(&|at, _| Replay::paused_at(at.step + 1), effects),
            Msg::Previous => {
                self.steer(&|at, _| Replay::paused_at(at.step.saturating_sub(1)), effects);
            }
            Msg::Seek(step) => self.steer(&|_, _| Replay::paused_at(step), effects),
            Msg::SetSpeed(speed) => self.speed = speed,
            Msg::SetNotation(notation) => self.notation = notation,
            Msg::Copy(form, lang) => {
                if let Some(text) = self.answer().and_then(|answer| copy(answer, form, lang)) {
                    effects.push(Effect::Copy(text));
                }
            }
        }
    }

    pub(crate) fn act_on_board(
        &mut self,
        action: BoardAction,
        setup: &mut Setup,
        effects: &mut Effects,
    ) {
        if let Some(editing) = &mut self.editing {
            return editing.act_on_board(action, setup);
        }
        let mut position = self.position();
        self.last_slide = position.play(action, setup, effects);
        match action {
            BoardAction::Restart => position = Position::at(self.start),
            BoardAction::Tap(_) if self.last_slide.is_none() => return self.pause(),
            _ if self.last_slide.is_none() => return,
            _ => {}
        }
        // A move along the answer's path is a step of its replay. Any other leaves the path, and
        // the answer waits where it was left.
        if let Some(answer) = self.answer_mut() {
            let step = match action {
                BoardAction::Restart => (answer.from == position).then_some(0),
                _ => answer.step_near(position.board()),
            };
            answer.follow_by_hand(step.unwrap_or(answer.replay.step), effects);
            if step.is_some() {
                position = answer.from.clone();
            }
        }
        self.position = position;
    }

    /// To solve from the user's position.
    fn request(&self, setup: &Setup) -> Option<Request> {
        setup.request().and_then(|it| it.with_boards((*self.position.board(), None))).ok()
    }

    fn begin(&mut self, wanted: Replay, setup: &Setup, effects: &mut Effects) {
        let Some(request) = self.request(setup) else { return };
        self.stop(effects);
        // A second search must not take a short answer away.
        let known = self.followed().and_then(Answer::moves_to_keep);
        self.kept = Some(Answer::begin(request, self.position.clone(), known, wanted, effects));
        self.is_answer_current = true;
    }

    /// Goes to a place in the answer, solving first if there is none.
    pub(crate) fn replay_from(&mut self, wanted: Replay, setup: &Setup, effects: &mut Effects) {
        let has_moves = self.followed().is_some_and(|answer| answer.moves().is_some());
        match &mut self.kept {
            Some(answer) if has_moves => answer.steer(&|_, _| wanted, effects),
            _ => self.begin(wanted, setup, effects),
        }
    }

    fn return_to_answer(&mut self) -> Option<&mut Answer> {
        self.position = self.answer()?.from.clone();
        self.editing = None;
        self.answer_mut()
    }

    fn steer(&mut self, change: &dyn Fn(Replay, usize) -> Replay, effects: &mut Effects) {
        if let Some(answer) = self.return_to_answer() {
            answer.steer(change, effects);
        }
    }

    pub(crate) fn pause(&mut self) {
        if let Some(answer) = &mut self.kept {
            answer.replay.is_playing = false;
        }
    }

    pub(crate) fn stop(&mut self, effects: &mut Effects) {
        if let Some(answer) = &mut self.kept {
            answer.stop(effects);
        }
    }

    /// Drops the answer and ends any editing, so that only the user's own moves count.
    pub(crate) fn leave_to_the_user(&mut self, effects: &mut Effects) {
        self.stop(effects);
        (self.kept, self.editing) = (None, None);
    }

    /// Stops the search, and drops its answer unless that has moves.
    fn cancel(&mut self, effects: &mut Effects) {
        self.stop(effects);
        self.kept.take_if(|answer| answer.moves().is_none());
    }

    pub(crate) fn tick_interval(&self) -> Option<u32> {
        self.followed()?.replay.is_playing.then(|| self.speed.millis_per_move())
    }

    pub(crate) fn tick(&mut self, effects: &mut Effects) {
        if let Some(answer) = self.kept.as_mut().filter(|answer| answer.replay.is_playing) {
            answer.go(Replay { step: answer.replay.step + 1, is_playing: true }, effects);
        }
    }

    pub(crate) fn stand_at(&mut self, position: Position, setup: &Setup) {
        (self.start, self.position, self.last_slide) = (*setup.start(), position, None);
    }

    /// Text that cannot be read yet changes nothing here: the boards are still the last good ones.
    pub(crate) fn follow(&mut self, setup: &Setup, effects: &mut Effects) {
        if self.start != *setup.start() {
            self.stand_at(Position::at(*setup.start()), setup);
        }
        let origin = self.position.origin();
        let Some(answer) = &mut self.kept else { return };
        let asked = Request::new(*answer.from.board(), Some(setup.goal()), setup.method()).ok();
        let is_same_game = [origin, self.start].contains(&answer.from.origin());
        let asked = asked.filter(|asked| is_same_game && asked.is_same_search(&answer.request));
        self.is_answer_current = asked.is_some();
        match asked {
            Some(asked) => answer.request = asked,
            None => self.cancel(effects),
        }
        if self.followed().is_none() || self.editing.is_some() {
            self.pause();
        }
    }

    pub(crate) fn write(&self, setup: &Setup, pairs: &mut Pairs) {
        if setup.refusal(Field::Start).is_none() {
            self.position.write(pairs);
        }
        if let Some(answer) = self.followed() {
            write_answer(answer, "step", pairs);
        }
    }

    /// Takes the `solution` of a link or a memo as the answer, if it is one to this puzzle.
    pub(crate) fn recall(&mut self, pairs: &Pairs, setup: &Setup, effects: &mut Effects) {
        if let Some(letters) = pairs.get("solution")
            && let Ok(end) = Position::reached(setup.goal(), letters)
            && !end.moves().is_empty()
            && end.origin() == *self.position.board()
            && let Some(request) = self.request(setup).filter(Request::is_automatic)
        {
            self.stop(effects);
            self.kept = Some(Answer::known(request, self.position.clone(), Some(end.moves())));
            self.is_answer_current = true;
        }
    }

    pub(crate) fn write_memo(&self, pairs: &mut Pairs) {
        pairs.push("position", self.position.clone());
        pairs.push("notation", self.notation.name());
        if let Some(answer) = self.answer() {
            write_answer(answer, "solve-step", pairs);
            if answer.from != self.position {
                pairs.push("solved-from", answer.from.clone());
            }
        }
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs, setup: &Setup, effects: &mut Effects) {
        let read = |key| pairs.get(key).and_then(Position::parse);
        // The answer is asked for where it began, even if the user has since left its path.
        if let Some(from) = read("solved-from").or_else(|| read("position")) {
            self.stand_at(from, setup);
        }
        self.follow(setup, effects);
        if let (None, Some(step)) = (self.followed(), pairs.number("solve-step")) {
            self.recall(pairs, setup, effects);
            self.replay_from(Replay::paused_at(step), setup, effects);
            if let Some(answer) = &mut self.kept {
                answer.is_restored = true;
            }
        }
        if let Some(position) = read("position") {
            self.position = position;
        }
    }
}

fn write_answer(answer: &Answer, step_key: &str, pairs: &mut Pairs) {
    pairs.push(step_key, answer.step_wanted().to_string());
    if let Some(moves) = answer.moves_to_keep() {
        pairs.push("solution", moves::letters(moves, Letters::Blank));
    }
}

impl Editing {
    fn act_on_board(&mut self, action: BoardAction, setup: &mut Setup) {
        let board = setup.board(self.field);
        let (first, second) = match (action, self.picked.take()) {
            (BoardAction::Tap(cell), None) => {
                self.picked = Some(cell);
                return;
            }
            (BoardAction::Tap(cell), Some(first)) => (first, Some(cell)),
            (BoardAction::Push(direction, Some(from)), _) => {
                (from, board.size().neighbour(from, direction))
            }
            _ => return,
        };
        if let Some(second) = second {
            setup.set(self.field, swapped(&board, first, second));
        }
    }
}

fn copy(answer: &Answer, form: CopyAs, lang: Lang) -> Option<String> {
    let (start, moves) = (answer.from.board(), answer.moves()?);
    Some(match form {
        CopyAs::Line(notation) => notation.write(start, moves, answer.request.method().letters()),
        CopyAs::List => slides::list(start, moves, lang),
        CopyAs::Boards => slides::boards(start, moves, lang),
    })
}
