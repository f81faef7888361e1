//! The job of the Search view. A record can be many megabytes, and a step of it can take longer than
//! a frame to work out, so the record stays with the worker. The page sends a [`SceneRequest`], and gets back a
//! [`Scene`] with only what is to be drawn.

use std::cell::RefCell;
use std::rc::Rc;

use jiugong_solver::Heuristic;

use super::account::{Account, Estimate};
use super::map::Map;
use super::scene::{
    Explained, List, MapScene, ProgramScene, Recorded, Scene, SceneReply, SceneRequest, Selection,
};
use super::sheet::DEFAULT_STEPS;
use super::{NodeRef, Step, Trace, build_tables};
use crate::check::program::run::{Digest, LoggedRun};
use crate::problem::{AnyRequest, State};
use crate::solving::Clock;

/// Sent above and below a list's top row.
const ROWS_AROUND: usize = 16;
/// A list of a textbook's length is sent whole, for screen readers.
const SHORT_LIST: usize = 64;
/// As many as fit in a row on a wide screen.
const NEXT_ON_OPEN: usize = 16;
const MILLIS_BETWEEN_SCENES: f64 = 200.0;
/// Enough for the elements that one screen of a course page shows.
const MOST_RECORDS: usize = 3;

thread_local! {
    /// The one used last is last.
    static RECORDS: RefCell<Vec<Rc<RefCell<Record>>>> = RefCell::default();
}

pub struct Showing {
    wanted: SceneRequest,
    has_announced: bool,
    /// A program's log that has been read, and has no record yet.
    run: Option<LoggedRun>,
    record: Option<Rc<RefCell<Record>>>,
    last_scene: Option<f64>,
}

impl Showing {
    pub fn new(wanted: SceneRequest) -> Self {
        Self { wanted, has_announced: false, run: None, record: None, last_scene: None }
    }

    pub fn run(&mut self, clock: Clock, millis: f64) -> SceneReply {
        // One report comes first, so that the page can hand the job to the worker.
        if !std::mem::replace(&mut self.has_announced, true) {
            return SceneReply::Working;
        }
        let (wanted, deadline) = (&self.wanted, clock() + millis);
        self.record = self.record.take().or_else(|| Record::kept(wanted));
        if self.record.is_none()
            && let Some(percent) = build_tables(&wanted.request, clock, deadline)
        {
            return SceneReply::Tables(percent);
        }
        // Reading a long log is a slice of its own, or the page might take the worker for dead.
        let puzzle = wanted.request.as_puzzle();
        if let (Some(_), Some(request), None, None) =
            (wanted.program, puzzle, &self.record, &self.run)
        {
            let Some(output) = &wanted.output else { return SceneReply::NeedsOutput };
            match LoggedRun::read(request, output) {
                Ok(run) => self.run = Some(run),
                Err(refusal) => return SceneReply::Refused(refusal),
            }
            return SceneReply::Working;
        }
        let begin = || {
            let trace = self.run.take().map_or_else(|| Trace::new(&wanted.request), Trace::of_run);
            Record::begin(wanted, trace)
        };
        let mut record = self.record.get_or_insert_with(begin).borrow_mut();
        if wanted.wants_map && wanted.program.is_none() && record.map.is_none() {
            record.map = puzzle.and_then(Map::new);
        }
        // A step that is recorded already is shown before anything more is.
        let has_step = self.last_scene.is_none() && wanted.step <= record.trace.last_step();
        while wanted.keeps_recording && !has_step && record.is_growing() {
            record.grow();
            if clock() >= deadline {
                break;
            }
        }
        let is_final = !(wanted.keeps_recording && record.is_growing());
        if !is_final && self.last_scene.is_some_and(|last| clock() < last + MILLIS_BETWEEN_SCENES) {
            return SceneReply::Working;
        }
        let scene = record.scene(wanted, is_final);
        self.last_scene = Some(clock());
        SceneReply::Scene(Box::new(scene))
    }
}

struct Record {
    request: AnyRequest,
    program: Option<Digest>,
    trace: Trace,
    /// From when it is first asked for.
    map: Option<Map>,
    /// The last one shown. Scrolling and selecting need not work it out again.
    step: Step,
}

impl Record {
    fn kept(wanted: &SceneRequest) -> Option<Rc<RefCell<Self>>> {
        RECORDS.with_borrow_mut(|records| {
            let is_wanted = |it: &Self| (&it.request, it.program) == wanted.subject();
            let place = records.iter().position(|it| is_wanted(&it.borrow()))?;
            records[place..].rotate_left(1);
            records.last().cloned()
        })
    }

