//! The one place where a search's events become a tree. The stage, the tables, the report and the dots
//! all read it.
//!
//! Each visit notes the moments at which it was born, expanded and dropped. The tree and the lists at
//! any step are then one pass over the visits, however far that step is from the last one shown.

use jiugong_solver::{self as solver, Direction, Event, Fate, Options, Side};

use super::substep::Substep;
use super::{Name, Node, NodeRef, Standing};
use crate::outcome::Outcome;
use crate::problem::{AnyEvent, State};

/// The step of what has not happened, and the place of a visit that there is not.
pub const NEVER: u32 = u32::MAX;

/// A step, and how far into it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub step: u32,
    part: u32,
}

impl Moment {
    const NEVER: Self = Self { step: NEVER, part: 0 };

    /// With no substep, the end of the step.
    pub fn of(step: usize, substep: Option<Substep>) -> Self {
        let part = match substep {
            Some(Substep::Raise) => 0,
            Some(Substep::SkipCopies) => 1,
            Some(Substep::SkipBeyond) => 2,
            Some(Substep::Take | Substep::Test) => 3,
            Some(Substep::Close) => 4,
            Some(Substep::Child(child)) => 5 + child as u32,
            _ => u32::MAX,
        };
        Self { step: step as u32, part }
    }
}

/// One time that a state was put on OPEN or on the path, or was cut off.
#[derive(Clone, Copy)]
pub struct Visit {
    pub node: solver::Node,
    /// `NEVER` for a root.
    pub parent: NodeRef,
    pub name: Name,
    /// RBFS puts a node back on OPEN with a new f. These are its first visit, and its next or `NEVER`.
    pub origin: NodeRef,
    pub renewal: NodeRef,
    pub born: Moment,
    pub expanded: Moment,
    /// When the search let it go: it was replaced, skipped, cut off or forgotten.
    pub dropped: Moment,
    /// Its descendants that [`Recorder::fold_tip`] has forgotten.
    pub folded: u32,
    pub direction: Option<Direction>,
    pub fate: Fate,
    pub is_on_path: bool,
    /// As [`Node::is_stray`].
    pub is_stray: bool,
}

impl Visit {
    /// Whether it is still on OPEN at the last moment recorded.
    pub fn is_waiting(&self) -> bool {
        self.expanded.min(self.dropped) == Moment::NEVER
    }
}

/// One successor of a step.
#[derive(Clone, Copy)]
pub struct Child {
    /// The visit that it became, or the one that already held its state.
    pub visit: NodeRef,
    /// By this path.
    pub g: f64,
    pub direction: Option<Direction>,
    pub fate: Fate,
}

#[derive(Clone)]
pub struct Recorder {
    /// In order of birth, so a parent comes before its children.
    pub visits: Vec<Visit>,
    /// The expansions so far.
    pub step: usize,
    /// How many names have been given out.
    pub names: u32,
    /// Where the solution ends in the tree, or in each of the two.
    pub ends: Vec<NodeRef>,
    /// In a search that keeps only a path: the last node of that.
    pub tip: NodeRef,
    /// The start and the goal.
    ends_of_problem: [State; 2],
    options: Options,
    roots: Vec<solver::Node>,
    /// The first visit since the search last began again.
    first_of_round: usize,
    /// Produced in this step.
    children: usize,
    /// The newest visit for each of the search's serial numbers.
    newest: Vec<NodeRef>,
    /// The visits that hold the goal.
    goals: Vec<NodeRef>,
}

impl Recorder {
    /// The options are spelled out.
    pub fn new([start, goal]: [State; 2], options: Options, roots: Vec<solver::Node>) -> Self {
        let mut recorder = Self {
            visits: Vec::new(),
            step: 0,
            names: 0,
            ends: Vec::new(),
            tip: 0,
            ends_of_problem: [start, goal],
            options,
            roots,
            first_of_round: 0,
            children: 0,
            newest: Vec::new(),
            goals: Vec::from_iter((start == goal).then_some(0)),
        };
        recorder.add_roots(0);
        recorder
    }

