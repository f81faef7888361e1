//! The Search view: travelling through the steps of a search.

pub mod examples;
pub mod explanation;
mod run;

pub use run::Run;

use jiugong_solver::{Board, Search};

use super::address::whole_number;
use super::replay::Replay;
use super::setup::Setup;
use super::{Effect, Effects};
use crate::figure::ImageFormat;
use crate::link::Pairs;
use crate::problem::Problem;
use crate::read;
use crate::request::Request;
use crate::table::TableFormat;
use crate::text::Lang;
use crate::trace::step_table::{DEFAULT_STEPS, step_table};

/// Steps a second.
pub const SPEEDS: [u32; 7] = [1, 3, 10, 100, 1000, 10_000, 100_000];
/// In CSS pixels. Only the rows near the visible ones are drawn, so all must be this tall.
pub const ROW_HEIGHT: usize = 44;
pub const LIST_IDS: [&str; 2] = ["open-list", "closed-list"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Picture {
    #[default]
    Tree,
    Tables,
    Map,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Seek(usize),
    Next,
    Previous,
    PlayOrPause,
    SetSpeed(u32),
    /// The text of the step field.
    TypeStep(String),
    Select(Option<Board>),
    SelectPlace(usize),
    Find(String),
    /// CLOSED, or else OPEN, now has this row at its top.
    Scrolled(bool, usize),
    Show(Picture),
    /// Shows this counter's definition, or hides it if it is shown.
    Define(usize),
    /// Back to the user's own puzzle.
    EndVisit,
    SaveTree(ImageFormat),
    SaveSteps(TableFormat),
}

/// An example or a finding, shown in place of the user's own puzzle and method.
struct Visit {
    setup: Setup,
    /// The user's start and goal. Changing them ends the visit.
    own_boards: (Board, Board),
    own_step: usize,
}

#[derive(Default)]
pub struct Model {
    /// It stays while the fields cannot be searched, and while the view is out of sight.
    pub run: Option<Run>,
    visit: Option<Visit>,
    /// The step at which the next run opens, if not at its beginning.
    cue: Option<usize>,
    was_shown: bool,
    /// A search that must have its pattern tables before it can be recorded.
    pub waiting: Option<Search>,
    /// The step wanted. It may lie beyond what is recorded so far.
    pub replay: Replay,
    speed: Option<u32>,
    /// The step field's text, from when it is typed until another control moves the step.
    pub step_text: Option<String>,
    pub find_text: String,
    pub find_problem: Option<Problem>,
    pub top_rows: [usize; 2],
    pub picture: Picture,
    pub defined: Option<usize>,
}

impl Model {
    pub fn speed(&self) -> u32 {
        self.speed.unwrap_or(SPEEDS[0])
    }

    pub(super) fn update(&mut self, msg: Msg, lang: Lang, effects: &mut Effects) {
        if msg == Msg::EndVisit {
            self.cue = self.visit.take().map(|visit| visit.own_step);
        }
        let Some(run) = &mut self.run else { return };
        let (step, last) = (run.step.number, run.trace.last_step());
        match msg {
            Msg::Seek(step) => self.go(Replay::paused_at(step), effects),
            Msg::Next => self.go(Replay::paused_at(step + 1), effects),
            Msg::Previous => self.go(Replay::paused_at(step.saturating_sub(1)), effects),
            Msg::PlayOrPause => self.go(Replay { step, ..self.replay }.toggled(last), effects),
            Msg::SetSpeed(speed) => self.speed = Some(speed.max(1)),
            Msg::TypeStep(text) => {
                let step = whole_number("step", &text).unwrap_or(step);
                self.go(Replay::paused_at(step), effects);
                self.step_text = Some(text);
            }
            Msg::EndVisit => {}
            Msg::Select(board) => self.select(board, effects),
            Msg::SelectPlace(place) => {
                let board = run.map.as_ref().and_then(|map| map.latest(place, step));
                self.select(board, effects);
            }
            Msg::Find(text) => self.find(text, effects),
            Msg::Scrolled(is_closed, row) => self.top_rows[usize::from(is_closed)] = row,
            Msg::Show(picture) => {
                self.picture = picture;
                self.scroll_lists(effects);
            }
            Msg::Define(counter) => {
                self.defined = Some(counter).filter(|_| self.defined != Some(counter))
            }
            Msg::SaveTree(format) => {
                effects.save(
                    run.draw_tree(lang).with_caption(&run.caption(lang)).file("tree", format),
                );
            }
            Msg::SaveSteps(format) => {
                effects.save(step_table(&run.trace, DEFAULT_STEPS, lang).file("steps", format))
            }
        }
    }

    pub fn is_step_text_wrong(&self) -> bool {
        let Some((text, run)) = self.step_text.as_ref().zip(self.run.as_ref()) else {
            return false;
        };
        let is_step = |step| run.trace.is_recording() || step <= run.trace.last_step();
        !text.trim().is_empty() && !whole_number("step", text).is_ok_and(is_step)
    }

    pub(super) fn go(&mut self, replay: Replay, effects: &mut Effects) {
        self.step_text = None;
        self.seek(replay, effects);
    }

    /// The lists keep their scroll unless the step changes.
    fn seek(&mut self, replay: Replay, effects: &mut Effects) {
        self.replay = replay;
        let Some(run) = &mut self.run else { return };
        if !run.trace.is_recording() {
            self.replay = replay.within(run.trace.last_step());
        }
        let before = run.step.number;
        run.show(replay.step);
        if run.step.number != before {
            self.scroll_lists(effects);
        }
    }

    fn find(&mut self, text: String, effects: &mut Effects) {
        let Some(size) = self.run.as_ref().map(|run| run.request.puzzle().size()) else { return };
        let board = read::boards(&text, Some(size)).and_then(|(board, _)| match board.size() {
            found if found == size => Ok(board),
            found => Err(Problem::OtherSize(found, size)),
        });
        self.select(board.clone().ok(), effects);
        self.find_problem = board.err().filter(|_| !text.trim().is_empty());
        self.find_text = text;
    }

    fn select(&mut self, board: Option<Board>, effects: &mut Effects) {
        let Some(run) = &mut self.run else { return };
        run.select(board);
        (self.find_text, self.find_problem) =
            (board.map(|board| board.to_string()).unwrap_or_default(), None);
        // A row that is in sight already stays under the finger that picked it.
        if let Some((is_closed, row)) = run.selected_row()
            && !(0..4).contains(&row.wrapping_sub(self.top_rows[usize::from(is_closed)]))
        {
            self.scroll_lists(effects);
        }
    }

    /// Brings the selected row into sight, or else the head of OPEN and the end of CLOSED.
    fn scroll_lists(&mut self, effects: &mut Effects) {
        let Some(run) = &self.run else { return };
        self.top_rows = [0, run.step.closed.len().saturating_sub(1)];
        if let Some((is_closed, row)) = run.selected_row() {
            self.top_rows[usize::from(is_closed)] = row.saturating_sub(1);
        }
        self.restore_scroll(effects);
    }

    fn restore_scroll(&self, effects: &mut Effects) {
        for (id, row) in LIST_IDS.into_iter().zip(self.top_rows) {
            effects.push(Effect::Scroll(id, row * ROW_HEIGHT));
        }
    }

    pub fn visit(&self) -> Option<&Setup> {
        self.visit.as_ref().map(|visit| &visit.setup)
    }

    pub(super) fn visit_mut(&mut self) -> Option<&mut Setup> {
        self.visit.as_mut().map(|visit| &mut visit.setup)
    }

    pub(super) fn watch(&mut self, request: &Request, step: usize, own: &Setup) {
        let own_step = self.visit.take().map_or(self.replay.step, |visit| visit.own_step);
        // A time limit means nothing here, and must not come with the puzzle if it is adopted.
        let request = request.with_time_limit(own.method().time_limit);
        if !own.request().is_ok_and(|own| own.is_same_search(&request)) {
            let own_boards = (*own.start(), own.goal());
            self.visit = Some(Visit { setup: Setup::of(&request), own_boards, own_step });
        }
        self.cue = Some(step);
    }

    pub(super) fn adopt_visit(&mut self) {
        self.visit = None;
    }

    /// Replaces the run once the view is on screen and the fields ask for another search.
    pub(super) fn follow(&mut self, own: &Setup, is_shown: bool, effects: &mut Effects) {
        self.visit.take_if(|visit| visit.own_boards != (*own.start(), own.goal()));
        self.replay.is_playing &= is_shown;
        self.waiting = None;
        let request = self.visit().unwrap_or(own).request().ok();
        let was_shown = std::mem::replace(&mut self.was_shown, is_shown);
        let Some(request) = request.filter(|it| is_shown && it.puzzle().is_solvable()) else {
            return;
        };
        if let Some(old) = self.run.take_if(|run| run.request != request)
            && !old.request.is_same_search(&request)
        {
            self.replay = Replay::default();
        }
        if let Some(step) = self.cue.take() {
            self.go(Replay::paused_at(step), effects);
        }
        if self.run.is_none() {
            self.waiting =
                Some(request.search()).filter(|search| search.tables_progress().is_some());
            if self.waiting.is_none() {
                self.run = Some(Run::new(request));
                self.go(self.replay, effects);
                self.find(self.find_text.clone(), effects);
                self.scroll_lists(effects);
            }
        } else if !was_shown {
            self.restore_scroll(effects);
        }
    }

    pub(super) fn write(&self, pairs: &mut Pairs) {
        // While the record is being made, the step wanted may lie beyond it.
        pairs.push("step", self.replay.step.to_string());
    }

    pub(super) fn write_place(&self, pairs: &mut Pairs) {
        if let Some(request) = self.visit().and_then(|visit| visit.request().ok()) {
            pairs.push("visit", request);
        }
    }

    pub(super) fn write_memo(&self, pairs: &mut Pairs) {
        pairs.push_if_short("find", &self.find_text);
        if self.was_shown || self.cue.is_some() {
            pairs.push("search-step", self.cue.unwrap_or(self.replay.step).to_string());
        }
    }

    pub(super) fn read_memo(&mut self, pairs: &Pairs, own: &Setup, is_other_puzzle: bool) {
        let visit = pairs.get("visit").and_then(|link| Request::try_from(link.to_owned()).ok());
        if is_other_puzzle || visit != self.visit().and_then(|it| it.request().ok()) {
            self.visit = None;
            visit.iter().for_each(|request| self.watch(request, 0, own));
            self.cue = pairs.number("search-step");
        }
    }

    pub(super) fn tick_interval(&self) -> Option<u32> {
        let Some(run) = &self.run else { return self.waiting.as_ref().map(|_| 1) };
        match self.replay.is_playing {
            _ if run.is_recording() && !self.replay.is_playing => Some(1),
            true => Some((1000 / self.speed()).max(33)),
            false => None,
        }
    }

    pub(super) fn tick(&mut self, millis: u32, effects: &mut Effects) {
        let speed = self.speed();
        if let Some(search) = &mut self.waiting {
            (0..12).for_each(|_| search.build_tables());
        }
        let Some(run) = &mut self.run else { return };
        let was_recording = run.trace.is_recording();
        run.record();
        if self.replay.is_playing {
            // Fast play keeps to its speed even when frames come late.
            let steps = if speed > 30 {
                (u64::from(speed) * u64::from(millis.min(250)) / 1000).max(1)
            } else {
                1
            };
            let step = run.step.number + steps as usize;
            self.go(Replay { step, is_playing: true }, effects);
        } else if was_recording
            && (self.replay.step != run.step.number || !run.trace.is_recording())
        {
            self.seek(self.replay, effects);
        }
    }
}
