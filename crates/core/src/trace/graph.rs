//! The record of a search that keeps OPEN and CLOSED.
//!
//! Each entry notes the steps at which it was born, expanded and replaced. Any step's lists are
//! then one pass over the entries, however far that step is from the last one shown.

mod folding;

use jiugong_solver::{
    Algorithm, Board, Direction, Event, Fate, Options, Puzzle, Search, Status, Ties,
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
    id: u32,
    /// `NEVER` for a root.
    parent: NodeRef,
    g: u32,
    h: u32,
    born: u32,
    expanded: u32,
    replaced: u32,
    direction: Direction,
    fate: Fate,
    is_goal_side: bool,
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
    pub fn new(request: &Request, h: u32) -> Self {
        let (search, puzzle, options) =
            (request.search(), *request.puzzle(), request.method().options());
        let root = |is_goal_side| Entry {
            id: NEVER,
            parent: NEVER,
            g: 0,
            h,
            born: 0,
            expanded: NEVER,
            replaced: NEVER,
            direction: Direction::Up,
            fate: Fate::New,
            is_goal_side,
            is_on_path: false,
        };
        let mut entries = vec![root(false)];
        if options.algorithm == Algorithm::Bidirectional && puzzle.start() != puzzle.goal() {
            entries.push(root(true));
        }
        let (newest, children, steps, ends) = Default::default();
        let mut graph = Self { search, puzzle, options, entries, newest, children, steps, ends };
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
            let mut parent = NEVER;
            for event in events.drain(..) {
                self.hear(event, &mut parent);
            }
            if parent != NEVER {
                self.note_counts(parent);
            }
            if let Status::Solved(_) = self.search.status() {
                self.mark_path();
            }
        }
    }

    fn hear(&mut self, event: Event, parent: &mut NodeRef) {
        let step = self.steps.len() as u32;
        match event {
            Event::Expanded { node, .. } => {
                // Roots are never generated, so their ids are first heard here.
                *parent = if node.g == 0 { step - 1 } else { self.newest[node.id as usize] };
                self.set_newest(node.id, *parent);
                self.entries[*parent as usize].expanded = step;
            }
            Event::Generated { node, direction, fate, .. } => {
                let known =
                    self.newest.get(node.id as usize).copied().filter(|&entry| entry != NEVER);
                let entry = match fate {
                    // Only the goal's root can be met before its id is known.
                    Fate::Duplicate | Fate::Met => known.unwrap_or(1),
                    _ => {
                        if let Some(old) = known {
                            self.entries[old as usize].replaced = step;
                        }
                        let (parent, (g, h), born) = (*parent, (node.g, node.h), step);
                        let inherited = self.entries[parent as usize];
                        self.entries.push(Entry {
                            parent,
                            g,
                            h,
                            born,
                            direction,
                            fate,
                            expanded: NEVER,
                            replaced: NEVER,
                            ..inherited
                        });
                        let entry = self.entries.len() as NodeRef - 1;
                        self.set_newest(node.id, entry);
                        entry
                    }
                };
                self.children.push(Child { entry, direction, fate });
            }
            _ => {}
        }
    }

    fn set_newest(&mut self, id: u32, entry: NodeRef) {
        self.newest.resize(self.newest.len().max(id as usize + 1), NEVER);
        self.newest[id as usize] = entry;
        self.entries[entry as usize].id = id;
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
                    .map_or(NEVER, |parent| self.newest[parent.id as usize]);
            }
        }
    }

    fn born_by(&self, step: usize) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.born as usize <= step)]
    }

    fn board(&self, entry: &Entry) -> Board {
        let root = if entry.is_goal_side { self.puzzle.goal() } else { self.puzzle.start() };
        self.search.board(entry.id).unwrap_or(*root)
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
            g: entry.g,
            h: entry.h,
            order: (entry.expanded <= step).then_some(entry.expanded as usize),
            standing: match () {
                () if entry.born > step => Standing::Future,
                () if entry.expanded == step => Standing::Current,
                () if entry.replaced <= step => Standing::Dropped,
                () if entry.expanded < step => Standing::Closed,
                () => Standing::Open,
            },
            fresh: (entry.born == step && step > 0).then_some(entry.fate),
            is_goal_side: entry.is_goal_side,
            is_on_path: is_last && entry.is_on_path,
        }
    }

    /// The entries on OPEN after a step, oldest first.
    fn open(&self, step: usize) -> impl Iterator<Item = (NodeRef, &Entry)> {
        (0..)
            .zip(self.born_by(step))
            .filter(move |(_, entry)| entry.expanded.min(entry.replaced) as usize > step)
    }

    fn f(&self, entry: &Entry) -> u64 {
        self.options.f_hundredths(entry.g, entry.h)
    }

    fn open_in_order(&self, step: usize) -> Vec<NodeRef> {
        let is_best_first = self.options.algorithm.uses_ties();
        let mut open: Vec<(NodeRef, &Entry)> = self.open(step).collect();
        if self.options.algorithm == Algorithm::Dfs
            || is_best_first && self.options.ties != Ties::Oldest
        {
            open.reverse();
        }
        if is_best_first {
            // The sort is stable, so age settles what the key leaves equal.
            open.sort_by_key(|(_, entry)| {
                (self.f(entry), if self.options.ties == Ties::LowH { entry.h } else { 0 })
            });
        }
        open.into_iter().map(|(at, _)| at).collect()
    }

    fn tie(&self, step: usize, taken: &Entry) -> Option<Tie> {
        if !self.options.algorithm.uses_ties() {
            return None;
        }
        let rivals = || self.open(step - 1).filter(|(_, entry)| self.f(entry) == self.f(taken));
        let (among, with_same_h) =
            (rivals().count(), rivals().filter(|(_, entry)| entry.h == taken.h).count());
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