    pub fn hear(&mut self, event: &AnyEvent) {
        let (now, next_step) = (self.now(), self.step + 1);
        match *event {
            Event::Expanded { node, .. } => self.expand(node),
            Event::Generated { node, ref board, parent, direction, fate, .. } => {
                self.generate(node, board, (self.visit_of(&parent), direction), fate);
            }
            Event::Skipped { node, fate, .. } => {
                let substep =
                    if fate == Fate::CutOff { Substep::SkipBeyond } else { Substep::SkipCopies };
                self.visit_mut(&node).dropped = Moment::of(next_step, Some(substep));
            }
            Event::Dropped { node, .. } => self.visit_mut(&node).dropped = now,
            Event::BackedUp { node, .. } => self.renew(node, now),
            Event::Backtracked => self.tip = self.visits[self.tip as usize].parent,
            Event::Deepened { .. } | Event::Restarted { .. } => self.begin_again(),
            _ => {}
        }
    }

    /// A step begins.
    pub fn expand(&mut self, node: solver::Node) {
        (self.step, self.children) = (self.step + 1, 0);
        let taken = Moment::of(self.step, Some(Substep::Take));
        let visit = self.visit_mut(&node);
        // The start has another h once `auto` has changed its heuristic.
        (visit.node, visit.expanded) = (node, taken);
    }

    pub fn generate(
        &mut self,
        node: solver::Node,
        state: &State,
        (parent, direction): (NodeRef, Option<Direction>),
        fate: Fate,
    ) {
        let now = self.now();
        self.children += 1;
        if fate == Fate::Met {
            self.ends = vec![parent, self.visit_of(&node)];
        } else if fate != Fate::Duplicate {
            let name = self.next_name(state.vertex());
            let at = self.add(node, name, (parent, direction), fate, now);
            self.goals.extend((*state == self.ends_of_problem[1]).then_some(at));
            if fate == Fate::CutOff {
                self.visits[at as usize].dropped = now;
            } else {
                self.tip = at;
            }
        }
    }

    /// A node that has been expanded waits again, under the same name.
    pub fn renew(&mut self, node: solver::Node, born: Moment) {
        self.visit_mut(&node).renewal = self.visits.len() as NodeRef;
        let old = *self.visit_mut(&node);
        self.add(node, old.name, (old.parent, old.direction), Fate::Reopened, born);
        let new = self.visit_mut(&node);
        (new.origin, new.is_stray) = (old.origin, old.is_stray);
    }

    /// The next step begins with nothing but the roots.
    pub fn begin_again(&mut self) {
        let raised = self.before_next_step();
        for visit in &mut self.visits[self.first_of_round..] {
            visit.dropped = visit.dropped.min(raised);
        }
        self.first_of_round = self.visits.len();
        self.add_roots(self.step + 1);
    }

    /// Adds a board that the next step takes, although nothing has produced it.
    pub fn add_stray(&mut self, node: solver::Node) {
        let name = self.next_name(None);
        self.add(node, name, (NEVER, None), Fate::New, self.before_next_step());
        self.visit_mut(&node).is_stray = true;
    }

    /// The next step leaves a node behind, unexpanded.
    pub fn pass_over(&mut self, node: &solver::Node) {
        self.visit_mut(node).dropped = self.before_next_step();
    }

    pub fn before_next_step(&self) -> Moment {
        Moment::of(self.step + 1, Some(Substep::Raise))
    }

    /// What follows a step's last child has this moment too.
    fn now(&self) -> Moment {
        Moment::of(self.step, Some(Substep::Child(self.children)))
    }

    /// The newest visit of a node that the search holds.
    pub fn visit_of(&self, node: &solver::Node) -> NodeRef {
        self.newest[node.serial as usize]
    }

    /// A successor that has just been generated.
    pub fn child(&self, node: &solver::Node, direction: Option<Direction>, fate: Fate) -> Child {
        Child { visit: self.visit_of(node), g: node.exact_g, direction, fate }
    }

    /// The newest visit with this serial number.
    pub fn newest(&self, serial: u32) -> &Visit {
        &self.visits[self.newest[serial as usize] as usize]
    }

    /// A visit and its ancestors, the root last.
    pub fn path_up(&self, at: NodeRef) -> impl Iterator<Item = NodeRef> {
        let parent =
            |&at: &NodeRef| Some(self.visits[at as usize].parent).filter(|&it| it != NEVER);
        std::iter::successors(Some(at), parent)
    }

