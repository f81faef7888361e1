//! The record of a search that keeps OPEN and CLOSED.
//!
//! Each entry notes the steps at which it was born, expanded and replaced. Any step's lists are
//! then one pass over the entries, however far that step is from the last one shown.

mod folding;

use jiugong_solver::{
    self as solver, Board, Direction, Event, Fate, Options, Puzzle, Search, Side, Status, Ties,
};

use super::{Aside, Node, NodeRef, Standing, Step, Tie};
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
    /// How many children this step and the earlier ones have.
    children: u32,
    aside: Aside,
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
    /// The entries' boards, where the search does not keep them.
    cells: Vec<u8>,
    aside: Aside,
    /// The newest entry for each of the search's serial numbers.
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
        let (entries, cells, aside, newest, children, steps, ends) = Default::default();
        let mut graph =
            Self { search, puzzle, options, entries, cells, aside, newest, children, steps, ends };
        graph.add_roots();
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
            let expanded = events.iter().filter_map(|event| self.hear(event)).last();
            if let Some(entry) = expanded {
                self.note_counts(entry);
            }
            events.clear();
            if let Status::Solved(_) = self.search.status() {
                self.mark_path();
            }
        }
    }

    /// Gives the entry that was expanded, if that is what happened.
    fn hear(&mut self, event: &Event) -> Option<NodeRef> {
        let now = self.steps.len() as u32;
        match *event {
            Event::Expanded { node, .. } => {
                self.entry_of(&node).expanded = now;
                return Some(self.newest[node.serial as usize]);
            }
            Event::Generated { node, board, parent, direction, fate, .. } => {
                if fate.is_kept() || fate == Fate::CutOff {
                    self.add(node, &board, self.newest[parent.serial as usize], direction, fate);
                }
                if fate == Fate::CutOff {
                    self.entry_of(&node).replaced = now;
                }
                self.children.push(Child {
                    entry: self.newest[node.serial as usize],
                    direction,
                    fate,
                });
            }
            Event::Skipped { node, fate, .. } => {
                self.entry_of(&node).replaced = now;
                *if fate == Fate::CutOff {
                    &mut self.aside.cut_off
                } else {
                    &mut self.aside.copies
                } += 1;
            }
            Event::Dropped { node, .. } => {
                self.entry_of(&node).replaced = now;
                self.aside.dropped += 1;
            }
            Event::BackedUp { node, .. } => {
                let old = *self.entry_of(&node);
                let board = self.board(self.newest[node.serial as usize]);
                self.add(node, &board, old.parent, old.direction, Fate::Reopened);
                self.aside.backed_up = Some(node.f);
            }
            Event::Deepened { exact_bound, .. } => {
                self.entries.iter_mut().for_each(|entry| entry.replaced = entry.replaced.min(now));
                self.aside = Aside { new_bound: Some(exact_bound), ..Aside::default() };
                self.add_roots();
            }
            _ => {}
        }
        None
    }

    fn entry_of(&mut self, node: &solver::Node) -> &mut Entry {
        &mut self.entries[self.newest[node.serial as usize] as usize]
    }

    fn add_roots(&mut self) {
        for (root, board) in
            self.search.roots().into_iter().zip([*self.puzzle.start(), *self.puzzle.goal()])
        {
            self.add(root, &board, NEVER, Direction::Up, Fate::New);
        }
    }

    /// Notes that a node went on OPEN, in place of any earlier one with its number.
    fn add(
        &mut self,
        node: solver::Node,
        board: &Board,
        parent: NodeRef,
        direction: Direction,
        fate: Fate,
    ) {
        let (serial, born) = (node.serial as usize, self.steps.len() as u32);
        self.newest.resize(self.newest.len().max(serial + 1), NEVER);
        let earlier = std::mem::replace(&mut self.newest[serial], self.entries.len() as NodeRef);
        if let Some(earlier) = self.entries.get_mut(earlier as usize) {
            earlier.replaced = earlier.replaced.min(born);
        }
        if !self.options.is_usual() {
            self.cells.extend(board.cells());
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
        let (stored, max_open) = (stats.stored as u32, stats.max_open as u32);
        self.steps.push(Expansion {
            entry,
            children: self.children.len() as u32,
            aside: std::mem::take(&mut self.aside),
            stored,
            max_open,
            max_depth: stats.max_depth,
        });
    }

    fn mark_path(&mut self) {
        self.ends = match (self.children.last(), self.steps.last()) {
            (Some(child), Some(step)) if child.fate == Fate::Met => vec![step.entry, child.entry],
            _ if self.options.is_usual() => {
                self.find(self.puzzle.goal(), usize::MAX).into_iter().collect()
            }
            _ => self.end_of_solution().into_iter().collect(),
        };
        for mut at in self.ends.clone() {
            while let Some(entry) = self.entries.get_mut(at as usize) {
                entry.is_on_path = true;
                // A parent that was improved later passes the improvement on.
                let at_parent = entry.parent;
                at = self.entries.get(at_parent as usize).map_or(NEVER, |parent| {
                    if self.options.is_usual() {
                        self.newest[parent.node.id as usize]
                    } else {
                        at_parent
                    }
                });
            }
        }
    }

    /// Of all the nodes that hold the goal, the newest whose path is the solution.
    fn end_of_solution(&self) -> Option<NodeRef> {
        let Status::Solved(moves) = self.search.status() else { return None };
        let is_end = |&at: &NodeRef| {
            let path = std::iter::successors(self.entries.get(at as usize), |it| {
                self.entries.get(it.parent as usize)
            });
            self.entries[at as usize].node.g as usize == moves.len()
                && path.zip(moves.iter().rev()).all(|(it, way)| it.direction == *way)
        };
        (0..self.entries.len() as NodeRef).rev().find(is_end)
    }

    fn born_by(&self, step: usize) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.born as usize <= step)]
    }

    fn board(&self, at: NodeRef) -> Board {
        let size = self.puzzle.size();
        let kept = self
            .cells
            .chunks(size.cells())
            .nth(at as usize)
            .and_then(|it| Board::new(size, it).ok());
        kept.or_else(|| self.search.board(self.entries[at as usize].node.id))
            .expect("the search reported this node")
    }

    pub fn find(&self, board: &Board, step: usize) -> Option<NodeRef> {
        (0..self.born_by(step).len() as NodeRef).rev().find(|&at| self.board(at) == *board)
    }

    pub fn node(&self, at: NodeRef, step: usize, is_last: bool) -> Node {
        let (entry, step) = (&self.entries[at as usize], step as u32);
        Node {
            board: self.board(at),
            direction: (entry.parent != NEVER).then_some(entry.direction),
            g: entry.node.g,
            h: entry.node.exact_h,
            f: entry.node.f,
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
        // No rule says which of its equals a library's heap gives first, but the record does.
        let is_by_record = !self.options.is_usual() && self.options.algorithm.uses_ties();
        let keyed = |(at, entry): (NodeRef, &Entry)| {
            let turn = is_by_record.then(|| {
                let is_by_board = self.options.ties == Ties::Board && entry.expanded == NEVER;
                let cells = is_by_board.then(|| self.board(at).cells().to_vec());
                (entry.node.f.to_bits(), entry.expanded, cells)
            });
            ((turn, entry.node.removal_key(at, &self.options)), at)
        };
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
            _ if !self.options.is_usual() => Tie { rule: self.options.ties, among },
            Ties::LowH if with_same_h > 1 => Tie { rule: Ties::Newest, among },
            rule => Tie { rule, among },
        };
        (among > 1).then_some(tie)
    }

    pub fn step(&self, number: usize, is_last: bool) -> Step {
        let Expansion { entry, children, aside, stored, max_open, max_depth } = self.steps[number];
        let [generated, stored, max_open, max_depth] =
            [children, stored, max_open, max_depth].map(u64::from);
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
            aside,
            is_last,
            ..Step::default()
        };
        if number > 0 {
            let parent = self.node(entry, number, is_last);
            let child = |child: &Child| {
                let held = self.node(child.entry, number, is_last);
                // A duplicate has the board of the node that holds it, but a path of its own.
                let longer = f64::from(parent.g + 1) - f64::from(held.g);
                let f = held.f + longer * self.options.f_hundredths(1, 0) as f64 / 100.0;
                Node {
                    direction: Some(child.direction),
                    g: parent.g + 1,
                    f,
                    fresh: Some(child.fate),
                    ..held
                }
            };
            step.children = self.children
                [self.steps[number - 1].children as usize..children as usize]
                .iter()
                .map(child)
                .collect();
            step.tie = self.tie(number, &self.entries[entry as usize]);
            step.expanded = Some(parent);
        }
        step
    }
}
