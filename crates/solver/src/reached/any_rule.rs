//! Any course's rule for duplicates, on any problem. A rule is three choices: which successors are
//! dropped, what becomes of a state's older entry on OPEN, and which nodes are skipped as they leave it.

use super::current_path::CurrentPath;
use super::tree::{Serial, Tree};
use super::{Reached, Turn, TwoTrees};
use crate::conventions::{Drops, OldEntry, Policy, Skips};
use crate::memory::vec_bytes;
use crate::node::{Nobody, NodeOf, Observer};
use crate::numbering::Numbering;
use crate::problem::Arithmetic;
use crate::{Fate, Options, Problem, Side, Ties};

#[derive(Clone)]
pub(crate) struct AnyRule<P: Problem, N> {
    pub tree: Tree<P, N>,
    pub limit: Limit,
    policy: Policy,
    newest_leaves_first: bool,
    /// By the number of the state.
    known: Vec<Option<Known<P::Cost>>>,
    /// By serial: whether it is on OPEN, and has not been replaced.
    is_waiting: Vec<bool>,
    /// Kept only where states on the path are dropped.
    path: CurrentPath,
    /// It ticks for each successor, and gives nodes their ages.
    clock: i32,
}

#[derive(Clone, Copy)]
struct Known<C> {
    /// The state's latest node.
    serial: Serial,
    age: i32,
    least_g: C,
    is_closed: bool,
}

/// A node that leaves OPEN is not expanded if its measure is above the bound.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    /// Otherwise the measure is the depth of the node's successors.
    pub measures_f: bool,
    pub bound: f64,
    /// The least measure that has been above it.
    pub least_cut_off: f64,
}

impl Limit {
    pub fn new(bound: f64, measures_f: bool) -> Self {
        Self { measures_f, bound, least_cut_off: f64::INFINITY }
    }
}

impl<P: Problem, N: Numbering<P::State>> AnyRule<P, N> {
    pub fn new(states: N, options: &Options) -> Self {
        let depth_limit = options.depth_limit_in_effect().map_or(f64::INFINITY, f64::from);
        Self {
            tree: Tree::new(states),
            limit: Limit::new(depth_limit, false),
            policy: options.duplicates_in_effect().policy(),
            newest_leaves_first: matches!(options.ties, Ties::Newest | Ties::LowH),
            known: Vec::new(),
            is_waiting: Vec::new(),
            path: CurrentPath::default(),
            clock: 0,
        }
    }

    /// Forgets every node. OPEN must be empty.
    pub fn clear(&mut self) {
        self.tree.clear();
        self.known.clear();
        self.is_waiting.clear();
        self.path = CurrentPath::default();
    }

    /// Of the node that was stored last. It is higher for one that counts as newer.
    #[inline]
    pub fn age(&self, node: &NodeOf<P>) -> i32 {
        self.known(node).map_or(0, |known| known.age)
    }

    #[inline]
    fn known(&self, node: &NodeOf<P>) -> Option<Known<P::Cost>> {
        *self.known.get(node.id as usize)?
    }

    /// Whether it was on OPEN until now.
    fn withdraw(&mut self, serial: Serial) -> bool {
        std::mem::take(&mut self.is_waiting[serial as usize])
    }

    #[inline]
    fn is_produced(&self, parent: Serial, child: &NodeOf<P>) -> bool {
        let parent = self.tree.get(parent);
        match self.policy.drops {
            Drops::Parent => parent.depth == 0 || self.tree.get(parent.parent).id != child.id,
            Drops::OnPath => !self.path.has(child.id),
            _ => true,
        }
    }

    #[inline]
    fn is_dropped(&self, child: &NodeOf<P>, known: Known<P::Cost>) -> bool {
        match self.policy.drops {
            Drops::Nothing | Drops::Parent | Drops::OnPath => false,
            Drops::Closed => known.is_closed,
            Drops::NoCheaper => known.least_g <= child.g,
            Drops::ClosedOrNoCheaper => known.is_closed || known.least_g <= child.g,
            Drops::Reached => true,
        }
    }

    fn is_skipped(&self, node: &NodeOf<P>, known: Known<P::Cost>) -> bool {
        match self.policy.skips {
            Skips::Nothing => false,
            Skips::Outdated => known.least_g < node.g,
            Skips::Closed => known.is_closed,
        }
    }

