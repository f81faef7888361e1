//! The Search view: travelling through the steps of a search.

pub mod examples;
mod viewer;

use jiugong_core::link::Pairs;
use jiugong_core::read::{self, whole_number};
use jiugong_core::refusal::Refusal;
use jiugong_core::request::Request;
use jiugong_core::solver::Board;
use jiugong_core::trace::scene::{Cue, Scene, Selection, Sighting};
use jiugong_words::Lang;
use jiugong_words::figure::ImageFormat;
use jiugong_words::search::step_table::step_table;
use jiugong_words::search::summary;
use jiugong_words::table::TableFormat;

use crate::effect::{Effect, Effects, JobId};
use crate::replay::Replay;
use crate::setup::Setup;
pub use viewer::Viewer;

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
    /// This list now has this row at its top.
    Scrolled(usize, usize),
    /// Stops the recording, or takes it up again.
    Record(bool),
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
    pub viewer: Viewer,
    /// The search on show or on its way. It stays while the fields cannot be searched.
    request: Option<Request>,
    visit: Option<Visit>,
    /// The step at which the next search opens, if not at its beginning.
    opening_step: Option<usize>,
    was_shown: bool,
    /// The step wanted. It may lie beyond what is recorded so far.
    pub replay: Replay,
    speed: Option<u32>,
    /// The step field's text, from when it is typed until another control moves the step.
    pub step_text: Option<String>,
    pub find_text: String,
    pub find_refusal: Option<Refusal>,
    selection: Selection,
    /// Of each list. `None` until a scene has chosen them.
    top_rows: Option<[usize; 2]>,
    /// The step table is to be saved, once it comes.
    sheet_format: Option<TableFormat>,
    pub picture: Picture,
    pub defined: Option<usize>,
}

impl Model {
    pub fn speed(&self) -> u32 {
        self.speed.unwrap_or(SPEEDS[0])
    }

    /// It may still be of the step or the search before.
    pub fn scene(&self) -> Option<&Scene> {
        self.viewer.scene.as_deref()
    }

    /// The scene, if it is of the search that is asked for.
    fn current_scene(&self) -> Option<&Scene> {
        self.scene().filter(|scene| Some(scene.request) == self.request)
    }

    /// The scene is of an earlier puzzle or method, and stays only until its successor comes.
    pub fn is_behind(&self) -> bool {
        self.scene().is_some() && self.current_scene().is_none()
    }

    /// What the controls show and move from: the step wanted, as far as it is recorded.
    pub fn step(&self) -> usize {
        self.replay.step.min(self.last_step())
    }

    fn last_step(&self) -> usize {
        self.current_scene().map_or(usize::MAX, |scene| scene.whole.last_step)
    }

    /// The last step, once no more are coming.
    fn final_step(&self) -> Option<usize> {
        let whole = &self.current_scene()?.whole;
        (!whole.is_recording || self.viewer.is_stopped).then_some(whole.last_step)
    }

    pub(crate) fn update(&mut self, msg: Msg, lang: Lang, effects: &mut Effects) {
        let step = self.step();
        match msg {
            Msg::Seek(step) => self.go(Replay::paused_at(step)),
            Msg::Next => self.go(Replay::paused_at(step.saturating_add(1))),
            Msg::Previous => self.go(Replay::paused_at(step.saturating_sub(1))),
            Msg::PlayOrPause => {
                self.go(
                    Replay { step, ..self.replay }.toggled(self.final_step().unwrap_or(usize::MAX))
                );
            }
            Msg::SetSpeed(speed) => self.speed = Some(speed.max(1)),
            Msg::TypeStep(text) => {
                self.go(Replay::paused_at(whole_number("step", &text).unwrap_or(step)));
                self.step_text = Some(text);
            }
            Msg::EndVisit => self.opening_step = self.visit.take().map(|visit| visit.own_step),
            Msg::Select(board) => self.select(board),
            Msg::SelectPlace(place) => {
                (self.selection, self.top_rows) = (Selection::Place(place), None)
            }
            Msg::Find(text) => self.find(text),
            Msg::Scrolled(list, row) => self.top_rows.iter_mut().for_each(|rows| rows[list] = row),
            Msg::Record(goes_on) => self.viewer.record(goes_on, effects),
            Msg::Show(picture) => (self.picture, self.top_rows) = (picture, None),
            Msg::Define(counter) => {
                self.defined = Some(counter).filter(|_| self.defined != Some(counter))
            }
            Msg::SaveTree(format) => {
                if let Some(scene) = self.scene() {
                    effects.save(summary::tree_to_save(scene, lang).file("tree", format));
                }
            }
            Msg::SaveSteps(format) => self.sheet_format = Some(format),
        }
    }

