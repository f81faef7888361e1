//! The record of a search that keeps OPEN and CLOSED.
//!
//! Each entry notes the steps at which it was born, expanded and replaced. Any step's lists are
//! then one pass over the entries, however far that step is from the last one shown.

mod folding;

use jiugong_solver::{
    self as solver, Board, Direction, Event, Fate, Options, Puzzle, Search, Side, Status, Ties,
};

use super::{Node, NodeRef, Standing, Step, Tie};
use crate::outcome::Counts;
use crate::request::Request;

const NEVER: u32 = u32::MAX;
/// Room for any 3×3 search. A browser cannot scroll a much longer table.
const MOST_ENTRIES: usize = 380_000;

/// One time that a board was put on OPEN.
#[derive(Clone, Copy)]
struct Entry {
    node: solver::Node,
    /// `NEVER` for a root.
    parent: NodeRef,
    born: u32,
    expanded: u32,
    replaced: u32,
    direction: Direction,
    fate: Fate,
    is_on_path: bool,
}

#[derive(Clone, Copy)]
struct Child {
    /// The entry that it became, or the one that already held its board.
    entry: NodeRef,
    direction: Direction,
    fate: Fate,
}

/// A step's expanded entry, and the counts after it.
#[derive(Clone, Copy)]
struct Expansion {
    entry: NodeRef,
    generated: u32,
    stored: u32,
    max_open: u32,
    max_depth: u32,
}

pub struct Graph {
    pub search: Search,
    puzzle: Puzzle,
    options: Options,
    /// In order of birth.
    entries: Vec<Entry>,
    /// Each board's newest entry, by the search's id for it.
    newest: Vec<NodeRef>,
    children: Vec<Child>,
    /// By step. Step 0 expands nothing.
    steps: Vec<Expansion>,
    /// Where the solution ends in the tree, or in each of the two.
    ends: Vec<NodeRef>,
}

impl Graph {
    pub fn new(request: &Request) -> Self {
        let (search, puzzle, options) =
            (request.search(), *request.puzzle(), request.method().options());
        let (entries, newest, children, steps, ends) = Default::default();
        let mut graph = Self { search, puzzle, options, entries, newest, children, steps, ends };
        for root in graph.search.roots() {
            graph.add(root, NEVER, Direction::Up, Fate::New);
        }
        graph.note_counts(NEVER);
        graph
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() >= MOST_ENTRIES
    }

    pub fn record(&mut self, steps: usize) {
        let mut events = Vec::new();
        for _ in 0..steps {
            if self.is_full() || *self.search.status() != Status::Running {
                break;
            }
            self.search.observe(1, &mut |event| events.push(event));
            events.iter().for_each(|event| self.hear(event));
            if let Some(Event::Expanded { node, .. }) = events.first() {
                self.note_counts(self.newest[node.id as usize]);
            }
            events.clear();
            if let Status::Solved(_) = self.search.status() {
                self.mark_path();
            }
        }
    }

    fn hear(&mut self, event: &Event) {
        match *event {
            Event::Expanded { node, .. } => {
                let entry = self.newest[node.id as usize];
                self.entries[entry as usize].expanded = self.steps.len() as u32;
            }
            Event::Generated { node, parent, direction, fate, .. } => {
                if fate.is_kept() {
                    self.add(node, self.newest[parent.id as usize], direction, fate);
                }
                self.children.push(Child { entry: self.newest[node.id as usize], direction, fate });
            }
            _ => {}
        }
    }

    /// Notes that a node went on OPEN, in place of any earlier one for its board.
    fn add(&mut self, node: solver::Node, parent: NodeRef, direction: Direction, fate: Fate) {
        let (id, born) = (node.id as usize, self.steps.len() as u32);
        self.newest.resize(self.newest.len().max(id + 1), NEVER);
        let earlier = std::mem::replace(&mut self.newest[id], self.entries.len() as NodeRef);
        if let Some(earlier) = self.entries.get_mut(earlier as usize) {
            earlier.replaced = born;
        }
        let (expanded, replaced, is_on_path) = (NEVER, NEVER, false);
        self.entries.push(Entry {
            node,
            parent,
            born,
            expanded,
            replaced,
            direction,
            fate,
            is_on_path,
        });
    }

    fn note_counts(&mut self, entry: NodeRef) {
        let stats = self.search.stats();
        let (generated, stored, max_open) =
            (stats.generated as u32, stats.stored as u32, stats.max_open as u32);
        self.steps.push(Expansion {
            entry,
            generated,
            stored,
            max_open,
            max_depth: stats.max_depth,
        });
    }

