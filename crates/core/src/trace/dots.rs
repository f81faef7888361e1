//! A search's whole tree, with no more of each node than a dot needs. The page draws any step of it
//! by itself, so that a large one pans smoothly and several can race.

use std::rc::Rc;

use jiugong_solver::{Board, Direction, Side};
use serde::{Deserialize, Serialize};

use super::logged::Logged;
use super::recorder::{NEVER, Recorder, Visit};
use super::spelled_out;
use crate::check::program::run::{LoggedRun, Output};
use crate::graph::Vertex;
use crate::outcome::{Ending, Outcome};
use crate::problem::{AnyRequest, AnySearch, State};
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;
use crate::wire;

/// Room for any 3×3 search that keeps its boards. Later nodes are counted, but not drawn.
const MOST_DOTS: usize = 250_000;
const STEPS_AT_ONCE: u64 = 2048;

/// A dot's numbers, in the order in which `web/scripts/stage/dots.js` reads them: its parent, which
/// comes before it; its column; the steps at which it joined OPEN and left; and its marks.
type Dot = [u32; 5];
const PARENT: usize = 0;
const COLUMN: usize = 1;
const JOINED: usize = 2;
const LEFT: usize = 3;
const MARKS: usize = 4;
/// The two bits below these are the move that led to it.
const GOAL_SIDE: u32 = 4;
const ON_PATH: u32 = 8;
const EXPANDED: u32 = 16;
/// The root of boards that a program took from nowhere.
const STRAY_ROOT: u32 = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dots {
    pub request: AnyRequest,
    pub outcome: Outcome,
    /// Each dot's in turn.
    pub numbers: Rc<[u32]>,
    /// The last step that is drawn, if the search went on beyond it.
    pub cut_at: Option<u32>,
    /// The boards of the dots that are marked `STRAY_ROOT`, in their order.
    #[serde(with = "wire")]
    strays: Vec<Board>,
    /// In a graph, each dot's.
    vertices: Vec<Vertex>,
}

impl Dots {
    pub fn count(&self) -> usize {
        self.numbers.as_chunks::<5>().0.len()
    }

    pub fn state(&self, dot: usize) -> Option<State> {
        let vertex = self.vertices.get(dot).copied().map(State::Vertex);
        vertex.or_else(|| self.board(dot).map(State::Board))
    }

    /// In a graph: each vertex that has been reached by this step, and whether it has been expanded.
    pub fn reached(&self, step: usize) -> impl Iterator<Item = (Vertex, bool)> {
        let dots = self.vertices.iter().zip(self.numbers.as_chunks::<5>().0);
        let dots = dots.filter(move |(_, dot)| dot[JOINED] as usize <= step);
        dots.map(move |(&it, dot)| (it, dot[MARKS] & EXPANDED > 0 && dot[LEFT] as usize <= step))
    }

    fn board(&self, dot: usize) -> Option<Board> {
        let dots: &[Dot] = self.numbers.as_chunks().0;
        let parent = |&at: &usize| Some(dots[at][PARENT] as usize).filter(|&it| it < dots.len());
        let path = std::iter::successors((dot < dots.len()).then_some(dot), parent);
        let mut path = path.collect::<Vec<_>>().into_iter().rev();
        let (root, puzzle) = (path.next()?, self.request.puzzle()?);
        let is_stray = |dot: &Dot| dot[MARKS] & STRAY_ROOT > 0;
        let root = if is_stray(&dots[root]) {
            self.strays.get(dots[..root].iter().filter(|it| is_stray(it)).count())?
        } else if dots[root][MARKS] & GOAL_SIDE > 0 {
            puzzle.goal()
        } else {
            puzzle.start()
        };
        path.try_fold(*root, |board, at| board.after(Direction::ALL[dots[at][MARKS] as usize % 4]))
    }
}

/// Each leaf has two columns to itself, and a parent stands over the middle of its leaves.
fn dots(tree: &Recorder) -> Vec<Dot> {
    let visits = &tree.visits;
    // A node that RBFS renews keeps its one dot.
    let origin = |at: u32| visits.get(at as usize).map_or(NEVER, |it| it.origin);
    let (mut dots, mut places) = (Vec::<Dot>::new(), Vec::new());
    for (at, visit) in (0..).zip(visits) {
        if visit.origin == at {
            places.push(dots.len() as u32);
            let parent = places.get(origin(visit.parent) as usize).copied().unwrap_or(NEVER);
            let left = visit.expanded.min(visit.dropped).step;
            dots.push([parent, 0, visit.born.step, left, marks(visit)]);
        } else {
            places.push(NEVER);
            dots[places[visit.origin as usize] as usize][MARKS] |= marks(visit);
        }
    }
    let mut leaves = vec![0; dots.len()];
    for (at, dot) in dots.iter().enumerate().rev() {
        leaves[at] = leaves[at].max(1);
        if dot[PARENT] != NEVER {
            leaves[dot[PARENT] as usize] += leaves[at];
        }
    }
    // The first free place under each dot, and under none.
    let (mut free, mut free_at_top) = (vec![0; leaves.len()], 0);
    for (at, dot) in dots.iter_mut().enumerate() {
        let place = free.get_mut(dot[PARENT] as usize).unwrap_or(&mut free_at_top);
        let first = *place;
        *place += leaves[at];
        (free[at], dot[COLUMN]) = (first, 2 * first + leaves[at]);
    }
    dots
}