    pub fn is_step_text_wrong(&self) -> bool {
        let is_step = |step| self.final_step().is_none_or(|last| step <= last);
        let is_wrong =
            |text: &str| !text.is_empty() && !whole_number("step", text).is_ok_and(is_step);
        self.step_text.as_deref().map(str::trim).is_some_and(is_wrong)
    }

    pub(crate) fn go(&mut self, replay: Replay) {
        self.step_text = None;
        self.seek(replay);
    }

    /// The lists keep their scroll unless the step changes.
    fn seek(&mut self, replay: Replay) {
        let before = self.step();
        self.replay = self.final_step().map_or(replay, |last| replay.within(last));
        self.top_rows.take_if(|_| self.replay.step != before);
    }

    fn find(&mut self, text: String) {
        let Some(size) = self.request.map(|request| request.puzzle().size()) else { return };
        let board = read::boards(&text, Some(size)).and_then(|(board, _)| match board.size() {
            found if found == size => Ok(board),
            found => Err(Refusal::OtherSize(found, size)),
        });
        self.select(board.clone().ok());
        self.find_refusal = board.err().filter(|_| !text.trim().is_empty());
        self.find_text = text;
    }

    fn select(&mut self, board: Option<Board>) {
        const ROWS_IN_SIGHT: usize = 4;
        self.selection = board.map_or(Selection::None, Selection::Board);
        (self.find_text, self.find_refusal) =
            (board.map(|board| board.to_string()).unwrap_or_default(), None);
        // A row that is in sight already stays under the finger that picked it.
        let lists = self.scene().into_iter().flat_map(|scene| &scene.lists);
        let mut in_sight =
            lists.zip(self.top_rows.into_iter().flatten()).flat_map(|(list, top)| {
                list.rows.iter().skip(top.saturating_sub(list.first)).take(ROWS_IN_SIGHT)
            });
        if board.is_some_and(|board| !in_sight.any(|node| node.board == board)) {
            self.top_rows = None;
        }
    }

    fn cue(&self) -> Option<Cue> {
        Some(Cue {
            request: self.request?,
            step: self.replay.step,
            selection: self.selection,
            top_rows: self.top_rows,
            keeps_recording: !self.viewer.is_stopped,
            wants_sheet: self.sheet_format.is_some(),
        })
    }

    pub(crate) fn receive(
        &mut self,
        job: JobId,
        sighting: Sighting,
        lang: Lang,
        effects: &mut Effects,
    ) {
        let Some(answered) = self.viewer.receive(job, sighting) else { return };
        let Some(scene) = self.viewer.scene.as_deref() else { return };
        let is_latest = Some(&answered) == self.cue().as_ref();
        if let Some(sheet) = &scene.sheet
            && let Some(format) = self.sheet_format.take()
        {
            effects.save(step_table(sheet, lang).file("steps", format));
        }
        if self.selection == answered.selection && matches!(self.selection, Selection::Place(_)) {
            self.selection = scene.selected.map_or(Selection::None, Selection::Board);
            self.find_text = scene.selected.map(|board| board.to_string()).unwrap_or_default();
            self.find_refusal = None;
        }
        let (tops, shown) = (scene.lists.each_ref().map(|list| list.top), scene.account.number);
        if answered.top_rows.is_none() {
            scroll_lists(tops, effects);
        }
        let has_arrived = self.final_step().is_some() || shown == answered.step;
        self.seek(self.replay);
        if is_latest && has_arrived {
            self.top_rows = self.top_rows.or(Some(tops));
            self.viewer.count_as_answer_to(self.cue());
        }
    }

    pub(crate) fn fail(&mut self, job: JobId) {
        self.viewer.fail(job);
    }

    pub(crate) fn leave(&mut self, effects: &mut Effects) {
        self.viewer.rest(effects);
    }

