//! A search's whole tree, with no more of each node than a dot needs. The page draws any step of it
//! by itself, so that a large one pans smoothly and several can race.

use std::rc::Rc;

use jiugong_solver::{Board, Direction, Event, Fate, Node, Puzzle, Search, Side, Status};
use serde::{Deserialize, Serialize};

use super::{is_deepening, spelled_out};
use crate::outcome::{Ending, Outcome};
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;

/// Room for any 3×3 search that keeps its boards. Later nodes are counted, but not drawn.
pub const MOST_DOTS: usize = 250_000;
const STEPS_AT_ONCE: u64 = 2048;
const NONE: u32 = u32::MAX;

/// A dot's numbers, in the order in which `web/scripts/stage/dots.js` reads them: its parent, which
/// comes before it; its column; the steps at which it joined OPEN and left; and its marks.
type Dot = [u32; 5];
const PARENT: usize = 0;
const COLUMN: usize = 1;
const GONE: usize = 3;
const MARKS: usize = 4;
/// The two bits below these are the move that led to it.
const GOAL_SIDE: u32 = 4;
const ON_PATH: u32 = 8;
const EXPANDED: u32 = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dots {
    pub request: Request,
    pub outcome: Outcome,
    /// Each dot's in turn.
    pub numbers: Rc<[u32]>,
    /// The last step that is drawn, if the search went on beyond it.
    pub cut_at: Option<u32>,
}

impl Dots {
    pub fn count(&self) -> usize {
        self.numbers.as_chunks::<5>().0.len()
    }

    pub fn board(&self, dot: usize) -> Option<Board> {
        let dots: &[Dot] = self.numbers.as_chunks().0;
        let path = std::iter::successors(dots.get(dot), |it| dots.get(it[PARENT] as usize));
        let mut path = path.collect::<Vec<_>>().into_iter().rev();
        let puzzle = self.request.puzzle();
        let root = if path.next()?[MARKS] & GOAL_SIDE > 0 { puzzle.goal() } else { puzzle.start() };
        path.try_fold(*root, |board, it| board.after(Direction::ALL[it[MARKS] as usize % 4]))
    }
}

/// Hears a search's events.
struct Plot {
    puzzle: Puzzle,
    dots: Vec<Dot>,
    step: u32,
    /// The newest dot for each of the search's serial numbers.
    newest: Vec<u32>,
    /// In place of that, for a search that keeps only a path.
    stack: Option<Vec<u32>>,
    roots: Vec<Node>,
    /// The dots that hold the goal, each with its g; or the two that met, with none.
    ends: Vec<(u32, Option<u32>)>,
}

impl Plot {
    fn add_roots(&mut self) {
        self.stack.iter_mut().for_each(Vec::clear);
        for root in self.roots.clone() {
            self.add(&root, NONE, Direction::Up, true);
        }
    }

    fn add(&mut self, node: &Node, parent: u32, direction: Direction, is_open: bool) {
        let (dot, serial) = (self.dots.len() as u32, node.serial as usize);
        let side = if node.side == Side::Goal { GOAL_SIDE } else { 0 };
        let left = if is_open { NONE } else { self.step };
        self.dots.push([parent, 0, self.step, left, side | direction as u32]);
        if let Some(stack) = &mut self.stack {
            return stack.extend(is_open.then_some(dot));
        }
        self.newest.resize(self.newest.len().max(serial + 1), NONE);
        let replaced = std::mem::replace(&mut self.newest[serial], dot);
        self.leave(replaced, 0);
    }

    fn dot_of(&self, node: &Node) -> u32 {
        let dots =
            self.stack.as_ref().map_or(self.newest.get(node.serial as usize), |it| it.last());
        dots.copied().unwrap_or(NONE)
    }

