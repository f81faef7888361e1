//! The search that a program's log shows. A log has only expansions, so the rest of the tree is inferred:
//! each board's successors wait on OPEN, with the g, h and f of the intended method.

mod by_board;
mod by_path;

use jiugong_solver::{self as solver, Board, Direction, Fate, OpenKind, Side};
use serde::{Deserialize, Serialize};

use super::NodeRef;
use super::recorder::{Child, NEVER, Recorder, Visit};
use crate::check::program::goes_by_cost;
use crate::check::program::run::LoggedRun;
use crate::outcome::{Counts, Outcome};
use crate::problem::State;
use by_board::ByBoard;
use by_path::ByPath;

/// Where a step's board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    FromOpen,
    /// This earlier step expanded it too.
    Again(u32),
    /// A depth-first search is back at the start.
    NewRound,
    /// No legal move has produced it.
    FromNowhere,
}

/// The node that an entry of the log is.
enum Found {
    /// By its serial number.
    Node(u32),
    NewRound,
    /// It is to have the next serial number.
    Nowhere,
}

/// What one kind of search has on OPEN, as far as its log shows that.
trait Frontier {
    /// Called once for each entry, in order.
    fn find(&mut self, entry: usize, board: &Board, tree: &mut Recorder) -> Found;

    /// The serial number and the fate of one of this entry's successors, if it joins OPEN.
    fn admit(&mut self, successor: &Successor, tree: &Recorder) -> Option<(u32, Fate)>;
}

struct Successor {
    /// The entry that is being expanded, and its visit.
    entry: usize,
    parent: Visit,
    direction: Direction,
    board: Board,
    g: u32,
}

/// A serial number that no node has had.
fn next_serial(tree: &Recorder) -> u32 {
    tree.visits.len() as u32
}

pub struct Logged {
    pub run: LoggedRun,
    /// By entry, as far as they are recorded.
    pub arrivals: Vec<Arrival>,
    /// The visit of the board that was due at the fault, once that step is recorded.
    pub due: Option<NodeRef>,
    frontier: Box<dyn Frontier>,
    /// The visits' boards.
    cells: Vec<u8>,
}

impl Logged {
    /// With the tree of step 0.
    pub fn new(run: LoggedRun) -> (Self, Recorder) {
        let (puzzle, options) = (*run.request.puzzle(), run.request.method().options());
        let mut roots = vec![(*puzzle.start(), Side::Start)];
        if options.algorithm.descriptor().is_two_sided {
            roots.push((*puzzle.goal(), Side::Goal));
        }
        let frontier: Box<dyn Frontier> = if is_depth_first(&run) {
            Box::new(ByPath::new(&run))
        } else {
            Box::new(ByBoard::new(&run, &roots))
        };
        let cells = roots.iter().flat_map(|(board, _)| board.cells()).copied().collect();
        let logged = Self { run, arrivals: Vec::new(), due: None, frontier, cells };
        let root = |(serial, (board, side))| logged.node(serial, &board, 0, side);
        let tree = Recorder::new(
            [*puzzle.start(), *puzzle.goal()].map(State::Board),
            options,
            (0..).zip(roots).map(root).collect(),
        );
        (logged, tree)
    }

    pub fn has_more(&self) -> bool {
        self.arrivals.len() < self.run.log.len()
    }

    /// Records the next entry, and gives its visit. The successors that join OPEN are added to `children`.
    pub fn record_step(
        &mut self,
        tree: &mut Recorder,
        children: &mut Vec<Child>,
    ) -> Option<NodeRef> {
        let entry = self.arrivals.len();
        let board = self.run.log.get(entry)?;
        if self.run.fault.is_some_and(|fault| fault.step == entry + 1) {
            self.due = self.find_due(tree);
        }
        let (node, arrival) = self.take(entry, &board, tree);
        self.arrivals.push(arrival);
        tree.expand(node);
        let at = tree.visit_of(&node);
        let is_end = !self.has_more() && board == *self.run.request.puzzle().goal();
        if !is_end {
            children.extend(self.add_children(entry, &board, at, tree));
        }
        Some(at)
    }