    pub fn visit(&self) -> Option<&Setup> {
        self.visit.as_ref().map(|visit| &visit.setup)
    }

    pub(crate) fn visit_mut(&mut self) -> Option<&mut Setup> {
        self.visit.as_mut().map(|visit| &mut visit.setup)
    }

    pub(crate) fn watch(&mut self, request: &Request, step: usize, own: &Setup) {
        let own_step = self.visit.take().map_or(self.replay.step, |visit| visit.own_step);
        // A time limit means nothing here, and must not come with the puzzle if it is adopted.
        let request = request.with_time_limit(own.method().time_limit);
        if !own.request().is_ok_and(|own| own.is_same_search(&request)) {
            let own_boards = (*own.start(), own.goal());
            self.visit = Some(Visit { setup: Setup::of(&request), own_boards, own_step });
        }
        self.opening_step = Some(step);
    }

    pub(crate) fn adopt_visit(&mut self) {
        self.visit = None;
    }

    /// Asks for the scene that the state calls for, while the view is on screen.
    pub(crate) fn follow(&mut self, own: &Setup, is_shown: bool, effects: &mut Effects) {
        self.visit.take_if(|visit| visit.own_boards != (*own.start(), own.goal()));
        self.replay.is_playing &= is_shown;
        let was_shown = std::mem::replace(&mut self.was_shown, is_shown);
        if !is_shown {
            return self.leave(effects);
        }
        let request = self.visit().unwrap_or(own).request().ok();
        if let Some(request) = request.filter(|it| it.puzzle().is_solvable()) {
            self.turn_to(request);
        }
        if let Some(rows) = self.top_rows.filter(|_| !was_shown) {
            scroll_lists(rows, effects);
        }
        if let Some(cue) = self.cue() {
            self.viewer.ask(cue, effects);
        }
    }

    fn turn_to(&mut self, request: Request) {
        let old = self.request.replace(request);
        if old != Some(request) {
            if old.is_some_and(|old| !old.is_same_search(&request)) {
                self.go(Replay::default());
            }
            (self.top_rows, self.viewer.is_stopped) = (None, false);
            self.find(self.find_text.clone());
        }
        if let Some(step) = self.opening_step.take() {
            self.go(Replay::paused_at(step));
        }
    }

    pub(crate) fn write(&self, pairs: &mut Pairs) {
        // While the record is being made, the step wanted may lie beyond it.
        pairs.push("step", self.replay.step.to_string());
    }

    pub(crate) fn write_place(&self, pairs: &mut Pairs) {
        if let Some(request) = self.visit().and_then(|visit| visit.request().ok()) {
            pairs.push("visit", request);
        }
    }

    pub(crate) fn write_memo(&self, pairs: &mut Pairs) {
        pairs.push_if_short("find", &self.find_text);
        if self.was_shown || self.opening_step.is_some() {
            pairs.push("search-step", self.opening_step.unwrap_or(self.replay.step).to_string());
        }
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs, own: &Setup, is_other_puzzle: bool) {
        let visit = pairs.get("visit").and_then(|link| Request::try_from(link.to_owned()).ok());
        if is_other_puzzle || visit != self.visit().and_then(|it| it.request().ok()) {
            self.visit = None;
            visit.iter().for_each(|request| self.watch(request, 0, own));
            self.opening_step = pairs.number("search-step");
        }
    }

    pub(crate) fn tick_interval(&self) -> Option<u32> {
        let is_playing = self.replay.is_playing && self.current_scene().is_some();
        is_playing.then(|| (1000 / self.speed()).max(33))
    }

    pub(crate) fn tick(&mut self, millis: u32) {
        let speed = u64::from(self.speed());
        // Fast play keeps to its speed even when frames come late.
        let steps = if speed > 30 { (speed * u64::from(millis.min(250)) / 1000).max(1) } else { 1 };
        if self.replay.is_playing {
            self.go(Replay { step: self.step().saturating_add(steps as usize), is_playing: true });
        }
    }
}

fn scroll_lists(top_rows: [usize; 2], effects: &mut Effects) {
    for (id, row) in LIST_IDS.into_iter().zip(top_rows) {
        effects.push(Effect::Scroll(id, row * ROW_HEIGHT));
    }
}
