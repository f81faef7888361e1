//! The record of a search that keeps OPEN and CLOSED: its tree, and what each step did.

mod folding;
mod reading;

use jiugong_solver::{Board, Event, Fate, Options, Stats};

use super::logged::Logged;
use super::recorder::{Child, NEVER, Recorder, Visit};
use super::{Detail, NodeRef, SideEffects};
use crate::check::program::run::LoggedRun;
use crate::outcome::Outcome;
use crate::problem::{AnyRequest, AnySearch, State};

/// Room for any 3×3 search that keeps each board once. A browser cannot scroll a much longer table.
const MOST_VISITS: usize = 380_000;

/// A step's expanded visit, and the counts after it.
#[derive(Clone, Copy)]
struct Expansion {
    visit: NodeRef,
    /// How many children this step and the earlier ones have.
    children: u32,
    side_effects: SideEffects,
    stored: u32,
    max_open: u32,
    max_depth: u32,
}

/// Who ran the search.
enum Source {
    Solver(AnySearch),
    Program(Box<Logged>),
}

pub struct OpenClosed {
    source: Source,
    start: State,
    options: Options,
    detail: Detail,
    tree: Recorder,
    /// The visits' boards, if the search forgets them.
    cells: Vec<u8>,
    children: Vec<Child>,
    /// By step. Step 0 expands nothing.
    steps: Vec<Expansion>,
}

impl OpenClosed {
    pub fn new(request: &AnyRequest, detail: Detail) -> Self {
        let search = request.search();
        let tree = Recorder::new(request.ends(), request.method().options(), search.roots());
        Self::of_source(Source::Solver(search), tree, request, detail)
    }

    pub fn of_run(run: LoggedRun, detail: Detail) -> Self {
        let request = run.request.into();
        let (logged, tree) = Logged::new(run);
        Self::of_source(Source::Program(logged.into()), tree, &request, detail)
    }

    fn of_source(source: Source, tree: Recorder, request: &AnyRequest, detail: Detail) -> Self {
        let ([start, _], options) = (request.ends(), request.method().options());
        let (cells, children, steps) = Default::default();
        let mut record = Self { source, start, options, detail, tree, cells, children, steps };
        record.note_step(NEVER, SideEffects::default());
        record
    }

    fn visit(&self, at: NodeRef) -> &Visit {
        &self.tree.visits[at as usize]
    }

    fn search(&self) -> Option<&AnySearch> {
        if let Source::Solver(search) = &self.source { Some(search) } else { None }
    }

    pub fn logged(&self) -> Option<&Logged> {
        if let Source::Program(logged) = &self.source { Some(logged) } else { None }
    }

    /// A log has been cut to a length that there is room for.
    pub fn is_recording(&self) -> bool {
        match &self.source {
            Source::Solver(search) => search.is_running() && self.tree.visits.len() < MOST_VISITS,
            Source::Program(logged) => logged.has_more(),
        }
    }

    pub fn last_step(&self) -> usize {
        self.tree.step
    }

    pub fn outcome(&self) -> Outcome {
        match &self.source {
            Source::Solver(search) => search.outcome(),
            Source::Program(logged) => logged.outcome(),
        }
    }

    pub fn record(&mut self, steps: usize) {
        for _ in 0..steps {
            if !self.is_recording() {
                break;
            }
            self.record_step();
            if let Source::Solver(search) = &self.source
                && search.is_solved()
            {
                self.tree.mark_path(&search.outcome());
            }
        }
    }

    fn record_step(&mut self) {
        let (tree, mut side_effects) = (&mut self.tree, SideEffects::default());
        let expanded = match &mut self.source {
            Source::Solver(search) => {
                listen(search, &self.options, tree, &mut self.children, &mut side_effects)
            }
            Source::Program(logged) => logged.record_step(tree, &mut self.children),
        };
        match expanded {
            Some(visit) => self.note_step(visit, side_effects),
            None => self.keep_boards(),
        }
    }

    fn note_step(&mut self, visit: NodeRef, side_effects: SideEffects) {
        let stats = self.search().map_or_else(Stats::default, AnySearch::stats);
        let children = self.children.len() as u32;
        let (stored, max_open, max_depth) =
            (stats.stored as u32, stats.max_open as u32, stats.max_depth);
        self.steps.push(Expansion { visit, children, side_effects, stored, max_open, max_depth });
        self.keep_boards();
    }

    fn keep_boards(&mut self) {
        let State::Board(start) = self.start else { return };
        if !self.options.algorithm.descriptor().forgets || self.logged().is_some() {
            return;
        }
        for visit in &self.tree.visits[self.cells.len() / start.size().cells()..] {
            let board = self.kept_board(visit.parent).and_then(|it| it.after(visit.direction?));
            self.cells.extend(board.unwrap_or(start).cells());
        }
    }

    fn kept_board(&self, at: NodeRef) -> Option<Board> {
        let size = self.start.board()?.size();
        Board::new(size, self.cells.chunks(size.cells()).nth(at as usize)?).ok()
    }

    fn state(&self, at: NodeRef) -> State {
        let visit = self.visit(at);
        let remembered = || match &self.source {
            Source::Solver(search) => search.board(visit.node.id),
            Source::Program(logged) => logged.board(at),
        };
        let board = || self.kept_board(at).or_else(remembered).map(State::Board);
        visit.name.vertex.map(State::Vertex).or_else(board).expect("the search reported this node")
    }
}

/// Runs one step of a search into the tree. Gives the visit that it expanded.
fn listen(
    search: &mut AnySearch,
    options: &Options,
    tree: &mut Recorder,
    children: &mut Vec<Child>,
    side_effects: &mut SideEffects,
) -> Option<NodeRef> {
    // Where there is a rule for duplicates, a node is dropped only as a child replaces it.
    let lets_go = !options.algorithm.uses_duplicates();
    let mut expanded = None;
    search.observe(1, |event| {
        tree.hear(&event);
        match event {
            Event::Expanded { node, .. } => expanded = Some(tree.visit_of(&node)),
            Event::Generated { node, direction, fate, .. } => {
                children.push(tree.child(&node, direction, fate));
            }
            Event::Skipped { fate: Fate::CutOff, .. } => side_effects.cut_off += 1,
            Event::Skipped { .. } => side_effects.copies += 1,
            Event::Dropped { .. } if lets_go => side_effects.dropped += 1,
            Event::BackedUp { node, .. } => {
                side_effects.backed_up =
                    Some((tree.visits[tree.visit_of(&node) as usize].name, node.f));
            }
            Event::Deepened { exact_bound, .. } => {
                *side_effects =
                    SideEffects { new_bound: Some(exact_bound), ..SideEffects::default() };
            }
            _ => {}
        }
    });
    expanded
}
