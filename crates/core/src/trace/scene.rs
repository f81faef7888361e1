//! What the Search view asks to see, and what it is given to draw.

use jiugong_solver::Heuristic;
use serde::{Deserialize, Serialize};

use super::account::{Account, Estimate};
use super::logged::Arrival;
use super::map::Shading;
use super::{Branch, Node};
use crate::check::program::rule::Fault;
use crate::check::program::run::{Digest, Output};
use crate::outcome::Outcome;
use crate::problem::{AnyRequest, State};
use crate::refusal::Refusal;
use crate::solver::Options;
use crate::wire;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneRequest {
    pub request: AnyRequest,
    /// Set if a program's log is to be shown. `request` is then what the program is meant to be.
    pub program: Option<Digest>,
    /// That program's output. It is sent only after [`SceneReply::NeedsOutput`].
    pub output: Option<Output>,
    /// It may lie beyond what is recorded so far.
    pub step: usize,
    /// Of that step. It may lie beyond its last.
    pub substep: Option<usize>,
    pub selection: Selection,
    /// Of OPEN and CLOSED. Without them, the scene chooses.
    pub top_rows: Option<[usize; 2]>,
    pub keeps_recording: bool,
    pub wants_map: bool,
}

impl SceneRequest {
    /// As [`Scene::subject`].
    pub fn subject(&self) -> (&AnyRequest, Option<Digest>) {
        (&self.request, self.program)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Selection {
    #[default]
    None,
    State(State),
    /// The board that the search reached last in this place of the map.
    Place(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SceneReply {
    Working,
    /// The percentage built of the pattern tables that step 0 needs.
    Tables(u8),
    Scene(Box<Scene>),
    /// There is no record of this program yet.
    NeedsOutput,
    /// Why no log can be read from its output.
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// As asked for. The account's own request has `auto` spelled out.
    pub request: AnyRequest,
    /// Set if the search is a program's, and not the solver's.
    pub program: Option<ProgramScene>,
    pub account: Account,
    /// The last of the account's substeps that has happened, if they are shown one by one.
    pub substep: Option<usize>,
    pub tree: Vec<Branch>,
    /// The head of OPEN, or the top of the stack.
    pub next: Vec<Node>,
    /// OPEN in the order of removal, or the stack from its top; and CLOSED in order of expansion.
    pub lists: [List; 2],
    pub selected: Option<State>,
    /// The newest node that holds it, if the search has one.
    pub selected_node: Option<Node>,
    /// The list that has the selected board, and its row there.
    pub selected_row: Option<(usize, usize)>,
    pub estimate: Explained,
    /// As [`super::Trace::vertices`].
    pub vertices: Vec<Node>,
    pub map: Option<MapScene>,
    pub whole: Recorded,
    /// No further scene follows for this request.
    pub is_final: bool,
}

/// The state whose h is explained: the selected one, or else this step's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explained {
    /// As in the solver's events, this is a vertex in a graph.
    pub board: State,
    /// A vertex's h is given, and has no parts.
    pub parts: Option<Estimate>,
}

/// What only a program's log has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramScene {
    pub digest: Digest,
    /// The boards in the log.
    pub entries: usize,
    pub fault: Option<Fault>,
    /// Of this step's board. Step 0 has none.
    pub arrival: Option<Arrival>,
    /// At the fault's step, the node that should have been taken.
    pub due: Option<Node>,
}

/// The part of a list that is near the rows in sight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct List {
    pub len: usize,
    pub top: usize,
    pub first: usize,
    pub rows: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapScene {
    pub shading: Shading,
    /// The places of this step's node and of the selected board.
    pub current: Option<usize>,
    pub selected: Option<usize>,
}

/// The search as far as it is recorded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recorded {
    pub last_step: usize,
    pub is_recording: bool,
    pub outcome: Outcome,
    /// Only on 3×3.
    pub shortest: Option<u32>,
    /// The step at which `auto` changes its heuristic, and the heuristic from there on.
    pub restart_step: Option<usize>,
    #[serde(with = "wire")]
    pub last_heuristic: Heuristic,
}

impl Scene {
    /// Whether the tree has nodes that are not drawn.
    pub fn is_folded(&self) -> bool {
        self.tree.iter().any(Branch::hides_nodes)
    }

    /// A program's first fault, if this is its step.
    pub fn fault(&self) -> Option<Fault> {
        self.program.as_ref()?.fault.filter(|fault| fault.step == self.account.number)
    }

    /// What tells one record from another.
    pub fn subject(&self) -> (&AnyRequest, Option<Digest>) {
        (&self.request, self.program.as_ref().map(|it| it.digest))
    }

    /// Of the search that is really run.
    pub fn options(&self) -> Options {
        self.account.options()
    }
}