    pub fn board(&self, at: NodeRef) -> Option<Board> {
        let size = self.run.request.puzzle().size();
        Board::new(size, self.cells.chunks(size.cells()).nth(at as usize)?).ok()
    }

    /// Sorts OPEN as the intended method would. Equals are in the order in which the program took them.
    pub fn removal_key(&self, visit: &Visit) -> impl Ord + use<> {
        let rank = if is_depth_first(&self.run) {
            (false, u64::from(!visit.born.step))
        } else {
            // Under tile costs, the `f` of BFS is no longer the order of its queue.
            let options = self.run.request.method().options();
            let goes_by_f = options.algorithm.uses_heuristic() || goes_by_cost(&options);
            (
                visit.is_stray,
                if goes_by_f { visit.node.f.to_bits() } else { visit.node.depth.into() },
            )
        };
        (rank, visit.expanded.step)
    }

    /// A log does not say how its search ended, nor count anything but expansions.
    pub fn outcome(&self) -> Outcome {
        let counts = Counts { expanded: self.arrivals.len() as u64, ..Counts::default() };
        Outcome { counts, ..Outcome::default() }
    }

    fn take(
        &mut self,
        entry: usize,
        board: &Board,
        tree: &mut Recorder,
    ) -> (solver::Node, Arrival) {
        let taken = match self.frontier.find(entry, board, tree) {
            Found::Node(serial) => {
                let Visit { node, expanded, .. } = *tree.newest(serial);
                if expanded.step == NEVER {
                    return (node, Arrival::FromOpen);
                }
                tree.renew(node, tree.before_next_step());
                (node, Arrival::Again(expanded.step))
            }
            Found::NewRound => {
                tree.begin_again();
                (tree.newest(0).node, Arrival::NewRound)
            }
            Found::Nowhere => {
                let node = self.node(next_serial(tree), board, 0, Side::Start);
                tree.add_stray(node);
                (node, Arrival::FromNowhere)
            }
        };
        self.cells.extend(board.cells());
        taken
    }

    fn add_children(
        &mut self,
        entry: usize,
        board: &Board,
        at: NodeRef,
        tree: &mut Recorder,
    ) -> Vec<Child> {
        let (parent, mut children) = (tree.visits[at as usize], Vec::new());
        for direction in self.run.request.method().options().order.directions() {
            let Some(next) = board.after(direction) else { continue };
            let g = parent.node.g + self.run.request.method().move_cost().between(board, &next);
            let board = next;
            let successor = Successor { entry, parent, direction, board, g };
            if let Some((serial, fate)) = self.frontier.admit(&successor, tree) {
                let mut node = self.node(serial, &board, g, parent.node.side);
                node.depth = parent.node.depth + 1;
                tree.generate(node, &board.into(), (at, Some(direction)), fate);
                self.cells.extend(board.cells());
                children.push(tree.child(&node, Some(direction), fate));
            }
        }
        children
    }

    fn node(&self, serial: u32, board: &Board, g: u32, side: Side) -> solver::Node {
        let (h, f) = self.run.figures(board, g);
        let mut node = solver::Node::default();
        (node.serial, node.side) = (serial, side);
        (node.depth, node.g, node.exact_g) = (g, g, g.into());
        (node.h, node.exact_h, node.f) = (h as u32, h, f);
        node
    }

    /// Of the visits that hold the board, one that is on OPEN, and as deep as the verdict has it.
    fn find_due(&self, tree: &Recorder) -> Option<NodeRef> {
        let due = self.run.fault?.due?;
        let holds = |at: &NodeRef| self.board(*at) == Some(due.board);
        (0..tree.visits.len() as NodeRef).filter(holds).max_by_key(|&at| {
            let visit = &tree.visits[at as usize];
            (visit.is_waiting(), [visit.node.g, visit.node.depth].map(Some).contains(&due.g))
        })
    }
}

fn is_depth_first(run: &LoggedRun) -> bool {
    let open = run.request.method().options().algorithm.descriptor().open;
    matches!(open, OpenKind::Stack | OpenKind::Path | OpenKind::Siblings)
}
