//! The record of IDA* or IDS. They can take a hundred million steps but hold almost nothing, so the
//! record is a copy of the search every so often, and a step is reached by running on from a copy.

use jiugong_solver::{Event, Fate, Heuristic};

use super::recorder::{Moment, Recorder};
use super::substep::Substep;
use super::{Branch, Iteration, Node, NodeRef, Standing, Step, spelled_out};
use crate::outcome::Counts;
use crate::problem::{AnyEvent, AnyRequest, AnySearch, State};

const MOST_STEPS: usize = 500_000_000;
const MOST_COPIES: usize = 1024;
/// About a frame's work on pattern tables.
const TABLE_SLICES: usize = 12;

/// This iteration's tree. Once it is large, finished branches are folded.
#[derive(Clone)]
struct IterationTree {
    tree: Recorder,
    /// Nothing is folded until the iteration has produced more nodes.
    most_nodes: u32,
    /// How many names were given before this iteration. The numbering runs on, but the start is always S0.
    earlier_names: u32,
    bound: f64,
    /// The failed iteration stays on show until the next expansion.
    next_bound: Option<f64>,
    /// The first step with another heuristic, if `auto` has changed to one.
    restart: Option<(usize, Heuristic)>,
}

impl IterationTree {
    fn hear(&mut self, event: &AnyEvent, may_fold: bool) {
        match *event {
            Event::Deepened { exact_bound, .. } => return self.next_bound = Some(exact_bound),
            Event::Restarted { heuristic, bound, .. } => {
                self.restart = Some((self.tree.step + 1, heuristic));
                return self.next_bound = Some(bound.into());
            }
            Event::Expanded { .. } => {
                if let Some(bound) = self.next_bound.take() {
                    (self.bound, self.earlier_names) = (bound, self.tree.names);
                    self.tree.clear();
                }
            }
            Event::Backtracked
                if may_fold && self.tree.names - self.earlier_names > self.most_nodes =>
            {
                self.tree.fold_tip();
            }
            _ => {}
        }
        self.tree.hear(event);
    }
}

#[derive(Clone)]
struct Cursor {
    search: AnySearch,
    iteration: IterationTree,
}

impl Cursor {
    /// It stops early where `auto` is about to need its tables.
    fn advance(&mut self, steps: usize) {
        self.search.observe(steps as u64, |event| self.iteration.hear(&event, true));
    }

    fn step(&self) -> usize {
        self.iteration.tree.step
    }
}

pub struct Deepening {
    start: State,
    head: Cursor,
    /// At each multiple of `spacing`.
    copies: Vec<Cursor>,
    spacing: usize,
}

impl Deepening {
    pub fn new(request: &AnyRequest, most_nodes: usize) -> Self {
        let search = request.search();
        let (roots, options) = (search.roots(), spelled_out(request).method().options());
        let h = roots.first().map_or(0.0, |root| root.exact_h);
        let iteration = IterationTree {
            tree: Recorder::new(request.ends(), options, roots),
            most_nodes: most_nodes as u32,
            earlier_names: 1,
            // A depth limit of 0 expands nothing, so IDS has its first step at 1.
            bound: if options.algorithm.uses_heuristic() { h } else { 1.0 },
            next_bound: None,
            restart: None,
        };
        let head = Cursor { search, iteration };
        Self { start: request.ends()[0], copies: vec![head.clone()], head, spacing: 256 }
    }

    pub fn search(&self) -> &AnySearch {
        &self.head.search
    }

    pub fn restart(&self) -> Option<(usize, Heuristic)> {
        self.head.iteration.restart
    }

    pub fn is_recording(&self) -> bool {
        self.search().is_running() && self.head.step() < MOST_STEPS
    }

