//! The Search view: travelling through the steps of a search, or racing several.

pub mod examples;
mod links;
mod plots;
mod program;
pub mod race;
mod selecting;
mod stepping;
mod viewer;
mod visit;

use jiugong_core::check::program::run::Digest;
use jiugong_core::problem::{AnyRequest, State};
use jiugong_core::question::Question;
use jiugong_core::refusal::Refusal;
use jiugong_core::solver::{Algorithm, Heuristic};
use jiugong_core::trace::scene::{Scene, SceneReply, SceneRequest, Selection};
use jiugong_words::Lang;
use jiugong_words::figure::ImageFormat;
use jiugong_words::search::summary;

use crate::effect::{Effect, Effects, JobId};
use crate::query::Query;
use crate::replay::Replay;
use crate::setup::Setup;
use plots::Plots;
pub use program::{Program, WatchProgram};
use race::{Entrant, Race};
pub use stepping::SPEEDS;
use viewer::Viewer;
use visit::Visit;
pub use visit::Watch;

/// In CSS pixels. Only the rows near the visible ones are drawn, so all must be this tall.
pub const ROW_HEIGHT: usize = 44;
pub const LIST_IDS: [&str; 2] = ["open-list", "closed-list"];
pub const OVERVIEW_SLOT: usize = 0;

/// What stands beside the tree or, on a phone, in its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    /// With the tree, where there is room. A puzzle has none, and opens on the tree.
    #[default]
    Graph,
    /// With the pseudocode, where there is room.
    Tree,
    Code,
    Tables,
    Map,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Seek(usize),
    Next,
    Previous,
    PlayOrPause,
    /// The text of the step field.
    TypeStep(String),
    SetSpeed(u32),
    ByLines(bool),
    Ask(bool),
    Select(Option<State>),
    SelectPlace(usize),
    /// Whether the whole tree is shown, as dots.
    Overview(bool),
    /// Goes from the overview to this dot's node.
    SelectDot(usize),
    Find(String),
    /// This list now has this row at its top.
    Scrolled(usize, usize),
    /// Stops the recording, or takes it up again.
    Record(bool),
    Show(Pane),
    ShowSettings(bool),
    /// Shows this counter's definition, or hides it if it is shown.
    Define(usize),
    /// Back to the user's own puzzle.
    EndVisit,
    SaveTree(ImageFormat),
    ToggleRace,
    Race(race::Msg),
}

#[derive(Default)]
pub struct Model {
    pub viewer: Viewer,
    /// The search on show or on its way. It stays while the fields cannot be searched.
    request: Option<AnyRequest>,
    /// The program whose log that is.
    shown_program: Option<Digest>,
    is_searchable: bool,
    visit: Option<Visit>,
    /// The program that was watched last, for Forward.
    last_program: Option<Program>,
    recalled: Option<program::Recalled>,
    /// The program's log is to open at its first wrong step, which is not known yet.
    seeks_fault: bool,
    /// The step at which the next search opens, if not at its beginning.
    opening_step: Option<usize>,
    was_shown: bool,
    is_covered: bool,
    /// The step wanted. It may lie beyond what is recorded so far.
    pub replay: Replay,
    /// The substep of that step that is wanted, if not all of it. It may lie beyond the last.
    substep: Option<usize>,
    pub is_by_lines: bool,
    /// Whether the order of OPEN is kept from the audience.
    pub is_asking: bool,
    speed: Option<u32>,
    /// The step field's text, from when it is typed until another control moves the step.
    pub step_text: Option<String>,
    pub find_text: String,
    pub find_refusal: Option<Refusal>,
    selection: Selection,
    /// A board that is typed is followed from step to step. One that is clicked is let go.
    is_selection_typed: bool,
    /// The row at the top of each list. `None` until a scene has chosen them.
    top_rows: Option<[usize; 2]>,
    pub pane: Pane,
    /// The settings cover the pane.
    pub shows_settings: bool,
    pub defined: Option<usize>,
    pub shows_overview: bool,
    pub overview: Plots,
    pub race: Race,
}

impl Model {
    /// The latest scene, which may still be of the step or the search before.
    pub fn scene(&self) -> Option<&Scene> {
        self.viewer.scene.as_deref()
    }