    fn mark_path(&mut self) {
        self.ends = match (self.children.last(), self.steps.last()) {
            (Some(child), Some(step)) if child.fate == Fate::Met => vec![step.entry, child.entry],
            _ => self.find(self.puzzle.goal(), usize::MAX).into_iter().collect(),
        };
        for mut at in self.ends.clone() {
            while let Some(entry) = self.entries.get_mut(at as usize) {
                entry.is_on_path = true;
                // A parent that was improved later passes the improvement on.
                let parent = entry.parent;
                at = self
                    .entries
                    .get(parent as usize)
                    .map_or(NEVER, |parent| self.newest[parent.node.id as usize]);
            }
        }
    }

    fn born_by(&self, step: usize) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.born as usize <= step)]
    }

    fn board(&self, entry: &Entry) -> Board {
        self.search.board(entry.node.id).expect("the search reported this node")
    }

    pub fn find(&self, board: &Board, step: usize) -> Option<NodeRef> {
        self.born_by(step)
            .iter()
            .rposition(|entry| self.board(entry) == *board)
            .map(|at| at as NodeRef)
    }

    pub fn node(&self, at: NodeRef, step: usize, is_last: bool) -> Node {
        let (entry, step) = (&self.entries[at as usize], step as u32);
        Node {
            board: self.board(entry),
            direction: (entry.parent != NEVER).then_some(entry.direction),
            g: entry.node.g,
            h: entry.node.h,
            order: (entry.expanded <= step).then_some(entry.expanded as usize),
            standing: match () {
                () if entry.born > step => Standing::Future,
                () if entry.expanded == step => Standing::Current,
                () if entry.replaced <= step => Standing::Dropped,
                () if entry.expanded < step => Standing::Closed,
                () => Standing::Open,
            },
            fresh: (entry.born == step && step > 0).then_some(entry.fate),
            is_goal_side: entry.node.side == Side::Goal,
            is_on_path: is_last && entry.is_on_path,
        }
    }

    /// The entries on OPEN after a step, oldest first.
    fn open(&self, step: usize) -> impl Iterator<Item = (NodeRef, &Entry)> {
        (0..)
            .zip(self.born_by(step))
            .filter(move |(_, entry)| entry.expanded.min(entry.replaced) as usize > step)
    }

    fn open_in_order(&self, step: usize) -> Vec<NodeRef> {
        let keyed =
            |(at, entry): (NodeRef, &Entry)| (entry.node.removal_key(at, &self.options), at);
        let mut open: Vec<_> = self.open(step).map(keyed).collect();
        open.sort_unstable();
        open.into_iter().map(|(_, at)| at).collect()
    }

    fn tie(&self, step: usize, taken: &Entry) -> Option<Tie> {
        if !self.options.algorithm.uses_ties() {
            return None;
        }
        let rivals = || self.open(step - 1).filter(|(_, entry)| entry.node.f == taken.node.f);
        let (among, with_same_h) = (
            rivals().count(),
            rivals().filter(|(_, entry)| entry.node.exact_h == taken.node.exact_h).count(),
        );
        let tie = match self.options.ties {
            // Several share the lowest h, so age had the last word.
            Ties::LowH if with_same_h > 1 => Tie { rule: Ties::Newest, among },
            rule => Tie { rule, among },
        };
        (among > 1).then_some(tie)
    }

    pub fn step(&self, number: usize, is_last: bool) -> Step {
        let Expansion { entry, generated, stored, max_open, max_depth } = self.steps[number];
        let [generated, stored, max_open, max_depth] =
            [generated, stored, max_open, max_depth].map(u64::from);
        let is_closed = |&at: &NodeRef| self.entries[at as usize].replaced as usize > number;
        let mut step = Step {
            number,
            counts: Counts {
                expanded: number as u64,
                generated,
                stored,
                max_open,
                max_depth,
                peak_bytes: 0,
            },
            open: self.open_in_order(number),
            closed: self.steps[1..=number]
                .iter()
                .map(|step| step.entry)
                .filter(is_closed)
                .collect(),
            is_last,
            ..Step::default()
        };
        if number > 0 {
            let parent = self.node(entry, number, is_last);
            let child = |child: &Child| Node {
                direction: Some(child.direction),
                g: parent.g + 1,
                fresh: Some(child.fate),
                ..self.node(child.entry, number, is_last)
            };
            step.children = self.children
                [self.steps[number - 1].generated as usize..generated as usize]
                .iter()
                .map(child)
                .collect();
            step.tie = self.tie(number, &self.entries[entry as usize]);
            step.expanded = Some(parent);
        }
        step
    }
}