    pub fn record(&mut self, steps: usize) {
        let end = self.head.step().saturating_add(steps).min(MOST_STEPS);
        while self.head.step() < end && self.search().is_running() {
            if self.search().tables_progress().is_some() {
                return (0..TABLE_SLICES).for_each(|_| self.head.search.build_tables());
            }
            let (before, next_copy) = (self.head.step(), self.copies.len() * self.spacing);
            self.head.advance(end.min(next_copy) - before);
            if self.head.step() == next_copy {
                self.copies.push(self.head.clone());
            }
            if self.copies.len() > MOST_COPIES {
                self.spacing *= 2;
                self.copies.retain(|copy| copy.step().is_multiple_of(self.spacing));
            }
        }
    }

    /// Only the step's first `most_substeps` happen.
    pub fn step(&self, number: usize, is_last: bool, most_substeps: usize) -> Step {
        let before = number.saturating_sub(1);
        let mut cursor = self.copies[before / self.spacing].clone();
        while cursor.step() < before {
            cursor.advance(before - cursor.step());
        }
        // The step on show folds nothing, so that all that it did can be seen.
        let (mut substeps, mut children) = (Vec::new(), 0..);
        cursor.search.observe((number - before) as u64, |event| {
            if substeps.len() < most_substeps {
                substeps.extend(match event {
                    Event::Expanded { .. } => Some(Substep::Take),
                    Event::Generated { .. } => children.next().map(Substep::Child),
                    Event::Backtracked => Some(Substep::Backtrack),
                    _ => Some(Substep::Raise),
                });
                cursor.iteration.hear(&event, false);
            }
        });
        let is_solved = is_last && self.search().is_solved();
        let backtracks = substeps.iter().filter(|&&substep| substep == Substep::Backtrack).count();
        substeps.extend((is_solved && number > 0).then_some(Substep::Finish));
        let IterationTree { bound, next_bound, tree: recorded, .. } = &cursor.iteration;
        let stack: Vec<NodeRef> = recorded.path_up(recorded.tip).collect();
        let tree = self.branches(recorded, &stack, is_solved);

        let current = tree.iter().position(|branch| branch.node.standing == Standing::Current);
        let fresh = |is_child: bool| {
            let wanted = |branch: &&Branch| {
                branch.node.fresh.is_some() && (branch.parent == current) == is_child
            };
            tree.iter().filter(wanted).map(|branch| branch.node).collect()
        };
        Step {
            number,
            counts: Counts { peak_bytes: 0, ..cursor.search.stats().into() },
            expanded: current.map(|at| tree[at].node),
            children: fresh(true),
            open: stack,
            substeps,
            is_last,
            iteration: Some(Iteration {
                bound: *bound,
                next_bound: *next_bound,
                backtracks,
                siblings: fresh(false),
            }),
            tree,
            ..Step::default()
        }
    }

    /// A node counts as open for as long as it is on the stack.
    fn branches(&self, recorded: &Recorder, stack: &[NodeRef], is_solved: bool) -> Vec<Branch> {
        let mut tree: Vec<Branch> = Vec::new();
        for (at, visit) in (0..).zip(&recorded.visits) {
            let parent = tree.get(visit.parent as usize);
            let board = parent.and_then(|it| it.node.state.board()?.after(visit.direction?));
            let state = visit.name.vertex.map(State::Vertex).or(board.map(State::Board));
            let node =
                recorded.node(at, state.unwrap_or(self.start), Moment::of(recorded.step, None));
            let is_on_stack = stack.iter().nth_back(node.depth as usize) == Some(&at);
            let standing = match node.standing {
                _ if visit.fate == Fate::CutOff => Standing::Dropped,
                Standing::Current => Standing::Current,
                _ if is_on_stack => Standing::Open,
                _ => Standing::Closed,
            };
            tree.push(Branch {
                node: Node { standing, is_on_path: is_solved && is_on_stack, ..node },
                parent: parent.map(|_| visit.parent as usize),
                folded: visit.folded.into(),
                skipped: 0,
                meets: None,
            });
        }
        tree
    }
}