    /// The scene, if it is of the search that is asked for.
    fn current_scene(&self) -> Option<&Scene> {
        self.scene().filter(|scene| Some(&scene.request) == self.request.as_ref())
    }

    /// The scene is of an earlier puzzle or method, and stays only until its successor comes.
    pub fn is_behind(&self) -> bool {
        self.scene().is_some() && self.current_scene().is_none()
    }

    /// What the fields, or the visit, ask for; if it can be searched. A program may search any puzzle.
    pub fn request_for(&self, own: &Setup) -> Option<AnyRequest> {
        let request = self.visit().unwrap_or(own).any_request().ok()?;
        (request.is_solvable() || self.program().is_some()).then_some(request)
    }

    pub(crate) fn update(&mut self, msg: Msg, own: &Setup, lang: Lang, effects: &mut Effects) {
        match msg {
            Msg::Seek(_) | Msg::Next | Msg::Previous | Msg::PlayOrPause | Msg::TypeStep(_) => {
                self.travel(msg);
            }
            Msg::SetSpeed(speed) => self.speed = Some(speed.max(1)),
            // The step on show is walked again.
            Msg::ByLines(is_on) => (self.is_by_lines, self.substep) = (is_on, is_on.then_some(0)),
            Msg::Ask(is_on) => self.is_asking = is_on,
            Msg::EndVisit => self.end_visit(),
            Msg::Select(state) => self.pick(state),
            Msg::SelectPlace(place) => {
                self.selection = Selection::Place(place);
                self.is_selection_typed = false;
                self.top_rows = None;
            }
            Msg::Overview(is_on) => {
                self.shows_overview = is_on;
                self.overview.suspend(effects);
            }
            Msg::SelectDot(dot) => {
                self.pick(self.overview.dots().first().and_then(|dots| dots.state(dot)));
                self.shows_overview = false;
            }
            Msg::Find(text) => {
                self.find(text);
                self.is_selection_typed = true;
            }
            Msg::Scrolled(list, row) => self.scrolled(list, row, effects),
            Msg::Record(goes_on) => self.viewer.record(goes_on, effects),
            Msg::Show(pane) => {
                self.pane = pane;
                self.shows_settings = false;
                self.top_rows = None;
            }
            Msg::ShowSettings(is_on) => (self.shows_settings, self.top_rows) = (is_on, None),
            Msg::Define(counter) => {
                self.defined = (self.defined != Some(counter)).then_some(counter)
            }
            Msg::SaveTree(format) => {
                if let Some(scene) = self.scene() {
                    effects.save(summary::tree_to_save(scene, lang).file("tree", format));
                }
            }
            Msg::ToggleRace if self.race.is_on => (self.race.is_on, self.top_rows) = (false, None),
            Msg::ToggleRace => {
                let setup = self.visit().unwrap_or(own);
                let options = setup.any_method().options();
                let heuristic =
                    (!setup.has_formula() && !setup.graph.is_on).then_some(options.heuristic);
                self.begin_race(vec![Entrant { algorithm: options.algorithm, heuristic }]);
            }
            Msg::Race(msg) => self.race.update(msg, effects),
        }
    }

    fn begin_race(&mut self, entrants: Vec<Entrant>) {
        self.shows_settings = false;
        self.replay.is_playing = false;
        self.step_text = None;
        self.race.begin(entrants);
    }

    pub(crate) fn race_own_puzzle(&mut self, entrants: &[(Algorithm, Option<Heuristic>)]) {
        let entrant = |&(algorithm, heuristic)| Entrant { algorithm, heuristic };
        self.end_visit();
        self.begin_race(entrants.iter().map(entrant).collect());
    }

    pub(crate) fn works(&mut self) -> [&mut Query; 2] {
        [&mut self.overview.work, &mut self.race.plots.work]
    }

    fn wanted(&self) -> Option<SceneRequest> {
        Some(SceneRequest {
            request: self.request.clone()?,
            program: self.shown_program,
            output: None,
            step: self.replay.step,
            substep: self.substep,
            selection: self.selection,
            top_rows: self.top_rows,
            keeps_recording: !self.viewer.is_stopped,
            wants_map: self.pane == Pane::Map,
        })
    }