    fn leave(&mut self, dot: u32, mark: u32) {
        if let Some(dot) = self.dots.get_mut(dot as usize) {
            (dot[GONE], dot[MARKS]) = (dot[GONE].min(self.step), dot[MARKS] | mark);
        }
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Expanded { node, .. } => {
                self.step += 1;
                self.leave(self.dot_of(&node), EXPANDED);
            }
            Event::Generated { node, parent, fate: Fate::Met, .. } => {
                self.ends = vec![(self.dot_of(&parent), None), (self.dot_of(&node), None)];
            }
            Event::Generated { node, board, parent, direction, fate, .. }
                if fate != Fate::Duplicate =>
            {
                if board == *self.puzzle.goal() {
                    self.ends.push((self.dots.len() as u32, Some(node.g)));
                }
                self.add(&node, self.dot_of(&parent), direction, fate.is_kept());
            }
            Event::Skipped { node, .. } | Event::Dropped { node, .. } => {
                self.leave(self.dot_of(&node), 0);
            }
            Event::Backtracked => drop(self.stack.as_mut().map(Vec::pop)),
            Event::Deepened { .. } | Event::Restarted { .. } => self.add_roots(),
            _ => {}
        }
    }

    fn mark_path(&mut self, length: u32) {
        let met = self.ends.iter().filter(|end| end.1.is_none());
        for &(mut at, _) in met.chain(self.ends.iter().rfind(|end| end.1 == Some(length))) {
            while let Some(dot) = self.dots.get_mut(at as usize) {
                dot[MARKS] |= ON_PATH;
                at = dot[PARENT];
            }
        }
    }

    /// Each leaf has two columns to itself, and a parent stands over the middle of its leaves.
    fn lay_out(&mut self) {
        let mut leaves = vec![0; self.dots.len()];
        for (at, dot) in self.dots.iter().enumerate().rev() {
            leaves[at] = leaves[at].max(1);
            if dot[PARENT] != NONE {
                leaves[dot[PARENT] as usize] += leaves[at];
            }
        }
        // The first free place under each dot, and under none.
        let (mut free, mut free_at_top) = (vec![0; leaves.len()], 0);
        for (at, dot) in self.dots.iter_mut().enumerate() {
            let place = free.get_mut(dot[PARENT] as usize).unwrap_or(&mut free_at_top);
            let first = *place;
            *place += leaves[at];
            (free[at], dot[COLUMN]) = (first, 2 * first + leaves[at]);
        }
    }
}

struct Plotter {
    request: Request,
    search: Search,
    plot: Option<Plot>,
    began: f64,
}

impl Plotter {
    /// It runs the very search that a [`super::Trace`] records.
    fn new(request: Request, clock: Clock) -> Self {
        let spelled = spelled_out(&request);
        let search =
            if is_deepening(&spelled.method().options()) { request } else { spelled }.search();
        Self { request, search, plot: None, began: clock() }
    }

    /// Gives the dots once it is done. Unless `to_the_end`, that is when no more can be drawn.
    fn step(&mut self, clock: Clock, to_the_end: bool) -> Option<Dots> {
        if self.search.tables_progress().is_some() {
            self.search.build_tables();
            self.began = clock();
            return None;
        }
        let plot = self.plot.get_or_insert_with(|| {
            let puzzle = *self.request.puzzle();
            let options = self.request.method().options().spelled_out(puzzle.size());
            let (stack, roots) = (is_deepening(&options).then(Vec::new), self.search.roots());
            let (dots, newest, ends) = Default::default();
            let mut plot = Plot { puzzle, dots, step: 0, newest, stack, roots, ends };
            plot.add_roots();
            plot
        });
        let is_full = plot.dots.len() >= MOST_DOTS;
        let status = match is_full {
            true => self.search.advance(STEPS_AT_ONCE),
            false => self.search.observe(STEPS_AT_ONCE, &mut |event| plot.hear(event)),
        };
        let limit = self.request.with_usual_time_limit().method().time_limit;
        let is_late =
            to_the_end && limit.is_some_and(|limit| clock() - self.began > f64::from(limit));
        if *status == Status::Running && !is_late && (to_the_end || !is_full) {
            return None;
        }
        let mut outcome = Outcome::of(&self.search, &self.request, 0.0);
        if outcome.ending == Ending::Running && is_late {
            outcome.ending = Ending::OutOfTime;
        }
        let cut_at = (outcome.counts.expanded > plot.step.into()).then_some(plot.step);
        if let Some(moves) = outcome.solution().filter(|_| cut_at.is_none()) {
            plot.mark_path(moves.len() as u32);
        }
        plot.lay_out();
        Some(Dots {
            request: self.request,
            outcome,
            numbers: plot.dots.as_flattened().into(),
            cut_at,
        })
    }
}

/// Of several searches, one after another.
pub struct Plotting {
    requests: Vec<Request>,
    to_the_end: bool,
    plotter: Option<Plotter>,
    done: Vec<Dots>,
}

impl Plotting {
    pub fn new(requests: Vec<Request>, to_the_end: bool) -> Self {
        Self { requests, to_the_end, plotter: None, done: Vec::new() }
    }
}

impl Study for Plotting {
    type Findings = Vec<Dots>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        let Some(&request) = self.requests.get(self.done.len()) else { return Ok(true) };
        let begin = || Plotter::new(request, clock);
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