    /// A textbook's search is whole at once.
    fn begin(wanted: &SceneRequest, mut trace: Trace) -> Rc<RefCell<Self>> {
        let (request, program) = (wanted.request.clone(), wanted.program);
        trace.record(DEFAULT_STEPS + 1);
        let step = trace.step(0);
        let record = Rc::new(RefCell::new(Self { request, program, trace, map: None, step }));
        RECORDS.with_borrow_mut(|records| {
            records.push(record.clone());
            records.drain(..records.len().saturating_sub(MOST_RECORDS));
        });
        record
    }

    fn is_growing(&self) -> bool {
        self.trace.is_recording() || self.map.as_ref().is_some_and(Map::is_recording)
    }

    /// A few milliseconds' worth: the trace first, since the map matters less.
    fn grow(&mut self) {
        match &mut self.map {
            Some(map) if !self.trace.is_recording() => map.record(),
            _ => self.trace.record_a_while(),
        }
    }

    fn scene(&mut self, wanted: &SceneRequest, is_final: bool) -> Scene {
        let trace = &self.trace;
        let number = wanted.step.min(trace.last_step());
        if number != self.step.number || number == trace.last_step() && !self.step.is_last {
            self.step = trace.step(number);
        }
        let account = Account::new(trace, &self.step);
        let substep = wanted
            .substep
            .zip(account.substeps.len().checked_sub(1))
            .map(|(it, last)| it.min(last));
        let part = substep.and_then(|substep| trace.part_of(&self.step, substep));
        let (step, map) = (part.as_ref().unwrap_or(&self.step), self.map.as_ref());
        let selected = match wanted.selection {
            Selection::None => None,
            Selection::State(state) => Some(state),
            Selection::Place(place) => {
                map.and_then(|map| map.latest(place, number)).map(State::Board)
            }
        };
        let focus = selected.and_then(|state| trace.find(step, &state));
        let lists = [&step.open, &step.closed];
        let row_in =
            |list: usize| Some((list, lists[list].iter().position(|&at| Some(at) == focus)?));
        let selected_row = focus.and_then(|_| row_in(0).or_else(|| row_in(1)));
        let list = |at: usize| {
            // The selected row, or else the head of OPEN and the end of CLOSED.
            let row =
                selected_row.filter(|row| row.0 == at).map_or(at * lists[1].len(), |row| row.1);
            self.list(
                step,
                lists[at],
                wanted.top_rows.map_or(row.saturating_sub(1), |rows| rows[at]),
            )
        };
        let current = step.expanded.map(|node| node.state);
        let heuristic = if trace.options().algorithm.uses_heuristic() {
            trace.heuristic_at(number)
        } else {
            Heuristic::Manhattan
        };
        let subject = selected.or(current).unwrap_or(self.request.ends()[0]);
        let estimate = subject.board().zip(trace.request().as_puzzle());
        let shown_map = if wanted.wants_map { map } else { None };
        Scene {
            request: self.request.clone(),
            program: self.program_scene(step),
            account,
            substep,
            tree: trace.tree(step, focus),
            next: step.open.iter().take(NEXT_ON_OPEN).map(|&at| trace.node(step, at)).collect(),
            lists: [list(0), list(1)],
            selected,
            selected_node: focus.map(|at| trace.node(step, at)),
            selected_row,
            estimate: Explained {
                board: subject,
                parts: estimate.map(|(board, it)| Estimate::for_request(*board, it, heuristic)),
            },
            vertices: trace.vertices(step),
            map: shown_map.map(|map| MapScene {
                shading: map.shading(number),
                current: current.and_then(|it| map.place(it.board()?)),
                selected: selected.and_then(|it| map.place(it.board()?)),
            }),
            whole: Recorded {
                last_step: trace.last_step(),
                is_recording: trace.is_recording(),
                outcome: trace.outcome(),
                shortest: self.request.fewest_moves(),
                restart_step: trace.restart().map(|(step, _)| step),
                last_heuristic: trace.heuristic_at(usize::MAX),
            },
            is_final,
        }
    }

    fn program_scene(&self, step: &Step) -> Option<ProgramScene> {
        let logged = self.trace.logged()?;
        Some(ProgramScene {
            digest: self.program?,
            entries: logged.run.log.len(),
            fault: logged.run.fault,
            arrival: step.number.checked_sub(1).map(|entry| logged.arrivals[entry]),
            due: self.trace.due(step),
        })
    }

    fn list(&self, step: &Step, nodes: &[NodeRef], top: usize) -> List {
        let around = if nodes.len() <= SHORT_LIST { SHORT_LIST } else { ROWS_AROUND };
        let top = top.min(nodes.len());
        let first = top.saturating_sub(around);
        let rows = nodes[first..(top + around).min(nodes.len())].iter();
        let rows = rows.map(|&at| self.trace.node(step, at)).collect();
        List { len: nodes.len(), top, first, rows }
    }
}