    #[inline]
    fn store(&mut self, node: &mut NodeOf<P>, parent: Serial, age: i32, is_closed: bool) {
        self.tree.add(node, parent);
        let least_g = self.known(node).map_or(node.g, |known| known.least_g.lesser(node.g));
        while self.known.len() <= node.id as usize {
            self.known.push(None);
        }
        self.known[node.id as usize] = Some(Known { serial: node.serial, age, least_g, is_closed });
        self.is_waiting.push(true);
    }
}

impl<P: Problem, N: Numbering<P::State>> Reached<P> for AnyRule<P, N> {
    type Entry = Serial;
    const DROPS_THE_WAY_BACK: bool = false;

    fn add_root(&mut self, root: &mut NodeOf<P>) {
        root.id = self.tree.states.number(&root.state);
        self.store(root, 0, 0, false);
    }

    #[inline]
    fn add(
        &mut self,
        parent: &NodeOf<P>,
        child: &mut NodeOf<P>,
        observer: &mut impl Observer<P::State, P::Action>,
    ) -> Option<Fate> {
        child.id = self.tree.states.number(&child.state);
        if !self.is_produced(parent.serial, child) {
            return None;
        }
        self.clock += 1;
        let (fate, age, is_closed) = match self.known(child) {
            None => (Fate::New, self.clock, false),
            Some(known) if self.is_dropped(child, known) => {
                child.serial = known.serial;
                return Some(Fate::Duplicate);
            }
            Some(known) if self.policy.old_entry == OldEntry::Stays => {
                (Fate::Copy, self.clock, known.is_closed)
            }
            Some(known) => {
                observer.dropped(&self.tree.node(known.serial));
                let age = match self.policy.old_entry {
                    OldEntry::GivesItsAge => known.age,
                    OldEntry::GoesLast if self.newest_leaves_first => -self.clock,
                    _ => self.clock,
                };
                if self.withdraw(known.serial) {
                    (Fate::Improved, age, false)
                } else {
                    (Fate::Reopened, self.clock, false)
                }
            }
        };
        self.store(child, parent.serial, age, is_closed);
        Some(fate)
    }

    fn entry(node: &NodeOf<P>) -> Serial {
        node.serial
    }

    #[inline]
    fn close(&mut self, serial: Serial, problem: &P) -> Turn<NodeOf<P>> {
        if !self.withdraw(serial) {
            return Turn::Replaced;
        }
        let (node, limit) = (self.tree.node(serial), self.limit);
        let measure = if limit.measures_f { node.g + node.h } else { (node.depth + 1).into() };
        let is_cut_off = !measure.into().is_within(limit.bound);
        // A goal is never skipped, unless it is beyond a bound on `f`. It ends the search, so it is not closed.
        if !(is_cut_off && limit.measures_f) && problem.is_goal(&node.state) {
            return Turn::Taken(node);
        }
        if self.known(&node).is_some_and(|known| self.is_skipped(&node, known)) {
            return Turn::Skipped(node, Fate::Duplicate);
        }
        if is_cut_off {
            self.limit.least_cut_off = limit.least_cut_off.min(measure.into());
            return Turn::Skipped(node, Fate::CutOff);
        }
        if let Some(known) = &mut self.known[node.id as usize] {
            known.is_closed = true;
        }
        if self.policy.drops == Drops::OnPath {
            self.path.move_to(serial, &self.tree);
        }
        Turn::Taken(node)
    }

    fn path_to(&mut self, node: &NodeOf<P>, _problem: &P) -> Vec<P::Action> {
        self.tree.path_to(node.serial)
    }

    fn state(&self, id: u32) -> Option<P::State> {
        self.tree.states.checked_state(id)
    }

    fn bytes(&self, more: usize) -> usize {
        self.tree.bytes(more) + vec_bytes(&self.known, more) + vec_bytes(&self.is_waiting, more)
    }
}

/// The rule must be [`crate::Duplicates::First`]. A duplicate then has the `serial` of its state's one node.
impl<P: Problem, N: Numbering<P::State>> TwoTrees<P> for AnyRule<P, N> {
    fn node(&self, serial: Serial, _side: Side) -> NodeOf<P> {
        self.tree.node(serial)
    }

    fn side_or_add(&mut self, parent: &NodeOf<P>, child: &mut NodeOf<P>) -> Option<Side> {
        let is_known = self.add(parent, child, &mut Nobody) == Some(Fate::Duplicate);
        is_known.then(|| self.tree.get(child.serial).side)
    }

    fn branch_to(&mut self, state: P::State, _problem: &P) -> (Vec<P::Action>, P::Cost) {
        // With one node for each state, nodes and states are numbered alike.
        let serial = self.tree.states.number(&state);
        (self.tree.path_to(serial), self.tree.get(serial).g)
    }
}