    /// As it stands at a moment, and as if it were not on the solution.
    pub fn node(&self, at: NodeRef, state: State, now: Moment) -> Node {
        let visit = &self.visits[at as usize];
        let is_expanded = visit.expanded <= now;
        let standing = if visit.born > now {
            Standing::Future
        } else if is_expanded && visit.expanded.step == now.step {
            Standing::Current
        } else if visit.dropped <= now {
            Standing::Dropped
        } else if is_expanded {
            Standing::Closed
        } else {
            Standing::Open
        };
        Node {
            name: visit.name,
            parent_name: self.visits.get(visit.parent as usize).map(|parent| parent.name),
            state,
            direction: visit.direction,
            depth: visit.node.depth,
            g: visit.node.exact_g,
            h: visit.node.exact_h,
            f: visit.node.f,
            order: is_expanded.then_some(visit.expanded.step as usize),
            standing,
            fresh: (visit.born.step == now.step && now.step > 0).then_some(visit.fate),
            is_goal_side: visit.node.side == Side::Goal,
            is_on_path: false,
            is_stray: visit.is_stray,
        }
    }

    /// Sets `ends`, and `is_on_path` of the visits that the solution goes through.
    pub fn mark_path(&mut self, outcome: &Outcome) {
        let Some(length) = outcome.solved_length() else { return };
        // Where a board has one node, a parent that was improved later passes the improvement on.
        let follows_newest =
            outcome.cost.is_none() && self.options.is_usual() && !self.options.keeps_only_a_path();
        let is_on_solution = |(at, depth): (NodeRef, usize)| {
            let Visit { direction, name, .. } = self.visits[at as usize];
            direction == outcome.moves().map(|moves| moves[depth - 1])
                && name.vertex == outcome.route.as_ref().map(|route| route[depth])
        };
        let is_end = |&&at: &&NodeRef| {
            self.visits[at as usize].node.depth as usize == length
                && self.path_up(at).zip((1..=length).rev()).all(is_on_solution)
        };
        if self.ends.is_empty() {
            self.ends.extend(self.goals.iter().rev().find(|at| follows_newest || is_end(at)));
        }
        for mut at in self.ends.clone() {
            while let Some(visit) = self.visits.get_mut(at as usize) {
                visit.is_on_path = true;
                at = visit.parent;
                if follows_newest && at != NEVER {
                    at = self.visit_of(&self.visits[at as usize].node);
                }
            }
        }
    }

    /// In a search that keeps only a path: forgets all that lies beneath the last node of that.
    pub fn fold_tip(&mut self) {
        let tip = &mut self.visits[self.tip as usize];
        tip.folded = self.names - 1 - tip.name.number;
        self.visits.truncate(self.tip as usize + 1);
        self.goals.retain(|&at| at <= self.tip);
    }

    /// Forgets all but the start.
    pub fn clear(&mut self) {
        self.visits.truncate(1);
        self.goals.clear();
        (self.tip, self.first_of_round) = (0, 0);
    }

    fn visit_mut(&mut self, node: &solver::Node) -> &mut Visit {
        &mut self.visits[self.newest[node.serial as usize] as usize]
    }

    fn next_name(&mut self, vertex: Option<u32>) -> Name {
        self.names += 1;
        Name { number: self.names - 1, vertex }
    }

    fn add_roots(&mut self, step: usize) {
        for (root, state) in self.roots.clone().into_iter().zip(self.ends_of_problem) {
            let (name, born) =
                (self.next_name(state.vertex()), Moment::of(step, Some(Substep::Raise)));
            self.tip = self.add(root, name, (NEVER, None), Fate::New, born);
        }
    }

    /// It takes the place of any earlier visit with its serial number.
    fn add(
        &mut self,
        node: solver::Node,
        name: Name,
        (parent, direction): (NodeRef, Option<Direction>),
        fate: Fate,
        born: Moment,
    ) -> NodeRef {
        let (at, serial) = (self.visits.len() as NodeRef, node.serial as usize);
        if serial >= self.newest.len() {
            self.newest.resize(serial + 1, NEVER);
        }
        let earlier = std::mem::replace(&mut self.newest[serial], at);
        if let Some(earlier) = self.visits.get_mut(earlier as usize) {
            earlier.dropped = earlier.dropped.min(born);
        }
        let is_stray = self.visits.get(parent as usize).is_some_and(|it| it.is_stray);
        self.visits.push(Visit {
            node,
            parent,
            name,
            origin: at,
            renewal: NEVER,
            born,
            expanded: Moment::NEVER,
            dropped: Moment::NEVER,
            folded: 0,
            direction,
            fate,
            is_on_path: false,
            is_stray,
        });
        at
    }
}
