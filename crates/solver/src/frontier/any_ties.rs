//! A priority queue under any course's rule for ties.
//!
//! Each entry has a key that settles nearly every comparison: `f`, what is preferred, and one word for the rule
//! for ties. Only entries with equal keys are looked up in the tree.

use super::Frontier;
use super::library::LibraryHeap;
use super::path_order::PathOrder;
use crate::node::NodeOf;
use crate::numbering::Numbering;
use crate::problem::Arithmetic;
use crate::reached::{AnyRule, Serial, Tree};
use crate::{MoveOrder, Options, Prefer, Problem, Ties};

#[derive(Clone)]
pub(crate) struct AnyTies<P: Problem> {
    heap: LibraryHeap<Keyed<<P::Cost as Arithmetic>::Key>>,
    options: Options,
    /// Where an action stands in the order of moves.
    place: fn(P::Action, MoveOrder) -> usize,
    /// Empty unless ties go by paths.
    paths: PathOrder,
}

#[derive(Clone, Copy)]
struct Keyed<K> {
    key: K,
    age: i32,
    serial: Serial,
}

impl<P: Problem> AnyTies<P> {
    pub fn new(options: &Options, place: fn(P::Action, MoveOrder) -> usize) -> Self {
        let heap = LibraryHeap::new(options.ties == Ties::JavaHeap);
        Self { heap, options: *options, place, paths: PathOrder::default() }
    }

    fn place_of(&self, node: &NodeOf<P>) -> u32 {
        node.action.map_or(0, |action| (self.place)(action, self.options.order) as u32)
    }

    /// A node whose word is less is the first by the rule for ties. Equal words decide nothing.
    #[inline]
    fn word(
        &mut self,
        node: &NodeOf<P>,
        age: i32,
        tree: &Tree<P, impl Numbering<P::State>>,
    ) -> u64 {
        let oldest_first = age.abs_diff(i32::MIN);
        match self.options.ties {
            // The fraction of `h` is left out, and then so must the age be.
            Ties::LowH if P::Cost::HAS_FRACTIONS => node.h.rounded_down().into(),
            Ties::LowH => u64::from(node.h.rounded_down()) << 32 | u64::from(!oldest_first),
            Ties::Newest => (!oldest_first).into(),
            Ties::Oldest => oldest_first.into(),
            Ties::Board => tree.states.sort_key(node.id),
            Ties::Path | Ties::PathBoards => self.add_path(node, tree),
            Ties::PythonHeap | Ties::JavaHeap | Ties::CppHeap => 0,
        }
    }

    fn add_path(&mut self, node: &NodeOf<P>, tree: &Tree<P, impl Numbering<P::State>>) -> u64 {
        let parent = tree.get(node.serial).parent;
        let step = match self.options.ties {
            Ties::PathBoards if node.depth > 0 => {
                tree.states.place_among_siblings(tree.get(parent).id, node.id)
            }
            _ => self.place_of(node),
        };
        self.paths.add(parent, step)
    }
}

impl<P: Problem, N: Numbering<P::State>> Frontier<P, AnyRule<P, N>> for AnyTies<P> {
    #[inline]
    fn push(&mut self, node: &NodeOf<P>, f: P::Cost, reached: &AnyRule<P, N>) {
        let Options { prefer, ties, .. } = self.options;
        let preferred = match prefer {
            Prefer::Nothing => P::Cost::ZERO,
            Prefer::LowH => node.h,
            Prefer::LowG | Prefer::HighG => node.g,
            Prefer::Move => self.place_of(node).into(),
        };
        let age = reached.age(node);
        let word = self.word(node, age, &reached.tree);
        let key = P::Cost::key(f, preferred, prefer == Prefer::HighG, word);
        let item = Keyed { key, age, serial: node.serial };
        self.heap.push(item, |a, b| is_before(a, b, ties, &reached.tree, &self.paths));
    }

    #[inline]
    fn pop(&mut self, reached: &AnyRule<P, N>) -> Option<Serial> {
        let ties = self.options.ties;
        Some(self.heap.pop(|a, b| is_before(a, b, ties, &reached.tree, &self.paths))?.serial)
    }

    fn bytes(&self, more: usize) -> usize {
        self.heap.bytes(more) + self.paths.bytes(more)
    }
}

#[inline(always)]
fn is_before<P: Problem, K: Ord>(
    a: &Keyed<K>,
    b: &Keyed<K>,
    ties: Ties,
    tree: &Tree<P, impl Numbering<P::State>>,
    paths: &PathOrder,
) -> bool {
    // In a language's own heap, equal entries stay equal, and their places decide.
    let is_rule_needed = !matches!(ties, Ties::PythonHeap | Ties::JavaHeap | Ties::CppHeap);
    if is_rule_needed && a.key == b.key { wins_tie(a, b, ties, tree, paths) } else { a.key < b.key }
}

#[inline(never)]
fn wins_tie<P: Problem, K>(
    a: &Keyed<K>,
    b: &Keyed<K>,
    ties: Ties,
    tree: &Tree<P, impl Numbering<P::State>>,
    paths: &PathOrder,
) -> bool {
    let by_state = |a, b| tree.states.compare(tree.get(a).id, tree.get(b).id);
    let (a_h, b_h) = (tree.get(a.serial).h, tree.get(b.serial).h);
    match ties {
        Ties::LowH if a_h != b_h => a_h < b_h,
        Ties::Oldest => a.age < b.age,
        Ties::Board => by_state(a.serial, b.serial).then(a.age.cmp(&b.age)).is_lt(),
        // Siblings are stored in the order of their moves.
        Ties::Path => paths.compare(a.serial, b.serial, |a, b| a.cmp(&b)).is_lt(),
        Ties::PathBoards => paths.compare(a.serial, b.serial, by_state).is_lt(),
        _ => a.age > b.age,
    }
}
