//! A search, recorded so that any of its steps can be shown. It runs the solver's own steppers and
//! only listens to their events; or it reads the log of a student's program.

pub mod account;
mod deepening;
pub mod dots;
pub mod logged;
pub mod map;
mod open_closed;
mod recorder;
pub mod scene;
pub mod sheet;
pub mod showing;
pub mod substep;
pub mod write_up;

use std::fmt;

use jiugong_solver::{Board, Direction, Fate, Heuristic, Options, Size, Ties};
use serde::{Deserialize, Serialize};

use crate::check::program::run::LoggedRun;
use crate::graph::Vertex;
use crate::method::Method;
use crate::outcome::{Counts, Outcome};
use crate::problem::{AnyRequest, State};
use crate::solving::Clock;
use crate::wire;
use deepening::Deepening;
use logged::Logged;
use open_closed::OpenClosed;
use substep::Substep;

/// S0, S1, …: nodes are numbered as they are put on OPEN, or on the stack, or cut off. A duplicate
/// that is dropped goes by the name of the node that holds its state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Name {
    pub number: u32,
    /// In a graph, people call a node by its vertex and not by its number.
    pub vertex: Option<Vertex>,
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "S{}", self.number)
    }
}

/// A node, as the pictures show it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub name: Name,
    pub parent_name: Option<Name>,
    pub state: State,
    /// The blank's move that led here. A root has none, and nor has a vertex.
    #[serde(with = "wire")]
    pub direction: Option<Direction>,
    pub depth: u32,
    pub g: f64,
    pub h: f64,
    pub f: f64,
    /// The step that expanded it, if that has happened.
    pub order: Option<usize>,
    pub standing: Standing,
    /// What became of it, if it was produced in this very step.
    #[serde(with = "wire")]
    pub fresh: Option<Fate>,
    pub is_goal_side: bool,
    /// Whether it is on the solution, once that is found.
    pub is_on_path: bool,
    /// In a program's log: no legal moves lead to it from the start, so its g and f mean nothing.
    pub is_stray: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Open,
    Closed,
    /// Expanded in this step.
    Current,
    /// Replaced by a shorter path, or cut off by the bound.
    Dropped,
    /// To be produced later in this step. It only keeps its place in the picture.
    Future,
}

impl Node {
    pub fn parent(&self) -> Option<Board> {
        self.state.board()?.after(self.direction?.opposite())
    }
}

/// Which rule picked the expanded node from among those of equal `f`, and how many there were.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tie {
    #[serde(with = "wire")]
    pub rule: Ties,
    pub among: usize,
}

/// Everything about one step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    pub number: usize,
    pub counts: Counts,
    /// None at step 0.
    pub expanded: Option<Node>,
    /// In the order produced. Each has its fate in `fresh`.
    pub children: Vec<Node>,
    pub tie: Option<Tie>,
    /// In the true order of removal. For IDA* and IDS, the stack from its top down.
    pub open: Vec<NodeRef>,
    /// In order of expansion.
    pub closed: Vec<NodeRef>,
    pub iteration: Option<Iteration>,
    pub side_effects: SideEffects,
    /// Step 0 has none.
    pub substeps: Vec<Substep>,
    pub is_last: bool,
    /// The last substep that has happened, if the step is shown only in part.
    until: Option<Substep>,
    /// Only for IDA* and IDS: this iteration's tree, in which a [`NodeRef`] is a place.
    tree: Vec<Branch>,
}

/// What a step did besides its expansion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SideEffects {
    /// Nodes that left OPEN first, as copies, and as beyond a limit.
    pub copies: u32,
    pub cut_off: u32,
    /// Nodes that fell outside the beam, or were forgotten.
    pub dropped: u32,
    /// The search began again with this bound.
    pub new_bound: Option<f64>,
    /// RBFS went back up, and left an `f` on the highest node that it gave up.
    pub backed_up: Option<(Name, f64)>,
}

/// What only IDA* and IDS have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Iteration {
    pub bound: f64,
    pub next_bound: Option<f64>,
    pub backtracks: usize,
    /// Produced for an ancestor, after backtracking.
    pub siblings: Vec<Node>,
}