    pub(crate) fn receive(&mut self, job: JobId, scene_reply: SceneReply, effects: &mut Effects) {
        let Some(answered) = self.viewer.receive(job, scene_reply) else { return };
        if self.go_to_fault() {
            return;
        }
        let Some(scene) = self.viewer.scene.as_deref() else { return };
        let is_latest = Some(&answered) == self.wanted().as_ref();
        let tops = scene.lists.each_ref().map(|list| list.top);
        let shown = scene.account.number;
        if self.selection == answered.selection && matches!(self.selection, Selection::Place(_)) {
            self.set_selection(scene.selected);
        }
        if answered.top_rows.is_none() && self.top_rows.is_none() {
            scroll_lists(tops, effects);
        }
        let has_arrived = self.final_step().is_some() || shown == answered.step;
        self.seek(self.replay);
        if is_latest && has_arrived {
            self.top_rows = self.top_rows.or(Some(tops));
            self.viewer.count_as_answer_to(self.wanted());
        }
    }

    /// Out of sight, no work goes on.
    pub(crate) fn suspend(&mut self, effects: &mut Effects) {
        self.viewer.suspend(effects);
        self.overview.suspend(effects);
    }

    /// Beneath the report nothing plays, and the lists lose their scroll.
    pub(crate) fn cover(&mut self, is_covered: bool) {
        if std::mem::replace(&mut self.is_covered, is_covered) != is_covered {
            self.pause();
            self.top_rows = None;
        }
    }

    /// Asks for what the state calls for, while the view is on screen.
    pub(crate) fn follow(&mut self, own: &Setup, is_shown: bool, effects: &mut Effects) {
        self.visit.take_if(|visit| visit.own_boards != own.boards());
        let was_shown = std::mem::replace(&mut self.was_shown, is_shown);
        if !is_shown {
            // Out of sight the program may change, and this log would no longer be its own.
            if self.program().is_some() {
                self.end_visit();
            }
            self.pause();
            self.race.plots.suspend(effects);
            return self.suspend(effects);
        }
        self.switch_program();
        let request = self.request_for(own);
        self.is_searchable = request.is_some();
        if let Some(request) = request.clone() {
            self.switch_to(request);
        }
        if self.race.is_on {
            self.race.follow(request, effects);
            return self.suspend(effects);
        }
        self.race.plots.suspend(effects);
        if !was_shown && let Some(rows) = self.top_rows {
            scroll_lists(rows, effects);
        }
        if let Some(wanted) = self.wanted() {
            let output = self.program().map(|it| it.output.clone());
            if self.shows_overview {
                let question = match output.clone().zip(wanted.request.as_puzzle()) {
                    Some((output, request)) => Question::ProgramDots(*request, output),
                    None => {
                        Question::Dots { requests: vec![wanted.request.clone()], to_the_end: false }
                    }
                };
                self.overview.follow(question, OVERVIEW_SLOT, effects);
            }
            self.viewer.ask(wanted, output, effects);
        }
    }

    /// A program's scene and the solver's never stand in for each other, even for a moment.
    fn switch_program(&mut self) {
        let digest = self.digest();
        if std::mem::replace(&mut self.shown_program, digest) != digest {
            (self.request, self.shows_overview) = (None, false);
            self.viewer.forget();
            self.replay = Replay::default();
        }
    }

    fn switch_to(&mut self, request: AnyRequest) {
        let old = self.request.replace(request.clone());
        if old.as_ref() != Some(&request) {
            if old.is_some_and(|old| !old.is_same_search(&request)) {
                self.go(Replay::default(), None);
                self.shows_overview = false;
            }
            (self.top_rows, self.viewer.is_stopped) = (None, false);
            let is_graph = request.as_graph().is_some();
            if self.scene().is_some_and(|it| it.request.as_graph().is_some() != is_graph) {
                // A puzzle's tree cannot stand in for a graph's, even for a moment.
                self.viewer.forget();
                self.find_text.clear();
            }
            self.find(self.find_text.clone());
        }
        if let Some(step) = self.opening_step.take() {
            self.go(Replay::paused_at(step), self.substep);
        }
    }
}

fn scroll_lists(top_rows: [usize; 2], effects: &mut Effects) {
    for (id, row) in LIST_IDS.into_iter().zip(top_rows) {
        effects.push(Effect::Scroll(id, row * ROW_HEIGHT));
    }
}