fn marks(visit: &Visit) -> u32 {
    visit.direction.map_or(0, |it| it as u32)
        + GOAL_SIDE * u32::from(visit.node.side == Side::Goal)
        + ON_PATH * u32::from(visit.is_on_path)
        + EXPANDED * u32::from(visit.expanded.step != NEVER)
        + STRAY_ROOT * u32::from(is_stray_root(visit))
}

fn is_stray_root(visit: &Visit) -> bool {
    visit.is_stray && visit.parent == NEVER
}

struct Plotter {
    request: AnyRequest,
    search: AnySearch,
    tree: Option<Recorder>,
    began: f64,
}

impl Plotter {
    /// It runs the very search that a [`super::Trace`] records.
    fn new(request: AnyRequest, clock: Clock) -> Self {
        let spelled = spelled_out(&request);
        let search =
            if spelled.method().options().keeps_only_a_path() { &request } else { &spelled }
                .search();
        Self { request, search, tree: None, began: clock() }
    }

    /// Gives the dots once it is done. Unless `to_the_end`, that is when no more can be drawn.
    fn step(&mut self, clock: Clock, to_the_end: bool) -> Option<Dots> {
        if self.search.tables_progress().is_some() {
            self.search.build_tables();
            self.began = clock();
            return None;
        }
        let tree = self.tree.get_or_insert_with(|| {
            let options = spelled_out(&self.request).method().options();
            Recorder::new(self.request.ends(), options, self.search.roots())
        });
        let is_full = tree.visits.len() >= MOST_DOTS;
        if is_full {
            self.search.advance(STEPS_AT_ONCE);
        } else {
            self.search.observe(STEPS_AT_ONCE, |event| tree.hear(&event));
        }
        let limit = self.request.with_usual_time_limit().method().time_limit;
        let is_late =
            to_the_end && limit.is_some_and(|limit| clock() - self.began > f64::from(limit));
        if self.search.is_running() && !is_late && (to_the_end || !is_full) {
            return None;
        }
        let mut outcome = self.search.outcome();
        if outcome.ending == Ending::Running && is_late {
            outcome.ending = Ending::OutOfTime;
        }
        let cut_at = (outcome.counts.expanded > tree.step as u64).then_some(tree.step as u32);
        if cut_at.is_none() {
            tree.mark_path(&outcome);
        }
        let firsts = (0..).zip(&tree.visits).filter(|&(at, visit)| visit.origin == at);
        Some(Dots {
            request: self.request.clone(),
            outcome,
            numbers: dots(tree).as_flattened().into(),
            cut_at,
            strays: Vec::new(),
            vertices: firsts.filter_map(|(_, visit)| visit.name.vertex).collect(),
        })
    }
}

/// Of several searches, one after another.
pub struct Plotting {
    requests: Vec<AnyRequest>,
    to_the_end: bool,
    plotter: Option<Plotter>,
    done: Vec<Dots>,
}

impl Plotting {
    pub fn new(requests: Vec<AnyRequest>, to_the_end: bool) -> Self {
        Self { requests, to_the_end, plotter: None, done: Vec::new() }
    }
}

impl Study for Plotting {
    type Findings = Vec<Dots>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        let Some(request) = self.requests.get(self.done.len()) else { return Ok(true) };
        let begin = || Plotter::new(request.clone(), clock);
        if let Some(dots) = self.plotter.get_or_insert_with(begin).step(clock, self.to_the_end) {
            self.done.push(dots);
            self.plotter = None;
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        self.done.len() as f64 / self.requests.len() as f64
    }

    /// They are large, so they are sent once.
    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        is_done.then(|| self.done.clone())
    }
}

/// Of the search that a program's log shows.
pub struct LogPlotting {
    logged: Logged,
    tree: Recorder,
}

impl LogPlotting {
    pub fn new(request: &Request, output: &Output) -> Result<Self, Refusal> {
        let (logged, tree) = Logged::new(LoggedRun::read(request, output)?);
        Ok(Self { logged, tree })
    }

    fn plotted(&self) -> Dots {
        let Self { logged, tree } = self;
        let strays =
            (0..).zip(&tree.visits).filter(|&(at, it)| it.origin == at && is_stray_root(it));
        Dots {
            request: logged.run.request.into(),
            vertices: Vec::new(),
            outcome: logged.outcome(),
            numbers: dots(tree).as_flattened().into(),
            cut_at: logged.has_more().then_some(tree.step as u32),
            strays: strays.filter_map(|(at, _)| logged.board(at)).collect(),
        }
    }
}

impl Study for LogPlotting {
    type Findings = Vec<Dots>;

    fn step(&mut self, _clock: Clock) -> Result<bool, Refusal> {
        for _ in 0..STEPS_AT_ONCE {
            self.logged.record_step(&mut self.tree, &mut Vec::new());
        }
        Ok(!self.logged.has_more() || self.tree.names as usize >= MOST_DOTS)
    }

    fn part_done(&self) -> f64 {
        self.tree.step as f64 / self.logged.run.log.len() as f64
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        is_done.then(|| vec![self.plotted()])
    }
}