/// Stands for a node of one [`Step`]. Lists of 181,440 whole nodes would be slow to make.
pub type NodeRef = u32;

/// A node in a drawn tree. Parents come before their children.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    pub node: Node,
    pub parent: Option<usize>,
    /// Descendants that are not drawn.
    pub folded: u64,
    /// Levels left out between it and its drawn parent.
    pub skipped: u32,
    /// The node on the other side of a bidirectional search that it has met.
    pub meets: Option<State>,
}

impl Branch {
    pub fn hides_nodes(&self) -> bool {
        self.folded > 0 || self.skipped > 0
    }
}

/// How much of a tree is drawn.
#[derive(Clone, Copy)]
struct Detail {
    /// A tree with more is folded down to one path and its neighbours.
    nodes: usize,
    /// Of a longer path, only the root and this many last levels are drawn.
    levels: usize,
}

const ON_SCREEN: Detail = Detail { nodes: 150, levels: 5 };

enum Recording {
    OpenClosed(Box<OpenClosed>),
    Deepening(Box<Deepening>),
}

pub struct Trace {
    request: AnyRequest,
    recording: Recording,
}

/// `auto` is no one algorithm, so this names the one that it begins with.
pub fn spelled_out(request: &AnyRequest) -> AnyRequest {
    let (method, asked) = (*request.method(), request.method().options());
    let options = request.puzzle().map_or(asked, |puzzle| asked.spelled_out(puzzle.size()));
    if options == asked {
        return request.clone();
    }
    let method = Method {
        prefer: None,
        duplicates: None,
        stop: None,
        bound: None,
        formula: None,
        algorithm: Some(options.algorithm),
        heuristic: Some(options.heuristic),
        weight: Some(options.weight),
        ties: Some(options.ties),
        ..method
    };
    request.with_method(method).unwrap_or_else(|_| request.clone())
}

impl Trace {
    /// With nothing recorded yet. The problem must be solvable.
    pub fn new(asked: &AnyRequest) -> Self {
        Self::in_detail(asked, ON_SCREEN)
    }

    /// Of a program's log, with nothing recorded yet.
    pub fn of_run(run: LoggedRun) -> Self {
        let request = run.request.into();
        Self {
            request,
            recording: Recording::OpenClosed(OpenClosed::of_run(run, ON_SCREEN).into()),
        }
    }

    fn in_detail(asked: &AnyRequest, detail: Detail) -> Self {
        let request = spelled_out(asked);
        let recording = if request.method().options().keeps_only_a_path() {
            Recording::Deepening(Deepening::new(asked, detail.nodes).into())
        } else {
            Recording::OpenClosed(OpenClosed::new(&request, detail).into())
        };
        Self { request, recording }
    }

    pub fn request(&self) -> &AnyRequest {
        &self.request
    }

    pub fn options(&self) -> Options {
        self.request.method().options()
    }

    /// The first step with another heuristic, and that heuristic, once `auto` has changed to it.
    pub fn restart(&self) -> Option<(usize, Heuristic)> {
        match &self.recording {
            Recording::OpenClosed(_) => None,
            Recording::Deepening(deepening) => deepening.restart(),
        }
    }

    pub fn heuristic_at(&self, step: usize) -> Heuristic {
        let later = self.restart().filter(|&(first, _)| step >= first);
        later.map_or(self.options().heuristic, |(_, heuristic)| heuristic)
    }

    /// Records at most this many further steps.
    pub fn record(&mut self, steps: usize) {
        match &mut self.recording {
            Recording::OpenClosed(record) => record.record(steps),
            Recording::Deepening(deepening) => deepening.record(steps),
        }
    }

    /// Records a few milliseconds' worth.
    pub fn record_a_while(&mut self) {
        self.record(match (&self.recording, self.request.puzzle().map(|it| it.size())) {
            (Recording::Deepening(_), _) => 50_000,
            (_, Some(Size::THREE)) => 20_000,
            (_, size) => 20_000 / size.map_or(10, Size::cells),
        });
    }

    /// Whether there is more to record, and room for it.
    pub fn is_recording(&self) -> bool {
        match &self.recording {
            Recording::OpenClosed(record) => record.is_recording(),
            Recording::Deepening(deepening) => deepening.is_recording(),
        }
    }

    pub fn last_step(&self) -> usize {
        match &self.recording {
            Recording::OpenClosed(record) => record.last_step(),
            Recording::Deepening(deepening) => deepening.search().stats().expanded as usize,
        }
    }

    /// How the search stands at the last recorded step.
    pub fn outcome(&self) -> Outcome {
        match &self.recording {
            Recording::OpenClosed(record) => record.outcome(),
            Recording::Deepening(deepening) => deepening.search().outcome(),
        }
    }

    /// Set if it is of a program's log.
    fn logged(&self) -> Option<&Logged> {
        if let Recording::OpenClosed(record) = &self.recording { record.logged() } else { None }
    }

    /// The node that a program should have taken, if this is its first wrong step.
    fn due(&self, step: &Step) -> Option<Node> {
        let Recording::OpenClosed(record) = &self.recording else { return None };
        record.due(step).map(|at| record.node(at, step))
    }

    pub fn step(&self, number: usize) -> Step {
        let number = number.min(self.last_step());
        let is_last = number == self.last_step() && !self.is_recording();
        match &self.recording {
            Recording::OpenClosed(record) => record.step(number, is_last, None),
            Recording::Deepening(deepening) => deepening.step(number, is_last, usize::MAX),
        }
    }

    /// The lists and the tree as they stand after one of the step's substeps. `None` for its last substep,
    /// which leaves them as the whole step does.
    pub fn part_of(&self, whole: &Step, substep: usize) -> Option<Step> {
        let until = *whole.substeps[..whole.substeps.len().saturating_sub(1)].get(substep)?;
        Some(match &self.recording {
            Recording::OpenClosed(record) => record.step(whole.number, false, Some(until)),
            Recording::Deepening(deepening) => deepening.step(whole.number, false, substep + 1),
        })
    }

    pub fn node(&self, step: &Step, node: NodeRef) -> Node {
        match &self.recording {
            Recording::OpenClosed(record) => record.node(node, step),
            Recording::Deepening(_) => step.tree[node as usize].node,
        }
    }

    /// The newest node that holds `state` at this step.
    pub fn find(&self, step: &Step, state: &State) -> Option<NodeRef> {
        match &self.recording {
            Recording::OpenClosed(record) => record.find(state, step),
            Recording::Deepening(_) => {
                let holds = |at: &NodeRef| step.tree[*at as usize].node.state == *state;
                let newest_first = (0..step.tree.len() as NodeRef).rev();
                step.open.iter().copied().chain(newest_first).find(holds)
            }
        }
    }

    /// In a graph: one node for each vertex that the search holds at this step. The step's own comes before one
    /// on OPEN, and that before one on CLOSED.
    pub fn vertices(&self, step: &Step) -> Vec<Node> {
        let Some(request) = self.request.as_graph() else { return Vec::new() };
        let mut is_held = vec![false; request.graph().vertices().len()];
        let listed =
            step.open.iter().chain(step.closed.iter().rev()).map(|&at| self.node(step, at));
        let tried = step.tree.iter().map(|it| it.node).filter(|it| it.standing == Standing::Closed);
        let is_first = |node: &Node| {
            node.name.vertex.is_some_and(|it| !std::mem::replace(&mut is_held[it as usize], true))
        };
        step.expanded.into_iter().chain(listed).chain(tried).filter(is_first).collect()
    }

    /// The tree to draw. If it must be folded, the path to `focus` stays open.
    pub fn tree(&self, step: &Step, focus: Option<NodeRef>) -> Vec<Branch> {
        match &self.recording {
            Recording::OpenClosed(record) => record.tree(step, focus),
            Recording::Deepening(_) => step.tree.clone(),
        }
    }
}

/// Works on the pattern tables that a search needs before its first step, until they are built or
/// the time is up. Gives the percentage built, if they are unfinished.
fn build_tables(request: &AnyRequest, clock: Clock, deadline: f64) -> Option<u8> {
    let mut search = request.search();
    while let Some(percent) = search.tables_progress() {
        if clock() >= deadline {
            return Some(percent);
        }
        search.build_tables();
    }
    None
}
